#pragma once

// A saved file stays in JavaScript's memory. wasm/src/module/saved-file.ts is the other half.

#include <emscripten/em_js.h>

#include "puffin/save/bytes.hpp"

// clang-format off
EM_JS(int, callerReserves, (double size), { return Module["file"]["reserve"](size); });
EM_JS(void, callerAppends, (const void* from, std::size_t count), {
  Module["file"]["append"](from >>> 0, count);
});
EM_JS(void, callerCopies, (double offset, void* to, std::size_t count), {
  Module["file"]["copy"](offset, to >>> 0, count);
});
// clang-format on

namespace puffin::bindings {

class CallersSink final : public ByteSink {
 public:
  bool reserve(std::uint64_t size) override {
    return callerReserves(static_cast<double>(size)) != 0;
  }
  void append(std::span<const std::uint8_t> bytes) override {
    callerAppends(bytes.data(), bytes.size());
  }
};

class CallersSource final : public ByteSource {
 public:
  explicit CallersSource(double size) : size_(static_cast<std::uint64_t>(size)) {}

  std::uint64_t size() const override { return size_; }
  void copy(std::uint64_t offset, std::span<std::uint8_t> to) const override {
    callerCopies(static_cast<double>(offset), to.data(), to.size());
  }

 private:
  std::uint64_t size_;
};

}  // namespace puffin::bindings

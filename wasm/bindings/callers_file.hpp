#pragma once

// A saved file stays in JavaScript's memory. wasm/src/module/saved-file.ts is the other half.

#include "puffin/save/bytes.hpp"

namespace puffin::bindings {

class CallersSink final : public ByteSink {
 public:
  bool reserve(std::uint64_t size) override;
  void append(std::span<const std::uint8_t> bytes) override;
};

class CallersSource final : public ByteSource {
 public:
  explicit CallersSource(double size) : size_(static_cast<std::uint64_t>(size)) {}

  std::uint64_t size() const override { return size_; }
  void copy(std::uint64_t offset, std::span<std::uint8_t> to) const override;

 private:
  std::uint64_t size_;
};

}  // namespace puffin::bindings

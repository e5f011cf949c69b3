#include "callers_file.hpp"

#include <emscripten/em_js.h>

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

bool CallersSink::reserve(std::uint64_t size) {
  return callerReserves(static_cast<double>(size)) != 0;
}

void CallersSink::append(std::span<const std::uint8_t> bytes) {
  callerAppends(bytes.data(), bytes.size());
}

void CallersSource::copy(std::uint64_t offset, std::span<std::uint8_t> to) const {
  callerCopies(static_cast<double>(offset), to.data(), to.size());
}

}  // namespace puffin::bindings

#include "desk.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_js.h>
#include <malloc.h>

// clang-format off
EM_JS(int, callerAccepts, (std::uint32_t id), { return Module["accepts"](id >>> 0); });
// clang-format on

namespace puffin::bindings {
namespace {

Desk outermost;

/// Room for `bytes` of input, or 0 if there is none.
std::uintptr_t stage(int tray, double bytes) {
  Buffer<std::uint8_t>& held = desk->trays[static_cast<std::size_t>(tray)];
  const auto size = static_cast<std::uint64_t>(bytes);
  if (!held.reserve(size + 1)) return 0;
  held.resizeReserved(static_cast<std::size_t>(size));
  return reinterpret_cast<std::uintptr_t>(held.data());
}

/// Frees what a large call left on the desk.
void tidy() {
  std::destroy_at(desk);
  std::construct_at(desk);
}

std::uintptr_t replyAddress() { return reinterpret_cast<std::uintptr_t>(&reply); }
std::size_t bytesInUse() { return mallinfo().uordblks; }

}  // namespace

Desk* desk = &outermost;
Reply reply;

Filter callersFilter(Desk& innerDesk) {
  return {[](void* inner, Id id) {
            Desk* const outer = std::exchange(desk, static_cast<Desk*>(inner));
            const bool accepted = callerAccepts(id) != 0;
            desk = outer;
            return accepted;
          },
          &innerDesk};
}

EMSCRIPTEN_BINDINGS(desk) {
  emscripten::function("stage(tray, bytes)", &stage);
  emscripten::function("tidy", &tidy);
  emscripten::function("replyAddress", &replyAddress);
  emscripten::function("bytesInUse", &bytesInUse);
}

}  // namespace puffin::bindings

#include "call_memory.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_js.h>
#include <malloc.h>

// clang-format off
EM_JS(int, callerAccepts, (std::uint32_t id), { return Module["accepts"](id >>> 0); });
// clang-format on

namespace puffin::bindings {
namespace {

CallMemory outermost;
Request request;

/// Frees what a large call left behind.
void tidy() {
  std::destroy_at(call);
  // With no parentheses, the room that a search keeps for its lists is not filled with zeros.
  new (call) CallMemory;
}

std::uintptr_t requestAddress() { return reinterpret_cast<std::uintptr_t>(&request); }
std::uintptr_t replyAddress() { return reinterpret_cast<std::uintptr_t>(&reply); }
std::size_t bytesInUse() { return mallinfo().uordblks; }

}  // namespace

CallMemory* call = &outermost;
Reply reply;

Request takeRequest() {
  request.index.featureWeights = call->staged<double>(Input::weights);
  return std::exchange(request, {});
}

bool useCallersFilter(Filter& filter) {
  // The filter's own calls must leave this one's memory alone.
  if (!call->inner) call->inner.reset(new (std::nothrow) CallMemory);
  filter = {[](void* inner, Id id) {
              CallMemory* const outer = std::exchange(call, static_cast<CallMemory*>(inner));
              const bool accepted = callerAccepts(id) != 0;
              call = outer;
              return accepted;
            },
            call->inner.get()};
  return call->inner != nullptr;
}

/// Room for `bytes` of input, or 0 if there is none.
PUFFIN_DIRECT std::uintptr_t stage(int input, double bytes) {
  Buffer<std::uint8_t>& held = call->bytesOf(static_cast<Input>(input));
  const auto size = static_cast<std::uint64_t>(bytes);
  if (!held.reserveNoSpare(size + 1)) return 0;
  held.resizeReserved(static_cast<std::size_t>(size));
  return reinterpret_cast<std::uintptr_t>(held.data());
}

EMSCRIPTEN_BINDINGS(call) {
  emscripten::function("tidy", &tidy);
  emscripten::function("requestAddress", &requestAddress);
  emscripten::function("replyAddress", &replyAddress);
  emscripten::function("bytesInUse", &bytesInUse);
}

}  // namespace puffin::bindings

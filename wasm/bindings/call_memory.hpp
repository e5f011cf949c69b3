#pragma once

// How data crosses to and from JavaScript. An Embind call costs about 10 ns as long as it passes
// only numbers, so arrays go through memory: the caller stages its input, makes the call, and reads
// the reply. wasm/src/module/ is the other half.

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <tuple>

#include "puffin/puffin.hpp"

namespace puffin::bindings {

enum class Input : std::uint8_t { points, weights, targets };

/// One call's input, scratch memory and output. A filter may call back in, so each level of nesting
/// has its own.
struct CallMemory {
  std::array<Buffer<std::uint8_t>, 3> inputs;
  std::tuple<Workspace<float>, Workspace<double>> workspaces;
  Answers answers;
  Recorder recorder;
  Buffer<Id> ids;
  Buffer<double> numbers;
  Buffer<std::uint8_t> bytes;
  Structure structure;
  Sample sample;
  std::unique_ptr<CallMemory> inner;

  template <class T>
  std::span<const T> staged(Input input) const {
    const Buffer<std::uint8_t>& held = inputs[static_cast<std::size_t>(input)];
    return {reinterpret_cast<const T*>(held.data()), held.size() / sizeof(T)};
  }
};

extern CallMemory* call;

/// Valid until the next call.
struct Reply {
  struct Array {
    const void* address;
    std::size_t length;
  };
  std::uint32_t row;
  std::uint32_t column;
  std::array<std::uint32_t, 8> numbers;
  std::array<Array, 8> arrays;
};

extern Reply reply;

/// Fills in the reply, and returns the fault's number.
template <class... Buffers>
int respond(Status status, const Buffers&... buffers) {
  reply.row = status.row;
  reply.column = status.column;
  [[maybe_unused]] std::size_t next = 0;
  ((reply.arrays[next++] = {buffers.data(), buffers.size()}), ...);
  return static_cast<int>(status.fault);
}

/// Asks the JavaScript filter of the search that is running. Its own calls use `innerCall`.
Filter callersFilter(CallMemory& innerCall);

/// The dimensions and metric, with the staged weights.
inline IndexOptions stagedSpace(std::uint32_t dimensions, int metric) {
  return {.dimensions = dimensions,
          .metric = static_cast<Metric>(metric),
          .featureWeights = call->staged<double>(Input::weights)};
}

/// An object of either precision, which JavaScript knows by its address.
template <template <class> class Object>
struct Handle {
  std::unique_ptr<Object<float>> inSingle;
  std::unique_ptr<Object<double>> inDouble;

  static Handle& at(std::uintptr_t address) { return *reinterpret_cast<Handle*>(address); }
  static void dispose(std::uintptr_t address) { delete &at(address); }

  /// Puts the new handle's address first in the reply.
  static void adopt(Handle handle) {
    reply.numbers[0] = reinterpret_cast<std::uintptr_t>(new Handle(std::move(handle)));
  }
  static void adopt(std::unique_ptr<Object<float>> object) { adopt({std::move(object), nullptr}); }
  static void adopt(std::unique_ptr<Object<double>> object) { adopt({nullptr, std::move(object)}); }

  template <class Use>
  int use(Use use) {
    return inSingle ? use(*inSingle) : use(*inDouble);
  }
};

}  // namespace puffin::bindings

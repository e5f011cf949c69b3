#pragma once

// How data crosses to and from JavaScript. A call passes only numbers, and the rest goes through
// memory: the caller stages its arrays, fills in the
// request, makes the call, and reads the reply. wasm/src/module/ is the other half, and learns
// every name and place here from describe.cpp.

#include <emscripten/em_macros.h>

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <tuple>

#include "puffin/puffin.hpp"

/// Marks a call that programs make in loops. It is exported as it is, with `_` before its name: in
/// a module of 4 GB, Embind's wrapping costs a third as much as a whole small search.
#define PUFFIN_DIRECT extern "C" EMSCRIPTEN_KEEPALIVE

namespace puffin::bindings {

enum class Input : std::uint8_t { points, weights, targets, ids };

enum class Output : std::uint8_t {
  ids,
  distances,
  offsets,
  queryIds,
  nodeCounts,
  distanceCounts,
  steps,
  examined,
  numbers,
  points,
  groups,
  note,
  rows,
  cut,
  boxMin,
  boxMax,
  center,
  radius,
  direction,
};

/// A search is the one call too hot for the request, so its choices travel as bits.
enum class QueryFlag : std::uint8_t {
  defeatist = 1,
  filtered = 2,
  byPlane = 4,
  unwinding = 8,
  allStored = 16,
  counted = 32,
};

/// One call's input, scratch memory and output. A filter may call back in, so each level of nesting
/// has its own.
struct CallMemory {
  std::array<Buffer<std::uint8_t>, 4> inputs;
  std::tuple<Workspace<float>, Workspace<double>> workspaces;
  Answers answers;
  Recorder recorder;
  Buffer<Id> ids;
  Buffer<double> numbers;
  Buffer<std::uint8_t> note;
  Structure structure;
  Sample sample;
  std::unique_ptr<CallMemory> inner;

  Buffer<std::uint8_t>& bytesOf(Input input) { return inputs[static_cast<std::size_t>(input)]; }

  template <class T>
  std::span<const T> staged(Input input) {
    return {reinterpret_cast<const T*>(bytesOf(input).data()), bytesOf(input).size() / sizeof(T)};
  }
};

extern CallMemory* call;

/// The options of the next call. What the caller does not set keeps the core's default.
struct Request {
  IndexOptions index;
  PredictorOptions predictor;
  Recipe recipe;
  StructureOptions structure;
};

/// With the staged weights. It leaves a blank request for the next call.
Request takeRequest();

/// Valid until the next call.
struct Reply {
  struct Array {
    const void* address;
    std::size_t length;
  };
  /// The index that was just built or loaded, by itself or in a predictor.
  struct NewIndex {
    Kind kind;
    Metric metric;
    bool single;
    std::uint32_t dimensions;
    std::uint32_t size;
    std::uint32_t trees;
  };

  /// Where a fault lies.
  std::uint32_t row;
  std::uint32_t column;
  /// An address, an id, a count or a yes, for a call whose answer is one of those.
  std::uint32_t number;
  /// Whether the last `load` gave a predictor, and how many classes that has.
  bool isPredictor;
  std::uint32_t classes;
  NewIndex index;
  std::array<Array, static_cast<std::size_t>(Output::direction) + 1> arrays;
};

extern Reply reply;

template <class T>
void give(Output output, const Buffer<T>& buffer) {
  reply.arrays[static_cast<std::size_t>(output)] = {buffer.data(), buffer.size()};
}

/// Returns the fault's number.
inline int respond(Status status) {
  reply.row = status.row;
  reply.column = status.column;
  return static_cast<int>(status.fault);
}

template <class T>
int respond(Status status, Output output, const Buffer<T>& buffer) {
  give(output, buffer);
  return respond(status);
}

template <class Real>
void tellOf(const Index<Real>& index) {
  const IndexOptions& options = index.options();
  reply.index = {.kind = options.kind,
                 .metric = options.metric,
                 .single = sizeof(Real) == sizeof(float),
                 .dimensions = options.dimensions,
                 .size = index.size(),
                 .trees = options.trees};
}

inline void give(const Answers& answers) {
  give(Output::ids, answers.ids);
  give(Output::distances, answers.distances);
  give(Output::offsets, answers.offsets);
}

/// Makes `filter` ask the JavaScript filter of the search that is running. False for no memory.
[[nodiscard]] bool useCallersFilter(Filter& filter);

int loadPredictorFrom(const ByteSource& source);

/// An object of either precision, which JavaScript knows by its address.
template <template <class> class Object>
struct Handle {
  std::unique_ptr<Object<float>> inSingle;
  std::unique_ptr<Object<double>> inDouble;

  static Handle& at(std::uintptr_t address) { return *reinterpret_cast<Handle*>(address); }
  static void dispose(std::uintptr_t address) { delete &at(address); }

  /// Replies with the new handle's address.
  static int adopt(Handle handle) {
    reply.number = reinterpret_cast<std::uintptr_t>(new (std::nothrow) Handle(std::move(handle)));
    return respond(allocated(reply.number != 0));
  }
  static int adopt(std::unique_ptr<Object<float>> object) {
    return adopt({std::move(object), nullptr});
  }
  static int adopt(std::unique_ptr<Object<double>> object) {
    return adopt({nullptr, std::move(object)});
  }

  template <class Use>
  int use(Use use) {
    return inSingle ? use(*inSingle) : use(*inDouble);
  }
};

}  // namespace puffin::bindings

#include <emscripten/bind.h>

#include "call_memory.hpp"

namespace puffin::bindings {
namespace {

using IndexHandle = Handle<Index>;

// wasm/src/results/ reads these two straight from memory.
static_assert(sizeof(Step) == 40 && offsetof(Step, node) == 4 && offsetof(Step, value) == 16);
static_assert(sizeof(Structure::Row) == 9 * sizeof(std::uint32_t));

enum QueryFlag : std::uint8_t {
  kDefeatist = 1,
  kFiltered = 2,
  kByPlane = 4,
  kUnwinding = 8,
  kAllStored = 16,
  kCounted = 32,
};

/// A negative `maxSteps` asks for no recording.
Recorder* startRecording(double maxSteps) {
  if (maxSteps < 0) return nullptr;
  call->recorder = Recorder(static_cast<std::uint32_t>(maxSteps));
  return &call->recorder;
}

/// Hands over the latest recording.
int recording() {
  reply.numbers[0] = call->recorder.truncated ? 1 : 0;
  return respond({}, call->recorder.steps, call->recorder.examined);
}

template <class Real>
int adopt(StatusOr<Index<Real>> made) {
  if (!made.status.ok()) return respond(made.status);
  const IndexOptions& options = made.value->options();
  reply.numbers = {0,
                   static_cast<std::uint32_t>(options.kind),
                   sizeof(Real),
                   options.dimensions,
                   static_cast<std::uint32_t>(options.metric),
                   made.value->size(),
                   options.trees};
  IndexHandle::adopt(std::move(made.value));
  return respond({});
}

int build(int kind, bool single, std::uint32_t dimensions, int metric, std::uint32_t leafSize,
          int splitAxis, int splitValue, std::uint32_t trees, std::uint32_t seed, double maxSteps) {
  IndexOptions options = stagedSpace(dimensions, metric);
  options.kind = static_cast<Kind>(kind);
  options.leafSize = leafSize;
  options.splitAxis = static_cast<SplitAxis>(splitAxis);
  options.splitValue = static_cast<SplitValue>(splitValue);
  options.trees = trees;
  options.seed = seed;
  Recorder* recorder = startRecording(maxSteps);
  return single ? adopt(buildIndex(options, call->staged<float>(Input::points), recorder))
                : adopt(buildIndex(options, call->staged<double>(Input::points), recorder));
}

int load() {
  const auto bytes = call->staged<std::uint8_t>(Input::points);
  return savedInSinglePrecision(bytes) ? adopt(loadIndex<float>(bytes))
                                       : adopt(loadIndex<double>(bytes));
}

int save(std::uintptr_t handle) {
  return IndexHandle::at(handle).use(
      [](const auto& index) { return respond(saveIndex(index, call->bytes), call->bytes); });
}

int insert(std::uintptr_t handle, double maxSteps) {
  return IndexHandle::at(handle).use([&]<class Real>(Index<Real>& index) {
    reply.numbers[0] = index.nextId();
    return respond(index.insert(call->staged<Real>(Input::points), startRecording(maxSteps)));
  });
}

int remove(std::uintptr_t handle, Id id, double maxSteps) {
  return IndexHandle::at(handle).use([&](auto& index) {
    const Removal removal = index.remove(id, startRecording(maxSteps));
    reply.numbers[0] = removal == Removal::removed ? 1 : 0;
    return respond(allocated(removal != Removal::outOfMemory));
  });
}

int rebalance(std::uintptr_t handle, double maxSteps) {
  return IndexHandle::at(handle).use(
      [&](auto& index) { return respond(index.rebalance(startRecording(maxSteps))); });
}

int query(std::uintptr_t handle, std::uint32_t k, double maxDistance, double alpha,
          std::uint32_t budget, int flags, double maxSteps) {
  QueryOptions options = {
      .k = k,
      .maxDistance = maxDistance,
      .alpha = alpha,
      .defeatist = (flags & kDefeatist) != 0,
      .budget = budget,
      .bound = (flags & kByPlane) != 0 ? PruneBy::plane : PruneBy::cell,
      .check = (flags & kUnwinding) != 0 ? CheckWhen::unwinding : CheckWhen::descending};
  if ((flags & kFiltered) != 0) {
    if (!call->inner) call->inner.reset(new (std::nothrow) CallMemory());
    if (!call->inner) return respond({Fault::outOfMemory});
    options.filter = callersFilter(*call->inner);
  }
  Recorder* recorder = startRecording(maxSteps);
  if ((flags & kCounted) != 0) recorder = &(call->recorder = Recorder());

  return IndexHandle::at(handle).use([&]<class Real>(const Index<Real>& index) {
    Answers& answers = call->answers;
    auto& workspace = std::get<Workspace<Real>>(call->workspaces);
    const auto queries = call->staged<Real>(Input::points);
    const Status status = (flags & kAllStored) != 0
                              ? index.queryAll(options, answers, workspace)
                              : index.query(queries, options, answers, workspace, recorder);
    return respond(status, answers.ids, answers.distances, answers.offsets, answers.queryIds,
                   answers.nodeCounts, answers.distanceCounts);
  });
}

int within(std::uintptr_t handle, double radius) {
  return IndexHandle::at(handle).use([&]<class Real>(const Index<Real>& index) {
    auto& workspace = std::get<Workspace<Real>>(call->workspaces);
    return respond(index.within(call->staged<Real>(Input::points), radius, call->ids, workspace),
                   call->ids);
  });
}

int inBox(std::uintptr_t handle) {
  return IndexHandle::at(handle).use([]<class Real>(const Index<Real>& index) {
    return respond(index.inBox(call->staged<Real>(Input::points), call->ids), call->ids);
  });
}

int structure(std::uintptr_t handle, NodeId root, std::uint32_t maxDepth, std::uint32_t tree,
              bool gather) {
  return IndexHandle::at(handle).use([&](const auto& index) {
    Structure& out = call->structure;
    reply.numbers[0] = index.space().searchAxes();
    return respond(index.structure({root, maxDepth, tree, gather}, out), out.rows, out.ids, out.cut,
                   out.boxMin, out.boxMax, out.center, out.radius, out.direction);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(index) {
  using emscripten::function;
  function(
      "build(kind, single, dimensions, metric, leafSize, splitAxis, splitValue, trees, seed, "
      "maxSteps)",
      &build);
  function("load", &load);
  function("save(index)", &save);
  function("insert(index, maxSteps)", &insert);
  function("remove(index, id, maxSteps)", &remove);
  function("rebalance(index, maxSteps)", &rebalance);
  function("query(index, k, maxDistance, alpha, budget, flags, maxSteps)", &query);
  function("within(index, radius)", &within);
  function("inBox(index)", &inBox);
  function("structure(index, root, maxDepth, tree, gather)", &structure);
  function("recording", &recording);
  function("disposeIndex(index)", &IndexHandle::dispose);
}

}  // namespace puffin::bindings

#include <emscripten/bind.h>

#include "call_memory.hpp"
#include "callers_file.hpp"

namespace puffin::bindings {
namespace {

using IndexHandle = Handle<Index>;

/// A negative `maxSteps` asks for no recording.
Recorder* startRecording(double maxSteps) {
  if (maxSteps < 0) return nullptr;
  call->recorder = Recorder(static_cast<std::uint32_t>(maxSteps));
  return &call->recorder;
}

/// Hands over the latest recording.
void recording() {
  reply.number = call->recorder.truncated ? 1 : 0;
  give(Output::steps, call->recorder.steps);
  give(Output::examined, call->recorder.examined);
}

template <class Real>
int adopt(StatusOr<Index<Real>> index) {
  if (!index.status.ok()) return respond(index.status);
  const IndexOptions& options = index.value->options();
  reply.index = {.kind = options.kind,
                 .metric = options.metric,
                 .single = sizeof(Real) == sizeof(float),
                 .dimensions = options.dimensions,
                 .size = index.value->size(),
                 .trees = options.trees};
  return IndexHandle::adopt(std::move(index.value));
}

template <class Real>
int buildIn(double maxSteps) {
  auto points = Buffer<Real>::fromBytes(std::move(call->bytesOf(Input::points)));
  return adopt(buildIndex(takeRequest().index, std::move(points), startRecording(maxSteps)));
}

int build(bool single, double maxSteps) {
  return single ? buildIn<float>(maxSteps) : buildIn<double>(maxSteps);
}

int load(double size) {
  const CallersSource source(size);
  return savedInSinglePrecision(source) ? adopt(loadIndex<float>(source))
                                        : adopt(loadIndex<double>(source));
}

int save(std::uintptr_t handle) {
  CallersSink sink;
  return IndexHandle::at(handle).use(
      [&](const auto& index) { return respond(saveIndex(index, sink)); });
}

int insert(std::uintptr_t handle, double maxSteps) {
  return IndexHandle::at(handle).use([&]<class Real>(Index<Real>& index) {
    reply.number = index.nextId();
    return respond(index.insert(call->staged<Real>(Input::points), startRecording(maxSteps)));
  });
}

int remove(std::uintptr_t handle, Id id, double maxSteps) {
  return IndexHandle::at(handle).use([&](auto& index) {
    const Removal removal = index.remove(id, startRecording(maxSteps));
    reply.number = removal == Removal::removed ? 1 : 0;
    return respond(allocated(removal != Removal::outOfMemory));
  });
}

int rebalance(std::uintptr_t handle, double maxSteps) {
  return IndexHandle::at(handle).use(
      [&](auto& index) { return respond(index.rebalance(startRecording(maxSteps))); });
}

int query(std::uintptr_t handle, std::uint32_t k, double maxDistance, double alpha,
          std::uint32_t budget, int flags, double maxSteps) {
  const auto has = [=](QueryFlag flag) { return (flags & static_cast<int>(flag)) != 0; };
  QueryOptions options = {
      .k = k,
      .maxDistance = maxDistance,
      .alpha = alpha,
      .defeatist = has(QueryFlag::defeatist),
      .budget = budget,
      .bound = has(QueryFlag::byPlane) ? PruneBy::plane : PruneBy::cell,
      .check = has(QueryFlag::unwinding) ? CheckWhen::unwinding : CheckWhen::descending};
  if (has(QueryFlag::filtered)) {
    if (!call->inner) call->inner.reset(new (std::nothrow) CallMemory());
    if (!call->inner) return respond({Fault::outOfMemory});
    options.filter = callersFilter(*call->inner);
  }
  Recorder* recorder = startRecording(maxSteps);
  if (has(QueryFlag::counted)) recorder = &(call->recorder = Recorder());

  return IndexHandle::at(handle).use([&]<class Real>(const Index<Real>& index) {
    Answers& answers = call->answers;
    auto& workspace = std::get<Workspace<Real>>(call->workspaces);
    const auto queries = call->staged<Real>(Input::points);
    const Status status = has(QueryFlag::allStored)
                              ? index.queryAll(options, answers, workspace)
                              : index.query(queries, options, answers, workspace, recorder);
    give(Output::ids, answers.ids);
    give(Output::distances, answers.distances);
    give(Output::offsets, answers.offsets);
    give(Output::queryIds, answers.queryIds);
    give(Output::nodeCounts, answers.nodeCounts);
    give(Output::distanceCounts, answers.distanceCounts);
    return respond(status);
  });
}

int within(std::uintptr_t handle, double radius) {
  return IndexHandle::at(handle).use([&]<class Real>(const Index<Real>& index) {
    auto& workspace = std::get<Workspace<Real>>(call->workspaces);
    return respond(index.within(call->staged<Real>(Input::points), radius, call->ids, workspace),
                   Output::ids, call->ids);
  });
}

int inBox(std::uintptr_t handle) {
  return IndexHandle::at(handle).use([]<class Real>(const Index<Real>& index) {
    return respond(index.inBox(call->staged<Real>(Input::points), call->ids), Output::ids,
                   call->ids);
  });
}

int structure(std::uintptr_t handle) {
  Structure& out = call->structure;
  const int fault = IndexHandle::at(handle).use([&](const auto& index) {
    reply.number = index.space().searchAxes();
    return respond(index.structure(takeRequest().structure, out));
  });
  give(Output::rows, out.rows);
  give(Output::ids, out.ids);
  give(Output::cut, out.cut);
  give(Output::boxMin, out.boxMin);
  give(Output::boxMax, out.boxMax);
  give(Output::center, out.center);
  give(Output::radius, out.radius);
  give(Output::direction, out.direction);
  return fault;
}

}  // namespace

EMSCRIPTEN_BINDINGS(index) {
  using emscripten::function;
  function("build(single, maxSteps)", &build);
  function("load(size)", &load);
  function("save(index)", &save);
  function("insert(index, maxSteps)", &insert);
  function("remove(index, id, maxSteps)", &remove);
  function("rebalance(index, maxSteps)", &rebalance);
  function("query(index, k, maxDistance, alpha, budget, flags, maxSteps)", &query);
  function("within(index, radius)", &within);
  function("inBox(index)", &inBox);
  function("structure(index)", &structure);
  function("recording", &recording);
  function("disposeIndex(index)", &IndexHandle::dispose);
}

}  // namespace puffin::bindings

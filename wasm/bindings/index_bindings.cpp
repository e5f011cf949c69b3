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
  tellOf(*index.value);
  return IndexHandle::adopt(std::move(index.value));
}

template <class Real>
int buildIn(bool hasIds, double maxSteps) {
  auto points = Buffer<Real>::fromBytes(std::move(call->bytesOf(Input::points)));
  IndexOptions options = takeRequest().index;
  if (hasIds) options.ids = call->staged<Id>(Input::ids);
  return adopt(buildIndex(options, std::move(points), startRecording(maxSteps)));
}

int build(bool single, bool hasIds, double maxSteps) {
  return single ? buildIn<float>(hasIds, maxSteps) : buildIn<double>(hasIds, maxSteps);
}

int load(double size) {
  const CallersSource source(size);
  reply.isPredictor = holdsPredictor(source);
  if (reply.isPredictor) return loadPredictorFrom(source);
  return savedInSinglePrecision(source) ? adopt(loadIndex<float>(source))
                                        : adopt(loadIndex<double>(source));
}

int save(std::uintptr_t handle) {
  CallersSink sink;
  return IndexHandle::at(handle).use(
      [&](const auto& index) { return respond(saveIndex(index, sink)); });
}

int get(std::uintptr_t handle, Id id) {
  return IndexHandle::at(handle).use([&](auto& index) {
    return respond(index.get(id, call->numbers), Output::numbers, call->numbers);
  });
}

int listIds(std::uintptr_t handle) {
  return IndexHandle::at(handle).use(
      [](auto& index) { return respond(index.listIds(call->ids), Output::ids, call->ids); });
}

int rebalance(std::uintptr_t handle, double maxSteps) {
  return IndexHandle::at(handle).use(
      [&](auto& index) { return respond(index.rebalance(startRecording(maxSteps))); });
}

/// Calls `search(index, points, workspace, filter)`, which gives its ids to the reply.
template <class Search>
int searchRange(std::uintptr_t handle, bool filtered, Search search) {
  Filter filter;
  if (filtered && !useCallersFilter(filter)) return respond({Fault::outOfMemory});
  return IndexHandle::at(handle).use([&]<class Real>(const Index<Real>& index) {
    auto& workspace = std::get<Workspace<Real>>(call->workspaces);
    return search(index, call->staged<Real>(Input::points), workspace, filter);
  });
}

int withinMany(std::uintptr_t handle, double radius, bool filtered) {
  return searchRange(handle, filtered, [=](auto& index, auto points, auto& workspace, auto filter) {
    const Status status = index.withinMany(points, radius, call->answers, workspace, filter);
    give(call->answers);
    return respond(status);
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

PUFFIN_DIRECT int insertPoints(std::uintptr_t handle, bool hasIds, double maxSteps) {
  return IndexHandle::at(handle).use([&]<class Real>(Index<Real>& index) {
    reply.number = index.nextId();
    const auto ids = hasIds ? call->staged<Id>(Input::ids) : std::span<const Id>();
    return respond(index.insert(call->staged<Real>(Input::points), ids, startRecording(maxSteps)));
  });
}

PUFFIN_DIRECT int removePoint(std::uintptr_t handle, Id id, double maxSteps) {
  return IndexHandle::at(handle).use([&](auto& index) {
    const Removal removal = index.remove(id, startRecording(maxSteps));
    reply.number = removal == Removal::removed ? 1 : 0;
    return respond(allocated(removal != Removal::outOfMemory));
  });
}

PUFFIN_DIRECT int updatePoint(std::uintptr_t handle, Id id) {
  return IndexHandle::at(handle).use([&]<class Real>(Index<Real>& index) {
    return respond(index.update(id, call->staged<Real>(Input::points)));
  });
}

PUFFIN_DIRECT int findPoint(std::uintptr_t handle, Id id) {
  return IndexHandle::at(handle).use([&](auto& index) { return respond(index.find(id)); });
}

PUFFIN_DIRECT int query(std::uintptr_t handle, std::uint32_t k, double maxDistance, double alpha,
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
  if (has(QueryFlag::filtered) && !useCallersFilter(options.filter))
    return respond({Fault::outOfMemory});
  Recorder* recorder = startRecording(maxSteps);
  if (has(QueryFlag::counted)) recorder = &(call->recorder = Recorder());

  return IndexHandle::at(handle).use([&]<class Real>(const Index<Real>& index) {
    Answers& answers = call->answers;
    auto& workspace = std::get<Workspace<Real>>(call->workspaces);
    const auto queries = call->staged<Real>(Input::points);
    const Status status = has(QueryFlag::allStored)
                              ? index.queryAll(options, answers, workspace)
                              : index.query(queries, options, answers, workspace, recorder);
    give(answers);
    give(Output::queryIds, answers.queryIds);
    give(Output::nodeCounts, answers.nodeCounts);
    give(Output::distanceCounts, answers.distanceCounts);
    return respond(status);
  });
}

PUFFIN_DIRECT int within(std::uintptr_t handle, double radius, bool filtered) {
  return searchRange(handle, filtered, [=](auto& index, auto point, auto& workspace, auto filter) {
    return respond(index.within(point, radius, call->ids, workspace, filter), Output::ids,
                   call->ids);
  });
}

PUFFIN_DIRECT int inBox(std::uintptr_t handle, bool filtered) {
  return searchRange(
      handle, filtered, [](auto& index, auto corners, auto& /*workspace*/, auto filter) {
        return respond(index.inBox(corners, call->ids, filter), Output::ids, call->ids);
      });
}

EMSCRIPTEN_BINDINGS(index) {
  using emscripten::function;
  function("build(single, hasIds, maxSteps)", &build);
  function("load(size)", &load);
  function("save(index)", &save);
  function("get(index, id)", &get);
  function("listIds(index)", &listIds);
  function("rebalance(index, maxSteps)", &rebalance);
  function("withinMany(index, radius, filtered)", &withinMany);
  function("structure(index)", &structure);
  function("recording", &recording);
  function("disposeIndex(index)", &IndexHandle::dispose);
}

}  // namespace puffin::bindings

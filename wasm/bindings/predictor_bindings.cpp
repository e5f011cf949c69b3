#include <emscripten/bind.h>

#include "call_memory.hpp"
#include "callers_file.hpp"

namespace puffin::bindings {
namespace {

using PredictorHandle = Handle<Predictor>;

template <class Real>
int adopt(StatusOr<Predictor<Real>> predictor) {
  if (!predictor.status.ok()) return respond(predictor.status);
  tellOf(predictor.value->index());
  reply.classes = predictor.value->vote().classes();
  return PredictorHandle::adopt(std::move(predictor.value));
}

template <class Real>
int fitIn(const PredictorOptions& options) {
  std::unique_ptr<Predictor<Real>> predictor(new (std::nothrow) Predictor<Real>());
  if (!predictor) return respond({Fault::outOfMemory});
  const Status status = predictor->fit(options, call->staged<Real>(Input::points),
                                       call->staged<double>(Input::targets));
  return adopt<Real>({status, std::move(predictor)});
}

int fit(bool single) {
  const Request request = takeRequest();
  PredictorOptions options = request.predictor;
  options.index = request.index;
  return single ? fitIn<float>(options) : fitIn<double>(options);
}

/// The same from neighbours: their ids staged as points, and their distances as targets.
int predictFrom(std::uintptr_t handle, bool asShares) {
  return PredictorHandle::at(handle).use([&](auto& predictor) {
    const Neighbors neighbors = {call->staged<Id>(Input::points),
                                 call->staged<double>(Input::targets).data()};
    Vote& vote = predictor.vote();
    Buffer<double>& out = call->numbers;
    const bool fits =
        asShares ? vote.shares(neighbors, out) : out.assign(1, vote.decide(neighbors));
    return respond(allocated(fits), Output::numbers, out);
  });
}

int neighbors(std::uintptr_t handle, std::uint32_t k) {
  return PredictorHandle::at(handle).use([&]<class Real>(Predictor<Real>& predictor) {
    const Status status = predictor.neighbors(call->staged<Real>(Input::points), call->answers, k);
    give(call->answers);
    return respond(status);
  });
}

/// With `asScores`, a score for each k up to this one; otherwise a prediction for each row.
int leaveOneOut(std::uintptr_t handle, std::uint32_t k, bool asScores) {
  return PredictorHandle::at(handle).use([&](auto& predictor) {
    Buffer<double>& out = call->numbers;
    const Status status =
        asScores ? predictor.leaveOneOutScores(k, out) : predictor.leaveOneOut(out, k);
    return respond(status, Output::numbers, out);
  });
}

/// The note is staged as targets.
int save(std::uintptr_t handle) {
  CallersSink sink;
  return PredictorHandle::at(handle).use([&](const auto& predictor) {
    return respond(savePredictor(predictor, call->staged<std::uint8_t>(Input::targets), sink));
  });
}

}  // namespace

int loadPredictorFrom(const ByteSource& source) {
  const int fault = savedInSinglePrecision(source)
                        ? adopt(loadPredictor<float>(source, call->note))
                        : adopt(loadPredictor<double>(source, call->note));
  give(Output::note, call->note);
  return fault;
}

/// With `asShares`, each class's share at one point; otherwise a prediction for each point.
PUFFIN_DIRECT int predict(std::uintptr_t handle, std::uint32_t k, bool asShares) {
  return PredictorHandle::at(handle).use([&]<class Real>(Predictor<Real>& predictor) {
    const auto points = call->staged<Real>(Input::points);
    Buffer<double>& out = call->numbers;
    return respond(asShares ? predictor.shares(points, out, k) : predictor.predict(points, out, k),
                   Output::numbers, out);
  });
}

EMSCRIPTEN_BINDINGS(predictor) {
  using emscripten::function;
  function("fit(single)", &fit);
  function("predictFrom(predictor, asShares)", &predictFrom);
  function("leaveOneOut(predictor, k, asScores)", &leaveOneOut);
  function("neighbors(predictor, k)", &neighbors);
  function("savePredictor(predictor)", &save);
  function("disposePredictor(predictor)", &PredictorHandle::dispose);
}

}  // namespace puffin::bindings

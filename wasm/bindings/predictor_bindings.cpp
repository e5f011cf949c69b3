#include <emscripten/bind.h>

#include "call_memory.hpp"

namespace puffin::bindings {
namespace {

using PredictorHandle = Handle<Predictor>;

template <class Real>
int fitIn(const PredictorOptions& options) {
  std::unique_ptr<Predictor<Real>> predictor(new (std::nothrow) Predictor<Real>());
  if (!predictor) return respond({Fault::outOfMemory});
  const Status status = predictor->fit(options, call->staged<Real>(Input::points),
                                       call->staged<double>(Input::targets));
  return status.ok() ? PredictorHandle::adopt(std::move(predictor)) : respond(status);
}

int fit(bool single) {
  const Request request = takeRequest();
  PredictorOptions options = request.predictor;
  options.index = request.index;
  return single ? fitIn<float>(options) : fitIn<double>(options);
}

/// With `asShares`, each class's share at one point; otherwise a prediction for each point.
int predict(std::uintptr_t handle, bool asShares) {
  return PredictorHandle::at(handle).use([&]<class Real>(Predictor<Real>& predictor) {
    const auto points = call->staged<Real>(Input::points);
    Buffer<double>& out = call->numbers;
    return respond(asShares ? predictor.shares(points, out) : predictor.predict(points, out),
                   Output::numbers, out);
  });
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

int leaveOneOut(std::uintptr_t handle) {
  return PredictorHandle::at(handle).use([](auto& predictor) {
    return respond(predictor.leaveOneOut(call->numbers), Output::numbers, call->numbers);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(predictor) {
  using emscripten::function;
  function("fit(single)", &fit);
  function("predict(predictor, asShares)", &predict);
  function("predictFrom(predictor, asShares)", &predictFrom);
  function("leaveOneOut(predictor)", &leaveOneOut);
  function("disposePredictor(predictor)", &PredictorHandle::dispose);
}

}  // namespace puffin::bindings

#include <emscripten/bind.h>

#include "call_memory.hpp"

namespace puffin::bindings {
namespace {

int generateSample() {
  Sample& sample = call->sample;
  const Status status = generate(takeRequest().recipe, sample);
  give(Output::points, sample.points);
  give(Output::groups, sample.groups);
  return respond(status, Output::numbers, sample.values);
}

int distance(bool toBox) {
  Space<double> space;
  Status status = space.configure(takeRequest().index);
  if (status.ok()) status = allocated(call->numbers.resize(1));
  if (!status.ok()) return respond(status);
  const auto measure = toBox ? distanceToBox : distanceBetween;
  status = measure(space, call->staged<double>(Input::points), call->numbers[0]);
  return respond(status, Output::numbers, call->numbers);
}

/// Each column's mean and then its deviation.
template <class Real>
int measureColumns(std::uint32_t dimensions) {
  Space<Real> space;
  Buffer<Real> scratch;
  PointSet<Real> points;
  Buffer<double>& out = call->numbers;
  Status status = space.configure({.dimensions = dimensions});
  if (status.ok()) status = space.admit(call->staged<Real>(Input::points), scratch, points);
  if (status.ok()) status = allocated(out.resize(2 * std::uint64_t{dimensions}));
  if (!status.ok()) return respond(status);
  for (std::uint32_t axis = 0; axis < dimensions; ++axis) {
    const ColumnStatistics column = measureColumn(points, axis);
    out[axis] = column.mean;
    out[dimensions + axis] = column.deviation;
  }
  return respond({}, Output::numbers, out);
}

int columnStatistics(bool single, std::uint32_t dimensions) {
  return single ? measureColumns<float>(dimensions) : measureColumns<double>(dimensions);
}

}  // namespace

EMSCRIPTEN_BINDINGS(points) {
  using emscripten::function;
  function("generate", &generateSample);
  function("distance(toBox)", &distance);
  function("columnStatistics(single, dimensions)", &columnStatistics);
}

}  // namespace puffin::bindings

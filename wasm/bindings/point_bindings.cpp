#include <emscripten/bind.h>

#include "call_memory.hpp"

namespace puffin::bindings {
namespace {

int generateSample(int shape, std::uint32_t count, std::uint32_t dimensions, std::uint32_t seed,
                   std::uint32_t groups, double scatter, std::uint32_t intrinsicDimensions,
                   std::uint32_t noiseFeatures) {
  const Recipe recipe = {static_cast<Shape>(shape), count,        dimensions, seed, groups, scatter,
                         intrinsicDimensions,       noiseFeatures};
  Sample& sample = call->sample;
  return respond(generate(recipe, sample), sample.points, sample.groups, sample.values);
}

int distance(std::uint32_t dimensions, int metric, bool toBox) {
  Space<double> space;
  Status status = space.configure(stagedSpace(dimensions, metric));
  if (status.ok()) status = allocated(call->numbers.resize(1));
  if (!status.ok()) return respond(status);
  const auto measure = toBox ? distanceToBox : distanceBetween;
  return respond(measure(space, call->staged<double>(Input::points), call->numbers[0]),
                 call->numbers);
}

/// Each column's mean and then its deviation.
int columnStatistics(std::uint32_t dimensions) {
  Space<double> space;
  PointSet<double> points;
  Buffer<double>& out = call->numbers;
  Status status = space.configure({.dimensions = dimensions});
  if (status.ok()) status = space.admit(call->staged<double>(Input::points), out, points);
  if (status.ok()) status = allocated(out.resize(2 * std::uint64_t{dimensions}));
  for (std::uint32_t axis = 0; status.ok() && axis < dimensions; ++axis) {
    const ColumnStatistics column = measureColumn(points, axis);
    out[axis] = column.mean;
    out[dimensions + axis] = column.deviation;
  }
  return respond(status, out);
}

}  // namespace

EMSCRIPTEN_BINDINGS(points) {
  using emscripten::function;
  function("generate(shape, count, dimensions, seed, groups, scatter, intrinsic, noiseFeatures)",
           &generateSample);
  function("distance(dimensions, metric, toBox)", &distance);
  function("columnStatistics(dimensions)", &columnStatistics);
}

}  // namespace puffin::bindings

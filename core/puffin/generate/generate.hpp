#pragma once

#include <cstdint>

#include "puffin/memory/buffer.hpp"
#include "puffin/status.hpp"

namespace puffin {

enum class Shape : std::uint8_t { even, clusters, circle, line, spiral, sheet };

struct Recipe {
  Shape shape = Shape::even;
  std::uint32_t count = 0;
  std::uint32_t dimensions = 2;
  std::uint32_t seed = 1;
  /// Clusters, or the arms of a spiral.
  std::uint32_t groups = 2;
  /// The deviation of the Gaussian scatter on each axis.
  double scatter = 0;
  /// The dimension of a sheet.
  std::uint32_t intrinsicDimensions = 2;
  /// Further columns of even noise. They change nothing in the others.
  std::uint32_t noiseFeatures = 0;
};

struct Sample {
  /// In or near the unit cube, one point after another.
  Buffer<double> points;
  /// A class for each point: its cluster or arm, or else which half of the shape it lies in.
  Buffer<std::uint32_t> groups;
  /// A target for each point, from 0 to 1, that changes smoothly along the shape.
  Buffer<double> values;
};

/// The same recipe gives the same points, and a larger count only adds to them.
Status generate(const Recipe& recipe, Sample& sample);

}  // namespace puffin

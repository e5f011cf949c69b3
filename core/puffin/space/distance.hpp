#pragma once

// Single measurements, made exactly as the indexes make them.

#include <span>

#include "puffin/space/kernel.hpp"
#include "puffin/space/units.hpp"

namespace puffin {

/// `points` is one point and then the other.
inline Status distanceBetween(const Space<double>& space, std::span<const double> points,
                              double& distance) {
  Buffer<double> scratch;
  PointSet<double> pair;
  if (const Status status = space.admit(points, scratch, pair); !status.ok()) return status;
  if (pair.count != 2) return {Fault::ragged};
  distance = trueDistance(space.metric(), reduceBetween(AnyKernel(space), pair[0], pair[1]));
  return {};
}

/// `points` is the point, the box's minimum and its maximum. The sides may be infinite.
inline Status distanceToBox(const Space<double>& space, std::span<const double> points,
                            double& distance) {
  if (space.usesUnitVectors()) return {Fault::badOption};
  if (points.size() != 3 * std::size_t{space.dimensions()}) return {Fault::ragged};
  const PointSet<double> rows = {points.data(), 3, space.dimensions()};
  if (const Status status = space.check({rows[0], 1, rows.axes}); !status.ok()) return status;
  const double reduced = reduce(AnyKernel(space), [&](std::uint32_t axis) {
    return gapTo(rows[0][axis], rows[1][axis], rows[2][axis]);
  });
  distance = trueDistance(space.metric(), reduced);
  return {};
}

}  // namespace puffin

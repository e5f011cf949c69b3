#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "puffin/memory/point_set.hpp"

namespace puffin {

struct ColumnStatistics {
  double mean;
  /// The population deviation: exactly 0 for a column that is constant, up to rounding.
  double deviation;
};

template <class Real>
ColumnStatistics measureColumn(PointSet<Real> points, std::uint32_t axis) {
  if (points.count == 0) return {0, 0};
  const double first = points[0][axis];
  double sum = 0;
  double farthest = 0;
  for (std::uint32_t row = 0; row < points.count; ++row) {
    const double offset = points[row][axis] - first;
    sum += offset;
    farthest = std::max(farthest, std::abs(offset));
  }
  const double mean = first + sum / points.count;
  // 0.1 + 0.2 and 0.3 differ in their last bit. Dividing by that would make noise decide
  // everything. Single-precision numbers have mostly been worked out in double, and rounded only
  // once.
  constexpr double kRounding = (sizeof(Real) == 4 ? 2 : 16) * std::numeric_limits<Real>::epsilon();
  if (farthest <= kRounding * std::abs(first)) return {mean, 0};
  // Scaling by a power of two is exact, and keeps the squares from underflowing.
  int exponent = 0;
  std::frexp(farthest, &exponent);
  const double unit = std::ldexp(1.0, exponent - 1);
  double squares = 0;
  for (std::uint32_t row = 0; row < points.count; ++row) {
    const double offset = (points[row][axis] - mean) / unit;
    squares += offset * offset;
  }
  return {mean, std::sqrt(squares / points.count) * unit};
}

}  // namespace puffin

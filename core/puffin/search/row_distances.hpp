#pragma once

#include <array>
#include <cstdint>

#include "puffin/space/kernel.hpp"

namespace puffin {

/// The reduced distances to four points that are each stored as a row. A point has a lane to
/// itself, so that its sum runs in axis order, as it does in a leaf's scan.
template <class Real, class Norm>
PUFFIN_INLINE void measureFourRows(const Norm& norm, const std::array<const Real*, 4>& points,
                                   const Real* query, Real* distances) {
  constexpr std::uint32_t kLanes = simd::kLanes<Real>;
  constexpr std::uint32_t kVectors = 4 / kLanes;
  std::array<simd::Pack<Real>, kVectors> sums = {};
  std::uint32_t axis = 0;
  for (; axis + kLanes <= norm.axes(); axis += kLanes) {
    PUFFIN_UNROLL
    for (std::uint32_t v = 0; v < kVectors; ++v) {
      std::array<simd::Pack<Real>, kLanes> byPoint;
      PUFFIN_UNROLL
      for (std::uint32_t i = 0; i < kLanes; ++i) {
        byPoint[i] = simd::load(points[v * kLanes + i] + axis) - simd::load(query + axis);
      }
      const auto byAxis = simd::transposed(byPoint);
      PUFFIN_UNROLL
      for (std::uint32_t i = 0; i < kLanes; ++i) sums[v] = norm.add(sums[v], byAxis[i], axis + i);
    }
  }
  PUFFIN_UNROLL
  for (std::uint32_t v = 0; v < kVectors; ++v) {
    for (std::uint32_t rest = axis; rest < norm.axes(); ++rest) {
      const auto values = simd::gather<Real>([&](auto i) { return points[v * kLanes + i][rest]; });
      sums[v] = norm.add(sums[v], values - query[rest], rest);
    }
    simd::store(distances + v * kLanes, sums[v]);
  }
}

/// Measures `count` points, where `pointAt(i)` may be asked for up to three more. `distances` needs
/// room for those too.
template <class Real, class PointAt>
PUFFIN_INLINE void measureRows(const AnyKernel<Real>& kernel, const Real* query, std::size_t count,
                               PointAt pointAt, Real* distances) {
  const auto measureWith = [&](const auto norm) PUFFIN_INLINE_LAMBDA {
    for (std::size_t i = 0; i < count; i += 4) {
      measureFourRows(norm, {pointAt(i), pointAt(i + 1), pointAt(i + 2), pointAt(i + 3)}, query,
                      distances + i);
    }
  };
  if (kernel.isPlainEuclidean) return measureWith(EuclideanKernel<Real, 0>{kernel.axes()});
  kernel.apply(measureWith);
}

}  // namespace puffin

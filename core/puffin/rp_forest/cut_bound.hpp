#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

#include "puffin/space/kernel.hpp"

namespace puffin {

/// No point beyond a cut is nearer than the cut itself. This turns the gap between the query's
/// projection and a cut into a reduced distance, erring on the side that prunes less.
template <class Real>
class CutBound {
 public:
  CutBound() = default;

  CutBound(const Space<Real>& space, const Real* query) : squared_(space.norm() == Norm::squares) {
    // Projections round, by an amount that grows with the query's distance from the origin.
    const std::uint32_t axes = space.searchAxes();
    const Real rounding = static_cast<Real>(2 * axes + 16) * std::numeric_limits<Real>::epsilon();
    const WeightedKernel<Real, Norm::squares> euclidean = {space.weights(), axes};
    Real squaredLength = 0;
    for (std::uint32_t axis = 0; axis < axes; ++axis) {
      squaredLength = euclidean.add(squaredLength, query[axis], axis);
    }
    error_ =
        rounding * std::sqrt(squaredLength) + 128 * std::sqrt(std::numeric_limits<Real>::min());
    // A Chebyshev distance can be shorter than the Euclidean one by the root of the dimension.
    scale_ = (1 - rounding) / (space.norm() == Norm::largest ? std::sqrt(Real(axes)) : 1);
  }

  PUFFIN_INLINE Real across(Real gap) const {
    const Real length = simd::greater(Real{0}, std::abs(gap) - error_) * scale_;
    return squared_ ? length * length : length;
  }

 private:
  bool squared_ = true;
  Real error_ = 0;
  Real scale_ = 1;
};

}  // namespace puffin

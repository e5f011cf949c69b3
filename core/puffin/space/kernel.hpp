#pragma once

// A kernel adds up differences, axis by axis, into a reduced distance, for one number or for a
// vector of them. Every distance and every box bound goes through one, in the same order. Rounding
// never reverses an inequality, so a bound can never exceed the distance to a point inside it.

#include <cstdint>
#include <type_traits>

#include "puffin/simd.hpp"
#include "puffin/space/space.hpp"

namespace puffin {

/// Unweighted Euclidean. With `kAxes` above 0, the compiler unrolls the loop over the axes.
template <class Real, std::uint32_t kAxes>
struct EuclideanKernel {
  std::uint32_t axes() const { return kAxes > 0 ? kAxes : axisCount; }

  template <class Value>
  PUFFIN_INLINE Value term(Value difference, std::uint32_t /*axis*/) const {
    return difference * difference;
  }

  template <class Value>
  PUFFIN_INLINE Value add(Value sum, Value difference, std::uint32_t axis) const {
    return sum + term(difference, axis);
  }

  template <class Use>
  PUFFIN_INLINE auto apply(Use use) const {
    return use(*this);
  }

  std::uint32_t axisCount = kAxes;
};

template <class Real, Norm kNorm>
struct WeightedKernel {
  std::uint32_t axes() const { return axisCount; }

  template <class Value>
  PUFFIN_INLINE Value term(Value difference, std::uint32_t axis) const {
    const Value weighted = difference * weights[axis];
    return kNorm == Norm::squares ? weighted * weighted : simd::magnitude(weighted);
  }

  template <class Value>
  PUFFIN_INLINE Value add(Value sum, Value difference, std::uint32_t axis) const {
    const Value next = term(difference, axis);
    return kNorm == Norm::largest ? simd::greater(sum, next) : sum + next;
  }

  const Real* weights;
  std::uint32_t axisCount;
};

/// Any metric. It chooses the norm outside the loop over the axes, so one search serves all three.
template <class Real>
struct AnyKernel {
  explicit AnyKernel(const Space<Real>& space)
      : weights(space.weights()),
        axisCount(space.searchAxes()),
        norm(space.norm()),
        isPlainEuclidean(space.isPlainEuclidean()) {}

  std::uint32_t axes() const { return axisCount; }

  template <class Use>
  PUFFIN_INLINE auto apply(Use use) const {
    switch (norm) {
      case Norm::squares:
        return use(WeightedKernel<Real, Norm::squares>{weights, axisCount});
      case Norm::magnitudes:
        return use(WeightedKernel<Real, Norm::magnitudes>{weights, axisCount});
      default:
        return use(WeightedKernel<Real, Norm::largest>{weights, axisCount});
    }
  }

  const Real* weights;
  std::uint32_t axisCount;
  Norm norm;
  bool isPlainEuclidean;
};

/// The reduced distance whose difference along each axis is `differenceAt(axis)`.
template <class Kernel, class DifferenceAt>
PUFFIN_INLINE auto reduce(const Kernel& kernel, DifferenceAt differenceAt) {
  return kernel.apply([&](const auto& norm) PUFFIN_INLINE_LAMBDA {
    auto sum = norm.term(differenceAt(0U), 0);
    for (std::uint32_t axis = 1; axis < norm.axes(); ++axis) {
      sum = norm.add(sum, differenceAt(axis), axis);
    }
    return sum;
  });
}

template <class Kernel, class Real>
Real reduceBetween(const Kernel& kernel, const Real* a, const Real* b) {
  return reduce(kernel, [&](std::uint32_t axis) { return a[axis] - b[axis]; });
}

/// The reduced distance between two points that differ along one axis only.
template <class Kernel, class Real>
PUFFIN_INLINE Real reduceAlong(const Kernel& kernel, std::uint32_t axis, Real difference) {
  return kernel.apply([&](const auto& norm) { return norm.term(difference, axis); });
}

/// How far `value` lies outside the range from `min` to `max`; 0 inside it.
template <class Value>
PUFFIN_INLINE Value gapTo(Value value, Value min, Value max) {
  return value - simd::lesser(simd::greater(value, min), max);
}

}  // namespace puffin

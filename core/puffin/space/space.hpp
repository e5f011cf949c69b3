#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "puffin/memory/point_set.hpp"
#include "puffin/options.hpp"
#include "puffin/simd.hpp"
#include "puffin/space/unit_vectors.hpp"
#include "puffin/status.hpp"

namespace puffin {

/// The largest weighted coordinate: 4,096 squared differences of that size still add up.
template <class Real>
inline constexpr Real kMaxMagnitude = static_cast<Real>(sizeof(Real) == 4 ? 1e17 : 1e150);

/// How the differences along the axes combine into a reduced distance.
enum class Norm : std::uint8_t { squares, magnitudes, largest };

/// What an index's points mean: their metric and weights, and the form in which they are stored.
/// A stored point has its search axes first. Under cosine and haversine those are a unit vector,
/// and an exact index keeps the point as it was given after them, for `inBox`.
template <class Real>
class Space {
 public:
  Status configure(const IndexOptions& options) {
    dimensions_ = options.dimensions;
    metric_ = options.metric;
    const std::span<const double> weights = options.featureWeights;
    if (dimensions_ < 1 || dimensions_ > kMaxDimensions || metric_ > Metric::haversine ||
        (metric_ == Metric::haversine && dimensions_ != 2) ||
        (!weights.empty() && (usesUnitVectors() || weights.size() != dimensions_))) {
      return {Fault::badOption};
    }
    searchAxes_ = metric_ == Metric::haversine ? 3 : dimensions_;
    const bool keepsGiven = usesUnitVectors() && traitsOf(options.kind).isExact;
    storedAxes_ = searchAxes_ + (keepsGiven ? dimensions_ : 0);
    if (!weights_.assign(searchAxes_, 1)) return {Fault::outOfMemory};
    for (std::uint32_t axis = 0; axis < weights.size(); ++axis) {
      if (!(weights[axis] >= 0 && weights[axis] <= std::numeric_limits<Real>::max())) {
        return {Fault::badOption, 0, axis};
      }
      weights_[axis] = static_cast<Real>(weights[axis]);
      weighted_ = weighted_ || weights_[axis] != 1;
    }
    return {};
  }

  Metric metric() const { return metric_; }
  std::uint32_t dimensions() const { return dimensions_; }
  std::uint32_t searchAxes() const { return searchAxes_; }
  std::uint32_t storedAxes() const { return storedAxes_; }
  /// Where, in an exact index's stored point, the coordinates as given begin.
  std::uint32_t firstGivenAxis() const { return storedAxes_ - dimensions_; }
  const Real* weights() const { return weights_.data(); }
  bool isWeighted() const { return weighted_; }
  bool usesUnitVectors() const { return metric_ >= Metric::cosine; }
  bool isPlainEuclidean() const { return norm() == Norm::squares && !weighted_; }

  Norm norm() const {
    return metric_ == Metric::manhattan   ? Norm::magnitudes
           : metric_ == Metric::chebyshev ? Norm::largest
                                          : Norm::squares;
  }

  /// Checks points as they were given, and yields them in stored form, which may live in `scratch`.
  /// They may be given in `scratch` too, and are then converted where they lie.
  PUFFIN_INLINE Status admit(std::span<const Real> given, Buffer<Real>& scratch,
                             PointSet<Real>& points) const {
    // One plain point is by far the commonest input, and the one whose every nanosecond shows.
    points = {given.data(), 1, dimensions_};
    const bool isPlain = given.size() == dimensions_ && !weighted_ && !usesUnitVectors();
    return isPlain && allWithinLimit(given.data(), dimensions_) ? Status{}
                                                                : admitAny(given, scratch, points);
  }

  bool allows(Real coordinate, std::uint32_t axis) const {
    // However small its weight, the difference between two coordinates must stay finite.
    constexpr Real kMaxUnweighted = std::numeric_limits<Real>::max() / 4;
    const Real size = std::abs(coordinate);
    const Real weighted = weighted_ ? size * weights_[axis] : size;
    return size <= kMaxUnweighted && weighted <= kMaxMagnitude<Real>;
  }

  /// Finds the first coordinate that is not finite, or is too large.
  Status check(PointSet<Real> points) const {
    if (!weighted_ && allWithinLimit(points.coordinates, std::size_t{points.count} * points.axes)) {
      return {};
    }
    for (std::uint32_t row = 0; row < points.count; ++row) {
      for (std::uint32_t axis = 0; axis < points.axes; ++axis) {
        const Real value = points[row][axis];
        if (!allows(value, axis)) return refusal(value, row, axis);
      }
    }
    return {};
  }

  /// The same for a box's corners, except that a side may lie at infinity.
  Status checkBox(const Real* min, const Real* max) const {
    for (std::uint32_t row = 0; row < 2; ++row) {
      const Real open = row == 0 ? -kInfinity<Real> : kInfinity<Real>;
      for (std::uint32_t axis = 0; axis < dimensions_; ++axis) {
        const Real value = (row == 0 ? min : max)[axis];
        if (!allows(value, axis) && value != open) return refusal(value, row, axis);
      }
    }
    return {};
  }

  /// A stored point as it was given. Under cosine that is its direction.
  void toGivenForm(const Real* stored, double* point) const {
    const bool isPlace = metric_ == Metric::haversine;
    if (isPlace && storedAxes_ == searchAxes_) return readFromSphere(stored, point);
    std::copy_n(stored + (isPlace ? firstGivenAxis() : 0), dimensions_, point);
  }

 private:
  [[gnu::noinline]] Status admitAny(std::span<const Real> given, Buffer<Real>& scratch,
                                    PointSet<Real>& points) const {
    const std::size_t count = given.size() / dimensions_;
    if (count * dimensions_ != given.size()) return {Fault::ragged};
    if (count >= kNoId) return {Fault::outOfIds};
    points = {given.data(), static_cast<std::uint32_t>(count), dimensions_};
    if (const Status status = check(points); !status.ok()) return status;
    return usesUnitVectors() ? toUnitVectors(points, scratch) : Status{};
  }

  static Status refusal(Real value, std::uint32_t row, std::uint32_t axis) {
    return {std::isfinite(value) ? Fault::tooLarge : Fault::notFinite, row, axis};
  }

  static bool allWithinLimit(const Real* values, std::size_t count) {
    constexpr std::uint32_t kLanes = simd::kLanes<Real>;
    const auto limit = simd::splat(kMaxMagnitude<Real>);
    auto within = simd::Pack<Real>{} <= limit;
    std::size_t i = 0;
    for (; i + kLanes <= count; i += kLanes) {
      within &= simd::magnitude(simd::load(values + i)) <= limit;
    }
    for (; i < count; ++i) within &= simd::splat(std::abs(values[i])) <= limit;
    return simd::bits(~within) == 0;
  }

  /// From the last row to the first, since a stored point may be longer than the one it replaces.
  Status toUnitVectors(PointSet<Real>& points, Buffer<Real>& stored) const {
    const bool inPlace = points.coordinates == stored.data();
    if (!stored.resize(std::uint64_t{points.count} * storedAxes_)) return {Fault::outOfMemory};
    if (inPlace) points.coordinates = stored.data();
    Status status;
    for (std::uint32_t row = points.count; row-- > 0;) {
      const Real* point = points[row];
      Real* to = stored.data() + std::size_t{row} * storedAxes_;
      if (storedAxes_ > searchAxes_) {
        point = static_cast<Real*>(std::memmove(to + searchAxes_, point, dimensions_ * sizeof *to));
      }
      if (metric_ == Metric::cosine) {
        if (!normalize(point, dimensions_, to)) status = {Fault::zeroVector, row};
      } else {
        if (std::abs(point[1]) > 90) status = {Fault::badLatitude, row, 1};
        placeOnSphere(point[0], point[1], to);
      }
    }
    points = {stored.data(), points.count, storedAxes_};
    return status;
  }

  Metric metric_ = Metric::euclidean;
  std::uint32_t dimensions_ = 0;
  std::uint32_t searchAxes_ = 0;
  std::uint32_t storedAxes_ = 0;
  bool weighted_ = false;
  Buffer<Real> weights_;
};

}  // namespace puffin

#pragma once

// Cosine and haversine distances both grow with the straight-line distance between unit vectors.
// Storing those vectors lets every index search them with its Euclidean bounds.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "puffin/space/degrees.hpp"

namespace puffin {

/// False for the zero vector, which has no direction.
template <class Real>
bool normalize(const Real* point, std::uint32_t axes, Real* unit) {
  // Dividing by the largest coordinate first keeps the squares from underflowing.
  double largest = 0;
  for (std::uint32_t axis = 0; axis < axes; ++axis) {
    largest = std::max(largest, std::abs(double{point[axis]}));
  }
  if (largest == 0) return false;
  double sum = 0;
  for (std::uint32_t axis = 0; axis < axes; ++axis) {
    const double scaled = point[axis] / largest;
    sum += scaled * scaled;
  }
  const double length = std::sqrt(sum);
  for (std::uint32_t axis = 0; axis < axes; ++axis) {
    unit[axis] = static_cast<Real>(point[axis] / largest / length);
  }
  return true;
}

template <class Real>
void placeOnSphere(double longitude, double latitude, Real* unit) {
  const double fromAxis = cosDegrees(latitude);
  unit[0] = static_cast<Real>(fromAxis * cosDegrees(longitude));
  unit[1] = static_cast<Real>(fromAxis * sinDegrees(longitude));
  unit[2] = static_cast<Real>(sinDegrees(latitude));
}

/// Undoes `placeOnSphere`, up to rounding: a longitude from -180 to 180, and then a latitude.
template <class Real>
void readFromSphere(const Real* unit, double* place) {
  constexpr double kDegreesPerRadian = 180 / std::numbers::pi;
  const double x = unit[0];
  const double y = unit[1];
  place[0] = std::atan2(y, x) * kDegreesPerRadian;
  place[1] = std::atan2(double{unit[2]}, std::sqrt(x * x + y * y)) * kDegreesPerRadian;
}

}  // namespace puffin

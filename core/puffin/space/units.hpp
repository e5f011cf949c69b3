#pragma once

// Searches compare reduced distances: the sum over the axes, before any square root. They keep the
// order of true distances and cost less. These functions go between the two.

#include <cmath>

#include "puffin/options.hpp"

namespace puffin {

inline constexpr double kEarthRadiusKm = 6371.0088;

double trueDistance(Metric metric, double reduced);

/// Right to within rounding; see `reducedLimit` for where that matters.
double reducedDistance(Metric metric, double distance);

/// The largest reduced distance whose true distance is at most `limit`. Squaring the limit is not
/// enough: a reported distance, used as a radius, must find its point again.
template <class Real>
Real reducedLimit(Metric metric, double limit) {
  const double estimate = reducedDistance(metric, limit);
  if (!(estimate < std::numeric_limits<Real>::max())) return kInfinity<Real>;
  auto reduced = static_cast<Real>(estimate);
  while (trueDistance(metric, reduced) > limit) reduced = std::nextafter(reduced, Real{0});
  for (;;) {
    const Real next = std::nextafter(reduced, kInfinity<Real>);
    if (trueDistance(metric, next) > limit) return reduced;
    reduced = next;
  }
}

/// Remembers the last `reducedLimit`, since a program mostly searches with the same radius again.
template <class Real>
class LastLimit {
 public:
  Real reduced(Metric metric, double limit) {
    if (metric != metric_ || limit != limit_) reduced_ = reducedLimit<Real>(metric, limit);
    metric_ = metric;
    limit_ = limit;
    return reduced_;
  }

 private:
  Metric metric_ = Metric::euclidean;
  double limit_ = -1;
  Real reduced_ = 0;
};

}  // namespace puffin

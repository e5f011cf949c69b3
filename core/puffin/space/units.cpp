#include "puffin/space/units.hpp"

#include <algorithm>
#include <numbers>

#include "puffin/space/degrees.hpp"

namespace puffin {

double trueDistance(Metric metric, double reduced) {
  switch (metric) {
    case Metric::euclidean:
      return std::sqrt(reduced);
    case Metric::cosine:
      // Rounding can leave opposite unit vectors a little more than 2 apart.
      return std::isinf(reduced) ? reduced : std::min(reduced / 2, 2.0);
    case Metric::haversine:
      if (std::isinf(reduced)) return reduced;
      return 2 * kEarthRadiusKm * std::asin(std::min(std::sqrt(reduced) / 2, 1.0));
    default:
      return reduced;
  }
}

double reducedDistance(Metric metric, double distance) {
  switch (metric) {
    case Metric::euclidean:
      return distance * distance;
    case Metric::cosine:
      return distance >= 2 ? kInfinity<double> : distance * 2;
    case Metric::haversine: {
      if (distance >= trueDistance(metric, 4)) return kInfinity<double>;
      const double chord = 2 * sinDegrees(distance * (90 / (std::numbers::pi * kEarthRadiusKm)));
      return chord * chord;
    }
    default:
      return distance;
  }
}

}  // namespace puffin

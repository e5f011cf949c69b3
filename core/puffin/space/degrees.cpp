#include "puffin/space/degrees.hpp"

#include <cmath>
#include <numbers>

namespace puffin {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

/// Taylor's series of cos x from `kFirst` 1, and of sin x / x from 2. Up to 45 degrees it is right
/// to rounding. `std::sin` would add 4 KB to the download, for huge angles that never come here.
template <int kFirst>
double series(double x) {
  double sum = 1;
#pragma GCC unroll 8
  for (int n = kFirst + 14; n >= kFirst; n -= 2) sum = 1 - sum * (x * x * (1.0 / (n * (n + 1))));
  return sum;
}

}  // namespace

double withinHalfTurn(double degrees) {
  return std::abs(degrees) > 180 ? std::remainder(degrees, 360) : degrees;
}

double sinDegrees(double degrees) {
  degrees = withinHalfTurn(degrees);
  double folded = std::abs(degrees);
  if (folded > 90) folded = 180 - folded;
  const double x = (folded > 45 ? 90 - folded : folded) * kRadiansPerDegree;
  return std::copysign(folded > 45 ? series<1>(x) : x * series<2>(x), degrees);
}

double cosDegrees(double degrees) { return sinDegrees(90 - std::abs(withinHalfTurn(degrees))); }

}  // namespace puffin

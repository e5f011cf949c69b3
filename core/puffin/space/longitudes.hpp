#pragma once

#include "puffin/space/degrees.hpp"

namespace puffin {

/// The longitudes met going east from one to another. Those a whole turn apart are the same, so 170
/// to 190 is 170 to -170. Nothing here rounds, so both ends are always included.
class Longitudes {
 public:
  Longitudes(double west, double east)
      : west_(wrapped(west)), east_(wrapped(east)), goesRound_(east - west >= 360) {}

  bool holds(double longitude) const {
    const double at = wrapped(longitude);
    return goesRound_ || (west_ <= east_ ? west_ <= at && at <= east_ : west_ <= at || at <= east_);
  }

  bool meets(const Longitudes& other) const { return holds(other.west_) || other.holds(west_); }

 private:
  static double wrapped(double longitude) {
    const double at = withinHalfTurn(longitude);
    return at == 180 ? -180 : at;
  }

  double west_;
  double east_;
  bool goesRound_;
};

}  // namespace puffin

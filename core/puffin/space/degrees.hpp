#pragma once

namespace puffin {

/// The same angle, from -180 to 180, with no rounding.
double withinHalfTurn(double degrees);

// Exact at every right angle, so that longitudes 180 and -180 are one place, and so is each pole.
double sinDegrees(double degrees);
double cosDegrees(double degrees);

}  // namespace puffin

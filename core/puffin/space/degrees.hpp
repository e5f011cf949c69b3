#pragma once

namespace puffin {

// Exact at every right angle, so that longitudes 180 and -180 are one place, and so is each pole.
double sinDegrees(double degrees);
double cosDegrees(double degrees);

}  // namespace puffin

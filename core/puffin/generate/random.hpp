#pragma once

#include <cmath>
#include <cstdint>

namespace puffin {

/// SplitMix64 (Steele, Lea and Flood, 2014). The standard library's distributions differ from one
/// implementation to the next, and a seed must mean the same everywhere.
class Random {
 public:
  /// Each stream of a seed is a sequence of its own.
  Random(std::uint32_t seed, std::uint32_t stream) : state(std::uint64_t{stream} << 32 | seed) {
    state = next();
  }

  /// Even, from 0 up to but not including 1.
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  std::uint32_t below(std::uint32_t limit) {
    return static_cast<std::uint32_t>((next() >> 32) * limit >> 32);
  }

  /// Standard normal, by Marsaglia's polar method.
  double normal() {
    for (;;) {
      const double x = 2 * uniform() - 1;
      const double y = 2 * uniform() - 1;
      const double squared = x * x + y * y;
      if (squared < 0x1p-52 || squared >= 1) continue;
      // `log` would bring 4 KB of tables into the module.
      return x * std::sqrt(-2 * std::log1p(squared - 1) / squared);
    }
  }

  std::uint64_t state;

 private:
  std::uint64_t next() {
    std::uint64_t mixed = state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }
};

}  // namespace puffin

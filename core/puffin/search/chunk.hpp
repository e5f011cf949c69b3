#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "puffin/options.hpp"
#include "puffin/simd.hpp"

namespace puffin {

/// A point and its reduced distance from the query. Ties go to the smaller id.
template <class Real>
struct Candidate {
  Real distance;
  Id id;

  PUFFIN_INLINE bool operator<(const Candidate& other) const {
    return distance <= other.distance && (distance < other.distance || id < other.id);
  }
};

/// Puts `entry` into a sorted list, overwriting whatever is at `last`.
template <class Entry>
PUFFIN_INLINE void insertSorted(Entry* list, std::uint32_t last, Entry entry) {
  Entry* place = list + last;
  for (; place != list && entry < place[-1]; --place) *place = place[-1];
  *place = entry;
}

/// As many points as one bit mask can speak for.
inline constexpr std::uint32_t kChunk = 32;

/// The distances from a query to a run of points, as the leaf scan leaves them.
template <class Real>
struct Chunk {
  static constexpr std::uint32_t kLanes = simd::kLanes<Real>;

  /// Set up to the end of the scan's last stride; NaN beyond `count`.
  alignas(16) std::array<Real, kChunk> distances;
  /// The least distance seen in each lane.
  simd::Pack<Real> least;
  const Id* ids;
  std::uint32_t count;
  /// A bit for each point that is no farther than the radius.
  std::uint32_t withinRadius;

  Candidate<Real> operator[](std::uint32_t i) const { return {distances[i], ids[i]}; }
  std::uint32_t all() const { return ~0U >> (kChunk - count); }

  /// A bit for the nearest point, and for any that tie with it.
  PUFFIN_INLINE std::uint32_t nearestOnly() const {
    const auto nearest = simd::leastLane(least);
    std::uint32_t found = 0;
    for (std::uint32_t start = 0; start < count; start += 4 * kLanes) {
      std::uint32_t stride = 0;
      PUFFIN_UNROLL
      for (std::uint32_t i = 0; i < 4 * kLanes; i += kLanes) {
        stride |= simd::bits(simd::load(&distances[start + i]) == nearest) << i;
      }
      found |= stride << start;
    }
    return found;
  }

  /// Sorts with hardly a branch: a point's place is the number of points before it, counted four
  /// comparisons at a time on shortened distances. A last pass mends the near ties.
  void sortInto(Candidate<Real>* sorted) const {
    using Words = simd::Pack<std::int32_t>;
    alignas(16) std::array<std::int32_t, kChunk> keys = {};
    alignas(16) std::array<std::int32_t, kChunk> places;
    for (std::uint32_t i = 0; i < count; i += 4) {
      const Words positions = Words{0, 1, 2, 3} + static_cast<std::int32_t>(i);
      simd::store(&keys[i], (simd::upperWords(&distances[i]) & -std::int32_t{kChunk}) | positions);
    }
    for (std::uint32_t start = 0; start < count; start += 16) {
      std::array<Words, 4> own;
      std::array<Words, 4> before = {};
      PUFFIN_UNROLL
      for (std::uint32_t v = 0; v < 4; ++v) own[v] = simd::load(&keys[start + 4 * v]);
      for (std::uint32_t other = 0; other < count; ++other) {
        const Words key = simd::splat(keys[other]);
        PUFFIN_UNROLL
        for (std::uint32_t v = 0; v < 4; ++v) before[v] -= key < own[v];
      }
      PUFFIN_UNROLL
      for (std::uint32_t v = 0; v < 4; ++v) simd::store(&places[start + 4 * v], before[v]);
    }
    for (std::uint32_t i = 0; i < count; ++i) sorted[places[i]] = (*this)[i];
    for (std::uint32_t i = 1; i < count; ++i) {
      if (sorted[i].distance <= sorted[i - 1].distance) insertSorted(sorted, i, sorted[i]);
    }
  }
};

}  // namespace puffin

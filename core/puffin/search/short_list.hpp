#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>

#include "puffin/search/chunk.hpp"

namespace puffin {

/// The best few points so far, kept in order with no branch to guess. Each has a key: the leading
/// bits of its distance, and then its place in a pool. Sixteen keys fit in four vectors, where a
/// new one sinks to its place in twelve instructions.
///
/// Keys cannot tell near ties apart, so the list gives up when one decides who is the k-th.
template <class Real>
class ShortList {
 public:
  static constexpr std::uint32_t kLargestK = 15;

  void clear() {
    pooled_ = 0;
    for (std::uint32_t i = 0; i < kKeys; i += 4) simd::store(&keys_[i], simd::splat(kNoKey));
  }

  /// Takes the points of the chunk that are within the radius. False, with none taken, if it
  /// cannot.
  PUFFIN_INLINE bool takeAll(const Chunk<Real>& chunk, std::uint32_t k) {
    std::uint32_t pooled = pooled_;
    if (pooled + kChunk > kPool) return false;
    std::array<Keys, 4> keys;
    PUFFIN_UNROLL
    for (std::uint32_t v = 0; v < 4; ++v) keys[v] = simd::load(&keys_[4 * v]);
    for (std::uint32_t left = chunk.withinRadius; left != 0; left &= left - 1, ++pooled) {
      const auto i = static_cast<std::uint32_t>(std::countr_zero(left));
      pool_[pooled] = chunk[i];
      const std::int32_t leading = simd::upperWord(&chunk.distances[i]) & ~kPlaceMask;
      sink(simd::splat(leading | static_cast<std::int32_t>(pooled)), keys);
    }

    std::array<std::int32_t, kKeys> sorted;
    PUFFIN_UNROLL
    for (std::uint32_t v = 0; v < 4; ++v) simd::store(&sorted[4 * v], keys[v]);
    const auto differ = [&](std::uint32_t i) { return (sorted[i - 1] ^ sorted[i]) > kPlaceMask; };
    if (pooled >= k && !(differ(k - 1) && differ(k))) return false;
    PUFFIN_UNROLL
    for (std::uint32_t v = 0; v < 4; ++v) simd::store(&keys_[4 * v], keys[v]);
    pooled_ = pooled;
    return true;
  }

  /// How many points it has been given.
  std::uint32_t size() const { return pooled_; }
  /// Exactly the k-th at rank k - 1. Nearer ones may have changed places with a near tie.
  PUFFIN_INLINE Candidate<Real> operator[](std::uint32_t rank) const {
    return pool_[static_cast<std::uint32_t>(keys_[rank] & kPlaceMask)];
  }

  /// Writes the best `count` in their true order.
  PUFFIN_INLINE void copyTo(Candidate<Real>* sorted, std::uint32_t count) const {
    Real last = -kInfinity<Real>;
    for (std::uint32_t rank = 0; rank < count; ++rank) {
      const Candidate<Real> point = sorted[rank] = (*this)[rank];
      if (point.distance <= last) [[unlikely]]
        insertSorted(sorted, rank, point);
      last = simd::greater(last, point.distance);
    }
  }

 private:
  using Keys = simd::Pack<std::int32_t>;

  static constexpr std::uint32_t kKeys = kLargestK + 1;
  static constexpr std::uint32_t kPool = 128;
  static constexpr std::int32_t kPlaceMask = kPool - 1;
  static constexpr std::int32_t kNoKey = std::numeric_limits<std::int32_t>::max();

  /// Each place keeps its key, takes the new one, or takes its neighbour's: whichever is the
  /// middle.
  PUFFIN_INLINE static void sink(Keys key, std::array<Keys, 4>& keys) {
    Keys before = {};
    PUFFIN_UNROLL
    for (std::uint32_t v = 0; v < 4; ++v) {
      const Keys own = keys[v];
      keys[v] = simd::greater(simd::shiftedUp(before, own), simd::lesser(own, key));
      before = own;
    }
  }

  std::array<std::int32_t, kKeys> keys_;
  std::uint32_t pooled_ = 0;
  std::array<Candidate<Real>, kPool> pool_;
};

}  // namespace puffin

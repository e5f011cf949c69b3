#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "puffin/generate/random.hpp"
#include "puffin/memory/buffer.hpp"
#include "puffin/options.hpp"
#include "puffin/simd.hpp"

namespace puffin {

template <class Real>
struct Range {
  Real min;
  Real max;
};

/// Divides rows in two by a key each: a coordinate, or a projection. Every tree is built with it.
/// It moves row numbers and never points, and keeps the rows of each side in their order.
template <class Real>
class Partitioner {
 public:
  /// A key, with how many keys are smaller and how many equal.
  struct Ranked {
    Real key;
    std::uint32_t below;
    std::uint32_t equal;
  };

  /// The first `leftCount` rows go left. Their keys are at most `cut`, and the others' at least.
  struct Division {
    Real cut;
    std::uint32_t leftCount;
  };

  [[nodiscard]] bool reserve(std::uint64_t rows) {
    return keys_.reserve(rows + kSpare) && few_.reserve(rows + kSpare) &&
           buckets_.reserve(rows + kSpare);
  }

  /// Gives each row the key `keyOf(row)`. There must be at least one.
  template <class KeyOf>
  PUFFIN_INLINE Range<Real> setKeys(std::span<std::uint32_t> rows, KeyOf keyOf) {
    rows_ = rows;
    const std::uint32_t* row = rows.data();
    const std::size_t count = rows.size();
    Real* keys = keys_.data();
    auto min = simd::splat(kInfinity<Real>);
    auto max = -min;
    const auto keep = [&](std::size_t at, simd::Pack<Real> pack) PUFFIN_INLINE_LAMBDA {
      simd::store(keys + at, pack);
      min = simd::lesser(min, pack);
      max = simd::greater(max, pack);
    };
    std::size_t i = 0;
    PUFFIN_UNROLL
    for (; i + kLanes <= count; i += kLanes) {
      keep(i, simd::gather<Real>([&](std::size_t lane) { return keyOf(row[i + lane]); }));
    }
    for (; i < count; ++i) keep(i, simd::splat<Real>(keyOf(row[i])));
    range_ = {simd::leastLane(min)[0], simd::greatestLane(max)[0]};
    return range_;
  }

  /// The key that sorting would put at position `rank`.
  Ranked select(std::uint32_t rank) {
    const auto count = static_cast<std::uint32_t>(rows_.size());
    Narrowed left = {keys_.data(), count, 0, range_};
    while (left.range.min < left.range.max && left.count > kFew) {
      const std::uint32_t before = left.count;
      left = narrow(left, rank);
      if (left.count > std::max(before / 2, kFew)) left = narrowRoundPivot(left, rank);
    }
    if (left.range.min == left.range.max) return {left.range.min, left.below, left.count};
    // Among a few keys, trying each is quicker than sorting them.
    for (const Real* key = left.keys;; ++key) {
      const Ranked tried = rankOf(*key, left);
      if (rank - tried.below < tried.equal) return tried;
    }
  }

  /// Divides near position `rank`. Equal keys stay together where that leaves a quarter of the rows
  /// on each side; otherwise they are shared out, so that no data can make a tree deep.
  Division divideNear(std::uint32_t rank) {
    const Ranked pivot = select(rank);
    const auto count = static_cast<std::uint32_t>(rows_.size());
    const std::uint32_t quarter = std::max(count / 4, 1U);
    if (pivot.below >= quarter) return divideAt(pivot.key);
    if (pivot.below + pivot.equal <= count - quarter) {
      return divideAt(std::nextafter(pivot.key, kInfinity<Real>));
    }
    // The first few ties go left by passing for smaller keys.
    for (std::uint32_t i = 0, leftCount = pivot.below; leftCount < rank; ++i) {
      if (keys_[i] != pivot.key) continue;
      keys_[i] = -kInfinity<Real>;
      ++leftCount;
    }
    return divideAt(pivot.key);
  }

  /// Sends the keys below `cut` left. Each row is written to both sides, and only one side moves
  /// on, which needs no branch.
  Division divideAt(Real cut) {
    const Real* keys = keys_.data();
    const std::uint32_t* rows = rows_.data();
    const std::size_t count = rows_.size();
    std::uint32_t* left = rows_.data();
    // Selecting has finished with this memory, and in a huge build there is none to spare.
    auto* const rightRows = reinterpret_cast<std::uint32_t*>(few_.data());
    std::uint32_t* right = rightRows;
    std::size_t i = 0;
    for (; i + 4 <= count; i += 4) {
      std::uint32_t below = simd::bits(simd::load(keys + i) < cut);
      if constexpr (kLanes == 2) below |= simd::bits(simd::load(keys + i + 2) < cut) << 2;
      const auto four = simd::load(rows + i);
      left = simd::storeChosen(left, four, below);
      right = simd::storeChosen(right, four, below ^ 0xf);
    }
    for (; i < count; ++i) {
      *left = *right = rows[i];
      left += keys[i] < cut ? 1 : 0;
      right += keys[i] < cut ? 0 : 1;
    }
    std::copy(rightRows, right, left);
    return {cut, static_cast<std::uint32_t>(left - rows)};
  }

 private:
  static constexpr std::uint32_t kLanes = simd::kLanes<Real>;
  static constexpr std::uint32_t kSpare = 32;
  static constexpr std::uint32_t kFew = 8;

  /// The keys among which the wanted one lies, and how many smaller ones have been set aside.
  struct Narrowed {
    const Real* keys;
    std::uint32_t count;
    std::uint32_t below;
    Range<Real> range;
  };

  /// Counts the keys into evenly spaced buckets and keeps the bucket that holds position `rank`.
  /// Unlike quickselect this takes one round on most data, and has no branch to guess.
  Narrowed narrow(Narrowed from, std::uint32_t rank) {
    const std::uint32_t bucketCount = std::min(from.count / 4 + 4, 256U);
    const Real scale = static_cast<Real>(bucketCount - 1) / (from.range.max - from.range.min);
    if (!(scale < kInfinity<Real>)) return from;
    std::uint8_t* buckets = buckets_.data();
    for (std::uint32_t i = 0; i < from.count; i += 16) {
      simd::store(buckets + i, simd::roundToBytes<Real>([&](std::uint32_t at) {
                    return (simd::load(from.keys + i + at) - from.range.min) * scale;
                  }));
    }

    std::array<std::uint32_t, 256> sizes;
    for (std::uint32_t i = 0; i < bucketCount; i += 4) {
      simd::store(&sizes[i], simd::Pack<std::uint32_t>{});
    }
    PUFFIN_UNROLL
    for (std::uint32_t i = 0; i < from.count; ++i) ++sizes[buckets[i]];
    std::uint32_t wanted = 0;
    Narrowed to = {few_.data(), 0, from.below, {kInfinity<Real>, -kInfinity<Real>}};
    for (; to.below + sizes[wanted] <= rank; ++wanted) to.below += sizes[wanted];

    Real* few = few_.data();
    const auto wantedByte = simd::splat(static_cast<std::uint8_t>(wanted));
    for (std::uint32_t i = 0; to.count < sizes[wanted]; i += 32) {
      std::uint32_t found = simd::bits(simd::load(buckets + i) == wantedByte) |
                            simd::bits(simd::load(buckets + i + 16) == wantedByte) << 16;
      for (; found != 0 && to.count < sizes[wanted]; found &= found - 1) {
        few[to.count++] = from.keys[i + static_cast<std::uint32_t>(std::countr_zero(found))];
      }
    }
    if (to.count > kFew) findRange(to);
    return to;
  }

  /// A round of quickselect, for keys so uneven that most of them share a bucket.
  Narrowed narrowRoundPivot(Narrowed from, std::uint32_t rank) {
    const Real pivot = from.keys[random_.below(from.count)];
    const Ranked ranked = rankOf(pivot, from);
    if (rank - ranked.below < ranked.equal) {
      return {from.keys, ranked.equal, ranked.below, {pivot, pivot}};
    }
    const bool keepsLower = rank < ranked.below;
    Narrowed to = {few_.data(), 0, keepsLower ? from.below : ranked.below + ranked.equal, {}};
    for (const Real key : std::span(from.keys, from.count)) {
      few_[to.count] = key;
      to.count += (keepsLower ? key < pivot : key > pivot) ? 1 : 0;
    }
    findRange(to);
    return to;
  }

  static Ranked rankOf(Real key, const Narrowed& among) {
    Ranked ranked = {key, among.below, 0};
    for (const Real other : std::span(among.keys, among.count)) {
      ranked.below += other < key ? 1 : 0;
      ranked.equal += other == key ? 1 : 0;
    }
    return ranked;
  }

  static void findRange(Narrowed& narrowed) {
    Range<Real> range = {kInfinity<Real>, -kInfinity<Real>};
    for (const Real key : std::span(narrowed.keys, narrowed.count)) {
      range = {simd::lesser(range.min, key), simd::greater(range.max, key)};
    }
    narrowed.range = range;
  }

  std::span<std::uint32_t> rows_;
  Range<Real> range_ = {};
  /// Picks pivots, which change how long `select` takes and never what it finds.
  Random random_ = {0, 0};
  Buffer<Real> keys_;
  Buffer<Real> few_;
  Buffer<std::uint8_t> buckets_;
};

}  // namespace puffin

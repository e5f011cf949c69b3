#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "puffin/memory/point_blocks.hpp"
#include "puffin/search/chunk.hpp"
#include "puffin/search/nearest.hpp"
#include "puffin/search/within.hpp"
#include "puffin/space/kernel.hpp"

namespace puffin {

/// A run of slots to scan, and the node that it belongs to.
struct Run {
  NodeId node;
  std::uint32_t first;
  std::uint32_t count;
};

/// Read from `kChunk - n`, this gives n zeros and then NaNs. Added to the distances, it keeps the
/// slots past a leaf's end out of every comparison.
template <class Real>
inline constexpr auto kBeyondEnd = [] {
  std::array<Real, 2 * std::size_t{kChunk}> padding = {};
  for (std::size_t i = kChunk; i < padding.size(); ++i) {
    padding[i] = std::numeric_limits<Real>::quiet_NaN();
  }
  return padding;
}();

/// The distances to four vectors of points, where `differenceAt(v, axis)` is vector v's difference
/// from the query. Once every sum has passed `giveUpAt` it stops, and the sums are left too low.
template <class Real, class Kernel, class DifferenceAt>
PUFFIN_INLINE std::array<simd::Pack<Real>, 4> reduceFour(const Kernel& kernel, Real giveUpAt,
                                                         DifferenceAt differenceAt) {
  constexpr std::uint32_t kAxesBetweenChecks = 24;
  return kernel.apply([&](const auto& norm) PUFFIN_INLINE_LAMBDA {
    std::array<simd::Pack<Real>, 4> sums;
    PUFFIN_UNROLL
    for (std::uint32_t v = 0; v < 4; ++v) sums[v] = norm.term(differenceAt(v, 0U), 0);
    for (std::uint32_t axis = 1;;) {
      for (const auto stop = std::min(axis + kAxesBetweenChecks, norm.axes()); axis < stop;
           ++axis) {
        PUFFIN_UNROLL
        for (std::uint32_t v = 0; v < 4; ++v) {
          sums[v] = norm.add(sums[v], differenceAt(v, axis), axis);
        }
      }
      if (axis >= norm.axes()) return sums;
      const auto least =
          simd::lesser(simd::lesser(sums[0], sums[1]), simd::lesser(sums[2], sums[3]));
      if (simd::bits(least > simd::splat(giveUpAt)) == (1U << simd::kLanes<Real>)-1) return sums;
    }
  });
}

/// Fills in a chunk's distances, from the blocks of points that start at `block`.
template <class Real, class Kernel>
PUFFIN_INLINE void measure(const Kernel& kernel, const Real* block, std::size_t blockLength,
                           const Real* query, Real radius, Chunk<Real>& chunk) {
  constexpr std::uint32_t kLanes = simd::kLanes<Real>;
  constexpr std::uint32_t kStride = PointBlocks<Real>::kStride;
  const std::uint32_t count = chunk.count;
  const Real* beyondEnd = kBeyondEnd<Real>.data() + (kChunk - count);
  auto least = simd::splat(kInfinity<Real>);
  std::uint32_t withinRadius = 0;
  for (std::uint32_t start = 0; start < count; start += kStride, block += 4 * blockLength) {
    const auto sums =
        reduceFour(kernel, radius, [&](std::uint32_t v, std::uint32_t axis) PUFFIN_INLINE_LAMBDA {
          return simd::load(block + v * blockLength + std::size_t{axis} * kLanes) - query[axis];
        });
    std::uint32_t hopeful = 0;
    PUFFIN_UNROLL
    for (std::uint32_t v = 0; v < 4; ++v) {
      const auto distances = sums[v] + simd::load(beyondEnd + start + v * kLanes);
      simd::store(&chunk.distances[start + v * kLanes], distances);
      least = simd::lesser(least, distances);
      hopeful |= simd::bits(distances <= simd::splat(radius)) << (v * kLanes);
    }
    withinRadius |= hopeful << start;
  }
  chunk.least = least;
  chunk.withinRadius = withinRadius;
}

/// One copy of the above serves all the searches that are not unrolled.
template <class Real>
[[gnu::noinline]] void measure(const AnyKernel<Real>& kernel, const Real* block,
                               std::size_t blockLength, const Real* query, Real radius,
                               Chunk<Real>& chunk) {
  const EuclideanKernel<Real, 0> plain = {kernel.axes()};
  if (kernel.isPlainEuclidean) return measure(plain, block, blockLength, query, radius, chunk);
  measure<Real, AnyKernel<Real>>(kernel, block, blockLength, query, radius, chunk);
}

template <class Real, class Kernel, class Results, class Observer>
PUFFIN_INLINE void scanChunks(const PointBlocks<Real>& blocks, Run leaf, const Real* query,
                              const Kernel& kernel, Results& results, Observer observer) {
  const std::size_t axes = blocks.axes();
  for (std::uint32_t done = 0; done < leaf.count; done += kChunk) {
    Chunk<Real> chunk;
    chunk.ids = blocks.ids(leaf.first + done);
    chunk.count = std::min(kChunk, leaf.count - done);
    // A recording holds true distances, so none may be given up on.
    const bool recordsEach = observer.listens() && observer.recorder->wantsEachPoint();
    measure(kernel, blocks.at(0) + (leaf.first + done) * axes, axes * simd::kLanes<Real>, query,
            recordsEach ? kInfinity<Real> : results.radius(), chunk);
    if (recordsEach) {
      for (std::uint32_t i = 0; i < chunk.count; ++i) {
        examine(leaf.node, chunk[i], results, observer.recorder);
      }
      continue;
    }
    if (observer.listens()) observer.recorder->distances += chunk.count;
    if (chunk.withinRadius != 0) results.offerAll(chunk);
  }
}

/// Examines every point of a leaf.
template <class Real, class Kernel, class Results, class Observer>
PUFFIN_INLINE void scanLeaf(const PointBlocks<Real>& blocks, Run leaf, const Real* query,
                            const Kernel& kernel, Results& results, Observer observer) {
  scanChunks(blocks, leaf, query, kernel, results, observer);
}

/// Again, one copy serves all the searches that are not unrolled.
template <class Real, class Results, class Observer>
[[gnu::noinline]] void scanLeaf(const PointBlocks<Real>& blocks, Run leaf, const Real* query,
                                const AnyKernel<Real>& kernel, Results& results,
                                Observer observer) {
  scanChunks(blocks, leaf, query, kernel, results, observer);
}

}  // namespace puffin

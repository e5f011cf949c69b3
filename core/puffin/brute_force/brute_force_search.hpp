#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "puffin/search/batch.hpp"
#include "puffin/search/leaf_scan.hpp"

namespace puffin {

/// Brute force has one leaf, and no tree.
inline constexpr NodeId kOnlyNode = 0;

/// Examines every point. It takes a group of queries past each stretch of points, while that
/// stretch is in the cache.
template <class Real>
void scanAll(const PointBlocks<Real>& points, const AnyKernel<Real>& kernel, PointSet<Real> queries,
             Nearest<Real>* nearest, Listener observer) {
  constexpr std::uint32_t kStretchNumbers = 16384 / sizeof(Real);
  const std::uint32_t stretch = (kStretchNumbers / points.axes() / kChunk + 1) * kChunk;
  observer.visit(kOnlyNode, 0, nearest[0].limits());
  for (std::uint32_t first = 0; first < points.slots(); first += stretch) {
    const Run run = {kOnlyNode, first, std::min(stretch, points.slots() - first)};
    for (std::uint32_t i = 0; i < queries.count; ++i) {
      scanLeaf(points, run, queries[i], kernel, nearest[i], observer);
    }
  }
}

template <class Real>
void scanForBatch(const PointBlocks<Real>& points, const AnyKernel<Real>& kernel,
                  Batch<Real>& batch) {
  constexpr std::uint32_t kLargestGroupedK = 4096;
  auto& nearest = batch.workspace.nearest;
  // A recorder follows one query at a time.
  const bool groups = batch.recorder == nullptr && batch.k <= kLargestGroupedK;
  const auto most = std::min<std::uint32_t>(groups ? nearest.size() : 1, batch.queries.count);
  for (std::uint32_t i = 1; i < most; ++i) {
    if (!batch.prepareNearest(i)) return batch.fail();
  }
  for (std::uint32_t first = 0; first < batch.queries.count && !batch.failed(); first += most) {
    const PointSet<Real> group = {batch.queries[first], std::min(most, batch.queries.count - first),
                                  batch.queries.axes};
    for (std::uint32_t i = 0; i < group.count; ++i) nearest[i].reset();
    scanAll(points, kernel, group, nearest.data(), Listener{batch.recorder});
    for (std::uint32_t i = 0; i < group.count; ++i) batch.deliver(first + i, nearest[i]);
  }
}

}  // namespace puffin

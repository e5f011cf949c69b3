#pragma once

// The definitions behind build_index.hpp. Each precision compiles them once.

#include "puffin/ball_tree/ball_tree.hpp"
#include "puffin/brute_force/brute_force.hpp"
#include "puffin/index/build_index.hpp"
#include "puffin/kd_tree/kd_tree.hpp"
#include "puffin/point_kd_tree/point_kd_tree.hpp"
#include "puffin/rp_forest/rp_forest.hpp"
#include "puffin/tree/tree_index.hpp"

namespace puffin {

/// The more axes there are, the less a node prunes, and the sooner a scan is the cheaper way. In a
/// small set, though, a large leaf would span several clusters.
inline std::uint32_t defaultLeafSize(std::uint32_t axes, std::size_t count) {
  const bool isSmall = count > 0 && count <= 4000;
  return axes <= 3 || isSmall ? 32 : axes <= 6 ? 64 : 128;
}

template <class Real>
StatusOr<Index<Real>> blankIndex(IndexOptions options, std::size_t count) {
  constexpr std::uint64_t kMoreThanAnyIndexObject = 4096;
  if (options.kind > Kind::brute || options.splitAxis > SplitAxis::cycle ||
      options.splitValue > SplitValue::midpoint || options.trees > kMaxTrees ||
      (options.trees != 0 && options.kind != Kind::rp)) {
    return {{Fault::badOption}};
  }
  Space<Real> space;
  if (const Status status = space.configure(options); !status.ok()) return {status};
  if (!hasRoomFor(kMoreThanAnyIndexObject)) return {{Fault::outOfMemory}};

  const bool isForest = options.kind == Kind::rp;
  if (options.leafSize == 0) {
    const std::uint32_t axes = space.searchAxes();
    options.leafSize = isForest ? defaultForestLeafSize(axes) : defaultLeafSize(axes, count);
  }
  if (isForest && options.trees == 0) options.trees = defaultTrees(space.searchAxes());
  switch (options.kind) {
    case Kind::kd:
      return {{}, std::make_unique<TreeIndex<Real, KdTree<Real>>>(options, std::move(space))};
    case Kind::ball:
      return {{}, std::make_unique<TreeIndex<Real, BallTree<Real>>>(options, std::move(space))};
    case Kind::pointKd:
      return {{}, std::make_unique<PointKdTree<Real>>(options, std::move(space))};
    case Kind::rp:
      return {{}, std::make_unique<RpForest<Real>>(options, std::move(space))};
    default:
      return {{}, std::make_unique<BruteForce<Real>>(options, std::move(space))};
  }
}

template <class Real>
StatusOr<Index<Real>> buildIndex(const IndexOptions& options, std::span<const Real> points,
                                 Recorder* recorder) {
  StatusOr<Index<Real>> made =
      blankIndex<Real>(options, points.size() / std::max(options.dimensions, 1U));
  if (made.status.ok()) made.status = made.value->build(points, recorder);
  if (!made.status.ok()) made.value.reset();
  return made;
}

}  // namespace puffin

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

/// `Class::withDefaults` fills in the options that were left to it.
template <class Class, class Real>
StatusOr<Index<Real>> create(const IndexOptions& given, Space<Real>& space, std::size_t count) {
  if (!hasRoomFor(2 * sizeof(Class))) return {{Fault::outOfMemory}};
  const IndexOptions options = Class::withDefaults(given, space.searchAxes(), count);
  return {{}, std::make_unique<Class>(options, std::move(space))};
}

template <class Real>
StatusOr<Index<Real>> blankIndex(IndexOptions options, std::size_t count) {
  if (!isKnown(options.kind) || options.trees > traitsOf(options.kind).maxTrees ||
      options.splitAxis > SplitAxis::cycle || options.splitValue > SplitValue::midpoint) {
    return {{Fault::badOption}};
  }
  Space<Real> space;
  if (const Status status = space.configure(options); !status.ok()) return {status};
  switch (options.kind) {
    case Kind::kd:
      return create<TreeIndex<Real, KdTree<Real>>>(options, space, count);
    case Kind::pointKd:
      return create<PointKdTree<Real>>(options, space, count);
    case Kind::ball:
      return create<TreeIndex<Real, BallTree<Real>>>(options, space, count);
    case Kind::rp:
      return create<RpForest<Real>>(options, space, count);
    case Kind::brute:
      return create<BruteForce<Real>>(options, space, count);
  }
  return {{Fault::badOption}};
}

template <class Real>
StatusOr<Index<Real>> buildWith(const IndexOptions& options, std::span<const Real> points,
                                Buffer<Real>& scratch, Recorder* recorder) {
  StatusOr<Index<Real>> index =
      blankIndex<Real>(options, points.size() / std::max(options.dimensions, 1U));
  if (index.status.ok()) index.status = index.value->build(points, options.ids, scratch, recorder);
  if (!index.status.ok()) index.value.reset();
  return index;
}

template <class Real>
StatusOr<Index<Real>> buildIndex(const IndexOptions& options, std::span<const Real> points,
                                 Recorder* recorder) {
  Buffer<Real> scratch;
  return buildWith(options, points, scratch, recorder);
}

template <class Real>
StatusOr<Index<Real>> buildIndex(const IndexOptions& options, Buffer<Real> points,
                                 Recorder* recorder) {
  return buildWith(options, points.span(), points, recorder);
}

}  // namespace puffin

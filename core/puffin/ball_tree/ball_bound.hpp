#pragma once

#include <cmath>
#include <limits>

#include "puffin/space/kernel.hpp"
#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// The triangle inequality holds for lengths, not for their squares, and only up to rounding. This
/// goes between reduced distances and lengths, always erring on the side that prunes less.
template <class Real>
struct Lengths {
  explicit Lengths(const Space<Real>& space)
      : squared(space.norm() == Norm::squares),
        slack(static_cast<Real>(2 * space.searchAxes() + 16) *
              std::numeric_limits<Real>::epsilon()),
        // Covers the squares that underflow.
        floor(128 * std::sqrt(std::numeric_limits<Real>::min())) {}

  Real of(Real reduced) const { return squared ? std::sqrt(reduced) : reduced; }
  Real atLeast(Real reduced) const { return of(reduced) * (1 + slack) + floor; }

  bool squared;
  Real slack;
  Real floor;
};

/// No point of a ball is nearer than its surface. See search/tree_search.hpp.
template <class Real, class Kernel>
struct BallBound {
  BallBound(const LeafTree<Real>& tree, const Kernel& kernel)
      : kernel(kernel), balls(tree.shape(kRoot)), lengths(tree.space()) {}

  PUFFIN_INLINE simd::Pack<Real> toCenters(NodeId left, const Real* query) const {
    const Real* pair = pairAt(left);
    return reduce(kernel, [&](std::size_t axis) PUFFIN_INLINE_LAMBDA {
      return simd::loadPair(pair + 2 * axis) - query[axis];
    });
  }

  NodeId childOnSideOf(const Node<Real>& node, const Real* query) const {
    const auto distances = toCenters(node.left, query);
    return node.left + (distances[1] < distances[0] ? 1 : 0);
  }

  /// Negative inside a ball, so that the one that the query is deeper in goes first. A ball of
  /// radius 0 holds only copies of its centre, so its bound is exact, and ties can be pruned.
  PUFFIN_INLINE simd::Pack<Real> toChildren(NodeId left, const Real* query) const {
    const auto reduced = toCenters(left, query);
    const auto radii = simd::loadPair(pairAt(left) + 2 * std::size_t{kernel.axes()});
    const auto toCenter = lengths.squared ? simd::squareRoot(reduced) : reduced;
    const auto toSurface = toCenter * (1 - lengths.slack) - radii;
    const auto bounds = lengths.squared ? toSurface * simd::magnitude(toSurface) : toSurface;
    return radii == 0 ? reduced : bounds;
  }

  /// The way down reads both balls anyway.
  void readAhead(const Node<Real>* /*nodes*/, NodeId /*node*/) const {}

  /// Balls have no cut to be beyond.
  Real acrossCut(const Node<Real>& /*node*/, const Real* /*query*/) const { return 0; }

  const Real* pairAt(NodeId left) const { return balls + std::size_t{left} * (kernel.axes() + 1); }

  Kernel kernel;
  const Real* balls;
  Lengths<Real> lengths;
};

}  // namespace puffin

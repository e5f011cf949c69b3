#pragma once

#include <algorithm>

#include "puffin/memory/prefetch.hpp"
#include "puffin/space/kernel.hpp"
#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// A point on the cut goes right.
template <class Real>
PUFFIN_INLINE NodeId childToward(const Node<Real>& node, const Real* point) {
  return node.left + (point[node.axis] >= node.cut ? 1 : 0);
}

/// No point of a k-d node is nearer than its box. See search/tree_search.hpp.
template <class Real, class Kernel>
struct BoxBound {
  BoxBound(const LeafTree<Real>& tree, const Kernel& kernel)
      : kernel(kernel),
        boxes(tree.shape(kRoot)),
        boxLength(2 * tree.space().storedAxes()),
        isLarge(tree.nodeCount() > kNodesThatStayCached) {}

  PUFFIN_INLINE NodeId childOnSideOf(const Node<Real>& node, const Real* query) const {
    return childToward(node, query);
  }

  /// Asks for both children now, and for the boxes that the way back up will need.
  PUFFIN_INLINE void readAhead(const Node<Real>* nodes, NodeId node) const {
    if (!isLarge) return;
    const NodeId left = nodes[node].left;
    prefetch(nodes + left, 2 * sizeof(Node<Real>));
    prefetch(boxes + left * boxLength, 2 * sizeof(Real) * std::min<std::size_t>(boxLength, 4));
  }

  /// The nearest place in a box is the query clamped to it, one axis at a time: not a corner.
  PUFFIN_INLINE simd::Pack<Real> toChildren(NodeId left, const Real* query) const {
    const Real* pair = boxes + left * boxLength;
    return reduce(kernel, [&](std::size_t axis) PUFFIN_INLINE_LAMBDA {
      const Real* sides = pair + 4 * axis;
      return gapTo(simd::splat(query[axis]), simd::loadPair(sides), simd::loadPair(sides + 2));
    });
  }

  PUFFIN_INLINE Real acrossCut(const Node<Real>& node, const Real* query) const {
    return reduceAlong(kernel, node.axis, query[node.axis] - node.cut);
  }

  Kernel kernel;
  const Real* boxes;
  std::size_t boxLength;
  bool isLarge;
};

}  // namespace puffin

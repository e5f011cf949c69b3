#pragma once

// The k-d tree and the ball tree differ only in their Bound, which says how near to the query a
// node's points could be:
//
//   bound.childOnSideOf(node, query)  the child that the query goes down to
//   bound.toChildren(left, query)     the bounds of a pair of siblings, in lanes 0 and 1
//   bound.acrossCut(node, query)      a cheaper, weaker bound for the child on the other side
//   bound.readAhead(nodes, node)      starts fetching what lies below a node

#include <array>
#include <cstddef>

#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// A node, and a distance that none of its points is nearer than.
template <class Real>
struct Cell {
  NodeId node;
  Real bound;
};

template <class Real>
struct Children {
  Cell<Real> nearer;
  Cell<Real> farther;
};

/// The cells that a search has put off, latest first.
template <class Real>
class CellStack {
 public:
  PUFFIN_INLINE explicit CellStack(std::array<Cell<Real>, kMaxDepth + 1>& room)
      : bottom_(room.data()), top_(bottom_) {}

  PUFFIN_INLINE bool empty() const { return top_ == bottom_; }
  PUFFIN_INLINE void push(Cell<Real> cell) { *top_++ = cell; }
  PUFFIN_INLINE Cell<Real> pop() { return *--top_; }

 private:
  Cell<Real>* bottom_;
  Cell<Real>* top_;
};

/// A tree as one query sees it.
template <class Real, class Bound>
struct Cells {
  const LeafTree<Real>& tree;
  const Node<Real>* nodes;
  /// A copy, which can stay in registers.
  const Bound bound;
  const Real* query;

  PUFFIN_INLINE bool isLeaf(NodeId node) const { return nodes[node].isLeaf(); }
  PUFFIN_INLINE NodeId parentOf(NodeId node) const { return nodes[node].parent; }
  PUFFIN_INLINE Id smallestIdIn(NodeId node) const { return nodes[node].smallestId; }

  PUFFIN_INLINE NodeId childOnQuerySide(NodeId node) const {
    bound.readAhead(nodes, node);
    return bound.childOnSideOf(nodes[node], query);
  }

  PUFFIN_INLINE Real distanceToCut(NodeId node) const {
    return bound.acrossCut(nodes[node], query);
  }

  PUFFIN_INLINE Cell<Real> measure(NodeId node) const {
    const auto bounds = bound.toChildren(leftOfPair(node), query);
    return {node, simd::laneOfPair<Real>(bounds, isRightChild(node))};
  }

  /// One vector holds both bounds. Where they tie, the child with the smaller id is the nearer.
  PUFFIN_INLINE Children<Real> measureChildren(NodeId node) const {
    const NodeId left = nodes[node].left;
    const auto bounds = bound.toChildren(left, query);
    const auto swapped = simd::swapPair(bounds);
    std::uint32_t rightIsNearer = simd::bits(swapped < bounds) & 1;
    if (bounds[0] == swapped[0]) rightIsNearer = smallestIdIn(left + 1) < smallestIdIn(left);
    const NodeId nearer = left + rightIsNearer;
    return {{nearer, simd::lesser(bounds, swapped)[0]},
            {siblingOf(nearer), simd::greater(bounds, swapped)[0]}};
  }
};

}  // namespace puffin

#pragma once

// The search of the k-d tree and of the ball tree. They differ only in their Bound, which says how
// near to the query a node's points could be:
//
//   bound.step(node, query)        the child on the query's side
//   bound.toChildren(left, query)  the bounds of a pair of siblings, in lanes 0 and 1
//   bound.acrossCut(node, query)   a cheaper, weaker bound for the child on the other side

#include <array>
#include <cstdint>

#include "puffin/search/leaf_scan.hpp"
#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// Starts in the query's own leaf, `home`, and backs up to the root. At each level it looks into
/// the other side, unless all of that side is farther than the radius: then it prunes it.
///
/// It stays a call of its own because an engine optimises a function only between calls, and a
/// first batch would otherwise run unoptimised from start to end.
template <class Real, class Bound, class Results, class Observer>
[[gnu::noinline]] void searchTree(const LeafTree<Real>& tree, const Bound& givenBound,
                                  const Real* query, NodeId home, bool defeatist, Results& results,
                                  Observer observer) {
  struct Waiting {
    NodeId node;
    Real bound;
  };
  const Bound bound = givenBound;  // a copy can stay in registers
  const Node<Real>* nodes = tree.nodes();
  std::array<Waiting, kMaxDepth + 1> stack;
  std::size_t height = 0;
  Waiting next = {home, -kInfinity<Real>};
  NodeId searched = home;  // all below this node is dealt with, or waiting

  for (;;) {
    const Node<Real>& node = nodes[next.node];
    if (results.excludes(next.bound, node.smallestId)) {
      const auto reason = next.bound > results.reach() ? PruneReason::bound : PruneReason::ties;
      observer.prune(next.node, node.size, next.bound, results.limits(), reason);
    } else if (observer.listens() && defeatist && next.node != home) {
      observer.prune(next.node, node.size, next.bound, results.limits(), PruneReason::defeatist);
    } else if (node.isLeaf()) {
      observer.visit(next.node, next.bound, results.limits());
      scanLeaf(tree.blocks(), {next.node, node.firstSlot, node.size}, query, bound.kernel, results,
               observer);
      if (defeatist && !observer.listens()) return;
    } else {
      observer.visit(next.node, next.bound, results.limits());
      // The nearer child goes first: the sooner the radius shrinks, the more can be pruned.
      const NodeId left = node.left;
      const auto bounds = bound.toChildren(left, query);
      const auto swapped = simd::swapPair(bounds);
      std::uint32_t nearer = simd::bits(swapped < bounds) & 1;
      if (bounds[0] == swapped[0]) nearer = nodes[left + 1].smallestId < nodes[left].smallestId;
      stack[height++] = {left + (nearer ^ 1), simd::greater(bounds, swapped)[0]};
      next = {left + nearer, simd::lesser(bounds, swapped)[0]};
      continue;
    }

    if (height > 0) {
      next = stack[--height];
      continue;
    }
    // Most sides lie beyond even the cut. That prunes nothing that their own bound would not, so an
    // observer is shown that bound instead.
    NodeId other = kNoNode;
    do {
      if (searched == kRoot) return;
      other = searched ^ 1;
      searched = nodes[searched].parent;
    } while (!observer.listens() && bound.acrossCut(nodes[searched], query) > results.reach());
    std::array<Real, simd::kLanes<Real>> bounds;
    simd::store(bounds.data(), bound.toChildren(other & ~1U, query));
    next = {other, bounds[other & 1]};
  }
}

/// Finds each query's own leaf, and orders the queries by it: neighbouring queries then follow one
/// another, and find their nodes in the cache. Several go down at once to hide the wait for memory.
template <class Real, class Bound>
bool orderByHome(const LeafTree<Real>& tree, const Bound& bound, PointSet<Real> queries,
                 Buffer<Keyed>& order) {
  constexpr std::uint32_t kAbreast = 8;
  constexpr std::uint32_t kNodesThatStayCached = 256;
  if (!order.resize(queries.count)) return false;
  const Node<Real>* nodes = tree.nodes();
  for (std::uint32_t first = 0; first < queries.count; first += kAbreast) {
    const std::uint32_t start = std::min(first, queries.count - kAbreast);
    std::array<NodeId, kAbreast> at = {};
    for (bool moved = true; std::exchange(moved, false);) {
#pragma GCC unroll 8
      for (std::uint32_t i = 0; i < kAbreast; ++i) {
        if (nodes[at[i]].isLeaf()) continue;
        at[i] = bound.step(nodes[at[i]], queries[start + i]);
        moved = true;
      }
    }
    for (std::uint32_t i = 0; i < kAbreast; ++i) order[start + i] = {at[i], start + i};
  }
  return tree.nodeCount() <= kNodesThatStayCached || sortByKey(order);
}

template <class Real, class Bound, class Observer>
void searchBatch(const LeafTree<Real>& tree, const Bound& bound, Batch<Real>& batch,
                 Observer observer) {
  constexpr std::uint32_t kFewestToOrder = 64;
  Nearest<Real>& nearest = batch.workspace.nearest[0];
  Buffer<Keyed>& order = batch.workspace.order;
  const bool ordered = !observer.listens() && batch.queries.count >= kFewestToOrder &&
                       batch.mayReorder() && orderByHome(tree, bound, batch.queries, order);
  for (std::uint32_t i = 0; i < batch.queries.count && !batch.failed(); ++i) {
    const std::uint32_t row = ordered ? order[i].value : i;
    const Real* query = batch.queries[row];
    const NodeId home = ordered ? order[i].key : tree.leafFor(query);
    nearest.reset();
    if (observer.listens()) {
      const Limits limits = nearest.limits();
      tree.recordDescent(home, query, *observer.recorder, &limits);
    }
    searchTree(tree, bound, query, home, batch.options.defeatist, nearest, observer);
    batch.deliver(row, nearest);
  }
}

}  // namespace puffin

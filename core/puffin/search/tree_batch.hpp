#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "puffin/search/batch.hpp"
#include "puffin/search/tree_search.hpp"

namespace puffin {

/// Finds each query's own leaf, and orders the queries by it: neighbouring queries then follow one
/// another, and find their nodes in the cache. Several go down at once to hide the wait for memory.
template <class Real, class Bound>
bool orderByLeaf(const LeafTree<Real>& tree, const Bound& bound, PointSet<Real> queries,
                 Buffer<Keyed>& order) {
  constexpr std::uint32_t kAbreast = 8;
  constexpr std::uint32_t kFewestToOrder = 64;
  if (queries.count < kFewestToOrder || !order.resize(queries.count)) return false;
  const Node<Real>* nodes = tree.nodes();
  for (std::uint32_t first = 0; first < queries.count; first += kAbreast) {
    const std::uint32_t start = std::min(first, queries.count - kAbreast);
    std::array<NodeId, kAbreast> at = {};
    for (bool moved = true; std::exchange(moved, false);) {
#pragma GCC unroll 8
      for (std::uint32_t i = 0; i < kAbreast; ++i) {
        if (nodes[at[i]].isLeaf()) continue;
        at[i] = bound.childOnSideOf(nodes[at[i]], queries[start + i]);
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
  Nearest<Real>& nearest = batch.workspace.nearest[0];
  Buffer<Keyed>& order = batch.workspace.order;
  const bool ordered = batch.queries.count > 1 && batch.mayReorder() &&
                       orderByLeaf(tree, bound, batch.queries, order);
  for (std::uint32_t i = 0; i < batch.queries.count && !batch.failed(); ++i) {
    const std::uint32_t row = ordered ? order[i].value : i;
    const NodeId start = ordered ? order[i].key : kRoot;
    // The ordering visited the nodes above the start.
    if (observer.listens()) observer.recorder->nodes += tree.depthOf(start);
    nearest.reset();
    searchTree(tree, bound, batch.queries[row], start, batch.options.defeatist, nearest, observer);
    batch.deliver(row, nearest);
  }
}

}  // namespace puffin

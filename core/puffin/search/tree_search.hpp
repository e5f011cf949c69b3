#pragma once

#include <array>

#include "puffin/search/cells.hpp"
#include "puffin/search/leaf_scan.hpp"
#include "puffin/search/tree_observer.hpp"

namespace puffin {

/// The search of the k-d tree and of the ball tree. `results` keeps the best points so far, and its
/// reach is their radius over alpha. The observer only listens.
template <class Real, class Bound, class Results, class Observer>
struct TreeSearch {
  const Cells<Real, Bound>& cells;
  Results& results;
  TreeObserver<Real, Bound, Results, Observer> observer;

  /// Goes down to the query's own leaf, examines its points, and backs up.
  PUFFIN_INLINE void run(NodeId start, bool defeatist) {
    const NodeId leaf = goDown(start);
    examinePointsOf(leaf);
    if (defeatist) return observer.giveUp(leaf);
    backUp(leaf);
  }

  PUFFIN_INLINE NodeId goDown(NodeId node) {
    observer.visitOnWayDown(node);
    while (!cells.isLeaf(node)) {
      node = cells.childOnQuerySide(node);
      observer.descendTo(node);
      observer.visitOnWayDown(node);
    }
    return node;
  }

  /// At each level, the other side may hold a nearer point.
  PUFFIN_INLINE void backUp(NodeId node) {
    for (; node != kRoot; node = cells.parentOf(node)) {
      const NodeId otherSide = siblingOf(node);
      // Most sides lie beyond even the cut, which is quicker to measure.
      if (cells.distanceToCut(cells.parentOf(node)) > results.reach()) {
        observer.pruneBeyondCut(otherSide);
      } else {
        lookInto(cells.measure(otherSide));
      }
    }
  }

  /// Searches a cell, unless all of it is out of reach.
  PUFFIN_INLINE void lookInto(Cell<Real> cell) {
    std::array<Cell<Real>, kMaxDepth + 1> room;
    CellStack<Real> waiting(room);
    for (;;) {
      if (results.excludes(cell.bound, cells.smallestIdIn(cell.node))) {
        observer.prune(cell);
      } else if (cells.isLeaf(cell.node)) {
        observer.visit(cell);
        examinePointsOf(cell.node);
      } else {
        observer.visit(cell);
        // Nearer first: the sooner the radius shrinks, the more is pruned.
        const auto [nearer, farther] = cells.measureChildren(cell.node);
        waiting.push(farther);
        cell = nearer;
        continue;
      }
      if (waiting.empty()) return;
      cell = waiting.pop();
    }
  }

  PUFFIN_INLINE void examinePointsOf(NodeId leaf) {
    const Run points = {leaf, cells.nodes[leaf].firstSlot, cells.nodes[leaf].size};
    scanLeaf(cells.tree.blocks(), points, cells.query, cells.bound.kernel, results, observer.inner);
  }
};

/// `start` is the root, or the query's own leaf where a batch has found that already.
///
/// It stays a call of its own because an engine optimises a function only between calls, and a
/// first batch would otherwise run unoptimised from start to end.
template <class Real, class Bound, class Results, class Observer>
[[gnu::noinline]] void searchTree(const LeafTree<Real>& tree, const Bound& bound, const Real* query,
                                  NodeId start, bool defeatist, Results& results,
                                  Observer observer) {
  const Cells<Real, Bound> cells = {tree, tree.nodes(), bound, query};
  TreeSearch<Real, Bound, Results, Observer> search = {cells, results, {cells, results, observer}};
  search.run(start, defeatist);
}

}  // namespace puffin

#pragma once

#include "puffin/record/observer.hpp"
#include "puffin/search/cells.hpp"

namespace puffin {

/// Turns what the tree search does into steps. Where the search had no need of a node's bound, this
/// measures it for the record, and the search never sees the result.
template <class Real, class Bound, class Results, class Observer>
struct TreeObserver {
  const Cells<Real, Bound>& cells;
  const Results& results;
  Observer inner;

  PUFFIN_INLINE void visit(Cell<Real> cell) const {
    inner.visit(cell.node, cell.bound, results.limits());
  }

  PUFFIN_INLINE void visitOnWayDown(NodeId node) const {
    if (inner.listens()) visit(forTheRecord(node));
  }

  PUFFIN_INLINE void descendTo(NodeId child) const {
    if (inner.listens() && inner.recorder->wantsEachPoint()) {
      cells.tree.recordTurn(child, cells.query, *inner.recorder);
    }
  }

  PUFFIN_INLINE void prune(Cell<Real> cell) const {
    if (inner.listens()) recordPrune(cell, results.reasonToExclude(cell.bound), false);
  }

  PUFFIN_INLINE void pruneBeyondCut(NodeId node) const {
    if (inner.listens()) recordPrune(forTheRecord(node), PruneReason::bound, true);
  }

  /// A defeatist search has stopped in `leaf`, and leaves the other side at every level unseen.
  PUFFIN_INLINE void giveUp(NodeId leaf) const {
    for (NodeId node = leaf; inner.listens() && node != kRoot; node = cells.parentOf(node)) {
      const Cell<Real> other = forTheRecord(siblingOf(node));
      const bool lostNothing = results.excludes(other.bound, cells.smallestIdIn(other.node));
      const auto reason = results.reasonToExclude(other.bound);
      recordPrune(other, lostNothing ? reason : PruneReason::defeatist, false);
    }
  }

 private:
  /// A recorder that only counts needs no bound.
  [[gnu::noinline]] Cell<Real> forTheRecord(NodeId node) const {
    return inner.recorder->wantsSteps() ? cells.measure(node) : Cell<Real>{node, 0};
  }

  void recordPrune(Cell<Real> cell, PruneReason reason, bool beyondCut) const {
    inner.recorder->prune(cell.node, cells.nodes[cell.node].size, cell.bound, results.limits(),
                          reason, beyondCut);
  }
};

}  // namespace puffin

#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "puffin/rp_forest/candidates.hpp"
#include "puffin/rp_forest/cut_bound.hpp"
#include "puffin/rp_forest/rp_tree.hpp"
#include "puffin/rp_forest/side_queue.hpp"

namespace puffin {

template <class Real>
class ForestSearch {
 public:
  ForestSearch(std::span<const std::unique_ptr<RpTree<Real>>> trees, const PointRows<Real>& rows,
               const ByteCodes<Real>& codes, ForestPlan plan, Batch<Real>& batch)
      : trees_(trees.first(plan.trees)),
        rows_(rows),
        defeatist_(batch.options.defeatist),
        candidates_(rows, codes, trees[0]->space(), plan, batch) {}

  [[nodiscard]] bool prepare() {
    return projections_.resize(trees_.size()) && candidates_.prepare();
  }

  /// Goes down every tree to the query's own leaf. Then, while the budget lasts, it opens the most
  /// promising of the sides that it passed, in any tree. False if it ran out of memory.
  [[nodiscard]] bool run(const Real* query, Nearest<Real>& nearest, Listener observer) {
    bool fits = start(query);
    for (std::uint32_t tree = 0; fits && tree < trees_.size(); ++tree) {
      const Side<Real> root = {0, 0, kRoot, tree};
      if (candidates_.wantsMore()) {
        trees_[tree]->project(query, projections_[tree]);
        fits = goDown(root, nearest, observer);
      } else {
        passed_.push(root);
      }
    }
    while (fits && !passed_.empty() && !defeatist_ && candidates_.wantsMore()) {
      const Side<Real> side = passed_.takeMostPromising();
      if (!prunes(side, nearest, observer)) fits = goDown(side, nearest, observer);
    }
    observer.enterTree(lastLeaf_.tree);
    candidates_.examineWaiting(lastLeaf_.node, nearest, observer);

    if (fits && !passed_.empty() && candidates_.scanIsQuicker()) {
      observer.visit(kRoot, 0, nearest.limits());
      fits = candidates_.examineAllOthers(nearest, observer);
    } else {
      reportUnopened(nearest, observer);
    }
    candidates_.finish();
    return fits;
  }

 private:
  /// Follows the query from a side down to a leaf, noting each side that it passes.
  bool goDown(Side<Real> at, Nearest<Real>& nearest, Listener observer) {
    const RpTree<Real>& tree = *trees_[at.tree];
    if (!passed_.reserveMore(kMaxDepth + trees_.size())) return false;
    observer.enterTree(at.tree);
    observer.visit(at.node, at.bound, nearest.limits());
    for (const Node<Real>* nodes = tree.nodes(); !nodes[at.node].isLeaf();) {
      const Node<Real>& node = nodes[at.node];
      const Real projected = tree.along(at.node, query_, projections_[at.tree]);
      const bool goesRight = projected >= node.cut;
      observer.descend(at.node, goesRight, projected, node.cut);
      at.node = node.left + (goesRight ? 1 : 0);
      passed_.push(otherSide(at, projected - node.cut));
      observer.visit(at.node, at.bound, nearest.limits());
    }
    // The leaf votes for its points, and those with enough votes are examined.
    lastLeaf_ = at;
    return candidates_.voteFor(tree.rowsOf(at.node), at.node, nearest, observer);
  }

  bool prunes(const Side<Real>& side, const Nearest<Real>& nearest, Listener observer) const {
    observer.enterTree(side.tree);
    if (side.bound < nearest.reach()) return false;
    const Node<Real>& node = nodeOf(side);
    if (node.size > 0 && !nearest.excludes(side.bound, rows_.smallestIdFrom(node.smallestId)))
      return false;
    const PruneReason reason = nearest.reasonToExclude(side.bound);
    observer.prune(side.node, node.size, side.bound, nearest.limits(), reason);
    return true;
  }

  void reportUnopened(const Nearest<Real>& nearest, Listener observer) const {
    if (!observer.listens()) return;
    const auto stopped = defeatist_ ? PruneReason::defeatist : PruneReason::budget;
    for (const Side<Real>& side : passed_.all()) {
      if (prunes(side, nearest, observer)) continue;
      observer.prune(side.node, nodeOf(side).size, side.bound, nearest.limits(), stopped);
    }
  }

  /// The sibling of `near`, which lies across a cut that is `gap` from the query.
  PUFFIN_INLINE Side<Real> otherSide(const Side<Real>& near, Real gap) const {
    return {near.remoteness + gap * gap, simd::greater(near.bound, cutBound_.across(gap)),
            siblingOf(near.node), near.tree};
  }

  const Node<Real>& nodeOf(const Side<Real>& side) const {
    return trees_[side.tree]->nodes()[side.node];
  }

  bool start(const Real* query) {
    query_ = query;
    cutBound_ = {trees_[0]->space(), query};
    lastLeaf_ = {0, 0, kRoot, 0};
    passed_.clear();
    candidates_.start(query);
    return passed_.reserveMore(trees_.size());
  }

  std::span<const std::unique_ptr<RpTree<Real>>> trees_;
  const PointRows<Real>& rows_;
  bool defeatist_;
  Candidates<Real> candidates_;
  Buffer<typename RpTree<Real>::Projections> projections_;
  SideQueue<Real> passed_;
  const Real* query_ = nullptr;
  CutBound<Real> cutBound_;
  Side<Real> lastLeaf_ = {};
};

}  // namespace puffin

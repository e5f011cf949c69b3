#pragma once

#include <algorithm>
#include <cstdint>

#include "puffin/point_kd_tree/point_nodes.hpp"
#include "puffin/search/nearest.hpp"
#include "puffin/search/within.hpp"
#include "puffin/space/kernel.hpp"

namespace puffin {

/// The textbook search:
///
///     search(node):
///       if the node's bound is beyond reach: prune it
///       examine its point          (check: descending)
///       search(the query's side)
///       examine its point          (check: unwinding)
///       search(the other side)
///
/// The tree may be a chain, so the recursion runs on a stack of its own.
template <class Real>
class PointSearch {
 public:
  PointSearch(const PointNodes<Real>& nodes, const Space<Real>& space, const QueryOptions& options)
      : nodes_(nodes), kernel_(space), options_(options) {}

  /// False if it ran out of memory.
  template <class Results, class Observer>
  [[nodiscard]] bool run(const Real* query, Results& results, Observer observer) {
    if (!gaps_.assign(kernel_.axes(), 0)) return false;
    const auto check = [&](NodeId node) {
      const Real distance = reduceBetween(kernel_, nodes_.point(node), query);
      examine(node, Candidate<Real>{distance, nodes_[node].id}, results, observer.recorder);
    };
    stack_.clear();
    NodeId node = nodes_.root();
    Real bound = 0;
    bool strayed = false;  // whether the search has left the query's own path

    for (;;) {
      while (node != kNoNode && enters(node, bound, strayed, results, observer)) {
        if (options_.check == CheckWhen::descending) check(node);
        const bool right = nodes_.goesRight(node, query);
        if (nodes_[node].size > 1) {
          observer.descend(node, right, query[nodes_[node].axis], nodes_.cut(node));
        }
        if (!stack_.push({node, false, 0})) return false;
        node = nodes_[node].children[right];
        // The query's side has its parent's cell bound, and no plane in the way.
        if (options_.bound == PruneBy::plane) bound = 0;
      }

      for (; !stack_.empty() && stack_.back().onOtherSide; stack_.pop()) {
        gaps_[nodes_[stack_.back().node].axis] = stack_.back().outerGap;
      }
      if (stack_.empty()) return true;

      Frame& frame = stack_.back();
      const std::uint32_t axis = nodes_[frame.node].axis;
      if (options_.check == CheckWhen::unwinding) check(frame.node);
      frame.onOtherSide = true;
      frame.outerGap = std::exchange(gaps_[axis], query[axis] - nodes_.cut(frame.node));
      node = nodes_[frame.node].children[!nodes_.goesRight(frame.node, query)];
      if (node == kNoNode) continue;
      bound = options_.bound == PruneBy::plane
                  ? reduceAlong(kernel_, axis, gaps_[axis])
                  : reduce(kernel_, [&](std::uint32_t each) { return gaps_[each]; });
      strayed = true;
    }
  }

 private:
  struct Frame {
    NodeId node;
    bool onOtherSide;
    /// The gap along the node's axis before the search crossed its cut.
    Real outerGap;
  };

  template <class Results, class Observer>
  bool enters(NodeId node, Real bound, bool strayed, const Results& results, Observer observer) {
    const bool beyondReach = bound > results.reach();
    if (beyondReach || (strayed && options_.defeatist)) {
      observer.prune(node, nodes_[node].size, bound, results.limits(),
                     beyondReach ? PruneReason::bound : PruneReason::defeatist);
      return false;
    }
    observer.visit(node, bound, results.limits());
    return true;
  }

  const PointNodes<Real>& nodes_;
  AnyKernel<Real> kernel_;
  const QueryOptions& options_;
  Buffer<Frame> stack_;
  /// How far the query lies outside the current cell, along each axis.
  Buffer<Real> gaps_;
};

}  // namespace puffin

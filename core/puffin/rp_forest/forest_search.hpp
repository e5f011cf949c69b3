#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "puffin/memory/prefetch.hpp"
#include "puffin/rp_forest/candidates.hpp"
#include "puffin/rp_forest/rp_tree.hpp"

namespace puffin {

/// How a forest spends its effort on one batch of queries.
struct ForestPlan {
  std::uint32_t trees;
  /// A point is examined once this many trees have led to it.
  std::uint32_t votesNeeded;
  std::uint32_t budget;
};

/// Goes down every tree to the query's own leaf. Then, while the budget lasts, it opens the most
/// promising of the sides that it passed, in any tree. Each leaf votes for its points.
template <class Real>
class ForestSearch {
 public:
  ForestSearch(std::span<RpTree<Real>* const> trees, const PointRows<Real>& rows,
               const ByteCodes<Real>& codes, ForestPlan plan, Batch<Real>& batch)
      : trees_(trees.first(plan.trees)),
        rows_(rows),
        space_(trees[0]->space()),
        plan_(plan),
        options_(batch.options),
        votes_(batch.workspace.votes),
        candidates_(rows, codes, space_) {}

  [[nodiscard]] bool prepare() {
    return projections_.resize(trees_.size()) &&
           (votes_.size() >= rows_.count() || votes_.assign(rows_.count() + rows_.count() / 4, 0));
  }

  /// False if it ran out of memory.
  [[nodiscard]] bool run(const Real* query, Nearest<Real>& nearest, Listener observer) {
    start(query, !observer.listens());
    bool fits = true;
    for (std::uint32_t tree = 0; fits && tree < trees_.size(); ++tree) {
      if (isSpent()) {
        fits = queue_.push({0, 0, kRoot, tree});
        continue;
      }
      trees_[tree]->project(query, projections_[tree]);
      fits = descend({0, 0, kRoot, tree}, nearest, observer);
    }
    while (fits && !queue_.empty() && !options_.defeatist && !isSpent()) {
      const Side side = takeMostPromising();
      if (!prunes(side, nearest, observer)) fits = descend(side, nearest, observer);
    }
    candidates_.examineAll(lastLeaf(observer), nearest, observer);
    if (observer.listens()) {
      const auto reason = options_.defeatist ? PruneReason::defeatist : PruneReason::budget;
      for (const Side& side : queue_) {
        if (prunes(side, nearest, observer)) continue;
        observer.prune(side.node, nodeOf(side).size, side.bound, nearest.limits(), reason);
      }
    }
    clearVotes();
    return fits;
  }

 private:
  /// A node that the search has passed by.
  struct Side {
    /// The sum of the squared gaps to the cuts in the way. Smaller is more promising.
    Real remoteness;
    /// From the widest of those gaps: unlike their sum, that is a sure bound.
    Real bound;
    NodeId node;
    std::uint32_t tree;
  };

  const Node<Real>& nodeOf(const Side& side) const { return trees_[side.tree]->nodes()[side.node]; }

  void start(const Real* query, bool mayUseCodes) {
    query_ = query;
    examined_ = 0;
    votesCast_ = 0;
    queue_.clear();
    leaves_.clear();
    candidates_.start(query, mayUseCodes);
    // Projections round, by an amount that grows with the query's distance from the origin.
    const std::uint32_t axes = space_.searchAxes();
    const Real rounding = static_cast<Real>(2 * axes + 16) * std::numeric_limits<Real>::epsilon();
    const WeightedKernel<Real, Norm::squares> euclidean = {space_.weights(), axes};
    Real squaredLength = 0;
    for (std::uint32_t axis = 0; axis < axes; ++axis) {
      squaredLength = euclidean.add(squaredLength, query[axis], axis);
    }
    gapError_ =
        rounding * std::sqrt(squaredLength) + 128 * std::sqrt(std::numeric_limits<Real>::min());
    // A Chebyshev distance can be shorter than the Euclidean one by the root of the dimension.
    gapScale_ = (1 - rounding) / (space_.norm() == Norm::largest ? std::sqrt(Real(axes)) : 1);
  }

  Real boundAcross(Real gap) const {
    const Real length = simd::greater(Real{0}, std::abs(gap) - gapError_) * gapScale_;
    return space_.norm() == Norm::squares ? length * length : length;
  }

  bool isSpent() const { return examined_ >= plan_.budget; }

  bool prunes(const Side& side, const Nearest<Real>& nearest, Listener observer) const {
    observer.enterTree(side.tree);
    if (side.bound < nearest.reach()) return false;
    const Node<Real>& node = nodeOf(side);
    if (node.size > 0 && !nearest.excludes(side.bound, rows_.id(node.smallestId))) return false;
    const auto reason = side.bound > nearest.reach() ? PruneReason::bound : PruneReason::ties;
    observer.prune(side.node, node.size, side.bound, nearest.limits(), reason);
    return true;
  }

  bool descend(Side at, Nearest<Real>& nearest, Listener observer) {
    const RpTree<Real>& tree = *trees_[at.tree];
    const Node<Real>* nodes = tree.nodes();
    if (!queue_.reserveMore(kMaxDepth)) return false;
    observer.enterTree(at.tree);
    observer.visit(at.node, at.bound, nearest.limits());
    while (!nodes[at.node].isLeaf()) {
      const Node<Real>& node = nodes[at.node];
      const Real value = tree.along(at.node, query_, projections_[at.tree]);
      const Real gap = value - node.cut;
      const std::uint32_t right = value >= node.cut ? 1 : 0;
      observer.descend(at.node, right != 0, value, node.cut);
      enqueue({at.remoteness + gap * gap, simd::greater(at.bound, boundAcross(gap)),
               node.left + (right ^ 1), at.tree});
      at.node = node.left + right;
      observer.visit(at.node, at.bound, nearest.limits());
    }
    if (!leaves_.push(at) ||
        !vote(tree.blocks().ids(nodes[at.node].firstSlot), nodes[at.node].size)) {
      return false;
    }
    // Where a leaf yields only a few points, they wait for others, to be examined together.
    constexpr std::size_t kWorthExamining = 256;
    if (plan_.votesNeeded == 1 || candidates_.waiting.size() >= kWorthExamining) {
      candidates_.examineAll(at.node, nearest, observer);
    }
    return true;
  }

  bool vote(const std::uint32_t* rows, std::uint32_t count) {
    Buffer<std::uint32_t>& waiting = candidates_.waiting;
    if (!waiting.reserveMore(count)) return false;
    if (count > 0) prefetch(rows, count * sizeof *rows);
    std::uint8_t* votes = votes_.data();
    const std::uint32_t lastButOne = plan_.votesNeeded - 1;
    std::uint32_t* first = waiting.end();
    std::uint32_t* end = first;
    PUFFIN_UNROLL
    for (std::uint32_t i = 0; i < count; ++i) {
      const std::uint32_t row = rows[i];
      if (votes[row]++ == lastButOne) [[unlikely]]
        *end++ = row;
    }
    // Points that the filter refuses cost none of the budget.
    if (options_.filter.isSet()) {
      end = std::remove_if(first, end,
                           [&](auto row) { return options_.filter.refuses(rows_.id(row)); });
    }
    const auto chosen = std::min(static_cast<std::uint32_t>(end - first), plan_.budget - examined_);
    waiting.resizeReserved(waiting.size() + chosen);
    examined_ += chosen;
    votesCast_ += count;
    return true;
  }

  NodeId lastLeaf(Listener observer) {
    if (leaves_.empty()) return kRoot;
    observer.enterTree(leaves_.back().tree);
    return leaves_.back().node;
  }

  void clearVotes() {
    if (votesCast_ > rows_.count() / 32) return void(std::fill_n(votes_.data(), rows_.count(), 0));
    for (const Side& side : leaves_) {
      const Node<Real>& leaf = nodeOf(side);
      for (const Id row : std::span(trees_[side.tree]->blocks().ids(leaf.firstSlot), leaf.size)) {
        votes_[row] = 0;
      }
    }
  }

  // A binary heap of our own: the standard one may order ties differently from library to library.
  PUFFIN_INLINE void enqueue(Side side) {
    queue_.resizeReserved(queue_.size() + 1);
    rise(queue_.size() - 1, side);
  }

  PUFFIN_INLINE void rise(std::size_t place, Side side) {
    Side* heap = queue_.data();
    for (; place > 0 && side.remoteness < heap[(place - 1) / 2].remoteness;
         place = (place - 1) / 2) {
      heap[place] = heap[(place - 1) / 2];
    }
    heap[place] = side;
  }

  Side takeMostPromising() {
    Side* heap = queue_.data();
    const Side best = heap[0];
    const Side last = queue_.pop();
    std::size_t place = 0;
    for (std::size_t child = 0; (child = 2 * place + 1) < queue_.size(); place = child) {
      // The slot just past the end still holds `last`, so the right child can always be read.
      child += heap[child + 1].remoteness < heap[child].remoteness ? 1 : 0;
      if (child == queue_.size()) break;
      heap[place] = heap[child];
    }
    rise(place, last);
    return best;
  }

  std::span<RpTree<Real>* const> trees_;
  const PointRows<Real>& rows_;
  const Space<Real>& space_;
  ForestPlan plan_;
  const QueryOptions& options_;
  Buffer<std::uint8_t>& votes_;
  Candidates<Real> candidates_;
  Buffer<typename RpTree<Real>::Projections> projections_;
  Buffer<Side> queue_;
  Buffer<Side> leaves_;
  const Real* query_ = nullptr;
  std::uint32_t examined_ = 0;
  std::uint64_t votesCast_ = 0;
  Real gapError_ = 0;
  Real gapScale_ = 1;
};

}  // namespace puffin

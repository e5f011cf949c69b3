#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "puffin/rp_forest/forest_plan.hpp"
#include "puffin/rp_forest/row_examiner.hpp"
#include "puffin/rp_forest/votes.hpp"
#include "puffin/search/batch.hpp"

namespace puffin {

/// Spends a forest's budget: it chooses which rows one query examines, and knows when to stop.
template <class Real>
class Candidates {
 public:
  Candidates(const PointRows<Real>& rows, const ByteCodes<Real>& codes, const Space<Real>& space,
             ForestPlan plan, Batch<Real>& batch)
      : rows_(rows),
        plan_(plan),
        filter_(batch.options.filter),
        votes_(batch.workspace.votes, plan.votesNeeded),
        examiner_(rows, codes, space) {}

  [[nodiscard]] bool prepare() { return votes_.prepare(rows_.count()); }

  void start(const Real* query) {
    examiner_.start(query);
    waiting_.clear();
    offered_ = chosen_ = 0;
  }

  void finish() { votes_.clear(); }

  bool wantsMore() const { return chosen_ < plan_.budget && !scanIsQuicker(); }

  /// The fewer points a filter passes, the more leaves it takes to spend the budget.
  bool scanIsQuicker() const {
    if (!filter_.isSet() || chosen_ >= plan_.budget || plan_.worthOneScan == kUnlimited)
      return false;
    const double passing = (chosen_ + 1.0) / (offered_ + 1.0);
    if (plan_.budgetIsStrict && passing * rows_.aliveCount() > plan_.budget / 2.0) return false;
    // With one vote a point there are few dimensions, and pruning may end the search long before.
    const bool hopesToPrune = plan_.votesNeeded == 1 && offered_ <= plan_.worthOneScan / 2;
    const double stillToOffer = (plan_.budget - chosen_) / passing;
    return !hopesToPrune && offered_ + stillToOffer > plan_.worthOneScan;
  }

  [[nodiscard]] bool voteFor(std::span<const std::uint32_t> leafRows, NodeId leaf,
                             Nearest<Real>& nearest, Listener observer) {
    // Where a leaf yields only a few points, they wait for others, to be examined together.
    constexpr std::size_t kWorthExamining = 256;
    const std::size_t first = waiting_.size();
    if (!votes_.cast(leafRows, waiting_) || !spendOn(first)) return false;
    if (plan_.votesNeeded == 1 || waiting_.size() >= kWorthExamining) {
      examineWaiting(leaf, nearest, observer);
    }
    return true;
  }

  void examineWaiting(NodeId leaf, Nearest<Real>& nearest, Listener observer) {
    examiner_.examine(waiting_.span(), leaf, nearest, observer);
    waiting_.clear();
  }

  [[nodiscard]] bool examineAllOthers(Nearest<Real>& nearest, Listener observer) {
    const auto isOther = [&](std::uint32_t row) {
      return rows_.isAlive(row) && !votes_.hasChosen(row);
    };
    if (!plan_.budgetIsStrict) {
      examiner_.scan(isOther, nearest, observer);
      return true;
    }
    if (!waiting_.reserve(rows_.count())) return false;
    for (std::uint32_t row = 0; row < rows_.count(); ++row) {
      if (isOther(row)) waiting_.pushReserved(row);
    }
    if (!spendOn(0)) return false;
    examineWaiting(kRoot, nearest, observer);
    return true;
  }

 private:
  /// Counts the waiting rows from `first` on against the budget, and drops those that cannot go.
  bool spendOn(std::size_t first) {
    if (plan_.budget == kUnlimited) return true;
    offered_ += static_cast<std::uint32_t>(waiting_.size() - first);
    if (filter_.isSet()) {
      const auto isRefused = [&](std::uint32_t row) { return filter_.refuses(rows_.id(row)); };
      const auto* end = std::remove_if(waiting_.begin() + first, waiting_.end(), isRefused);
      waiting_.resizeReserved(static_cast<std::size_t>(end - waiting_.begin()));
    }
    const bool overspends =
        plan_.budgetIsStrict && waiting_.size() - first > plan_.budget - chosen_;
    if (overspends && !keepLikeliest(first, plan_.budget - chosen_)) return false;
    chosen_ += static_cast<std::uint32_t>(waiting_.size() - first);
    return true;
  }

  /// The votes cannot tell these rows apart, and taking them as they are stored would hide the same
  /// ones from every query. So a glance at a few axes decides.
  bool keepLikeliest(std::size_t first, std::uint32_t count) {
    glances_.clear();
    if (!glances_.reserve(waiting_.size() - first)) return false;
    for (const std::uint32_t row : waiting_.span().subspan(first)) {
      glances_.pushReserved({examiner_.glanceAt(row), row});
    }
    std::sort(glances_.begin(), glances_.end());
    waiting_.resizeReserved(first);
    for (std::uint32_t i = 0; i < count; ++i) waiting_.pushReserved(glances_[i].id);
    return true;
  }

  const PointRows<Real>& rows_;
  ForestPlan plan_;
  Filter filter_;
  Votes votes_;
  RowExaminer<Real> examiner_;
  /// Chosen, and not yet examined.
  Buffer<std::uint32_t> waiting_;
  Buffer<Candidate<Real>> glances_;
  /// The rows that have had enough votes, and those of them that count against the budget.
  std::uint32_t offered_ = 0;
  std::uint32_t chosen_ = 0;
};

}  // namespace puffin

#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "puffin/memory/buffer.hpp"
#include "puffin/options.hpp"
#include "puffin/record/observer.hpp"
#include "puffin/search/short_list.hpp"
#include "puffin/space/units.hpp"

namespace puffin {

/// The k best points so far: a `ShortList` for a small k, then a sorted list, and then a heap. The
/// k-th one's distance is the search's radius; until there are k, `maxDistance` is.
template <class Real>
class Nearest {
 public:
  using Entry = Candidate<Real>;

  /// `k` is at least 1.
  [[nodiscard]] bool configure(std::uint32_t k, const QueryOptions& options, Metric metric) {
    k_ = k;
    alpha_ = options.alpha;
    filter_ = options.filter;
    metric_ = metric;
    wantsOnlyNearest_ = k == 1 && !filter_.isSet();
    const bool unlimited = options.maxDistance == kInfinity<double>;
    blank_ = {unlimited ? kInfinity<Real> : reducedLimit<Real>(metric, options.maxDistance), kNoId};
    return entries_.reserve(std::max(k, kChunk));
  }

  void reset() {
    worst_ = blank_;
    reach_ = blank_.distance;
    count_ = 0;
    isShortListed_ = false;
  }

  Real radius() const { return worst_.distance; }
  /// What bounds are compared with: the radius over alpha.
  Real reach() const { return reach_; }
  Limits limits() const { return {radius(), reach()}; }
  const Filter& filter() const { return filter_; }
  bool isFull() const { return count_ == k_; }

  /// Whether a node can be pruned: it is out of reach, or holds only ties that would lose.
  PUFFIN_INLINE bool excludes(Real bound, Id smallestId) const {
    return bound >= reach_ && (bound > reach_ || (bound == radius() && smallestId > worst_.id));
  }

  /// Why `excludes` holds for this bound.
  PruneReason reasonToExclude(Real bound) const {
    return bound > reach_ ? PruneReason::bound : PruneReason::ties;
  }

  /// Whether the point took a place.
  PUFFIN_INLINE bool offer(Entry entry) {
    if (!(entry < worst_) || filter_.refuses(entry.id)) return false;
    take(entry);
    updateReach();
    return true;
  }

  /// The same as offering each point of the chunk in turn. A search uses this or `offer`, not both.
  PUFFIN_INLINE void offerAll(const Chunk<Real>& chunk) {
    if (!wantsOnlyNearest_) return offerSeveral(chunk);
    for (std::uint32_t left = chunk.nearestOnly(); left != 0; left &= left - 1) {
      const Entry entry = chunk[static_cast<std::uint32_t>(std::countr_zero(left))];
      if (!(entry < worst_)) continue;
      entries_[0] = worst_ = entry;
      count_ = 1;
    }
    updateReach();
  }

  /// How many of the best so far come before this one.
  std::uint32_t rankOf(Entry entry) const {
    const auto before = [&](Entry other) { return other < entry; };
    return static_cast<std::uint32_t>(std::count_if(first(), first() + count_, before));
  }

  /// Ends the search: the neighbours, nearest first.
  PUFFIN_INLINE std::span<const Entry> finish() {
    if (isShortListed_) leaveShortList();
    if (k_ > kLongestList) sortHeap();
    return {first(), count_};
  }

 private:
  static constexpr std::uint32_t kLongestList = 128;

  const Entry* first() const { return entries_.data(); }

  PUFFIN_INLINE void take(Entry entry) {
    if (k_ > kLongestList) return takeIntoHeap(entry);
    Entry* list = entries_.data();
    count_ += count_ < k_ ? 1 : 0;
    insertSorted(list, count_ - 1, entry);
    if (isFull()) worst_ = list[k_ - 1];
  }

  [[gnu::noinline]] void offerSeveral(const Chunk<Real>& chunk) {
    if (count_ == 0 && k_ <= ShortList<Real>::kLargestK && !filter_.isSet()) {
      shortList_.clear();
      isShortListed_ = true;
    }
    if (!isShortListed_ || !shortList_.takeAll(chunk, k_)) return offerOneByOne(chunk);
    count_ = std::min(k_, shortList_.size());
    if (isFull()) worst_ = shortList_[k_ - 1];
    updateReach();
  }

  PUFFIN_INLINE void leaveShortList() {
    shortList_.copyTo(entries_.data(), count_);
    isShortListed_ = false;
  }

  [[gnu::noinline]] void offerOneByOne(const Chunk<Real>& chunk) {
    if (isShortListed_) leaveShortList();
    std::uint32_t left = chunk.withinRadius;
    if (count_ == 0 && k_ <= kLongestList && left == chunk.all() && !filter_.isSet()) {
      return startFrom(chunk);
    }
    for (; left != 0; left &= left - 1) {
      const Entry entry = chunk[static_cast<std::uint32_t>(std::countr_zero(left))];
      if (entry < worst_ && !filter_.refuses(entry.id)) take(entry);
    }
    updateReach();
  }

  void startFrom(const Chunk<Real>& chunk) {
    chunk.sortInto(entries_.data());
    count_ = std::min(k_, chunk.count);
    if (isFull()) worst_ = entries_[k_ - 1];
    updateReach();
  }

  [[gnu::noinline]] void takeIntoHeap(Entry entry) {
    Entry* heap = entries_.data();
    if (isFull()) {
      sink(0, entry);
    } else {
      heap[count_++] = entry;
      if (!isFull()) return;
      makeHeap();
    }
    worst_ = heap[0];
  }

  void makeHeap() {
    for (std::uint32_t place = count_ / 2; place-- > 0;) sink(place, entries_[place]);
  }

  [[gnu::noinline]] void sortHeap() {
    if (!isFull()) makeHeap();
    const std::uint32_t count = count_;
    while (count_ > 1) sink(0, std::exchange(entries_[--count_], entries_[0]));
    count_ = count;
  }

  void sink(std::size_t place, Entry entry) {
    Entry* heap = entries_.data();
    for (std::size_t child = 0; (child = 2 * place + 1) < count_; place = child) {
      if (child + 1 < count_) {
        // The order of `<`, with its only branch on a tie: which child is the farther is a toss-up.
        const Entry* pair = heap + child;
        child += pair[0].distance == pair[1].distance ? pair[0].id < pair[1].id
                                                      : pair[0].distance < pair[1].distance;
      }
      if (heap[child] < entry) break;
      heap[place] = heap[child];
    }
    heap[place] = entry;
  }

  PUFFIN_INLINE void updateReach() { reach_ = alpha_ == 1 ? radius() : shortenedReach(); }

  /// Divides in true units, since alpha's guarantee is about those. Until there are k points the
  /// radius is `maxDistance`, and shortening that would lose neighbours altogether.
  [[gnu::noinline]] Real shortenedReach() const {
    if (!isFull()) return radius();
    constexpr double kRoundedUp = 1 + 4 * double{std::numeric_limits<Real>::epsilon()};
    const double reach = reducedDistance(metric_, trueDistance(metric_, radius()) / alpha_);
    return static_cast<Real>(std::min(reach * kRoundedUp, double{radius()}));
  }

  Entry worst_ = {};
  Real reach_ = 0;
  std::uint32_t k_ = 1;
  std::uint32_t count_ = 0;
  Buffer<Entry> entries_;
  Entry blank_ = {};
  double alpha_ = 1;
  Filter filter_;
  Metric metric_ = Metric::euclidean;
  bool wantsOnlyNearest_ = false;
  /// If so, `entries_` has yet to be filled in from the short list.
  bool isShortListed_ = false;
  ShortList<Real> shortList_;
};

/// Offers one examined point, and tells the recorder, if any, how it fared.
template <class Real>
void examine(NodeId node, Candidate<Real> point, Nearest<Real>& nearest, Recorder* recorder) {
  const bool taken = nearest.offer(point);
  if (recorder == nullptr) return;
  const std::uint32_t rank = taken && recorder->wantsSteps() ? nearest.rankOf(point) : kUnlimited;
  recorder->examine(node, point.id, point.distance, rank, nearest.limits());
}

}  // namespace puffin

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "puffin/memory/point_set.hpp"
#include "puffin/record/observer.hpp"
#include "puffin/search/nearest.hpp"
#include "puffin/space/units.hpp"

namespace puffin {

/// Query i owns `ids` and `distances` from `offsets[i]` up to `offsets[i + 1]`, nearest first.
struct Answers {
  Buffer<std::uint32_t> offsets;
  Buffer<Id> ids;
  Buffer<double> distances;
  /// From `queryAll`: the stored point that each query stands for.
  Buffer<Id> queryIds;
  /// With a recorder: the nodes visited and the distances computed, for each query.
  Buffer<std::uint32_t> nodeCounts;
  Buffer<std::uint32_t> distanceCounts;
};

/// Memory that searches borrow. Reusing one spares a query every allocation; searches that run at
/// the same time need one each.
template <class Real>
struct Workspace {
  /// Brute force runs this many queries past each run of points while it is in the cache.
  std::array<Nearest<Real>, 16> nearest;
  Buffer<Real> queries;
  Buffer<Keyed> order;
  LastLimit<Real> limits;
  /// A forest's tally for each point: all zero between queries.
  Buffer<std::uint8_t> votes;
};

/// Queries on their way through an index, and the place where each one's answer goes.
template <class Real>
class Batch {
 public:
  const PointSet<Real> queries;
  const QueryOptions& options;
  /// No more than the index holds, and at least 1.
  const std::uint32_t k;
  Workspace<Real>& workspace;
  Recorder* const recorder;

  Batch(PointSet<Real> queries, const QueryOptions& options, std::uint32_t k, Metric metric,
        Workspace<Real>& workspace, Recorder* recorder, Answers& answers)
      : queries(queries),
        options(options),
        k(k),
        workspace(workspace),
        recorder(recorder),
        metric_(metric),
        answers_(answers) {}

  /// Makes room for the answers, so that a result too large for memory is refused before any work.
  [[nodiscard]] bool begin() {
    // A limit or a filter may leave far fewer than k, so a large result of that kind grows as it
    // goes.
    constexpr std::uint64_t kMostSetAside = 1 << 24;
    const std::uint64_t most = std::uint64_t{queries.count} * k;
    const bool mayFallShort =
        options.maxDistance < kInfinity<double> || options.filter.isSet() || options.defeatist;
    hasPlaces_ = !mayFallShort || most <= kMostSetAside;
    const std::uint32_t counted = recorder != nullptr ? queries.count : 0;
    return (!hasPlaces_ || (most < kUnlimited && resizeAnswers(most))) &&
           answers_.offsets.resize(std::uint64_t{queries.count} + 1) &&
           answers_.nodeCounts.resize(counted) && answers_.distanceCounts.resize(counted) &&
           prepareNearest(0);
  }

  [[nodiscard]] bool prepareNearest(std::size_t which) {
    return workspace.nearest[which].configure(k, options, metric_);
  }

  /// Whether queries may be delivered in any order. A recording keeps the caller's.
  bool mayReorder() const {
    return hasPlaces_ && (recorder == nullptr || !recorder->wantsEachPoint());
  }
  bool failed() const { return failed_; }
  void fail() { failed_ = true; }

  /// Runs `search.run(query, nearest, observer)` on each query in turn. It returns false for no
  /// memory.
  template <class Search>
  void answerEach(Search& search) {
    Nearest<Real>& nearest = workspace.nearest[0];
    for (std::uint32_t row = 0; row < queries.count && !failed_; ++row) {
      nearest.reset();
      failed_ = !search.run(queries[row], nearest, Listener{recorder});
      deliver(row, nearest);
    }
  }

  void deliver(std::uint32_t query, Nearest<Real>& nearest) {
    const auto neighbors = nearest.finish();
    const std::size_t count = neighbors.size();
    const std::size_t start = hasPlaces_ ? std::size_t{query} * k : total_;
    total_ += count;
    if (!hasPlaces_ && (total_ >= kUnlimited || !resizeAnswers(total_))) return fail();
    answers_.offsets[query + 1] = static_cast<std::uint32_t>(count);
    Id* ids = answers_.ids.data() + start;
    double* distances = answers_.distances.data() + start;
    for (std::size_t i = 0; i < count; ++i) {
      ids[i] = neighbors[i].id;
      distances[i] = neighbors[i].distance;
    }
    if (recorder != nullptr) {
      answers_.nodeCounts[query] = recorder->nodes - std::exchange(nodesSoFar_, recorder->nodes);
      answers_.distanceCounts[query] =
          recorder->distances - std::exchange(distancesSoFar_, recorder->distances);
    }
  }

  /// Closes the gaps that short answers left, and turns reduced distances into true ones.
  [[nodiscard]] bool finish() {
    if (failed_ || (recorder != nullptr && recorder->outOfMemory)) return false;
    const bool hasGaps = hasPlaces_ && total_ != answers_.ids.size();
    std::uint32_t* offsets = answers_.offsets.data();
    offsets[0] = 0;
    for (std::size_t query = 0; query < queries.count; ++query) {
      const std::uint32_t count = offsets[query + 1];
      offsets[query + 1] = offsets[query] + count;
      for (std::size_t i = 0; hasGaps && i < count; ++i) {
        answers_.ids[offsets[query] + i] = answers_.ids[query * k + i];
        answers_.distances[offsets[query] + i] = answers_.distances[query * k + i];
      }
    }
    answers_.ids.resizeReserved(total_);
    answers_.distances.resizeReserved(total_);
    if (metric_ == Metric::euclidean) {
      double* distance = answers_.distances.begin();
      for (const double* end = answers_.distances.end(); end - distance >= 2; distance += 2) {
        simd::store(distance, simd::squareRoot(simd::load(distance)));
      }
      if (distance != answers_.distances.end()) *distance = std::sqrt(*distance);
    } else {
      for (double& distance : answers_.distances) distance = trueDistance(metric_, distance);
    }
    return true;
  }

 private:
  bool resizeAnswers(std::uint64_t count) {
    return answers_.distances.resize(count) && answers_.ids.resize(count);
  }

  Metric metric_;
  Answers& answers_;
  /// Whether each query has k places set aside.
  bool hasPlaces_ = false;
  bool failed_ = false;
  std::size_t total_ = 0;
  std::uint32_t nodesSoFar_ = recorder != nullptr ? recorder->nodes : 0;
  std::uint32_t distancesSoFar_ = recorder != nullptr ? recorder->distances : 0;
};

}  // namespace puffin

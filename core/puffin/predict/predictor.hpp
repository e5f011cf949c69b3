#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

#include "puffin/index/build_index.hpp"
#include "puffin/predict/column_statistics.hpp"
#include "puffin/predict/vote.hpp"

namespace puffin {

struct PredictorOptions {
  /// The dimensions, metric and weights. The predictor chooses the kind.
  IndexOptions index;
  std::uint32_t k = 5;
  Weighting weighting = Weighting::uniform;
  bool standardize = false;
  /// How many classes the targets number, from 0; or 0 for regression.
  std::uint32_t classes = 0;
};

/// k-nearest-neighbour classification and regression. A prediction with no neighbours is NaN.
template <class Real>
class Predictor {
 public:
  /// Call once, before anything else.
  Status fit(PredictorOptions options, std::span<const Real> points,
             std::span<const double> targets) {
    const std::uint32_t axes = options.index.dimensions;
    const auto isTarget = [&](double target) {
      return options.classes == 0 ? std::isfinite(target) : target >= 0 && target < options.classes;
    };
    if (axes == 0 || options.k == 0 || !std::all_of(targets.begin(), targets.end(), isTarget) ||
        (options.standardize && options.index.metric == Metric::haversine)) {
      return {Fault::badOption};
    }
    if (points.size() != std::uint64_t{axes} * targets.size()) return {Fault::ragged};
    k_ = options.k;
    if (!vote_.configure(targets, options.classes, options.weighting)) return {Fault::outOfMemory};
    if (options.standardize) {
      if (const Status status = measureColumns(points, axes); !status.ok()) return status;
    }
    Buffer<Real> scratch;
    if (const Status status = standardize(points, scratch); !status.ok()) return status;

    // Even where a tree prunes little it costs little, so only the hopeless cases go without.
    const bool treeHelps = axes <= 64 && targets.size() > kChunk;
    options.index.kind = treeHelps ? Kind::kd : Kind::brute;
    StatusOr<Index<Real>> made = buildIndex(options.index, points);
    index_ = std::move(made.value);
    return made.status;
  }

  Vote& vote() { return vote_; }

  Status predict(std::span<const Real> points, Buffer<double>& predictions) {
    const std::size_t axes = index_->space().dimensions();
    const std::size_t slice = rowsInSlice() * axes;
    if (!predictions.resize(points.size() / axes)) return {Fault::outOfMemory};
    for (std::size_t done = 0; done < points.size(); done += slice) {
      Status status = search(points.subspan(done, std::min(slice, points.size() - done)));
      status.row += static_cast<std::uint32_t>(done / axes);
      if (!status.ok()) return status;
      for (std::size_t query = 0; query + 1 < answers_.offsets.size(); ++query) {
        predictions[done / axes + query] = vote_.decide(neighborsOf(query));
      }
    }
    return {};
  }

  /// Each class's share of the vote at one point.
  Status shares(std::span<const Real> point, Buffer<double>& shares) {
    if (point.size() != index_->space().dimensions()) return {Fault::ragged};
    const Status status = search(point);
    return status.ok() ? allocated(vote_.shares(neighborsOf(0), shares)) : status;
  }

  /// What each row would be predicted to be from all the others.
  Status leaveOneOut(Buffer<double>& predictions) {
    if (!predictions.resize(index_->size())) return {Fault::outOfMemory};
    return index_->forEachSlice(rowsInSlice(), [&](PointSet<Real> rows) {
      const Status status = index_->queryStored(rows, {.k = k_}, answers_, workspace_);
      for (std::uint32_t row = 0; status.ok() && row < rows.count; ++row) {
        predictions[rows.id(row)] = vote_.decide(neighborsOf(row));
      }
      return status;
    });
  }

 private:
  /// Queries go in slices, so that a large k never needs all the neighbours at once.
  std::uint32_t rowsInSlice() const {
    const std::uint32_t neighbors = std::clamp(index_->size(), 1U, k_);
    return (1U << 18) / std::max(neighbors, index_->space().dimensions()) + 1;
  }

  Status measureColumns(std::span<const Real> points, std::uint32_t axes) {
    if (const Status status = unscaled_.configure({.dimensions = axes}); !status.ok())
      return status;
    const PointSet<Real> rows = {points.data(), static_cast<std::uint32_t>(vote_.rows()), axes};
    if (const Status status = unscaled_.check(rows); !status.ok()) return status;
    if (!columns_.resize(axes)) return {Fault::outOfMemory};
    for (std::uint32_t axis = 0; axis < axes; ++axis) columns_[axis] = measureColumn(rows, axis);
    return {};
  }

  Status standardize(std::span<const Real>& points, Buffer<Real>& scores) const {
    if (columns_.empty()) return {};
    PointSet<Real> rows;
    if (const Status status = unscaled_.admit(points, scores, rows); !status.ok()) return status;
    if (!scores.reserve(points.size())) return {Fault::outOfMemory};
    for (std::uint32_t row = 0; row < rows.count; ++row) {
      for (std::uint32_t axis = 0; axis < rows.axes; ++axis) {
        const ColumnStatistics column = columns_[axis];
        const double offset = rows[row][axis] - column.mean;
        const double score = column.deviation > 0 ? offset / column.deviation : offset;
        if (std::abs(score) > kMaxMagnitude<Real>) return {Fault::tooLarge, row, axis};
        scores.pushReserved(static_cast<Real>(score));
      }
    }
    points = scores.span();
    return {};
  }

  Status search(std::span<const Real> points) {
    scores_.clear();
    const Status status = standardize(points, scores_);
    return status.ok() ? index_->query(points, {.k = k_}, answers_, workspace_) : status;
  }

  Neighbors neighborsOf(std::size_t query) const {
    const std::uint32_t start = answers_.offsets[query];
    return {answers_.ids.span().subspan(start, answers_.offsets[query + 1] - start),
            answers_.distances.data() + start};
  }

  std::unique_ptr<Index<Real>> index_;
  std::uint32_t k_ = 1;
  Vote vote_;
  /// Empty unless standardising; `unscaled_` then checks the points as they were given.
  Buffer<ColumnStatistics> columns_;
  Space<Real> unscaled_;
  Buffer<Real> scores_;
  Answers answers_;
  Workspace<Real> workspace_;
};

}  // namespace puffin

#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

#include "puffin/index/build_index.hpp"
#include "puffin/predict/standardizer.hpp"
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
/// Wherever a `k` is taken, 0 means the one that it was fitted with.
template <class Real>
class Predictor {
 public:
  /// Call this or `restore` once, before anything else.
  Status fit(PredictorOptions options, std::span<const Real> points,
             std::span<const double> targets) {
    const std::uint32_t axes = options.index.dimensions;
    if (axes == 0 || options.k == 0 || !options.index.ids.empty() ||
        (options.standardize && options.index.metric == Metric::haversine)) {
      return {Fault::badOption};
    }
    if (points.size() != std::uint64_t{axes} * targets.size()) return {Fault::ragged};
    k_ = options.k;
    Buffer<Real> scores;
    Status status = vote_.configure(targets, options.classes, options.weighting);
    if (status.ok() && options.standardize) status = standardizer_.measure(points, axes);
    if (status.ok()) status = standardizer_.apply(points, scores);
    if (!status.ok()) return status;

    // Even where a tree prunes little it costs little, so only the hopeless cases go without.
    const bool treeHelps = axes <= 64 && targets.size() > kChunk;
    options.index.kind = treeHelps ? Kind::kd : Kind::brute;
    StatusOr<Index<Real>> built = buildIndex(options.index, points);
    index_ = std::move(built.value);
    return built.status;
  }

  const Index<Real>& index() const { return *index_; }
  Vote& vote() { return vote_; }

  /// The fitted rows nearest to each point, at the distances by which they vote.
  Status neighbors(std::span<const Real> points, Answers& answers, std::uint32_t k = 0) {
    const Status status = standardizer_.apply(points, scores_);
    return status.ok() ? index_->query(points, {.k = orOwn(k)}, answers, workspace_) : status;
  }

  Status predict(std::span<const Real> points, Buffer<double>& predictions, std::uint32_t k = 0) {
    const std::size_t axes = index_->space().dimensions();
    const std::size_t slice = rowsInSlice(k) * axes;
    if (!predictions.resize(points.size() / axes)) return {Fault::outOfMemory};
    for (std::size_t done = 0; done < points.size(); done += slice) {
      const auto some = points.subspan(done, std::min(slice, points.size() - done));
      Status status = neighbors(some, answers_, k);
      status.row += static_cast<std::uint32_t>(done / axes);
      if (!status.ok()) return status;
      for (std::size_t query = 0; query + 1 < answers_.offsets.size(); ++query) {
        predictions[done / axes + query] = vote_.decide(neighborsOf(query));
      }
    }
    return {};
  }

  /// Each class's share of the vote at one point.
  Status shares(std::span<const Real> point, Buffer<double>& shares, std::uint32_t k = 0) {
    if (point.size() != index_->space().dimensions()) return {Fault::ragged};
    const Status status = neighbors(point, answers_, k);
    return status.ok() ? allocated(vote_.shares(neighborsOf(0), shares)) : status;
  }

  /// What each row would be predicted to be from all the others.
  Status leaveOneOut(Buffer<double>& predictions, std::uint32_t k = 0) {
    if (!predictions.resize(index_->size())) return {Fault::outOfMemory};
    return forEachLeftOut(
        k, [&](Id row, Neighbors others) { predictions[row] = vote_.decide(others); });
  }

  /// How `leaveOneOut` scores at each k from 1 to `maxK`: the share of classes that are right, or
  /// the mean absolute error. NaN with fewer than two rows.
  Status leaveOneOutScores(std::uint32_t maxK, Buffer<double>& scores) {
    const std::uint32_t rows = index_->size();
    if (maxK == 0) return {Fault::badOption};
    if (rows < 2) return allocated(scores.assign(maxK, std::numeric_limits<double>::quiet_NaN()));
    const std::uint32_t most = std::min(maxK, rows - 1);
    Buffer<double> predictions;
    if (!scores.assign(maxK, 0) || !predictions.resize(most)) return {Fault::outOfMemory};
    const Status status = forEachLeftOut(most, [&](Id row, Neighbors others) {
      const double truth = vote_.targets()[row];
      vote_.decide(others, predictions.data());
      for (std::uint32_t i = 0; i < others.ids.size(); ++i) {
        const double error = std::abs(predictions[i] - truth);
        scores[i] += vote_.classes() == 0 ? error : error == 0 ? 1 : 0;
      }
    });
    for (std::uint32_t i = 0; i < maxK; ++i)
      scores[i] = i < most ? scores[i] / rows : scores[most - 1];
    return status;
  }

  // For savePredictor and loadPredictor: all that follows the index.

  void writeModel(Writer& writer) const {
    writer.write(k_);
    writer.write(vote_.weighting());
    writer.write(vote_.classes());
    standardizer_.write(writer);
    writer.write(vote_.targets().data(), vote_.targets().size());
  }

  Status restore(std::unique_ptr<Index<Real>> index, Reader& reader) {
    index_ = std::move(index);
    k_ = reader.read<std::uint32_t>();
    const auto weighting = reader.read<Weighting>();
    const auto classes = reader.read<std::uint32_t>();
    const std::uint32_t rows = index_->size();
    // The ids are distinct and below the next, so then they are the rows.
    if (k_ == 0 || index_->nextId() != rows || !index_->traits().isExact || !reader.holds(classes))
      return {Fault::damagedBytes};
    if (const Status status = standardizer_.read(reader, index_->space().dimensions());
        !status.ok()) {
      return status;
    }
    Buffer<double> targets;
    if (!targets.resize(rows)) return {Fault::outOfMemory};
    reader.read(targets.data(), rows);
    return vote_.configure(targets.span(), classes, weighting);
  }

 private:
  std::uint32_t orOwn(std::uint32_t k) const { return k == 0 ? k_ : k; }

  /// Queries go in slices, so that a large k never needs all the neighbours at once.
  std::uint32_t rowsInSlice(std::uint32_t k) const {
    const std::uint32_t neighbors = std::clamp(index_->size(), 1U, orOwn(k));
    return (1U << 18) / std::max(neighbors, index_->space().dimensions()) + 1;
  }

  /// Calls `use(row, neighbors)` for each fitted row, in any order.
  template <class Use>
  Status forEachLeftOut(std::uint32_t k, Use use) {
    const Status status = index_->forEachSlice(rowsInSlice(k), [&](PointSet<Real> rows) {
      const Status searched = index_->queryStored(rows, {.k = orOwn(k)}, answers_, workspace_);
      for (std::uint32_t i = 0; searched.ok() && i < rows.count; ++i)
        use(rows.id(i), neighborsOf(i));
      return searched;
    });
    answers_ = {};
    return status;
  }

  Neighbors neighborsOf(std::size_t query) const {
    const std::uint32_t start = answers_.offsets[query];
    return {answers_.ids.span().subspan(start, answers_.offsets[query + 1] - start),
            answers_.distances.data() + start};
  }

  std::unique_ptr<Index<Real>> index_;
  std::uint32_t k_ = 1;
  Vote vote_;
  Standardizer<Real> standardizer_;
  Buffer<Real> scores_;
  Answers answers_;
  Workspace<Real> workspace_;
};

}  // namespace puffin

#pragma once

#include <algorithm>
#include <array>

#include "puffin/index/index.hpp"

namespace puffin {

template <class Real>
Status Index<Real>::query(std::span<const Real> given, const QueryOptions& options,
                          Answers& answers, Workspace<Real>& workspace, Recorder* recorder) const {
  PointSet<Real> queries;
  const Status status = space_.admit(given, workspace.queries, queries);
  return status.ok() ? answer(queries, options, answers, workspace, recorder) : status;
}

template <class Real>
Status Index<Real>::answer(PointSet<Real> queries, const QueryOptions& options, Answers& answers,
                           Workspace<Real>& workspace, Recorder* recorder) const {
  if (options.k == 0 || !(options.alpha >= 1) || !(options.maxDistance >= 0)) {
    return {Fault::badOption};
  }
  if (recorder != nullptr) recorder->useMetric(space_.metric());
  const std::uint32_t k = std::clamp(size_, 1U, options.k);
  Batch<Real> batch(queries, options, k, space_.metric(), workspace, recorder, answers);
  if (!batch.begin()) return {Fault::outOfMemory};
  if (size_ > 0) {
    search(batch);
  } else {
    workspace.nearest[0].reset();
    for (std::uint32_t i = 0; i < queries.count; ++i) batch.deliver(i, workspace.nearest[0]);
  }
  return allocated(batch.finish());
}

template <class Real>
Status Index<Real>::queryAll(const QueryOptions& options, Answers& answers,
                             Workspace<Real>& workspace) const {
  PointList<Real> points{space_.storedAxes()};
  if (!collectById(points, {})) return {Fault::outOfMemory};
  const Status status = queryStored(points.view(), options, answers, workspace);
  answers.queryIds = std::move(points.ids);
  return status;
}

/// Each query asks for one neighbour more, and then loses itself or, failing that, the last.
template <class Real>
Status Index<Real>::queryStored(PointSet<Real> points, QueryOptions options, Answers& answers,
                                Workspace<Real>& workspace) const {
  const std::uint32_t k = options.k;
  if (k == 0) return {Fault::badOption};
  options.k = std::min(k, size_) + 1;
  if (const Status status = answer(points, options, answers, workspace, nullptr); !status.ok()) {
    return status;
  }
  std::uint32_t kept = 0;
  for (std::uint32_t query = 0, from = 0; query < points.count; ++query) {
    for (const std::uint32_t end = answers.offsets[query + 1]; from < end; ++from) {
      if (answers.ids[from] == points.id(query) || kept - answers.offsets[query] == k) continue;
      answers.ids[kept] = answers.ids[from];
      answers.distances[kept++] = answers.distances[from];
    }
    answers.offsets[query + 1] = kept;
  }
  answers.ids.resizeReserved(kept);
  answers.distances.resizeReserved(kept);
  return {};
}

/// Drops the ids from position `first` on that the filter refuses.
inline void applyFilter(Filter filter, Buffer<Id>& ids, std::size_t first = 0) {
  if (!filter.isSet()) return;
  const auto isRefused = [&](Id id) { return filter.refuses(id); };
  const Id* end = std::remove_if(ids.begin() + first, ids.end(), isRefused);
  ids.resizeReserved(static_cast<std::size_t>(end - ids.begin()));
}

template <class Real>
Status Index<Real>::admitRange(std::span<const Real> given, double radius,
                               Workspace<Real>& workspace, PointSet<Real>& queries) const {
  if (!(radius >= 0) || !traits().isExact) return {Fault::badOption};
  return space_.admit(given, workspace.queries, queries);
}

template <class Real>
Status Index<Real>::within(std::span<const Real> given, double radius, Buffer<Id>& ids,
                           Workspace<Real>& workspace, Filter filter) const {
  ids.clear();
  if (given.size() != space_.dimensions()) return {Fault::ragged};
  PointSet<Real> query;
  const Status status = admitRange(given, radius, workspace, query);
  if (!status.ok() || size_ == 0) return status;
  Within<Real> within(workspace.limits.reduced(space_.metric(), radius), ids);
  if (!searchWithin(query[0], 0, within) || within.outOfMemory()) return {Fault::outOfMemory};
  applyFilter(filter, ids);
  return {};
}

template <class Real>
Status Index<Real>::withinMany(std::span<const Real> given, double radius, Answers& answers,
                               Workspace<Real>& workspace, Filter filter) const {
  PointSet<Real> queries;
  if (const Status status = admitRange(given, radius, workspace, queries); !status.ok()) {
    return status;
  }
  Buffer<std::uint32_t>& offsets = answers.offsets;
  answers.ids.clear();
  if (!offsets.assign(std::uint64_t{queries.count} + 1, 0)) return {Fault::outOfMemory};
  if (size_ == 0) return {};

  const Buffer<Keyed>& order = workspace.order;
  const bool ordered = orderQueries(queries, workspace.order);
  Buffer<Id> asSearched;
  Buffer<Id>& found = ordered ? asSearched : answers.ids;
  Within<Real> within(workspace.limits.reduced(space_.metric(), radius), found);
  for (std::uint32_t i = 0; i < queries.count; ++i) {
    const Keyed next = ordered ? order[i] : Keyed{0, i};
    const std::size_t first = found.size();
    if (!searchWithin(queries[next.value], next.key, within) || within.outOfMemory() ||
        found.size() >= kUnlimited) {
      return {Fault::outOfMemory};
    }
    applyFilter(filter, found, first);
    offsets[next.value + 1] = static_cast<std::uint32_t>(found.size() - first);
  }
  for (std::uint32_t row = 0; row < queries.count; ++row) offsets[row + 1] += offsets[row];
  if (!ordered || found.empty()) return {};

  if (!answers.ids.resize(found.size())) return {Fault::outOfMemory};
  const Id* from = found.data();
  for (const Keyed searched : order) {
    const std::uint32_t count = offsets[searched.value + 1] - offsets[searched.value];
    std::copy_n(std::exchange(from, from + count), count, &answers.ids[offsets[searched.value]]);
  }
  return {};
}

template <class Real>
Status Index<Real>::inBox(std::span<const Real> corners, Buffer<Id>& ids, Filter filter) const {
  ids.clear();
  const std::uint32_t axes = space_.dimensions();
  if (!traits().isExact) return {Fault::badOption};
  if (corners.size() != 2 * std::size_t{axes}) return {Fault::ragged};
  BoxQuery<Real> box = {corners.data(), corners.data() + axes, space_.firstGivenAxis(), axes};
  const Status status = space_.checkBox(box.min, box.max);
  if (!status.ok() || size_ == 0) return status;

  bool fits = false;
  if (space_.metric() == Metric::haversine) {
    const Longitudes longitudes(box.min[0], box.max[0]);
    const std::array<Real, 4> band = {-kInfinity<Real>, box.min[1], kInfinity<Real>, box.max[1]};
    fits = searchBox({&band[0], &band[2], box.firstAxis, axes, &longitudes}, ids);
  } else {
    fits = searchBox(box, ids);
  }
  if (fits) applyFilter(filter, ids);
  return allocated(fits);
}

}  // namespace puffin

#pragma once

#include <algorithm>
#include <functional>

#include "puffin/index/index.hpp"

namespace puffin {

inline bool areRising(std::span<const Id> ids) {
  return std::adjacent_find(ids.begin(), ids.end(), std::greater_equal<>()) == ids.end();
}

/// Each key is an id, and its value a row. The fault names the later row of a repeated id.
inline Status requireDistinct(Buffer<Keyed>& rows) {
  if (!sortByKey(rows)) return {Fault::outOfMemory};
  const auto same = [](Keyed a, Keyed b) { return a.key == b.key; };
  const Keyed* repeated = std::adjacent_find(rows.begin(), rows.end(), same);
  return repeated == rows.end() ? Status{} : Status{Fault::repeatedId, repeated[1].value};
}

/// Gives new points the caller's ids or, with none, the next ones.
template <class Real>
Status Index<Real>::giveIds(std::span<const Id> ids, PointSet<Real>& points) {
  if (ids.empty()) {
    points.firstId = nextId_;
    return {points.count > kNoId - nextId_ ? Fault::outOfIds : Fault::none};
  }
  if (ids.size() != points.count) return {Fault::ragged};
  points.ids = ids.data();
  for (std::uint32_t row = 0; row < points.count; ++row) {
    if (ids[row] == kNoId) return {Fault::badOption, row};
    const Status found = find(ids[row]);
    if (found.fault != Fault::noSuchId) return found.ok() ? Status{Fault::idInUse, row} : found;
  }
  if (areRising(ids)) return {};
  Buffer<Keyed> rows;
  return points.listRows(rows) ? requireDistinct(rows) : Status{Fault::outOfMemory};
}

template <class Real>
void Index<Real>::countIn(PointSet<Real> points) {
  size_ += points.count;
  if (points.ids == nullptr) return void(nextId_ += points.count);
  for (const Id id : std::span(points.ids, points.count)) nextId_ = std::max(nextId_, id + 1);
}

template <class Real>
Status Index<Real>::build(std::span<const Real> given, std::span<const Id> ids,
                          Buffer<Real>& scratch, Recorder* recorder) {
  PointSet<Real> points;
  if (const Status status = space_.admit(given, scratch, points); !status.ok()) return status;
  if (const Status status = giveIds(ids, points); !status.ok()) return status;
  PointList<Real> sorted{points.axes};
  if (!areRising(ids)) {
    if (!sorted.assignById(points)) return {Fault::outOfMemory};
    points = sorted.view();
    scratch.release();
  }
  if (!assign(points, recorder)) return {Fault::outOfMemory};
  countIn(points);
  return {};
}

template <class Real>
Status Index<Real>::insert(std::span<const Real> given, std::span<const Id> ids,
                           Recorder* recorder) {
  Buffer<Real> scratch;
  PointSet<Real> points;
  if (const Status status = space_.admit(given, scratch, points); !status.ok()) return status;
  if (const Status status = giveIds(ids, points); !status.ok()) return status;
  // A build costs a few inserts' worth a point, and leaves a better tree.
  const bool rebuilds = points.count >= std::max(size_ / 2, 2U) && traits().rebuildsForBatch;
  if ((rebuilds && rebuildWith(points, recorder)) || addEach(points, recorder)) return {};
  shrinkToFit();
  return {Fault::outOfMemory};
}

template <class Real>
bool Index<Real>::collectById(PointList<Real>& points, PointSet<Real> added) const {
  PointList<Real> unsorted{space_.storedAxes()};
  if (!unsorted.reserve(std::uint64_t{size_} + added.count)) return false;
  PointCollector<Real> collector(unsorted);
  collect(collector);
  for (std::uint32_t row = 0; row < added.count; ++row) unsorted.add(added.id(row), added[row]);
  if (!areRising(unsorted.ids.span())) return points.assignById(unsorted.view());
  points = std::move(unsorted);
  return true;
}

template <class Real>
bool Index<Real>::rebuildWith(PointSet<Real> added, Recorder* recorder) {
  PointList<Real> points{space_.storedAxes()};
  if (!collectById(points, added) || !assign(points.view(), recorder)) return false;
  countIn(added);
  return true;
}

template <class Real>
bool Index<Real>::addEach(PointSet<Real> points, Recorder* recorder) {
  // If one does not fit, those before it are taken back out.
  IdLookup* lookup = nullptr;
  if (points.count > 1) {
    if (reserveMore(points.count)) lookup = lookupForEdits();
    if (lookup == nullptr) return false;
  }
  for (std::uint32_t row = 0; row < points.count; ++row) {
    if (add(points.id(row), points[row], recorder)) continue;
    while (row-- > 0) erase(points.id(row), lookup->take(points.id(row)), nullptr);
    return false;
  }
  countIn(points);
  afterEdits(points.count, recorder);
  return true;
}

template <class Real>
Removal Index<Real>::remove(Id id, Recorder* recorder) {
  if (id >= nextId_) return Removal::absent;
  IdLookup* lookup = lookupForEdits();
  if (lookup == nullptr) return Removal::outOfMemory;
  const std::uint32_t place = lookup->take(id);
  if (place == IdLookup::kNowhere) return Removal::absent;
  erase(id, place, recorder);
  --size_;
  afterEdits(1, recorder);
  return Removal::removed;
}

template <class Real>
Status Index<Real>::update(Id id, std::span<const Real> given) {
  if (given.size() != space_.dimensions()) return {Fault::ragged};
  Buffer<Real> scratch;
  PointSet<Real> point;
  if (const Status status = space_.admit(given, scratch, point); !status.ok()) return status;
  const IdLookup* lookup = lookupForEdits();
  if (lookup == nullptr) return {Fault::outOfMemory};
  const std::uint32_t place = lookup->find(id);
  if (place == IdLookup::kNowhere) return {Fault::noSuchId};
  if (!move(id, place, point[0])) return {Fault::outOfMemory};
  afterEdits(1, nullptr);
  return {};
}

template <class Real>
Status Index<Real>::find(Id id) {
  if (id >= nextId_) return {Fault::noSuchId};
  const IdLookup* lookup = openIdLookup();
  if (lookup == nullptr) return {Fault::outOfMemory};
  return {lookup->find(id) == IdLookup::kNowhere ? Fault::noSuchId : Fault::none};
}

template <class Real>
Status Index<Real>::get(Id id, Buffer<double>& point) {
  if (const Status status = find(id); !status.ok()) return status;
  Buffer<Real> stored;
  if (!stored.resize(space_.storedAxes()) || !point.resize(space_.dimensions())) {
    return {Fault::outOfMemory};
  }
  read(id, openIdLookup()->find(id), stored.data());
  space_.toGivenForm(stored.data(), point.data());
  return {};
}

template <class Real>
Status Index<Real>::listIds(Buffer<Id>& ids) {
  const IdLookup* lookup = openIdLookup();
  return allocated(lookup != nullptr && lookup->list(ids));
}

template <class Real>
Status Index<Real>::restore(Reader& reader, std::uint32_t size, Id nextId) {
  size_ = size;
  nextId_ = nextId;
  const std::uint64_t pointBytes = sizeof(Id) + sizeof(Real) * space_.storedAxes();
  if (!reader.holds(size * pointBytes)) return {Fault::damagedBytes};
  if (const Status status = readContents(reader); !status.ok()) return status;
  Buffer<Keyed> ids;
  if (!ids.reserve(size)) return {Fault::outOfMemory};
  Status status = forEachSlice(256, [&](PointSet<Real> points) {
    for (std::uint32_t row = 0; row < points.count; ++row) ids.pushReserved({points.id(row), 0});
    return space_.check(points);
  });
  if (status.ok()) status = requireDistinct(ids);
  const bool sound = reader.ok() && (ids.empty() || ids.back().key < nextId);
  return status.ok() && !sound ? Status{Fault::damagedBytes} : status;
}

}  // namespace puffin

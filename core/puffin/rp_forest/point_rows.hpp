#pragma once

#include <algorithm>
#include <cstdint>

#include "puffin/memory/id_lookup.hpp"
#include "puffin/memory/point_set.hpp"

namespace puffin {

/// A forest's points, kept once for all of its trees, which hold row numbers. A removed point keeps
/// its row until enough have gone to make closing the gaps worth it.
template <class Real>
class PointRows {
 public:
  explicit PointRows(std::uint32_t axes) : points_{axes} {}

  std::uint32_t count() const { return static_cast<std::uint32_t>(alive_.size()); }
  std::uint32_t aliveCount() const { return count() - dead_; }
  PointSet<Real> view() const { return points_.view(); }
  const Real* operator[](std::uint32_t row) const { return view()[row]; }
  Id id(std::uint32_t row) const { return points_.ids[row]; }
  bool isAlive(std::uint32_t row) const { return alive_[row]; }

  /// Whether each row has had a larger id than the one before it.
  bool idsRise() const { return idsRise_; }
  void forgetThatIdsRise() { idsRise_ = false; }
  /// No row from this one on has a smaller id.
  Id smallestIdFrom(std::uint32_t row) const { return idsRise_ ? id(row) : 0; }

  [[nodiscard]] bool reserve(std::uint64_t rows) {
    return points_.reserve(rows) && alive_.reserve(rows);
  }

  [[nodiscard]] bool reserveOne() {
    return reserve(std::uint64_t{count()} + 1) && lookup_.reserveOne();
  }

  void shrinkToFit() {
    lookup_.close();
    points_.shrinkToFit();
    alive_.shrinkToFit();
  }

  void add(Id id, const Real* point) {
    idsRise_ = idsRise_ && (count() == 0 || id > points_.ids.back());
    lookup_.add(id, count());
    points_.add(id, point);
    alive_.pushReserved(true);
  }

  void overwrite(std::uint32_t row, const Real* point) {
    std::copy_n(point, points_.axes, &points_.coordinates[std::size_t{row} * points_.axes]);
  }

  /// Each id's row, or null.
  IdLookup* openIdLookup() {
    if (lookup_.isOpen()) return &lookup_;
    if (!lookup_.open(aliveCount())) return nullptr;
    for (std::uint32_t row = 0; row < count(); ++row) {
      if (alive_[row]) lookup_.add(id(row), row);
    }
    return &lookup_;
  }

  void remove(std::uint32_t row) {
    alive_[row] = false;
    ++dead_;
    // So that an insertion that is rolled back leaves no rows behind.
    for (; !alive_.empty() && !alive_.back(); --dead_) truncate(count() - 1);
  }

  [[nodiscard]] bool listAlive(Buffer<std::uint32_t>& rows) const {
    if (!rows.reserve(aliveCount())) return false;
    for (std::uint32_t row = 0; row < count(); ++row) {
      if (alive_[row]) rows.pushReserved(row);
    }
    return true;
  }

  /// The row that each one will have once the gaps are closed.
  [[nodiscard]] bool rowsWithoutGaps(Buffer<std::uint32_t>& newRows) const {
    if (!newRows.resize(count())) return false;
    for (std::uint32_t row = 0, next = 0; row < count(); ++row) {
      newRows[row] = next;
      next += alive_[row] ? 1 : 0;
    }
    return true;
  }

  void closeGaps(const Buffer<std::uint32_t>& newRows) {
    for (std::uint32_t row = 0; row < count(); ++row) {
      const std::size_t to = newRows[row];
      if (!alive_[row] || to == row) continue;
      points_.ids[to] = id(row);
      std::copy_n((*this)[row], points_.axes, &points_.coordinates[to * points_.axes]);
    }
    truncate(aliveCount());
    std::fill(alive_.begin(), alive_.end(), true);
    dead_ = 0;
    lookup_.close();
  }

 private:
  void truncate(std::size_t rows) {
    alive_.resizeReserved(rows);
    points_.ids.resizeReserved(rows);
    points_.coordinates.resizeReserved(rows * points_.axes);
  }

  PointList<Real> points_;
  Buffer<bool> alive_;
  std::uint32_t dead_ = 0;
  bool idsRise_ = true;
  IdLookup lookup_;
};

}  // namespace puffin

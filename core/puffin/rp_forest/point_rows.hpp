#pragma once

#include <algorithm>
#include <cstdint>

#include "puffin/memory/point_set.hpp"

namespace puffin {

/// A forest's points, kept once for all of its trees, which hold row numbers. Rows are in id order.
/// A removed point keeps its row until enough have gone to make closing the gaps worth it.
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

  [[nodiscard]] bool reserve(std::uint64_t rows) {
    return points_.reserve(rows) && alive_.reserve(rows);
  }

  void shrinkToFit() {
    points_.shrinkToFit();
    alive_.shrinkToFit();
  }

  void add(Id id, const Real* point) {
    points_.add(id, point);
    alive_.pushReserved(true);
  }

  /// kUnlimited if the id is not here.
  std::uint32_t rowOf(Id wanted) const {
    const Id* found = std::lower_bound(points_.ids.begin(), points_.ids.end(), wanted);
    const auto row = static_cast<std::uint32_t>(found - points_.ids.begin());
    return row < count() && *found == wanted && alive_[row] ? row : kUnlimited;
  }

  void remove(std::uint32_t row) {
    alive_[row] = false;
    ++dead_;
    // An insertion that is rolled back gives its id out again, so the rows must not end in it.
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
};

}  // namespace puffin

#pragma once

#include <cstddef>
#include <cstdint>

#include "puffin/memory/buffer.hpp"
#include "puffin/memory/key_sort.hpp"
#include "puffin/options.hpp"

namespace puffin {

/// A view of points that lie one after another.
template <class Real>
struct PointSet {
  const Real* coordinates = nullptr;
  std::uint32_t count = 0;
  std::uint32_t axes = 0;
  /// Null where the ids count up from `firstId`.
  const Id* ids = nullptr;
  Id firstId = 0;

  const Real* operator[](std::size_t row) const { return coordinates + row * axes; }
  Id id(std::uint32_t row) const { return ids == nullptr ? firstId + row : ids[row]; }

  /// Each id as a key, with its row.
  [[nodiscard]] bool listRows(Buffer<Keyed>& rows) const {
    if (!rows.resize(count)) return false;
    for (std::uint32_t row = 0; row < count; ++row) rows[row] = {id(row), row};
    return true;
  }
};

/// Points that have been copied out of an index, with their ids.
template <class Real>
struct PointList {
  std::uint32_t axes = 0;
  Buffer<Real> coordinates = {};
  Buffer<Id> ids = {};

  [[nodiscard]] bool reserve(std::uint64_t count) {
    return ids.reserve(count) && coordinates.reserve(count * axes);
  }

  void shrinkToFit() {
    ids.shrinkToFit();
    coordinates.shrinkToFit();
  }

  void clear() {
    ids.clear();
    coordinates.clear();
  }

  /// Adds a point in reserved room, and returns where its coordinates go.
  Real* add(Id id) {
    ids.pushReserved(id);
    coordinates.resizeReserved(coordinates.size() + axes);
    return coordinates.end() - axes;
  }

  void add(Id id, const Real* point) {
    ids.pushReserved(id);
    coordinates.appendReserved(point, axes);
  }

  PointSet<Real> view() const {
    return {coordinates.data(), static_cast<std::uint32_t>(ids.size()), axes, ids.data()};
  }

  /// Copies other points, by rising id.
  [[nodiscard]] bool assignById(PointSet<Real> points) {
    Buffer<Keyed> rows;
    if (!points.listRows(rows) || !sortByKey(rows) || !reserve(points.count)) return false;
    clear();
    for (const Keyed row : rows) add(row.key, points[row.value]);
    return true;
  }
};

}  // namespace puffin

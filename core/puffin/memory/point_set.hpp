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
  /// Null where a point's id is its row.
  const Id* ids = nullptr;

  const Real* operator[](std::size_t row) const { return coordinates + row * axes; }
  Id id(std::uint32_t row) const { return ids == nullptr ? row : ids[row]; }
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

  [[nodiscard]] bool sortById() {
    Buffer<Keyed> rows;
    PointList sorted{axes};
    if (!rows.resize(ids.size())) return false;
    for (std::uint32_t row = 0; row < ids.size(); ++row) rows[row] = {ids[row], row};
    if (!sortByKey(rows) || !sorted.reserve(ids.size())) return false;
    for (const Keyed row : rows) sorted.add(row.key, view()[row.value]);
    *this = std::move(sorted);
    return true;
  }
};

}  // namespace puffin

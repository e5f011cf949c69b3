#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "puffin/predict/column_statistics.hpp"
#include "puffin/save/bytes.hpp"
#include "puffin/space/space.hpp"

namespace puffin {

/// Turns points into z-scores. Until it has measured some columns, it leaves points as they are.
template <class Real>
class Standardizer {
 public:
  Status measure(std::span<const Real> points, std::uint32_t axes) {
    Buffer<Real> unused;
    PointSet<Real> rows;
    Status status = start(axes);
    if (status.ok()) status = unscaled_.admit(points, unused, rows);
    for (std::uint32_t axis = 0; status.ok() && axis < axes; ++axis) {
      columns_[axis] = measureColumn(rows, axis);
    }
    return status;
  }

  std::span<const ColumnStatistics> columns() const { return columns_.span(); }

  /// Afterwards `points` may lie in `scores`.
  Status apply(std::span<const Real>& points, Buffer<Real>& scores) const {
    if (columns_.empty()) return {};
    PointSet<Real> rows;
    if (const Status status = unscaled_.admit(points, scores, rows); !status.ok()) return status;
    scores.clear();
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

  void write(Writer& writer) const {
    writer.write<std::uint8_t>(columns_.empty() ? 0 : 1);
    writer.write(columns_.data(), columns_.size());
  }

  Status read(Reader& reader, std::uint32_t axes) {
    const auto isOn = reader.read<std::uint8_t>();
    if (isOn == 0) return {};
    if (const Status status = start(axes); !status.ok()) return status;
    reader.read(columns_.data(), axes);
    const auto isSound = [](ColumnStatistics column) {
      return std::isfinite(column.mean) && std::isfinite(column.deviation) && column.deviation >= 0;
    };
    const bool sound = isOn == 1 && std::all_of(columns_.begin(), columns_.end(), isSound);
    return {sound ? Fault::none : Fault::damagedBytes};
  }

 private:
  Status start(std::uint32_t axes) {
    const Status status = unscaled_.configure({.dimensions = axes});
    return status.ok() ? allocated(columns_.resize(axes)) : status;
  }

  Buffer<ColumnStatistics> columns_;
  /// Checks the points as they were given.
  Space<Real> unscaled_;
};

}  // namespace puffin

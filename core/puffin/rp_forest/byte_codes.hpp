#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "puffin/memory/point_set.hpp"
#include "puffin/memory/prefetch.hpp"
#include "puffin/simd.hpp"
#include "puffin/space/space.hpp"

namespace puffin {

/// A copy of each point at one byte an axis, with a note of how far rounding moved it. That gives a
/// sure lower bound on a Euclidean distance from a fraction of the memory traffic, and most
/// candidates need no more. It changes no answer.
template <class Real>
class ByteCodes {
 public:
  /// A query, rounded in the same way.
  struct Query {
    Buffer<std::int16_t> code;
    double error = 0;
  };

  explicit ByteCodes(const Space<Real>& space)
      : space_(space), length_((space.searchAxes() + 7) / 8 * 8) {}

  /// Whether there is a code for every row. Without the memory for them, searches go without.
  bool covers(std::uint32_t rows) const { return rows > 0 && errors_.size() == rows; }

  /// Follows the rows as they come and go. The grid is chosen again whenever they have doubled.
  void update(PointSet<Real> rows) {
    constexpr std::uint32_t kFewestAxes = 24;
    constexpr std::uint32_t kFewestRows = 256;
    if (space_.norm() != Norm::squares || rows.axes < kFewestAxes || rows.count < kFewestRows) {
      return clear();
    }
    if (rows.count / 2 >= fittedRows_ && !fitGrid(rows)) return clear();
    const auto coded = static_cast<std::uint32_t>(errors_.size());
    if (!codes_.resize(std::uint64_t{rows.count} * length_) || !errors_.resize(rows.count)) {
      return clear();
    }
    for (std::uint32_t row = coded; row < rows.count; ++row) setRow(row, rows[row]);
  }

  /// Follows a row that has moved.
  void setRow(std::size_t row, const Real* point) {
    if (row >= errors_.size()) return;
    errors_[row] = static_cast<float>(round(point, &codes_[row * length_], false) * kSafety);
  }

  void clear() {
    codes_.release();
    errors_.release();
    fittedRows_ = 0;
  }

  void shrinkToFit() {
    codes_.shrinkToFit();
    errors_.shrinkToFit();
  }

  /// Pulling the query inside the grid only brings it nearer to every code, so the bound holds.
  [[nodiscard]] bool encode(const Real* point, Query& query) const {
    if (!query.code.resize(length_)) return false;
    query.error = round(point, query.code.data(), true) * kSafety;
    return true;
  }

  PUFFIN_INLINE void prefetchRow(std::uint32_t row) const {
    prefetch(&codes_[std::size_t{row} * length_], length_);
  }

  /// A lower bound on the distance to a row, in steps of the grid.
  PUFFIN_INLINE float stepsTo(std::uint32_t row, const Query& query) const {
    const std::uint8_t* code = &codes_[std::size_t{row} * length_];
    const std::int16_t* other = query.code.data();
    simd::Pack<std::int32_t> sums = {};
    PUFFIN_UNROLL
    for (std::uint32_t i = 0; i < length_; i += 8) {
      sums += simd::squaredDifferences(code + i, other + i);
    }
    const auto squared = simd::foldLanes(sums, [](auto a, auto b) { return a + b; })[0];
    return std::sqrt(static_cast<float>(squared)) - errors_[row];
  }

  /// A row with more steps than this is surely beyond the reduced distance `radius`.
  float stepsBeyond(Real radius, const Query& query) const {
    return static_cast<float>(
        std::min(std::sqrt(double{radius}) * stepsPerUnit_ * kSafety + query.error + 0.02,
                 double{std::numeric_limits<float>::max()}));
  }

 private:
  /// Well above the rounding of 4,096 single-precision sums.
  static constexpr double kSafety = 1.001;

  bool fitGrid(PointSet<Real> rows) {
    Buffer<Real> max;
    if (!origin_.assign(rows.axes, kInfinity<Real>) || !max.assign(rows.axes, -kInfinity<Real>)) {
      return false;
    }
    for (std::uint32_t row = 0; row < rows.count; row += rows.count / 4096 + 1) {
      for (std::uint32_t axis = 0; axis < rows.axes; ++axis) {
        origin_[axis] = simd::lesser(origin_[axis], rows[row][axis]);
        max[axis] = simd::greater(max[axis], rows[row][axis]);
      }
    }
    double widest = 0;
    for (std::uint32_t axis = 0; axis < rows.axes; ++axis) {
      widest = std::max(widest, (double{max[axis]} - origin_[axis]) * space_.weights()[axis]);
    }
    // Where squares underflow, true distances fall below any bound: use a grid that rules out
    // nothing.
    stepsPerUnit_ = widest > 1e-12 ? 255 / widest : 0;
    fittedRows_ = rows.count;
    errors_.clear();
    return true;
  }

  /// Returns how far the code lies from the point, in steps.
  template <class Code>
  double round(const Real* point, Code* code, bool pullsInside) const {
    double squaredError = 0;
    for (std::uint32_t axis = 0; axis < space_.searchAxes(); ++axis) {
      const double steps =
          (double{point[axis]} - origin_[axis]) * space_.weights()[axis] * stepsPerUnit_;
      const double inside = simd::lesser(simd::greater(steps, 0.0), 255.0);
      const double rounded = std::rint(inside);
      const double error = (pullsInside ? inside : steps) - rounded;
      code[axis] = static_cast<Code>(rounded);
      squaredError += error * error;
    }
    std::fill(code + space_.searchAxes(), code + length_, Code{0});
    return std::sqrt(squaredError);
  }

  const Space<Real>& space_;
  std::uint32_t length_;
  Buffer<Real> origin_;
  double stepsPerUnit_ = 0;
  std::uint32_t fittedRows_ = 0;
  Buffer<std::uint8_t> codes_;
  Buffer<float> errors_;
};

}  // namespace puffin

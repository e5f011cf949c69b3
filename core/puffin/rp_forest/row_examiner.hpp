#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "puffin/memory/prefetch.hpp"
#include "puffin/rp_forest/byte_codes.hpp"
#include "puffin/rp_forest/point_rows.hpp"
#include "puffin/search/nearest.hpp"
#include "puffin/search/row_distances.hpp"
#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// Measures rows of a forest from one query, and offers them as its neighbours. Where there are
/// byte codes, those rule most rows out first.
template <class Real>
class RowExaminer {
 public:
  RowExaminer(const PointRows<Real>& rows, const ByteCodes<Real>& codes, const Space<Real>& space)
      : rows_(rows), codes_(codes), kernel_(space) {}

  void start(const Real* query) {
    query_ = query;
    usesCodes_ = codes_.covers(rows_.count()) && codes_.encode(query, code_);
  }

  void examine(std::span<const std::uint32_t> rows, NodeId leaf, Nearest<Real>& nearest,
               Listener observer) const {
    const std::size_t most = usesCodes_ ? kStretch : kGroup;
    for (std::size_t done = 0; done < rows.size(); done += most) {
      const auto some = rows.subspan(done, std::min(most, rows.size() - done));
      if (usesCodes_) {
        for (const std::uint32_t row : some) codes_.prefetchRow(row);
        examineUnlessRuledOut(some, leaf, nearest, observer);
      } else {
        examineGroup(some, leaf, nearest, observer);
      }
    }
  }

  /// Examines every row for which `wanted(row)` holds.
  template <class Wanted>
  void scan(Wanted wanted, Nearest<Real>& nearest, Listener observer) const {
    for (std::uint32_t first = 0; first < rows_.count(); first += kStretch) {
      const auto count = std::min<std::uint32_t>(kStretch, rows_.count() - first);
      if (usesCodes_) {
        std::array<std::uint32_t, kStretch> stretch;
        std::size_t kept = 0;
        for (std::uint32_t row = first; row < first + count; ++row) {
          stretch[kept] = row;
          kept += wanted(row) ? 1 : 0;
        }
        examineUnlessRuledOut({stretch.data(), kept}, kRoot, nearest, observer);
        continue;
      }
      std::array<Real, kStretch> distances;
      measureRun(first, count, distances.data());
      for (std::uint32_t i = 0; i < count; ++i) {
        if (matters(distances[i], nearest, observer) && wanted(first + i)) {
          puffin::examine(kRoot, {distances[i], rows_.id(first + i)}, nearest, observer.recorder);
        }
      }
    }
  }

  /// How far off a row looks along one axis in eight.
  Real glanceAt(std::uint32_t row) const {
    Real sum = 0;
    for (std::uint32_t axis = std::min(kernel_.axes() / 2, 4U); axis < kernel_.axes(); axis += 8) {
      sum += std::abs(rows_[row][axis] - query_[axis]) * kernel_.weights[axis];
    }
    return sum;
  }

 private:
  static constexpr std::size_t kStretch = 512;
  static constexpr std::size_t kGroup = 8;

  void examineUnlessRuledOut(std::span<const std::uint32_t> rows, NodeId leaf,
                             Nearest<Real>& nearest, Listener observer) const {
    std::array<float, kStretch> steps;
    for (std::size_t i = 0; i < rows.size(); ++i) steps[i] = codes_.stepsTo(rows[i], code_);
    std::array<std::uint32_t, kGroup> group;
    for (std::size_t next = 0; next < rows.size();) {
      const float beyond = codes_.stepsBeyond(nearest.radius(), code_);
      const std::size_t first = next;
      std::size_t count = 0;
      for (; count < kGroup && next < rows.size(); ++next) {
        group[count] = rows[next];
        count += steps[next] > beyond ? 0 : 1;
      }
      for (std::size_t i = first; observer.listens() && i < next; ++i) {
        if (steps[i] > beyond) recordRuledOut(rows[i], leaf, nearest, *observer.recorder);
      }
      // Under a filter that passes few, the radius stays wide, and asking is cheaper than
      // measuring.
      if (nearest.filter().isSet()) {
        const auto isRefused = [&](auto row) { return nearest.filter().refuses(rows_.id(row)); };
        count = static_cast<std::size_t>(
            std::remove_if(group.data(), group.data() + count, isRefused) - group.data());
      }
      if (count > 0) examineGroup({group.data(), count}, leaf, nearest, observer);
    }
  }

  /// The row counts as examined. A step holds a true distance, so one is measured for the record.
  void recordRuledOut(std::uint32_t row, NodeId leaf, const Nearest<Real>& nearest,
                      Recorder& recorder) const {
    ++recorder.shortcuts;
    const Real distance = recorder.wantsSteps() ? measure({&row, 1})[0] : 0;
    recorder.examine(leaf, rows_.id(row), distance, kUnlimited, nearest.limits());
  }

  /// Offering a point beyond the radius changes nothing, but a recorder wants to hear of it.
  PUFFIN_INLINE static bool matters(Real distance, const Nearest<Real>& nearest,
                                    Listener observer) {
    return distance <= nearest.radius() || observer.listens();
  }

  void examineGroup(std::span<const std::uint32_t> group, NodeId leaf, Nearest<Real>& nearest,
                    Listener observer) const {
    for (const std::uint32_t row : group) prefetch(rows_[row], kernel_.axes() * sizeof(Real));
    const std::array<Real, kGroup> distances = measure(group);
    for (std::size_t i = 0; i < group.size(); ++i) {
      if (!matters(distances[i], nearest, observer)) continue;
      puffin::examine(leaf, {distances[i], rows_.id(group[i])}, nearest, observer.recorder);
    }
  }

  [[gnu::noinline]] std::array<Real, kGroup> measure(std::span<const std::uint32_t> group) const {
    std::array<Real, kGroup> distances;
    const PointSet<Real> points = rows_.view();
    const auto pointAt = [=](std::size_t i) PUFFIN_INLINE_LAMBDA {
      return points[group[std::min(i, group.size() - 1)]];
    };
    measureRows(kernel_, query_, group.size(), pointAt, distances.data());
    return distances;
  }

  [[gnu::noinline]] void measureRun(std::uint32_t first, std::size_t count, Real* distances) const {
    const PointSet<Real> points = rows_.view();
    const auto pointAt = [=](std::size_t i) PUFFIN_INLINE_LAMBDA {
      return points[first + std::min(i, count - 1)];
    };
    measureRows(kernel_, query_, count, pointAt, distances);
  }

  const PointRows<Real>& rows_;
  const ByteCodes<Real>& codes_;
  AnyKernel<Real> kernel_;
  const Real* query_ = nullptr;
  bool usesCodes_ = false;
  typename ByteCodes<Real>::Query code_;
};

}  // namespace puffin

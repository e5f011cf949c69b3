#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "puffin/memory/prefetch.hpp"
#include "puffin/rp_forest/byte_codes.hpp"
#include "puffin/rp_forest/point_rows.hpp"
#include "puffin/search/leaf_scan.hpp"

namespace puffin {

/// The rows that a forest's search has chosen and not yet examined.
template <class Real>
class Candidates {
 public:
  Candidates(const PointRows<Real>& rows, const ByteCodes<Real>& codes, const Space<Real>& space)
      : rows_(rows), codes_(codes), kernel_(space) {}

  Buffer<std::uint32_t> waiting;

  void start(const Real* query, bool mayUseCodes) {
    query_ = query;
    waiting.clear();
    usesCodes_ = mayUseCodes && codes_.covers(rows_.count()) && codes_.encode(query, code_);
  }

  void examineAll(NodeId leaf, Nearest<Real>& nearest, Listener observer) {
    if (usesCodes_ && steps_.resize(waiting.size())) {
      examineUnlessRuledOut(nearest);
    } else {
      for (std::size_t done = 0; done < waiting.size(); done += kGroup) {
        const std::size_t count = std::min(kGroup, waiting.size() - done);
        examineGroup({&waiting[done], count}, leaf, nearest, observer);
      }
    }
    waiting.clear();
  }

 private:
  static constexpr std::uint32_t kLanes = simd::kLanes<Real>;
  static constexpr std::size_t kGroup = 8;

  void examineUnlessRuledOut(Nearest<Real>& nearest) {
    for (const std::uint32_t row : waiting) codes_.prefetchRow(row);
    float* steps = steps_.data();
    for (const std::uint32_t row : waiting) *steps++ = codes_.stepsTo(row, code_);
    std::array<std::uint32_t, kGroup> group;
    for (std::size_t next = 0; next < waiting.size();) {
      const float beyond = codes_.stepsBeyond(nearest.radius(), code_);
      std::size_t count = 0;
      for (; count < kGroup && next < waiting.size(); ++next) {
        group[count] = waiting[next];
        count += steps_[next] > beyond ? 0 : 1;
      }
      if (count > 0) examineGroup({group.data(), count}, kNoNode, nearest, Listener());
    }
  }

  void examineGroup(std::span<const std::uint32_t> group, NodeId leaf, Nearest<Real>& nearest,
                    Listener observer) const {
    for (const std::uint32_t row : group) prefetch(rows_[row], kernel_.axes() * sizeof(Real));
    const std::array<Real, kGroup> distances = measure(group);
    for (std::size_t i = 0; i < group.size(); ++i) {
      examine(leaf, Candidate<Real>{distances[i], rows_.id(group[i])}, nearest, observer.recorder);
    }
  }

  /// A lane for each point, so that each sum runs in axis order, as it does in the exact indexes.
  [[gnu::noinline]] std::array<Real, kGroup> measure(std::span<const std::uint32_t> group) const {
    std::array<Real, kGroup> distances;
    for (std::size_t first = 0; first < group.size(); first += 4) {
      std::array<const Real*, 4> points;
      for (std::size_t i = 0; i < 4; ++i) {
        points[i] = rows_[group[std::min(first + i, group.size() - 1)]];
      }
      for (std::size_t lane = 0; lane < 4; lane += kLanes) {
        const auto sums = reduce(kernel_, [&](std::uint32_t axis) PUFFIN_INLINE_LAMBDA {
          return simd::gather<Real>([&](std::size_t i) { return points[lane + i][axis]; }) -
                 query_[axis];
        });
        simd::store(&distances[first + lane], sums);
      }
    }
    return distances;
  }

  const PointRows<Real>& rows_;
  const ByteCodes<Real>& codes_;
  AnyKernel<Real> kernel_;
  const Real* query_ = nullptr;
  bool usesCodes_ = false;
  typename ByteCodes<Real>::Query code_;
  Buffer<float> steps_;
};

}  // namespace puffin

#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "puffin/memory/point_set.hpp"
#include "puffin/point_kd_tree/point_nodes.hpp"
#include "puffin/record/recorder.hpp"
#include "puffin/tree/partition.hpp"

namespace puffin {

/// Builds the median tree. A node takes the upper median along its axis or, among points with that
/// same coordinate, the one with the smallest id, so that its ties all lie to its right.
/// The points come by rising id.
template <class Real>
[[nodiscard]] bool buildMedianTree(PointSet<Real> points, PointNodes<Real>& nodes,
                                   Recorder* recorder) {
  struct Part {
    NodeId parent;
    bool right;
    std::span<std::uint32_t> rows;
    /// Known to hold only copies of one point, which make a chain with no need to sort.
    bool allEqual;
  };
  Buffer<std::uint32_t> allRows;
  Partitioner<Real> partitioner;
  if (!nodes.reserve(points.count) || !allRows.resize(points.count) ||
      !partitioner.reserve(points.count)) {
    return false;
  }
  std::iota(allRows.begin(), allRows.end(), 0U);
  nodes.clear();
  if (points.count == 0) return true;

  // A part waits here only while a left side, of half its parent's size at most, is being built.
  std::array<Part, 40> stack;
  std::size_t height = 0;
  stack[height++] = {kNoNode, false, {allRows.data(), points.count}, false};
  while (height > 0) {
    Part part = stack[--height];
    const std::span<std::uint32_t> rows = part.rows;
    const auto size = static_cast<std::uint32_t>(rows.size());
    std::uint32_t leftCount = 0;
    if (!part.allEqual && size > 1) {
      const std::uint32_t axis = nodes.axisBelow(part.parent);
      const auto keyOf = [&](std::uint32_t row) { return points[row][axis]; };
      const Range<Real> range = partitioner.setKeys(rows, keyOf);
      const Real median = partitioner.select(size / 2).key;
      leftCount = partitioner.divideAt(median).leftCount;
      std::uint32_t* first = &rows[leftCount];
      while (keyOf(*first) != median) ++first;
      const std::uint32_t pivot = *first;
      std::copy_backward(&rows[leftCount], first, first + 1);
      rows[leftCount] = pivot;
      part.allEqual =
          range.min == range.max && std::all_of(rows.begin(), rows.end(), [&](auto row) {
            return std::equal(points[row], points[row] + points.axes, points[pivot]);
          });
    }
    const std::uint32_t row = rows[leftCount];
    const NodeId node = nodes.attach(part.parent, part.right, points.id(row), points[row], size);
    if (recorder != nullptr)
      recorder->note(size > 1 ? StepKind::split : StepKind::leaf, node, size);
    if (leftCount + 1 < size) {
      stack[height++] = {node, true, rows.subspan(leftCount + 1), part.allEqual};
    }
    if (leftCount > 0) stack[height++] = {node, false, rows.first(leftCount), false};
  }
  return true;
}

}  // namespace puffin

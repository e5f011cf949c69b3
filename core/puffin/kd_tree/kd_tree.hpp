#pragma once

#include <algorithm>
#include <cstdint>

#include "puffin/kd_tree/box_bound.hpp"
#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// A k-d tree with its points in leaves (Friedman, Bentley and Finkel, 1977). Each node cuts one
/// axis, and its shape is the tight box round its points: a minimum and a maximum for each axis.
template <class Real>
class KdTree final : public LeafTree<Real> {
  using Base = LeafTree<Real>;
  using typename Base::Cut;
  using typename Base::Part;

 public:
  template <class Kernel>
  using Bound = BoxBound<Real, Kernel>;
  static constexpr bool kUnrolls = true;

  KdTree(const Space<Real>& space, const IndexOptions& options)
      : Base(space,
             {options.leafSize, space.storedAxes(), 2 * space.storedAxes(), Base::Saved::none}),
        splitAxis_(options.splitAxis),
        splitValue_(options.splitValue) {}

  Fork<Real> fork(NodeId id, const Real* point) const override {
    const Node<Real>& node = this->nodes()[id];
    return {childToward(node, point) != node.left, point[node.axis], node.cut};
  }

  NodeId leafFor(const Real* point) const override {
    const Node<Real>* nodes = this->nodes();
    NodeId node = kRoot;
    const Bound<AnyKernel<Real>> bound(*this, AnyKernel(this->space()));
    while (!nodes[node].isLeaf()) {
      bound.readAhead(nodes, node);
      node = childToward(nodes[node], point);
    }
    return node;
  }

  /// The deepest node whose cell holds the whole box.
  NodeId smallestHolding(BoxQuery<Real> box) const {
    const Node<Real>* nodes = this->nodes();
    const Bound<AnyKernel<Real>> bound(*this, AnyKernel(this->space()));
    NodeId id = kRoot;
    while (box.firstAxis == 0 && !nodes[id].isLeaf()) {
      bound.readAhead(nodes, id);
      const Node<Real>& node = nodes[id];
      const bool reachesLeft = box.min[node.axis] <= node.cut;
      const bool reachesRight = box.max[node.axis] >= node.cut;
      if (reachesLeft == reachesRight) break;
      id = node.left + (reachesRight ? 1 : 0);
    }
    return id;
  }

  /// Bit 0 if the left of two siblings may hold points of the box, and bit 1 if the right may.
  template <std::uint32_t kAxes>
  PUFFIN_INLINE std::uint32_t childrenReaching(NodeId left, const BoxQuery<Real>& box) const {
    const Real* sides = this->shape(left) + 4 * std::size_t{box.firstAxis};
    decltype(simd::Pack<Real>{} < simd::Pack<Real>{}) apart = {};
    for (std::size_t axis = 0; axis < (kAxes > 0 ? kAxes : box.axes); ++axis, sides += 4) {
      apart |=
          (simd::loadPair(sides) > box.max[axis]) | (simd::loadPair(sides + 2) < box.min[axis]);
    }
    std::uint32_t reached = ~simd::bits(apart) & 3;
    for (std::uint32_t i = 0; kAxes == 0 && box.longitudes != nullptr && i < 2; ++i) {
      const Range<Real> side = sideOf(left + i, box.firstAxis);
      if (!box.longitudes->meets({side.min, side.max})) reached &= ~(1U << i);
    }
    return reached;
  }

  NodeDescription describeNode(NodeId id) const override {
    NodeDescription node = Base::describeNode(id);
    node.axis = static_cast<std::int32_t>(this->nodes()[id].axis);
    return node;
  }

  bool appendGeometry(Structure& structure) const override {
    for (auto axis = this->space().firstGivenAxis(); axis < this->space().storedAxes(); ++axis) {
      const Range<Real> side = sideOf(structure.rows.back().node, axis);
      if (!structure.boxMin.push(side.min) || !structure.boxMax.push(side.max)) return false;
    }
    return true;
  }

 private:
  /// Cutting at the middle can peel off one point a level. Below this depth the median takes over.
  static constexpr std::uint32_t kDeepestMidpoint = 48;
  /// In a build of more points than this, the widest axis is judged on a sample.
  static constexpr std::uint32_t kLargestUnsampled = 512;
  static constexpr std::uint32_t kSample = 16;

  Range<Real> sideOf(NodeId node, std::size_t axis) const {
    const Real* side = this->shape(node) + 4 * axis;
    return {side[0], side[2]};
  }

  /// Whether that changed it.
  bool setSide(NodeId node, std::size_t axis, Range<Real> range) {
    Real* side = this->shapeToEdit(node) + 4 * axis;
    const bool minChanged = std::exchange(side[0], range.min) != range.min;
    const bool maxChanged = std::exchange(side[2], range.max) != range.max;
    return minChanged || maxChanged;
  }

  Cut cut(const Part& part, Partitioner<Real>& partitioner) override {
    const std::size_t count = part.rows.size();
    const bool cycles = splitAxis_ == SplitAxis::cycle;
    const bool samples = part.points.count > kLargestUnsampled;
    std::uint32_t axis = cycles ? part.depth % this->space().searchAxes()
                                : widestAxis(part, samples ? kSample : count);
    Range<Real> range = keyBy(axis, part, partitioner);
    if (range.min == range.max) {
      // A cut along this axis would separate nothing.
      axis = widestAxis(part, count);
      range = keyBy(axis, part, partitioner);
    }
    if (splitValue_ == SplitValue::median || range.min == range.max ||
        part.depth > kDeepestMidpoint) {
      return {axis, partitioner.divideNear(static_cast<std::uint32_t>(count / 2))};
    }
    const Real middle = (range.min + range.max) / 2;
    return {axis, partitioner.divideAt(middle > range.min ? middle : range.max)};
  }

  [[gnu::noinline]] static Range<Real> keyBy(std::uint32_t axis, const Part& part,
                                             Partitioner<Real>& partitioner) {
    const Real* column = part.points.coordinates + axis;
    const std::size_t stride = part.points.axes;
    return partitioner.setKeys(part.rows, [=](std::size_t row) { return column[row * stride]; });
  }

  /// The axis along which about `most` evenly spaced rows spread the most, after weighting.
  std::uint32_t widestAxis(const Part& part, std::size_t most) const {
    constexpr std::uint32_t kLanes = simd::kLanes<Real>;
    const std::uint32_t axes = this->space().searchAxes();
    const std::size_t step = (part.rows.size() + most - 1) / most;
    std::uint32_t widest = 0;
    Real widestSpread = 0;
    const auto measure = [&](std::uint32_t first, auto loadFrom) PUFFIN_INLINE_LAMBDA {
      auto min = simd::splat(kInfinity<Real>);
      auto max = -min;
      for (std::size_t i = 0; i < part.rows.size(); i += step) {
        const auto values = loadFrom(part.points[part.rows[i]] + first);
        min = simd::lesser(min, values);
        max = simd::greater(max, values);
      }
      std::array<Real, kLanes> spreads;
      simd::store(spreads.data(), max - min);
      for (std::uint32_t axis = first; axis < std::min(first + kLanes, axes); ++axis) {
        const Real spread = spreads[axis - first] * this->space().weights()[axis];
        widest = spread > widestSpread ? axis : widest;
        widestSpread = simd::greater(widestSpread, spread);
      }
    };
    // The last load steps back rather than read past the point.
    if (axes >= kLanes) {
      for (std::uint32_t first = 0; first < axes; first += kLanes) {
        measure(std::min(first, axes - kLanes), [](const Real* at) { return simd::load(at); });
      }
    } else {
      for (std::uint32_t first = 0; axes >= 2 && first + 2 <= axes; ++first) {
        measure(first, [](const Real* at) { return simd::loadPair(at); });
      }
    }
    return widest;
  }

  void fit(const Part& part) override { refit(part.node); }

  /// Makes the node's box tight again. Whether that changed it.
  bool refit(NodeId id) {
    const Node<Real>& node = this->nodes()[id];
    bool changed = false;
    for (std::uint32_t axis = 0; axis < this->space().storedAxes(); ++axis) {
      Range<Real> side;
      if (node.isLeaf()) {
        side = rangeInLeaf(node, axis);
      } else {
        const Real* sides = this->shape(node.left) + 4 * std::size_t{axis};
        const auto mins = simd::loadPair(sides);
        const auto maxes = simd::loadPair(sides + 2);
        side = {simd::lesser(mins, simd::swapPair(mins))[0],
                simd::greater(maxes, simd::swapPair(maxes))[0]};
      }
      changed |= setSide(id, axis, side);
    }
    return changed;
  }

  PUFFIN_INLINE Range<Real> rangeInLeaf(const Node<Real>& leaf, std::size_t axis) const {
    constexpr std::uint32_t kLanes = simd::kLanes<Real>;
    const std::size_t blockLength = std::size_t{this->blocks().axes()} * kLanes;
    const Real* values = this->blocks().at(leaf.firstSlot) + axis * kLanes;
    auto min = simd::splat(kInfinity<Real>);
    auto max = -min;
    std::uint32_t left = leaf.size;
    for (; left >= kLanes; left -= kLanes, values += blockLength) {
      min = simd::lesser(min, simd::load(values));
      max = simd::greater(max, simd::load(values));
    }
    const auto last = simd::load(values) + simd::load(&kBeyondEnd<Real>[kChunk - left]);
    return {simd::leastLane(simd::lesser(min, last))[0],
            simd::greatestLane(simd::greater(max, last))[0]};
  }

  void grow(NodeId node, const Real* point) override {
    for (bool grew = true; grew && node != kNoNode; node = this->nodes()[node].parent) {
      grew = false;
      for (std::uint32_t axis = 0; axis < this->space().storedAxes(); ++axis) {
        const Range<Real> side = sideOf(node, axis);
        if (point[axis] >= side.min && point[axis] <= side.max) continue;
        setSide(node, axis, {std::min(side.min, point[axis]), std::max(side.max, point[axis])});
        grew = true;
      }
    }
  }

  bool touchesShape(NodeId leaf, std::uint32_t slot) const override {
    const Real* point = this->blocks().at(slot);
    bool touches = false;
    for (std::size_t axis = 0; axis < this->space().storedAxes(); ++axis) {
      const Range<Real> side = sideOf(leaf, axis);
      touches |= point[axis * simd::kLanes<Real>] == side.min;
      touches |= point[axis * simd::kLanes<Real>] == side.max;
    }
    return touches;
  }

  bool covers(NodeId leaf, const Real* point) const override {
    bool inside = true;
    for (std::uint32_t axis = 0; axis < this->space().storedAxes(); ++axis) {
      const Range<Real> side = sideOf(leaf, axis);
      inside &= point[axis] >= side.min;
      inside &= point[axis] <= side.max;
    }
    return inside;
  }

  void shrink(NodeId node) override {
    while (node != kNoNode && refit(node)) node = this->nodes()[node].parent;
  }

  bool checkLoaded(NodeId id) override {
    refit(id);
    const Node<Real>& node = this->nodes()[id];
    return node.isLeaf() || (node.axis < this->space().searchAxes() &&
                             sideOf(node.left, node.axis).max <= node.cut &&
                             sideOf(node.right(), node.axis).min >= node.cut);
  }

  SplitAxis splitAxis_;
  SplitValue splitValue_;
};

}  // namespace puffin

#pragma once

#include <algorithm>
#include <cstdint>

#include "puffin/ball_tree/ball_bound.hpp"
#include "puffin/space/units.hpp"
#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// A tree of balls (Omohundro, 1989). A node's shape is its points' mean and then a radius that
/// reaches them all. It cuts halfway along the line through two far-apart points. Edits move no
/// centre: they only change radii, until the subtree is next rebuilt.
template <class Real>
class BallTree final : public LeafTree<Real> {
  using Base = LeafTree<Real>;
  using typename Base::Cut;
  using typename Base::Part;

 public:
  template <class Kernel>
  using Bound = BallBound<Real, Kernel>;
  static constexpr bool kUnrolls = false;

  BallTree(const Space<Real>& space, const IndexOptions& options)
      : Base(space,
             {options.leafSize, space.storedAxes(), space.searchAxes() + 1, Base::Saved::all}),
        axes_(space.searchAxes()),
        kernel_(space),
        lengths_(space) {}

  Fork<Real> fork(NodeId node, const Real* point) const override {
    const auto reduced = Bound<AnyKernel<Real>>(*this, kernel_).toCenters(childOf(node), point);
    const Metric metric = this->space().metric();
    return {reduced[1] < reduced[0], static_cast<Real>(trueDistance(metric, reduced[0])),
            static_cast<Real>(trueDistance(metric, reduced[1]))};
  }

  NodeId leafFor(const Real* point) const override {
    const Bound<AnyKernel<Real>> bound(*this, kernel_);
    NodeId node = kRoot;
    while (!this->nodes()[node].isLeaf()) node = bound.childOnSideOf(this->nodes()[node], point);
    return node;
  }

  NodeId smallestHolding(BoxQuery<Real> /*box*/) const { return kRoot; }

  /// Bit 0 if the left of two siblings may hold points of the box, and bit 1 if the right may.
  template <std::uint32_t>
  std::uint32_t childrenReaching(NodeId left, const BoxQuery<Real>& box) const {
    return (mayReachBox(left, box) ? 1 : 0) | (mayReachBox(left + 1, box) ? 2 : 0);
  }

  bool mayReachBox(NodeId node, const BoxQuery<Real>& box) const {
    // A ball round unit vectors says nothing about the coordinates as they were given.
    if (box.firstAxis > 0) return true;
    const Real* center = this->shape(node);
    const Real reduced = reduce(kernel_, [&](std::size_t axis) {
      return gapTo(center[2 * axis], box.min[axis], box.max[axis]);
    });
    return lengths_.of(reduced) <= radiusOf(node);
  }

  NodeDescription describeNode(NodeId id) const override {
    NodeDescription node = Base::describeNode(id);
    node.cut = NodeDescription{}.cut;
    return node;
  }

  bool appendGeometry(Structure& structure) const override {
    const NodeId node = structure.rows.back().node;
    for (std::size_t axis = 0; axis < axes_; ++axis) {
      if (!structure.center.push(this->shape(node)[2 * axis])) return false;
    }
    const double radius = radiusOf(node);
    return structure.radius.push(
        trueDistance(this->space().metric(), lengths_.squared ? radius * radius : radius));
  }

 private:
  /// The two far-apart points are sought among about this many.
  static constexpr std::size_t kSample = 128;

  NodeId childOf(NodeId node) const { return this->nodes()[node].left; }
  Real radiusOf(NodeId node) const { return this->shape(node)[2 * axes_]; }
  void setRadius(NodeId node, Real radius) { this->shapeToEdit(node)[2 * axes_] = radius; }

  bool beginBuild(PointSet<Real> /*points*/) override { return direction_.resize(axes_); }

  const Real* farthestFrom(const Real* from, const Part& part) const {
    const Real* farthest = from;
    Real greatest = 0;
    for (std::size_t i = 0; i < part.rows.size(); i += part.rows.size() / kSample + 1) {
      const Real* point = part.points[part.rows[i]];
      const Real reduced = reduceBetween(kernel_, point, from);
      farthest = reduced > greatest ? point : farthest;
      greatest = simd::greater(greatest, reduced);
    }
    return farthest;
  }

  Cut cut(const Part& part, Partitioner<Real>& partitioner) override {
    const Real* from = farthestFrom(part.points[part.rows[0]], part);
    const Real* to = farthestFrom(from, part);
    const Real* weights = this->space().weights();
    Real* direction = direction_.data();
    for (std::size_t axis = 0; axis < axes_; ++axis) {
      direction[axis] = (to[axis] - from[axis]) * weights[axis];
    }
    partitioner.setKeys(
        part.rows, [&](std::uint32_t row) __attribute__((noinline)) {
          const Real* point = part.points[row];
          Real along = 0;
          for (std::size_t axis = 0; axis < axes_; ++axis) {
            along += (point[axis] - from[axis]) * weights[axis] * direction[axis];
          }
          return along;
        });
    return {0, partitioner.divideNear(static_cast<std::uint32_t>(part.rows.size() / 2))};
  }

  /// The least radius that reaches a point whose coordinates lie `stride` apart. It is 0 only for
  /// the centre itself.
  [[gnu::noinline]] Real radiusToReach(NodeId node, const Real* point, std::size_t stride) const {
    const Real* center = this->shape(node);
    const auto differenceAt = [&](std::size_t axis) {
      return point[axis * stride] - center[2 * axis];
    };
    const Real reduced = reduce(kernel_, differenceAt);
    bool differs = reduced > 0;
    for (std::size_t axis = 0; !differs && axis < axes_; ++axis) {
      differs = differenceAt(axis) != 0 && this->space().weights()[axis] != 0;
    }
    return differs ? lengths_.atLeast(reduced) : 0;
  }

  void fit(const Part& part) override {
    // Averaging offsets from one point makes the mean of equal points exactly that point.
    const Node<Real>& node = this->nodes()[part.node];
    const Real share = 1 / static_cast<Real>(node.size);
    Real* center = this->shapeToEdit(part.node);
    for (std::size_t axis = 0; axis < axes_; ++axis) {
      Real offset = 0;
      Real origin = 0;
      if (node.isLeaf()) {
        origin = part.points[part.rows[0]][axis];
        for (const auto row : part.rows) offset += (part.points[row][axis] - origin) * share;
      } else {
        const Real* centers = this->shape(node.left) + 2 * axis;
        origin = centers[0];
        offset =
            (centers[1] - origin) * (static_cast<Real>(this->nodes()[node.right()].size) * share);
      }
      center[2 * axis] = origin + offset;
    }
    setRadius(part.node, 0);
    reachPointsBelow(part.node);
  }

  /// Widens a ball to hold every point below it. Only balls that stick out of it need a look
  /// inside.
  void reachPointsBelow(NodeId top) {
    Real radius = radiusOf(top);
    this->walk(top, [&](NodeId id) {
      if (id != top && radiusToHold(top, id) <= radius) return false;
      const Node<Real>& node = this->nodes()[id];
      for (std::uint32_t i = 0; node.isLeaf() && i < node.size; ++i) {
        const Real* point = this->blocks().at(node.firstSlot + i);
        radius = simd::greater(radius, radiusToReach(top, point, simd::kLanes<Real>));
      }
      return true;
    });
    setRadius(top, radius);
  }

  /// A radius at which one ball holds all of another.
  Real radiusToHold(NodeId outer, NodeId inner) const {
    return (radiusToReach(outer, this->shape(inner), 2) + radiusOf(inner)) * (1 + lengths_.slack);
  }

  void grow(NodeId node, const Real* point) override {
    for (; node != kNoNode; node = this->nodes()[node].parent) {
      setRadius(node, simd::greater(radiusOf(node), radiusToReach(node, point, 1)));
    }
  }

  void shrink(NodeId node) override {
    setRadius(node, 0);
    reachPointsBelow(node);
    while ((node = this->nodes()[node].parent) != kNoNode) {
      const NodeId left = childOf(node);
      const Real needed = std::max(radiusToHold(node, left), radiusToHold(node, left + 1));
      if (needed >= radiusOf(node)) return;
      setRadius(node, needed);
    }
  }

  bool checkLoaded(NodeId node) override {
    // Rounding can carry a mean a little past the largest coordinate.
    constexpr Real kShrunk = static_cast<Real>(0.99);
    for (std::uint32_t axis = 0; axis < axes_; ++axis) {
      if (!this->space().allows(this->shape(node)[2 * axis] * kShrunk, axis)) return false;
    }
    return radiusOf(node) >= 0;
  }

  std::size_t axes_;
  AnyKernel<Real> kernel_;
  Lengths<Real> lengths_;
  Buffer<Real> direction_;
};

}  // namespace puffin

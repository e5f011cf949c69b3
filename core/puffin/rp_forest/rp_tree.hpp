#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "puffin/generate/random.hpp"
#include "puffin/rp_forest/point_rows.hpp"
#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// Above this many axes, a tree's nodes share one direction a level.
inline constexpr std::uint32_t kMostAxesForOwnDirections = 8;
/// How many shared directions a tree has. Deeper levels go round them again.
inline constexpr std::uint32_t kSharedDirections = 12;

/// A random projection tree (Dasgupta and Sinha, 2013): a node cuts along a direction drawn evenly
/// from the sphere, at a random fractile between 1/4 and 3/4. Its leaves hold rows of `PointRows`.
///
/// In a few dimensions each node has its own direction, as its shape. In many, that would cost as
/// much as the points do, so each level has one and a point is projected onto all of them at once.
/// In a forest those lean the way that the points spread, where a cut parts fewer neighbours.
template <class Real>
class RpTree final : public LeafTree<Real> {
  using Base = LeafTree<Real>;
  using typename Base::Cut;
  using typename Base::Part;

 public:
  using Projections = std::array<Real, kSharedDirections>;

  RpTree(const Space<Real>& space, std::uint32_t leafSize, const PointRows<Real>& rows,
         Random random)
      : Base(space,
             {leafSize, 0, space.searchAxes() > kMostAxesForOwnDirections ? 0 : space.searchAxes(),
              Base::Saved::innerNodes, 8}),
        rows_(rows),
        axes_(space.searchAxes()),
        random_(random) {}

  bool sharesDirections() const { return axes_ > kMostAxesForOwnDirections; }
  /// Where its random numbers have got to, for the tree that takes its place.
  Random random() const { return random_; }

  /// Builds it over `held`, whose ids are rows. They have no coordinates of their own.
  [[nodiscard]] bool plant(PointSet<Real> held, bool leaning, Recorder* recorder) {
    return drawSharedDirections(held, leaning) && this->assign(held, recorder);
  }

  std::span<const std::uint32_t> rowsOf(NodeId leaf) const {
    return {this->blocks().ids(this->nodes()[leaf].firstSlot), this->nodes()[leaf].size};
  }

  /// Call once for a point, before `along`.
  void project(const Real* point, Projections& projections) const {
    if (!sharesDirections()) return;
    constexpr std::uint32_t kLanes = simd::kLanes<Real>;
    std::array<simd::Pack<Real>, kSharedDirections / kLanes> sums = {};
    const Real* directions = shared_.data();
    for (std::size_t axis = 0; axis < axes_; ++axis, directions += kSharedDirections) {
#pragma GCC unroll 6
      for (std::size_t v = 0; v < sums.size(); ++v) {
        sums[v] += simd::load(directions + v * kLanes) * point[axis];
      }
    }
    std::memcpy(projections.data(), sums.data(), sizeof sums);
  }

  /// Where a point lies along a node's direction.
  PUFFIN_INLINE Real along(NodeId node, const Real* point, const Projections& projections) const {
    return sharesDirections() ? projections[this->nodes()[node].axis] : alongOwn(node, point);
  }

  Fork<Real> fork(NodeId node, const Real* point) const override {
    Projections projections = {};
    project(point, projections);
    const Real value = along(node, point, projections);
    return {value >= this->nodes()[node].cut, value, this->nodes()[node].cut};
  }

  NodeId leafFor(const Real* point) const override {
    Projections projections = {};
    project(point, projections);
    const Node<Real>* nodes = this->nodes();
    NodeId node = kRoot;
    while (!nodes[node].isLeaf()) {
      node = nodes[node].left + (along(node, point, projections) >= nodes[node].cut ? 1 : 0);
    }
    return node;
  }

  bool appendGeometry(Structure& structure) const override {
    const NodeId id = structure.rows.back().node;
    const Node<Real>& node = this->nodes()[id];
    for (std::size_t axis = 0; axis < axes_; ++axis) {
      const Real component = node.isLeaf()        ? 0
                             : sharesDirections() ? shared_[axis * kSharedDirections + node.axis]
                                                  : this->shape(id)[2 * axis];
      if (!structure.direction.push(component)) return false;
    }
    return true;
  }

  void writeAll(Writer& writer, const std::uint32_t* newRows) const {
    writer.write(random_.state);
    writer.write(shared_.data(), shared_.size());
    this->write(writer, newRows);
  }

  Status readAll(Reader& reader, std::uint32_t size) {
    random_.state = reader.read<std::uint64_t>();
    const std::size_t count = sharesDirections() ? axes_ * kSharedDirections : 0;
    if (!reader.holds(count * sizeof(Real))) return {Fault::damagedBytes};
    if (!shared_.resize(count)) return {Fault::outOfMemory};
    reader.read(shared_.data(), count);
    for (std::size_t i = 0; i < count; ++i) {
      const Real weight = this->space().weights()[i / kSharedDirections];
      if (!(std::abs(shared_[i]) <= weight)) return {Fault::damagedBytes};
    }
    return this->read(reader, size);
  }

 private:
  Real alongOwn(NodeId node, const Real* point) const {
    const Real* direction = this->shape(node);
    Real sum = 0;
    for (std::size_t axis = 0; axis < axes_; ++axis) sum += direction[2 * axis] * point[axis];
    return sum;
  }

  bool drawSharedDirections(PointSet<Real> held, bool leaning) {
    if (!sharesDirections()) return true;
    Buffer<double> lean;
    if (!shared_.resize(axes_ * kSharedDirections) || !lean.resize(axes_)) return false;
    for (std::uint32_t i = 0; i < kSharedDirections; ++i) {
      const bool leans = leaning && drawSpread(held, i, lean);
      draw(&shared_[i], kSharedDirections, leans ? lean.data() : nullptr);
    }
    for (std::uint32_t i = 0; i < kSharedDirections; ++i) weigh(&shared_[i], kSharedDirections);
    return true;
  }

  /// A unit vector along the sum of a few differences between points, and square to the directions
  /// of the levels above, so that no two levels make much the same cut. False if that leaves
  /// nothing.
  bool drawSpread(PointSet<Real> held, std::uint32_t level, Buffer<double>& spread) {
    constexpr int kPairs = 8;
    std::fill(spread.begin(), spread.end(), 0);
    for (int pair = 0; pair < kPairs && held.count > 0; ++pair) {
      const Real* from = rows_[held.id(random_.below(held.count))];
      const Real* to = rows_[held.id(random_.below(held.count))];
      const auto differenceAt = [&](std::size_t axis) {
        return (double{to[axis]} - from[axis]) * this->space().weights()[axis];
      };
      double squaredLength = 0;
      for (std::size_t axis = 0; axis < axes_; ++axis) {
        squaredLength += differenceAt(axis) * differenceAt(axis);
      }
      // Each pair has the same say, or a few far-off points would choose for all the others.
      const double scale = squaredLength > 0 ? 1 / std::sqrt(squaredLength) : 0;
      for (std::size_t axis = 0; axis < axes_; ++axis) spread[axis] += differenceAt(axis) * scale;
    }
    for (const Real* above = shared_.data(); above != shared_.data() + level; ++above) {
      double common = 0;
      for (std::size_t axis = 0; axis < axes_; ++axis)
        common += spread[axis] * above[axis * kSharedDirections];
      for (std::size_t axis = 0; axis < axes_; ++axis)
        spread[axis] -= common * above[axis * kSharedDirections];
    }
    return normalize(spread.data(), this->space().searchAxes(), spread.data());
  }

  /// Draws a unit vector. One that leans keeps an even part, for later points that spread
  /// otherwise.
  void draw(Real* direction, std::size_t stride, const double* lean = nullptr) {
    const double leanLength = 4 * std::sqrt(static_cast<double>(axes_));
    double squaredLength = 0;
    while (squaredLength == 0) {
      for (std::size_t axis = 0; axis < axes_; ++axis) {
        const double drawn = random_.normal() + (lean != nullptr ? leanLength * lean[axis] : 0);
        const double component = direction[axis * stride] = static_cast<Real>(drawn);
        squaredLength += component * component;
      }
    }
    const double length = std::sqrt(squaredLength);
    for (std::size_t axis = 0; axis < axes_; ++axis) {
      const auto unit = static_cast<Real>(direction[axis * stride] / length);
      direction[axis * stride] = std::clamp<Real>(unit, -1, 1);
    }
  }

  /// So that projections measure the weighted space.
  void weigh(Real* direction, std::size_t stride) const {
    for (std::size_t axis = 0; axis < axes_; ++axis)
      direction[axis * stride] *= this->space().weights()[axis];
  }

  bool beginBuild(PointSet<Real> points) override {
    if (!sharesDirections()) return true;
    if (!projected_.resize(points.count)) return false;
    for (std::uint32_t i = 0; i < points.count; ++i) project(rows_[points.id(i)], projected_[i]);
    return true;
  }

  void endBuild() override { projected_.release(); }

  Cut cut(const Part& part, Partitioner<Real>& partitioner) override {
    const std::uint32_t level = sharesDirections() ? part.depth % kSharedDirections : 0;
    if (sharesDirections()) {
      const Projections* projected = projected_.data();
      partitioner.setKeys(part.rows, [=](std::uint32_t i) { return projected[i][level]; });
    } else {
      draw(this->shapeToEdit(part.node), 2);
      weigh(this->shapeToEdit(part.node), 2);
      partitioner.setKeys(part.rows, [&](std::uint32_t i) {
        return alongOwn(part.node, rows_[part.points.id(i)]);
      });
    }
    const auto count = static_cast<std::uint32_t>(part.rows.size());
    const auto rank = static_cast<std::uint32_t>(std::rint(count * (0.25 + random_.uniform() / 2)));
    return {level, partitioner.divideNear(std::clamp(rank, 1U, count - 1))};
  }

  bool checkLoaded(NodeId node) override {
    return this->nodes()[node].isLeaf() || this->nodes()[node].axis < kSharedDirections;
  }

  const PointRows<Real>& rows_;
  std::size_t axes_;
  Random random_;
  /// The shared directions, axis by axis.
  Buffer<Real> shared_;
  /// During a build: each point's projections onto them.
  Buffer<Projections> projected_;
};

}  // namespace puffin

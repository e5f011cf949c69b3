#pragma once

#include <algorithm>
#include <cstdint>

#include "puffin/index/index.hpp"
#include "puffin/memory/id_lookup.hpp"
#include "puffin/point_kd_tree/point_build.hpp"
#include "puffin/point_kd_tree/point_nodes.hpp"
#include "puffin/point_kd_tree/point_search.hpp"

namespace puffin {

/// The k-d tree of the textbooks (Bentley, 1975): one point in each node, which cuts the space at
/// that point. Edits never rebalance it.
template <class Real>
class PointKdTree final : public Index<Real>, private DescribableTree {
 public:
  PointKdTree(const IndexOptions& options, Space<Real> space)
      : Index<Real>(options, std::move(space)),
        nodes_(this->space().storedAxes(), this->space().searchAxes()) {}

  /// Parents first. Each node says which children follow.
  void writeContents(Writer& writer) const override {
    nodes_.walkAll([&](NodeId node) {
      const auto& children = nodes_[node].children;
      writer.write<std::uint8_t>((children[0] != kNoNode ? kHasLeft : 0) |
                                 (children[1] != kNoNode ? kHasRight : 0));
      writer.write(nodes_[node].id);
      writer.write(nodes_.point(node), this->space().storedAxes());
    });
  }

 private:
  static constexpr std::uint8_t kHasLeft = 1;
  static constexpr std::uint8_t kHasRight = 2;

  bool assign(PointSet<Real> points, Recorder* recorder) override {
    if (!buildMedianTree(points, nodes_, recorder)) return false;
    idLookup_.close();
    return true;
  }

  void recordDescent(NodeId node, const Real* point, Recorder* recorder) const {
    if (recorder == nullptr) return;
    recorder->descend(node, nodes_.goesRight(node, point), point[nodes_[node].axis],
                      nodes_.cut(node));
  }

  bool add(Id id, const Real* point, Recorder* recorder) override {
    if (!nodes_.reserveOne() || !idLookup_.reserveOne()) return false;
    NodeId parent = kNoNode;
    bool right = false;
    for (NodeId node = nodes_.root(); node != kNoNode; node = nodes_[node].children[right]) {
      recordDescent(node, point, recorder);
      parent = node;
      right = nodes_.goesRight(node, point);
      ++nodes_[node].size;
    }
    const NodeId node = nodes_.attach(parent, right, id, point, 1);
    idLookup_.add(id, node);
    if (recorder != nullptr) recorder->note(StepKind::add, node, id);
    return true;
  }

  IdLookup* openIdLookup() override {
    if (idLookup_.isOpen()) return &idLookup_;
    if (!idLookup_.open(this->size())) return nullptr;
    for (NodeId node = 0; node < nodes_.end(); ++node) {
      if (nodes_.has(node)) idLookup_.add(nodes_[node].id, node);
    }
    return &idLookup_;
  }

  /// A node's point is also its cut, so all but a node with no children must go and come back.
  bool move(Id id, NodeId node, const Real* point) override {
    if (nodes_[node].size == 1 && nodes_.cellHolds(node, point)) {
      nodes_.setPoint(node, id, point);
      return true;
    }
    if (!idLookup_.reserveOne()) return false;
    erase(id, idLookup_.take(id), nullptr);
    // The removal has freed all that this needs.
    return add(id, point, nullptr);
  }

  void read(Id /*id*/, NodeId node, Real* point) const override {
    std::copy_n(nodes_.point(node), this->space().storedAxes(), point);
  }

  /// The node below `top` with the smallest coordinate along `axis`. Only where a node cuts that
  /// same axis can its right side be skipped.
  NodeId smallestAlong(std::uint32_t axis, NodeId top) const {
    NodeId smallest = top;
    nodes_.walk(
        top,
        [&](NodeId node) {
          if (nodes_.point(node)[axis] < nodes_.point(smallest)[axis]) smallest = node;
        },
        [&](NodeId node, bool right) { return !right || nodes_[node].axis != axis; });
    return smallest;
  }

  /// A child cannot simply move up, as in a binary search tree: it cuts another axis. The gap is
  /// filled by the right side's smallest point along this node's axis, which leaves a gap in turn.
  /// The left side's largest would put ties on the left, so with no right side the left moves over.
  void erase(Id id, NodeId gap, Recorder* recorder) override {
    if (recorder != nullptr) {
      const Real* point = nodes_.point(gap);
      for (NodeId node = nodes_.root(); node != gap && node != kNoNode;) {
        recordDescent(node, point, recorder);
        node = nodes_[node].children[nodes_.goesRight(node, point)];
      }
      recorder->note(StepKind::find, gap, id);
    }
    while (nodes_[gap].size > 1) {
      auto& children = nodes_[gap].children;
      const bool hadRight = children[1] != kNoNode;
      if (!hadRight) std::swap(children[0], children[1]);
      const NodeId from = smallestAlong(nodes_[gap].axis, children[1]);
      nodes_.setPoint(gap, nodes_[from].id, nodes_.point(from));
      idLookup_.move(nodes_[from].id, gap);
      if (recorder != nullptr) recorder->replace(gap, nodes_[from].id, from, hadRight);
      gap = from;
    }
    if (recorder != nullptr) recorder->note(StepKind::drop, gap, nodes_[gap].id);
    for (NodeId above = gap; (above = nodes_[above].parent) != kNoNode;) --nodes_[above].size;
    nodes_.detach(gap);
  }

  bool reserveMore(std::uint32_t count) override {
    return nodes_.reserve(std::uint64_t{this->size()} + count);
  }

  void shrinkToFit() override {
    idLookup_.close();
    nodes_.shrinkToFit();
  }

  void collect(PointCollector<Real>& points) const override {
    for (NodeId node = 0; node < nodes_.end(); ++node) {
      if (nodes_.has(node)) points.add(nodes_[node].id, nodes_.point(node));
    }
  }

  void search(Batch<Real>& batch) const override {
    PointSearch<Real> search(nodes_, this->space(), batch.options);
    batch.answerEach(search);
  }

  bool searchWithin(const Real* query, NodeId /*start*/, Within<Real>& within) const override {
    const QueryOptions options;
    return PointSearch<Real>(nodes_, this->space(), options).run(query, within, Silent());
  }

  bool searchBox(BoxQuery<Real> box, Buffer<Id>& ids) const override {
    bool fits = true;
    nodes_.walk(
        nodes_.root(),
        [&](NodeId node) {
          if (box.holds(nodes_.point(node))) fits = fits && ids.push(nodes_[node].id);
        },
        [&](NodeId node, bool right) {
          // Cuts between unit vectors say nothing about the coordinates as they were given.
          return box.firstAxis > 0 || right == nodes_.goesRight(node, right ? box.max : box.min);
        });
    return fits;
  }

  Status readContents(Reader& reader) override {
    struct Place {
      NodeId parent;
      bool right;
    };
    Buffer<Place> places;
    Buffer<Real> point;
    if (!nodes_.reserve(this->size()) || !places.reserve(std::uint64_t{this->size()} + 2) ||
        !point.resize(this->space().storedAxes())) {
      return {Fault::outOfMemory};
    }
    if (this->size() > 0) places.pushReserved({kNoNode, false});
    while (!places.empty() && nodes_.end() < this->size()) {
      const Place place = places.pop();
      const auto children = reader.read<std::uint8_t>();
      const auto id = reader.read<Id>();
      reader.read(point.data(), point.size());
      if (id == kNoId || children > (kHasLeft | kHasRight)) return {Fault::damagedBytes};
      const NodeId node = nodes_.attach(place.parent, place.right, id, point.data(), 1);
      if ((children & kHasRight) != 0) places.pushReserved({node, true});
      if ((children & kHasLeft) != 0) places.pushReserved({node, false});
    }
    if (!places.empty() || nodes_.end() != this->size()) return {Fault::damagedBytes};
    for (NodeId node = nodes_.end(); node-- > 1;) {
      nodes_[nodes_[node].parent].size += nodes_[node].size;
    }
    return {};
  }

  Status describeTree(const StructureOptions& options, Structure& structure) const override {
    return describe(*this, options, structure);
  }

  NodeId rootNode() const override { return nodes_.root(); }
  bool hasNode(NodeId node) const override { return nodes_.has(node); }

  NodeDescription describeNode(NodeId id) const override {
    const PointNode& node = nodes_[id];
    return {node.parent,
            node.children[0],
            node.children[1],
            node.size,
            static_cast<std::int32_t>(node.axis),
            nodes_.cut(id),
            {&node.id, 1}};
  }

  /// A node's cell is its parent's, cut once more.
  bool appendGeometry(Structure& structure) const override {
    if (this->space().usesUnitVectors()) return true;
    const std::size_t axes = this->space().dimensions();
    const std::size_t start = structure.boxMin.size();
    if (!structure.boxMin.resize(start + axes) || !structure.boxMax.resize(start + axes)) {
      return false;
    }
    double* min = &structure.boxMin[start];
    double* max = &structure.boxMax[start];
    const Structure::Row& row = structure.rows.back();
    const std::size_t parentStart = static_cast<std::size_t>(row.parent) * axes;
    for (std::size_t axis = 0; axis < axes; ++axis) {
      min[axis] = row.parent < 0 ? -kInfinity<double> : structure.boxMin[parentStart + axis];
      max[axis] = row.parent < 0 ? kInfinity<double> : structure.boxMax[parentStart + axis];
    }
    // The first row has no parent row to start from, so it takes the cuts of all its ancestors.
    for (NodeId node = row.node; nodes_[node].parent != kNoNode; node = nodes_[node].parent) {
      const std::uint32_t axis = nodes_[nodes_[node].parent].axis;
      const double cut = nodes_.cut(nodes_[node].parent);
      if (nodes_.isRightChild(node)) {
        min[axis] = std::max(min[axis], cut);
      } else {
        max[axis] = std::min(max[axis], cut);
      }
      if (row.parent >= 0) break;
    }
    return true;
  }

  PointNodes<Real> nodes_;
  IdLookup idLookup_;
};

}  // namespace puffin

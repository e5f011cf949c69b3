#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "puffin/memory/buffer.hpp"
#include "puffin/options.hpp"

namespace puffin {

struct PointNode {
  /// Left, then right; kNoNode where there is none.
  std::array<NodeId, 2> children;
  NodeId parent;
  /// kNoId in a node that is not in use.
  Id id;
  std::uint32_t size;
  std::uint32_t axis;
};

/// The nodes of a PointKdTree, each with its point.
template <class Real>
class PointNodes {
 public:
  PointNodes(std::uint32_t storedAxes, std::uint32_t searchAxes)
      : storedAxes_(storedAxes), searchAxes_(searchAxes) {}

  NodeId root() const { return root_; }
  NodeId end() const { return static_cast<NodeId>(nodes_.size()); }
  bool has(NodeId node) const { return node < end() && nodes_[node].id != kNoId; }
  const PointNode& operator[](NodeId node) const { return nodes_[node]; }
  PointNode& operator[](NodeId node) { return nodes_[node]; }
  const Real* point(NodeId node) const { return &coordinates_[std::size_t{node} * storedAxes_]; }
  Real cut(NodeId node) const { return point(node)[nodes_[node].axis]; }

  /// A point on the cut goes right.
  bool goesRight(NodeId node, const Real* other) const {
    return other[nodes_[node].axis] >= cut(node);
  }

  bool isRightChild(NodeId node) const { return nodes_[nodes_[node].parent].children[1] == node; }

  /// Whether the cuts above would send the point to this node.
  bool cellHolds(NodeId node, const Real* point) const {
    for (; node != root_; node = nodes_[node].parent) {
      if (goesRight(nodes_[node].parent, point) != isRightChild(node)) return false;
    }
    return true;
  }

  /// Axes take turns by depth.
  std::uint32_t axisBelow(NodeId parent) const {
    return parent == kNoNode ? 0 : (nodes_[parent].axis + 1) % searchAxes_;
  }

  [[nodiscard]] bool reserve(std::uint64_t count) {
    return nodes_.reserve(count) && coordinates_.reserve(count * storedAxes_);
  }

  [[nodiscard]] bool reserveOne() { return free_ != kNoNode || reserve(std::uint64_t{end()} + 1); }

  void shrinkToFit() {
    nodes_.shrinkToFit();
    coordinates_.shrinkToFit();
  }

  void clear() {
    nodes_.clear();
    coordinates_.clear();
    root_ = free_ = kNoNode;
  }

  /// Hangs a new node, in reserved room, on one side of `parent`. It leaves the sizes above alone.
  NodeId attach(NodeId parent, bool right, Id id, const Real* point, std::uint32_t size) {
    NodeId node = free_;
    if (node != kNoNode) {
      free_ = nodes_[node].parent;
    } else {
      node = end();
      nodes_.resizeReserved(nodes_.size() + 1);
      coordinates_.resizeReserved(coordinates_.size() + storedAxes_);
    }
    nodes_[node] = {{kNoNode, kNoNode}, parent, id, size, axisBelow(parent)};
    (parent == kNoNode ? root_ : nodes_[parent].children[right]) = node;
    setPoint(node, id, point);
    return node;
  }

  /// Takes out a node that has no children.
  void detach(NodeId node) {
    const NodeId parent = nodes_[node].parent;
    (parent == kNoNode ? root_ : nodes_[parent].children[isRightChild(node)]) = kNoNode;
    nodes_[node].id = kNoId;
    nodes_[node].parent = std::exchange(free_, node);
  }

  void setPoint(NodeId node, Id id, const Real* point) {
    nodes_[node].id = id;
    std::copy_n(point, storedAxes_, &coordinates_[std::size_t{node} * storedAxes_]);
  }

  /// Visits the nodes from `top` down, parents first, going to the sides that `enters(node, right)`
  /// allows. It climbs back by the parent links, so even a chain needs no stack.
  template <class Visit, class Enters>
  void walk(NodeId top, Visit visit, Enters enters) const {
    const auto childOf = [&](NodeId node, bool right) {
      return enters(node, right) ? nodes_[node].children[right] : kNoNode;
    };
    for (NodeId node = top; node != kNoNode;) {
      visit(node);
      NodeId next = childOf(node, false);
      if (next == kNoNode) next = childOf(node, true);
      for (; next == kNoNode && node != top; node = nodes_[node].parent) {
        if (!isRightChild(node)) next = childOf(nodes_[node].parent, true);
      }
      node = next;
    }
  }

  template <class Visit>
  void walkAll(Visit visit) const {
    walk(root_, visit, [](NodeId /*node*/, bool /*right*/) { return true; });
  }

 private:
  std::uint32_t storedAxes_;
  std::uint32_t searchAxes_;
  Buffer<PointNode> nodes_;
  Buffer<Real> coordinates_;
  NodeId root_ = kNoNode;
  /// The first of a chain of unused nodes, joined by `parent`.
  NodeId free_ = kNoNode;
};

}  // namespace puffin

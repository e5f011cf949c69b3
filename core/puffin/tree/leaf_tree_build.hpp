#pragma once

#include <algorithm>
#include <numeric>

#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

template <class Real>
bool LeafTree<Real>::assign(PointSet<Real> points, Recorder* recorder) {
  const bool wasEmpty = empty();
  bool fits = reserveBuild(points.count, true) && beginBuild(points);
  if (fits) {
    clearNodes();
    idLookup_.close();
    if (points.count > 0) buildAt(newPair(), 0, points, recorder);
  }
  // Only a first build can be undone. A later one keeps its large leaves, which are still right.
  if (fits && wasEmpty && scratch_.fellShort) {
    clearNodes();
    fits = false;
  }
  scratch_ = {};
  shrinkToFit();
  return fits;
}

template <class Real>
void LeafTree<Real>::shrinkToFit() {
  nodes_.shrinkToFit();
  shapes_.shrinkToFit();
  blocks_.shrinkToFit();
}

template <class Real>
bool LeafTree<Real>::reserveBuild(std::uint32_t count, bool replacesAll) {
  const std::uint64_t slotsKept = replacesAll ? 0 : blocks_.slots();
  scratch_.slotsNeeded = slotsKept + count + PointBlocks<Real>::kLanes - 1;
  scratch_.fellShort = false;
  return reserveLeaves(count, replacesAll ? 0 : nodes_.size(), slotsKept) &&
         scratch_.rows.resize(count) && scratch_.partitioner.reserve(count);
}

/// Enough for leaves that are half full, as a cut at the median leaves them.
template <class Real>
bool LeafTree<Real>::reserveLeaves(std::uint32_t count, std::uint64_t nodesKept,
                                   std::uint64_t slotsKept) {
  const std::uint64_t leaves = count / (layout_.leafSize - layout_.leafSize / 2) + 1;
  return blocks_.reserve(slotsKept + count + leaves * (PointBlocks<Real>::kLanes - 1)) &&
         reserveNodes(nodesKept + 2 * leaves);
}

/// A cut adds two nodes, and one more leaf that may end in a part-filled block.
template <class Real>
bool LeafTree<Real>::reserveCut() {
  const std::uint64_t slots = scratch_.slotsNeeded + PointBlocks<Real>::kLanes - 1;
  const bool fits = reserveNodes(nodes_.size() + 2) && blocks_.reserve(slots);
  if (fits) scratch_.slotsNeeded = slots;
  scratch_.fellShort |= !fits;
  return fits;
}

template <class Real>
bool LeafTree<Real>::reserveNodes(std::uint64_t count) {
  return count < Node<Real>::kFree && nodes_.reserve(count) &&
         shapes_.reserve(count * layout_.shapeLength);
}

template <class Real>
void LeafTree<Real>::clearNodes() {
  nodes_.clear();
  shapes_.clear();
  blocks_.resize(0);
  freePair_ = kNoNode;
  wastedSlots_ = 0;
}

template <class Real>
NodeId LeafTree<Real>::newPair() {
  if (freePair_ != kNoNode) return std::exchange(freePair_, nodes_[freePair_].nextFreePair);
  const NodeId pair = nodeCount();
  nodes_.resizeReserved(nodes_.size() + 2);
  shapes_.resizeReserved(nodes_.size() * layout_.shapeLength);
  if (pair == kRoot) {
    nodes_[kRoot].parent = kNoNode;
    nodes_[kRoot + 1] = Node<Real>::emptyLeaf(Node<Real>::kFree, 0, 0);
    std::fill(shapes_.begin(), shapes_.end(), Real{0});
  }
  return pair;
}

template <class Real>
std::uint32_t LeafTree<Real>::newSlots(std::uint32_t count) {
  const std::uint32_t first = blocks_.slots();
  blocks_.resize(first + count);
  return first;
}

template <class Real>
void LeafTree<Real>::buildAt(NodeId node, std::uint32_t depth, PointSet<Real> points,
                             Recorder* recorder) {
  std::iota(scratch_.rows.begin(), scratch_.rows.end(), 0U);
  build({node, depth, points, {scratch_.rows.data(), points.count}}, recorder);
  endBuild();
}

template <class Real>
void LeafTree<Real>::build(const Part& part, Recorder* recorder) {
  const auto size = static_cast<std::uint32_t>(part.rows.size());
  if (size > layout_.leafSize && buildFromCopy(part, recorder)) return;
  const bool isLeaf = size <= layout_.leafSize || !reserveCut();
  if (recorder != nullptr) {
    recorder->note(isLeaf ? StepKind::leaf : StepKind::split, part.node, size);
  }
  if (isLeaf) {
    makeLeaf(part);
  } else {
    const Cut made = cut(part, scratch_.partitioner);
    const NodeId left = newPair();
    Node<Real>& node = nodes_[part.node];
    node.cut = made.division.cut;
    node.axis = made.axis;
    node.left = left;
    node.editsUntilRebuild = size / 3;
    nodes_[left].parent = nodes_[left + 1].parent = part.node;
    const std::uint32_t leftCount = made.division.leftCount;
    build({left, part.depth + 1, part.points, part.rows.first(leftCount)}, recorder);
    build({left + 1, part.depth + 1, part.points, part.rows.subspan(leftCount)}, recorder);
    sumChildren(part.node);
  }
  fit(part);
}

/// Points that are strewn thinly through a large set each cost a wait for memory, at every level.
/// This builds such a part from a close copy of them. False if it is not worth it, or has no room.
template <class Real>
bool LeafTree<Real>::buildFromCopy(const Part& part, Recorder* recorder) {
  constexpr std::uint64_t kBytesThatStayCached = 4 << 20;
  const std::uint32_t axes = part.points.axes;
  const std::uint64_t bytes = std::uint64_t{part.points.count} * axes * sizeof(Real);
  const bool isStrewn = bytes > kBytesThatStayCached && part.rows.size() <= part.points.count / 3;
  // Long points share no cache line, however close together they lie.
  if (!isStrewn || axes > 4) return false;
  PointList<Real> copy{axes};
  if (!copy.reserve(part.rows.size())) return false;
  for (const std::uint32_t row : part.rows) {
    // For so few numbers, a loop is quicker than `memcpy`.
    Real* to = copy.add(part.points.id(row));
    for (const Real coordinate : std::span(part.points[row], axes)) *to++ = coordinate;
  }
  std::iota(part.rows.begin(), part.rows.end(), 0U);
  build({part.node, part.depth, copy.view(), part.rows}, recorder);
  return true;
}

template <class Real>
void LeafTree<Real>::makeLeaf(const Part& part) {
  Node<Real>& leaf = nodes_[part.node];
  leaf.axis = Node<Real>::kLeaf;
  leaf.size = static_cast<std::uint32_t>(part.rows.size());
  leaf.capacity = PointBlocks<Real>::wholeBlocks(leaf.size);
  leaf.firstSlot = newSlots(leaf.capacity);
  blocks_.writeRun(leaf.firstSlot, part.points, part.rows);
  findSmallestId(part.node);
  if (!idLookup_.isOpen()) return;
  for (const std::uint32_t row : part.rows) idLookup_.move(part.points.id(row), part.node);
}

template <class Real>
void LeafTree<Real>::sumChildren(NodeId node) {
  const Node<Real>* children = &nodes_[nodes_[node].left];
  nodes_[node].size = children[0].size + children[1].size;
  nodes_[node].smallestId = std::min(children[0].smallestId, children[1].smallestId);
}

template <class Real>
void LeafTree<Real>::findSmallestId(NodeId leaf) {
  Id smallest = kNoId;
  PUFFIN_UNROLL
  for (const Id id : std::span(blocks_.ids(nodes_[leaf].firstSlot), nodes_[leaf].size)) {
    smallest = std::min(smallest, id);
  }
  nodes_[leaf].smallestId = smallest;
}

template <class Real>
std::uint32_t LeafTree<Real>::depthOf(NodeId node) const {
  std::uint32_t depth = 0;
  for (; node != kRoot; node = nodes_[node].parent) ++depth;
  return depth;
}

template <class Real>
template <class Points>
void LeafTree<Real>::collect(NodeId top, Points& points) const {
  if (empty()) return;
  walk(top, [&](NodeId id) {
    const Node<Real>& node = nodes_[id];
    for (std::uint32_t i = 0; node.isLeaf() && i < node.size; ++i) {
      blocks_.read(node.firstSlot + i, points.add(*blocks_.ids(node.firstSlot + i)));
    }
    return true;
  });
}

}  // namespace puffin

#pragma once

#include <algorithm>

#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// Finds the point's leaf and makes room in it. A forest does this in every tree before it inserts
/// into any.
template <class Real>
bool LeafTree<Real>::reserveInsert(const Real* point, NodeId& leaf) {
  leaf = kRoot;
  if (!idLookup_.reserveOne()) return false;
  if (empty()) return reserveNodes(2) && blocks_.reserve(PointBlocks<Real>::kLanes);
  leaf = leafFor(point);
  return nodes_[leaf].size < nodes_[leaf].capacity || growLeaf(leaf);
}

/// With no memory to grow into, it uses the waste, once there is enough to repay the move.
template <class Real>
bool LeafTree<Real>::reserveSlots(std::uint64_t count) {
  if (blocks_.reserve(blocks_.slots() + count)) return true;
  if (wastedSlots_ > blocks_.slots() / 256) compactInPlace();
  return blocks_.reserve(blocks_.slots() + count);
}

/// Moves a leaf to a longer run of slots.
template <class Real>
bool LeafTree<Real>::growLeaf(NodeId id) {
  Node<Real>& leaf = nodes_[id];
  std::uint64_t wanted = std::max<std::uint64_t>(2 * std::uint64_t{leaf.size}, 16);
  if (leaf.size <= layout_.leafSize) {
    // Go straight to the last size that it will need, unless that is far off.
    const std::uint64_t most = std::uint64_t{layout_.leafSize} + 1;
    wanted = most <= 2 * wanted ? most : wanted;
  }
  if (!reserveSlots(wanted)) return false;
  const std::uint32_t room = PointBlocks<Real>::wholeBlocks(static_cast<std::uint32_t>(wanted));
  const std::uint32_t first = newSlots(room);
  blocks_.copyRun(blocks_, leaf.firstSlot, leaf.size, first);
  wastedSlots_ += leaf.capacity;
  leaf.firstSlot = first;
  leaf.capacity = room;
  return true;
}

template <class Real>
void LeafTree<Real>::insert(NodeId leaf, Id id, const Real* point, Recorder* recorder) {
  if (empty()) {
    constexpr std::uint32_t kCapacity = PointBlocks<Real>::kLanes;
    newPair();
    nodes_[kRoot] = Node<Real>::emptyLeaf(kNoNode, newSlots(kCapacity), kCapacity);
  }
  if (recorder != nullptr) {
    recordDescent(leaf, point, *recorder);
    recorder->note(StepKind::add, leaf, id);
  }
  idLookup_.add(id, leaf);
  const NodeId unsound = putIn(leaf, id, point);
  if (unsound != kNoNode) mend(unsound, recorder);
  compactIfWasteful();
}

/// Returns the highest node that now needs rebuilding, or kNoNode.
template <class Real>
NodeId LeafTree<Real>::putIn(NodeId leaf, Id id, const Real* point) {
  Node<Real>* nodes = nodes_.data();
  blocks_.write(nodes[leaf].firstSlot + nodes[leaf].size++, id, point);
  nodes[leaf].smallestId = std::min(nodes[leaf].smallestId, id);
  if (leaf == kRoot && nodes[leaf].size == 1) {
    std::uint32_t row = 0;
    fit({kRoot, 0, {point, 1, layout_.storedAxes, &id}, {&row, 1}});
  } else {
    grow(leaf, point);
  }

  NodeId highest = nodes[leaf].size > layout_.leafSize ? leaf : kNoNode;
  for (NodeId above = leaf; above != kRoot;) {
    above = nodes[above].parent;
    Node<Real>& node = nodes[above];
    ++node.size;
    node.smallestId = std::min(node.smallestId, id);
    node.editsUntilRebuild -= node.editsUntilRebuild > 0 ? 1 : 0;
    if (isLopsided(node)) highest = above;
  }
  return highest;
}

template <class Real>
PUFFIN_INLINE bool LeafTree<Real>::isLopsided(const Node<Real>& node) const {
  const std::uint32_t left = nodes_[node.left].size;
  const std::uint64_t smaller = std::min(left, node.size - left);
  // Just above the leaves, a level too many costs less than the rebuilds that would prevent it.
  return smaller * layout_.lopsidedAt < node.size && node.editsUntilRebuild == 0 &&
         node.size / 4 > layout_.leafSize;
}

template <class Real>
IdLookup* LeafTree<Real>::openIdLookup() {
  if (idLookup_.isOpen()) return &idLookup_;
  if (!idLookup_.open(empty() ? 0 : nodes_[kRoot].size)) return nullptr;
  if (empty()) return &idLookup_;
  walk(kRoot, [&](NodeId id) {
    const Node<Real>& node = nodes_[id];
    for (std::uint32_t i = 0; node.isLeaf() && i < node.size; ++i) {
      idLookup_.add(*blocks_.ids(node.firstSlot + i), id);
    }
    return true;
  });
  return &idLookup_;
}

template <class Real>
void LeafTree<Real>::erase(Id id, NodeId leaf, const Real* point, Recorder* recorder) {
  if (recorder != nullptr) {
    const std::uint32_t slot = blocks_.slotOf(id, nodes_[leaf].firstSlot);
    Buffer<Real> stored;
    if (point == nullptr && stored.resize(blocks_.axes())) blocks_.read(slot, stored.data());
    if (point == nullptr) point = stored.data();
    if (point != nullptr) recordDescent(leaf, point, *recorder);
    recorder->note(StepKind::find, leaf, id);
    recorder->note(StepKind::drop, leaf, id);
  }
  if (nodes_[kRoot].size == 1) return clearNodes();
  const NodeId unsound = takeOut(leaf, id);
  if (unsound == kNoNode) return;
  mend(unsound, recorder);
  compactIfWasteful();
}

/// Returns the highest node that now needs rebuilding, or kNoNode.
template <class Real>
NodeId LeafTree<Real>::takeOut(NodeId leaf, Id id) {
  Node<Real>* nodes = nodes_.data();
  const std::uint32_t slot = blocks_.slotOf(id, nodes[leaf].firstSlot);
  const bool touchedShape = touchesShape(leaf, slot);
  blocks_.movePoint(nodes[leaf].firstSlot + --nodes[leaf].size, slot);
  if (nodes[leaf].smallestId == id) findSmallestId(leaf);
  if (touchedShape) shrink(leaf);

  NodeId highest = kNoNode;
  for (NodeId below = leaf; below != kRoot; below = nodes[below].parent) {
    const NodeId above = nodes[below].parent;
    Node<Real>& node = nodes[above];
    --node.size;
    node.editsUntilRebuild -= node.editsUntilRebuild > 0 ? 1 : 0;
    if (node.smallestId == id) sumChildren(above);
    if (isLopsided(node) || node.size <= std::uint64_t{layout_.leafSize} * 3 / 4 ||
        nodes[below].size == 0) {
      highest = above;
    }
  }
  return highest;
}

template <class Real>
bool LeafTree<Real>::reserveMove(NodeId from, const Real* point, NodeId& to) {
  to = covers(from, point) ? from : leafFor(point);
  return to == from || nodes_[to].size < nodes_[to].capacity || growLeaf(to);
}

template <class Real>
void LeafTree<Real>::move(Id id, NodeId from, NodeId to, const Real* point) {
  if (to == from) {
    const std::uint32_t slot = blocks_.slotOf(id, nodes_[from].firstSlot);
    const bool touchedShape = touchesShape(from, slot);
    blocks_.write(slot, id, point);
    grow(from, point);
    if (touchedShape) shrink(from);
    return;
  }
  idLookup_.move(id, to);
  NodeId gained = putIn(to, id, point);
  NodeId lost = takeOut(from, id);
  // A rebuild renames the nodes below it, so of two that lie one in the other, only the higher
  // goes.
  if (liesIn(gained, lost)) gained = kNoNode;
  if (liesIn(lost, gained)) lost = kNoNode;
  if (gained != kNoNode && mend(gained, nullptr) == kRoot) lost = kNoNode;
  if (lost != kNoNode) mend(lost, nullptr);
  compactIfWasteful();
}

template <class Real>
bool LeafTree<Real>::liesIn(NodeId node, NodeId top) const {
  if (top == kNoNode) return false;
  while (node != kNoNode && node != top) node = nodes_[node].parent;
  return node == top;
}

template <class Real>
NodeId LeafTree<Real>::mend(NodeId id, Recorder* recorder) {
  const Node<Real>& node = nodes_[id];
  const RebuildReason reason = node.isLeaf()      ? RebuildReason::full
                               : isLopsided(node) ? RebuildReason::lopsided
                                                  : RebuildReason::sparse;
  return rebuild(id, reason, recorder);
}

/// Returns the node that it chose to start from. Without the memory for it, the subtree stays as it
/// is: slower, but still right.
template <class Real>
NodeId LeafTree<Real>::rebuild(NodeId node, RebuildReason reason, Recorder* recorder) {
  constexpr std::size_t kLargestScratchKept = 1 << 14;
  // A build adds fewer than 128 levels, so starting no deeper than this keeps within kMaxDepth.
  constexpr std::uint32_t kDeepestStart = 127;
  std::uint32_t depth = depthOf(node);
  if (depth > kDeepestStart) {
    node = kRoot;
    depth = 0;
  }
  PointList<Real>& points = scratch_.points;
  points.axes = layout_.storedAxes;
  points.clear();
  const std::uint32_t size = nodes_[node].size;
  const bool fits = points.reserve(size) && reserveBuild(size, node == kRoot);
  if (fits) collect(node, points);
  if (fits && beginBuild(points.view())) {
    if (recorder != nullptr) recorder->rebuild(node, size, reason);
    if (node == kRoot) {
      clearNodes();
      newPair();
    } else {
      releaseBelow(node);
    }
    buildAt(node, depth, points.view(), recorder);
    if (node == kRoot) shrinkToFit();
  }
  if (std::uint64_t{size} * (1 + points.axes) > kLargestScratchKept) scratch_ = {};
  return node;
}

template <class Real>
void LeafTree<Real>::releaseBelow(NodeId id) {
  const Node<Real> node = nodes_[id];
  if (node.isLeaf()) {
    // The last run can be given back, which spares sorted inserts most of their waste.
    if (node.firstSlot + node.capacity == blocks_.slots()) return blocks_.resize(node.firstSlot);
    wastedSlots_ += node.capacity;
    return;
  }
  releaseBelow(node.right());
  releaseBelow(node.left);
  nodes_[node.left].parent = nodes_[node.right()].parent = Node<Real>::kFree;
  nodes_[node.left].nextFreePair = std::exchange(freePair_, node.left);
}

/// Copies the leaves together again, in tree order, once half of the slots are waste.
template <class Real>
void LeafTree<Real>::compactIfWasteful() {
  if (wastedSlots_ < 256 || wastedSlots_ < blocks_.slots() / 2) return;
  PointBlocks<Real> packed(layout_.storedAxes);
  if (!packed.reserve(blocks_.slots())) return;
  walk(kRoot, [&](NodeId id) {
    Node<Real>& node = nodes_[id];
    if (!node.isLeaf()) return true;
    const std::uint32_t first = packed.slots();
    packed.resize(first + node.capacity);
    packed.copyRun(blocks_, std::exchange(node.firstSlot, first), node.size, first);
    return true;
  });
  blocks_ = std::move(packed);
  wastedSlots_ = 0;
}

/// The same with no second copy: each leaf slides down over the waste, and loses its spare slots.
template <class Real>
void LeafTree<Real>::compactInPlace() {
  Buffer<Keyed> leaves;
  if (empty() || !leaves.reserve(nodeCount() / 2)) return;
  walk(kRoot, [&](NodeId id) {
    if (nodes_[id].isLeaf()) leaves.pushReserved({nodes_[id].firstSlot, id});
    return true;
  });
  if (!sortByKey(leaves)) return;
  std::uint32_t end = 0;
  for (const Keyed place : leaves) {
    Node<Real>& leaf = nodes_[place.value];
    blocks_.copyRun(blocks_, std::exchange(leaf.firstSlot, end), leaf.size, end);
    leaf.capacity = PointBlocks<Real>::wholeBlocks(leaf.size);
    end += leaf.capacity;
  }
  blocks_.resize(end);
  wastedSlots_ = 0;
}

template <class Real>
void LeafTree<Real>::releaseSpare() {
  idLookup_.close();
  scratch_ = {};
  if (wastedSlots_ > 0) compactInPlace();
  shrinkToFit();
}

template <class Real>
void LeafTree<Real>::relabel(const Id* newIds) {
  idLookup_.close();
  if (empty()) return;
  walk(kRoot, [&](NodeId id) {
    Node<Real>& node = nodes_[id];
    if (node.smallestId != kNoId) node.smallestId = newIds[node.smallestId];
    if (node.isLeaf()) {
      for (Id& held : std::span(blocks_.ids(node.firstSlot), node.size)) held = newIds[held];
    }
    return true;
  });
}

}  // namespace puffin

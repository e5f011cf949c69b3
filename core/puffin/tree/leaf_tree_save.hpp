#pragma once

// The nodes are saved as they stand, parents first, so that a loaded tree gives the same answers
// even to approximate queries. docs/saved-format.md has the layout.

#include <cmath>

#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// `newIds`, unless null, says what to save in place of each id.
template <class Real>
void LeafTree<Real>::write(Writer& writer, const Id* newIds) const {
  if (empty()) return;
  walk(kRoot, [&](NodeId id) {
    const Node<Real>& node = nodes_[id];
    writer.write(node.axis);
    for (std::size_t i = 0; savesShapeOf(node) && i < layout_.shapeLength; ++i) {
      writer.write(shape(id)[2 * i]);
    }
    if (!node.isLeaf()) {
      writer.write(node.cut);
      writer.write(node.editsUntilRebuild);
      return true;
    }
    writer.write(node.size);
    blocks_.writeTo(writer, node.firstSlot, node.size, newIds);
    return true;
  });
}

template <class Real>
Status LeafTree<Real>::read(Reader& reader, std::uint32_t size) {
  if (size == 0) return {};
  if (!reserveLeaves(size, 0, 0)) return {Fault::outOfMemory};
  const Status status = readNode(reader, newPair(), 0, size);
  shrinkToFit();
  return status.ok() && size != 0 ? Status{Fault::damagedBytes} : status;
}

template <class Real>
Status LeafTree<Real>::readNode(Reader& reader, NodeId id, std::uint32_t depth,
                                std::uint32_t& pointsLeft) {
  nodes_[id].axis = reader.read<std::uint32_t>();
  bool sound = reader.ok() && depth <= kMaxDepth;
  for (std::size_t i = 0; i < layout_.shapeLength; ++i) {
    shapeToEdit(id)[2 * i] = savesShapeOf(nodes_[id]) ? reader.read<Real>() : 0;
    sound = sound && std::isfinite(shape(id)[2 * i]);
  }
  if (!sound) return {Fault::damagedBytes};

  if (nodes_[id].isLeaf()) {
    Node<Real>& leaf = nodes_[id];
    leaf.size = reader.read<std::uint32_t>();
    if (leaf.size > pointsLeft) return {Fault::damagedBytes};
    pointsLeft -= leaf.size;
    leaf.capacity = PointBlocks<Real>::wholeBlocks(leaf.size);
    if (!blocks_.reserve(std::uint64_t{blocks_.slots()} + leaf.capacity))
      return {Fault::outOfMemory};
    leaf.firstSlot = newSlots(leaf.capacity);
    blocks_.readFrom(reader, leaf.firstSlot, leaf.size);
    findSmallestId(id);
  } else {
    if (!reserveNodes(nodes_.size() + 2)) return {Fault::outOfMemory};
    const NodeId left = newPair();
    nodes_[id].cut = reader.read<Real>();
    nodes_[id].editsUntilRebuild = reader.read<std::uint32_t>();
    nodes_[id].left = left;
    for (const NodeId child : {left, left + 1}) {
      nodes_[child].parent = id;
      if (const Status status = readNode(reader, child, depth + 1, pointsLeft); !status.ok()) {
        return status;
      }
    }
    sumChildren(id);
    if (nodes_[id].size == 0 || !std::isfinite(nodes_[id].cut)) return {Fault::damagedBytes};
  }
  return {reader.ok() && checkLoaded(id) ? Fault::none : Fault::damagedBytes};
}

}  // namespace puffin

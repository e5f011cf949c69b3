#pragma once

#include <cstdint>

#include "puffin/memory/buffer.hpp"
#include "puffin/options.hpp"
#include "puffin/status.hpp"

namespace puffin {

struct StructureOptions {
  NodeId root = kNoNode;
  std::uint32_t maxDepth = kUnlimited;
  std::uint32_t tree = 0;
  /// Give each node at `maxDepth` the ids of every point below it.
  bool gather = false;
};

/// A binary tree as flat arrays, for drawing: a row for each node, parents first.
struct Structure {
  struct Row {
    NodeId node;
    /// Rows, or -1.
    std::int32_t parent;
    std::int32_t left;
    std::int32_t right;
    std::uint32_t depth;
    std::uint32_t size;
    std::uint32_t folded;
    std::int32_t axis;
    /// Where the row's own points end in `ids`.
    std::uint32_t idsEnd;
  };

  Buffer<Row> rows;
  Buffer<Id> ids;
  Buffer<double> cut;
  Buffer<double> boxMin;
  Buffer<double> boxMax;
  Buffer<double> center;
  Buffer<double> radius;
  Buffer<double> direction;
};

struct NodeDescription {
  NodeId parent = kNoNode;
  NodeId left = kNoNode;
  NodeId right = kNoNode;
  std::uint32_t size = 0;
  std::int32_t axis = -1;
  double cut = std::numeric_limits<double>::quiet_NaN();
  /// The points that the node itself holds.
  std::span<const Id> ids = {};
};

/// A tree, as `describe` needs to see it.
class DescribableTree {
 public:
  /// kNoNode in an empty tree.
  virtual NodeId rootNode() const = 0;
  virtual bool hasNode(NodeId node) const = 0;
  virtual NodeDescription describeNode(NodeId node) const = 0;
  /// Appends the box, ball or direction of the last row.
  [[nodiscard]] virtual bool appendGeometry(Structure& structure) const = 0;

 protected:
  ~DescribableTree() = default;
};

Status describe(const DescribableTree& tree, const StructureOptions& options, Structure& structure);

}  // namespace puffin

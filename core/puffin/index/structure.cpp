#include "puffin/index/structure.hpp"

namespace puffin {
namespace {

struct Pending {
  NodeId node;
  std::int32_t parentRow;
  std::uint32_t levelsBelowRoot;
  bool isRight;
};

bool appendRow(const DescribableTree& tree, const NodeDescription& node, Structure::Row row,
               bool isRight, Structure& structure) {
  if (row.parent >= 0) {
    Structure::Row& parent = structure.rows[static_cast<std::size_t>(row.parent)];
    (isRight ? parent.right : parent.left) = static_cast<std::int32_t>(structure.rows.size());
  }
  return structure.rows.push(row) && structure.cut.push(node.cut) && tree.appendGeometry(structure);
}

}  // namespace

Status describe(const DescribableTree& tree, const StructureOptions& options,
                Structure& structure) {
  structure = {};
  if (options.root != kNoNode && !tree.hasNode(options.root)) return {Fault::noSuchNode};
  const NodeId root = options.root != kNoNode ? options.root : tree.rootNode();
  if (root == kNoNode) return {};
  std::uint32_t rootDepth = 0;
  for (NodeId above = root; (above = tree.describeNode(above).parent) != kNoNode;) ++rootDepth;

  Buffer<Pending> stack;
  bool fits = stack.push({root, -1, 0, false});
  while (fits && !stack.empty()) {
    const Pending next = stack.pop();
    const NodeDescription node = tree.describeNode(next.node);
    const bool atLimit = next.levelsBelowRoot >= options.maxDepth;
    if (next.levelsBelowRoot <= options.maxDepth) {
      const bool folded = atLimit && (node.left != kNoNode || node.right != kNoNode);
      const std::uint32_t depth = rootDepth + next.levelsBelowRoot;
      const Structure::Row row = {next.node, next.parentRow,   -1,        -1, depth,
                                  node.size, folded ? 1U : 0U, node.axis, 0};
      if (!appendRow(tree, node, row, next.isRight, structure)) return {Fault::outOfMemory};
    }
    // Below the limit, the last row is the folded node that gathers these ids.
    fits = structure.ids.append(node.ids.data(), node.ids.size());
    structure.rows.back().idsEnd = static_cast<std::uint32_t>(structure.ids.size());
    if (atLimit && !options.gather) continue;
    const auto row = static_cast<std::int32_t>(structure.rows.size() - 1);
    const std::uint32_t below = next.levelsBelowRoot + 1;
    if (node.right != kNoNode) fits = fits && stack.push({node.right, row, below, true});
    if (node.left != kNoNode) fits = fits && stack.push({node.left, row, below, false});
  }
  return allocated(fits);
}

}  // namespace puffin

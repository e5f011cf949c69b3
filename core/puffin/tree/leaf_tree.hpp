#pragma once

#include <cstdint>
#include <span>

#include "puffin/index/index.hpp"
#include "puffin/memory/id_lookup.hpp"
#include "puffin/memory/point_blocks.hpp"
#include "puffin/tree/partition.hpp"

namespace puffin {

/// The root stands alone. All other nodes come in pairs, with the left one at an even place.
inline constexpr NodeId kRoot = 0;
constexpr NodeId siblingOf(NodeId node) { return node ^ 1; }
constexpr NodeId leftOfPair(NodeId node) { return node & ~1U; }
constexpr bool isRightChild(NodeId node) { return (node & 1) != 0; }

/// No leaf lies deeper, so traversals can use a fixed stack.
inline constexpr std::uint32_t kMaxDepth = 255;
/// A tree no larger than this gains nothing from care for the cache.
inline constexpr std::uint32_t kNodesThatStayCached = 256;

template <class Real>
struct Node {
  static constexpr std::uint32_t kLeaf = kUnlimited;
  /// The parent of a node that is not in use.
  static constexpr NodeId kFree = kNoNode - 1;

  Real cut;
  /// The axis or direction that is cut, or kLeaf.
  std::uint32_t axis;
  union {
    /// The right child comes next.
    NodeId left;
    /// In a leaf.
    std::uint32_t firstSlot;
    /// In a node that is not in use.
    NodeId nextFreePair;
  };
  NodeId parent;
  std::uint32_t size;
  /// Lets a search prune points that could only tie, and would lose.
  Id smallestId;
  union {
    /// A lopsided node waits for these, so that the edits always pay for its rebuild.
    std::uint32_t editsUntilRebuild;
    /// In a leaf: the slots that it owns.
    std::uint32_t capacity;
  };

  static Node emptyLeaf(NodeId parent, std::uint32_t firstSlot, std::uint32_t capacity) {
    Node leaf = {0, kLeaf, {}, parent, 0, kNoId, {}};
    leaf.firstSlot = firstSlot;
    leaf.capacity = capacity;
    return leaf;
  }

  bool isLeaf() const { return axis == kLeaf; }
  NodeId right() const { return left + 1; }
};

/// The choice at a node on the way down.
template <class Real>
struct Fork {
  bool right;
  Real value;
  Real against;
};

/// A binary tree with its points in the leaves, kept balanced by rebuilding the subtrees that edits
/// leave lopsided (Galperin and Rivest, "Scapegoat trees"). The k-d tree, the ball tree and the
/// random projection tree derive from it, and say only how to cut and what shape a node has.
///
/// Building is in leaf_tree_build.hpp, editing in leaf_tree_edit.hpp, saving in leaf_tree_save.hpp.
template <class Real>
class LeafTree : public DescribableTree {
 public:
  LeafTree(const LeafTree&) = delete;
  LeafTree& operator=(const LeafTree&) = delete;
  virtual ~LeafTree() = default;

  bool empty() const { return nodes_.empty(); }
  const Node<Real>* nodes() const { return nodes_.data(); }
  std::uint32_t nodeCount() const { return static_cast<std::uint32_t>(nodes_.size()); }
  const PointBlocks<Real>& blocks() const { return blocks_; }
  const Space<Real>& space() const { return space_; }
  Run run(NodeId leaf) const { return {leaf, nodes_[leaf].firstSlot, nodes_[leaf].size}; }

  /// The numbers that give a node its shape. They alternate with its sibling's, so that one vector
  /// holds both: number i is at `[2 * i]`.
  const Real* shape(NodeId node) const { return shapes_.data() + shapeOffset(node); }

  // False means out of memory, with nothing changed.
  [[nodiscard]] bool assign(PointSet<Real> points, Recorder* recorder);
  [[nodiscard]] bool reserveInsert(const Real* point, NodeId& leaf);
  void insert(NodeId leaf, Id id, const Real* point, Recorder* recorder);
  /// Each id's leaf, or null.
  IdLookup* openIdLookup();
  /// The id has been taken from the lookup. `point` is for recording only; null reads it from the
  /// leaf.
  void erase(Id id, NodeId leaf, const Real* point, Recorder* recorder);
  /// Finds where a point of leaf `from` belongs once it has moved, and makes room there.
  [[nodiscard]] bool reserveMove(NodeId from, const Real* point, NodeId& to);
  void move(Id id, NodeId from, NodeId to, const Real* point);
  /// Gives every point the id `newIds[id]`, which must keep their order.
  void relabel(const Id* newIds);
  /// `points` is a `PointList` with room, or a `PointCollector`.
  template <class Points>
  void collect(NodeId top, Points& points) const;
  /// The least that this many more points need.
  [[nodiscard]] bool reserveMore(std::uint32_t count) { return reserveSlots(count); }
  /// Gives back all the memory that the points do not need.
  void releaseSpare();

  void write(Writer& writer, const Id* newIds) const;
  Status read(Reader& reader, std::uint32_t size);

  /// Calls `visit` on each node from `top` down, parents first, except below those that it refuses.
  template <class Visit>
  PUFFIN_INLINE void walk(NodeId top, Visit visit) const {
    std::array<NodeId, kMaxDepth + 2> stack;
    std::size_t height = 0;
    stack[height++] = top;
    while (height > 0) {
      const NodeId node = stack[--height];
      if (!visit(node) || nodes_[node].isLeaf()) continue;
      stack[height++] = nodes_[node].right();
      stack[height++] = nodes_[node].left;
    }
  }

  virtual Fork<Real> fork(NodeId node, const Real* point) const = 0;

  virtual NodeId leafFor(const Real* point) const {
    NodeId node = kRoot;
    while (!nodes_[node].isLeaf()) node = nodes_[node].left + (fork(node, point).right ? 1 : 0);
    return node;
  }

  /// Records that `point` went down from the parent of `child` to it.
  void recordTurn(NodeId child, const Real* point, Recorder& recorder) const {
    const Fork<Real> choice = fork(nodes_[child].parent, point);
    recorder.descend(nodes_[child].parent, isRightChild(child), choice.value, choice.against);
  }

  void recordDescent(NodeId node, const Real* point, Recorder& recorder) const {
    if (node == kRoot) return;
    recordDescent(nodes_[node].parent, point, recorder);
    recordTurn(node, point, recorder);
  }

  std::uint32_t depthOf(NodeId node) const;

  NodeId rootNode() const override { return empty() ? kNoNode : kRoot; }

  bool hasNode(NodeId node) const override {
    return node < nodes_.size() && nodes_[node].parent != Node<Real>::kFree;
  }

  NodeDescription describeNode(NodeId id) const override {
    const Node<Real>& node = nodes_[id];
    if (node.isLeaf()) {
      return {.parent = node.parent,
              .size = node.size,
              .ids = {blocks_.ids(node.firstSlot), node.size}};
    }
    return {node.parent, node.left, node.right(), node.size, -1, node.cut};
  }

 protected:
  enum class Saved : std::uint8_t { none, innerNodes, all };

  struct Layout {
    std::uint32_t leafSize;
    /// The coordinates that a leaf keeps for each point.
    std::uint32_t storedAxes;
    std::uint32_t shapeLength;
    /// Whose shapes are saved. The others have none, or `checkLoaded` works them out from the
    /// points.
    Saved savedShapes;
    /// A node is lopsided when one side has less than one part in this many.
    std::uint32_t lopsidedAt = 4;
  };

  /// A node that is being built, with the rows of `points` that are its own.
  struct Part {
    NodeId node;
    std::uint32_t depth;
    PointSet<Real> points;
    std::span<std::uint32_t> rows;
  };

  struct Cut {
    std::uint32_t axis;
    typename Partitioner<Real>::Division division;
  };

  LeafTree(const Space<Real>& space, Layout layout)
      : space_(space), layout_(layout), blocks_(layout.storedAxes) {}

  Real* shapeToEdit(NodeId node) { return shapes_.data() + shapeOffset(node); }

  /// Brackets every build, whole or partial.
  [[nodiscard]] virtual bool beginBuild(PointSet<Real> /*points*/) { return true; }
  virtual void endBuild() {}
  /// Divides the part's rows, leaving some on each side.
  virtual Cut cut(const Part& part, Partitioner<Real>& partitioner) = 0;
  /// Gives a node its shape, once all below it is built.
  virtual void fit(const Part& /*part*/) {}
  /// Mends the shapes from a leaf up, after it has gained or lost a point.
  virtual void grow(NodeId /*leaf*/, const Real* /*point*/) {}
  virtual void shrink(NodeId /*leaf*/) {}
  /// False only if the leaf's shape would be the same without the point in this slot.
  virtual bool touchesShape(NodeId /*leaf*/, std::uint32_t /*slot*/) const { return true; }
  /// True only if the point may stay in this leaf, with no change to its shape.
  virtual bool covers(NodeId /*leaf*/, const Real* /*point*/) const { return false; }
  /// Checks a node that has been read, after all below it.
  virtual bool checkLoaded(NodeId node) = 0;

 private:
  /// What a build needs besides the tree. It is kept between edits only while it is small.
  struct Scratch {
    PointList<Real> points;
    Buffer<std::uint32_t> rows;
    Partitioner<Real> partitioner;
    /// The most slots that the leaves cut so far will come to.
    std::uint64_t slotsNeeded = 0;
    /// Whether a part stayed one leaf for lack of memory.
    bool fellShort = false;
  };

  std::size_t shapeOffset(NodeId node) const {
    return std::size_t{node & ~1U} * layout_.shapeLength + (layout_.shapeLength > 0 ? node & 1 : 0);
  }

  bool reserveBuild(std::uint32_t count, bool replacesAll);
  bool reserveLeaves(std::uint32_t count, std::uint64_t nodesKept, std::uint64_t slotsKept);
  bool reserveCut();
  bool reserveSlots(std::uint64_t count);
  bool reserveNodes(std::uint64_t count);
  void clearNodes();
  void shrinkToFit();
  NodeId newPair();
  std::uint32_t newSlots(std::uint32_t count);
  void buildAt(NodeId node, std::uint32_t depth, PointSet<Real> points, Recorder* recorder);
  void build(const Part& part, Recorder* recorder);
  bool buildFromCopy(const Part& part, Recorder* recorder);
  void makeLeaf(const Part& part);
  void sumChildren(NodeId node);
  void findSmallestId(NodeId leaf);

  bool growLeaf(NodeId leaf);
  bool isLopsided(const Node<Real>& node) const;
  NodeId putIn(NodeId leaf, Id id, const Real* point);
  NodeId takeOut(NodeId leaf, Id id);
  bool liesIn(NodeId node, NodeId top) const;
  NodeId mend(NodeId node, Recorder* recorder);
  NodeId rebuild(NodeId node, RebuildReason reason, Recorder* recorder);
  void releaseBelow(NodeId top);
  void compactIfWasteful();
  void compactInPlace();

  bool savesShapeOf(const Node<Real>& node) const {
    return layout_.savedShapes == Saved::all ||
           (layout_.savedShapes == Saved::innerNodes && !node.isLeaf());
  }
  Status readNode(Reader& reader, NodeId node, std::uint32_t depth, std::uint32_t& pointsLeft);

  const Space<Real>& space_;
  Layout layout_;
  Buffer<Node<Real>> nodes_;
  Buffer<Real> shapes_;
  PointBlocks<Real> blocks_;
  /// The first of a chain of unused pairs, joined by `nextFreePair`.
  NodeId freePair_ = kNoNode;
  /// Slots that no leaf owns any more.
  std::uint32_t wastedSlots_ = 0;
  IdLookup idLookup_;
  Scratch scratch_;
};

}  // namespace puffin

#include "puffin/tree/leaf_tree_build.hpp"
#include "puffin/tree/leaf_tree_edit.hpp"
#include "puffin/tree/leaf_tree_save.hpp"

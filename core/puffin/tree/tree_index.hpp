#pragma once

#include "puffin/index/index.hpp"
#include "puffin/search/tree_batch.hpp"
#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// An exact index that is one `LeafTree`. `Tree` brings `Bound<Kernel>` and `childrenReaching`.
template <class Real, class Tree>
class TreeIndex final : public Index<Real> {
 public:
  TreeIndex(const IndexOptions& options, Space<Real> space)
      : Index<Real>(options, std::move(space)), tree_(this->space(), options) {}

  void writeContents(Writer& writer) const override { tree_.write(writer, nullptr); }

 private:
  template <class Kernel>
  auto boundFor(Kernel kernel) const {
    return typename Tree::template Bound<Kernel>(tree_, kernel);
  }

  bool assign(PointSet<Real> points, Recorder* recorder) override {
    return tree_.assign(points, recorder);
  }

  bool add(Id id, const Real* point, Recorder* recorder) override {
    NodeId leaf = kRoot;
    if (!tree_.reserveInsert(point, leaf)) return false;
    tree_.insert(leaf, id, point, recorder);
    return true;
  }

  IdLookup* openIdLookup() override { return tree_.openIdLookup(); }

  void erase(Id id, NodeId leaf, Recorder* recorder) override {
    tree_.erase(id, leaf, nullptr, recorder);
  }

  bool move(Id id, NodeId from, const Real* point) override {
    NodeId to = from;
    if (!tree_.reserveMove(from, point, to)) return false;
    tree_.move(id, from, to, point);
    return true;
  }

  void read(Id id, NodeId leaf, Real* point) const override {
    tree_.blocks().read(tree_.blocks().slotOf(id, tree_.nodes()[leaf].firstSlot), point);
  }

  bool reserveMore(std::uint32_t count) override { return tree_.reserveMore(count); }
  void shrinkToFit() override { tree_.releaseSpare(); }
  void collect(PointCollector<Real>& points) const override { tree_.collect(kRoot, points); }

  void search(Batch<Real>& batch) const override {
    if constexpr (Tree::kUnrolls) {
      if (batch.recorder == nullptr && this->space().isPlainEuclidean()) return searchPlain(batch);
    }
    searchBatch(tree_, boundFor(AnyKernel(this->space())), batch, Listener{batch.recorder});
  }

  /// Each kernel is another copy of the search in the module, so only the commonest spaces get one.
  void searchPlain(Batch<Real>& batch) const {
    const auto searchWith = [&](auto kernel) {
      searchBatch(tree_, boundFor(kernel), batch, Silent());
    };
    const std::uint32_t axes = this->space().searchAxes();
    if (axes == 2) return searchWith(EuclideanKernel<Real, 2>());
    if (axes == 3) return searchWith(EuclideanKernel<Real, 3>());
    searchWith(EuclideanKernel<Real, 0>{axes});
  }

  bool searchWithin(const Real* query, NodeId start, Within<Real>& within) const override {
    const auto searchWith = [&](auto kernel) {
      searchTree(tree_, boundFor(kernel), query, start, false, within, Silent());
      return true;
    };
    if constexpr (Tree::kUnrolls) {
      const std::uint32_t axes = this->space().isPlainEuclidean() ? this->space().searchAxes() : 0;
      if (axes == 2) return searchWith(EuclideanKernel<Real, 2>());
      if (axes == 3) return searchWith(EuclideanKernel<Real, 3>());
    }
    return searchWith(AnyKernel(this->space()));
  }

  bool orderQueries(PointSet<Real> queries, Buffer<Keyed>& order) const override {
    return orderByLeaf(tree_, boundFor(AnyKernel(this->space())), queries, order);
  }

  bool searchBox(BoxQuery<Real> box, Buffer<Id>& ids) const override {
    if constexpr (Tree::kUnrolls) {
      if (this->space().storedAxes() == 2 && box.firstAxis == 0) return searchBoxOver<2>(box, ids);
    }
    return searchBoxOver<0>(box, ids);
  }

  template <std::uint32_t kAxes>
  bool searchBoxOver(const BoxQuery<Real>& box, Buffer<Id>& ids) const {
    const Node<Real>* nodes = tree_.nodes();
    std::array<NodeId, kMaxDepth + 2> waiting;
    std::size_t height = 0;
    waiting[height++] = tree_.smallestHolding(box);
    while (height > 0) {
      const NodeId id = waiting[--height];
      if (nodes[id].isLeaf()) {
        if (!scanLeafForBox<kAxes>(tree_.blocks(), tree_.run(id), box, ids)) return false;
        continue;
      }
      // Each child is written, and kept only if it may reach the box, which needs no branch.
      const std::uint32_t reached = tree_.template childrenReaching<kAxes>(nodes[id].left, box);
      waiting[height] = nodes[id].right();
      height += reached >> 1;
      waiting[height] = nodes[id].left;
      height += reached & 1;
    }
    return true;
  }

  Status describeTree(const StructureOptions& options, Structure& structure) const override {
    return describe(tree_, options, structure);
  }

  Status readContents(Reader& reader) override { return tree_.read(reader, this->size()); }

  Tree tree_;
};

}  // namespace puffin

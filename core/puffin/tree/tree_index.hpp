#pragma once

#include "puffin/index/index.hpp"
#include "puffin/search/tree_search.hpp"
#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// An exact index that is one `LeafTree`. `Tree` brings `Bound<Kernel>` and `mayReachBox`.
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

  Removal erase(Id id, Recorder* recorder) override {
    if (!tree_.openIdLookup()) return Removal::outOfMemory;
    return tree_.erase(id, nullptr, recorder) ? Removal::removed : Removal::absent;
  }

  void collect(PointList<Real>& points) const override { tree_.collect(kRoot, points); }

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

  bool searchWithin(const Real* query, Within<Real>& within) const override {
    const NodeId home = tree_.leafFor(query);
    if constexpr (Tree::kUnrolls) {
      if (this->space().isPlainEuclidean() && this->space().searchAxes() == 2) {
        searchTree(tree_, boundFor(EuclideanKernel<Real, 2>()), query, home, false, within,
                   Silent());
        return true;
      }
    }
    searchTree(tree_, boundFor(AnyKernel(this->space())), query, home, false, within, Silent());
    return true;
  }

  bool searchBox(BoxQuery<Real> box, Buffer<Id>& ids) const override {
    bool fits = true;
    tree_.walk(tree_.smallestHolding(box), [&](NodeId node) PUFFIN_INLINE_LAMBDA {
      if (!fits || !tree_.mayReachBox(node, box)) return false;
      if (tree_.nodes()[node].isLeaf()) {
        fits = scanLeafForBox(tree_.blocks(), tree_.run(node), box, ids);
      }
      return true;
    });
    return fits;
  }

  Status describeTree(const StructureOptions& options, Structure& structure) const override {
    return describe(tree_, options, structure);
  }

  Status readContents(Reader& reader) override { return tree_.read(reader, this->size()); }

  Tree tree_;
};

}  // namespace puffin

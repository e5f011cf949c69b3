#pragma once

#include "puffin/index/index.hpp"
#include "puffin/search/tree_batch.hpp"
#include "puffin/tree/leaf_tree.hpp"

namespace puffin {

/// An exact index that is one `LeafTree`. `Tree` brings `Bound<Kernel>` and `mayReachBox`.
template <class Real, class Tree>
class TreeIndex final : public Index<Real> {
 public:
  TreeIndex(const IndexOptions& options, Space<Real> space)
      : Index<Real>(options, std::move(space)), tree_(this->space(), options) {}

  /// The more axes there are, the less a node prunes, and the sooner a scan is the cheaper way. In
  /// a small set, though, a large leaf would span several clusters.
  static IndexOptions withDefaults(IndexOptions options, std::uint32_t axes, std::size_t count) {
    const bool isSmall = count > 0 && count <= 4000;
    if (options.leafSize == 0) options.leafSize = axes <= 3 || isSmall ? 32 : axes <= 6 ? 64 : 128;
    return options;
  }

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

  bool searchWithin(const Real* query, Within<Real>& within) const override {
    if constexpr (Tree::kUnrolls) {
      if (this->space().isPlainEuclidean() && this->space().searchAxes() == 2) {
        searchTree(tree_, boundFor(EuclideanKernel<Real, 2>()), query, kRoot, false, within,
                   Silent());
        return true;
      }
    }
    searchTree(tree_, boundFor(AnyKernel(this->space())), query, kRoot, false, within, Silent());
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

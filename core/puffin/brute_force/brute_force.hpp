#pragma once

#include <cstdint>

#include "puffin/brute_force/brute_force_search.hpp"
#include "puffin/index/index.hpp"
#include "puffin/memory/id_lookup.hpp"
#include "puffin/memory/point_blocks.hpp"

namespace puffin {

/// Examines every point: one leaf, and no tree.
template <class Real>
class BruteForce final : public Index<Real>, private DescribableTree {
 public:
  BruteForce(const IndexOptions& options, Space<Real> space)
      : Index<Real>(options, std::move(space)), blocks_(this->space().storedAxes()) {}

  void writeContents(Writer& writer) const override {
    blocks_.writeTo(writer, 0, blocks_.slots(), nullptr);
  }

 private:
  Run everything() const { return {kOnlyNode, 0, blocks_.slots()}; }

  bool assign(PointSet<Real> points, Recorder* recorder) override {
    if (!blocks_.reserve(points.count)) return false;
    idLookup_.close();
    blocks_.resize(points.count);
    for (std::uint32_t row = 0; row < points.count; ++row) {
      blocks_.write(row, points.id(row), points[row]);
    }
    if (recorder != nullptr && points.count > 0) {
      recorder->note(StepKind::leaf, kOnlyNode, points.count);
    }
    return true;
  }

  bool add(Id id, const Real* point, Recorder* recorder) override {
    const std::uint32_t slot = blocks_.slots();
    if (!blocks_.reserve(slot + 1) || !idLookup_.reserveOne()) return false;
    blocks_.resize(slot + 1);
    blocks_.write(slot, id, point);
    idLookup_.add(id, slot);
    if (recorder != nullptr) recorder->note(StepKind::add, kOnlyNode, id);
    return true;
  }

  IdLookup* openIdLookup() override {
    if (idLookup_.isOpen()) return &idLookup_;
    if (!idLookup_.open(blocks_.slots())) return nullptr;
    for (std::uint32_t slot = 0; slot < blocks_.slots(); ++slot)
      idLookup_.add(*blocks_.ids(slot), slot);
    return &idLookup_;
  }

  bool move(Id id, std::uint32_t slot, const Real* point) override {
    blocks_.write(slot, id, point);
    return true;
  }

  void read(Id /*id*/, std::uint32_t slot, Real* point) const override {
    blocks_.read(slot, point);
  }

  void erase(Id id, std::uint32_t slot, Recorder* recorder) override {
    const std::uint32_t last = blocks_.slots() - 1;
    if (slot != last) {
      blocks_.movePoint(last, slot);
      idLookup_.move(*blocks_.ids(slot), slot);
    }
    blocks_.resize(last);
    if (recorder != nullptr) {
      recorder->note(StepKind::find, kOnlyNode, id);
      recorder->note(StepKind::drop, kOnlyNode, id);
    }
  }

  bool reserveMore(std::uint32_t count) override {
    return blocks_.reserve(std::uint64_t{blocks_.slots()} + count);
  }

  void shrinkToFit() override {
    idLookup_.close();
    blocks_.shrinkToFit();
  }

  void collect(PointCollector<Real>& points) const override {
    for (std::uint32_t slot = 0; slot < blocks_.slots(); ++slot) {
      blocks_.read(slot, points.add(*blocks_.ids(slot)));
    }
  }

  void search(Batch<Real>& batch) const override {
    scanForBatch(blocks_, AnyKernel<Real>(this->space()), batch);
  }

  bool searchWithin(const Real* query, NodeId /*start*/, Within<Real>& within) const override {
    scanLeaf(blocks_, everything(), query, AnyKernel<Real>(this->space()), within, Silent());
    return true;
  }

  bool searchBox(BoxQuery<Real> box, Buffer<Id>& ids) const override {
    return scanLeafForBox(blocks_, everything(), box, ids);
  }

  Status readContents(Reader& reader) override {
    if (!blocks_.reserve(this->size())) return {Fault::outOfMemory};
    blocks_.resize(this->size());
    blocks_.readFrom(reader, 0, this->size());
    return {};
  }

  Status describeTree(const StructureOptions& options, Structure& structure) const override {
    return describe(*this, options, structure);
  }

  NodeId rootNode() const override { return blocks_.slots() > 0 ? kOnlyNode : kNoNode; }
  bool hasNode(NodeId node) const override { return node == rootNode(); }
  bool appendGeometry(Structure& /*structure*/) const override { return true; }

  NodeDescription describeNode(NodeId /*node*/) const override {
    return {.size = blocks_.slots(), .ids = {blocks_.ids(0), blocks_.slots()}};
  }

  PointBlocks<Real> blocks_;
  IdLookup idLookup_;
};

}  // namespace puffin

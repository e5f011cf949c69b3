#pragma once

#include <array>
#include <cstdint>

#include "puffin/index/index.hpp"
#include "puffin/rp_forest/forest_defaults.hpp"
#include "puffin/rp_forest/forest_search.hpp"

namespace puffin {

/// Random projection trees over one copy of the points. A neighbour that one tree cuts off from the
/// query, another is likely to keep beside it.
template <class Real>
class RpForest final : public Index<Real> {
 public:
  RpForest(const IndexOptions& options, Space<Real> space)
      : Index<Real>(options, std::move(space)),
        rows_(this->space().storedAxes()),
        codes_(this->space()) {}

  ~RpForest() override { fellTrees(); }

  void writeContents(Writer& writer) const override {
    Buffer<std::uint32_t> newRows;
    if (!rows_.rowsWithoutGaps(newRows)) return writer.fail();
    for (std::uint32_t row = 0; row < rows_.count(); ++row) {
      if (!rows_.isAlive(row)) continue;
      writer.write(rows_.id(row));
      writer.write(rows_[row], this->space().storedAxes());
    }
    for (const RpTree<Real>* tree : trees_) tree->writeAll(writer, newRows.data());
  }

 private:
  void fellTrees() {
    for (const RpTree<Real>* tree : trees_) delete tree;
    trees_.clear();
  }

  bool plantTrees() {
    const std::uint32_t count = this->options().trees;
    if (!hasRoomFor(2 * count * sizeof(RpTree<Real>)) || !trees_.reserve(count)) return false;
    fellTrees();
    for (std::uint32_t number = 0; number < count; ++number) {
      trees_.pushReserved(new RpTree<Real>(this->space(), this->options(), rows_, number));
    }
    return true;
  }

  /// More than the trees can need, so that none runs out once the first has been replaced.
  std::uint64_t bytesForTrees(std::uint64_t count) const {
    const std::uint64_t axes = this->space().searchAxes();
    const std::uint64_t leafSize = this->options().leafSize;
    const std::uint64_t nodeBytes =
        sizeof(Node<Real>) + (axes > kMostAxesForOwnDirections ? 0 : axes * sizeof(Real));
    const std::uint64_t leafBytes = 2 * nodeBytes + 16;
    const std::uint64_t treeBytes = count * sizeof(Id) + (2 * count / leafSize + 2) * leafBytes +
                                    axes * kSharedDirections * sizeof(Real) + 4096;
    const std::uint64_t scratchBytes = count * (16 + (kSharedDirections + 2) * sizeof(Real)) +
                                       (8 * count / leafSize + 2) * leafBytes +
                                       axes * sizeof(double);
    return this->options().trees * treeBytes + 2 * scratchBytes;
  }

  bool assign(PointSet<Real> points, Recorder* recorder) override {
    if (!rows_.reserve(points.count) || !hasRoomFor(bytesForTrees(points.count)) || !plantTrees()) {
      return false;
    }
    rows_.clear();
    for (std::uint32_t row = 0; row < points.count; ++row) rows_.add(points.id(row), points[row]);
    for (std::uint32_t number = 0; number < trees_.size(); ++number) {
      if (recorder != nullptr) recorder->enterTree(number);
      RpTree<Real>& tree = *trees_[number];
      if (!tree.drawSharedDirections(trees_.size() > 1) ||
          !tree.assign({nullptr, points.count}, recorder)) {
        std::abort();  // hasRoomFor promised the memory
      }
    }
    codes_.clear();
    codes_.update(rows_.view());
    return true;
  }

  bool add(Id id, const Real* point, Recorder* recorder) override {
    std::array<NodeId, kMaxTrees> leaves;
    const std::uint32_t row = rows_.count();
    if (!rows_.reserve(row + 1)) return false;
    for (std::size_t number = 0; number < trees_.size(); ++number) {
      if (!trees_[number]->reserveInsert(point, leaves[number])) return false;
    }
    rows_.add(id, point);
    editEachTree(id, recorder, [&](RpTree<Real>& tree, std::uint32_t number) {
      tree.insert(leaves[number], row, point, recorder);
    });
    codes_.update(rows_.view());
    return true;
  }

  Removal erase(Id id, Recorder* recorder) override {
    for (RpTree<Real>* tree : trees_) {
      if (!tree->openIdLookup()) return Removal::outOfMemory;
    }
    const std::uint32_t row = rows_.rowOf(id);
    if (row == kUnlimited) return Removal::absent;
    editEachTree(id, recorder, [&](RpTree<Real>& tree, std::uint32_t /*number*/) {
      tree.erase(row, rows_[row], recorder);
    });
    rows_.remove(row);
    closeGapsIfWasteful();
    codes_.update(rows_.view());
    return Removal::removed;
  }

  /// The trees record the point's row, which means nothing outside, so this puts its id there.
  template <class Edit>
  void editEachTree(Id id, Recorder* recorder, Edit edit) {
    for (std::uint32_t number = 0; number < trees_.size(); ++number) {
      if (recorder != nullptr) recorder->enterTree(number);
      edit(*trees_[number], number);
    }
    if (recorder == nullptr) return;
    for (Step& step : recorder->steps) {
      if (step.kind >= StepKind::add && step.kind <= StepKind::drop) step.subject = id;
    }
  }

  void closeGapsIfWasteful() {
    Buffer<std::uint32_t> newRows;
    if (rows_.count() <= 2 * rows_.aliveCount() + 64 || !rows_.rowsWithoutGaps(newRows)) return;
    rows_.closeGaps(newRows);
    for (RpTree<Real>* tree : trees_) tree->relabel(newRows.data());
    codes_.clear();
  }

  void collect(PointList<Real>& points) const override {
    for (std::uint32_t row = 0; row < rows_.count(); ++row) {
      if (rows_.isAlive(row)) points.add(rows_.id(row), rows_[row]);
    }
  }

  void search(Batch<Real>& batch) const override {
    const ForestPlan plan = planSearch(this->options().trees, this->size(),
                                       this->space().searchAxes(), batch.k, batch.options);
    ForestSearch<Real> search(trees_.span(), rows_, codes_, plan, batch);
    if (!search.prepare()) return batch.fail();
    batch.answerEach(search);
  }

  Status describeTree(const StructureOptions& options, Structure& structure) const override {
    const Status status = describe(*trees_[options.tree], options, structure);
    for (Id& held : structure.ids) held = rows_.id(held);
    return status;
  }

  Status readContents(Reader& reader) override {
    const std::uint32_t size = this->size();
    Buffer<Real> point;
    if (!rows_.reserve(size) || !point.resize(this->space().storedAxes()) || !plantTrees()) {
      return {Fault::outOfMemory};
    }
    for (std::uint32_t row = 0; row < size; ++row) {
      const auto id = reader.read<Id>();
      if (row > 0 && id <= rows_.id(row - 1)) return {Fault::damagedBytes};
      reader.read(point.data(), point.size());
      rows_.add(id, point.data());
    }
    if (!this->space().check(rows_.view()).ok()) return {Fault::damagedBytes};
    for (RpTree<Real>* tree : trees_) {
      if (const Status status = tree->readAll(reader, size); !status.ok()) return status;
      if (const Status status = holdsEachRowOnce(*tree); !status.ok()) return status;
    }
    codes_.update(rows_.view());
    return {};
  }

  Status holdsEachRowOnce(const RpTree<Real>& tree) const {
    PointList<Real> held;
    Buffer<bool> seen;
    if (!held.reserve(rows_.count()) || !seen.assign(rows_.count(), false)) {
      return {Fault::outOfMemory};
    }
    tree.collect(kRoot, held);
    for (const std::uint32_t row : held.ids) {
      if (row >= seen.size() || std::exchange(seen[row], true)) return {Fault::damagedBytes};
    }
    return {};
  }

  PointRows<Real> rows_;
  ByteCodes<Real> codes_;
  /// Owned.
  Buffer<RpTree<Real>*> trees_;
};

}  // namespace puffin

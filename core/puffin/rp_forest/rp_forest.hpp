#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>

#include "puffin/index/index.hpp"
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

  static IndexOptions withDefaults(IndexOptions options, std::uint32_t axes,
                                   std::size_t /*count*/) {
    const bool isWide = axes > kMostAxesForOwnDirections;
    if (options.trees == 0) options.trees = isWide ? kTreesForWideData : 4;
    if (options.leafSize == 0) options.leafSize = isWide ? 512 : 32;
    return options;
  }

  void writeContents(Writer& writer) const override {
    Buffer<std::uint32_t> newRows;
    const bool hasGaps = rows_.aliveCount() < rows_.count();
    if (hasGaps && !rows_.rowsWithoutGaps(newRows)) return writer.fail();
    writer.write(edits_);
    writer.write<std::uint8_t>(rows_.idsRise() ? 1 : 0);
    for (std::uint32_t row = 0; row < rows_.count(); ++row) {
      if (!rows_.isAlive(row)) continue;
      writer.write(rows_.id(row));
      writer.write(rows_[row], this->space().storedAxes());
    }
    for (const Tree& tree : trees()) tree->writeAll(writer, newRows.data());
  }

 private:
  using Tree = std::unique_ptr<RpTree<Real>>;

  std::span<const Tree> trees() const { return {trees_.data(), this->options().trees}; }

  /// Null if there is no memory for it.
  Tree newTree(Random random) const {
    if (!hasRoomFor(2 * sizeof(RpTree<Real>))) return nullptr;
    return std::make_unique<RpTree<Real>>(this->space(), this->options().leafSize, rows_, random);
  }

  /// Null if there is no memory for it.
  Tree plantTree(Random random, PointSet<Real> held, Recorder* recorder) const {
    Tree tree = newTree(random);
    if (tree && !tree->plant(held, this->options().trees > 1, recorder)) tree.reset();
    return tree;
  }

  bool assign(PointSet<Real> points, Recorder* recorder) override {
    PointRows<Real> rows(points.axes);
    if (!rows.reserve(points.count)) return false;
    for (std::uint32_t row = 0; row < points.count; ++row) rows.add(points.id(row), points[row]);
    std::swap(rows_, rows);
    std::array<Tree, kMaxTrees> planted;
    for (std::uint32_t number = 0; number < this->options().trees; ++number) {
      if (recorder != nullptr) recorder->enterTree(number);
      planted[number] =
          plantTree({this->options().seed, number}, {nullptr, points.count}, recorder);
      if (planted[number]) continue;
      std::swap(rows_, rows);
      return false;
    }
    trees_ = std::move(planted);
    edits_ = 0;
    codes_.clear();
    codes_.update(rows_.view());
    return true;
  }

  void afterEdits(std::uint32_t count, Recorder* recorder) override {
    edits_ += count;
    closeGapsIfWasteful();
    replantInTurn(count, recorder);
    codes_.update(rows_.view());
  }

  /// Shared directions lean along the points that a tree was planted on, and suit no others. So the
  /// trees are replanted in turn, all of them before the edits come to half the size.
  void replantInTurn(std::uint32_t count, Recorder* recorder) {
    constexpr std::uint32_t kSmallestSize = 1024;
    const std::uint32_t treeCount = this->options().trees;
    if (treeCount == 1 || !trees_[0]->sharesDirections()) return;
    const std::uint32_t period =
        std::bit_floor(std::max(this->size(), kSmallestSize) / (2 * treeCount));
    const std::uint64_t turn = edits_ / period;
    const auto due = std::min<std::uint64_t>(turn - (edits_ - count) / period, treeCount);
    for (std::uint32_t i = 0; i < due; ++i) {
      replant(static_cast<std::uint32_t>((turn - i) % treeCount), recorder);
    }
  }

  /// Without the memory for it, the tree stays as it is.
  void replant(std::uint32_t number, Recorder* recorder) {
    Buffer<std::uint32_t> alive;
    if (this->size() == 0 || !rows_.listAlive(alive)) return;
    if (recorder != nullptr) {
      recorder->enterTree(number);
      recorder->rebuild(kRoot, this->size(), RebuildReason::stale);
    }
    const PointSet<Real> held = {nullptr, this->size(), 0, alive.data()};
    Tree tree = plantTree(trees_[number]->random(), held, recorder);
    if (tree) trees_[number] = std::move(tree);
    // The codes' grid goes stale in the same way.
    if (number == 0) codes_.clear();
  }

  bool reserveMore(std::uint32_t count) override {
    return rows_.reserve(std::uint64_t{rows_.count()} + count);
  }

  void shrinkToFit() override {
    rows_.shrinkToFit();
    codes_.shrinkToFit();
    for (const Tree& tree : trees()) tree->releaseSpare();
  }

  bool add(Id id, const Real* point, Recorder* recorder) override {
    std::array<NodeId, kMaxTrees> leaves;
    const std::uint32_t row = rows_.count();
    if (!rows_.reserveOne()) return false;
    for (std::size_t number = 0; number < trees().size(); ++number) {
      if (!trees_[number]->reserveInsert(point, leaves[number])) return false;
    }
    rows_.add(id, point);
    editEachTree(id, recorder, [&](RpTree<Real>& tree, std::uint32_t number) {
      tree.insert(leaves[number], row, point, recorder);
    });
    return true;
  }

  IdLookup* openIdLookup() override { return rows_.openIdLookup(); }

  bool prepareEdits() override {
    const auto opens = [](const Tree& tree) { return tree->openIdLookup() != nullptr; };
    return std::all_of(trees().begin(), trees().end(), opens);
  }

  void erase(Id id, std::uint32_t row, Recorder* recorder) override {
    editEachTree(id, recorder, [&](RpTree<Real>& tree, std::uint32_t /*number*/) {
      tree.erase(row, tree.openIdLookup()->take(row), rows_[row], recorder);
    });
    rows_.remove(row);
  }

  bool move(Id /*id*/, std::uint32_t row, const Real* point) override {
    std::array<NodeId, kMaxTrees> from;
    std::array<NodeId, kMaxTrees> to;
    for (std::size_t number = 0; number < trees().size(); ++number) {
      from[number] = trees_[number]->openIdLookup()->find(row);
      if (!trees_[number]->reserveMove(from[number], point, to[number])) return false;
    }
    rows_.overwrite(row, point);
    codes_.setRow(row, point);
    for (std::size_t number = 0; number < trees().size(); ++number) {
      if (to[number] != from[number]) trees_[number]->move(row, from[number], to[number], point);
    }
    return true;
  }

  void read(Id /*id*/, std::uint32_t row, Real* point) const override {
    std::copy_n(rows_[row], this->space().storedAxes(), point);
  }

  /// The trees record the point's row, which means nothing outside, so this puts its id there.
  template <class Edit>
  void editEachTree(Id id, Recorder* recorder, Edit edit) {
    for (std::uint32_t number = 0; number < trees().size(); ++number) {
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
    for (const Tree& tree : trees()) tree->relabel(newRows.data());
    codes_.clear();
  }

  void collect(PointCollector<Real>& points) const override {
    for (std::uint32_t row = 0; row < rows_.count(); ++row) {
      if (rows_.isAlive(row)) points.add(rows_.id(row), rows_[row]);
    }
  }

  void search(Batch<Real>& batch) const override {
    const ForestPlan plan = planSearch(this->options(), this->size(), this->space().searchAxes(),
                                       batch.k, batch.options);
    ForestSearch<Real> search(trees(), rows_, codes_, plan, batch);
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
    if (!rows_.reserve(size) || !point.resize(this->space().storedAxes())) {
      return {Fault::outOfMemory};
    }
    if (reader.version() >= 2) {
      edits_ = reader.read<std::uint64_t>();
      if (reader.read<std::uint8_t>() == 0) rows_.forgetThatIdsRise();
    }
    for (std::uint32_t row = 0; row < size; ++row) {
      const auto id = reader.read<Id>();
      reader.read(point.data(), point.size());
      rows_.add(id, point.data());
    }
    if (!this->space().check(rows_.view()).ok()) return {Fault::damagedBytes};
    for (std::uint32_t number = 0; number < this->options().trees; ++number) {
      const Tree& tree = trees_[number] = newTree({0, 0});
      if (!tree) return {Fault::outOfMemory};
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
  std::array<Tree, kMaxTrees> trees_;
  /// Since all the trees were last planted together.
  std::uint64_t edits_ = 0;
};

}  // namespace puffin

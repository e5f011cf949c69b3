#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "puffin/index/structure.hpp"
#include "puffin/memory/point_collector.hpp"
#include "puffin/options.hpp"
#include "puffin/record/recorder.hpp"
#include "puffin/save/bytes.hpp"
#include "puffin/search/batch.hpp"
#include "puffin/search/box_scan.hpp"
#include "puffin/space/space.hpp"
#include "puffin/status.hpp"

namespace puffin {

enum class Removal : std::uint8_t { absent, removed, outOfMemory };

/// What all indexes have in common. It checks input and gives out ids, then hands the work to
/// the index proper. Points are passed flat, one after another. Make one with `buildIndex`.
template <class Real>
class Index {
 public:
  Index(const IndexOptions& options, Space<Real> space)
      : options_(options), space_(std::move(space)) {
    options_.featureWeights = {};
  }
  Index(const Index&) = delete;
  Index& operator=(const Index&) = delete;
  virtual ~Index() = default;

  /// A kind that has defaults of its own hides this. `count` is how many points it starts with.
  static IndexOptions withDefaults(IndexOptions options, std::uint32_t /*axes*/,
                                   std::size_t /*count*/) {
    return options;
  }

  /// With the defaults filled in. The weights are in `space`.
  const IndexOptions& options() const { return options_; }
  const KindTraits& traits() const { return traitsOf(options_.kind); }
  const Space<Real>& space() const { return space_; }
  std::uint32_t size() const { return size_; }
  Id nextId() const { return nextId_; }

  /// Inserts all of the points or none. Their ids count up from `nextId()`.
  Status insert(std::span<const Real> given, Recorder* recorder = nullptr) {
    Buffer<Real> scratch;
    PointSet<Real> points;
    if (const Status status = space_.admit(given, scratch, points); !status.ok()) return status;
    if (points.count > kNoId - nextId_) return {Fault::outOfIds};
    // A build costs a few inserts' worth a point, and leaves a better tree.
    const bool rebuilds = points.count >= std::max(size_ / 2, 2U) && traits().rebuildsForBatch;
    if ((rebuilds && rebuildWith(points, recorder)) || addEach(points, recorder)) return {};
    shrinkToFit();
    return {Fault::outOfMemory};
  }

  Removal remove(Id id, Recorder* recorder = nullptr) {
    const Removal removal = erase(id, recorder);
    if (removal != Removal::removed) return removal;
    --size_;
    afterEdits(1, recorder);
    return removal;
  }

  /// Builds the index afresh from its points. Ids stay as they are.
  Status rebalance(Recorder* recorder = nullptr) { return allocated(rebuildWith({}, recorder)); }

  /// The neighbours of one query or of many.
  Status query(std::span<const Real> given, const QueryOptions& options, Answers& answers,
               Workspace<Real>& workspace, Recorder* recorder = nullptr) const {
    PointSet<Real> queries;
    const Status status = space_.admit(given, workspace.queries, queries);
    return status.ok() ? answer(queries, options, answers, workspace, recorder) : status;
  }

  /// The neighbours of every stored point, in id order, each one itself left out.
  Status queryAll(const QueryOptions& options, Answers& answers, Workspace<Real>& workspace) const {
    PointList<Real> points{space_.storedAxes()};
    if (!collectById(points, 0)) return {Fault::outOfMemory};
    const Status status = queryStored(points.view(), options, answers, workspace);
    answers.queryIds = std::move(points.ids);
    return status;
  }

  /// The same for some of the stored points, as `forEachSlice` gives them.
  Status queryStored(PointSet<Real> points, QueryOptions options, Answers& answers,
                     Workspace<Real>& workspace) const {
    const std::uint32_t k = options.k;
    if (k == 0) return {Fault::badOption};
    options.k = std::min(k, size_) + 1;
    const Status status = answer(points, options, answers, workspace, nullptr);
    if (status.ok()) leaveOutSelves(points, k, answers);
    return status;
  }

  /// Calls `use` with copies of all the points, `most` at a time, until it reports a fault.
  template <class Use>
  Status forEachSlice(std::uint32_t most, Use use) const {
    PointList<Real> slice{space_.storedAxes()};
    if (!slice.reserve(std::min(most, size_))) return {Fault::outOfMemory};
    PointCollector<Real> collector(slice, most, use);
    collect(collector);
    return collector.finish();
  }

  /// The ids no farther than `radius` from the point, in any order. Not for a forest.
  Status within(std::span<const Real> given, double radius, Buffer<Id>& ids,
                Workspace<Real>& workspace) const {
    ids.clear();
    if (!(radius >= 0) || !traits().isExact) return {Fault::badOption};
    if (given.size() != space_.dimensions()) return {Fault::ragged};
    PointSet<Real> query;
    const Status status = space_.admit(given, workspace.queries, query);
    if (!status.ok() || size_ == 0) return status;
    Within<Real> within(reducedLimit<Real>(space_.metric(), radius), ids);
    return allocated(searchWithin(query[0], within) && !within.outOfMemory());
  }

  /// The ids in a box, sides included, in any order. `corners` is its minimum, then its maximum.
  /// Under haversine it runs east from the one longitude to the other.
  Status inBox(std::span<const Real> corners, Buffer<Id>& ids) const {
    ids.clear();
    const std::uint32_t axes = space_.dimensions();
    if (!traits().isExact) return {Fault::badOption};
    if (corners.size() != 2 * std::size_t{axes}) return {Fault::ragged};
    const PointSet<Real> box = {corners.data(), 2, axes};
    const Status status = space_.check(box);
    if (!status.ok() || size_ == 0) return status;
    const std::uint32_t first = space_.firstGivenAxis();
    if (space_.metric() != Metric::haversine) {
      return allocated(searchBox({box[0], box[1], first, axes}, ids));
    }
    const Longitudes longitudes(box[0][0], box[1][0]);
    const std::array<Real, 4> band = {-kInfinity<Real>, box[0][1], kInfinity<Real>, box[1][1]};
    return allocated(searchBox({&band[0], &band[2], first, axes, &longitudes}, ids));
  }

  Status structure(const StructureOptions& options, Structure& structure) const {
    if (options.tree >= std::max(options_.trees, 1U)) return {Fault::badOption};
    return describeTree(options, structure);
  }

  // For buildIndex, saveIndex and loadIndex.

  Status build(std::span<const Real> given, Buffer<Real>& scratch, Recorder* recorder) {
    PointSet<Real> points;
    if (const Status status = space_.admit(given, scratch, points); !status.ok()) return status;
    if (!assign(points, recorder)) return {Fault::outOfMemory};
    size_ = nextId_ = points.count;
    return {};
  }

  virtual void writeContents(Writer& writer) const = 0;

  Status restore(Reader& reader, std::uint32_t size, Id nextId) {
    size_ = size;
    nextId_ = nextId;
    const std::uint64_t pointBytes = sizeof(Id) + sizeof(Real) * space_.storedAxes();
    if (!reader.holds(size * pointBytes)) return {Fault::damagedBytes};
    if (const Status status = readContents(reader); !status.ok()) return status;
    Buffer<Keyed> ids;
    if (!ids.reserve(size)) return {Fault::outOfMemory};
    const Status checked = forEachSlice(256, [&](PointSet<Real> points) {
      for (std::uint32_t row = 0; row < points.count; ++row) ids.pushReserved({points.id(row), 0});
      return space_.check(points);
    });
    if (!checked.ok()) return checked;
    if (!sortByKey(ids)) return {Fault::outOfMemory};
    const auto same = [](Keyed a, Keyed b) { return a.key == b.key; };
    const bool sound = reader.ok() && reader.atEnd() &&
                       std::adjacent_find(ids.begin(), ids.end(), same) == ids.end() &&
                       (ids.empty() || ids.back().key < nextId);
    return {sound ? Fault::none : Fault::damagedBytes};
  }

 protected:
  // Points below are checked, and in stored form. False means out of memory, with nothing changed.

  /// Replaces the contents. The ids rise.
  [[nodiscard]] virtual bool assign(PointSet<Real> points, Recorder* recorder) = 0;
  [[nodiscard]] virtual bool add(Id id, const Real* point, Recorder* recorder) = 0;
  virtual Removal erase(Id id, Recorder* recorder) = 0;
  /// Asked before a batch is added point by point, so that one too large is refused at once.
  [[nodiscard]] virtual bool reserveMore(std::uint32_t count) = 0;
  /// Gives back the memory that a refused insert took.
  virtual void shrinkToFit() = 0;
  /// Upkeep that can wait until this many inserts or removals have all been made.
  virtual void afterEdits(std::uint32_t /*count*/, Recorder* /*recorder*/) {}
  /// Hands over every point, in any order.
  virtual void collect(PointCollector<Real>& points) const = 0;
  /// These three are never asked of an empty index.
  virtual void search(Batch<Real>& batch) const = 0;
  virtual bool searchWithin(const Real* /*query*/, Within<Real>& /*within*/) const { return true; }
  virtual bool searchBox(BoxQuery<Real> /*box*/, Buffer<Id>& /*ids*/) const { return true; }
  virtual Status describeTree(const StructureOptions& options, Structure& structure) const = 0;
  /// Reads exactly `size()` points. It must stay in bounds whatever the bytes say.
  virtual Status readContents(Reader& reader) = 0;

 private:
  bool collectById(PointList<Real>& points, std::uint32_t spare) const {
    if (!points.reserve(size_)) return false;
    PointCollector<Real> collector(points);
    collect(collector);
    return points.sortById() && points.reserve(std::uint64_t{size_} + spare);
  }

  bool rebuildWith(PointSet<Real> added, Recorder* recorder) {
    PointList<Real> points{space_.storedAxes()};
    if (!collectById(points, added.count)) return false;
    for (std::uint32_t row = 0; row < added.count; ++row) points.add(nextId_ + row, added[row]);
    if (!assign(points.view(), recorder)) return false;
    size_ += added.count;
    nextId_ += added.count;
    return true;
  }

  bool addEach(PointSet<Real> points, Recorder* recorder) {
    if (points.count > 1 && !reserveMore(points.count)) return false;
    // Taking points back out needs the id lookup, which asking for an absent id opens.
    if (points.count > 1 && erase(kNoId, nullptr) == Removal::outOfMemory) return false;
    for (std::uint32_t row = 0; row < points.count; ++row) {
      if (add(nextId_ + row, points[row], recorder)) continue;
      while (row-- > 0) erase(nextId_ + row, nullptr);
      return false;
    }
    size_ += points.count;
    nextId_ += points.count;
    afterEdits(points.count, recorder);
    return true;
  }

  Status answer(PointSet<Real> queries, const QueryOptions& options, Answers& answers,
                Workspace<Real>& workspace, Recorder* recorder) const {
    if (options.k == 0 || !(options.alpha >= 1) || !(options.maxDistance >= 0)) {
      return {Fault::badOption};
    }
    if (recorder != nullptr) recorder->useMetric(space_.metric());
    const std::uint32_t k = std::clamp(size_, 1U, options.k);
    Batch<Real> batch(queries, options, k, space_.metric(), workspace, recorder, answers);
    if (!batch.begin()) return {Fault::outOfMemory};
    if (size_ > 0) {
      search(batch);
    } else {
      workspace.nearest[0].reset();
      for (std::uint32_t i = 0; i < queries.count; ++i) batch.deliver(i, workspace.nearest[0]);
    }
    return allocated(batch.finish());
  }

  /// Each query asked for one neighbour more. It loses itself or, failing that, the last.
  static void leaveOutSelves(PointSet<Real> queries, std::uint32_t k, Answers& answers) {
    std::uint32_t kept = 0;
    for (std::uint32_t query = 0, from = 0; query < queries.count; ++query) {
      for (const std::uint32_t end = answers.offsets[query + 1]; from < end; ++from) {
        if (answers.ids[from] == queries.id(query) || kept - answers.offsets[query] == k) {
          continue;
        }
        answers.ids[kept] = answers.ids[from];
        answers.distances[kept++] = answers.distances[from];
      }
      answers.offsets[query + 1] = kept;
    }
    answers.ids.resizeReserved(kept);
    answers.distances.resizeReserved(kept);
  }

  IndexOptions options_;
  Space<Real> space_;
  std::uint32_t size_ = 0;
  Id nextId_ = 0;
};

}  // namespace puffin

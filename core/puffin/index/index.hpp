#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "puffin/index/structure.hpp"
#include "puffin/memory/id_lookup.hpp"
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

/// What all indexes have in common. It checks input and keeps the ids, then hands the work to the
/// index proper. Points are passed flat, one after another. Make one with `buildIndex`.
///
/// Editing is in index_edit.hpp, and searching in index_search.hpp.
template <class Real>
class Index {
 public:
  Index(const IndexOptions& options, Space<Real> space)
      : options_(options), space_(std::move(space)) {
    options_.featureWeights = {};
    options_.ids = {};
  }
  Index(const Index&) = delete;
  Index& operator=(const Index&) = delete;
  virtual ~Index() = default;

  /// Fills in the options that were left to it; a kind with other defaults hides this. The more
  /// axes there are, the less a node prunes, and the sooner a scan is the cheaper way. In a small
  /// set, though, a large leaf would span several clusters.
  static IndexOptions withDefaults(IndexOptions options, std::uint32_t axes, std::size_t count) {
    const bool isSmall = count > 0 && count <= 4000;
    if (options.leafSize == 0) options.leafSize = axes <= 3 || isSmall ? 32 : axes <= 6 ? 64 : 128;
    return options;
  }

  /// With the defaults filled in. The weights are in `space`.
  const IndexOptions& options() const { return options_; }
  const KindTraits& traits() const { return traitsOf(options_.kind); }
  const Space<Real>& space() const { return space_; }
  std::uint32_t size() const { return size_; }
  /// One above the largest id that it has ever held.
  Id nextId() const { return nextId_; }

  /// Inserts all of the points or none. With no `ids`, theirs count up from `nextId()`.
  Status insert(std::span<const Real> given, std::span<const Id> ids, Recorder* recorder = nullptr);
  Status insert(std::span<const Real> given, Recorder* recorder = nullptr) {
    return insert(given, {}, recorder);
  }
  Removal remove(Id id, Recorder* recorder = nullptr);
  /// Moves a point. It keeps its id.
  Status update(Id id, std::span<const Real> given);
  /// Builds the index afresh from its points. Ids stay as they are.
  Status rebalance(Recorder* recorder = nullptr) { return allocated(rebuildWith({}, recorder)); }

  // These are not const, since the first of them makes a table of the ids.
  /// Ok if the id is here, and otherwise `noSuchId`.
  Status find(Id id);
  /// The point as it was given or, under cosine, its direction.
  Status get(Id id, Buffer<double>& point);
  /// Every id, rising.
  Status listIds(Buffer<Id>& ids);

  /// The neighbours of one query or of many.
  Status query(std::span<const Real> given, const QueryOptions& options, Answers& answers,
               Workspace<Real>& workspace, Recorder* recorder = nullptr) const;
  /// The neighbours of every stored point, in id order, each one itself left out.
  Status queryAll(const QueryOptions& options, Answers& answers, Workspace<Real>& workspace) const;
  /// The same for some of the stored points, as `forEachSlice` gives them.
  Status queryStored(PointSet<Real> points, QueryOptions options, Answers& answers,
                     Workspace<Real>& workspace) const;

  // Only an exact index searches ranges. The ids come in any order.
  /// The ids no farther than `radius` from the point.
  Status within(std::span<const Real> given, double radius, Buffer<Id>& ids,
                Workspace<Real>& workspace, Filter filter = {}) const;
  /// The same for many points. It fills in the answers' `offsets` and `ids` only.
  Status withinMany(std::span<const Real> given, double radius, Answers& answers,
                    Workspace<Real>& workspace, Filter filter = {}) const;
  /// The ids in a box, sides included. `corners` is its minimum and then its maximum, and may be
  /// infinite. Under haversine the box runs east from the one longitude to the other.
  Status inBox(std::span<const Real> corners, Buffer<Id>& ids, Filter filter = {}) const;

  Status structure(const StructureOptions& options, Structure& structure) const {
    if (options.tree >= std::max(options_.trees, 1U)) return {Fault::badOption};
    return describeTree(options, structure);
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

  // For buildIndex, saveIndex and loadIndex.
  Status build(std::span<const Real> given, std::span<const Id> ids, Buffer<Real>& scratch,
               Recorder* recorder);
  virtual void writeContents(Writer& writer) const = 0;
  Status restore(Reader& reader, std::uint32_t size, Id nextId);

 protected:
  // Points below are checked, and in stored form. False means out of memory, with nothing changed.

  /// Replaces the contents. The ids rise.
  [[nodiscard]] virtual bool assign(PointSet<Real> points, Recorder* recorder) = 0;
  [[nodiscard]] virtual bool add(Id id, const Real* point, Recorder* recorder) = 0;
  /// Asked before a batch is added point by point, so that one too large is refused at once.
  [[nodiscard]] virtual bool reserveMore(std::uint32_t count) = 0;
  /// Gives back the memory that a refused insert took.
  virtual void shrinkToFit() = 0;
  /// Upkeep that can wait until this many edits have all been made.
  virtual void afterEdits(std::uint32_t /*count*/, Recorder* /*recorder*/) {}

  /// Opens the table of each id's place, or returns null. What a place is, is up to the index.
  virtual IdLookup* openIdLookup() = 0;
  /// Asked before `erase` and `move`, for whatever else they need.
  [[nodiscard]] virtual bool prepareEdits() { return true; }
  /// The id has already been taken from the lookup. This cannot fail.
  virtual void erase(Id id, std::uint32_t place, Recorder* recorder) = 0;
  [[nodiscard]] virtual bool move(Id id, std::uint32_t place, const Real* point) = 0;
  virtual void read(Id id, std::uint32_t place, Real* point) const = 0;
  /// Hands over every point, in any order.
  virtual void collect(PointCollector<Real>& points) const = 0;

  /// These four are never asked of an empty index.
  virtual void search(Batch<Real>& batch) const = 0;
  /// `start` is 0, or the key that `orderQueries` gave this query.
  virtual bool searchWithin(const Real* /*query*/, NodeId /*start*/,
                            Within<Real>& /*within*/) const {
    return true;
  }
  virtual bool searchBox(BoxQuery<Real> /*box*/, Buffer<Id>& /*ids*/) const { return true; }
  /// Lists the queries' rows in an order that is kind to the cache, if the index knows of one.
  virtual bool orderQueries(PointSet<Real> /*queries*/, Buffer<Keyed>& /*order*/) const {
    return false;
  }

  virtual Status describeTree(const StructureOptions& options, Structure& structure) const = 0;
  /// Reads exactly `size()` points. It must stay in bounds whatever the bytes say.
  virtual Status readContents(Reader& reader) = 0;

 private:
  Status giveIds(std::span<const Id> ids, PointSet<Real>& points);
  void countIn(PointSet<Real> points);
  bool collectById(PointList<Real>& points, PointSet<Real> added) const;
  bool rebuildWith(PointSet<Real> added, Recorder* recorder);
  bool addEach(PointSet<Real> points, Recorder* recorder);
  IdLookup* lookupForEdits() { return prepareEdits() ? openIdLookup() : nullptr; }

  Status answer(PointSet<Real> queries, const QueryOptions& options, Answers& answers,
                Workspace<Real>& workspace, Recorder* recorder) const;
  Status admitRange(std::span<const Real> given, double radius, Workspace<Real>& workspace,
                    PointSet<Real>& queries) const;

  IndexOptions options_;
  Space<Real> space_;
  std::uint32_t size_ = 0;
  Id nextId_ = 0;
};

}  // namespace puffin

#include "puffin/index/index_edit.hpp"
#include "puffin/index/index_search.hpp"

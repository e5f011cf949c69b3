// Random mixes of every operation, on data full of ties, beside a scan.

#include "support/scan.hpp"

namespace puffin::test {
namespace {

template <class Real>
class Trial {
 public:
  Trial(const IndexOptions& options, std::uint32_t seed)
      : random_(seed, 0), axes_(options.dimensions), scan_{options.metric} {
    const std::vector<Real> points = somePoints(random_.below(300));
    index_ = built(options, points);
    remember(points);
  }

  void step() {
    switch (random_.below(10)) {
      case 0:
        return insert(random_.below(40));
      case 1:
      case 2:
        return insert(1);
      case 3:
        return removeSome();
      case 4:
        return reload();
      case 5:
        return searchRanges();
      case 6:
        return searchTogether();
      default:
        return search();
    }
  }

 private:
  std::vector<Real> somePoints(std::size_t count) {
    return gridNumbers<Real>(random_, count * axes_, 9);
  }

  void remember(const std::vector<Real>& points) {
    for (auto at = points.begin(); at != points.end(); at += axes_) {
      scan_.points[nextId_++] = {at, at + axes_};
    }
    REQUIRE(index_->size() == scan_.points.size());
    REQUIRE(index_->nextId() == nextId_);
  }

  void insert(std::size_t count) {
    const std::vector<Real> points = somePoints(count);
    REQUIRE(index_->insert(points).ok());
    remember(points);
  }

  void removeSome() {
    for (Id id = random_.below(nextId_ + 1), end = id + random_.below(50); id < end; ++id) {
      const bool held = scan_.points.erase(id) == 1;
      REQUIRE(index_->remove(id) == (held ? Removal::removed : Removal::absent));
    }
  }

  void reload() {
    StatusOr<Index<Real>> made = loadIndex<Real>(saved(*index_));
    REQUIRE(made.status.ok());
    index_ = std::move(made.value);
  }

  void search() {
    const std::vector<Real> query = somePoints(1);
    const QueryOptions options = {.k = std::array{1U, 2U, 10U, 40U, 200U}[random_.below(5)],
                                  .maxDistance = random_.below(3) == 0 ? 3 : kInfinity<double>,
                                  .budget = kUnlimited};
    const Found expected = scan_.nearest(query, options.k, options.maxDistance);
    Recorder recorder(50);
    REQUIRE(neighbors(*index_, query, options) == expected);
    REQUIRE(neighbors(*index_, query, options, &recorder) == expected);
  }

  void searchTogether() {
    const std::vector<Real> queries = somePoints(70);
    Found expected;
    for (auto at = queries.begin(); at != queries.end(); at += axes_) {
      const Found each = scan_.nearest({at, at + axes_}, 3, kInfinity<double>);
      expected.insert(expected.end(), each.begin(), each.end());
    }
    REQUIRE(neighbors(*index_, queries, {.k = 3, .budget = kUnlimited}) == expected);
  }

  void searchRanges() {
    if (index_->options().kind == Kind::rp) return;
    const std::vector<Real> center = somePoints(1);
    const auto reach = static_cast<Real>(random_.below(8));
    Buffer<Id> ids;
    Workspace<Real> workspace;
    REQUIRE(index_->within(center, reach, ids, workspace).ok());
    std::sort(ids.begin(), ids.end());
    REQUIRE(listed(ids) == scan_.idsWhere([&](const auto& point) {
      return scan_.distance(point, center) <= reach;
    }));

    std::vector<Real> corners;
    for (const Real side : {-reach, reach}) {
      for (const Real middle : center) corners.push_back(middle + side);
    }
    REQUIRE(index_->inBox(corners, ids).ok());
    std::sort(ids.begin(), ids.end());
    REQUIRE(listed(ids) == scan_.idsWhere([&](const auto& point) {
      return Scan<Real>{Metric::chebyshev}.distance(point, center) <= reach;
    }));
  }

  Random random_;
  std::uint32_t axes_;
  Scan<Real> scan_;
  std::unique_ptr<Index<Real>> index_;
  Id nextId_ = 0;
};

TEST_CASE_TEMPLATE("every index agrees with a scan under random operations", Real, float, double) {
  std::uint32_t seed = 0;
  for (const Kind kind : kKinds) {
    for (const Metric metric : {Metric::euclidean, Metric::manhattan, Metric::chebyshev}) {
      for (const std::uint32_t axes : {1, 2, 3, 5, 27}) {
        ++seed;
        CAPTURE(seed);
        Trial<Real> trial({.kind = kind,
                           .dimensions = axes,
                           .metric = metric,
                           .leafSize = std::array{0U, 1U, 5U, 70U}[seed % 4],
                           .splitAxis = seed % 3 == 0 ? SplitAxis::cycle : SplitAxis::widest,
                           .splitValue = seed % 7 < 2 ? SplitValue::midpoint : SplitValue::median,
                           .trees = kind == Kind::rp ? 2U : 0U},
                          seed);
        for (int step = 0; step < 40; ++step) trial.step();
      }
    }
  }
}

TEST_CASE("a bad point is named, and nothing of its batch is inserted") {
  for (const Kind kind : kKinds) {
    const auto index = built<double>({.kind = kind, .dimensions = 2}, {1, 2});
    const Status status = index->insert(std::vector<double>{3, 4, 5, std::nan("")});
    CHECK(status.fault == Fault::notFinite);
    CHECK(std::pair(status.row, status.column) == std::pair(1U, 1U));
    CHECK(index->insert(std::vector<double>{3e200, 0}).fault == Fault::tooLarge);
    CHECK(index->insert(std::vector<double>{1, 2, 3}).fault == Fault::ragged);
    CHECK(neighbors<double>(*index, {1, 2}, {.k = 9}) == Found{{0, 0}});
  }
}

TEST_CASE("sorted inserts leave a leaf tree shallow") {
  for (const Kind kind : {Kind::kd, Kind::ball, Kind::rp}) {
    const auto index = built<double>({.kind = kind, .dimensions = 2, .leafSize = 8}, {});
    for (int i = 0; i < 4000; ++i) REQUIRE(index->insert(std::vector<double>(2, i)).ok());
    Structure structure;
    REQUIRE(index->structure({}, structure).ok());
    for (const Structure::Row& row : structure.rows) REQUIRE(row.depth < 40);
  }
}

}  // namespace
}  // namespace puffin::test

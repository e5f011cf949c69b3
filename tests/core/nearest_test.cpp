#include "support/indexes.hpp"

namespace puffin::test {
namespace {

TEST_CASE_TEMPLATE("the k best come out by distance, then id", Real, float, double) {
  Random random(3, 0);
  for (const std::uint32_t k : {1, 2, 31, 128, 129, 400, 900}) {
    Nearest<Real> nearest;
    REQUIRE(nearest.configure(k, {}, Metric::euclidean));
    nearest.reset();
    Found offered;
    for (Id i = 0; i < 600; ++i) {
      offered.emplace_back(random.below(50), i * 7 % 600);
      nearest.offer({static_cast<Real>(offered.back().first), offered.back().second});
    }
    std::sort(offered.begin(), offered.end());
    offered.resize(std::min(k, 600U));
    Found kept;
    for (const auto entry : nearest.finish()) kept.emplace_back(entry.distance, entry.id);
    CHECK(kept == offered);
  }
}

TEST_CASE("a node at the radius is pruned only if its ties would lose") {
  Nearest<double> nearest;
  REQUIRE(nearest.configure(1, {}, Metric::euclidean));
  nearest.reset();
  nearest.offer({4, 10});
  CHECK_FALSE(nearest.excludes(3.9, 11));
  CHECK_FALSE(nearest.excludes(4, 9));
  CHECK(nearest.excludes(4, 11));
  CHECK(nearest.excludes(4.1, 9));
}

TEST_CASE_TEMPLATE("a true distance, as a limit, admits its own point and no farther one", Real,
                   float, double) {
  Random random(4, 0);
  for (const Metric metric :
       {Metric::euclidean, Metric::manhattan, Metric::cosine, Metric::haversine}) {
    for (int i = 0; i < 500; ++i) {
      const auto reduced = static_cast<Real>(3 * random.uniform());
      const double distance = trueDistance(metric, reduced);
      const Real limit = reducedLimit<Real>(metric, distance);
      REQUIRE(limit >= reduced);
      REQUIRE(trueDistance(metric, limit) == distance);
    }
  }
}

}  // namespace
}  // namespace puffin::test

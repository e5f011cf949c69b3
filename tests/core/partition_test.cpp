#include "puffin/tree/partition.hpp"

#include <numeric>

#include "support/indexes.hpp"

namespace puffin::test {
namespace {

/// Even, tied, and spread over so many magnitudes that evenly spaced buckets separate nothing.
template <class Real>
std::vector<Real> someKeys(Random& random, std::uint32_t count, int manner) {
  if (manner == 0) return gridNumbers<Real>(random, count, 1 << 20);
  std::vector<Real> keys = gridNumbers<Real>(random, count, manner == 1 ? 3 : 150);
  if (manner == 2) {
    for (Real& key : keys) key = std::ldexp(Real{1}, static_cast<int>(key) - 100);
  }
  return keys;
}

TEST_CASE_TEMPLATE("a partitioner selects as sorting would, and divides fairly", Real, float,
                   double) {
  Random random(5, 0);
  for (int trial = 0; trial < 300; ++trial) {
    CAPTURE(trial);
    const std::uint32_t count = 2 + random.below(trial % 2 == 0 ? 40 : 3000);
    const std::vector<Real> keys = someKeys<Real>(random, count, trial % 3);
    std::vector<Real> sorted = keys;
    std::sort(sorted.begin(), sorted.end());
    std::vector<std::uint32_t> rows(count);
    std::iota(rows.begin(), rows.end(), 0);

    Partitioner<Real> partitioner;
    REQUIRE(partitioner.reserve(count));
    partitioner.setKeys(rows, [&](std::size_t row) { return keys[row]; });
    const std::uint32_t rank = random.below(count);
    const auto ranked = partitioner.select(rank);
    REQUIRE(ranked.key == sorted[rank]);
    REQUIRE(ranked.equal == std::count(keys.begin(), keys.end(), ranked.key));

    const auto [cut, leftCount] = partitioner.divideNear(count / 2);
    REQUIRE(std::min(leftCount, count - leftCount) >= std::max(count / 4, 1U));
    const auto middle = rows.begin() + leftCount;
    const Real at = cut;
    REQUIRE(std::all_of(rows.begin(), middle, [&](auto row) { return keys[row] <= at; }));
    REQUIRE(std::all_of(middle, rows.end(), [&](auto row) { return keys[row] >= at; }));
  }
}

}  // namespace
}  // namespace puffin::test

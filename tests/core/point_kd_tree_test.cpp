#include "support/indexes.hpp"

namespace puffin::test {
namespace {

constexpr IndexOptions kPlane = {.kind = Kind::pointKd, .dimensions = 2};

std::vector<Id> examinedBy(const Index<double>& tree, const std::vector<double>& query,
                           const QueryOptions& options) {
  Recorder recorder(0);
  neighbors(tree, query, options, &recorder);
  return listed(recorder.examined);
}

TEST_CASE("Wikipedia's six points are searched in the textbook order") {
  const auto tree = built<double>(kPlane, {2, 3, 5, 4, 9, 6, 4, 7, 8, 1, 7, 2});
  CHECK(examinedBy(*tree, {9, 2}, {.bound = PruneBy::plane}) == std::vector<Id>{5, 2, 4});
  CHECK(examinedBy(*tree, {3, 4.5}, {.bound = PruneBy::plane}) == std::vector<Id>{5, 1, 3, 0});
}

TEST_CASE("sorted inserts make a chain, which overflows no stack and rebalances") {
  constexpr std::uint32_t kCount = 3000;
  const auto tree = built<double>(kPlane, {});
  for (Id i = 0; i < kCount; ++i) REQUIRE(tree->insert(std::vector<double>(2, i)).ok());
  const std::vector<double> last(2, kCount - 1);
  CHECK(examinedBy(*tree, last, {}).size() == kCount);
  CHECK(loadIndex<double>(saved(*tree)).status.ok());
  CHECK(tree->remove(0) == Removal::removed);
  REQUIRE(tree->rebalance().ok());
  CHECK(examinedBy(*tree, last, {}).size() <= 12);
  CHECK(neighbors(*tree, last, {}) == Found{{0, kCount - 1}});
}

}  // namespace
}  // namespace puffin::test

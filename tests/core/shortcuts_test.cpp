// The shortcuts change no answer, so only a count of work can tell that one has been switched off.

#include <algorithm>

#include "puffin/kd_tree/kd_tree.hpp"
#include "puffin/search/tree_batch.hpp"
#include "support/indexes.hpp"

namespace puffin::test {
namespace {

std::vector<float> evenNumbers(Random& random, std::size_t count) {
  std::vector<float> numbers(count);
  for (float& number : numbers) number = static_cast<float>(random.uniform());
  return numbers;
}

struct CountingBound : BoxBound<float, EuclideanKernel<float, 2>> {
  simd::Pack<float> toChildren(NodeId left, const float* query) const {
    ++*boxesMeasured;
    return BoxBound::toChildren(left, query);
  }

  std::uint32_t* boxesMeasured;
};

TEST_CASE("a search that nobody hears prunes most sides by their cut, as a recording says") {
  constexpr std::uint32_t kPoints = 20000;
  constexpr std::uint32_t kQueries = 50;
  Random random(1, 0);
  const IndexOptions options = {.dimensions = 2, .leafSize = 32};
  Space<float> space;
  REQUIRE(space.configure(options).ok());
  KdTree<float> tree(space, options);
  REQUIRE(tree.assign({evenNumbers(random, 2 * kPoints).data(), kPoints, 2}, nullptr));
  Nearest<float> nearest;
  REQUIRE(nearest.configure(1, {}, Metric::euclidean));

  const auto boxesFor = [&](const std::vector<float>& query, auto observer) {
    std::uint32_t boxes = 0;
    nearest.reset();
    searchTree(tree, CountingBound{{tree, {}}, &boxes}, query.data(), kRoot, false, nearest,
               observer);
    return boxes;
  };
  Recorder recorder;
  std::uint32_t boxes = 0;
  for (std::uint32_t i = 0; i < kQueries; ++i) {
    const std::vector<float> query = evenNumbers(random, 2);
    const std::uint32_t unheard = boxesFor(query, Silent());
    CHECK(boxesFor(query, Listener{&recorder}) == unheard);
    boxes += unheard;
  }
  // Each query backs up through ten levels.
  CHECK(boxes < 3 * kQueries);
  CHECK(recorder.shortcuts > 9 * kQueries);
}

TEST_CASE("a large batch is answered leaf by leaf") {
  Random random(2, 0);
  std::vector<float> line(20000);
  for (std::size_t id = 0; id < line.size(); ++id) line[id] = static_cast<float>(id) / 20000;
  std::vector<Id> asked;
  const Filter noting = {[](void* list, Id id) {
                           static_cast<std::vector<Id>*>(list)->push_back(id);
                           return true;
                         },
                         &asked};
  neighbors(*built({.dimensions = 1}, line), evenNumbers(random, 500), {.filter = noting});
  // In the caller's order, nearly every query would start far from the last one.
  std::uint32_t leaps = 0;
  for (std::size_t i = 1; i < asked.size(); ++i) {
    leaps += std::max(asked[i], asked[i - 1]) - std::min(asked[i], asked[i - 1]) > 1000 ? 1 : 0;
  }
  CHECK(asked.size() >= 500);
  CHECK(leaps < 10);
}

TEST_CASE("byte codes rule out most of a forest's candidates") {
  Random random(3, 0);
  const auto forest = built({.kind = Kind::rp, .dimensions = 32}, evenNumbers(random, 32 * 3000));
  const std::vector<float> queries = evenNumbers(random, 32 * 5);
  Recorder recorder;
  CHECK(neighbors(*forest, queries, {.k = 5}, &recorder) == neighbors(*forest, queries, {.k = 5}));
  CHECK(recorder.shortcuts > recorder.distances * 3 / 4);
}

}  // namespace
}  // namespace puffin::test

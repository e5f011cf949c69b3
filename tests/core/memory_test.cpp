#include <map>

#include "puffin/memory/id_lookup.hpp"
#include "support/indexes.hpp"

namespace puffin::test {
namespace {

TEST_CASE("a buffer that cannot grow keeps its items") {
  Buffer<double> buffer;
  REQUIRE(buffer.assign(3, 7));
  CHECK_FALSE(buffer.resize(std::uint64_t{1} << 62));
  CHECK(listed(buffer) == std::vector<double>{7, 7, 7});
}

TEST_CASE("the radix sort is stable for keys of any width") {
  Random random(1, 0);
  for (const std::uint32_t limit : {1U, 100U, 1U << 12, kUnlimited}) {
    Buffer<Keyed> items;
    for (std::uint32_t i = 0; i < 3000; ++i) REQUIRE(items.push({random.below(limit), i}));
    REQUIRE(sortByKey(items));
    CHECK(items.size() == 3000);
    CHECK(std::is_sorted(items.begin(), items.end(), [](Keyed a, Keyed b) {
      return std::pair(a.key, a.value) < std::pair(b.key, b.value);
    }));
  }
}

TEST_CASE("the id lookup agrees with a map as it grows and shrinks") {
  Random random(2, 0);
  for (const Id stride : {1U, 1U << 20, 832040U}) {
    IdLookup lookup;
    REQUIRE(lookup.open(0));
    std::map<Id, std::uint32_t> places;
    for (std::uint32_t turn = 0; turn < 40000; ++turn) {
      const Id id = random.below(3000) * stride;
      if (turn % 20000 < 6000 && !places.contains(id)) {
        REQUIRE(lookup.reserveOne());
        lookup.add(id, places[id] = random.below(1000));
        continue;
      }
      const auto held = places.extract(id);
      REQUIRE(lookup.take(id) == (held ? held.mapped() : IdLookup::kNowhere));
    }
    for (const auto& [id, place] : places) REQUIRE(lookup.find(id) == place);
  }
}

}  // namespace
}  // namespace puffin::test

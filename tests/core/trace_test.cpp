// The native build and the WebAssembly build both run this file, so one digest that both must match
// shows that they record the same steps, to the last bit. A forest is left out: its directions come
// from `log`, on which C libraries differ.

#include "support/indexes.hpp"

namespace puffin::test {
namespace {

template <class Real>
std::uint64_t digestOfTraces(Kind kind, Metric metric, std::uint32_t axes) {
  Random random(7, axes);
  const auto somePoints = [&](std::size_t count) {
    std::vector<Real> numbers(count * axes);
    for (Real& number : numbers) number = static_cast<Real>(random.uniform());
    return numbers;
  };
  Recorder recorder(kUnlimited);
  const auto index =
      built({.kind = kind, .dimensions = axes, .metric = metric}, somePoints(700), &recorder);
  for (Id id = 0; id < 200; ++id) {
    REQUIRE(index->insert(somePoints(1), &recorder).ok());
    REQUIRE(index->remove(3 * id, &recorder) == Removal::removed);
  }
  neighbors(*index, somePoints(10), {.k = 5, .alpha = 1.2}, &recorder);
  REQUIRE_FALSE(recorder.truncated);
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(recorder.steps.data());
  return checksum({bytes, recorder.steps.size() * sizeof(Step)});
}

TEST_CASE("every build records the same steps") {
  static_assert(sizeof(Step) == 40, "a step has no padding");
  std::uint64_t digest = 0;
  for (const Kind kind : {Kind::kd, Kind::pointKd, Kind::ball, Kind::brute}) {
    for (const Metric metric : {Metric::euclidean, Metric::manhattan, Metric::cosine}) {
      for (const std::uint32_t axes : {2, 7}) {
        digest = digest * 31 + digestOfTraces<float>(kind, metric, axes);
        digest = digest * 31 + digestOfTraces<double>(kind, metric, axes);
      }
    }
  }
  // A deliberate change to how trees are built or searched changes this, in both builds alike.
  CHECK(digest == 1440516759957435834U);
}

TEST_CASE("a recording stops at its cap, and the counts go on") {
  Random random(8, 0);
  const auto scan =
      built({.kind = Kind::brute, .dimensions = 1}, gridNumbers<double>(random, 90, 50));
  Recorder recorder(10);
  neighbors<double>(*scan, {3}, {}, &recorder);
  CHECK(recorder.steps.size() == 10);
  CHECK(recorder.truncated);
  CHECK(recorder.distances == 90);
}

}  // namespace
}  // namespace puffin::test

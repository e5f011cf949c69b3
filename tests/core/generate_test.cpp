#include "support/indexes.hpp"

namespace puffin::test {
namespace {

std::vector<double> pointsOf(const Recipe& recipe) {
  Sample sample;
  REQUIRE(generate(recipe, sample).ok());
  return listed(sample.points);
}

TEST_CASE("a seed fixes the points, and a larger count only adds to them") {
  for (const Shape shape :
       {Shape::even, Shape::clusters, Shape::circle, Shape::line, Shape::spiral, Shape::sheet}) {
    const auto few = pointsOf({.shape = shape, .count = 20, .dimensions = 3, .scatter = 0.1});
    auto many = pointsOf({.shape = shape, .count = 50, .dimensions = 3, .scatter = 0.1});
    REQUIRE(many.size() == 150);
    many.resize(few.size());
    CHECK(few == many);
    CHECK(few !=
          pointsOf({.shape = shape, .count = 20, .dimensions = 3, .seed = 2, .scatter = 0.1}));
  }
}

TEST_CASE("normal numbers have mean 0 and variance 1") {
  constexpr int kDraws = 40000;
  Random random(1, 0);
  double sum = 0;
  double squares = 0;
  for (int i = 0; i < kDraws; ++i) {
    const double value = random.normal();
    sum += value;
    squares += value * value;
  }
  CHECK(std::abs(sum / kDraws) < 0.02);
  CHECK(std::abs(squares / kDraws - 1) < 0.03);
}

}  // namespace
}  // namespace puffin::test

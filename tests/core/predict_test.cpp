#include "support/indexes.hpp"

namespace puffin::test {
namespace {

double predicted(const PredictorOptions& options, const std::vector<double>& points,
                 const std::vector<double>& targets, const std::vector<double>& query) {
  Predictor<double> predictor;
  Buffer<double> predictions;
  REQUIRE(predictor.fit(options, points, targets).ok());
  REQUIRE(predictor.predict(query, predictions).ok());
  REQUIRE(predictions.size() == 1);
  return predictions[0];
}

TEST_CASE("each weighting gives its mean") {
  const auto at = [](Weighting weighting, double x) {
    return predicted({.index = {.dimensions = 1}, .k = 3, .weighting = weighting}, {2, 2, 6},
                     {10, 20, 90}, {x});
  };
  CHECK(at(Weighting::uniform, 3) == doctest::Approx(40));
  CHECK(at(Weighting::inverse, 3) == doctest::Approx((30 + 90.0 / 3) / (2 + 1.0 / 3)));
  CHECK(at(Weighting::inverseSquare, 3) == doctest::Approx((30 + 90.0 / 9) / (2 + 1.0 / 9)));
  CHECK(at(Weighting::inverse, 2) == 15);
}

TEST_CASE("a tied vote goes to the class of the nearer neighbour") {
  const PredictorOptions options = {.index = {.dimensions = 1}, .k = 2, .classes = 2};
  CHECK(predicted(options, {0, 10}, {0, 1}, {4}) == 0);
  CHECK(predicted(options, {0, 10}, {0, 1}, {6}) == 1);
}

TEST_CASE("standardising stops a wide column from deciding alone") {
  const auto with = [](bool standardize) {
    return predicted({.index = {.dimensions = 2}, .k = 1, .standardize = standardize, .classes = 2},
                     {0, 0, 1, 1000}, {0, 1}, {0, 600});
  };
  CHECK(with(false) == 1);
  CHECK(with(true) == 0);
}

}  // namespace
}  // namespace puffin::test

#include "puffin/generate/generate.hpp"

#include <algorithm>
#include <cmath>

#include "puffin/generate/random.hpp"
#include "puffin/options.hpp"
#include "puffin/space/unit_vectors.hpp"

namespace puffin {
namespace {

enum Stream : std::uint32_t { kLayout = 1000, kPlaces, kScatter, kNoise };

struct Label {
  std::uint32_t group;
  double value;
};

Label byHalves(double value) { return {value < 0.5 ? 0U : 1U, value}; }

/// Draws the points of one shape.
class Sampler {
 public:
  explicit Sampler(const Recipe& recipe)
      : recipe_(recipe), axes_(recipe.dimensions), random_(recipe.seed, kPlaces) {}

  bool layOut() {
    Random random(recipe_.seed, kLayout);
    if (recipe_.shape == Shape::sheet) return drawBasis(random);
    if (recipe_.shape != Shape::clusters) return true;
    if (!layout_.resize(std::uint64_t{recipe_.groups} * axes_)) return false;
    for (double& coordinate : layout_) coordinate = 0.12 + 0.76 * random.uniform();
    return true;
  }

  Label draw(double* point) {
    std::fill_n(point, axes_, 0.5);
    switch (recipe_.shape) {
      case Shape::even:
        for (std::size_t axis = 0; axis < axes_; ++axis) point[axis] = random_.uniform();
        return byHalves((point[0] + point[axes_ > 1 ? 1 : 0]) / 2);
      case Shape::clusters: {
        const std::uint32_t cluster = random_.below(recipe_.groups);
        std::copy_n(&layout_[cluster * axes_], axes_, point);
        return {cluster, (cluster + 0.5) / recipe_.groups};
      }
      case Shape::circle:
        placeRound(point, 0.5, random_.uniform());
        return byHalves(point[1]);
      case Shape::line:
        std::fill_n(point, axes_, random_.uniform());
        return byHalves(point[0]);
      case Shape::spiral: {
        const std::uint32_t arm = random_.below(recipe_.groups);
        // The root spreads the points evenly along the arm.
        const double outward = std::sqrt(random_.uniform());
        placeRound(point, 0.5 * outward, 1.5 * outward + static_cast<double>(arm) / recipe_.groups);
        return {arm, outward};
      }
      default:
        return drawOnSheet(point);
    }
  }

 private:
  static void placeRound(double* point, double radius, double turns) {
    point[0] += radius * cosDegrees(360 * turns);
    point[1] += radius * sinDegrees(360 * turns);
  }

  /// Random directions at right angles to one another, by Gram and Schmidt.
  bool drawBasis(Random& random) {
    if (!layout_.resize(std::uint64_t{recipe_.intrinsicDimensions} * axes_)) return false;
    for (double* direction = layout_.begin(); direction != layout_.end(); direction += axes_) {
      do {
        for (std::size_t axis = 0; axis < axes_; ++axis) direction[axis] = random.normal();
        for (const double* earlier = layout_.begin(); earlier != direction; earlier += axes_) {
          double shared = 0;
          for (std::size_t axis = 0; axis < axes_; ++axis)
            shared += direction[axis] * earlier[axis];
          for (std::size_t axis = 0; axis < axes_; ++axis)
            direction[axis] -= shared * earlier[axis];
        }
      } while (!normalize(direction, recipe_.dimensions, direction));
    }
    return true;
  }

  /// A flat unit square or cube, turned at random about the middle of the space.
  Label drawOnSheet(double* point) {
    double value = 0;
    for (std::size_t side = 0; side < recipe_.intrinsicDimensions; ++side) {
      const double along = random_.uniform();
      if (side < 2) value += along / std::min(recipe_.intrinsicDimensions, 2U);
      for (std::size_t axis = 0; axis < axes_; ++axis) {
        point[axis] += (along - 0.5) * layout_[side * axes_ + axis];
      }
    }
    return byHalves(value);
  }

  const Recipe& recipe_;
  std::size_t axes_;
  Random random_;
  /// The clusters' centres, or the sheet's directions.
  Buffer<double> layout_;
};

bool isValid(const Recipe& recipe) {
  const bool needsPlane = recipe.shape == Shape::circle || recipe.shape == Shape::spiral;
  const bool sheetFits =
      recipe.intrinsicDimensions >= 1 && recipe.intrinsicDimensions <= recipe.dimensions;
  return recipe.shape <= Shape::sheet && recipe.dimensions >= (needsPlane ? 2U : 1U) &&
         std::uint64_t{recipe.dimensions} + recipe.noiseFeatures <= kMaxDimensions &&
         recipe.groups >= 1 && recipe.scatter >= 0 && std::isfinite(recipe.scatter) &&
         (recipe.shape != Shape::sheet || sheetFits);
}

}  // namespace

Status generate(const Recipe& recipe, Sample& sample) {
  if (!isValid(recipe)) return {Fault::badOption};
  const std::uint32_t columns = recipe.dimensions + recipe.noiseFeatures;
  Sampler sampler(recipe);
  if (!sample.points.resize(std::uint64_t{recipe.count} * columns) ||
      !sample.groups.resize(recipe.count) || !sample.values.resize(recipe.count) ||
      !sampler.layOut()) {
    return {Fault::outOfMemory};
  }
  Random scatter(recipe.seed, kScatter);
  Random noise(recipe.seed, kNoise);
  for (std::size_t row = 0; row < recipe.count; ++row) {
    double* point = &sample.points[row * columns];
    const Label label = sampler.draw(point);
    sample.groups[row] = label.group;
    sample.values[row] = label.value;
    for (std::uint32_t axis = 0; recipe.scatter > 0 && axis < recipe.dimensions; ++axis) {
      point[axis] += recipe.scatter * scatter.normal();
    }
    for (std::uint32_t axis = recipe.dimensions; axis < columns; ++axis) {
      point[axis] = noise.uniform();
    }
  }
  return {};
}

}  // namespace puffin

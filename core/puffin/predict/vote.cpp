#include "puffin/predict/vote.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace puffin {

bool Vote::configure(std::span<const double> targets, std::uint32_t classes, Weighting weighting) {
  weighting_ = weighting;
  targets_.clear();
  return targets_.append(targets.data(), targets.size()) && tallies_.assign(classes, 0);
}

template <class Use>
double Vote::weigh(Neighbors neighbors, Use use) const {
  const std::size_t count = neighbors.ids.size();
  const bool uniform = weighting_ == Weighting::uniform;
  const double nearest =
      uniform ? 0 : *std::min_element(neighbors.distances, neighbors.distances + count);
  double total = 0;
  for (std::size_t i = 0; i < count; ++i) {
    // Measured against the nearest, no weight overflows, and exact matches share all the weight.
    const double distance = neighbors.distances[i];
    double weight = uniform || distance == nearest ? 1 : nearest / distance;
    if (weighting_ == Weighting::inverseSquare) weight *= weight;
    use(targets_[neighbors.ids[i]], weight);
    total += weight;
  }
  return total;
}

double Vote::decide(Neighbors neighbors) {
  if (neighbors.ids.empty()) return std::numeric_limits<double>::quiet_NaN();
  if (tallies_.empty()) {
    double sum = 0;
    double least = kInfinity<double>;
    double greatest = -least;
    const double total = weigh(neighbors, [&](double target, double weight) {
      sum += target * weight;
      if (weight == 0) return;
      least = std::min(least, target);
      greatest = std::max(greatest, target);
    });
    double mean = sum / total;
    if (!std::isfinite(sum)) {
      // Targets near the largest number overflow a sum, though never their mean.
      mean = 0;
      weigh(neighbors, [&](double target, double weight) { mean += target * (weight / total); });
    }
    // Rounding can carry a mean outside the targets: three of 0.1 would give 0.10000000000000002.
    return std::clamp(mean, least, greatest);
  }

  const auto tallyOf = [&](double target) -> double& {
    return tallies_[static_cast<std::uint32_t>(target)];
  };
  weigh(neighbors, [&](double target, double weight) { tallyOf(target) += weight; });
  double winner = 0;
  double most = 0;
  for (const Id id : neighbors.ids) {
    const double tally = std::exchange(tallyOf(targets_[id]), 0);
    if (tally <= most) continue;
    most = tally;
    winner = targets_[id];
  }
  return winner;
}

bool Vote::shares(Neighbors neighbors, Buffer<double>& shares) const {
  if (!shares.assign(tallies_.size(), 0)) return false;
  if (neighbors.ids.empty() || shares.empty()) return true;
  const double total = weigh(neighbors, [&](double target, double weight) {
    shares[static_cast<std::uint32_t>(target)] += weight;
  });
  for (double& share : shares) share /= total;
  return true;
}

}  // namespace puffin

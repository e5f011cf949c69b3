#include "puffin/predict/vote.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace puffin {

Status Vote::configure(std::span<const double> targets, std::uint32_t classes,
                       Weighting weighting) {
  const auto isTarget = [&](double target) {
    if (classes == 0) return std::isfinite(target);
    return target >= 0 && target < classes && target == std::floor(target);
  };
  if (weighting > Weighting::inverseSquare ||
      !std::all_of(targets.begin(), targets.end(), isTarget)) {
    return {Fault::badOption};
  }
  weighting_ = weighting;
  targets_.clear();
  return allocated(targets_.append(targets.data(), targets.size()) && tallies_.assign(classes, {}));
}

template <class Use>
void Vote::weigh(Neighbors neighbors, Use use) const {
  const auto count = static_cast<std::uint32_t>(neighbors.ids.size());
  const bool uniform = weighting_ == Weighting::uniform;
  const double nearest =
      uniform ? 0 : *std::min_element(neighbors.distances, neighbors.distances + count);
  for (std::uint32_t place = 0; place < count; ++place) {
    // Measured against the nearest, no weight overflows, and exact matches share all the weight.
    const double distance = neighbors.distances[place];
    double weight = uniform || distance == nearest ? 1 : nearest / distance;
    if (weighting_ == Weighting::inverseSquare) weight *= weight;
    use(place, targets_[neighbors.ids[place]], weight);
  }
}

double Vote::mean(Neighbors neighbors, double* soFar) const {
  // Targets near the largest number overflow a sum, though never their mean.
  constexpr double kShrink = 0x1p-64;
  double sum = 0;
  double shrunkSum = 0;
  double total = 0;
  double least = kInfinity<double>;
  double greatest = -least;
  const auto result = [&] {
    const double mean = std::isfinite(sum) ? sum / total : shrunkSum / total / kShrink;
    // Rounding can carry a mean outside the targets: three of 0.1 would give 0.10000000000000002.
    return std::clamp(mean, least, greatest);
  };
  weigh(neighbors, [&](std::uint32_t place, double target, double weight) {
    sum += target * weight;
    shrunkSum += target * weight * kShrink;
    total += weight;
    if (weight > 0) {
      least = std::min(least, target);
      greatest = std::max(greatest, target);
    }
    if (soFar != nullptr) soFar[place] = result();
  });
  return result();
}

double Vote::winner(Neighbors neighbors, double* soFar) {
  const auto tallyOf = [&](double target) -> Tally& {
    return tallies_[static_cast<std::uint32_t>(target)];
  };
  double leader = 0;
  Tally lead;
  weigh(neighbors, [&](std::uint32_t place, double target, double weight) {
    Tally& tally = tallyOf(target);
    tally = {tally.weight + weight, std::min(tally.first, place)};
    if (tally.weight > lead.weight || (tally.weight == lead.weight && tally.first < lead.first)) {
      leader = target;
      lead = tally;
    }
    if (soFar != nullptr) soFar[place] = leader;
  });
  for (const Id id : neighbors.ids) tallyOf(targets_[id]) = {};
  return leader;
}

double Vote::decide(Neighbors neighbors, double* soFar) {
  if (neighbors.ids.empty()) return std::numeric_limits<double>::quiet_NaN();
  return tallies_.empty() ? mean(neighbors, soFar) : winner(neighbors, soFar);
}

bool Vote::shares(Neighbors neighbors, Buffer<double>& shares) const {
  if (!shares.assign(tallies_.size(), 0)) return false;
  if (neighbors.ids.empty() || shares.empty()) return true;
  double total = 0;
  weigh(neighbors, [&](std::uint32_t /*place*/, double target, double weight) {
    shares[static_cast<std::uint32_t>(target)] += weight;
    total += weight;
  });
  for (double& share : shares) share /= total;
  return true;
}

}  // namespace puffin

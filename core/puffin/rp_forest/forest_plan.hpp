#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "puffin/options.hpp"
#include "puffin/rp_forest/rp_tree.hpp"

namespace puffin {

inline constexpr std::uint32_t kTreesForWideData = 48;

/// How a forest spends its effort on one batch of queries.
struct ForestPlan {
  std::uint32_t trees = 1;
  /// A point is examined once this many trees have led to it.
  std::uint32_t votesNeeded = 1;
  /// How many points to examine. Those that a filter refuses cost none of it.
  std::uint32_t budget = kUnlimited;
  /// The caller's budget is never passed. The forest's own lets it finish the last leaf.
  bool budgetIsStrict = false;
  /// How many points the trees can lead to in the time that it takes to scan them all.
  std::uint32_t worthOneScan = kUnlimited;
};

/// Aims at finding nine in ten of the true neighbours, on data as hard as word vectors. Fewer trees
/// choose worse points, and need more of them.
inline std::uint32_t defaultBudget(const IndexOptions& forest, std::uint32_t size,
                                   std::uint32_t axes, std::uint32_t k) {
  const double hardness = std::min(static_cast<double>(axes), 64.0) / 64;
  double budget = 64 + 4.0 * k + hardness * (512 + 8 * std::sqrt(double(size) * std::sqrt(k)));
  if (axes > kMostAxesForOwnDirections && forest.trees < kTreesForWideData) {
    budget *= std::sqrt(double{kTreesForWideData} / forest.trees);
  }
  return static_cast<std::uint32_t>(std::min<double>(budget, kUnlimited));
}

/// In many dimensions a vote costs far less than a distance, and picks better points.
inline std::uint32_t votesNeeded(std::uint32_t trees, std::uint32_t axes) {
  if (axes <= kMostAxesForOwnDirections) return 1;
  return std::clamp(static_cast<std::uint32_t>(std::sqrt(trees * 0.55)), 1U, 6U);
}

inline ForestPlan planSearch(const IndexOptions& forest, std::uint32_t size, std::uint32_t axes,
                             std::uint32_t k, const QueryOptions& options) {
  const bool isGiven = options.budget != 0;
  const std::uint32_t budget =
      std::max(k, isGiven ? options.budget : defaultBudget(forest, size, axes, k));
  if (options.defeatist) return {forest.trees, 1, isGiven ? budget : kUnlimited, isGiven};
  // With every point affordable the search is exact, and further trees would only repeat the first.
  if (budget >= size) return {};
  const std::uint32_t votes = votesNeeded(forest.trees, axes);
  // Measured, in nanoseconds: a point in a scan, and one that the trees lead to and a filter
  // judges.
  const double scanned = 1 + axes / 16.0;
  const double ledTo = 20 + 16.0 * votes;
  const double worthOneScan = std::min<double>(size * scanned / ledTo, size / 4.0);
  return {forest.trees, votes, budget, isGiven, static_cast<std::uint32_t>(worthOneScan)};
}

}  // namespace puffin

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "puffin/options.hpp"
#include "puffin/rp_forest/forest_search.hpp"

namespace puffin {

inline std::uint32_t defaultTrees(std::uint32_t axes) {
  return axes > kMostAxesForOwnDirections ? 48 : 4;
}

inline std::uint32_t defaultForestLeafSize(std::uint32_t axes) {
  return axes > kMostAxesForOwnDirections ? 512 : 32;
}

/// Aims at finding nine in ten of the true neighbours, on data as hard as word vectors.
inline std::uint32_t defaultBudget(std::uint32_t size, std::uint32_t axes, std::uint32_t k) {
  const double hardness = std::min(static_cast<double>(axes), 64.0) / 64;
  const double budget = 64 + 4.0 * k + 8 * hardness * std::sqrt(double(size) * std::sqrt(k));
  return static_cast<std::uint32_t>(std::min<double>(budget, kUnlimited));
}

inline ForestPlan planSearch(std::uint32_t trees, std::uint32_t size, std::uint32_t axes,
                             std::uint32_t k, const QueryOptions& options) {
  const bool budgetGiven = options.budget != 0;
  const std::uint32_t budget =
      std::max(k, budgetGiven ? options.budget : defaultBudget(size, axes, k));
  if (options.defeatist) return {trees, 1, budgetGiven ? budget : kUnlimited};
  // With every point affordable the search is exact, and further trees would only repeat the first.
  if (budget >= size) return {1, 1, kUnlimited};
  // In many dimensions a vote costs far less than a distance, and picks better candidates.
  const std::uint32_t votes = axes > kMostAxesForOwnDirections ? 1 + std::min(trees / 12, 5U) : 1;
  return {trees, votes, budget};
}

}  // namespace puffin

#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "puffin/kinds.hpp"

namespace puffin {

using Id = std::uint32_t;
using NodeId = std::uint32_t;

inline constexpr Id kNoId = std::numeric_limits<Id>::max();
inline constexpr NodeId kNoNode = std::numeric_limits<NodeId>::max();
inline constexpr std::uint32_t kUnlimited = std::numeric_limits<std::uint32_t>::max();
inline constexpr std::uint32_t kMaxDimensions = 4096;

template <class Real>
inline constexpr Real kInfinity = std::numeric_limits<Real>::infinity();

// Saved files hold these enumerators by number: add new ones at the end.
enum class Metric : std::uint8_t { euclidean, manhattan, chebyshev, cosine, haversine };
enum class SplitAxis : std::uint8_t { widest, cycle };
enum class SplitValue : std::uint8_t { median, midpoint };

struct IndexOptions {
  Kind kind = Kind::kd;
  std::uint32_t dimensions = 0;
  Metric metric = Metric::euclidean;
  /// Empty, or a factor for the difference along each axis.
  std::span<const double> featureWeights = {};
  /// 0 leaves the choice to the index.
  std::uint32_t leafSize = 0;
  SplitAxis splitAxis = SplitAxis::widest;
  SplitValue splitValue = SplitValue::median;
  /// 0 leaves the choice to the forest.
  std::uint32_t trees = 0;
  std::uint32_t seed = 1;
  /// Empty, or an id for each point in place of its row.
  std::span<const Id> ids = {};
};

enum class PruneBy : std::uint8_t { cell, plane };
enum class CheckWhen : std::uint8_t { descending, unwinding };

/// Says whether a point may be in the answer. It may search an index, but not edit the one that
/// asks.
struct Filter {
  bool (*accepts)(void* context, Id id) = nullptr;
  void* context = nullptr;

  bool isSet() const { return accepts != nullptr; }
  bool refuses(Id id) const { return isSet() && !accepts(context, id); }
};

struct QueryOptions {
  std::uint32_t k = 1;
  double maxDistance = kInfinity<double>;
  double alpha = 1;
  bool defeatist = false;
  Filter filter = {};
  /// For a forest: how many points it may examine. 0 leaves the choice to it.
  std::uint32_t budget = 0;
  /// For a PointKdTree.
  PruneBy bound = PruneBy::cell;
  CheckWhen check = CheckWhen::descending;
};

}  // namespace puffin

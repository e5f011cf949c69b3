#pragma once

#include <cstdint>
#include <span>

#include "puffin/memory/buffer.hpp"
#include "puffin/options.hpp"
#include "puffin/status.hpp"

namespace puffin {

enum class Weighting : std::uint8_t { uniform, inverse, inverseSquare };

struct Neighbors {
  std::span<const Id> ids;
  const double* distances;
};

/// Turns a list of neighbours into a prediction.
class Vote {
 public:
  /// `targets` has a value for each id: a class number below `classes` or, with no classes, the
  /// number to be predicted.
  Status configure(std::span<const double> targets, std::uint32_t classes, Weighting weighting);

  std::span<const double> targets() const { return targets_.span(); }
  std::uint32_t classes() const { return static_cast<std::uint32_t>(tallies_.size()); }
  Weighting weighting() const { return weighting_; }

  /// The winning class, or the weighted mean. NaN when there are no neighbours. A tie goes to the
  /// tied class whose member comes first. Where the nearest comes first, `soFar` can take what the
  /// first one, the first two and so on would have decided.
  double decide(Neighbors neighbors, double* soFar = nullptr);

  /// Each class's share of the vote; all 0 when there are no neighbours.
  [[nodiscard]] bool shares(Neighbors neighbors, Buffer<double>& shares) const;

 private:
  struct Tally {
    double weight = 0;
    /// The place of the class's first member among the neighbours.
    std::uint32_t first = kUnlimited;
  };

  /// Calls `use(place, target, weight)` for each neighbour.
  template <class Use>
  void weigh(Neighbors neighbors, Use use) const;
  double mean(Neighbors neighbors, double* soFar) const;
  double winner(Neighbors neighbors, double* soFar);

  Buffer<double> targets_;
  Weighting weighting_ = Weighting::uniform;
  /// One for each class: all blank between votes.
  Buffer<Tally> tallies_;
};

}  // namespace puffin

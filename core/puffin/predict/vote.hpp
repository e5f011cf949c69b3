#pragma once

#include <cstdint>
#include <span>

#include "puffin/memory/buffer.hpp"
#include "puffin/options.hpp"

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
  [[nodiscard]] bool configure(std::span<const double> targets, std::uint32_t classes,
                               Weighting weighting);

  std::size_t rows() const { return targets_.size(); }

  /// The winning class, or the weighted mean. NaN when there are no neighbours. A tie goes to the
  /// tied class whose member comes first.
  double decide(Neighbors neighbors);

  /// Each class's share of the vote; all 0 when there are no neighbours.
  [[nodiscard]] bool shares(Neighbors neighbors, Buffer<double>& shares) const;

 private:
  /// Calls `use(target, weight)` for each neighbour, and returns the total weight.
  template <class Use>
  double weigh(Neighbors neighbors, Use use) const;

  Buffer<double> targets_;
  Weighting weighting_ = Weighting::uniform;
  /// One for each class: all zero between votes.
  Buffer<double> tallies_;
};

}  // namespace puffin

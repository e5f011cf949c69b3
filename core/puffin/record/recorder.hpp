#pragma once

// A `Recorder` counts the work of a search or an edit and, up to a cap, keeps each step.

#include <cstdint>

#include "puffin/memory/buffer.hpp"
#include "puffin/options.hpp"

namespace puffin {

enum class StepKind : std::uint8_t {
  descend,
  visit,
  examine,
  prune,
  split,
  leaf,
  add,
  find,
  drop,
  rebuild,
  replace,
};
enum class PruneReason : std::uint8_t { bound, ties, defeatist, budget };
enum class RebuildReason : std::uint8_t { full, lopsided, sparse, stale };

/// One thing that happened at a node. Distances are in true units.
struct Step {
  StepKind kind;
  /// The side (1 for right), or the reason.
  std::uint8_t choice = 0;
  std::uint16_t tree = 0;
  NodeId node = 0;
  /// A point's id, or a number of points.
  std::uint32_t subject = 0;
  /// The rank that an examined point takes (kUnlimited for none); where a replacement was; or 1 if
  /// the distance to the cut was enough to prune.
  std::uint32_t place = 0;
  /// The bound or distance and the radius that it met; in a descent, the value and the cut.
  double value = 0;
  double against = 0;
  double reach = 0;

  bool operator==(const Step&) const = default;
};

/// A search's limits at one moment, as reduced distances.
struct Limits {
  double radius;
  double reach;
};

class Recorder {
 public:
  /// Counts only.
  Recorder() = default;
  explicit Recorder(std::uint32_t maxSteps) : maxSteps_(maxSteps), listsExamined_(true) {}

  void useMetric(Metric metric) { metric_ = metric; }
  void enterTree(std::uint32_t tree) { tree_ = static_cast<std::uint16_t>(tree); }

  void descend(NodeId node, bool right, double value, double against);
  void visit(NodeId node, double bound, Limits limits);
  void examine(NodeId node, Id id, double distance, std::uint32_t rank, Limits after);
  void prune(NodeId node, std::uint32_t size, double bound, Limits limits, PruneReason reason,
             bool beyondCut = false);

  /// A step that names only a node and a point, or a number of points.
  void note(StepKind kind, NodeId node, std::uint32_t subject);
  void rebuild(NodeId node, std::uint32_t size, RebuildReason reason);
  void replace(NodeId node, Id id, NodeId from, bool right);

  /// If not, it is enough to add the points that were examined to `distances`.
  bool wantsEachPoint() const { return listsExamined_; }
  bool wantsSteps() const { return steps.size() < maxSteps_; }

  Buffer<Step> steps;
  Buffer<Id> examined;
  bool truncated = false;
  bool outOfMemory = false;
  /// Nodes visited and distances computed; they wrap round, so take differences.
  std::uint32_t nodes = 0;
  std::uint32_t distances = 0;
  /// The nodes and points that a cheaper test ruled out before their full one.
  std::uint32_t shortcuts = 0;

 private:
  void keep(Step step);
  void keepMeasured(Step step, double reduced, Limits limits);

  std::uint32_t maxSteps_ = 0;
  bool listsExamined_ = false;
  Metric metric_ = Metric::euclidean;
  std::uint16_t tree_ = 0;
};

}  // namespace puffin

#include "puffin/record/recorder.hpp"

#include <algorithm>

#include "puffin/space/units.hpp"

namespace puffin {

void Recorder::keep(Step step) {
  step.tree = tree_;
  if (truncated || !wantsSteps() || !steps.push(step)) truncated = true;
}

void Recorder::keepMeasured(Step step, double reduced, Limits limits) {
  if (!wantsSteps()) return void(truncated = true);
  // A ball's bound is negative when the query is inside it.
  step.value = trueDistance(metric_, std::max(0.0, reduced));
  step.against = trueDistance(metric_, limits.radius);
  step.reach = trueDistance(metric_, limits.reach);
  keep(step);
}

void Recorder::descend(NodeId node, bool right, double value, double against) {
  keep({.kind = StepKind::descend,
        .choice = static_cast<std::uint8_t>(right),
        .node = node,
        .value = value,
        .against = against});
}

void Recorder::visit(NodeId node, double bound, Limits limits) {
  ++nodes;
  keepMeasured({.kind = StepKind::visit, .node = node}, bound, limits);
}

void Recorder::examine(NodeId node, Id id, double distance, std::uint32_t rank, Limits after) {
  ++distances;
  if (listsExamined_ && !examined.push(id)) outOfMemory = true;
  keepMeasured({.kind = StepKind::examine, .node = node, .subject = id, .place = rank}, distance,
               after);
}

void Recorder::prune(NodeId node, std::uint32_t size, double bound, Limits limits,
                     PruneReason reason, bool beyondCut) {
  shortcuts += beyondCut ? 1 : 0;
  keepMeasured({.kind = StepKind::prune,
                .choice = static_cast<std::uint8_t>(reason),
                .node = node,
                .subject = size,
                .place = beyondCut ? 1U : 0U},
               bound, limits);
}

void Recorder::note(StepKind kind, NodeId node, std::uint32_t subject) {
  keep({.kind = kind, .node = node, .subject = subject});
}

void Recorder::rebuild(NodeId node, std::uint32_t size, RebuildReason reason) {
  const auto choice = static_cast<std::uint8_t>(reason);
  keep({.kind = StepKind::rebuild, .choice = choice, .node = node, .subject = size});
}

void Recorder::replace(NodeId node, Id id, NodeId from, bool right) {
  const auto choice = static_cast<std::uint8_t>(right);
  keep({.kind = StepKind::replace, .choice = choice, .node = node, .subject = id, .place = from});
}

}  // namespace puffin

#pragma once

#include <cstdint>

#include "puffin/record/recorder.hpp"
#include "puffin/simd.hpp"

namespace puffin {

/// Every search tells an observer what it does, and the observer tells a recorder, if there is one.
/// So a trace is the real search, and never a second one: no search asks whether it is heard.
template <bool kMayListen>
struct Observer {
  PUFFIN_INLINE bool listens() const { return kMayListen && recorder != nullptr; }

  PUFFIN_INLINE void enterTree(std::uint32_t tree) const {
    if (listens()) recorder->enterTree(tree);
  }
  PUFFIN_INLINE void descend(NodeId node, bool right, double value, double against) const {
    if (listens()) recorder->descend(node, right, value, against);
  }
  PUFFIN_INLINE void visit(NodeId node, double bound, Limits limits) const {
    if (listens()) recorder->visit(node, bound, limits);
  }
  PUFFIN_INLINE void prune(NodeId node, std::uint32_t size, double bound, Limits limits,
                           PruneReason reason) const {
    if (listens()) recorder->prune(node, size, bound, limits, reason);
  }

  Recorder* recorder = nullptr;
};

using Listener = Observer<true>;
/// Compiles to nothing.
using Silent = Observer<false>;

}  // namespace puffin

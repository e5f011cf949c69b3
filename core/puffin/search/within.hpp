#pragma once

#include <cstdint>
#include <span>

#include "puffin/memory/buffer.hpp"
#include "puffin/record/observer.hpp"
#include "puffin/search/chunk.hpp"

namespace puffin {

/// Stands in for `Nearest` in a search whose radius never shrinks, and keeps every id inside it.
template <class Real>
class Within {
 public:
  Within(Real radius, Buffer<Id>& ids) : radius_(radius), ids_(ids) {}

  Real radius() const { return radius_; }
  Real reach() const { return radius_; }
  Limits limits() const { return {radius_, radius_}; }
  bool excludes(Real bound, Id /*smallestId*/) const { return bound > radius_; }
  PruneReason reasonToExclude(Real /*bound*/) const { return PruneReason::bound; }
  bool outOfMemory() const { return outOfMemory_; }

  void offer(Candidate<Real> point) {
    if (point.distance <= radius_ && !ids_.push(point.id)) outOfMemory_ = true;
  }

  PUFFIN_INLINE void offerAll(const Chunk<Real>& chunk) {
    if (!appendChosen({chunk.ids, chunk.count}, chunk.withinRadius, ids_)) outOfMemory_ = true;
  }

  /// Appends the ids whose bits are set.
  PUFFIN_INLINE static bool appendChosen(std::span<const Id> ids, std::uint32_t chosen,
                                         Buffer<Id>& to) {
    if (!to.reserveMore(kChunk)) return false;
    Id* end = to.end();
    for (std::size_t i = 0; i < ids.size(); i += 4, chosen >>= 4) {
      end = simd::storeChosen(end, simd::load(ids.data() + i), chosen & 0xf);
    }
    to.resizeReserved(static_cast<std::size_t>(end - to.begin()));
    return true;
  }

 private:
  Real radius_;
  Buffer<Id>& ids_;
  bool outOfMemory_ = false;
};

template <class Real>
void examine(NodeId /*node*/, Candidate<Real> point, Within<Real>& within, Recorder* /*recorder*/) {
  within.offer(point);
}

}  // namespace puffin

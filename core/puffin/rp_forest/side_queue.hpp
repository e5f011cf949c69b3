#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "puffin/memory/buffer.hpp"
#include "puffin/options.hpp"
#include "puffin/simd.hpp"

namespace puffin {

/// A node of one of a forest's trees, as seen from the query.
template <class Real>
struct Side {
  /// The sum of the squared gaps to the cuts in the way. Smaller is more promising.
  Real remoteness;
  /// From the widest of those gaps: unlike their sum, that is a sure bound.
  Real bound;
  NodeId node;
  std::uint32_t tree;
};

/// The sides that a search has passed by. It is a binary heap of our own, since the standard one
/// may order ties differently from library to library.
template <class Real>
class SideQueue {
 public:
  [[nodiscard]] bool reserveMore(std::size_t count) { return heap_.reserveMore(count); }
  bool empty() const { return heap_.empty(); }
  void clear() { heap_.clear(); }
  std::span<const Side<Real>> all() const { return heap_.span(); }

  /// Needs room.
  PUFFIN_INLINE void push(Side<Real> side) {
    heap_.resizeReserved(heap_.size() + 1);
    rise(heap_.size() - 1, side);
  }

  Side<Real> takeMostPromising() {
    Side<Real>* heap = heap_.data();
    const Side<Real> best = heap[0];
    const Side<Real> last = heap_.pop();
    std::size_t place = 0;
    for (std::size_t child = 0; (child = 2 * place + 1) < heap_.size(); place = child) {
      // The slot just past the end still holds `last`, so the right child can always be read.
      child += heap[child + 1].remoteness < heap[child].remoteness ? 1 : 0;
      if (child == heap_.size()) break;
      heap[place] = heap[child];
    }
    rise(place, last);
    return best;
  }

 private:
  PUFFIN_INLINE void rise(std::size_t place, Side<Real> side) {
    Side<Real>* heap = heap_.data();
    for (; place > 0 && side.remoteness < heap[(place - 1) / 2].remoteness;
         place = (place - 1) / 2) {
      heap[place] = heap[(place - 1) / 2];
    }
    heap[place] = side;
  }

  Buffer<Side<Real>> heap_;
};

}  // namespace puffin

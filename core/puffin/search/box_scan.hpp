#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "puffin/search/leaf_scan.hpp"
#include "puffin/space/longitudes.hpp"

namespace puffin {

/// A box to search, over the stored axes from `firstAxis` on.
template <class Real>
struct BoxQuery {
  const Real* min;
  const Real* max;
  std::uint32_t firstAxis;
  std::uint32_t axes;
  /// On a sphere these limit the first axis, along which `min` and `max` are then infinite.
  const Longitudes* longitudes = nullptr;

  bool holds(const Real* stored) const {
    const Real* point = stored + firstAxis;
    for (std::uint32_t axis = 0; axis < axes; ++axis) {
      if (point[axis] < min[axis] || point[axis] > max[axis]) return false;
    }
    return longitudes == nullptr || longitudes->holds(point[0]);
  }
};

/// Clears the bit of each point, from slot `first` on, that lies east or west of the box.
template <class Real>
[[gnu::noinline]] std::uint32_t amongLongitudes(const PointBlocks<Real>& blocks,
                                                std::uint32_t first, const BoxQuery<Real>& box,
                                                std::uint32_t chosen) {
  for (std::uint32_t left = chosen; left != 0; left &= left - 1) {
    const auto i = static_cast<std::uint32_t>(std::countr_zero(left));
    const Real longitude = blocks.at(first + i)[box.firstAxis * simd::kLanes<Real>];
    if (!box.longitudes->holds(longitude)) chosen ^= 1U << i;
  }
  return chosen;
}

/// Appends the ids of a leaf's points that lie in the box. With `kAxes` above 0, those are all the
/// stored axes, and the compiler unrolls the loop over them.
template <std::uint32_t kAxes = 0, class Real>
[[nodiscard, gnu::noinline]] bool scanLeafForBox(const PointBlocks<Real>& blocks, Run leaf,
                                                 const BoxQuery<Real>& box, Buffer<Id>& ids) {
  constexpr std::uint32_t kLanes = simd::kLanes<Real>;
  const std::size_t blockLength = std::size_t{kAxes > 0 ? kAxes : blocks.axes()} * kLanes;
  const Real* block = blocks.at(leaf.first) + std::size_t{box.firstAxis} * kLanes;
  for (std::uint32_t done = 0; done < leaf.count; done += kChunk) {
    const std::uint32_t count = std::min(kChunk, leaf.count - done);
    std::uint32_t chosen = 0;
    for (std::uint32_t start = 0; start < count; start += 4 * kLanes, block += 4 * blockLength) {
      std::array<decltype(simd::Pack<Real>{} < simd::Pack<Real>{}), 4> outside = {};
      for (std::size_t axis = 0; axis < (kAxes > 0 ? kAxes : box.axes); ++axis) {
        PUFFIN_UNROLL
        for (std::uint32_t v = 0; v < 4; ++v) {
          const auto values = simd::load(block + v * blockLength + axis * kLanes);
          outside[v] |= (values < box.min[axis]) | (values > box.max[axis]);
        }
      }
      PUFFIN_UNROLL
      for (std::uint32_t v = 0; v < 4; ++v) {
        chosen |= simd::bits(~outside[v]) << (start + v * kLanes);
      }
    }
    chosen &= ~0U >> (kChunk - count);
    if (box.longitudes != nullptr) chosen = amongLongitudes(blocks, leaf.first + done, box, chosen);
    if (!Within<Real>::appendChosen({blocks.ids(leaf.first + done), count}, chosen, ids))
      return false;
  }
  return true;
}

}  // namespace puffin

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "puffin/memory/buffer.hpp"
#include "puffin/memory/point_set.hpp"
#include "puffin/options.hpp"
#include "puffin/save/bytes.hpp"
#include "puffin/simd.hpp"

namespace puffin {

/// Points stored by axis, for scanning. A block is as many points as a vector has lanes: one vector
/// of x, then one of y, and so on. Points are found by slot; a leaf is a run of whole blocks.
template <class Real>
class PointBlocks {
 public:
  static constexpr std::uint32_t kLanes = simd::kLanes<Real>;
  /// A scan reads this many slots at a time, so it may run past its leaf by almost as many.
  static constexpr std::uint32_t kStride = 4 * kLanes;

  explicit PointBlocks(std::uint32_t axes) : axes_(axes) {}

  static std::uint32_t wholeBlocks(std::uint32_t slots) {
    return (slots + kLanes - 1) / kLanes * kLanes;
  }

  std::uint32_t axes() const { return axes_; }
  std::uint32_t slots() const { return static_cast<std::uint32_t>(ids_.size()); }

  [[nodiscard]] bool reserve(std::uint64_t slots) {
    slots += kLanes + kStride;
    return slots < kUnlimited && ids_.reserve(slots) && coordinates_.reserve(slots * axes_);
  }

  /// Sets how much of the reserved room is in use.
  void resize(std::uint32_t slots) {
    ids_.resizeReserved(slots);
    coordinates_.resizeReserved(std::size_t{wholeBlocks(slots)} * axes_);
  }

  void shrinkToFit() {
    ids_.shrinkToFit(kStride);
    coordinates_.shrinkToFit(std::size_t{kStride} * axes_);
  }

  /// The slot's first coordinate. Each further one is `kLanes` numbers on.
  const Real* at(std::uint32_t slot) const { return coordinates_.data() + offsetOf(slot); }
  const Id* ids(std::uint32_t slot) const { return ids_.data() + slot; }
  Id* ids(std::uint32_t slot) { return ids_.data() + slot; }

  void write(std::uint32_t slot, Id id, const Real* point) {
    ids_[slot] = id;
    Real* to = coordinates_.data() + offsetOf(slot);
    for (std::size_t axis = 0, axes = axes_; axis < axes; ++axis) to[axis * kLanes] = point[axis];
  }

  /// Fills whole blocks with the given rows; the last row fills out the last block.
  void writeRun(std::uint32_t first, PointSet<Real> points, std::span<const std::uint32_t> rows) {
    Id* toIds = ids(first);
    PUFFIN_UNROLL
    for (const std::uint32_t row : rows) *toIds++ = points.id(row);
    Real* to = coordinates_.data() + offsetOf(first);
    const std::size_t axes = axes_;
    for (std::size_t start = 0; axes > 0 && start < rows.size(); start += kLanes) {
      std::array<const Real*, kLanes> from;
      PUFFIN_UNROLL
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        from[lane] = points[rows[std::min(start + lane, rows.size() - 1)]];
      }
      for (std::size_t axis = 0; axis < axes; ++axis, to += kLanes) {
        simd::store(to, simd::gather<Real>([&](std::size_t lane) { return from[lane][axis]; }));
      }
    }
  }

  void read(std::uint32_t slot, Real* point) const {
    const Real* from = at(slot);
    for (std::size_t axis = 0, axes = axes_; axis < axes; ++axis) point[axis] = from[axis * kLanes];
  }

  /// The slot of an id that lies at or after `first`.
  std::uint32_t slotOf(Id id, std::uint32_t first) const {
    for (const auto wanted = simd::splat(id);; first += 8) {
      const std::uint32_t found = simd::bits(simd::load(ids(first)) == wanted) |
                                  simd::bits(simd::load(ids(first + 4)) == wanted) << 4;
      if (found != 0) return first + static_cast<std::uint32_t>(std::countr_zero(found));
    }
  }

  void movePoint(std::uint32_t from, std::uint32_t to) {
    ids_[to] = ids_[from];
    for (std::size_t axis = 0; axis < axes_; ++axis) {
      coordinates_[offsetOf(to) + axis * kLanes] = at(from)[axis * kLanes];
    }
  }

  /// Copies a run of slots that starts on a block, to the start of a block.
  void copyRun(const PointBlocks& source, std::uint32_t from, std::uint32_t count,
               std::uint32_t to) {
    if (count == 0) return;
    std::memmove(ids(to), source.ids(from), count * sizeof(Id));
    if (axes_ == 0) return;
    std::memmove(coordinates_.data() + offsetOf(to), source.at(from),
                 std::size_t{wholeBlocks(count)} * axes_ * sizeof(Real));
  }

  /// Saves each point of a run as its id, or `newIds[id]`, and then its coordinates.
  void writeTo(Writer& writer, std::uint32_t first, std::uint32_t count, const Id* newIds) const {
    forEachPiece(first, count, [&](std::uint32_t slot, std::uint32_t end) {
      std::uint8_t* to = writer.extend((end - slot) * savedPointBytes());
      for (; to != nullptr && slot < end; ++slot) {
        put(to, newIds == nullptr ? ids_[slot] : newIds[ids_[slot]]);
        const Real* point = at(slot);
        for (std::size_t axis = 0; axis < axes_; ++axis) put(to, point[axis * kLanes]);
      }
    });
  }

  void readFrom(Reader& reader, std::uint32_t first, std::uint32_t count) {
    forEachPiece(first, count, [&](std::uint32_t slot, std::uint32_t end) {
      const std::uint8_t* from = reader.skip((end - slot) * savedPointBytes());
      for (; slot < end; ++slot) {
        ids_[slot] = from == nullptr ? 0 : take<Id>(from);
        Real* point = coordinates_.data() + offsetOf(slot);
        for (std::size_t axis = 0; axis < axes_; ++axis) {
          point[axis * kLanes] = from == nullptr ? 0 : take<Real>(from);
        }
      }
    });
  }

 private:
  std::size_t savedPointBytes() const { return sizeof(Id) + sizeof(Real) * axes_; }

  /// Cuts a run into as many slots as can be saved or loaded at a time.
  template <class Use>
  void forEachPiece(std::uint32_t first, std::uint32_t count, Use use) const {
    const auto most = static_cast<std::uint32_t>(kLargestPiece / savedPointBytes());
    for (std::uint32_t done = 0; done < count; done += most) {
      use(first + done, first + std::min(done + most, count));
    }
  }

  std::size_t offsetOf(std::uint32_t slot) const {
    return std::size_t{slot - slot % kLanes} * axes_ + (axes_ > 0 ? slot % kLanes : 0);
  }

  std::uint32_t axes_;
  Buffer<Real> coordinates_;
  Buffer<Id> ids_;
};

}  // namespace puffin

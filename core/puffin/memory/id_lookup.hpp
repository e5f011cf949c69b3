#pragma once

#include <cstddef>
#include <cstdint>

#include "puffin/memory/buffer.hpp"
#include "puffin/memory/key_sort.hpp"
#include "puffin/options.hpp"

namespace puffin {

/// Says where each id is kept. Only removal needs one, so it stays closed, and costs nothing, until
/// the first. Ids arrive in rising order, so a sorted list will do; it is swept when most of it is
/// dead, so its size follows the number of points and not the number of ids ever given out.
class IdLookup {
 public:
  static constexpr std::uint32_t kNowhere = kUnlimited;

  bool isOpen() const { return open_; }
  /// Takes every id with its place, in any order.
  [[nodiscard]] bool open(Buffer<Keyed> places);
  void close();

  /// Strikes the id out and returns its place, or kNowhere.
  std::uint32_t take(Id id);

  // These do nothing while it is closed.
  [[nodiscard]] bool reserveOne() { return !open_ || places_.reserveMore(1); }
  void add(Id id, std::uint32_t place) {
    if (open_) places_.pushReserved({id, place});
  }
  void move(Id id, std::uint32_t place) {
    if (open_) places_[positionOf(id)].value = place;
  }

 private:
  /// The position of `id`, or the list's size if it is not there.
  std::size_t positionOf(Id id) const;

  Buffer<Keyed> places_;
  std::size_t dead_ = 0;
  bool open_ = false;
};

}  // namespace puffin

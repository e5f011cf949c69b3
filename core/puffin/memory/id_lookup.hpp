#pragma once

#include <cstddef>
#include <cstdint>

#include "puffin/memory/buffer.hpp"
#include "puffin/memory/key_sort.hpp"
#include "puffin/options.hpp"

namespace puffin {

/// Says where each id is kept. Building and searching need none, so it stays closed, and costs
/// nothing, until an id is first asked for. It is a hash table with linear probing, whose size
/// follows the number of points and not the size of their ids.
class IdLookup {
 public:
  static constexpr std::uint32_t kNowhere = kUnlimited;

  bool isOpen() const { return !slots_.empty(); }
  /// Opens it empty, with room to `add` this many.
  [[nodiscard]] bool open(std::uint32_t count);
  void close();

  // These need it open.
  /// The id's place, or kNowhere.
  std::uint32_t find(Id id) const { return slots_[slotOf(id)].value; }
  /// Strikes the id out and returns its place, or kNowhere.
  std::uint32_t take(Id id);
  /// Every id, rising.
  [[nodiscard]] bool list(Buffer<Id>& ids) const;

  // These do nothing while it is closed.
  [[nodiscard]] bool reserveOne() {
    return !isOpen() || count_ < slots_.size() / 5 * 4 || rehash(count_ + count_ / 2);
  }
  void add(Id id, std::uint32_t place) {
    if (!isOpen()) return;
    slots_[slotOf(id)] = {id, place};
    ++count_;
  }
  void move(Id id, std::uint32_t place) {
    if (isOpen()) slots_[slotOf(id)].value = place;
  }

 private:
  static constexpr Keyed kEmpty = {kNoId, kNowhere};

  /// Multiplying by the golden ratio spreads a run of ids almost evenly (Knuth, volume 3).
  std::size_t homeOf(Id id) const {
    return static_cast<std::size_t>(std::uint64_t{id * 0x9e3779b9U} * slots_.size() >> 32);
  }
  std::size_t after(std::size_t slot) const { return slot + 1 < slots_.size() ? slot + 1 : 0; }

  /// The slot that holds the id, or else the empty one where it would go.
  std::size_t slotOf(Id id) const {
    std::size_t slot = homeOf(id);
    while (slots_[slot].key != id && slots_[slot].key != kNoId) slot = after(slot);
    return slot;
  }

  bool rehash(std::uint32_t count);

  Buffer<Keyed> slots_;
  std::uint32_t count_ = 0;
};

}  // namespace puffin

#include "puffin/memory/id_lookup.hpp"

namespace puffin {

bool IdLookup::open(std::uint32_t count) {
  count_ = 0;
  return slots_.assign(std::uint64_t{count} * 3 / 2 + 16, kEmpty);
}

void IdLookup::close() { slots_.release(); }

bool IdLookup::rehash(std::uint32_t count) {
  IdLookup resized;
  if (!resized.open(count)) return false;
  for (const Keyed slot : slots_) {
    if (slot.key != kNoId) resized.add(slot.key, slot.value);
  }
  *this = std::move(resized);
  return true;
}

std::uint32_t IdLookup::take(Id id) {
  std::size_t gap = slotOf(id);
  const std::uint32_t place = slots_[gap].value;
  if (place == kNowhere) return place;
  // An id that passed over this slot on its way from home moves back into it.
  for (std::size_t slot = after(gap); slots_[slot].key != kNoId; slot = after(slot)) {
    const std::size_t home = homeOf(slots_[slot].key);
    // Unsigned differences wrap round as the table does.
    if (slot - home >= slot - gap) slots_[std::exchange(gap, slot)] = slots_[slot];
  }
  slots_[gap] = kEmpty;
  --count_;
  // Without the memory for a smaller table, this one will do.
  if (slots_.size() > 256 && count_ < slots_.size() / 8) rehash(2 * count_);
  return place;
}

bool IdLookup::list(Buffer<Id>& ids) const {
  Buffer<Keyed> held;
  if (!held.reserve(count_) || !ids.resize(count_)) return false;
  for (const Keyed slot : slots_) {
    if (slot.key != kNoId) held.pushReserved(slot);
  }
  if (!sortByKey(held)) return false;
  for (std::size_t i = 0; i < held.size(); ++i) ids[i] = held[i].key;
  return true;
}

}  // namespace puffin

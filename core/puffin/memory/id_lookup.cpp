#include "puffin/memory/id_lookup.hpp"

#include <algorithm>

namespace puffin {

bool IdLookup::open(Buffer<Keyed> places) {
  if (!sortByKey(places)) return false;
  places_ = std::move(places);
  dead_ = 0;
  open_ = true;
  return true;
}

void IdLookup::close() {
  places_.release();
  open_ = false;
}

std::size_t IdLookup::positionOf(Id id) const {
  const std::size_t count = places_.size();
  if (count == 0 || id < places_[0].key || id > places_[count - 1].key) return count;
  // Ids rise by at least one a place, which pins the position exactly while none is missing.
  const std::size_t last = std::min<std::size_t>(id - places_[0].key, count - 1);
  std::size_t first = count - 1 - std::min<std::size_t>(places_[count - 1].key - id, count - 1);
  if (first > last) return count;
  for (std::size_t length = last - first + 1; length > 1; length -= length / 2) {
    first += places_[first + length / 2].key <= id ? length / 2 : 0;
  }
  return places_[first].key == id ? first : count;
}

std::uint32_t IdLookup::take(Id id) {
  const auto isDead = [](Keyed place) { return place.value == kNowhere; };
  const std::size_t position = positionOf(id);
  if (position == places_.size() || isDead(places_[position])) return kNowhere;
  const std::uint32_t place = std::exchange(places_[position].value, kNowhere);
  ++dead_;
  // An insertion that is rolled back gives its id out again, so the list must not end in it.
  for (; !places_.empty() && isDead(places_.back()); --dead_) places_.pop();
  if (dead_ > places_.size() / 4 * 3 + 16) {
    const Keyed* end = std::remove_if(places_.begin(), places_.end(), isDead);
    places_.resizeReserved(static_cast<std::size_t>(end - places_.begin()));
    places_.shrinkToFit(places_.size());
    dead_ = 0;
  }
  return place;
}

}  // namespace puffin

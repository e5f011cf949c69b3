#include "puffin/memory/key_sort.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace puffin {

bool sortByKey(Buffer<Keyed>& items) {
  constexpr std::uint32_t kMaxDigitBits = 11;
  Buffer<Keyed> sorted;
  if (!sorted.resize(items.size())) return false;

  std::uint32_t usedBits = 1;
  for (const Keyed& item : items) usedBits |= item.key;
  const auto keyBits = static_cast<std::uint32_t>(std::bit_width(usedBits));
  const std::uint32_t passes = (keyBits + kMaxDigitBits - 1) / kMaxDigitBits;
  const std::uint32_t digitBits = (keyBits + passes - 1) / passes;
  const std::uint32_t digitMask = (1U << digitBits) - 1;

  std::array<std::uint32_t, 1U << kMaxDigitBits> starts;
  for (std::uint32_t shift = 0; shift < keyBits; shift += digitBits) {
    std::fill_n(starts.begin(), digitMask + 1, 0);
    for (const Keyed& item : items) ++starts[(item.key >> shift) & digitMask];
    for (std::uint32_t digit = 0, total = 0; digit <= digitMask; ++digit) {
      total += std::exchange(starts[digit], total);
    }
    Keyed* to = sorted.data();
    for (const Keyed item : items) to[starts[(item.key >> shift) & digitMask]++] = item;
    std::swap(items, sorted);
  }
  return true;
}

}  // namespace puffin

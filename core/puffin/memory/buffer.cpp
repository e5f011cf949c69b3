#include "puffin/memory/buffer.hpp"

#include <algorithm>
#include <limits>

namespace puffin {
namespace {

constexpr std::uint64_t kMaxBytes = std::numeric_limits<std::ptrdiff_t>::max();

bool reallocate(void*& memory, std::size_t& capacity, std::uint64_t count, std::size_t itemBytes) {
  if (count > kMaxBytes / itemBytes) return false;
  void* moved = std::realloc(memory, static_cast<std::size_t>(count * itemBytes));
  if (moved == nullptr) return false;
  memory = moved;
  capacity = static_cast<std::size_t>(count);
  return true;
}

}  // namespace

bool growAllocation(void*& memory, std::size_t& capacity, std::uint64_t wanted,
                    std::size_t itemBytes) {
  // Near the limit of memory, settle for less spare room.
  for (const std::uint64_t spare : {capacity / 2 + 4, capacity / 16}) {
    if (reallocate(memory, capacity, std::max(wanted, capacity + spare), itemBytes)) return true;
  }
  return false;
}

void shrinkAllocation(void*& memory, std::size_t& capacity, std::size_t wanted,
                      std::size_t itemBytes) {
  if (wanted < capacity) reallocate(memory, capacity, std::max<std::size_t>(wanted, 1), itemBytes);
}

bool hasRoomFor(std::uint64_t bytes) {
  if (bytes > kMaxBytes) return false;
  // Volatile, or the compiler drops the pair of calls and assumes success.
  void* volatile trial = std::malloc(static_cast<std::size_t>(bytes) + 1);
  const bool fits = trial != nullptr;
  std::free(trial);
  return fits;
}

}  // namespace puffin

#include "puffin/memory/buffer.hpp"

#include <algorithm>
#include <limits>

namespace puffin {
namespace {

constexpr std::uint64_t kMaxBytes = std::numeric_limits<std::ptrdiff_t>::max();

/// There may never be room to move a huge array, so it keeps some to grow where it is.
std::uint64_t withMargin(std::uint64_t count, std::size_t itemBytes) {
  constexpr std::size_t kHugeBytes = std::size_t{1} << 29;
  return count + (count > kHugeBytes / itemBytes ? count / 64 : 0);
}

}  // namespace

bool reallocate(void*& memory, std::size_t& capacity, std::uint64_t count, std::size_t itemBytes) {
  if (count > kMaxBytes / itemBytes) return false;
  void* moved = std::realloc(memory, static_cast<std::size_t>(count * itemBytes));
  if (moved == nullptr) return false;
  memory = moved;
  capacity = static_cast<std::size_t>(count);
  return true;
}

bool growAllocation(void*& memory, std::size_t& capacity, std::uint64_t wanted,
                    std::size_t itemBytes) {
  // Near the limit of memory, settle for less spare room.
  const std::uint64_t roomy = withMargin(wanted, itemBytes);
  for (const std::uint64_t spare : {capacity / 2 + 4, capacity / 16}) {
    if (reallocate(memory, capacity, std::max(roomy, capacity + spare), itemBytes)) return true;
  }
  return roomy > wanted && reallocate(memory, capacity, wanted, itemBytes);
}

void shrinkAllocation(void*& memory, std::size_t& capacity, std::size_t wanted,
                      std::size_t itemBytes) {
  const std::uint64_t kept = withMargin(std::max<std::size_t>(wanted, 1), itemBytes);
  if (kept < capacity) reallocate(memory, capacity, kept, itemBytes);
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

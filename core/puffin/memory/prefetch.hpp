#pragma once

#include <cstddef>
#include <cstdint>

#include "puffin/simd.hpp"

namespace puffin {

/// Starts bringing memory into the cache. WebAssembly has no instruction for it, so this reads a
/// byte of each cache line: many such reads can wait at once, where real work would wait on each.
PUFFIN_INLINE void prefetch(const void* memory, std::size_t bytes) {
  constexpr std::size_t kLineBytes = 64;
  const auto* first = static_cast<const std::uint8_t*>(memory);
  std::uint8_t read = first[bytes - 1];
  for (std::size_t at = 0; at < bytes; at += kLineBytes) read |= first[at];
  // The write stops the reads from being dropped.
  [[maybe_unused]] volatile std::uint8_t kept = read;
}

}  // namespace puffin

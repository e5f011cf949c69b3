#pragma once

// docs/saved-format.md has the layout.

#include <cstdint>
#include <span>

#include "puffin/index/build_index.hpp"

namespace puffin {

inline constexpr std::uint16_t kFormatVersion = 1;

template <class Real>
Status saveIndex(const Index<Real>& index, Buffer<std::uint8_t>& bytes);

/// Whether the bytes are to be loaded as floats, rather than as doubles.
bool savedInSinglePrecision(std::span<const std::uint8_t> bytes);

template <class Real>
StatusOr<Index<Real>> loadIndex(std::span<const std::uint8_t> bytes);

}  // namespace puffin

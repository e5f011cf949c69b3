#pragma once

#include <cstdint>

#include "puffin/memory/buffer.hpp"

namespace puffin {

struct Keyed {
  std::uint32_t key;
  std::uint32_t value;
};

/// A stable radix sort. False, with the items as they were, if there is no memory for it.
[[nodiscard]] bool sortByKey(Buffer<Keyed>& items);

}  // namespace puffin

#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "puffin/memory/buffer.hpp"
#include "puffin/memory/prefetch.hpp"

namespace puffin {

/// Counts, for each row of a forest, the trees that have led one query to it.
class Votes {
 public:
  /// `tallies` is all zero between queries, so that it can be kept.
  Votes(Buffer<std::uint8_t>& tallies, std::uint32_t needed) : tallies_(tallies), needed_(needed) {}

  [[nodiscard]] bool prepare(std::uint32_t rows) {
    rows_ = rows;
    return tallies_.size() >= rows || tallies_.assign(std::uint64_t{rows} + rows / 4, 0);
  }

  bool hasChosen(std::uint32_t row) const { return tallies_[row] >= needed_; }

  /// Gives each row of a leaf a vote, and appends those that now have just enough.
  [[nodiscard]] bool cast(std::span<const std::uint32_t> leaf, Buffer<std::uint32_t>& chosen) {
    if (!chosen.reserveMore(leaf.size()) || !leaves_.push(leaf)) return false;
    if (!leaf.empty()) prefetch(leaf.data(), leaf.size_bytes());
    std::uint8_t* tallies = tallies_.data();
    const std::uint32_t lastButOne = needed_ - 1;
    std::uint32_t* end = chosen.end();
    PUFFIN_UNROLL
    for (std::size_t i = 0; i < leaf.size(); ++i) {
      const std::uint32_t row = leaf[i];
      if (tallies[row]++ == lastButOne) [[unlikely]]
        *end++ = row;
    }
    chosen.resizeReserved(static_cast<std::size_t>(end - chosen.begin()));
    cast_ += leaf.size();
    return true;
  }

  void clear() {
    if (cast_ > rows_ / 32) {
      std::fill_n(tallies_.data(), rows_, 0);
    } else {
      for (const auto leaf : leaves_) {
        for (const std::uint32_t row : leaf) tallies_[row] = 0;
      }
    }
    leaves_.clear();
    cast_ = 0;
  }

 private:
  Buffer<std::uint8_t>& tallies_;
  std::uint32_t needed_;
  std::uint32_t rows_ = 0;
  Buffer<std::span<const std::uint32_t>> leaves_;
  std::uint64_t cast_ = 0;
};

}  // namespace puffin

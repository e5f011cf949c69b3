#include "puffin/save/bytes.hpp"

namespace puffin {

std::uint64_t checksum(std::span<const std::uint8_t> bytes) {
  std::uint64_t sum = bytes.size();
  const auto mix = [&](const std::uint8_t* from, std::size_t count) {
    std::uint64_t word = 0;
    std::memcpy(&word, from, count);
    sum = std::rotl((sum ^ word) * 0x9e3779b97f4a7c15, 29);
  };
  std::size_t done = 0;
  for (; done + 8 <= bytes.size(); done += 8) mix(&bytes[done], 8);
  if (done < bytes.size()) mix(&bytes[done], bytes.size() - done);
  return sum;
}

std::uint8_t* Writer::extend(std::uint64_t count) {
  ok_ = ok_ && bytes_.resize(bytes_.size() + count);
  return ok_ ? bytes_.end() - count : nullptr;
}

const std::uint8_t* Reader::skip(std::uint64_t count) {
  ok_ = ok_ && holds(count);
  if (!ok_) return nullptr;
  return std::exchange(rest_, rest_.subspan(static_cast<std::size_t>(count))).data();
}

}  // namespace puffin

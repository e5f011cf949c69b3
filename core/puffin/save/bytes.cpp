#include "puffin/save/bytes.hpp"

#include <algorithm>

namespace puffin {

std::uint64_t addToChecksum(std::uint64_t sum, std::span<const std::uint8_t> piece) {
  const auto mix = [&](const std::uint8_t* from, std::size_t count) {
    std::uint64_t word = 0;
    std::memcpy(&word, from, count);
    sum = std::rotl((sum ^ word) * 0x9e3779b97f4a7c15, 29);
  };
  std::size_t done = 0;
  for (; done + 8 <= piece.size(); done += 8) mix(&piece[done], 8);
  if (done < piece.size()) mix(&piece[done], piece.size() - done);
  return sum;
}

bool Writer::startWritingTo(ByteSink& sink) {
  sink_ = &sink;
  sum_ = size_;
  return ok_ && sink.reserve(size_ + sizeof sum_);
}

void Writer::finish() {
  handOver(used_);
  write(sum_);
  handOver(used_);
}

void Writer::writeBytes(const std::uint8_t* bytes, std::size_t count) {
  for (std::size_t done = 0; done < count; done += kLargestPiece) {
    const std::size_t length = std::min(count - done, kLargestPiece);
    if (std::uint8_t* to = extend(length)) std::memcpy(to, bytes + done, length);
  }
}

void Writer::handOver(std::size_t count) {
  sum_ = addToChecksum(sum_, {window_.data(), count});
  sink_->append({window_.data(), count});
  used_ -= count;
  std::memmove(window_.data(), window_.data() + count, used_);
}

const std::uint8_t* Reader::skip(std::size_t count) {
  ok_ = ok_ && holds(count);
  if (!ok_) return nullptr;
  if (count > unread_.size()) {
    const auto length = static_cast<std::size_t>(std::min<std::uint64_t>(left_, window_.size()));
    source_.copy(offset_, {window_.data(), length});
    unread_ = {window_.data(), length};
  }
  const std::uint8_t* bytes = unread_.data();
  unread_ = unread_.subspan(count);
  offset_ += count;
  left_ -= count;
  return bytes;
}

void Reader::readBytes(std::uint8_t* bytes, std::size_t count) {
  for (std::size_t done = 0; done < count; done += kLargestPiece) {
    const std::size_t length = std::min(count - done, kLargestPiece);
    if (const std::uint8_t* from = skip(length)) {
      std::memcpy(bytes + done, from, length);
    } else {
      std::memset(bytes + done, 0, length);
    }
  }
}

}  // namespace puffin

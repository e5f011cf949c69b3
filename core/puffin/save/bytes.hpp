#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "puffin/memory/buffer.hpp"

namespace puffin {

static_assert(std::endian::native == std::endian::little, "saved files are little-endian");

/// Detects damage: any change within one 8-byte word changes it. It is no defence against forgery.
std::uint64_t checksum(std::span<const std::uint8_t> bytes);

template <class T>
void put(std::uint8_t*& to, T value) {
  std::memcpy(to, &value, sizeof value);
  to += sizeof value;
}

template <class T>
T take(const std::uint8_t*& from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  from += sizeof value;
  return value;
}

/// Appends values to a saved file. A lack of memory is remembered, to be checked once at the end.
class Writer {
 public:
  explicit Writer(Buffer<std::uint8_t>& bytes) : bytes_(bytes) {}

  /// Room for this many more bytes, or null.
  std::uint8_t* extend(std::uint64_t count);

  template <class T>
  void write(const T* values, std::size_t count) {
    std::uint8_t* to = extend(count * sizeof(T));
    if (to != nullptr && count > 0) std::memcpy(to, values, count * sizeof(T));
  }

  template <class T>
  void write(T value) {
    write(&value, 1);
  }

  void fail() { ok_ = false; }
  bool ok() const { return ok_; }

 private:
  Buffer<std::uint8_t>& bytes_;
  bool ok_ = true;
};

/// Takes values from a saved file. Past the end it gives zeros, and remembers that it did.
class Reader {
 public:
  explicit Reader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

  /// The next `count` bytes, or null.
  const std::uint8_t* skip(std::uint64_t count);

  template <class T>
  void read(T* values, std::size_t count) {
    if (count == 0) return;
    if (const std::uint8_t* from = skip(count * sizeof(T))) {
      std::memcpy(values, from, count * sizeof(T));
    } else {
      std::memset(values, 0, count * sizeof(T));
    }
  }

  template <class T>
  T read() {
    T value;
    read(&value, 1);
    return value;
  }

  /// Ask before allocating for a count that the file claims.
  bool holds(std::uint64_t bytes) const { return bytes <= rest_.size(); }
  bool atEnd() const { return rest_.empty(); }
  bool ok() const { return ok_; }

 private:
  std::span<const std::uint8_t> rest_;
  bool ok_ = true;
};

}  // namespace puffin

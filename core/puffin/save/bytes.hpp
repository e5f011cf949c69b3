#pragma once

// A saved file passes through a small window, piece by piece. The whole of it may lie elsewhere,
// such as in JavaScript's memory, so saving and loading need no room for a second copy of an index.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace puffin {

static_assert(std::endian::native == std::endian::little, "saved files are little-endian");

/// The most bytes that `extend` and `skip` give at a time. The longest point fits.
inline constexpr std::size_t kLargestPiece = 80 << 10;

/// Where a saved file goes.
class ByteSink {
 public:
  /// Comes first, with the size of the whole file.
  [[nodiscard]] virtual bool reserve(std::uint64_t size) = 0;
  virtual void append(std::span<const std::uint8_t> bytes) = 0;

 protected:
  ~ByteSink() = default;
};

/// Where one comes from.
class ByteSource {
 public:
  virtual std::uint64_t size() const = 0;
  /// Never asked to go past the end.
  virtual void copy(std::uint64_t offset, std::span<std::uint8_t> to) const = 0;

 protected:
  ~ByteSource() = default;
};

/// Detects damage: any change within one 8-byte word changes it. It is no defence against forgery.
/// `sum` starts as the number of bytes in all, and every piece but the last is whole words.
std::uint64_t addToChecksum(std::uint64_t sum, std::span<const std::uint8_t> piece);

inline std::uint64_t checksum(std::span<const std::uint8_t> bytes) {
  return addToChecksum(bytes.size(), bytes);
}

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

/// Appends values to a saved file. Until it is given a sink it only counts them: the checksum and
/// the sink both need the size first.
class Writer {
 public:
  /// Starts again from the beginning, to write the same values for real.
  [[nodiscard]] bool startWritingTo(ByteSink& sink);
  /// Hands over what is left, and then the checksum.
  void finish();

  /// Room for this many more bytes, or null while counting.
  std::uint8_t* extend(std::size_t count) {
    if (sink_ == nullptr) {
      size_ += count;
      return nullptr;
    }
    if (used_ + count > window_.size()) handOver(used_ / 8 * 8);
    used_ += count;
    return window_.data() + (used_ - count);
  }

  template <class T>
  void write(const T* values, std::size_t count) {
    writeBytes(reinterpret_cast<const std::uint8_t*>(values), count * sizeof(T));
  }

  template <class T>
  void write(T value) {
    if (std::uint8_t* to = extend(sizeof value)) put(to, value);
  }

  /// A lack of memory is remembered, to be checked once at the end.
  void fail() { ok_ = false; }
  bool ok() const { return ok_; }

 private:
  void writeBytes(const std::uint8_t* bytes, std::size_t count);
  void handOver(std::size_t count);

  ByteSink* sink_ = nullptr;
  std::uint64_t size_ = 0;
  std::uint64_t sum_ = 0;
  std::size_t used_ = 0;
  bool ok_ = true;
  std::array<std::uint8_t, kLargestPiece + 8> window_;
};

/// Takes values from the first `size` bytes of a saved file. Past those it gives zeros, and
/// remembers that it did.
class Reader {
 public:
  Reader(const ByteSource& source, std::uint64_t size) : source_(source), left_(size) {}

  /// Of the format, once the envelope has been read.
  std::uint16_t version() const { return version_; }
  void readVersion() { version_ = read<std::uint16_t>(); }

  /// The next `count` bytes, which last until the next call, or null.
  const std::uint8_t* skip(std::size_t count);

  template <class T>
  void read(T* values, std::size_t count) {
    readBytes(reinterpret_cast<std::uint8_t*>(values), count * sizeof(T));
  }

  template <class T>
  T read() {
    const std::uint8_t* from = skip(sizeof(T));
    return from == nullptr ? T{} : take<T>(from);
  }

  /// Ask before allocating for a count that the file claims.
  bool holds(std::uint64_t bytes) const { return bytes <= left_; }
  bool atEnd() const { return left_ == 0; }
  bool ok() const { return ok_; }

 private:
  void readBytes(std::uint8_t* bytes, std::size_t count);

  const ByteSource& source_;
  std::uint64_t offset_ = 0;
  std::uint64_t left_;
  std::uint16_t version_ = 0;
  /// The part of the window that has not been read yet.
  std::span<const std::uint8_t> unread_;
  bool ok_ = true;
  std::array<std::uint8_t, kLargestPiece> window_;
};

}  // namespace puffin

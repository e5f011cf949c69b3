#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

namespace puffin {

/// Makes `memory` hold just `count` items.
bool reallocate(void*& memory, std::size_t& capacity, std::uint64_t count, std::size_t itemBytes);
/// Makes `memory` hold at least `wanted` items, with spare room where it can be had.
bool growAllocation(void*& memory, std::size_t& capacity, std::uint64_t wanted,
                    std::size_t itemBytes);
void shrinkAllocation(void*& memory, std::size_t& capacity, std::size_t wanted,
                      std::size_t itemBytes);

/// Whether this much more memory can be allocated now.
bool hasRoomFor(std::uint64_t bytes);

/// A growing array of plain values. Unlike std::vector it reports a lack of memory rather than
/// throwing, which a module without exceptions could not survive, and it leaves new items unset.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  Buffer(Buffer&& other) noexcept { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Buffer() { std::free(memory_); }

  /// Takes over items that were written as bytes.
  static Buffer fromBytes(Buffer<std::uint8_t> bytes) {
    Buffer items;
    items.memory_ = std::exchange(bytes.memory_, nullptr);
    items.size_ = bytes.size_ / sizeof(T);
    items.capacity_ = bytes.capacity_ / sizeof(T);
    return items;
  }

  [[nodiscard]] bool reserve(std::uint64_t count) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items may well be pointers.
    return count <= capacity_ || growAllocation(memory_, capacity_, count, sizeof(T));
  }
  /// For an array that will not grow.
  [[nodiscard]] bool reserveNoSpare(std::uint64_t count) {
    return count <= capacity_ || reallocate(memory_, capacity_, count, sizeof(T));
  }
  [[nodiscard]] bool reserveMore(std::uint64_t count) { return reserve(size_ + count); }

  [[nodiscard]] bool resize(std::uint64_t count) {
    if (!reserve(count)) return false;
    size_ = static_cast<std::size_t>(count);
    return true;
  }

  [[nodiscard]] bool assign(std::uint64_t count, T value) {
    if (!resize(count)) return false;
    for (T& item : *this) item = value;
    return true;
  }

  [[nodiscard]] bool push(const T& item) {
    if (!reserveMore(1)) return false;
    pushReserved(item);
    return true;
  }

  [[nodiscard]] bool append(const T* items, std::size_t count) {
    if (!reserveMore(count)) return false;
    appendReserved(items, count);
    return true;
  }

  // These need room that an earlier `reserve` has made.
  void pushReserved(const T& item) { data()[size_++] = item; }
  void resizeReserved(std::size_t count) { size_ = count; }
  void appendReserved(const T* items, std::size_t count) {
    if (count > 0) std::memcpy(end(), items, count * sizeof(T));
    size_ += count;
  }

  T pop() { return data()[--size_]; }
  void clear() { size_ = 0; }
  void release() { *this = Buffer(); }
  void shrinkToFit(std::size_t spare = 0) {
    shrinkAllocation(memory_, capacity_, size_ + spare, sizeof(T));
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return static_cast<T*>(memory_); }
  const T* data() const { return static_cast<const T*>(memory_); }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  T& back() { return data()[size_ - 1]; }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }
  std::span<const T> span() const { return {data(), size_}; }

 private:
  template <class>
  friend class Buffer;

  void swap(Buffer& other) noexcept {
    std::swap(memory_, other.memory_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  void* memory_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace puffin

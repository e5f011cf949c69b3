#pragma once

// docs/saved-format.md has the layout.

#include <cstdint>
#include <cstring>
#include <span>

#include "puffin/index/build_index.hpp"
#include "puffin/predict/predictor.hpp"

namespace puffin {

inline constexpr std::uint16_t kFormatVersion = 2;

template <class Real>
Status saveIndex(const Index<Real>& index, ByteSink& sink);

/// Whether the bytes are to be loaded as floats, rather than as doubles.
bool savedInSinglePrecision(const ByteSource& source);

template <class Real>
StatusOr<Index<Real>> loadIndex(const ByteSource& source);

/// `note` is the caller's own, such as the names of the classes, and comes back as it was.
template <class Real>
Status savePredictor(const Predictor<Real>& predictor, std::span<const std::uint8_t> note,
                     ByteSink& sink);

bool holdsPredictor(const ByteSource& source);

template <class Real>
StatusOr<Predictor<Real>> loadPredictor(const ByteSource& source, Buffer<std::uint8_t>& note);

// The same for a file that is all in memory.

class BytesInMemory final : public ByteSource {
 public:
  explicit BytesInMemory(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  std::uint64_t size() const override { return bytes_.size(); }
  void copy(std::uint64_t offset, std::span<std::uint8_t> to) const override {
    if (!to.empty()) std::memcpy(to.data(), bytes_.data() + offset, to.size());
  }

 private:
  std::span<const std::uint8_t> bytes_;
};

class BufferSink final : public ByteSink {
 public:
  explicit BufferSink(Buffer<std::uint8_t>& bytes) : bytes_(bytes) { bytes.clear(); }

  bool reserve(std::uint64_t size) override { return bytes_.reserveNoSpare(size); }
  void append(std::span<const std::uint8_t> piece) override {
    bytes_.appendReserved(piece.data(), piece.size());
  }

 private:
  Buffer<std::uint8_t>& bytes_;
};

template <class Real>
Status saveIndex(const Index<Real>& index, Buffer<std::uint8_t>& bytes) {
  BufferSink sink(bytes);
  return saveIndex(index, sink);
}

inline bool savedInSinglePrecision(std::span<const std::uint8_t> bytes) {
  return savedInSinglePrecision(BytesInMemory(bytes));
}

template <class Real>
StatusOr<Index<Real>> loadIndex(std::span<const std::uint8_t> bytes) {
  return loadIndex<Real>(BytesInMemory(bytes));
}

}  // namespace puffin

#include "puffin/index/choose_index.hpp"

namespace puffin {

template StatusOr<Index<float>> blankIndex(IndexOptions, std::size_t);
template StatusOr<Index<float>> buildIndex(const IndexOptions&, std::span<const float>, Recorder*);
template StatusOr<Index<float>> buildIndex(const IndexOptions&, Buffer<float>, Recorder*);

}  // namespace puffin

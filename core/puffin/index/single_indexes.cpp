#include "puffin/index/choose_index.hpp"

namespace puffin {

template Made<Index<float>> blankIndex(IndexOptions, std::size_t);
template Made<Index<float>> buildIndex(const IndexOptions&, std::span<const float>, Recorder*);

}  // namespace puffin

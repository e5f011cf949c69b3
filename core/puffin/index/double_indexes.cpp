#include "puffin/index/choose_index.hpp"

namespace puffin {

template Made<Index<double>> blankIndex(IndexOptions, std::size_t);
template Made<Index<double>> buildIndex(const IndexOptions&, std::span<const double>, Recorder*);

}  // namespace puffin

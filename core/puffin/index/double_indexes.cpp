#include "puffin/index/choose_index.hpp"

namespace puffin {

template Made<Index<double>> blankIndex(IndexOptions);
template Made<Index<double>> buildIndex(const IndexOptions&, std::span<const double>, Recorder*);

}  // namespace puffin

#include "puffin/index/choose_index.hpp"

namespace puffin {

template StatusOr<Index<double>> blankIndex(IndexOptions, std::size_t);
template StatusOr<Index<double>> buildIndex(const IndexOptions&, std::span<const double>,
                                            Recorder*);
template StatusOr<Index<double>> buildIndex(const IndexOptions&, Buffer<double>, Recorder*);

}  // namespace puffin

#pragma once

#include <memory>
#include <span>

#include "puffin/index/index.hpp"

namespace puffin {

/// A value, or the reason why there is none.
template <class T>
struct StatusOr {
  Status status;
  std::unique_ptr<T> value = {};
};

/// Builds an index over points that lie one after another. `Real` is float or double.
template <class Real>
StatusOr<Index<Real>> buildIndex(const IndexOptions& options, std::span<const Real> points,
                                 Recorder* recorder = nullptr);

/// The same, using up the points' own memory. Under cosine and haversine that spares a copy.
template <class Real>
StatusOr<Index<Real>> buildIndex(const IndexOptions& options, Buffer<Real> points,
                                 Recorder* recorder = nullptr);

/// An index that has yet to be built or restored, from this many points.
template <class Real>
StatusOr<Index<Real>> blankIndex(IndexOptions options, std::size_t count);

}  // namespace puffin

#pragma once

#include <algorithm>
#include <cstdint>

#include "puffin/memory/point_set.hpp"
#include "puffin/status.hpp"

namespace puffin {

/// Takes the points that an index hands over: all into one list, or a slice at a time, so that
/// reading a large index needs no second copy of it. The list must have room.
template <class Real>
class PointCollector {
 public:
  explicit PointCollector(PointList<Real>& all) : list_(all) {}

  /// `use` takes a `PointSet` and returns a `Status`. After a fault it is not called again.
  template <class Use>
  PointCollector(PointList<Real>& slice, std::uint32_t most, Use& use)
      : list_(slice), most_(most), context_(&use), use_([](void* context, PointSet<Real> points) {
          return (*static_cast<Use*>(context))(points);
        }) {}

  /// Returns where the point's coordinates go.
  Real* add(Id id) {
    if (list_.ids.size() == most_) handOn();
    return list_.add(id);
  }

  void add(Id id, const Real* point) { std::copy_n(point, list_.axes, add(id)); }

  /// Hands on the last slice.
  Status finish() {
    handOn();
    return status_;
  }

 private:
  void handOn() {
    if (status_.ok()) status_ = use_(context_, list_.view());
    list_.clear();
  }

  PointList<Real>& list_;
  std::uint32_t most_ = kUnlimited;
  void* context_ = nullptr;
  Status (*use_)(void*, PointSet<Real>) = nullptr;
  Status status_;
};

}  // namespace puffin

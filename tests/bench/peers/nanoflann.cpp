// nanoflann as its manual recommends: a fixed dimension, and the whole batch in one loop.
#include <emscripten/emscripten.h>

#include <cstdint>
#include <cstdlib>
#include <nanoflann.hpp>
#include <type_traits>

namespace {

struct AnyTree {
  virtual ~AnyTree() = default;
  virtual void search(const void* queries, std::size_t count, std::size_t k, std::uint32_t* ids,
                      void* squares) const = 0;
};

template <class Real, int Dimensions>
struct Cloud {
  const Real* points;
  std::size_t count;

  std::size_t kdtree_get_point_count() const { return count; }
  Real kdtree_get_pt(std::size_t id, std::size_t axis) const {
    return points[id * Dimensions + axis];
  }
  template <class Box>
  bool kdtree_get_bbox(Box& /*box*/) const {
    return false;
  }
};

template <class Real, int Dimensions>
struct Tree final : AnyTree {
  using Points = Cloud<Real, Dimensions>;
  using Metric = std::conditional_t<(Dimensions <= 3), nanoflann::L2_Simple_Adaptor<Real, Points>,
                                    nanoflann::L2_Adaptor<Real, Points>>;

  Points cloud;
  nanoflann::KDTreeSingleIndexAdaptor<Metric, Points, Dimensions> index;

  Tree(const void* points, std::size_t count, std::size_t leaf_size)
      : cloud{static_cast<const Real*>(points), count}, index(Dimensions, cloud, {leaf_size}) {}

  void search(const void* queries, std::size_t count, std::size_t k, std::uint32_t* ids,
              void* squares) const override {
    for (std::size_t i = 0; i < count; ++i) {
      index.knnSearch(static_cast<const Real*>(queries) + i * Dimensions, k, ids + i * k,
                      static_cast<Real*>(squares) + i * k);
    }
  }
};

template <class Real>
AnyTree* build_in(const void* points, std::size_t count, int dimensions, std::size_t leaf_size) {
  switch (dimensions) {
    case 2:
      return new Tree<Real, 2>(points, count, leaf_size);
    case 3:
      return new Tree<Real, 3>(points, count, leaf_size);
    case 8:
      return new Tree<Real, 8>(points, count, leaf_size);
    case 16:
      return new Tree<Real, 16>(points, count, leaf_size);
    default:
      std::abort();
  }
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void destroy(AnyTree* tree) { delete tree; }

EMSCRIPTEN_KEEPALIVE AnyTree* build(const void* points, std::size_t count, int dimensions,
                                    bool single, std::size_t leaf_size) {
  return single ? build_in<float>(points, count, dimensions, leaf_size)
                : build_in<double>(points, count, dimensions, leaf_size);
}

EMSCRIPTEN_KEEPALIVE void search(const AnyTree* tree, const void* queries, std::size_t count,
                                 std::size_t k, std::uint32_t* ids, void* squares) {
  tree->search(queries, count, k, ids, squares);
}
}

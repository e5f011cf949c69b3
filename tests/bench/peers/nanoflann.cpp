// nanoflann as its manual recommends: a fixed dimension, and the whole batch in one loop.
#include <emscripten/emscripten.h>

#include <cstdint>
#include <cstdlib>
#include <nanoflann.hpp>
#include <type_traits>

namespace {

constexpr std::size_t kLeafSize = 16;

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

  Tree(const void* points, std::size_t count)
      : cloud{static_cast<const Real*>(points), count}, index(Dimensions, cloud, {kLeafSize}) {}

  void search(const void* queries, std::size_t count, std::size_t k, std::uint32_t* ids,
              void* squares) const override {
    for (std::size_t i = 0; i < count; ++i) {
      index.knnSearch(static_cast<const Real*>(queries) + i * Dimensions, k, ids + i * k,
                      static_cast<Real*>(squares) + i * k);
    }
  }
};

template <class Real>
AnyTree* build_in(const void* points, std::size_t count, int dimensions) {
  switch (dimensions) {
    case 2:
      return new Tree<Real, 2>(points, count);
    case 3:
      return new Tree<Real, 3>(points, count);
    case 8:
      return new Tree<Real, 8>(points, count);
    case 16:
      return new Tree<Real, 16>(points, count);
    default:
      std::abort();
  }
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void* allocate(std::size_t bytes) { return std::malloc(bytes); }
EMSCRIPTEN_KEEPALIVE void release(void* memory) { std::free(memory); }
EMSCRIPTEN_KEEPALIVE void destroy(AnyTree* tree) { delete tree; }

EMSCRIPTEN_KEEPALIVE AnyTree* build(const void* points, std::size_t count, int dimensions,
                                    bool single) {
  return single ? build_in<float>(points, count, dimensions)
                : build_in<double>(points, count, dimensions);
}

EMSCRIPTEN_KEEPALIVE void search(const AnyTree* tree, const void* queries, std::size_t count,
                                 std::size_t k, std::uint32_t* ids, void* squares) {
  tree->search(queries, count, k, ids, squares);
}
}

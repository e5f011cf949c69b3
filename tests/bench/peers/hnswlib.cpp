// hnswlib with the whole batch in one loop. Its own vector code is for x86 alone, so it is given
// distances in WebAssembly's.
#include <emscripten/emscripten.h>
#include <hnswlib/hnswlib.h>
#include <wasm_simd128.h>

#include <cstdint>
#include <cstdlib>

namespace {

constexpr std::size_t kLinks = 16;
constexpr std::size_t kEfConstruction = 100;
constexpr std::size_t kLanes = 4;

v128_t product(v128_t a, v128_t b) { return wasm_f32x4_mul(a, b); }

v128_t squared_difference(v128_t a, v128_t b) {
  const v128_t difference = wasm_f32x4_sub(a, b);
  return wasm_f32x4_mul(difference, difference);
}

// Four accumulators, so that no addition waits for the one before it.
template <v128_t (*Term)(v128_t, v128_t)>
float sum_of(const void* first, const void* second, const void* dimensions) {
  const auto* a = static_cast<const float*>(first);
  const auto* b = static_cast<const float*>(second);
  const std::size_t count = *static_cast<const std::size_t*>(dimensions);
  const auto add = [&](v128_t& sum, std::size_t axis) {
    sum = wasm_f32x4_add(sum, Term(wasm_v128_load(a + axis), wasm_v128_load(b + axis)));
  };
  v128_t sums[4] = {};
  std::size_t axis = 0;
  for (; axis + 4 * kLanes <= count; axis += 4 * kLanes) {
    for (std::size_t i = 0; i < 4; ++i) add(sums[i], axis + i * kLanes);
  }
  for (; axis < count; axis += kLanes) add(sums[0], axis);
  const v128_t sum =
      wasm_f32x4_add(wasm_f32x4_add(sums[0], sums[1]), wasm_f32x4_add(sums[2], sums[3]));
  return (wasm_f32x4_extract_lane(sum, 0) + wasm_f32x4_extract_lane(sum, 1)) +
         (wasm_f32x4_extract_lane(sum, 2) + wasm_f32x4_extract_lane(sum, 3));
}

float one_minus_product(const void* first, const void* second, const void* dimensions) {
  return 1 - sum_of<product>(first, second, dimensions);
}

struct Space final : hnswlib::SpaceInterface<float> {
  std::size_t dimensions = 0;
  bool unit_length = false;

  std::size_t get_data_size() override { return dimensions * sizeof(float); }
  void* get_dist_func_param() override { return &dimensions; }
  // On unit vectors the inner product ranks as the distance does, and costs less.
  hnswlib::DISTFUNC<float> get_dist_func() override {
    return unit_length ? one_minus_product : sum_of<squared_difference>;
  }
};

// An instance of the module holds one graph.
Space space;
hnswlib::HierarchicalNSW<float>* graph = nullptr;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void build(const float* points, std::size_t count, std::size_t dimensions,
                                bool unit_length) {
  if (dimensions % kLanes != 0) std::abort();
  space.dimensions = dimensions;
  space.unit_length = unit_length;
  delete graph;
  graph = new hnswlib::HierarchicalNSW<float>(&space, count, kLinks, kEfConstruction);
  for (std::size_t id = 0; id < count; ++id) graph->addPoint(points + id * dimensions, id);
}

EMSCRIPTEN_KEEPALIVE void search(const float* queries, std::size_t count, std::size_t k,
                                 std::size_t ef, std::uint32_t* ids) {
  graph->setEf(ef);
  for (std::size_t i = 0; i < count; ++i) {
    auto found = graph->searchKnn(queries + i * space.dimensions, k);
    for (; !found.empty(); found.pop()) ids[i * k + found.size() - 1] = found.top().second;
  }
}
}

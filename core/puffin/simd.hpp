#pragma once

// The only place that names vector instructions. A Pack is 128 bits of numbers with the usual
// operators: WebAssembly SIMD under Emscripten, and the compiler's own vectors natively.

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// The module is compiled for size, so the hot paths say what to inline and to unroll.
#define PUFFIN_INLINE [[gnu::always_inline]] inline
#define PUFFIN_INLINE_LAMBDA __attribute__((always_inline))
#define PUFFIN_UNROLL _Pragma("GCC unroll 4")

namespace puffin::simd {

template <class Number>
struct PackOf {
  using Type [[gnu::vector_size(16)]] = Number;
};

template <class Number>
using Pack = typename PackOf<Number>::Type;

template <class Number>
inline constexpr std::uint32_t kLanes = 16 / sizeof(Number);

template <class Number>
PUFFIN_INLINE Pack<Number> load(const Number* from) {
  Pack<Number> pack;
  std::memcpy(&pack, from, sizeof pack);
  return pack;
}

/// Loads the first two lanes only.
template <class Real>
PUFFIN_INLINE Pack<Real> loadPair(const Real* from) {
  if constexpr (kLanes<Real> == 2) {
    return load(from);
  } else {
    std::uint64_t pair = 0;
    std::memcpy(&pair, from, sizeof pair);
    return reinterpret_cast<Pack<Real>>(Pack<std::uint64_t>{pair, 0});
  }
}

template <class Number>
PUFFIN_INLINE void store(Number* to, Pack<Number> pack) {
  std::memcpy(to, &pack, sizeof pack);
}

template <class Number>
PUFFIN_INLINE Pack<Number> splat(Number value) {
  if constexpr (kLanes<Number> == 2) {
    return Pack<Number>{value, value};
  } else {
    return value - Pack<Number>{};
  }
}

/// Fills lane i with `valueAt(i)`.
template <class Real, class ValueAt>
PUFFIN_INLINE Pack<Real> gather(ValueAt valueAt) {
  if constexpr (kLanes<Real> == 2) {
    return Pack<Real>{valueAt(0), valueAt(1)};
  } else {
    return Pack<Real>{valueAt(0), valueAt(1), valueAt(2), valueAt(3)};
  }
}

// Written so that they become pmin and pmax: one x86 instruction, where min and max take seven.
// Both give `a` when `b` is NaN.
template <class Value>
PUFFIN_INLINE Value lesser(Value a, Value b) {
  return b < a ? b : a;
}

template <class Value>
PUFFIN_INLINE Value greater(Value a, Value b) {
  return a < b ? b : a;
}

/// Clears the sign, so that no distance comes out as -0.
template <class Value>
PUFFIN_INLINE Value magnitude(Value value) {
  if constexpr (std::is_floating_point_v<Value>) {
    return std::abs(value);
  } else {
    using Bits = decltype(value < Value{});
    return reinterpret_cast<Value>(reinterpret_cast<Bits>(value) &
                                   ~reinterpret_cast<Bits>(-Value{}));
  }
}

template <class Value>
PUFFIN_INLINE Value squareRoot(Value pack) {
#ifdef __wasm_simd128__
  return __builtin_elementwise_sqrt(pack);
#else
  return gather<std::decay_t<decltype(pack[0])>>([&](int lane) { return std::sqrt(pack[lane]); });
#endif
}

/// Lane 1 if `second`, else lane 0, with no branch.
template <class Real>
PUFFIN_INLINE Real laneOfPair(Pack<Real> pack, bool second) {
  std::array<Real, kLanes<Real>> lanes;
  store(lanes.data(), pack);
  return lanes[second ? 1 : 0];
}

/// Exchanges the first two lanes.
template <class Value>
PUFFIN_INLINE Value swapPair(Value pack) {
  if constexpr (sizeof(pack[0]) == 8) {
    return __builtin_shufflevector(pack, pack, 1, 0);
  } else {
    return __builtin_shufflevector(pack, pack, 1, 0, 3, 2);
  }
}

/// Turns as many vectors as there are lanes, so that lane j of vector i becomes lane i of vector j.
template <class Value>
PUFFIN_INLINE std::array<Value, 2> transposed(const std::array<Value, 2>& rows) {
  return {__builtin_shufflevector(rows[0], rows[1], 0, 2),
          __builtin_shufflevector(rows[0], rows[1], 1, 3)};
}

template <class Value>
PUFFIN_INLINE std::array<Value, 4> transposed(const std::array<Value, 4>& rows) {
  const Value low01 = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
  const Value low23 = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
  const Value high01 = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
  const Value high23 = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
  return {__builtin_shufflevector(low01, low23, 0, 1, 4, 5),
          __builtin_shufflevector(low01, low23, 2, 3, 6, 7),
          __builtin_shufflevector(high01, high23, 0, 1, 4, 5),
          __builtin_shufflevector(high01, high23, 2, 3, 6, 7)};
}

/// Folds the lanes with `lesser` or `greater`, leaving the result in every lane.
template <class Value, class Fold>
PUFFIN_INLINE Value foldLanes(Value pack, Fold fold) {
  if constexpr (sizeof(pack[0]) == 4) {
    pack = fold(pack, __builtin_shufflevector(pack, pack, 2, 3, 0, 1));
  }
  return fold(pack, swapPair(pack));
}

template <class Value>
PUFFIN_INLINE Value leastLane(Value pack) {
  return foldLanes(pack, [](Value a, Value b) { return lesser(a, b); });
}

template <class Value>
PUFFIN_INLINE Value greatestLane(Value pack) {
  return foldLanes(pack, [](Value a, Value b) { return greater(a, b); });
}

/// One bit for each lane of a comparison.
template <class Mask>
PUFFIN_INLINE std::uint32_t bits(Mask mask) {
  constexpr std::size_t kLaneBytes = sizeof(mask[0]);
#ifdef __wasm_simd128__
  const auto lanes = reinterpret_cast<v128_t>(mask);
  return kLaneBytes == 8   ? wasm_i64x2_bitmask(lanes)
         : kLaneBytes == 4 ? wasm_i32x4_bitmask(lanes)
                           : wasm_i8x16_bitmask(lanes);
#else
  std::uint32_t result = 0;
  for (std::size_t lane = 0; lane < 16 / kLaneBytes; ++lane) {
    result |= (mask[lane] ? 1U : 0U) << lane;
  }
  return result;
#endif
}

/// For each choice among four words, the bytes of the chosen ones.
inline constexpr auto kChosenBytes = [] {
  std::array<std::array<std::uint8_t, 16>, 16> table = {};
  for (std::uint32_t chosen = 0; chosen < 16; ++chosen) {
    for (std::uint8_t byte = 0, next = 0; byte < 16; ++byte) {
      if ((chosen >> byte / 4 & 1) != 0) table[chosen][next++] = byte;
    }
  }
  return table;
}();

/// Writes the words whose bits are set, and returns their end. It needs room for all four.
PUFFIN_INLINE std::uint32_t* storeChosen(std::uint32_t* to, Pack<std::uint32_t> words,
                                         std::uint32_t chosen) {
  const auto order = load(kChosenBytes[chosen].data());
#ifdef __wasm_simd128__
  wasm_v128_store(
      to, wasm_i8x16_swizzle(reinterpret_cast<v128_t>(words), reinterpret_cast<v128_t>(order)));
#else
  for (int lane = 0; lane < 4; ++lane) to[lane] = words[order[4 * lane] / 4];
#endif
  return to + std::popcount(chosen);
}

/// The last lane of `before`, and then all but the last of `pack`.
PUFFIN_INLINE Pack<std::int32_t> shiftedUp(Pack<std::int32_t> before, Pack<std::int32_t> pack) {
  return __builtin_shufflevector(before, pack, 3, 4, 5, 6);
}

template <class Real>
PUFFIN_INLINE std::int32_t upperWord(const Real* from) {
  std::int32_t word = 0;
  std::memcpy(&word, reinterpret_cast<const char*>(from + 1) - sizeof word, sizeof word);
  return word;
}

/// The upper 32 bits of four numbers. For numbers that are not negative they keep the order.
template <class Real>
PUFFIN_INLINE Pack<std::int32_t> upperWords(const Real* from) {
  const auto first = reinterpret_cast<Pack<std::int32_t>>(load(from));
  if constexpr (kLanes<Real> == 4) {
    return first;
  } else {
    const auto second = reinterpret_cast<Pack<std::int32_t>>(load(from + 2));
    return __builtin_shufflevector(first, second, 1, 3, 5, 7);
  }
}

/// Rounds sixteen numbers from 0 to 255 into bytes. `packAt(i)` gives those from position i on.
template <class Real, class PackAt>
PUFFIN_INLINE Pack<std::uint8_t> roundToBytes(PackAt packAt) {
  // Adding this pushes the rounded number into the lowest bits, which is quicker than converting.
  constexpr Real kShift = sizeof(Real) == 4 ? 0x1p23 : 0x1p52;
  const auto wordsAt = [&](std::uint32_t at) PUFFIN_INLINE_LAMBDA {
    const auto first = reinterpret_cast<Pack<std::int32_t>>(packAt(at) + kShift);
    if constexpr (kLanes<Real> == 4) {
      return first & 0xff;
    } else {
      const auto second = reinterpret_cast<Pack<std::int32_t>>(packAt(at + 2) + kShift);
      return __builtin_shufflevector(first, second, 0, 2, 4, 6);
    }
  };
#ifdef __wasm_simd128__
  return reinterpret_cast<Pack<std::uint8_t>>(
      wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(wordsAt(0), wordsAt(4)),
                              wasm_i16x8_narrow_i32x4(wordsAt(8), wordsAt(12))));
#else
  Pack<std::uint8_t> bytes = {};
  for (std::uint32_t at = 0; at < 16; at += 4) {
    const auto words = wordsAt(at);
    for (std::uint32_t i = 0; i < 4; ++i) bytes[at + i] = static_cast<std::uint8_t>(words[i]);
  }
  return bytes;
#endif
}

/// The squared differences between eight bytes and eight words, added in pairs.
PUFFIN_INLINE Pack<std::int32_t> squaredDifferences(const std::uint8_t* bytes,
                                                    const std::int16_t* words) {
#ifdef __wasm_simd128__
  const v128_t difference = wasm_i16x8_sub(wasm_u16x8_load8x8(bytes), wasm_v128_load(words));
  return wasm_i32x4_dot_i16x8(difference, difference);
#else
  Pack<std::int32_t> sums = {};
  for (int i = 0; i < 8; ++i) {
    sums[i / 2] += (bytes[i] - words[i]) * (bytes[i] - words[i]);
  }
  return sums;
#endif
}

}  // namespace puffin::simd

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace puffin {

/// Saved files hold these by number, so add new ones at the end. TypeScript and scenes know them by
/// the same names, with a hyphen for a capital: "point-kd".
enum class Kind : std::uint8_t { kd, pointKd, ball, rp, brute };

inline constexpr std::uint32_t kMaxTrees = 255;

/// What a kind of index can do. Shared code asks this, and never which kind it has.
struct KindTraits {
  /// Its answers are always those of brute force, and it searches ranges too.
  bool isExact = true;
  /// A batch of half its size or more is cheaper to build in than to insert, and nobody minds.
  bool rebuildsForBatch = false;
  /// 0 where `trees` is not an option.
  std::uint32_t maxTrees = 0;
  /// The options that it takes beyond those of every index, with spaces between.
  const char* buildOptions = "";
  const char* queryOptions = "";
};

/// In the order of `Kind`.
inline constexpr std::array kKindTraits = {
    KindTraits{.rebuildsForBatch = true, .buildOptions = "leafSize splitAxis splitValue"},
    KindTraits{.queryOptions = "bound check"},
    KindTraits{.rebuildsForBatch = true, .buildOptions = "leafSize"},
    KindTraits{.isExact = false,
               .rebuildsForBatch = true,
               .maxTrees = kMaxTrees,
               .buildOptions = "trees leafSize seed",
               .queryOptions = "budget"},
    KindTraits{},
};

constexpr bool isKnown(Kind kind) { return static_cast<std::size_t>(kind) < kKindTraits.size(); }

constexpr const KindTraits& traitsOf(Kind kind) {
  return kKindTraits[static_cast<std::size_t>(kind)];
}

}  // namespace puffin

#pragma once

#include <doctest/doctest.h>

#include <array>
#include <utility>
#include <vector>

#include "puffin/generate/random.hpp"
#include "puffin/puffin.hpp"

namespace puffin::test {

inline constexpr std::array kKinds = {Kind::kd, Kind::pointKd, Kind::ball, Kind::rp, Kind::brute};

using Found = std::vector<std::pair<double, Id>>;

template <class Real>
std::unique_ptr<Index<Real>> built(const IndexOptions& options, const std::vector<Real>& points,
                                   Recorder* recorder = nullptr) {
  StatusOr<Index<Real>> made = buildIndex<Real>(options, points, recorder);
  REQUIRE(made.status.ok());
  return std::move(made.value);
}

/// Each neighbour's distance and id, for one query or for several run together.
template <class Real>
Found neighbors(const Index<Real>& index, const std::vector<Real>& queries,
                const QueryOptions& options, Recorder* recorder = nullptr) {
  Answers answers;
  Workspace<Real> workspace;
  REQUIRE(index.query(queries, options, answers, workspace, recorder).ok());
  Found found;
  for (std::size_t i = 0; i < answers.ids.size(); ++i) {
    found.emplace_back(answers.distances[i], answers.ids[i]);
  }
  return found;
}

/// Small whole numbers: they tie often, and every sum of them is exact.
template <class Real>
std::vector<Real> gridNumbers(Random& random, std::size_t count, std::uint32_t side) {
  std::vector<Real> numbers(count);
  for (Real& number : numbers) number = static_cast<Real>(random.below(side));
  return numbers;
}

template <class Real>
std::vector<std::uint8_t> saved(const Index<Real>& index) {
  Buffer<std::uint8_t> bytes;
  REQUIRE(saveIndex(index, bytes).ok());
  return {bytes.begin(), bytes.end()};
}

template <class T>
std::vector<T> listed(const Buffer<T>& buffer) {
  return {buffer.begin(), buffer.end()};
}

}  // namespace puffin::test

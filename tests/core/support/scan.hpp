#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "indexes.hpp"

namespace puffin::test {

/// The oracle. It shares no code with the indexes.
template <class Real>
struct Scan {
  Metric metric;
  std::map<Id, std::vector<Real>> points = {};

  double distance(const std::vector<Real>& a, const std::vector<Real>& b) const {
    double total = 0;
    for (std::size_t axis = 0; axis < a.size(); ++axis) {
      const double gap = std::abs(double{a[axis]} - b[axis]);
      if (metric == Metric::euclidean) total += gap * gap;
      if (metric == Metric::manhattan) total += gap;
      if (metric == Metric::chebyshev) total = std::max(total, gap);
    }
    return metric == Metric::euclidean ? std::sqrt(total) : total;
  }

  Found nearest(const std::vector<Real>& query, std::size_t k, double limit) const {
    Found found;
    for (const auto& [id, point] : points) {
      if (distance(point, query) <= limit) found.emplace_back(distance(point, query), id);
    }
    std::sort(found.begin(), found.end());
    found.resize(std::min(k, found.size()));
    return found;
  }

  template <class Holds>
  std::vector<Id> idsWhere(Holds holds) const {
    std::vector<Id> ids;
    for (const auto& [id, point] : points) {
      if (holds(point)) ids.push_back(id);
    }
    return ids;
  }
};

}  // namespace puffin::test

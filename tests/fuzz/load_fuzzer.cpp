// Loads any bytes as a saved index, with the checksum put right so that they reach the readers, and
// uses whatever is accepted. docs/saved-format.md says how to run it.

#include <cstdlib>
#include <cstring>
#include <vector>

#include "puffin/puffin.hpp"

namespace {

using namespace puffin;

void require(bool condition) {
  if (!condition) std::abort();
}

template <class Real>
std::vector<Real> somePoint(const Index<Real>& index, std::uint32_t number) {
  std::vector<Real> point(index.space().dimensions());
  for (std::size_t axis = 0; axis < point.size(); ++axis) {
    point[axis] = static_cast<Real>(1 + (number * (7 + 4 * axis)) % 23);
  }
  return point;
}

/// Forged geometry may make answers wrong, so this asks only that every search ends in bounds.
template <class Real>
void search(const Index<Real>& index) {
  const std::vector<Real> query = somePoint(index, 5);
  Workspace<Real> workspace;
  Answers answers;
  const Filter even = {[](void* /*context*/, Id id) { return id % 2 == 0; }};
  for (const QueryOptions& options : {
           QueryOptions{},
           QueryOptions{.k = kUnlimited, .check = CheckWhen::unwinding},
           QueryOptions{.k = 3, .maxDistance = 9, .alpha = 2, .filter = even, .budget = 5},
           QueryOptions{.k = 3, .defeatist = true, .bound = PruneBy::plane},
       }) {
    Recorder recorder(100);
    for (Recorder* listener : {static_cast<Recorder*>(nullptr), &recorder}) {
      if (!index.query(query, options, answers, workspace, listener).ok()) continue;
      require(answers.ids.size() <= std::min(options.k, index.size()));
      for (const Id id : answers.ids) require(id < index.nextId());
    }
  }
  require(index.queryAll({.k = 2}, answers, workspace).ok());

  Buffer<Id> ids;
  std::vector<Real> corners(query.size(), 0);
  corners.insert(corners.end(), query.begin(), query.end());
  if (index.within(query, 5, ids, workspace).ok()) require(ids.size() <= index.size());
  if (index.inBox(corners, ids).ok()) require(ids.size() <= index.size());
}

/// Weights or a lack of ids may refuse an insert. Nothing may refuse a removal.
template <class Real>
void edit(Index<Real>& index) {
  Recorder recorder(100);
  for (std::uint32_t number = 0; number < 12; ++number) {
    (void)index.insert(somePoint(index, number), number % 2 == 0 ? &recorder : nullptr);
  }
  Structure structure;
  require(index.structure({}, structure).ok() && structure.ids.size() == index.size());
  for (std::size_t i = 0; i < structure.ids.size(); ++i) {
    if (i % 4 == 3) {
      (void)index.update(structure.ids[i], somePoint(index, static_cast<std::uint32_t>(i)));
      require(index.find(structure.ids[i]).ok());
      continue;
    }
    require(index.remove(structure.ids[i], i % 2 == 0 ? &recorder : nullptr) == Removal::removed);
  }
}

template <class Real>
void requireRoundTrip(const Index<Real>& index) {
  Buffer<std::uint8_t> bytes;
  require(saveIndex(index, bytes).ok());
  const StatusOr<Index<Real>> again = loadIndex<Real>(bytes.span());
  require(again.status.ok() && again.value->size() == index.size());
}

template <class Real>
void exercisePredictor(const ByteSource& source) {
  Buffer<std::uint8_t> note;
  const StatusOr<Predictor<Real>> loaded = loadPredictor<Real>(source, note);
  if (!loaded.status.ok()) return;
  Buffer<double> numbers;
  (void)loaded.value->shares(somePoint(loaded.value->index(), 5), numbers);
  require(loaded.value->leaveOneOut(numbers).ok());
  require(loaded.value->leaveOneOutScores(4, numbers).ok());
}

template <class Real>
void exercise(std::span<const std::uint8_t> bytes) {
  if (holdsPredictor(BytesInMemory(bytes))) return exercisePredictor<Real>(BytesInMemory(bytes));
  const StatusOr<Index<Real>> made = loadIndex<Real>(bytes);
  if (!made.status.ok()) return;
  Index<Real>& index = *made.value;
  search(index);
  requireRoundTrip(index);
  edit(index);
  search(index);
  requireRoundTrip(index);
  require(index.rebalance().ok());
  search(index);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<std::uint8_t> bytes(data, data + size);
  if (size >= sizeof(std::uint64_t)) {
    const std::size_t sealed = size - sizeof(std::uint64_t);
    const std::uint64_t sum = checksum({data, sealed});
    std::memcpy(&bytes[sealed], &sum, sizeof sum);
  }
  if (savedInSinglePrecision(bytes)) {
    exercise<float>(bytes);
  } else {
    exercise<double>(bytes);
  }
  return 0;
}

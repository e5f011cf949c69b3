#pragma once

#include <cstdint>

namespace puffin {

enum class Fault : std::uint8_t {
  none,
  badOption,
  ragged,  // the numbers do not make whole points
  notFinite,
  tooLarge,
  badLatitude,
  zeroVector,
  outOfMemory,
  outOfIds,
  idInUse,
  repeatedId,
  noSuchId,
  noSuchNode,
  foreignBytes,
  newerFormat,
  damagedBytes,
};

/// How an operation ended. One that fails has changed nothing.
struct [[nodiscard]] Status {
  Fault fault = Fault::none;
  /// Where in the input the fault lies, if it lies in a point.
  std::uint32_t row = 0;
  std::uint32_t column = 0;

  bool ok() const { return fault == Fault::none; }
};

inline Status allocated(bool succeeded) { return {succeeded ? Fault::none : Fault::outOfMemory}; }

}  // namespace puffin

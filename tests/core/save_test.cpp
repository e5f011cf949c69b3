#include "support/indexes.hpp"

namespace puffin::test {
namespace {

std::vector<std::uint8_t> someBytes(Kind kind) {
  Random random(6, 0);
  return saved(
      *built({.kind = kind, .dimensions = 2, .leafSize = 3}, gridNumbers<float>(random, 24, 100)));
}

TEST_CASE("a loaded index saves the same bytes") {
  for (const Kind kind : kKinds) {
    const auto bytes = someBytes(kind);
    const auto made = loadIndex<float>(bytes);
    REQUIRE(made.status.ok());
    CHECK(saved(*made.value) == bytes);
  }
}

TEST_CASE("bytes that are cut or altered anywhere are refused") {
  for (const Kind kind : kKinds) {
    auto bytes = someBytes(kind);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      REQUIRE_FALSE(loadIndex<float>(std::span(bytes).first(at)).status.ok());
      bytes[at] ^= 0x10;
      REQUIRE_FALSE(loadIndex<float>(bytes).status.ok());
      bytes[at] ^= 0x10;
    }
  }
}

TEST_CASE("foreign bytes and a later format are told apart") {
  auto bytes = someBytes(Kind::kd);
  bytes[6] = kFormatVersion + 1;
  CHECK(loadIndex<float>(bytes).status.fault == Fault::newerFormat);
  bytes[0] = 'M';
  CHECK(loadIndex<float>(bytes).status.fault == Fault::foreignBytes);
}

}  // namespace
}  // namespace puffin::test

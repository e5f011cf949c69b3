#include "puffin/save/saved_index.hpp"

#include <algorithm>
#include <array>

namespace puffin {
namespace {

constexpr std::array<std::uint8_t, 6> kMagic = {'P', 'U', 'F', 'F', 'I', 'N'};
constexpr std::size_t kPrecisionOffset = kMagic.size() + sizeof kFormatVersion;
constexpr std::size_t kChecksumBytes = sizeof(std::uint64_t);

void writeOptions(const IndexOptions& options, Writer& writer) {
  writer.write(options.kind);
  writer.write(options.metric);
  writer.write(options.splitAxis);
  writer.write(options.splitValue);
  for (const std::uint32_t number :
       {options.dimensions, options.leafSize, options.trees, options.seed}) {
    writer.write(number);
  }
}

IndexOptions readOptions(Reader& reader) {
  IndexOptions options;
  options.kind = reader.read<Kind>();
  options.metric = reader.read<Metric>();
  options.splitAxis = reader.read<SplitAxis>();
  options.splitValue = reader.read<SplitValue>();
  for (std::uint32_t* number :
       {&options.dimensions, &options.leafSize, &options.trees, &options.seed}) {
    *number = reader.read<std::uint32_t>();
  }
  return options;
}

Fault checkEnvelope(std::span<const std::uint8_t> bytes) {
  const std::size_t magicPresent = std::min(bytes.size(), kMagic.size());
  if (bytes.empty() || std::memcmp(bytes.data(), kMagic.data(), magicPresent) != 0) {
    return Fault::foreignBytes;
  }
  if (bytes.size() <= kPrecisionOffset + kChecksumBytes) return Fault::damagedBytes;
  const auto version = Reader(bytes.subspan(kMagic.size())).read<std::uint16_t>();
  if (version > kFormatVersion) return Fault::newerFormat;
  const auto expected = Reader(bytes.last(kChecksumBytes)).read<std::uint64_t>();
  const bool intact = checksum(bytes.first(bytes.size() - kChecksumBytes)) == expected;
  return intact && version > 0 ? Fault::none : Fault::damagedBytes;
}

}  // namespace

template <class Real>
Status saveIndex(const Index<Real>& index, Buffer<std::uint8_t>& bytes) {
  const Space<Real>& space = index.space();
  const std::uint64_t pointBytes =
      sizeof(Id) * (1 + index.options().trees) + sizeof(Real) * space.storedAxes();
  bytes.clear();
  if (!bytes.reserve(index.size() * (pointBytes + 2) + 64)) return {Fault::outOfMemory};
  Writer writer(bytes);
  writer.write(kMagic.data(), kMagic.size());
  writer.write(kFormatVersion);
  writer.write<std::uint8_t>(sizeof(Real));
  writeOptions(index.options(), writer);
  writer.write(index.size());
  writer.write(index.nextId());
  const std::uint32_t weights = space.isWeighted() ? space.dimensions() : 0;
  writer.write(weights);
  for (std::uint32_t axis = 0; axis < weights; ++axis) writer.write(double{space.weights()[axis]});
  index.writeContents(writer);
  writer.write(checksum(bytes.span()));
  return allocated(writer.ok());
}

bool savedInSinglePrecision(std::span<const std::uint8_t> bytes) {
  return bytes.size() > kPrecisionOffset && bytes[kPrecisionOffset] == sizeof(float);
}

template <class Real>
StatusOr<Index<Real>> loadIndex(std::span<const std::uint8_t> bytes) {
  if (const Fault fault = checkEnvelope(bytes); fault != Fault::none) return {{fault}};
  Reader reader(bytes.first(bytes.size() - kChecksumBytes).subspan(kPrecisionOffset));
  const auto realBytes = reader.read<std::uint8_t>();
  IndexOptions options = readOptions(reader);
  const auto size = reader.read<std::uint32_t>();
  const auto nextId = reader.read<Id>();
  const auto weightCount = reader.read<std::uint32_t>();
  if (realBytes != sizeof(Real) || weightCount > kMaxDimensions) return {{Fault::damagedBytes}};
  Buffer<double> weights;
  if (!weights.resize(weightCount)) return {{Fault::outOfMemory}};
  reader.read(weights.data(), weights.size());
  options.featureWeights = weights.span();

  StatusOr<Index<Real>> made = blankIndex<Real>(options, size);
  if (made.status.ok()) made.status = made.value->restore(reader, size, nextId);
  if (made.status.ok()) return made;
  return {{made.status.fault == Fault::outOfMemory ? Fault::outOfMemory : Fault::damagedBytes}};
}

template Status saveIndex(const Index<float>&, Buffer<std::uint8_t>&);
template Status saveIndex(const Index<double>&, Buffer<std::uint8_t>&);
template StatusOr<Index<float>> loadIndex(std::span<const std::uint8_t>);
template StatusOr<Index<double>> loadIndex(std::span<const std::uint8_t>);

}  // namespace puffin

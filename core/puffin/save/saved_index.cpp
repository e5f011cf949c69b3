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

Fault checkEnvelope(const ByteSource& source) {
  Reader reader(source, source.size());
  std::array<std::uint8_t, kPrecisionOffset> head = {};
  const auto present =
      static_cast<std::size_t>(std::min<std::uint64_t>(source.size(), head.size()));
  source.copy(0, {head.data(), present});
  if (present == 0 ||
      std::memcmp(head.data(), kMagic.data(), std::min(present, kMagic.size())) != 0) {
    return Fault::foreignBytes;
  }
  if (source.size() <= kPrecisionOffset + kChecksumBytes) return Fault::damagedBytes;
  const std::uint8_t* afterMagic = &head[kMagic.size()];
  const auto version = take<std::uint16_t>(afterMagic);
  if (version > kFormatVersion) return Fault::newerFormat;

  std::uint64_t sum = source.size() - kChecksumBytes;
  for (std::uint64_t left = sum; left > 0;) {
    const auto length = static_cast<std::size_t>(std::min<std::uint64_t>(left, kLargestPiece));
    sum = addToChecksum(sum, {reader.skip(length), length});
    left -= length;
  }
  return sum == reader.read<std::uint64_t>() && version > 0 ? Fault::none : Fault::damagedBytes;
}

template <class Real>
void writeIndex(const Index<Real>& index, Writer& writer) {
  const Space<Real>& space = index.space();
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
}

}  // namespace

template <class Real>
Status saveIndex(const Index<Real>& index, ByteSink& sink) {
  Writer writer;
  writeIndex(index, writer);
  if (!writer.startWritingTo(sink)) return {Fault::outOfMemory};
  writeIndex(index, writer);
  writer.finish();
  return allocated(writer.ok());
}

bool savedInSinglePrecision(const ByteSource& source) {
  std::uint8_t realBytes = 0;
  if (source.size() > kPrecisionOffset) source.copy(kPrecisionOffset, {&realBytes, 1});
  return realBytes == sizeof(float);
}

template <class Real>
StatusOr<Index<Real>> loadIndex(const ByteSource& source) {
  if (const Fault fault = checkEnvelope(source); fault != Fault::none) return {{fault}};
  Reader reader(source, source.size() - kChecksumBytes);
  reader.skip(kPrecisionOffset);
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

  StatusOr<Index<Real>> loaded = blankIndex<Real>(options, size);
  if (loaded.status.ok()) loaded.status = loaded.value->restore(reader, size, nextId);
  if (loaded.status.ok()) return loaded;
  return {{loaded.status.fault == Fault::outOfMemory ? Fault::outOfMemory : Fault::damagedBytes}};
}

template Status saveIndex(const Index<float>&, ByteSink&);
template Status saveIndex(const Index<double>&, ByteSink&);
template StatusOr<Index<float>> loadIndex(const ByteSource&);
template StatusOr<Index<double>> loadIndex(const ByteSource&);

}  // namespace puffin

#include "puffin/save/saved_index.hpp"

#include <algorithm>
#include <array>

namespace puffin {
namespace {

constexpr std::array<std::uint8_t, 6> kMagic = {'P', 'U', 'F', 'F', 'I', 'N'};
constexpr std::size_t kPrecisionOffset = kMagic.size() + sizeof kFormatVersion;
constexpr std::size_t kKindOffset = kPrecisionOffset + 1;
constexpr std::size_t kChecksumBytes = sizeof(std::uint64_t);
/// Added to the kind where a predictor follows the index.
constexpr std::uint8_t kPredictorBit = 128;

void writeOptions(const IndexOptions& options, Writer& writer) {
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
  options.kind = static_cast<Kind>(reader.read<std::uint8_t>() & ~kPredictorBit);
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
void writeIndex(const Index<Real>& index, std::uint8_t predictorBit, Writer& writer) {
  const Space<Real>& space = index.space();
  writer.write(kMagic.data(), kMagic.size());
  writer.write(kFormatVersion);
  writer.write<std::uint8_t>(sizeof(Real));
  writer.write<std::uint8_t>(static_cast<std::uint8_t>(index.options().kind) | predictorBit);
  writeOptions(index.options(), writer);
  writer.write(index.size());
  writer.write(index.nextId());
  const std::uint32_t weights = space.isWeighted() ? space.dimensions() : 0;
  writer.write(weights);
  for (std::uint32_t axis = 0; axis < weights; ++axis) writer.write(double{space.weights()[axis]});
  index.writeContents(writer);
}

/// The first time through, the writer only counts.
template <class Write>
Status save(ByteSink& sink, Write write) {
  Writer writer;
  write(writer);
  if (!writer.startWritingTo(sink)) return {Fault::outOfMemory};
  write(writer);
  writer.finish();
  return allocated(writer.ok());
}

std::uint8_t byteAt(const ByteSource& source, std::size_t offset) {
  std::uint8_t byte = 0;
  if (source.size() > offset) source.copy(offset, {&byte, 1});
  return byte;
}

template <class Real>
StatusOr<Index<Real>> readIndex(Reader& reader) {
  reader.skip(kMagic.size());
  reader.readVersion();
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
  return loaded;
}

/// Checks the envelope, and that `read` uses up all that lies within it.
template <class T, class Read>
StatusOr<T> load(const ByteSource& source, bool wantsPredictor, Read read) {
  if (const Fault fault = checkEnvelope(source); fault != Fault::none) return {{fault}};
  if (holdsPredictor(source) != wantsPredictor) return {{Fault::foreignBytes}};
  Reader reader(source, source.size() - kChecksumBytes);
  StatusOr<T> loaded = read(reader);
  if (loaded.status.ok() && reader.ok() && reader.atEnd()) return loaded;
  return {{loaded.status.fault == Fault::outOfMemory ? Fault::outOfMemory : Fault::damagedBytes}};
}

}  // namespace

bool savedInSinglePrecision(const ByteSource& source) {
  return byteAt(source, kPrecisionOffset) == sizeof(float);
}

bool holdsPredictor(const ByteSource& source) {
  return (byteAt(source, kKindOffset) & kPredictorBit) != 0;
}

template <class Real>
Status saveIndex(const Index<Real>& index, ByteSink& sink) {
  return save(sink, [&](Writer& writer) { writeIndex(index, 0, writer); });
}

template <class Real>
StatusOr<Index<Real>> loadIndex(const ByteSource& source) {
  return load<Index<Real>>(source, false, readIndex<Real>);
}

template <class Real>
Status savePredictor(const Predictor<Real>& predictor, std::span<const std::uint8_t> note,
                     ByteSink& sink) {
  return save(sink, [&](Writer& writer) {
    writeIndex(predictor.index(), kPredictorBit, writer);
    predictor.writeModel(writer);
    writer.write(static_cast<std::uint32_t>(note.size()));
    writer.write(note.data(), note.size());
  });
}

template <class Real>
StatusOr<Predictor<Real>> loadPredictor(const ByteSource& source, Buffer<std::uint8_t>& note) {
  return load<Predictor<Real>>(source, true, [&](Reader& reader) -> StatusOr<Predictor<Real>> {
    StatusOr<Index<Real>> index = readIndex<Real>(reader);
    if (!index.status.ok()) return {index.status};
    if (!hasRoomFor(2 * sizeof(Predictor<Real>))) return {{Fault::outOfMemory}};
    auto predictor = std::make_unique<Predictor<Real>>();
    const Status status = predictor->restore(std::move(index.value), reader);
    if (!status.ok()) return {status};
    const auto noteBytes = reader.read<std::uint32_t>();
    if (!reader.holds(noteBytes)) return {{Fault::damagedBytes}};
    if (!note.resize(noteBytes)) return {{Fault::outOfMemory}};
    reader.read(note.data(), noteBytes);
    return {{}, std::move(predictor)};
  });
}

template Status saveIndex(const Index<float>&, ByteSink&);
template Status saveIndex(const Index<double>&, ByteSink&);
template StatusOr<Index<float>> loadIndex(const ByteSource&);
template StatusOr<Index<double>> loadIndex(const ByteSource&);
template Status savePredictor(const Predictor<float>&, std::span<const std::uint8_t>, ByteSink&);
template Status savePredictor(const Predictor<double>&, std::span<const std::uint8_t>, ByteSink&);
template StatusOr<Predictor<float>> loadPredictor(const ByteSource&, Buffer<std::uint8_t>&);
template StatusOr<Predictor<double>> loadPredictor(const ByteSource&, Buffer<std::uint8_t>&);

}  // namespace puffin

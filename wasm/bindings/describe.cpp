// Prints wasm/generated/layout.ts: the names, numbers and places in memory that TypeScript shares
// with C++. It is compiled like the module and run during the build, so the two cannot disagree.

#include <cctype>
#include <cstddef>
#include <cstdio>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "call_memory.hpp"

namespace {

using namespace puffin;
using namespace puffin::bindings;

/// Clang ends a function's name with "[kValue = Enum::name]", or with a cast if the value has none.
template <auto kValue>
std::string nameOf() {
  const std::string_view text = __PRETTY_FUNCTION__;
  const std::string_view name = text.substr(text.find_last_of(":)") + 1);
  return std::isdigit(name[0]) != 0 ? "" : std::string(name.substr(0, name.size() - 1));
}

template <class Enum, class Use>
void forEachValue(Use use) {
  [&]<int... kValues>(std::integer_sequence<int, kValues...>) {
    const auto useIfNamed = [&](const std::string& name, int value) {
      if (!name.empty()) use(name, value);
    };
    (useIfNamed(nameOf<static_cast<Enum>(kValues)>(), kValues), ...);
  }
  (std::make_integer_sequence<int, 64>());
}

std::string hyphenated(const std::string& name) {
  std::string words;
  for (const char letter : name) {
    if (std::isupper(letter) != 0) words += '-';
    words += static_cast<char>(std::tolower(letter));
  }
  return words;
}

/// For values that users name, in the order of their numbers: ["kd", "point-kd", …].
template <class Enum>
void printNames(const char* title) {
  std::printf("export const %s = [", title);
  forEachValue<Enum>([](auto name, int) { std::printf("\"%s\", ", hyphenated(name).c_str()); });
  std::printf("] as const;\n");
}

/// For values that only the code names: { none: 0, badOption: 1, … }.
template <class Enum>
void printNumbers(const char* title) {
  std::printf("export const %s = { ", title);
  forEachValue<Enum>([](auto name, int value) { std::printf("%s: %d, ", name.c_str(), value); });
  std::printf("} as const;\n");
}

struct Field {
  std::string_view path;
  std::size_t offset;
  std::size_t bytes;
};

#define FIELD(Struct, path) \
  Field { #path, offsetof(Struct, path), sizeof(Struct::path) }

void printFields(const char* title, std::initializer_list<Field> fields) {
  std::printf("export const %s = {\n", title);
  for (const auto& [path, offset, bytes] : fields) {
    const std::string name(path.substr(path.rfind('.') + 1));
    std::printf("  %s: { offset: %zu, bytes: %zu },\n", name.c_str(), offset, bytes);
  }
  std::printf("} as const;\n");
}

void printKinds() {
  std::printf("export const KIND_TRAITS = {\n");
  forEachValue<Kind>([](auto name, int value) {
    const KindTraits& kind = traitsOf(static_cast<Kind>(value));
    std::printf("  \"%s\": { isExact: %s, buildOptions: \"%s\", queryOptions: \"%s\" },\n",
                hyphenated(name).c_str(), kind.isExact ? "true" : "false", kind.buildOptions,
                kind.queryOptions);
  });
  std::printf("} as const;\n");
}

void printRequest() {
  printFields("INDEX_OPTIONS", {FIELD(Request, index.kind), FIELD(Request, index.dimensions),
                                FIELD(Request, index.metric), FIELD(Request, index.leafSize),
                                FIELD(Request, index.splitAxis), FIELD(Request, index.splitValue),
                                FIELD(Request, index.trees), FIELD(Request, index.seed)});
  printFields("PREDICTOR_OPTIONS",
              {FIELD(Request, predictor.k), FIELD(Request, predictor.weighting),
               FIELD(Request, predictor.standardize), FIELD(Request, predictor.classes)});
  printFields("RECIPE",
              {FIELD(Request, recipe.shape), FIELD(Request, recipe.count),
               FIELD(Request, recipe.dimensions), FIELD(Request, recipe.seed),
               FIELD(Request, recipe.groups), FIELD(Request, recipe.scatter),
               FIELD(Request, recipe.intrinsicDimensions), FIELD(Request, recipe.noiseFeatures)});
  printFields("STRUCTURE_OPTIONS",
              {FIELD(Request, structure.root), FIELD(Request, structure.maxDepth),
               FIELD(Request, structure.tree), FIELD(Request, structure.gather)});
}

void printReply() {
  using Row = Structure::Row;
  printFields("REPLY", {FIELD(Reply, row), FIELD(Reply, column), FIELD(Reply, number),
                        FIELD(Reply, isPredictor), FIELD(Reply, classes), FIELD(Reply, arrays)});
  printFields("REPLY_ARRAY", {FIELD(Reply::Array, address), FIELD(Reply::Array, length)});
  printFields("NEW_INDEX", {FIELD(Reply, index.kind), FIELD(Reply, index.metric),
                            FIELD(Reply, index.single), FIELD(Reply, index.dimensions),
                            FIELD(Reply, index.size), FIELD(Reply, index.trees)});
  printFields("STEP", {FIELD(Step, kind), FIELD(Step, choice), FIELD(Step, tree), FIELD(Step, node),
                       FIELD(Step, subject), FIELD(Step, place), FIELD(Step, value),
                       FIELD(Step, against), FIELD(Step, reach)});
  printFields("ROW", {FIELD(Row, node), FIELD(Row, parent), FIELD(Row, left), FIELD(Row, right),
                      FIELD(Row, depth), FIELD(Row, size), FIELD(Row, folded), FIELD(Row, axis),
                      FIELD(Row, idsEnd)});
}

}  // namespace

int main() {
  printKinds();
  printNames<Kind>("KINDS");
  printNames<Metric>("METRICS");
  printNames<SplitAxis>("SPLIT_AXES");
  printNames<SplitValue>("SPLIT_VALUES");
  printNames<Weighting>("WEIGHTINGS");
  printNames<Shape>("SHAPES");
  printNames<StepKind>("STEP_KINDS");
  printNames<PruneReason>("PRUNE_REASONS");
  printNames<RebuildReason>("REBUILD_REASONS");
  printNumbers<Fault>("FAULT");
  printNumbers<Input>("INPUT");
  printNumbers<Output>("OUTPUT");
  printNumbers<QueryFlag>("QUERY_FLAG");
  printRequest();
  printReply();
  for (const auto& [name, value] : std::initializer_list<std::pair<const char*, std::size_t>>{
           {"REPLY_ARRAY_BYTES", sizeof(Reply::Array)},
           {"STEP_BYTES", sizeof(Step)},
           {"ROW_BYTES", sizeof(Structure::Row)},
           {"MAX_DIMENSIONS", kMaxDimensions},
           {"MAX_TREES", kMaxTrees},
           {"UNLIMITED", kUnlimited}}) {
    std::printf("export const %s: number = %zu;\n", name, value);
  }
}

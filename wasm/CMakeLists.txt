add_executable(puffin_wasm
  bindings/call_memory.cpp
  bindings/callers_file.cpp
  bindings/index_bindings.cpp
  bindings/point_bindings.cpp
  bindings/predictor_bindings.cpp)
set_target_properties(puffin_wasm PROPERTIES OUTPUT_NAME puffin SUFFIX .mjs)
target_link_libraries(puffin_wasm PRIVATE puffin::core embind)
target_compile_options(puffin_wasm PRIVATE -Wall -Wextra -Os -fno-exceptions)
target_link_options(puffin_wasm PRIVATE
  -sEXPORT_ES6 -sMODULARIZE
  # emmalloc is smaller, but it cannot add to free memory at the top, so large arrays fail early.
  -sMALLOC=dlmalloc
  # An engine optimises a function only between calls, so a search must not be folded into its batch.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100
  # Naming Node would import its built-ins, which bundlers refuse. It runs there all the same.
  -sENVIRONMENT=web,worker
  -sINCOMING_MODULE_JS_API=instantiateWasm
  # No `new Function`, which a content security policy forbids.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sINITIAL_HEAP=2MB -sFILESYSTEM=0
  # With the stack first, an overflow traps instead of running into the globals.
  -sSTACK_SIZE=512KB -Wl,--stack-first
  --emit-tsd puffin.d.ts)

# Run by Node during the build, to write what TypeScript must know of the module's memory.
add_executable(puffin_describe bindings/describe.cpp)
set_target_properties(puffin_describe PROPERTIES OUTPUT_NAME describe SUFFIX .cjs)
target_link_libraries(puffin_describe PRIVATE puffin::core)
target_compile_options(puffin_describe PRIVATE -Wall -Wextra -O0)
target_link_options(puffin_describe PRIVATE -O0 -sENVIRONMENT=node)
add_dependencies(puffin_wasm puffin_describe)

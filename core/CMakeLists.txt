cmake_minimum_required(VERSION 3.20)
project(puffin_core LANGUAGES CXX)

# Tests are on when core/ is built by itself, and off when another project adds it.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" core_is_alone)
option(PUFFIN_TESTS "Build the doctest suite" ${core_is_alone})
option(PUFFIN_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

add_library(puffin_core STATIC
  puffin/generate/generate.cpp
  puffin/index/double_indexes.cpp
  puffin/index/single_indexes.cpp
  puffin/index/structure.cpp
  puffin/memory/buffer.cpp
  puffin/memory/id_lookup.cpp
  puffin/memory/key_sort.cpp
  puffin/predict/vote.cpp
  puffin/record/recorder.cpp
  puffin/save/bytes.cpp
  puffin/save/saved_index.cpp
  puffin/space/degrees.cpp
  puffin/space/units.cpp)
add_library(puffin::core ALIAS puffin_core)
target_include_directories(puffin_core PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_features(puffin_core PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, and every build must give the same answers.
target_compile_options(puffin_core PUBLIC -ffp-contract=off PRIVATE -Wall -Wextra)

if(EMSCRIPTEN)
  # -O3 would add half as much again to the download. The hot paths ask for their own speed.
  target_compile_options(puffin_core PUBLIC -msimd128
    PRIVATE -Os -fno-vectorize -fno-slp-vectorize -fno-exceptions -fno-rtti)
endif()

if(PUFFIN_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(puffin_core PUBLIC ${sanitizers})
  target_link_options(puffin_core PUBLIC ${sanitizers})
endif()

if(PUFFIN_TESTS)
  enable_testing()
  add_subdirectory(../tests/core tests)
endif()

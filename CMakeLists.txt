cmake_minimum_required(VERSION 3.20)
project(puffin_trees LANGUAGES CXX)

enable_testing()
add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()

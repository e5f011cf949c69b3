# A project of its own, since it needs Clang's libFuzzer. docs/saved-format.md says how to run it.
cmake_minimum_required(VERSION 3.20)
project(puffin_fuzz LANGUAGES CXX)

set(PUFFIN_SANITIZE ON CACHE BOOL "")
add_compile_options(-O1 -g -fsanitize=fuzzer-no-link)
add_subdirectory(../../core core)

add_executable(load_fuzzer load_fuzzer.cpp)
target_link_libraries(load_fuzzer PRIVATE puffin::core)
target_link_options(load_fuzzer PRIVATE -fsanitize=fuzzer)

# The search starts from the fixtures, and keeps what it finds beside them.
file(GLOB fixtures ../fixtures/indexes/*.puffin)
file(COPY ${fixtures} DESTINATION corpus)

find_path(DOCTEST_INCLUDE_DIR doctest/doctest.h NO_CMAKE_FIND_ROOT_PATH)
if(NOT DOCTEST_INCLUDE_DIR)
  include(FetchContent)
  # Only the header is wanted: naming a folder that is not there skips doctest's own build.
  FetchContent_Declare(doctest
    GIT_REPOSITORY https://github.com/doctest/doctest.git
    GIT_TAG v2.5.2
    GIT_SHALLOW TRUE
    SOURCE_SUBDIR header-only)
  FetchContent_MakeAvailable(doctest)
  set(DOCTEST_INCLUDE_DIR "${doctest_SOURCE_DIR}")
endif()

set(suites edit generate memory nearest partition point_kd_tree predict save shortcuts trace)
list(TRANSFORM suites APPEND _test.cpp OUTPUT_VARIABLE sources)
add_executable(puffin_tests main.cpp ${sources})
target_link_libraries(puffin_tests PRIVATE puffin::core)
# Copied, so that Emscripten is never pointed at a folder of the system's own headers.
configure_file("${DOCTEST_INCLUDE_DIR}/doctest/doctest.h" include/doctest/doctest.h COPYONLY)
target_include_directories(puffin_tests SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
target_compile_options(puffin_tests PRIVATE -Wall -Wextra)

if(EMSCRIPTEN)
  target_compile_definitions(puffin_tests PRIVATE
    DOCTEST_CONFIG_NO_POSIX_SIGNALS DOCTEST_CONFIG_NO_MULTITHREADING)
  target_compile_options(puffin_tests PRIVATE -O1 -fwasm-exceptions)
  target_link_options(puffin_tests PRIVATE
    -O1 -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB -sENVIRONMENT=node)
  # The folder lies under a package.json that says "module".
  set_target_properties(puffin_tests PROPERTIES SUFFIX .cjs)
endif()

foreach(suite IN LISTS suites)
  add_test(NAME ${suite} COMMAND puffin_tests --source-file=*${suite}_test.cpp)
  set_tests_properties(${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()

cmake_minimum_required(VERSION 3.25)
project(Trefoil VERSION 0.1.0 LANGUAGES C)

option(TREFOIL_WERROR "Treat warnings as errors" OFF)
option(TREFOIL_TESTS "Build the tests" OFF)
option(TREFOIL_BENCH "Build the benchmarks" OFF)
option(TREFOIL_FUZZ "Build the fuzzers, with the flags of the fuzz preset" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# A fused multiply-add rounds differently, so contraction would make results depend on the processor.
add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${TREFOIL_WERROR}>:-Werror> -ffp-contract=off -fno-math-errno)
# Nothing replaces a function of the shared libraries, so calls within them may be inlined.
add_compile_options(-fno-semantic-interposition)
add_compile_definitions(_DEFAULT_SOURCE TREFOIL_VERSION="${PROJECT_VERSION}")
include_directories(include src)

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CORE_DEPS REQUIRED IMPORTED_TARGET glib-2.0>=2.74 yaml-0.1)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# A source named NAME_SYSTEM.c is built only for that system.
set(other_systems "windows|web")

# A library from every source in some folders of src, less those of programs of their own. docs/architecture.md says
# which folder may include which.
function(trefoil_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "FOLDERS;USES")
  list(TRANSFORM ARG_FOLDERS REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARG_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/src/tools/import/gltf/")
  list(FILTER sources EXCLUDE REGEX "_(${other_systems})\\.c$")
  add_library(trefoil_${name} STATIC ${sources})
  target_link_libraries(trefoil_${name} PUBLIC ${ARG_USES})
endfunction()

trefoil_layer(sim FOLDERS base sim USES m)
target_include_directories(trefoil_sim SYSTEM PUBLIC ${XXHASH_INCLUDE_DIR})
trefoil_layer(core FOLDERS os document strings stored compile session USES trefoil_sim PkgConfig::CORE_DEPS)
trefoil_layer(api FOLDERS api USES trefoil_core)
trefoil_layer(solve FOLDERS solve USES trefoil_core)
include(cmake/player.cmake)
trefoil_layer(tools FOLDERS tools USES trefoil_player trefoil_solve)
trefoil_layer(cli FOLDERS cli USES trefoil_tools trefoil_player trefoil_api)
include(cmake/libraries.cmake)
include(cmake/import.cmake)
include(cmake/blender.cmake)
include(cmake/package.cmake)

if(TREFOIL_TESTS OR TREFOIL_BENCH)
  add_subdirectory(bench)
endif()
if(TREFOIL_TESTS OR TREFOIL_FUZZ)
  add_subdirectory(fuzz)
endif()
if(TREFOIL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

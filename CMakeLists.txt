cmake_minimum_required(VERSION 3.25)
project(Trefoil VERSION 0.1.0 LANGUAGES C)

option(TREFOIL_WERROR "Treat warnings as errors" OFF)
option(TREFOIL_TESTS "Build the tests" OFF)
option(TREFOIL_BENCH "Build the benchmarks" OFF)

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
pkg_check_modules(CONTENT_DEPS REQUIRED IMPORTED_TARGET glib-2.0>=2.74 yaml-0.1)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# A library from every source under src/NAME.
function(trefoil_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.c)
  add_library(trefoil_${name} STATIC ${sources})
  target_link_libraries(trefoil_${name} PUBLIC ${ARGN})
endfunction()

trefoil_layer(sim m)
target_include_directories(trefoil_sim SYSTEM PUBLIC ${XXHASH_INCLUDE_DIR})
trefoil_layer(content trefoil_sim PkgConfig::CONTENT_DEPS)
trefoil_layer(api trefoil_content)
trefoil_layer(solve trefoil_content)
include(cmake/app.cmake)
trefoil_layer(cli trefoil_app trefoil_solve trefoil_api)
include(cmake/libraries.cmake)

if(TREFOIL_TESTS OR TREFOIL_BENCH)
  add_subdirectory(bench)
endif()
if(TREFOIL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

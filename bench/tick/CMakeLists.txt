add_library(bench_course STATIC course.c trefoil.c)
target_include_directories(bench_course PUBLIC ..)
target_link_libraries(bench_course PUBLIC trefoil_core)
if(NOT TREFOIL_BENCH)
  return()
endif()

enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
# Compiled even beside Jolt, so that it is always checked.
add_library(bench_bullet OBJECT bullet.cpp)
target_link_libraries(bench_bullet PUBLIC PkgConfig::BULLET)

add_executable(bench_tick main.c)
target_link_libraries(bench_tick PRIVATE bench_course)
if(JOLT_PREFIX)
  # conda-forge's library aborts unless its user is compiled as it was, which its own CMake file does not do.
  target_sources(bench_tick PRIVATE jolt.cpp)
  set_source_files_properties(jolt.cpp PROPERTIES
    COMPILE_DEFINITIONS "NDEBUG;JPH_SHARED_LIBRARY;JPH_CROSS_PLATFORM_DETERMINISTIC;JPH_OBJECT_STREAM"
    COMPILE_OPTIONS "-mavx2;-mbmi;-mpopcnt;-mlzcnt;-mf16c")
  target_include_directories(bench_tick SYSTEM PRIVATE ${JOLT_PREFIX}/include)
  target_link_directories(bench_tick PRIVATE ${JOLT_PREFIX}/lib)
  target_link_libraries(bench_tick PRIVATE Jolt)
  add_dependencies(bench_tick bench_bullet)
else()
  target_link_libraries(bench_tick PRIVATE bench_bullet)
endif()

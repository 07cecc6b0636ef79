add_library(fuzz_support STATIC support.c)
target_compile_definitions(fuzz_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_support PUBLIC trefoil_tools)

# Each fuzz_NAME.c is a program. The tests' build only compiles them, so that they keep up with the code.
add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  if(TREFOIL_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  target_link_libraries(${name} PRIVATE fuzz_support)
  add_dependencies(fuzzers ${name})
endforeach()
target_link_libraries(fuzz_scene PRIVATE trefoil_gltf)
target_link_options(fuzz_scene PRIVATE LINKER:--wrap=aiImportFileEx)
target_sources(fuzz_svg PRIVATE ${PROJECT_SOURCE_DIR}/src/tools/check/svg.c)

# The gallery needs the kit.
trefoil_link_data()

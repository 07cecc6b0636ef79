# These use the shared library, as a game's program does.
foreach(name api extend installed pack package)
  add_executable(library_${name} test_${name}.c)
  target_link_libraries(library_${name} PRIVATE libtrefoil test_support)
  set_target_properties(library_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ..)
  add_test(NAME library_${name} COMMAND library_${name})
endforeach()

# The shared library hides its SDL, so a test that attaches pads has to link the same objects itself.
add_executable(library_pads test_pads.c)
target_link_libraries(library_pads PRIVATE trefoil_cli test_support)
add_test(NAME library_pads COMMAND library_pads)

add_executable(library_pack_art test_pack_art.c)
target_link_libraries(library_pack_art PRIVATE bench_tour test_support)
set_target_properties(library_pack_art PROPERTIES RUNTIME_OUTPUT_DIRECTORY ..)
add_test(NAME library_pack_art COMMAND library_pack_art)
add_test(NAME library_pack_systems
  COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/test_pack_systems.py ${PROJECT_BINARY_DIR})

target_sources(library_extend PRIVATE ${PROJECT_SOURCE_DIR}/examples/beacon/types.c)
target_include_directories(library_extend PRIVATE ${PROJECT_SOURCE_DIR}/examples)

foreach(name installed pack pack_art package)
  target_link_libraries(library_${name} PRIVATE test_program)
  target_compile_definitions(library_${name} PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}" LIB_DIR="${CMAKE_INSTALL_LIBDIR}"
    COMPILER="${CMAKE_C_COMPILER}" COMPILER_FLAGS="${CMAKE_C_FLAGS}")
endforeach()
add_dependencies(library_installed blender_addon)
add_dependencies(library_package blender_addon)
# Both install, which writes in the build folder.
set_tests_properties(library_installed library_package PROPERTIES RESOURCE_LOCK install)

# The examples' other files, so that they get the project's warnings and its linter.
add_library(examples OBJECT ${PROJECT_SOURCE_DIR}/examples/replay/replay.c ${PROJECT_SOURCE_DIR}/examples/beacon/main.c)

# These use the shared library, as a game's program does.
foreach(name api extend installed pack package)
  add_executable(library_${name} test_${name}.c)
  target_link_libraries(library_${name} PRIVATE libtrefoil test_support)
  set_target_properties(library_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ..)
  add_test(NAME library_${name} COMMAND library_${name})
endforeach()

add_executable(library_pads test_pads.c)
target_link_libraries(library_pads PRIVATE libtrefoil-app test_support player_libraries)
add_test(NAME library_pads COMMAND library_pads)

target_sources(library_extend PRIVATE ${PROJECT_SOURCE_DIR}/examples/beacon/types.c)
target_include_directories(library_extend PRIVATE ${PROJECT_SOURCE_DIR}/examples)

foreach(name installed pack package)
  target_link_libraries(library_${name} PRIVATE test_program)
  target_compile_definitions(library_${name} PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}" LIB_DIR="${CMAKE_INSTALL_LIBDIR}"
    COMPILER="${CMAKE_C_COMPILER}" COMPILER_FLAGS="${CMAKE_C_FLAGS}")
endforeach()
# Both install, which writes in the build folder.
set_tests_properties(library_installed library_package PROPERTIES RESOURCE_LOCK install)

# The examples' other files, so that they get the project's warnings and its linter.
add_library(examples OBJECT ${PROJECT_SOURCE_DIR}/examples/replay/replay.c ${PROJECT_SOURCE_DIR}/examples/beacon/main.c)

# The two shared libraries and the program, and how they are installed. They link the layers' objects, so nothing is
# compiled twice.
include(CMakePackageConfigHelpers)

set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Trefoil)
file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})

# libNAME.so, with the public calls of these layers. It is NAME to pkg-config, and Trefoil::NAME to CMake.
function(trefoil_library name description)
  add_library(lib${name} SHARED)
  foreach(layer IN LISTS ARGN)
    target_sources(lib${name} PRIVATE $<TARGET_OBJECTS:${layer}>)
    target_link_libraries(lib${name} PRIVATE ${layer})
  endforeach()
  target_link_options(lib${name} PRIVATE LINKER:--version-script=${exports},-Bsymbolic)
  set_target_properties(lib${name} PROPERTIES OUTPUT_NAME ${name} EXPORT_NAME ${name} LINK_DEPENDS ${exports}
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  # The compiler is told not to fuse a game's own arithmetic either.
  target_compile_options(lib${name} INTERFACE -ffp-contract=off)
  install(TARGETS lib${name} EXPORT Trefoil INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  configure_file(cmake/trefoil.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

trefoil_library(trefoil "Loads and plays Trefoil games, with no window" trefoil_api)
trefoil_library(trefoil-app "All of libtrefoil, and Trefoil's command line" trefoil_api trefoil_cli)

add_executable(trefoil src/trefoil.c)
target_link_libraries(trefoil PRIVATE libtrefoil-app)
set_target_properties(trefoil PROPERTIES INSTALL_RPATH $ORIGIN/${lib_from_bin})
install(TARGETS trefoil)

install(DIRECTORY include/trefoil TYPE INCLUDE)
install(EXPORT Trefoil NAMESPACE Trefoil:: FILE TrefoilConfig.cmake DESTINATION ${package_dir})
write_basic_package_version_file(TrefoilConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/TrefoilConfigVersion.cmake DESTINATION ${package_dir})

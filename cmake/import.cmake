# `trefoil import`. Only trefoil-gltf, which it runs, links Assimp: play does not load it, nor a packed game carry it.
pkg_check_modules(GLTF_DEPS REQUIRED IMPORTED_TARGET assimp>=5.2)

file(GLOB gltf_sources CONFIGURE_DEPENDS src/tools/import/gltf/*.c)
list(FILTER gltf_sources EXCLUDE REGEX "/main\\.c$")
add_library(trefoil_gltf STATIC ${gltf_sources})
target_link_libraries(trefoil_gltf PUBLIC trefoil_tools PkgConfig::GLTF_DEPS)
add_executable(trefoil-gltf src/tools/import/gltf/main.c)
target_link_libraries(trefoil-gltf PRIVATE trefoil_gltf)
set_target_properties(trefoil-gltf PROPERTIES RUNTIME_OUTPUT_DIRECTORY trefoil-programs)
install(TARGETS trefoil-gltf DESTINATION ${CMAKE_INSTALL_LIBDIR}/trefoil-programs)
add_dependencies(trefoil trefoil-gltf)

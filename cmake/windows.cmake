# The engine for Windows, in the folder engine, and the maker's trefoil.exe, in trefoil-windows.zip.
enable_language(RC)
include(cmake/engine.cmake)
trefoil_engine_licences()

set(packaging ${PROJECT_SOURCE_DIR}/packaging/windows)
configure_file(${packaging}/program.rc.in program.rc @ONLY)
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/program.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/program.rc PROPERTIES
  OBJECT_DEPENDS "${packaging}/trefoil.ico;${packaging}/program.manifest")
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")

foreach(program trefoil player)
  add_executable(${program} src/${program}_windows.c)
  target_link_libraries(${program} PRIVATE trefoil_cli resources)
  target_link_options(${program} PRIVATE $<$<CONFIG:Release>:-s> -T${packaging}/resources_last.ld
    LINKER:--gc-sections,--no-insert-timestamp)
endforeach()
set_target_properties(player PROPERTIES WIN32_EXECUTABLE ON RUNTIME_OUTPUT_DIRECTORY engine)

set(CMAKE_INSTALL_MESSAGE NEVER)
set(data_dir trefoil-data)
include(cmake/import_windows.cmake)
install(TARGETS trefoil DESTINATION .)
install(FILES ${packaging}/README.txt CHANGELOG.md DESTINATION .)
install(DIRECTORY docs ${PROJECT_BINARY_DIR}/engine/licences DESTINATION .)
install(DIRECTORY assets games kit DESTINATION ${data_dir})
file(REAL_PATH ${TREFOIL_FONT} font)
install(FILES ${font} DESTINATION ${data_dir} RENAME font.ttf)
install(DIRECTORY ${PROJECT_BINARY_DIR}/engine/ DESTINATION ${data_dir}/engines/windows)
cmake_path(GET PROJECT_BINARY_DIR PARENT_PATH builds)
install(DIRECTORY ${builds}/web/engine/ DESTINATION ${data_dir}/engines/web OPTIONAL)
install(DIRECTORY ${builds}/engine/ DESTINATION ${data_dir}/engines/linux OPTIONAL)

# It is made on every build, since the other engines may have changed.
add_custom_target(zip ALL
  COMMAND ${CMAKE_COMMAND} -E rm -rf zip
  COMMAND ${CMAKE_COMMAND} -DCMAKE_INSTALL_PREFIX=zip/trefoil -P cmake_install.cmake
  COMMAND ${CMAKE_COMMAND} -E chdir zip ${CMAKE_COMMAND} -E tar cf ../trefoil-windows.zip --format=zip trefoil
  DEPENDS trefoil player trefoil-gltf VERBATIM)

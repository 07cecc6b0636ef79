pkg_check_modules(PLAYER_DEPS REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_image>=2.6 SDL2_ttf>=2.20 SDL2_mixer epoxy)
find_file(TREFOIL_FONT Quicksand-Bold.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/quicksand quicksand
  DOC "The font of the interface" REQUIRED)

trefoil_layer(player FOLDERS media gfx platform stage ui player USES trefoil_core PkgConfig::PLAYER_DEPS)
target_compile_definitions(trefoil_core PUBLIC TREFOIL_FONT="${TREFOIL_FONT}")

# See src/os/data.h.
file(RELATIVE_PATH data_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_DATADIR}/trefoil)
set_source_files_properties(src/os/data.c PROPERTIES COMPILE_DEFINITIONS "DATA_FROM_LIB=\"${data_from_lib}\"")
set_source_files_properties(src/os/data_linux.c src/os/libraries_linux.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)

# Lets what is built in the current folder use the checkout's data.
function(trefoil_link_data)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/trefoil-data)
  foreach(folder assets games)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${CMAKE_CURRENT_BINARY_DIR}/trefoil-data/${folder} SYMBOLIC)
  endforeach()
endfunction()
trefoil_link_data()

pkg_check_modules(APP_DEPS REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_image>=2.6 SDL2_ttf>=2.20 SDL2_mixer epoxy)
find_file(TREFOIL_FONT Quicksand-Bold.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/quicksand quicksand
  DOC "The font of the interface" REQUIRED)

trefoil_layer(app trefoil_content PkgConfig::APP_DEPS)
target_compile_definitions(trefoil_app PUBLIC
  TREFOIL_ASSET_DIR="${PROJECT_SOURCE_DIR}/assets" TREFOIL_FONT="${TREFOIL_FONT}"
  TREFOIL_EXAMPLE="${PROJECT_SOURCE_DIR}/games/first_room/room.yaml")

# The libraries of others, as the targets hash_library, core_libraries and player_libraries.
add_library(hash_library INTERFACE)
add_library(core_libraries INTERFACE)
add_library(player_libraries INTERFACE)

if(NOT CMAKE_CROSSCOMPILING)
  find_package(PkgConfig REQUIRED)
  find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
  target_include_directories(hash_library SYSTEM INTERFACE ${XXHASH_INCLUDE_DIR})
  pkg_check_modules(CORE_DEPS REQUIRED IMPORTED_TARGET glib-2.0>=2.74 yaml-0.1 libzip libcjson)
  target_link_libraries(core_libraries INTERFACE PkgConfig::CORE_DEPS)
  if(TREFOIL_PLAYER)
    pkg_check_modules(PLAYER_DEPS REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_image>=2.6 SDL2_ttf>=2.20 SDL2_mixer epoxy)
    target_link_libraries(player_libraries INTERFACE PkgConfig::PLAYER_DEPS)
  endif()
  return()
endif()

# For another system they are built from Debian's sources, once for all the builds of this checkout.
set(TREFOIL_LIBRARIES ${PROJECT_SOURCE_DIR}/build/libraries CACHE PATH "Where libraries are built from source")
set(library_sources ${TREFOIL_LIBRARIES}/sources)
set(library_build ${TREFOIL_LIBRARIES}/${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(library_packages cjson glib2.0 libyaml libzip pcre2 xxhash zlib)
if(TREFOIL_PLAYER)
  list(APPEND library_packages freetype libogg libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf libwebp opus opusfile)
endif()

file(LOCK ${TREFOIL_LIBRARIES} DIRECTORY GUARD FILE)
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/ports/sources.sh ${library_sources} ${library_packages}
  COMMAND_ERROR_IS_FATAL ANY)
if(NOT EXISTS ${library_build})
  message(NOTICE "Building the libraries for ${CMAKE_SYSTEM_NAME}, which takes a minute or two the first time")
endif()
execute_process(COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR}/ports/libraries -B ${library_build} -G Ninja
  --log-level=ERROR -Wno-deprecated --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release -DSOURCES=${library_sources}
  -DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE} -DTREFOIL_PLAYER=${TREFOIL_PLAYER} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${library_build} RESULT_VARIABLE failed OUTPUT_VARIABLE log)
if(failed)
  message(FATAL_ERROR "${log}")
endif()

include(${library_build}/libraries.cmake)
target_link_libraries(hash_library INTERFACE Carried::xxhash)
target_link_libraries(core_libraries INTERFACE Carried::glib Carried::yaml Carried::zip Carried::cjson)
if(TREFOIL_PLAYER)
  target_link_libraries(player_libraries INTERFACE Carried::SDL2_image Carried::SDL2_mixer Carried::SDL2_ttf)
endif()
if(EMSCRIPTEN)
  # GLib calls functions through pointers of another type, on which WebAssembly would trap.
  target_link_options(core_libraries INTERFACE -sEMULATE_FUNCTION_POINTER_CASTS -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB)
endif()

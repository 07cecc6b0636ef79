# The libraries of others, as the targets hash_library, lua_library, core_libraries and player_libraries.
add_library(hash_library INTERFACE)
add_library(core_libraries INTERFACE)
add_library(player_libraries INTERFACE)

# A system's own SDL links decoders that no game uses, some of them under the GPL, and a pack would have to carry them all.
find_program(APT_GET apt-get NO_CMAKE_FIND_ROOT_PATH)
include(CMakeDependentOption)
cmake_dependent_option(TREFOIL_CARRY "Build SDL and the other libraries from Debian's sources, which packing needs" ON
  "APT_GET;TREFOIL_PLAYER OR CMAKE_CROSSCOMPILING" OFF)

# They are built once for each system. Several checkouts can share them through the environment's TREFOIL_LIBRARIES.
set(libraries ${PROJECT_SOURCE_DIR}/build/libraries)
if(DEFINED ENV{TREFOIL_LIBRARIES})
  set(libraries $ENV{TREFOIL_LIBRARIES})
endif()
set(TREFOIL_LIBRARIES ${libraries} CACHE PATH "Where libraries are built from source")
set(library_sources ${TREFOIL_LIBRARIES}/sources)

function(fetch_sources)
  file(LOCK ${TREFOIL_LIBRARIES}/sources.lock GUARD FUNCTION)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/ports/sources.sh ${library_sources} ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()
include(${CMAKE_CURRENT_LIST_DIR}/lua.cmake)

if(NOT CMAKE_CROSSCOMPILING)
  find_package(PkgConfig REQUIRED)
  find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
  target_include_directories(hash_library SYSTEM INTERFACE ${XXHASH_INCLUDE_DIR})
  pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0>=2.74)
  target_link_libraries(core_libraries INTERFACE PkgConfig::GLIB)
endif()

if(NOT TREFOIL_CARRY)
  pkg_check_modules(CORE_DEPS REQUIRED IMPORTED_TARGET yaml-0.1 libzip libcjson)
  target_link_libraries(core_libraries INTERFACE PkgConfig::CORE_DEPS)
  if(TREFOIL_PLAYER)
    pkg_check_modules(PLAYER_DEPS REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_image>=2.6 SDL2_ttf>=2.20 SDL2_mixer)
    target_link_libraries(player_libraries INTERFACE PkgConfig::PLAYER_DEPS)
  endif()
  return()
endif()

set(library_build ${TREFOIL_LIBRARIES}/${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(library_packages cjson glib2.0 libyaml libzip lua5.4 pcre2 xxhash zlib)
if(TREFOIL_PLAYER)
  list(APPEND library_packages freetype libogg libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf libwebp opus opusfile)
endif()

function(build_libraries)
  fetch_sources(${library_packages})
  file(LOCK ${library_build}.lock GUARD FUNCTION)
  if(NOT EXISTS ${library_build})
    message(NOTICE "Building the libraries for ${CMAKE_SYSTEM_NAME}, which takes a minute or two the first time")
  endif()
  # The build reads a copy of ports/, so that it belongs to no one checkout.
  file(GLOB_RECURSE recipes RELATIVE ${PROJECT_SOURCE_DIR}/ports ${PROJECT_SOURCE_DIR}/ports/*.cmake
    ${PROJECT_SOURCE_DIR}/ports/libraries/*)
  foreach(recipe IN LISTS recipes)
    configure_file(${PROJECT_SOURCE_DIR}/ports/${recipe} ${library_build}/ports/${recipe} COPYONLY)
  endforeach()
  string(REPLACE ${PROJECT_SOURCE_DIR}/ ${library_build}/ toolchain "${CMAKE_TOOLCHAIN_FILE}")
  execute_process(COMMAND ${CMAKE_COMMAND} -E env --unset=CFLAGS
    ${CMAKE_COMMAND} -S ${library_build}/ports/libraries -B ${library_build} -G Ninja --log-level=ERROR
    -Wno-deprecated --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release -DSOURCES=${library_sources}
    -DCMAKE_TOOLCHAIN_FILE=${toolchain} -DTREFOIL_PLAYER=${TREFOIL_PLAYER} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${CMAKE_COMMAND} --build ${library_build} -- --quiet OUTPUT_VARIABLE log RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "${log}")
  endif()
endfunction()
build_libraries()

include(${library_build}/libraries.cmake)
target_link_libraries(core_libraries INTERFACE Carried::yaml Carried::zip Carried::cjson)
if(CMAKE_CROSSCOMPILING)
  target_link_libraries(hash_library INTERFACE Carried::xxhash)
  target_link_libraries(core_libraries INTERFACE Carried::glib)
endif()
if(TREFOIL_PLAYER)
  target_link_libraries(player_libraries INTERFACE Carried::SDL2_image Carried::SDL2_mixer Carried::SDL2_ttf)
endif()
if(EMSCRIPTEN)
  # GLib calls functions through pointers of another type, on which WebAssembly would trap.
  target_link_options(core_libraries INTERFACE -sEMULATE_FUNCTION_POINTER_CASTS -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB)
endif()
if(WIN32)
  # One file, with as much stack as Linux gives.
  target_link_options(core_libraries INTERFACE -static LINKER:--stack,8388608)
endif()

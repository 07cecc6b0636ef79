# The engine for the web, in the folder engine.
include(cmake/engine.cmake)
set(page ${PROJECT_SOURCE_DIR}/ports/web)

# NAME_web.c takes the place of NAME.c.
file(GLOB replaced ${PROJECT_SOURCE_DIR}/src/platform/*_web.c)
list(TRANSFORM replaced REPLACE "_web\\.c$" ".c")
set_source_files_properties(${replaced} PROPERTIES HEADER_FILE_ONLY ON)

# A browser has to download the code before it can run it, so only the rooms' simulation is built for speed.
target_compile_options(trefoil_core PRIVATE -Oz)
target_compile_options(trefoil_player PRIVATE -Os)
file(GLOB_RECURSE cold src/player/*.c src/sim/battle/*.c src/sim/commands/*.c src/sim/menus/*.c src/ui/*.c)
set_property(SOURCE ${cold} APPEND PROPERTY COMPILE_OPTIONS -Oz)
set_target_properties(trefoil_api trefoil_solve PROPERTIES EXCLUDE_FROM_ALL ON)

# Each of these gives C some functions that are written in JavaScript.
file(GLOB scripts CONFIGURE_DEPENDS ${page}/library*.js)
set(TREFOIL_WEB_LINK -Oz CACHE STRING "How the web player is linked; -O1 is quicker, and larger")

add_executable(player ${page}/main.c ${page}/smaller.c)
target_link_libraries(player PRIVATE trefoil_player)
set_target_properties(player PROPERTIES LINK_DEPENDS "${scripts}")
list(TRANSFORM scripts PREPEND "SHELL:--js-library ")
target_link_options(player PRIVATE ${TREFOIL_WEB_LINK} ${scripts} --no-entry -sENVIRONMENT=web -sMODULARIZE
  -sEXPORT_NAME=createPlayer -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sINITIAL_MEMORY=64MB
  -sEXPORTED_FUNCTIONS=_malloc,_free,_web_add_part,_web_start,_web_arrived,_loop_frame
  -sEXPORTED_RUNTIME_METHODS=ccall
  LINKER:--wrap=g_utf8_normalize,--wrap=deflateInit2_,--wrap=deflate,--wrap=deflateEnd)
# Emulating casts pads each call through a pointer to a number of arguments, and the link fails if a function has more.
# It happens after optimising, so that is done again.
target_link_options(player PRIVATE "-sBINARYEN_EXTRA_PASSES=--pass-arg=max-func-params@10,${TREFOIL_WEB_LINK}")

set(engine ${PROJECT_BINARY_DIR}/engine)
add_custom_command(OUTPUT ${engine}/index.html
  COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DBUILT=${PROJECT_BINARY_DIR} -DENGINE=${engine} -P ${page}/assemble.cmake
  DEPENDS player ${page}/assemble.cmake ${page}/index.html ${page}/page.js VERBATIM)
add_custom_target(engine ALL DEPENDS ${engine}/index.html)
trefoil_engine_licences()

# The libraries that a player carries, built statically from Debian's sources with only the parts that games use.
# It is a project of its own, so that every build of Trefoil for one system shares it through libraries.cmake.
#
# Files are listed here rather than left to each library's build system. Those probe the compiler hundreds of times,
# which takes minutes under Emscripten, and GLib's does not configure for the web at all.
cmake_minimum_required(VERSION 3.25)
project(TrefoilLibraries C)

set(SOURCES "" CACHE PATH "Where sources.sh unpacked the libraries")
option(TREFOIL_PLAYER "Build SDL and the decoders too" ON)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_C_VISIBILITY_PRESET hidden)
# A browser has to download the code before it can run it.
if(EMSCRIPTEN)
  set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")
else()
  set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()
add_compile_options(-w -ffunction-sections -fdata-sections)

# library(NAME PACKAGE FILES glob... [EXCEPT regex] [HEADERS dir...] [INCLUDE dir...] [DEFINE macro...] [USES target...])
# Paths count from the package's source. HEADERS are for the library's users too.
function(library name package)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" EXCEPT "FILES;HEADERS;INCLUDE;DEFINE;USES")
  foreach(list FILES HEADERS INCLUDE)
    list(TRANSFORM ARG_${list} PREPEND ${SOURCES}/${package}/ REGEX "^[^/]")
  endforeach()
  file(GLOB files ${ARG_FILES})
  if(ARG_EXCEPT)
    list(FILTER files EXCLUDE REGEX ${ARG_EXCEPT})
  endif()
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PUBLIC ${ARG_HEADERS} PRIVATE ${ARG_INCLUDE})
  target_compile_definitions(${name} PRIVATE ${ARG_DEFINE})
  target_link_libraries(${name} PUBLIC ${ARG_USES})
  set_property(GLOBAL APPEND PROPERTY built ${name})
endfunction()

include(plumbing.cmake)
if(TREFOIL_PLAYER)
  include(sdl.cmake)
  include(media.cmake)
endif()
if(CMAKE_CROSSCOMPILING)
  include(glib/glib.cmake)
endif()

get_property(built GLOBAL PROPERTY built)
export(TARGETS ${built} NAMESPACE Carried:: FILE libraries.cmake)

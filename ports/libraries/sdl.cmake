# SDL itself. It loads the system's display and sound libraries when it starts, so a player links none of them.
set(sdl ${SOURCES}/libsdl2)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Only SDL's own build can find a Linux system's display and sound headers.
  foreach(part SHARED TEST RENDER POWER SENSOR HAPTIC LOCALE MISC FILESYSTEM VULKAN OSS JACK ESD ARTS NAS SNDIO
               LIBSAMPLERATE IBUS RPATH VIVANTE RPI WAYLAND_QT_TOUCH)
    set(SDL_${part} OFF CACHE BOOL "")
  endforeach()
  set(SDL_STATIC_PIC ON CACHE BOOL "")
  set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
  set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
  add_subdirectory(${sdl} sdl)
  set_target_properties(SDL2-static PROPERTIES EXPORT_NAME SDL2)
  # SDL names this folder after the type of the build that uses it, which need not be this one's.
  target_include_directories(SDL2-static INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/sdl/include-config-release>)
  get_target_property(folders SDL2-static INTERFACE_INCLUDE_DIRECTORIES)
  list(FILTER folders EXCLUDE REGEX "<CONFIG>")
  set_target_properties(SDL2-static PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${folders}")
  add_library(SDL2 ALIAS SDL2-static)
  set_property(GLOBAL APPEND PROPERTY built SDL2-static sdl-build-options)
  return()
endif()

# SDL comes with a configuration for each of the other two. Nothing here draws with SDL's own renderer, but its table of
# calls names one in each folder for Direct3D.
file(GLOB headers ${sdl}/include/*.h)
list(FILTER headers EXCLUDE REGEX "SDL_config_(windows|emscripten)")
file(COPY ${headers} DESTINATION sdl)
foreach(system windows emscripten)
  file(READ ${sdl}/include/SDL_config_${system}.h config)
  # Debian's MinGW lacks the header of Windows.Gaming.Input. XInput and DirectInput reach the same pads.
  string(REGEX REPLACE "#define (HAVE_WINDOWS_GAMING_INPUT_H|SDL_VIDEO_RENDER_[A-Z0-9_]+|SDL_AUDIO_DRIVER_DISK)[^\n]*" ""
    config "${config}")
  # On the web, SDL's own iconv stands in for the C library's; see ports/web/smaller.c.
  if(system STREQUAL emscripten AND EMSCRIPTEN)
    string(REGEX REPLACE "#define HAVE_ICONV[^\n]*" "" config "${config}")
  endif()
  file(GENERATE OUTPUT sdl/SDL_config_${system}.h CONTENT "#define SDL_RENDER_DISABLED 1\n${config}")
endforeach()

set(folders . atomic audio audio/dummy cpuinfo dynapi events file haptic hidapi joystick joystick/virtual libm locale misc
  power render render/software sensor sensor/dummy stdlib thread timer video video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
  list(APPEND folders audio/emscripten joystick/emscripten loadso/dlopen locale/emscripten misc/emscripten
    power/emscripten thread/generic timer/unix video/emscripten)
else()
  list(APPEND folders audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows haptic/windows
    joystick/hidapi joystick/windows loadso/windows locale/windows misc/windows power/windows sensor/windows
    render/direct3d render/direct3d11 render/direct3d12 thread/windows timer/windows video/windows)
  set(more src/thread/generic/SDL_syscond.c)
  set(system_libraries user32 gdi32 winmm imm32 ole32 oleaut32 version uuid advapi32 setupapi shell32 dinput8)
endif()
list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
library(SDL2 libsdl2 FILES ${folders} ${more} HEADERS ${PROJECT_BINARY_DIR}/sdl INCLUDE src/video/khronos
  USES ${system_libraries})
if(EMSCRIPTEN)
  # Surfaces are only converted, so the fast ways of blending and scaling them are not worth their download.
  target_compile_definitions(SDL2 PRIVATE SDL_HAVE_BLIT_A=0 SDL_HAVE_BLIT_AUTO=0 SDL_HAVE_BLIT_N_RGB565=0 SDL_HAVE_RLE=0
    SDL_HAVE_YUV=0)
  set_source_files_properties(${sdl}/src/video/SDL_blit_1.c ${sdl}/src/video/SDL_blit_N.c PROPERTIES
    COMPILE_OPTIONS "-I${sdl}/src;-include;${PROJECT_SOURCE_DIR}/include/sdl_plain_loops.h")
endif()

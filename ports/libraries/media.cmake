# Decoders of the pictures, sounds and fonts that a game may have, and of no others.
library(webp libwebp FILES src/dec/*.c src/dsp/*.c src/utils/*.c
  EXCEPT "/(enc|cost|ssim|lossless_enc)[^/]*$|_enc[^/]*$|_(mips[^/]*|msa)\\.c$|(bit_writer|huffman_encode|quant_levels)_utils"
  HEADERS src INCLUDE .)
library(SDL2_image libsdl2-image FILES IMG*.c EXCEPT IMG_WIC HEADERS .
  DEFINE USE_STBIMAGE LOAD_PNG LOAD_JPG LOAD_SVG LOAD_WEBP SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0 USES SDL2 webp)

foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_STDINT_H 1)
set(INCLUDE_SYS_TYPES_H 0)
configure_file(${SOURCES}/libogg/include/ogg/config_types.h.in ogg/ogg/config_types.h)
library(ogg libogg FILES src/*.c HEADERS include ${PROJECT_BINARY_DIR}/ogg)
library(opus opus FILES src/*.c celt/*.c silk/*.c
  EXCEPT "_demo|_compare|encoder|/(enc_API|NSQ[^/]*|VAD|analysis|mlp[^/]*|opus_projection[^/]*)\\.c$"
  HEADERS include INCLUDE celt silk silk/float DEFINE OPUS_BUILD VAR_ARRAYS HAVE_LRINTF)
library(opusfile opusfile FILES src/info.c src/internal.c src/opusfile.c src/stream.c HEADERS include USES opus ogg)
file(GENERATE OUTPUT opus/opus/opusfile.h CONTENT "#include <opusfile.h>\n")
library(SDL2_mixer libsdl2-mixer FILES src/*.c src/codecs/*.c HEADERS include
  INCLUDE src src/codecs ${PROJECT_BINARY_DIR}/opus
  DEFINE MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_MP3_DRMP3 MUSIC_FLAC_DRFLAC MUSIC_OPUS USES SDL2 opusfile)

set(parts base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke base/ftsystem
  autofit/autofit cff/cff psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype
  gzip/ftgzip)
list(TRANSFORM parts REPLACE "(.+)" "src/\\1.c")
library(freetype freetype FILES ${parts} HEADERS include INCLUDE ${PROJECT_SOURCE_DIR}/include
  DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<freetype_modules.h>" USES zlib)
library(SDL2_ttf libsdl2-ttf FILES SDL_ttf.c HEADERS . USES SDL2 freetype)

if(EMSCRIPTEN)
  # A player waits for pictures to be decoded, so these two keep their inlining.
  target_compile_options(webp PRIVATE -Os)
  target_compile_options(SDL2_image PRIVATE -Os)
  # The FLAC and MP3 decoders would otherwise force theirs.
  target_compile_definitions(SDL2_mixer PRIVATE always_inline=unused)
  target_compile_definitions(freetype PRIVATE "FT_CONFIG_OPTIONS_H=<freetype_web_options.h>")
endif()

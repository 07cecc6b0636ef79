# YAML, JSON, hashes and zip archives.
library(yaml libyaml FILES src/*.c HEADERS include DEFINE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5
  "YAML_VERSION_STRING=\"0.2.5\"")
target_compile_definitions(yaml PUBLIC YAML_DECLARE_STATIC)

library(cjson cjson FILES cJSON.c HEADERS ${PROJECT_BINARY_DIR}/cjson)
file(COPY ${SOURCES}/cjson/cJSON.h DESTINATION cjson/cjson)
target_compile_definitions(cjson PUBLIC CJSON_HIDE_SYMBOLS)

add_library(xxhash INTERFACE)
target_include_directories(xxhash INTERFACE ${SOURCES}/xxhash)
set_property(GLOBAL APPEND PROPERTY built xxhash)

library(zlib zlib FILES *.c EXCEPT "/gz[a-z]*\\.c$" HEADERS .)

# libzip's own build makes its table of messages from the comments in zip.h, as this does.
file(STRINGS ${SOURCES}/libzip/lib/zip.h errors REGEX "^#define ZIP_ER_")
list(TRANSFORM errors REPLACE "^.*/\\* . (.*) \\*/$" "\"\\1\"" OUTPUT_VARIABLE messages)
list(TRANSFORM errors REPLACE "^.*/\\* (.) .*$" "\\1" OUTPUT_VARIABLE kinds)
list(JOIN messages ", " messages)
list(JOIN kinds ", " kinds)
list(LENGTH errors count)
file(CONFIGURE OUTPUT zip_err_str.c CONTENT [[#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char *const _zip_err_str[] = {@messages@};
const int _zip_err_type[] = {@kinds@};
const int _zip_nerr_str = @count@;
]] @ONLY)
if(WIN32)
  set(elsewhere "mkstempm|stdio_named|_unix")
else()
  set(elsewhere win32)
endif()
library(zip libzip FILES lib/*.c ${PROJECT_BINARY_DIR}/zip_err_str.c
  EXCEPT "${elsewhere}|_uwp|crypto|winzip|bzip2|_xz" HEADERS lib ${PROJECT_SOURCE_DIR}/zip/include
  INCLUDE ${PROJECT_SOURCE_DIR}/zip DEFINE _FILE_OFFSET_BITS=64 USES zlib)

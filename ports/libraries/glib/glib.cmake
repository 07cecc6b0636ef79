# GLib, and PCRE2 for its regular expressions. A native Linux build uses the system's own.
configure_file(${SOURCES}/pcre2/src/pcre2.h.generic pcre2/pcre2.h COPYONLY)
configure_file(${SOURCES}/pcre2/src/config.h.generic pcre2/private/config.h COPYONLY)
configure_file(${SOURCES}/pcre2/src/pcre2_chartables.c.dist pcre2/pcre2_chartables.c COPYONLY)
library(pcre2 pcre2 FILES src/pcre2_*.c ${PROJECT_BINARY_DIR}/pcre2/pcre2_chartables.c
  EXCEPT "dftables|fuzzsupport|jit_(match|misc|test)|printint|ucptables"
  HEADERS ${PROJECT_BINARY_DIR}/pcre2 INCLUDE src ${PROJECT_BINARY_DIR}/pcre2/private
  DEFINE HAVE_CONFIG_H HAVE_MEMMOVE HAVE_STDINT_H SUPPORT_UNICODE PCRE2_CODE_UNIT_WIDTH=8)
target_compile_definitions(pcre2 PUBLIC PCRE2_STATIC)

# The values that GLib's own build would find for glibconfig.h.
function(set_each)
  while(ARGN)
    list(POP_FRONT ARGN name value)
    set(${name} "${value}" PARENT_SCOPE)
  endwhile()
endfunction()

file(STRINGS ${SOURCES}/glib2.0/meson.build version REGEX "^  version :" LIMIT_COUNT 1)
string(REGEX MATCH "([0-9]+)\\.([0-9]+)\\.([0-9]+)" version "${version}")
set_each(GLIB_MAJOR_VERSION ${CMAKE_MATCH_1} GLIB_MINOR_VERSION ${CMAKE_MATCH_2} GLIB_MICRO_VERSION ${CMAKE_MATCH_3}
  GLIB_USING_SYSTEM_PRINTF 1 GLIB_STATIC_COMPILATION 1 G_ATOMIC_LOCK_FREE 1
  gint16 short gint16_modifier [["h"]] gint16_format [["hi"]] guint16_format [["hu"]]
  gint32 int gint32_modifier [[""]] gint32_format [["i"]] guint32_format [["u"]] gintbits 32
  gint64 "long long" gint64_modifier [["ll"]] gint64_format [["lli"]] guint64_format [["llu"]]
  gint64_constant "(val##LL)" guint64_constant "(val##ULL)"
  glib_vacopy "#define G_VA_COPY va_copy" g_bs_native LE g_bs_alien BE g_byte_order G_LITTLE_ENDIAN
  g_af_unix 1 g_af_inet 2 g_msg_oob 1 g_msg_peek 2 g_msg_dontroute 4
  g_pollin 1 g_pollpri 2 g_pollout 4 g_pollerr 8 g_pollhup 16 g_pollnval 32)
if(WIN32)
  set_each(glib_os "#define G_OS_WIN32\n#define G_PLATFORM_WIN32" g_threads_impl_def WIN32 g_module_suffix dll
    glib_long 4 size_type "long long" modifier ll glib_msize_type INT64 glib_gpi_cast "(gint64)"
    glib_gpui_cast "(guint64)" g_pid_type void* g_pid_format [["p"]] g_pollfd_format [["%#llx"]] g_af_inet6 23)
  set(g_dir_separator [[\\]])
  set(g_searchpath_separator ";")
  set(elsewhere "-posix|unix|gspawn\\.c|gspawn-win32-helper")
  set(system_libraries ws2_32 winmm ole32 uuid)
else()
  set_each(glib_os "#define G_OS_UNIX" g_threads_impl_def POSIX g_module_suffix so GLIB_HAVE_ALLOCA_H 1
    glib_long ${CMAKE_SIZEOF_VOID_P} size_type long modifier l glib_msize_type LONG glib_gpi_cast "(glong)"
    glib_gpui_cast "(gulong)" g_pid_type int g_pid_format [["i"]]
    g_pollfd_format [["%d"]] g_af_inet6 10 g_dir_separator / g_searchpath_separator :)
  set(elsewhere win32)
endif()
set(bytes ${CMAKE_SIZEOF_VOID_P})
math(EXPR gsizebits "${bytes} * 8")
math(EXPR glongbits "${glib_long} * 8")
set_each(glib_void_p ${bytes} glib_size_t ${bytes} glib_ssize_t ${bytes} glib_size_type_define ${size_type}
  glib_intptr_type_define ${size_type} gsize_modifier "\"${modifier}\"" gssize_modifier "\"${modifier}\""
  gintptr_modifier "\"${modifier}\"" gsize_format "\"${modifier}u\"" gssize_format "\"${modifier}i\""
  gintptr_format "\"${modifier}i\"" guintptr_format "\"${modifier}u\"")
file(READ ${SOURCES}/glib2.0/glib/glibconfig.h.in template)
string(REPLACE "#mesondefine" "#cmakedefine" template "${template}")
file(CONFIGURE OUTPUT glib/glibconfig.h CONTENT "${template}" @ONLY)

library(glib glib2.0 FILES glib/g*.c glib/libcharset/localcharset.c
  EXCEPT "${elsewhere}|-private\\.c$|gtester|gbookmarkfile|gkeyfile|gscanner|gvariant-parser"
  HEADERS . glib ${PROJECT_BINARY_DIR}/glib INCLUDE ${CMAKE_CURRENT_LIST_DIR} glib/libcharset
  DEFINE GLIB_COMPILATION "G_LOG_DOMAIN=\"GLib\"" _GNU_SOURCE USES pcre2 ${system_libraries})
target_sources(glib PRIVATE ${SOURCES}/glib2.0/glib/glib-private.c)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_sources(glib PRIVATE ${SOURCES}/glib2.0/glib/gjournal-private.c)
endif()

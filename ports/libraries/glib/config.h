/* What GLib's own build would find out about MinGW, and about Emscripten or another POSIX system. */
#define GETTEXT_PACKAGE "glib20"
#define GLIB_LOCALE_DIR ""
#define GLIB_CHARSETALIAS_DIR ""
#define GLIB_BINARY_AGE 0
#define GLIB_INTERFACE_AGE 0
#define USE_SYSTEM_PRINTF 1
#define HAVE_C99_SNPRINTF 1
#define HAVE_C99_VSNPRINTF 1
#define HAVE_DIRENT_H 1
#define HAVE_INTTYPES_H 1
#define HAVE_LONG_LONG 1
#define HAVE_STDINT_H 1
#define HAVE_SYS_TIME_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_UNISTD_H 1
#define HAVE_WCHAR_H 1
#define HAVE_WCSLEN 1
#define ALIGNOF_GUINT32 4
#define ALIGNOF_GUINT64 8
#define ALIGNOF_UNSIGNED_LONG __SIZEOF_LONG__
#define SIZEOF_CHAR 1
#define SIZEOF_SHORT 2
#define SIZEOF_INT 4
#define SIZEOF_LONG __SIZEOF_LONG__
#define SIZEOF_LONG_LONG 8
#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__
#define SIZEOF_VOID_P __SIZEOF_POINTER__
#define SIZEOF_WCHAR_T __SIZEOF_WCHAR_T__

#ifdef _WIN32
#define THREADS_WIN32 1
#define EXEEXT ".exe"
#define HAVE__ALIGNED_MALLOC 1
#ifndef __USE_MINGW_ANSI_STDIO
#define __USE_MINGW_ANSI_STDIO 1
#endif
#else
#define THREADS_POSIX 1
#ifdef __EMSCRIPTEN__
#define __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 1 /* clang has these for WebAssembly, without saying so */
#endif
#define HAVE_CLOCK_GETTIME 1
#define HAVE_GMTIME_R 1
#define HAVE_LANGINFO_CODESET 1
#define HAVE_LOCALE_H 1
#define HAVE_LOCALTIME_R 1
#define HAVE_LSTAT 1
#define HAVE_POLL 1
#define HAVE_POSIX_MEMALIGN 1
#define HAVE_PTHREAD_CONDATTR_SETCLOCK 1
#define HAVE_READLINK 1
#define HAVE_SETENV 1
#define HAVE_STPCPY 1
#define HAVE_STRUCT_TM_TM_GMTOFF 1
#define HAVE_SYS_SELECT_H 1
#define HAVE_UNSETENV 1
#define HAVE_VASPRINTF 1
#endif

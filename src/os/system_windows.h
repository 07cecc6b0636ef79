/* What the files for Windows share. Only they include it. */
#ifndef OS_SYSTEM_WINDOWS_H
#define OS_SYSTEM_WINDOWS_H

#include "os/os.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* os_native_path, in UTF-16. Free with g_free. */
wchar_t *wide_path(const char *path);

/* `length` is -1 if the text ends with a zero. Free with g_free. */
char *narrow_text(const wchar_t *text, int length);

/* Opens a file or a folder that exists, and keeps nobody else from it. NULL if it cannot. */
HANDLE open_existing(const char *path, DWORD access, DWORD flags);

/* Returns a call's result. If that is a failure, it puts the cause in errno. */
bool succeeded(BOOL result);

#endif

/* Paths and errors, between our form and that of Windows. */
#include "os/data.h"
#include "os/names.h"
#include "os/system_windows.h"

#include <errno.h>
#include <string.h>

/* A folder's path must leave room for a short name within MAX_PATH, unless it has the prefix LITERAL. */
enum { SHORT_PATH_MAX = MAX_PATH - 13, LONG_PATH_MAX = 32768 };

static const char LITERAL[] = "\\\\?\\";
static const char LITERAL_SHARE[] = "\\\\?\\UNC\\";

static int errno_for(DWORD cause) {
    switch (cause) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_BAD_PATHNAME:
        return ENOENT;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DIR_NOT_EMPTY:
        return ENOTEMPTY;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

bool succeeded(BOOL result) {
    if (!result) {
        errno = errno_for(GetLastError());
    }
    return result;
}

/* Half of a surrogate pair, which a name may hold, becomes U+FFFD. */
char *narrow_text(const wchar_t *text, int length) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, length, NULL, 0, NULL, NULL);
    char *narrow = g_malloc0((size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, length, narrow, size, NULL, NULL);
    return narrow;
}

static bool has_drive(const char *path) {
    return g_ascii_isalpha(path[0]) && path[1] == ':';
}

/* The path as people write it. Any other use of the prefix names a device, and is left to be refused. */
static char *without_prefix(const char *path) {
    g_autofree char *own = g_strdelimit(g_strdup(path), "/", '\\');
    if (g_str_has_prefix(own, LITERAL_SHARE)) {
        return g_strconcat("\\\\", own + strlen(LITERAL_SHARE), NULL);
    }
    return g_strdup(g_str_has_prefix(own, LITERAL) && has_drive(own + strlen(LITERAL)) ? own + strlen(LITERAL) : own);
}

static bool names_only_files(const char *path) {
    g_auto(GStrv) parts = g_strsplit(has_drive(path) ? path + 2 : path, "\\", -1);
    for (GStrv part = parts; *part; part++) {
        if (strcmp(*part, ".") != 0 && strcmp(*part, "..") != 0 && !name_suits_windows(*part)) {
            return false;
        }
    }
    return true;
}

/* Frees a buffer in which a call wrote a path of this length. Returns that path, or NULL if the call failed. */
static char *take_path(wchar_t *buffer, DWORD length) {
    char *narrow = length && length < LONG_PATH_MAX ? narrow_text(buffer, -1) : NULL;
    char *path = narrow ? without_prefix(narrow) : NULL;
    g_free(narrow);
    g_free(buffer);
    return path;
}

static char *full_path(const char *path) {
    g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    wchar_t *full = g_new(wchar_t, LONG_PATH_MAX);
    return take_path(full, wide ? GetFullPathNameW(wide, LONG_PATH_MAX, full, NULL) : 0);
}

char *os_native_path(const char *path) {
    g_autofree char *plain = without_prefix(path);
    g_autofree char *full = *plain && names_only_files(plain) ? full_path(plain) : NULL;
    if (!full || g_str_has_prefix(full, "\\\\.\\")) {
        errno = *plain ? EINVAL : ENOENT;
        return NULL;
    }
    if (strlen(full) <= SHORT_PATH_MAX || g_str_has_prefix(full, LITERAL)) {
        return g_steal_pointer(&full);
    }
    return has_drive(full) ? g_strconcat(LITERAL, full, NULL) : g_strconcat(LITERAL_SHARE, full + 2, NULL);
}

wchar_t *wide_path(const char *path) {
    g_autofree char *native = os_native_path(path);
    return native ? g_utf8_to_utf16(native, -1, NULL, NULL, NULL) : NULL;
}

HANDLE open_existing(const char *path, DWORD access, DWORD flags) {
    g_autofree wchar_t *wide = wide_path(path);
    if (!wide) {
        return NULL;
    }
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                              flags | FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return succeeded(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

/* Windows has no final name for a file on some RAM disks, nor Wine for a long one. A link then cannot be followed. */
static char *real_by_parts(const char *path) {
    g_autofree char *plain = without_prefix(path);
    g_autofree char *whole = g_canonicalize_filename(plain, NULL);
    if (os_is_link(whole)) {
        errno = ELOOP;
        return NULL;
    }
    const char *under_root = g_path_skip_root(whole);
    if (!under_root || !*under_root) {
        return g_steal_pointer(&whole);
    }
    g_autofree char *folder = g_path_get_dirname(whole);
    g_autofree char *name = g_path_get_basename(whole);
    g_autofree char *real = os_real_path(folder);
    return real ? g_build_filename(real, name, NULL) : NULL;
}

char *os_real_path(const char *path) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES, 0);
    if (!file) {
        return NULL;
    }
    wchar_t *wide = g_new(wchar_t, LONG_PATH_MAX);
    DWORD length = GetFinalPathNameByHandleW(file, wide, LONG_PATH_MAX, FILE_NAME_NORMALIZED | VOLUME_NAME_DOS);
    char *real = take_path(wide, length);
    CloseHandle(file);
    return real ? real : real_by_parts(path);
}

const char *program_path(void) {
    wchar_t *wide = g_new(wchar_t, LONG_PATH_MAX);
    g_autofree char *path = take_path(wide, GetModuleFileNameW(NULL, wide, LONG_PATH_MAX));
    return g_intern_string(path ? path : "");
}

/* The engine is linked into the program. */
const char *library_file(void) {
    return program_path();
}

char *library_path(const char *name) {
    g_autofree char *folder = g_path_get_dirname(program_path());
    return g_build_filename(folder, name, NULL);
}

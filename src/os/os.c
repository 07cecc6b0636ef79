/* The part of os.h that GLib and the C library give on every system. */
#include "os/os.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

enum { SIGNATURE_MAX = 256 };

bool os_is_folder(const char *path) {
    return os_info(path).kind == PATH_FOLDER;
}

bool os_is_within(const char *real_folder, const char *path) {
    g_autofree char *real = os_real_path(path);
    g_autofree char *whole = real ? g_steal_pointer(&real) : g_canonicalize_filename(path, NULL);
    g_autofree char *inner = g_build_filename(whole, G_DIR_SEPARATOR_S, NULL);
    g_autofree char *outer = g_build_filename(real_folder, G_DIR_SEPARATOR_S, NULL);
    return g_str_has_prefix(inner, outer);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *os_list(const char *path) {
    GPtrArray *names = folder_names(path);
    if (names) {
        g_ptr_array_sort(names, compare_names);
    }
    return names;
}

static FILE *open_stream(const char *path) {
    g_autofree char *native = os_native_path(path);
    return native ? g_fopen(native, "rb") : NULL;
}

/* Keeps errno, which may hold the cause of an earlier failure. */
static void close_stream(FILE *file) {
    int cause = errno;
    fclose(file);
    errno = cause;
}

GBytes *os_read(const char *path, size_t most) {
    uint64_t size = os_info(path).size;
    if (size > most) {
        errno = EFBIG;
        return NULL;
    }
    FILE *file = open_stream(path);
    if (!file) {
        return NULL;
    }
    /* A pipe has no size to ask for, and a file may grow. */
    g_autoptr(GString) bytes = g_string_sized_new((gsize)size);
    char chunk[BUFSIZ];
    while (!feof(file) && !ferror(file) && bytes->len <= most) {
        g_string_append_len(bytes, chunk, (gssize)fread(chunk, 1, sizeof chunk, file));
    }
    bool failed = ferror(file);
    close_stream(file);
    if (bytes->len > most) {
        errno = EFBIG;
        return NULL;
    }
    return failed ? NULL : g_string_free_to_bytes(g_steal_pointer(&bytes));
}

bool os_starts_with(const char *path, const char *signature) {
    char start[SIGNATURE_MAX];
    size_t size = strlen(signature);
    g_assert(size <= sizeof start);
    FILE *file = os_info(path).kind == PATH_FILE ? open_stream(path) : NULL;
    if (!file) {
        return false;
    }
    bool same = fread(start, 1, size, file) == size && memcmp(start, signature, size) == 0;
    fclose(file);
    return same;
}

bool os_make_folder(const char *path) {
    g_autofree char *native = os_native_path(path);
    return native && g_mkdir(native, 0777) == 0;
}

bool make_folders_with(const char *path, int mode) {
    g_autofree char *native = os_native_path(path);
    return native && g_mkdir_with_parents(native, mode) == 0;
}

bool os_make_folders(const char *path) {
    return make_folders_with(path, 0777);
}

char *os_make_unique_folder(const char *prefix) {
    g_autofree char *pattern = g_strconcat(prefix, "XXXXXX", NULL);
    g_autofree char *path = os_native_path(pattern);
    return path && g_mkdtemp_full(path, 0777) ? g_steal_pointer(&path) : NULL;
}

bool os_remove(const char *path) {
    g_autofree char *native = os_native_path(path);
    return native && g_remove(native) == 0;
}

const char *os_config_folder(void) {
    return g_get_user_config_dir();
}

const char *os_data_folder(void) {
    return g_get_user_data_dir();
}

const char *os_cache_folder(void) {
    return g_get_user_cache_dir();
}

int64_t os_now_us(void) {
    return g_get_monotonic_time();
}

void os_sleep_us(int64_t time_us) {
    if (time_us > 0) {
        g_usleep((gulong)time_us);
    }
}

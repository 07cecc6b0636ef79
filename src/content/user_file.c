#include "content/user_file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>

bool user_file_missing(const char *path) {
    GStatBuf file;
    return g_lstat(path, &file) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

bool user_file_write(const char *path, const char *bytes, gsize size, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        int cause = errno;
        g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "%s: %s", folder, g_strerror(cause));
        return false;
    }
    /* This writes a temporary file and renames it, which alone would replace a link and forget the permissions. */
    g_autofree char *real = realpath(path, NULL);
    GStatBuf old;
    bool exists = real && g_stat(real, &old) == 0 && S_ISREG(old.st_mode);
    return g_file_set_contents_full(exists ? real : path, bytes, (gssize)size,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    exists ? (int)(old.st_mode & 0777U) : 0666, error);
}

char *user_file_keep_aside(const char *path, GError **error) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, error)) {
        return NULL;
    }
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, size);
    g_autofree char *aside = g_strdup_printf("%s.kept-%.12s", path, sum);
    return user_file_write(aside, bytes, size, error) ? g_steal_pointer(&aside) : NULL;
}

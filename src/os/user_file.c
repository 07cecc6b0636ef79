#include "os/user_file.h"

#include <errno.h>
#include <glib/gstdio.h>

static bool fail(const char *path, GError **error) {
    int cause = errno;
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "cannot write %s: %s", path,
                g_strerror(cause));
    return false;
}

FolderLock user_file_lock(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    return folder_lock_take(folder);
}

bool draft_write(Draft *draft, const char *path, const char *bytes, gsize size, GError **error) {
    return (draft_open(draft, path) && os_write_at(draft->file, 0, bytes, size)) || fail(path, error);
}

bool user_file_write(const char *path, const char *bytes, gsize size, GError **error) {
    /* A rename alone would replace a link. */
    g_autofree char *real = os_info(path).kind == PATH_FILE ? os_real_path(path) : NULL;
    const char *target = real ? real : path;
    g_autofree char *folder = g_path_get_dirname(target);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        return fail(folder, error);
    }
    g_auto(Draft) draft = {0};
    if (!draft_write(&draft, target, bytes, size, error)) {
        return false;
    }
    return (os_sync(draft.file) && draft_replace(&draft, target)) || fail(path, error);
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

#include "os/user_file.h"

#include <errno.h>

static bool fail(const char *verb, const char *path, GError **error) {
    int cause = errno;
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "cannot %s %s: %s", verb, path,
                g_strerror(cause));
    return false;
}

FolderLock user_file_lock(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    make_folders_with(folder, 0700);
    return folder_lock_take(folder);
}

bool draft_write(Draft *draft, const char *path, const char *bytes, gsize size, GError **error) {
    return (draft_open(draft, path) && os_write_at(draft->file, 0, bytes, size)) || fail("write", path, error);
}

bool user_file_write(const char *path, const char *bytes, gsize size, GError **error) {
    /* A rename alone would replace a link. */
    g_autofree char *real = os_info(path).kind == PATH_FILE ? os_real_path(path) : NULL;
    const char *target = real ? real : path;
    g_autofree char *folder = g_path_get_dirname(target);
    if (!make_folders_with(folder, 0700)) {
        return fail("write", folder, error);
    }
    g_auto(Draft) draft = {0};
    if (!draft_write(&draft, target, bytes, size, error)) {
        return false;
    }
    return (os_sync(draft.file) && draft_replace(&draft, target)) || fail("write", path, error);
}

char *user_file_keep_aside(const char *path, GError **error) {
    g_autoptr(GBytes) file = os_read(path, G_MAXSSIZE);
    if (!file) {
        fail("read", path, error);
        return NULL;
    }
    gsize size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, size);
    g_autofree char *aside = g_strdup_printf("%s.kept-%.12s", path, sum);
    return user_file_write(aside, bytes, size, error) ? g_steal_pointer(&aside) : NULL;
}

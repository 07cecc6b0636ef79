#include "os/user_file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>

enum { DRAFT_TRIES = 1000 }; /* each but the last lost to another writer */

bool user_file_missing(const char *path) {
    GStatBuf file;
    return g_lstat(path, &file) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

static bool fail(const char *path, GError **error) {
    int cause = errno;
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "cannot write %s: %s", path,
                g_strerror(cause));
    return false;
}

FolderLock user_file_lock(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    FolderLock lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0) {
        flock(lock, LOCK_EX);
    }
    return lock;
}

/* Waits for whoever is writing the open file, and returns whether it still has that name. */
static bool claim(int file, const char *path) {
    GStatBuf opened;
    GStatBuf named;
    while (flock(file, LOCK_EX) != 0 && errno == EINTR) {
    }
    return fstat(file, &opened) == 0 && g_lstat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

/* A draft is locked for as long as its writer lives, so one that can be claimed was left by a kill. */
static bool remove_abandoned(const char *path) {
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return errno == ENOENT;
    }
    bool gone = !claim(file, path) || g_unlink(path) == 0;
    close(file);
    return gone;
}

static int open_draft(const char *path, mode_t mode) {
    for (int i = 0; i < DRAFT_TRIES; i++) {
        int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file >= 0 && claim(file, path)) {
            return file;
        }
        if (file >= 0) {
            close(file);
        } else if (errno != EEXIST || !remove_abandoned(path)) {
            return -1;
        }
    }
    errno = EBUSY;
    return -1;
}

bool draft_write(Draft *draft, const char *path, const char *bytes, gsize size, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_strdup_printf("%s/.trefoil-draft-%u", folder, (unsigned)geteuid());
    GStatBuf old;
    bool exists = g_stat(path, &old) == 0 && S_ISREG(old.st_mode);
    draft->file = open_draft(name, exists ? 0600 : 0666);
    if (draft->file < 0) {
        return fail(path, error);
    }
    draft->path = g_steal_pointer(&name);
    if (exists) {
        fchmod(draft->file, old.st_mode & 0777U); /* some disks have no permissions to keep */
    }
    for (gsize done = 0; done < size;) {
        ssize_t count = write(draft->file, bytes + done, size - done);
        if (count < 0 && errno != EINTR) {
            return fail(path, error);
        }
        done += (gsize)MAX(count, 0);
    }
    return true;
}

void draft_clear(Draft *draft) {
    if (draft->path) {
        if (claim(draft->file, draft->path)) {
            g_unlink(draft->path);
        }
        close(draft->file);
        g_clear_pointer(&draft->path, g_free);
    }
}

bool user_file_write(const char *path, const char *bytes, gsize size, GError **error) {
    /* A rename alone would replace a link. */
    g_autofree char *real = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? realpath(path, NULL) : NULL;
    const char *target = real ? real : path;
    g_autofree char *folder = g_path_get_dirname(target);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        return fail(folder, error);
    }
    g_auto(Draft) draft = {0};
    if (!draft_write(&draft, target, bytes, size, error)) {
        return false;
    }
    if (fsync(draft.file) != 0 || g_rename(draft.path, target) != 0) {
        return fail(path, error);
    }
    int entries = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (entries >= 0) {
        fsync(entries);
        close(entries);
    }
    return true;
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

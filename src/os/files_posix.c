#include "os/os.h"
#include "os/user_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DRAFT_TRIES = 1000 }; /* each but the last lost to another writer */

struct OsFile {
    int descriptor;
};

PathInfo os_info(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) {
        return (PathInfo){PATH_NONE, 0, 0};
    }
    PathKind kind = S_ISREG(file.st_mode) ? PATH_FILE : S_ISDIR(file.st_mode) ? PATH_FOLDER : PATH_OTHER;
    int64_t seconds = CLAMP((int64_t){file.st_mtim.tv_sec}, 0, INT64_MAX / G_USEC_PER_SEC - 1);
    return (PathInfo){kind, (uint64_t)file.st_size, seconds * G_USEC_PER_SEC + file.st_mtim.tv_nsec / 1000};
}

bool os_is_link(const char *path) {
    struct stat file;
    return lstat(path, &file) == 0 && S_ISLNK(file.st_mode);
}

bool os_is_writable(const char *path) {
    return access(path, W_OK) == 0;
}

bool os_is_missing(const char *path) {
    struct stat file;
    return lstat(path, &file) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

char *os_native_path(const char *path) {
    return g_strdup(path);
}

char *os_real_path(const char *path) {
    return realpath(path, NULL);
}

char *os_identity(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 ? g_strdup_printf("%ju:%ju", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino) : NULL;
}

uint64_t os_stamp(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) {
        return 0;
    }
    return (uint64_t)file.st_ctim.tv_sec * 1000000000 + (uint64_t)file.st_ctim.tv_nsec + (uint64_t)file.st_size;
}

GPtrArray *folder_names(const char *path) {
    DIR *folder = opendir(path);
    if (!folder) {
        return NULL;
    }
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            g_ptr_array_add(names, g_strdup(entry->d_name));
        }
    }
    closedir(folder);
    return names;
}

bool os_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

static OsFile *file_of(int descriptor) {
    return descriptor < 0 ? NULL : g_memdup2(&(OsFile){descriptor}, sizeof(OsFile));
}

OsFile *os_open(const char *path) {
    return file_of(open(path, O_WRONLY | O_CLOEXEC));
}

bool os_write_at(OsFile *file, size_t offset, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = pwrite(file->descriptor, (const char *)bytes + done, size - done, (off_t)(offset + done));
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += (size_t)MAX(count, 0);
    }
    return true;
}

bool os_truncate(OsFile *file, size_t size) {
    return ftruncate(file->descriptor, (off_t)size) == 0;
}

bool os_sync(OsFile *file) {
    return fsync(file->descriptor) == 0;
}

void os_close(OsFile *file) {
    if (file) {
        close(file->descriptor);
        g_free(file);
    }
}

bool os_create(const char *path, const void *bytes, size_t size, bool program) {
    OsFile file = {open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, program ? 0777 : 0666)};
    if (file.descriptor < 0) {
        return false;
    }
    bool written = os_write_at(&file, 0, bytes, size);
    if (close(file.descriptor) == 0 && written) {
        return true;
    }
    int cause = errno;
    unlink(path);
    errno = cause;
    return false;
}

FolderLock folder_lock_take(const char *folder) {
    FolderLock lock = file_of(open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (lock) {
        flock(lock->descriptor, LOCK_EX);
    }
    return lock;
}

/* Waits for whoever is writing the open file, and returns whether it still has that name. */
static bool claim(int file, const char *path) {
    struct stat opened;
    struct stat named;
    while (flock(file, LOCK_EX) != 0 && errno == EINTR) {
    }
    return fstat(file, &opened) == 0 && lstat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

/* A draft is locked for as long as its writer lives, so one that can be claimed was left by a kill. */
static bool remove_abandoned(const char *path) {
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return errno == ENOENT;
    }
    bool gone = !claim(file, path) || unlink(path) == 0;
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

bool draft_open(Draft *draft, const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_strdup_printf("%s/.trefoil-draft-%u", folder, (unsigned)geteuid());
    struct stat old;
    bool exists = stat(path, &old) == 0 && S_ISREG(old.st_mode);
    draft->file = file_of(open_draft(name, exists ? 0600 : 0666));
    if (!draft->file) {
        return false;
    }
    draft->path = g_steal_pointer(&name);
    if (exists) {
        fchmod(draft->file->descriptor, old.st_mode & 0777U); /* some disks have no permissions to keep */
    }
    return true;
}

bool draft_replace(Draft *draft, const char *path) {
    if (!os_rename(draft->path, path)) {
        return false;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    int entries = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (entries >= 0) {
        fsync(entries);
        close(entries);
    }
    return true;
}

void draft_clear(Draft *draft) {
    if (draft->path) {
        if (claim(draft->file->descriptor, draft->path)) {
            unlink(draft->path);
        }
        g_clear_pointer(&draft->file, os_close);
        g_clear_pointer(&draft->path, g_free);
    }
}

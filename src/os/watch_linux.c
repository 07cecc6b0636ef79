#include "os/watch.h"

#include <dirent.h>
#include <errno.h>
#include <stdbool.h>
#include <sys/inotify.h>
#include <unistd.h>

#define EVENTS (IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_ONLYDIR)

struct Watcher {
    char *folder;
    int file; /* of inotify */
    const char *trouble;
};

/* Breadth first, so that the limit leaves out the deepest. Adding a folder again does no harm. */
void watcher_rescan(Watcher *watcher) {
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(watcher->folder));
    watcher->trouble = NULL;
    for (guint i = 0; i < MIN(folders->len, WATCH_FOLDERS_MAX); i++) {
        const char *path = folders->pdata[i];
        /* Some file systems do not say which entries are links. */
        bool added = inotify_add_watch(watcher->file, path, EVENTS | (i ? IN_DONT_FOLLOW : 0)) >= 0;
        if (!added && (errno == ENOSPC || errno == EBADF)) {
            watcher->trouble = "the system's limits on inotify have been reached";
            return;
        }
        DIR *folder = added ? opendir(path) : NULL;
        for (const struct dirent *entry; folder && (entry = readdir(folder));) {
            if (entry->d_name[0] != '.' && (entry->d_type == DT_DIR || entry->d_type == DT_UNKNOWN)) {
                g_ptr_array_add(folders, g_build_filename(path, entry->d_name, NULL));
            }
        }
        if (folder) {
            closedir(folder);
        }
    }
    if (folders->len > WATCH_FOLDERS_MAX) {
        watcher->trouble = "there are too many folders";
    }
}

Watcher *watcher_new(const char *folder) {
    Watcher *watcher = g_new(Watcher, 1);
    *watcher = (Watcher){.folder = g_strdup(folder), .file = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    watcher_rescan(watcher);
    return watcher;
}

void watcher_free(Watcher *watcher) {
    if (watcher) {
        close(watcher->file);
        g_free(watcher->folder);
        g_free(watcher);
    }
}

void watcher_poll(Watcher *watcher, void (*changed)(const char *name, void *data), void *data) {
    _Alignas(struct inotify_event) char buffer[16384];
    for (ssize_t size; (size = read(watcher->file, buffer, sizeof buffer)) > 0;) {
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const void *)at;
            at += sizeof *event + event->len;
            const char *name = event->len ? event->name : "";
            bool folders = event->mask & IN_Q_OVERFLOW || (event->mask & IN_ISDIR && name[0] != '.');
            changed(folders ? NULL : name, data);
        }
    }
}

const char *watcher_trouble(const Watcher *watcher) {
    return watcher->trouble;
}

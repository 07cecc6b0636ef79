#include "os/watch.h"

#include "document/file_kinds.h"

#include <dirent.h>
#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

/* Editors save in several steps, so it waits for quiet; but not for ever, if something keeps writing. */
enum { QUIET_US = 120000, PATIENCE_US = 600000 };

#define EVENTS (IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_ONLYDIR)

static const char *const SCENE_SUFFIXES[] = {"gltf", "glb", "bin", NULL};

struct Watch {
    char *folder;
    int file; /* of inotify */
    const char *trouble;
    bool folders_changed;
    FileChange change;
    int64_t first_us, last_us; /* when it began and was last added to */
};

/* Breadth first, so that the limit leaves out the deepest. Adding a folder again does no harm. */
static void add_folders(Watch *watch) {
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(watch->folder));
    watch->trouble = NULL;
    for (guint i = 0; i < MIN(folders->len, WATCH_FOLDERS_MAX); i++) {
        const char *path = folders->pdata[i];
        /* Some file systems do not say which entries are links. */
        bool added = inotify_add_watch(watch->file, path, EVENTS | (i ? IN_DONT_FOLLOW : 0)) >= 0;
        if (!added && (errno == ENOSPC || errno == EBADF)) {
            watch->trouble = "the system's limits on inotify have been reached";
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
        watch->trouble = "there are too many folders";
    }
}

Watch *watch_new(const char *folder) {
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){.folder = g_strdup(folder), .file = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    add_folders(watch);
    return watch;
}

void watch_free(Watch *watch) {
    if (watch) {
        close(watch->file);
        g_free(watch->folder);
        g_free(watch);
    }
}

static FileChange take_event(Watch *watch, const struct inotify_event *event) {
    const char *name = event->len ? event->name : "";
    if (event->mask & IN_Q_OVERFLOW || (event->mask & IN_ISDIR && name[0] != '.')) {
        watch->folders_changed = true;
        return CHANGE_GAME;
    }
    const char *dot = strrchr(name, '.');
    if (!dot || name[0] == '.') {
        return CHANGE_NONE;
    }
    g_autofree char *suffix = g_ascii_strdown(dot + 1, -1);
    FileChange change = g_strv_contains(SCENE_SUFFIXES, suffix) ? CHANGE_GAME : CHANGE_NONE;
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        if (file_is(kind, name)) {
            change = MAX(change, kind > FILE_FONT ? CHANGE_GAME : CHANGE_ART);
        }
    }
    return change;
}

FileChange watch_poll(Watch *watch, int64_t now_us) {
    _Alignas(struct inotify_event) char buffer[16384];
    for (ssize_t size; (size = read(watch->file, buffer, sizeof buffer)) > 0;) {
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const void *)at;
            at += sizeof *event + event->len;
            FileChange change = take_event(watch, event);
            if (change) {
                watch->first_us = watch->change ? watch->first_us : now_us;
                watch->last_us = now_us;
                watch->change = MAX(watch->change, change);
            }
        }
    }
    FileChange change = watch->change;
    if (!change || (now_us - watch->last_us < QUIET_US && now_us - watch->first_us < PATIENCE_US)) {
        return CHANGE_NONE;
    }
    /* Before the caller reads the files, so that nothing saved in a new folder falls between the two. */
    if (watch->folders_changed) {
        watch->folders_changed = false;
        add_folders(watch);
    }
    watch->change = CHANGE_NONE;
    return change;
}

const char *watch_trouble(const Watch *watch) {
    return watch->trouble;
}

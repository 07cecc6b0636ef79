#include "session/watch.h"

#include "document/file_kinds.h"

#include <string.h>

/* Editors save in several steps, so it waits for quiet; but not for ever, if something keeps writing. */
enum { QUIET_US = 120000, PATIENCE_US = 600000 };

static const char *const SCENE_SUFFIXES[] = {"gltf", "glb", "bin", NULL};

struct Watch {
    Watcher *watcher;
    bool folders_changed;
    FileChange change;
    int64_t first_us, last_us; /* when it began and was last added to */
    int64_t now_us;
};

Watch *watch_new(const char *folder) {
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){.watcher = watcher_new(folder)};
    return watch;
}

void watch_free(Watch *watch) {
    if (watch) {
        watcher_free(watch->watcher);
        g_free(watch);
    }
}

static FileChange change_for(const char *name) {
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

static void note_change(const char *name, void *data) {
    Watch *watch = data;
    watch->folders_changed |= name == NULL;
    FileChange change = name ? change_for(name) : CHANGE_GAME;
    if (change) {
        watch->first_us = watch->change ? watch->first_us : watch->now_us;
        watch->last_us = watch->now_us;
        watch->change = MAX(watch->change, change);
    }
}

FileChange watch_poll(Watch *watch, int64_t now_us) {
    watch->now_us = now_us;
    watcher_poll(watch->watcher, note_change, watch);
    FileChange change = watch->change;
    if (!change || (now_us - watch->last_us < QUIET_US && now_us - watch->first_us < PATIENCE_US)) {
        return CHANGE_NONE;
    }
    /* Before the caller reads the files, so that nothing saved in a new folder falls between the two. */
    if (watch->folders_changed) {
        watch->folders_changed = false;
        watcher_rescan(watch->watcher);
    }
    watch->change = CHANGE_NONE;
    return change;
}

const char *watch_trouble(const Watch *watch) {
    return watcher_trouble(watch->watcher);
}

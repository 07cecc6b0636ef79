/* Nobody edits the files of a page. */
#include "os/watch.h"

Watcher *watcher_new(G_GNUC_UNUSED const char *folder) {
    return NULL;
}

void watcher_free(G_GNUC_UNUSED Watcher *watcher) {
}

void watcher_poll(G_GNUC_UNUSED Watcher *watcher, G_GNUC_UNUSED void (*changed)(const char *name, void *data),
                  G_GNUC_UNUSED void *data) {
}

void watcher_rescan(G_GNUC_UNUSED Watcher *watcher) {
}

const char *watcher_trouble(G_GNUC_UNUSED const Watcher *watcher) {
    return "a browser cannot watch files";
}

/* Asks the system which files have changed under a folder. While none has, that costs one system call. */
#ifndef OS_WATCH_H
#define OS_WATCH_H

#include <glib.h>

enum { WATCH_FOLDERS_MAX = 4096 };

typedef struct Watcher Watcher;

/* Hidden folders and links are left out. */
Watcher *watcher_new(const char *folder);
void watcher_free(Watcher *watcher);

/* Calls `changed` with the name, less its folders, of each file that has changed since the last call. The name is NULL
 * when a folder has changed, or too much to tell; watcher_rescan then takes in any new folders. It never waits. */
void watcher_poll(Watcher *watcher, void (*changed)(const char *name, void *data), void *data);
void watcher_rescan(Watcher *watcher);

/* Why some of it is not watched, or NULL. */
const char *watcher_trouble(const Watcher *watcher);

#endif

/* Notices files being saved under a folder. While none is, that costs one system call a frame. */
#ifndef OS_WATCH_H
#define OS_WATCH_H

#include <glib.h>
#include <stdint.h>

enum { WATCH_FOLDERS_MAX = 4096 };

/* Each includes those before it. */
typedef enum FileChange { CHANGE_NONE, CHANGE_ART, CHANGE_GAME } FileChange;

typedef struct Watch Watch;

/* Hidden folders and links are left out. */
Watch *watch_new(const char *folder);
void watch_free(Watch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_free)

/* What has changed since the last answer, once the saving has settled. */
FileChange watch_poll(Watch *watch, int64_t now_us);

/* Why some of it is not watched, or NULL. */
const char *watch_trouble(const Watch *watch);

#endif

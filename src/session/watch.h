/* Notices a game's files being saved, and waits for the saving to settle. */
#ifndef SESSION_WATCH_H
#define SESSION_WATCH_H

#include "os/watch.h"

#include <stdint.h>

/* Each includes those before it. */
typedef enum FileChange { CHANGE_NONE, CHANGE_ART, CHANGE_GAME } FileChange;

typedef struct Watch Watch;

Watch *watch_new(const char *folder);
void watch_free(Watch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_free)

/* What has changed since the last answer, once the saving has settled. */
FileChange watch_poll(Watch *watch, int64_t now_us);

/* Why some of it is not watched, or NULL. */
const char *watch_trouble(const Watch *watch);

#endif

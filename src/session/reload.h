/* Live reload: loads a game again when its files are saved, and moves a session over to it. It needs no window. */
#ifndef SESSION_RELOAD_H
#define SESSION_RELOAD_H

#include "session/session.h"
#include "session/watch.h"

typedef Game *(*GameLoader)(void *user, Problems *problems);

typedef struct Reload {
    char *folder;
    GameLoader load;
    void *user;
    Watch *watch;
    Problems problems; /* of the files as they are now */
    GString *misfits;  /* of the last CHANGE_GAME; see world_carry */
} Reload;

/* Watches the game at `path`, which `load` loads when it is handed `user`. */
Reload *reload_new(const char *path, GameLoader load, void *user);
void reload_free(Reload *reload);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reload, reload_free)

/* Once a frame. After CHANGE_GAME the session has another Game; after CHANGE_ART it is as it was, though `problems` may
 * not be. `begun` is false while the title screen shows. */
FileChange reload_poll(Reload *reload, Session *session, bool begun, int64_t now_us);

#endif

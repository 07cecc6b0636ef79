/* One game being played: its World, the inputs that are played back into it, and the record of every tick. */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "content/inputs.h"
#include "content/slots.h"

typedef struct Session {
    const Game *game;
    World *world;
    World *previous; /* a tick earlier, for drawing between the two */
    Events *events;  /* of the last tick */
    const Inputs *playback;
    InputCursor cursor;
    Inputs *record;
    TfSettings settings; /* of live ticks; after a playback, its last */
    int slot;            /* that live play saves in, or 0 */
    bool continues;      /* the slot holds this very game */
    bool save_due;
} Session;

/* Both must outlive it. `playback` may be NULL; otherwise it has passed start_check, and replaces `seed`. */
Session *session_new(const Game *game, const Inputs *playback, uint32_t seed);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* Whether the next tick's input comes from the playback. */
bool session_playing_back(const Session *session);

/* One tick, with the playback's input while it lasts and `live` after that. */
void session_tick(Session *session, TfInput live);

/* Before the first tick: has live play save in a slot. With `from`, a used slot, the game goes on from its save. */
void session_use_slot(Session *session, int number, const Slot *from);

typedef enum SaveResult { SAVE_NOT_DUE, SAVE_WRITTEN, SAVE_NO_SLOT, SAVE_FAILED } SaveResult;

/* After a tick: writes the save that a live tick asked for, once no event is running. */
SaveResult session_save(Session *session, GError **error);

#endif

/* One game being played, with no window: its World, and a timeline along which it can move either way. The timeline
 * is a start and the inputs since, and keyframes.h keeps a copy of the World now and then, so any tick is reached by
 * stepping on from the copy before it. A session also checks a playback, writes a recording, and saves in a slot.
 * practice.h turns the practice tools' keys into moves along the timeline, and reload.h moves it to an edited game. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "session/console.h"
#include "session/keyframes.h"
#include "stored/recordings/checker.h"
#include "stored/recordings/recorder.h"
#include "stored/saves/slots.h"

typedef struct Session {
    const Game *game;
    Game *reloaded; /* `game`, once that is the session's own */
    World *world;
    World *previous; /* a tick earlier, for drawing between the two */
    Events *events;  /* of the last tick */
    TfInput input;   /* likewise */

    Inputs *record;   /* the timeline: what led here, and then what a playback or a rewind has left ahead */
    uint32_t tick;    /* the present, counted from its start */
    uint32_t reached; /* the farthest that has been stepped to, and so checked and recorded */
    bool playing;     /* ticks take their input from the timeline while it lasts */
    bool carried;     /* it starts in a World from before a live reload, which no inputs lead to */
    struct {
        uint32_t index, first;
    } run; /* the one of the timeline that was last read, and the ticks before it */
    Keyframes keyframes;
    Console *console; /* optional: is told of each tick when it is first reached */

    const Inputs *playback;
    Inputs *dropped;   /* `playback`, once that is the session's own */
    uint32_t faithful; /* for how many ticks the timeline is the playback's */
    Checker checker;
    bool force;         /* it plays on after a check has differed */
    Recorder *recorder; /* or NULL */
    char *record_path;
    GError *record_error; /* from when writing begins to fail, until someone takes it */

    TfSettings settings; /* of live ticks; after a playback, its last */
    int slot;            /* that live play saves in, or 0 */
    bool continues;      /* the slot holds an earlier moment of this very timeline */
    char *slot_text;     /* what it held when it was last loaded or written here */
    bool live;           /* the last tick was the player's */
    uint32_t save_asked; /* the tick that asked for a save that is still to be written, or 0 */
    uint32_t saved;      /* the tick of the last one written */
} Session;

/* Both must outlive it. `playback` may be NULL; otherwise it has passed start_check, and replaces `seed`. */
Session *session_new(const Game *game, const Inputs *playback, uint32_t seed);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* Whether the next tick's input comes from the timeline. */
bool session_playing_back(const Session *session);

/* Whether the playback has differed from its checks, so that the session must end. */
bool session_stopped(const Session *session);

/* One tick, with the timeline's input while it is played back, and otherwise with `live`, which replaces all ahead. */
void session_tick(Session *session, TfInput live);

/* Goes to a tick of the timeline, or to its end. One tick ahead, that is a plain step. */
void session_seek(Session *session, uint32_t tick);

/* A save state: the inputs that led to the present. Free with inputs_free. */
Inputs *session_state(const Session *session);

/* The same with checks, as a recording; or NULL if the timeline was carried over a reload. */
Inputs *session_so_far(const Session *session);

/* Makes one of its own states the timeline, and goes to its end. */
void session_load_state(Session *session, const Inputs *state);

/* Before the first tick: writes the timeline to a file as it is played. */
void session_record(Session *session, const char *path);

/* Ends that file, if there is one, at the present. */
bool session_end_recording(Session *session, GError **error);

/* Before the first tick: has live play save in a slot. With `from`, a used slot, the game goes on from its save. */
void session_use_slot(Session *session, int number, const Slot *from);

/* Takes over an edited game. The timeline starts anew at `world`, which no inputs lead to, so a playback and a
 * recording end. With NULL, before the first tick, it starts as a new game and the recording goes on. */
void session_change_game(Session *session, Game *game, const World *world);

/* Ends the timeline and any recording, and stands before the first tick of a new game, with no slot. */
void session_start_over(Session *session);

/* Likewise, but before the first tick of these inputs, which it takes over. They have passed start_check. */
void session_play(Session *session, Inputs *playback);

/* Forgets that the playback has differed, and compares no more of it. */
void session_stop_checking(Session *session);

/* Takes over a translated copy of its game. The timeline and the recording go on. */
void session_reword(Session *session, Game *game);

typedef enum SaveResult { SAVE_NOT_DUE, SAVE_WRITTEN, SAVE_NO_SLOT, SAVE_FAILED } SaveResult;

/* After a tick, if it was live: writes the save that a live tick asked for, once no event is running. */
SaveResult session_save(Session *session, GError **error);

#endif

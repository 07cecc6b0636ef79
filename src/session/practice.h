/* The practice tools: what their keys do to the passing of time. It needs no window. */
#ifndef SESSION_PRACTICE_H
#define SESSION_PRACTICE_H

#include "session/practice_keys.h"
#include "session/session.h"

enum { STATE_SLOTS = 4, FAST_SPEED = 4, SLOWEST = 3, REWIND_DOUBLINGS = 6, HOP_TICKS = 5 * TICKS_PER_SECOND };

/* Starts zeroed. Its own times are in sixtieths of a real second, whatever the game's speed. */
typedef struct Tools {
    uint32_t shown; /* TF_BIT of the Tool of each overlay */
    bool frozen, fast;
    int32_t slow, phase; /* the speed is halved `slow` times; how long since the last tick */
    int32_t rewinding;   /* for how long */
    int32_t stepping;    /* for how long a key that moves one tick has been held */
    int state;           /* the slot in use */
    Inputs *states[STATE_SLOTS];
    char note[64]; /* what the last key did */
    int32_t note_time, timeline_time;
    const char *refusal; /* the last reason in `events->refused`, with its input and tick */
    TfKey refused;
    uint32_t refused_tick;
} Tools;

/* What a frame is to do, in this order. */
typedef struct FramePlan {
    bool jumps;
    uint32_t to;
    int ticks;
} FramePlan;

void tools_clear(Tools *tools);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tools, tools_clear)

/* For when the timeline that they belong to is gone. */
void tools_forget_states(Tools *tools);

/* Once a frame, in which `due` ticks would run at full speed. It takes the presses out of `keys`. */
FramePlan tools_plan(Tools *tools, Session *session, ToolKeys *keys, int due);

/* After each tick that is shown. */
void tools_watch(Tools *tools, const Session *session);

static inline bool tools_show(const Tools *tools, Tool overlay) {
    return tools->shown & TF_BIT(overlay);
}

/* Whether the game waits for a key. */
static inline bool tools_holding(const Tools *tools) {
    return tools->frozen || tools_show(tools, TOOL_HELP);
}

/* Ticks undone in each sixtieth of a second. */
int tools_rewind_speed(const Tools *tools);

/* The pacer's blend, at the speed that the game is going. */
float tools_blend(const Tools *tools, float blend);

#endif

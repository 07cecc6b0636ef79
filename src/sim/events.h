/* What happened in a tick. The front end turns events into sound and picture; none of them changes the game. */
#ifndef SIM_EVENTS_H
#define SIM_EVENTS_H

#include "base/base.h"
#include "base/vec.h"
#include "sim/battle/gains.h"
#include "sim/commands/command.h"
#include "trefoil/input.h"

/* EVENT(constant, name, whether the trace adds the object's name). A cue's sound has the event's name. */
#define EVENTS(EVENT) \
    EVENT(JUMP, "jump", false) \
    EVENT(LAND, "land", false) \
    EVENT(SWITCH, "switch", false) \
    EVENT(INTERACT, "interact", true) \
    EVENT(HELP, "help", true) \
    EVENT(PAUSE, "pause", false) \
    EVENT(RESUME, "resume", false) \
    EVENT(HUD_SHOW, "hud_show", false) \
    EVENT(HUD_HIDE, "hud_hide", false) \
    EVENT(SLASH, "slash", false) \
    EVENT(TOSS, "toss", false) \
    EVENT(CLANK, "clank", false) \
    EVENT(HALT, "halt", false) \
    EVENT(CATCH, "catch", false) \
    EVENT(FLY, "fly", false) \
    EVENT(HOP, "hop", false) \
    EVENT(DASH, "dash", false) \
    EVENT(BONK, "bonk", false) \
    EVENT(BURROW, "burrow", false) \
    EVENT(SURFACE, "surface", false) \
    EVENT(FREEZE, "freeze", false) \
    EVENT(ICICLE, "icicle", false) \
    EVENT(ICICLE_BREAK, "icicle_break", false) \
    EVENT(SPLASH, "splash", false) \
    EVENT(SHIELD, "shield", false) \
    EVENT(DIVE, "dive", false) \
    EVENT(LEAP, "leap", false) \
    EVENT(STRUCK, "struck", true) \
    EVENT(FLOE, "floe", false) \
    EVENT(HURT, "hurt", true) \
    EVENT(NOTICE, "notice", true) \
    EVENT(DIZZY, "dizzy", true) \
    EVENT(CUT, "cut", true) \
    EVENT(BREAK, "break", true) \
    EVENT(UNCOVER, "uncover", true) \
    EVENT(CRANK, "crank", true) \
    EVENT(SPRING, "spring", true) \
    EVENT(DRIP, "drip", true) \
    EVENT(UNCOIL, "uncoil", true) \
    EVENT(FROZEN, "frozen", true) \
    EVENT(TICK, "tick", true) \
    EVENT(THUD, "thud", true) \
    EVENT(SHATTER, "shatter", true) \
    EVENT(ON, "on", true) \
    EVENT(OFF, "off", true) \
    EVENT(OPEN, "open", true) \
    EVENT(CLOSE, "close", true) \
    EVENT(RESPAWN, "respawn", false) \
    EVENT(DOOR, "door", true) \
    EVENT(GOAL, "goal", false) \
    EVENT(SAVE, "save", false) \
    EVENT(GOT, "got", false) \
    EVENT(SAY, "say", false) \
    EVENT(ADVANCE, "advance", false) \
    EVENT(CURSOR, "cursor", false) \
    EVENT(CONFIRM, "confirm", false) \
    EVENT(UNLOCK, "unlock", false) \
    EVENT(SOUND, "sound", false) \
    EVENT(SKIP, "skip", false) \
    EVENT(THE_END, "the_end", false) \
    EVENT(FAULT, "fault", false) \
    EVENT(RUNAWAY, "runaway", false) \
    EVENT(BATTLE, "battle", false) \
    EVENT(CANCEL, "cancel", false) \
    EVENT(WINDUP, "windup", false) \
    EVENT(GUARD, "guard", false) \
    EVENT(BLOCK, "block", false) \
    EVENT(SUPER_BLOCK, "super_block", false) \
    EVENT(DAMAGE, "damage", false) \
    EVENT(HEAL, "heal", false) \
    EVENT(POINTS, "points", false) \
    EVENT(AILMENT, "ailment", false) \
    EVENT(BOOST, "boost", false) \
    EVENT(FLIP, "flip", false) \
    EVENT(PASS, "pass", false) \
    EVENT(KNOCK_OUT, "knock_out", false) \
    EVENT(VANISH, "vanish", false) \
    EVENT(SUMMON, "summon", false) \
    EVENT(VICTORY, "victory", false) \
    EVENT(DEFEAT, "defeat", false) \
    EVENT(FLED, "fled", false) \
    EVENT(LEVEL_UP, "level_up", false) \
    EVENT(RAISE, "raise", false) \
    EVENT(REST, "rest", false) \
    EVENT(TAP, "tap", false) \
    EVENT(SLIP, "slip", false) \
    EVENT(BEEP, "beep", false) \
    EVENT(READY, "ready", false) \
    EVENT(SUCCESS, "success", false) \
    EVENT(FAIL, "fail", false) \
    EVENT(PRINT, "print", false) \
    EVENT(WEAK, "weak", false) \
    EVENT(RESISTED, "resisted", false) \
    EVENT(MISS, "miss", false) \
    EVENT(UNAFFECTED, "unaffected", false) \
    EVENT(CURE, "cure", false) \
    EVENT(REVIVE, "revive", false) \
    EVENT(STEAL, "steal", false) \
    EVENT(ESCAPE, "escape", false) \
    EVENT(DELAY, "delay", false) \
    EVENT(STUDY, "study", false) \
    EVENT(PARTICLES, "particles", false) \
    EVENT(WORD, "word", false) \
    EVENT(EFFECT, "effect", false) \
    EVENT(SHAKE, "shake", false)

#define EVENT_CONSTANT(constant, ...) EVENT_##constant,
typedef enum EventKind { EVENTS(EVENT_CONSTANT) EVENT_KINDS } EventKind;

/* The place in a script that a FAULT or a PRINT comes from. */
typedef struct ScriptPlace {
    const char *file; /* as ScriptFile has it */
    int32_t line;
    const char *traceback; /* of a FAULT, a line for each call; otherwise "" */
} ScriptPlace;

typedef struct Event {
    EventKind kind;
    int32_t room;   /* where it happened, which a tick that changes rooms needs */
    int32_t object; /* or NONE */
    /* SAY: the Line. GOT: the Item, or NONE for berries. UNLOCK: the ability. FAULT, RUNAWAY, RAISE: the Step. */
    int32_t value;
    /* In a battle, whom it happens to, or NONE. Then `value` is the amount for DAMAGE, HEAL, POINTS and BOOST, the
     * ailment's index for AILMENT, the ticks to the hit for WINDUP, whether it is now over for FLIP, who passed for
     * PASS, the EnemyDef for VANISH, the new level for LEVEL_UP, whether the party struck first for BATTLE, the status
     * for UNAFFECTED and CURE, the Item or NONE for STEAL, the turns for DELAY, and the strength in percent for SHAKE.
     * WEAK and RESISTED come just before the DAMAGE that they are about. STEAL happens to the thief. */
    int32_t fighter;
    int32_t count; /* GOT, STEAL: how many */
    /* SOUND: its name. FAULT, RUNAWAY: what went wrong. PRINT, WORD: the text. EFFECT: a look. */
    const char *text;
    const ScriptPlace
        *place; /* a script's FAULT or PRINT; otherwise NULL. It lasts until the next tick, as `text` does. */
    union {
        struct {
            float volume, pitch; /* SOUND; for PARTICLES, see staging.h */
            Vec3 at;
        };
        Gains gains; /* RAISE */
    };
} Event;

struct Draw;

typedef struct TfEvents {
    const char *refused[TF_KEY_COUNT]; /* for each input, the first condition that turned it down, or NULL */
    Command finished;                  /* as it was at the last SUCCESS or FAIL; the World may have dropped it */
    /* What the tick depended on, beyond the objects around the leader. */
    Box struck;      /* around the abilities' volumes */
    bool touched;    /* a volume acted on the leader */
    bool scripted;   /* steps ran */
    bool unforeseen; /* a script went by something that the solver does not tell apart */
    /* Only the solver sets these. It then decides each sim_draw, which it must put in the input that it keeps. */
    uint64_t (*decide)(void *decider, const struct Draw *draw);
    void *decider;
    uint32_t count, capacity;
    uint32_t text_used; /* of the room for scripts' texts, which follows the items */
    Event items[];
} Events;

static inline bool events_have(const Events *events, EventKind kind) {
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

const char *event_name(EventKind kind);

/* The name of the object that the trace puts after the event's, or NULL. */
const char *event_subject(const Game *game, const Event *event);

/* The bytes that one tick's events need in this game, and how to make an empty list in them. */
size_t events_size(const Game *game);
Events *events_init(const Game *game, void *memory);

/* Emits an event with copies of its `text` and `place`, which may be NULL. A FAULT or a PRINT is emitted even while a
 * room is being set up. Once a tick's room for text is used up, further ones are left out. */
void emit_script_event(Sim *sim, Event event);

#endif

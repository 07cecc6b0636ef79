/* This folder runs a game's Lua scripts. Lua holds only code: loading the scripts declares rows, such as steps and
 * object types, and is then frozen, and all that changes lies in the World. The Game has the scripts' text, from which
 * each thread makes a Lua state of its own, so any state serves any World. A step that waits is run again from its
 * top, and is given its earlier answers from the World's journal. This header lists all that scripts can call, and
 * the bindings, the reference page and the annotations for editors come from it. */
#ifndef LUA_API_H
#define LUA_API_H

#include "base/base.h"
#include "lua/abilities/api_ability.h"
#include "lua/api_core.h"
#include "lua/api_text.h"
#include "lua/battle/api_battle.h"
#include "lua/battle/api_fighter.h"
#include "lua/battle/api_hit.h"
#include "lua/battle/api_move.h"
#include "lua/battle/api_speech.h"
#include "lua/battle/api_status.h"
#include "lua/creatures/api_creature.h"
#include "lua/objects/api_object.h"
#include "lua/screens/api_goods.h"
#include "lua/screens/api_screen.h"
#include "lua/staging/api_staging.h"
#include "lua/strikes/api_strike.h"

typedef enum ApiKind {
    API_CLASS,    /* a type that other entries belong to; it has no owner */
    API_ALIAS,    /* another name for its `type`, such as one for the name of an item; it has no owner */
    API_FUNCTION, /* trefoil.name(...) */
    API_METHOD,   /* value:name(...) */
    API_PROPERTY, /* value.name */
    API_KEY,      /* of a descriptor */
    API_HOOK,     /* a key whose value is a function that the engine calls */
} ApiKind;

/* Where an entry may be used, and what else is true of it. */
enum {
    API_AT_LOAD = 1U << 0U,
    API_IN_STEP = 1U << 1U,
    API_IN_FUNC = 1U << 2U,
    API_IN_OBJECT = 1U << 3U,
    API_IN_COMMAND = 1U << 4U,
    API_IN_MOVE = 1U << 5U,
    API_IN_OCCASION = 1U << 6U, /* this and the next three are kinds of a status's hook */
    API_IN_AIM = 1U << 7U,
    API_IN_HIT = 1U << 8U,
    API_IN_QUESTION = 1U << 9U,
    API_IN_ABILITY = 1U << 14U,
    API_IN_ROUTINE = API_IN_STEP | API_IN_MOVE,
    API_IN_FIGHT = API_IN_ROUTINE | API_IN_OCCASION,
    API_IN_WRITER = API_IN_FIGHT | API_IN_OBJECT | API_IN_ABILITY, /* it may change the game */
    API_IN_ACTION = API_IN_WRITER | API_IN_COMMAND,
    API_IN_CHANCE = API_IN_ACTION | API_IN_AIM, /* it may draw random numbers */
    API_IN_PLAY = API_IN_CHANCE | API_IN_FUNC | API_IN_HIT | API_IN_QUESTION,
    API_REQUIRED = 1U << 16U, /* a key or hook that a descriptor must have */
    API_OPEN = 1U << 17U,     /* a class that also has fields from a game or its files; a hook that is such a key too */
    API_WAITS = 1U << 18U,
};

/* Types are written as LuaLS has them. */
typedef struct ApiEntry {
    ApiKind kind;
    uint32_t traits;
    const char *owner; /* a class */
    const char *name;
    const char *params; /* such as "x: number, y?: number"; a method's are without `self` */
    const char *type;   /* of the value or the results, or "" */
    const char *doc;
} ApiEntry;

#define API_FIELDS "table<string, integer|number|boolean|string|trefoil.Field>"

/* The type of a key that holds a further set of its class's hooks. Those become a Declaration of their own, and the
 * key's value is that one's row. */
#define API_HOOKS "table<string, function>"

/* A command's `update` does not run when commands are automatic, so the game must not depend on what it sets. */
#define API_COMMAND_SETS_NOTHING \
    "a command's update cannot set flags or the game's state, since automatic commands skip it; set them in the " \
    "command's 'success' and 'fail' steps"

#define API_QUESTION_SETS_NOTHING \
    "this hook only answers a question, and may be asked any number of times, so it cannot set flags or the game's " \
    "state"

/* Each has its entries in SUBJECT_API, as ENTRY(constant, kind, owner, name, params, type, traits, doc), and its
 * functions in SUBJECT_BINDINGS; see request.h. Any may add to any class. A hook's traits say where its code runs. */
#define API_SUBJECTS(SUBJECT, with) \
    SUBJECT(CORE, with) \
    SUBJECT(OBJECTS, with) \
    SUBJECT(MOVING, with) \
    SUBJECT(APPEARANCE, with) \
    SUBJECT(TEXT, with) \
    SUBJECT(ABILITY, with) \
    SUBJECT(STATUS, with) \
    SUBJECT(STRIKE, with) \
    SUBJECT(HIT, with) \
    SUBJECT(MOVE, with) \
    SUBJECT(FIGHTER, with) \
    SUBJECT(SPEECH, with) \
    SUBJECT(STAGING, with) \
    SUBJECT(CREATURE, with) \
    SUBJECT(SCREEN, with) \
    SUBJECT(GOODS, with) \
    SUBJECT(BATTLE, with)

#define API_ENTRIES_OF(SUBJECT, ENTRY) SUBJECT##_API(ENTRY)
#define API_ENTRIES(ENTRY) API_SUBJECTS(API_ENTRIES_OF, ENTRY)

#define API_CONSTANT(constant, ...) ENTRY_##constant,
typedef enum ApiIndex { API_ENTRIES(API_CONSTANT) API_COUNT } ApiIndex;

extern const ApiEntry SCRIPT_API[API_COUNT];

/* The entry of a class that has this name, or NONE. */
int32_t api_find(ApiIndex owner, const char *name);

/* The class or the alias that has this name, or NONE. */
int32_t api_type(const char *name);

/* NONE for a class or an alias. */
int32_t api_owner(ApiIndex entry);

/* The next entry of a class. NONE comes before the first and after the last. */
int32_t api_next(ApiIndex owner, int32_t after);

/* NOLINTBEGIN(bugprone-macro-parentheses): `entry` is a name being declared. */
#define EACH_API_ENTRY(entry, owner) for (int32_t entry = NONE; (entry = api_next(owner, entry)) != NONE;)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Where these traits allow an entry, as in "only in a move". */
const char *api_places(uint32_t traits);

#endif

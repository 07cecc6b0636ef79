/* The Game: everything loaded, in one block that holds offsets instead of pointers. Nothing writes to it after
 * loading, so any number of worlds and threads share one. */
#ifndef SIM_GAME_H
#define SIM_GAME_H

#include "sim/abilities/ability.h"
#include "sim/battle/data.h"
#include "sim/decor.h"
#include "sim/script/expression.h"
#include "sim/tuning.h"

typedef enum Surface { SURFACE_GROUND, SURFACE_NO_DIG } Surface;

/* An actor is an object's index, the leader, or ACTOR_MEMBER minus a member's index. */
enum { ACTOR_LEADER = -2, ACTOR_MEMBER = -3 };

/* Only who speaks or gestures in a battle can be this: ACTOR_FOE minus a fighter's index. */
enum { ACTOR_FOE = ACTOR_MEMBER - MEMBERS_MAX };

/* Or this, for someone who is not there: ACTOR_VOICE minus the Line of their name. */
enum { ACTOR_VOICE = ACTOR_FOE - 100 };

/* Text that a player reads. step knows it by its index alone. */
typedef struct Line {
    Text id; /* what translations know it by; the same text may share one */
    Text text;
    /* For translators. */
    Text speaker, file; /* no file for the engine's own */
    int32_t line;
} Line;

typedef struct Member {
    Text name;
    int32_t title; /* a Line */
    Text look;
    uint32_t abilities;
    Bool fixed; /* it is never on the bench */
    MemberCombat combat;
} Member;

typedef struct Item {
    Text name;
    int32_t title, description; /* Lines */
    Text look;
    ItemTraits traits;
    Bool read;       /* by an expression */
    uint32_t counts; /* if a member can wear several: where the World has how many each does; otherwise 0 */
} Item;

enum { VARIABLE_BERRIES }; /* every game has this counter */

/* How players see that counter. What a game leaves out is NONE or 0, and is shown as berries. */
typedef struct Money {
    int32_t title, too_dear; /* Lines */
    Text look;
} Money;

/* A flag or a counter. A flag is a counter that is 0 or 1. */
typedef struct Variable {
    Text name;
    int32_t initial;
    Bool read;    /* by an expression */
    Bool counter; /* to a script it is a number, and not true or false */
    Bool visits;  /* it is behind Yarn's `visited` or `visited_count` */
    Text once; /* if it is behind a Yarn `once`: a checksum of its text, and after a dash, one of any commands in it */
} Variable;

typedef struct Corners {
    uint32_t index[3];
} Corners;

/* A mesh made from an outline or a ramp. Its vertices are the corners of its top, anticlockwise from above, and then
 * those under them. Its triangles are the top's, the bottom's and two for each side, anticlockwise from outside. */
typedef struct Prism {
    uint32_t sides; /* 0 for any other solid */
    float round, width, base;
} Prism;

/* A box, or with `triangles`, a mesh. Collision goes through the room's shapes; this is what the file said. */
typedef struct Solid {
    Vec3 min, max;
    Span vertices;  /* Vec3 */
    Span triangles; /* Corners */
    Prism prism;
    int32_t surface;
    Bool solid; /* false if it is only drawn */
    SolidDecor decor;
} Solid;

typedef struct ObjectDef {
    int32_t type;
    Text name;
    Vec3 at, size;
    Text look;
    Bool persistent;
    Expression when;
    int32_t on_active, help; /* Steps */
    Bool mentioned;          /* by an expression, a step or another object */
    int32_t owner;           /* the object that it is a part of, itself in a pool, or NONE */
    Span parts;              /* its own parts: the index of the first, and how many */
    uint32_t answers;        /* the offset of its ObjectAnswers in the Game, or 0 for those of its type */
    uint32_t props;          /* the offset of its type's properties in the Game */
    uint32_t state;          /* the offset of its Object in the World; its type's state comes next */
    uint32_t appearance;     /* that of its Appearance, or 0 */
} ObjectDef;

typedef struct View {
    float yaw, pitch; /* degrees */
    float distance;
} View;

typedef struct Room {
    Text name;
    int32_t title; /* a Line */
    Vec3 spawn;
    Bool ice;
    View view;
    float fall_limit;
    int32_t help, on_enter; /* Steps */
    Span solids;            /* Solid */
    Span objects;           /* ObjectDef */
    Span expectations;      /* compile/expectations.h */
    RoomDecor decor;
    /* Derived by the loader. */
    Span shapes;       /* Shape */
    Span shape_tree;   /* TreeNode over `shapes` */
    Span fixed_tree;   /* TreeNode over the objects that never move */
    uint32_t movers;   /* how many objects do */
    float mover_reach; /* half the width of the widest of them */
    Span watchers;     /* uint32_t: the objects that depend on an expression */
} Room;

typedef struct Step {
    int32_t type;
    int32_t next;
    uint32_t args; /* the offset of its type's arguments in the Game */
    Text file;
    int32_t line;
    int32_t room; /* whose objects it may name, or NONE */
} Step;

/* Where the parts of a World that follow the size of the game begin. */
typedef struct WorldLayout {
    uint32_t effects[ABILITIES_MAX]; /* the state of each ability's effect */
    uint32_t use, use_state_size;    /* OwnAbilities and a state, in a game with abilities of its own; otherwise 0 */
    uint32_t variables;              /* int32_t for each Variable */
    uint32_t items;                  /* int32_t for each Item */
    uint32_t wearers;                /* uint32_t for each Item */
    uint32_t gains;       /* Gains for the party and then for each Member, if anything raises stats; otherwise 0 */
    uint32_t retry;       /* in a game with enemies, a copy of all from `variables` to here during a battle */
    uint32_t retry_party; /* likewise a RetryParty */
    uint32_t drops;       /* likewise int32_t for each Item: how many the battle has dropped */
    uint32_t agenda;      /* likewise an Agenda */
    uint32_t stores, store_size;      /* likewise a store for each fighter; see fighter.h */
    uint32_t undo;                    /* likewise another such copy during an event; see once.h */
    uint32_t journal;                 /* a Journal if the game's scripts add a step; otherwise this is 0 */
    uint32_t staging;                 /* a Staging if a step needs one, or else 0; it lies after `room` */
    uint32_t room;                    /* from here on, everything is cleared on entering a room */
    uint32_t ropes;                   /* Ropes if its scripts draw any; otherwise this is 0 */
    uint32_t battle_theme;            /* in a game with scripts, the Text that one has chosen; otherwise this is 0 */
    uint32_t awake, stirred, touched; /* a bit for each object of the room */
    uint32_t movers;                  /* Mover */
    uint32_t size;
} WorldLayout;

typedef struct ScriptFile {
    Text name; /* within the game, such as scripts/mint.lua */
    Text text;
} ScriptFile;

typedef struct NamedEvent {
    Text name;
    int32_t room;  /* or NONE for the game's own */
    int32_t first; /* a Step */
} NamedEvent;

/* Text that a script has in quotation marks. The World cannot hold text, so it holds these. */
typedef struct ScriptWord {
    Text text;
    int32_t steps; /* that say it, if a fighter does; otherwise NONE */
    int32_t line;  /* if it is shown over a fighter; otherwise NONE */
} ScriptWord;

/* Text for players that a script has declared. Its rows are shared between Games, so they cannot hold a Line. */
typedef struct DeclaredText {
    Text source;
    int32_t line;
} DeclaredText;

/* A game's Lua scripts. It is all zero in a game without any. */
typedef struct Scripts {
    uint32_t rows[2];   /* a pointer to what they add; see extensions.h */
    uint32_t reads[2];  /* a pointer that only the solver sets; see script_reads.h */
    Bool have_run;      /* likewise: one has run in its search */
    uint32_t key[4];    /* a hash of the files */
    Span files;         /* ScriptFile, in the order in which they are run */
    Span flags;         /* int32_t: the Variables that they can name, sorted by name */
    Span events;        /* NamedEvent, sorted by room and name */
    int32_t gained;     /* the Variable that says `after_gain` is due, or 0 if they have no such steps */
    int32_t after_gain; /* Steps */
    int32_t studied;    /* the first of a Variable for each enemy, or 0 if they do not ask what has been studied */
    Span lists;         /* int32_t: the first Step of each list that they have prepared */
    Span state;         /* int32_t: the Variable that holds each field of their state of the whole game */
    Span prompts;       /* CommandDef: each action command that they have prepared */
    Span words;         /* ScriptWord, sorted */
    int32_t say;        /* 1 more than the Step that `trefoil.say` runs, or 0 if they never use that */
    Span texts;         /* DeclaredText; see declared_text in strings/line.h */
    Bool draws_ropes;
} Scripts;

struct TfGame {
    uint32_t size;
    uint32_t own_size;      /* of a translated copy: its size before, after which its own Lines are kept; or else 0 */
    uint32_t extensions[2]; /* a pointer, and zero in a game without any; see extensions.h */
    Text id;
    Bool lone;     /* it is one room's file */
    int32_t title; /* a Line */
    Tuning tuning;
    int32_t start;        /* a Room */
    Span party;           /* int32_t: Members, the leader first */
    uint32_t abilities;   /* unlocked at the start */
    Span ability_texts;   /* AbilityText */
    int32_t help_speaker; /* a Member */
    int32_t no_help;      /* Steps, for a room without help */
    Span level_options;   /* LevelOption */
    int32_t level_step;   /* the Step that offers them, if there are any */
    CommandDef flee;
    Text title_music, battle_music;
    Money money;
    Bool tools; /* whether players have the practice tools */
    Span rooms, members, items, enemies, variables, lines, steps;
    Span moves; /* Skill: those that have a name */
    Span statuses, tags;
    Span status_order;              /* int32_t: the statuses, in the order in which they act */
    uint32_t status_hooks[WATCHES]; /* those that any status has */
    Span origins;                   /* see origin.h */
    Scripts scripts;
    WorldLayout layout;
    uint32_t most_objects; /* in any one room */
    Bool reads_nearness;   /* an expression asks how near something is, so it can change in any tick */
    Bool reads_leader;     /* one asks who leads, or who is on the bench */
    Bool solo;             /* followers are not moved. Nothing depends on them, so the solver does without. */
    float floor_cosine;    /* the least y of a normal that can be stood on */
};

#define GAME_AT(game, Type, offset) ((const Type *)(const void *)((const char *)(game) + (offset)))
#define GAME_ARRAY(game, Type, span) GAME_AT(game, Type, (span).offset)

static inline const char *game_text(const Game *game, Text text) {
    return text ? GAME_AT(game, char, text) : "";
}

static inline const char *game_line(const Game *game, int32_t line) {
    return line == NONE ? "" : game_text(game, GAME_ARRAY(game, Line, game->lines)[line].text);
}

static inline const Room *game_room(const Game *game, int32_t room) {
    return &GAME_ARRAY(game, Room, game->rooms)[room];
}

static inline const Member *game_member(const Game *game, int32_t member) {
    return &GAME_ARRAY(game, Member, game->members)[member];
}

static inline const Item *game_item(const Game *game, int32_t item) {
    return &GAME_ARRAY(game, Item, game->items)[item];
}

static inline const EnemyDef *game_enemy(const Game *game, int32_t enemy) {
    return &GAME_ARRAY(game, EnemyDef, game->enemies)[enemy];
}

static inline const StatusDef *game_status(const Game *game, int32_t status) {
    return &GAME_ARRAY(game, StatusDef, game->statuses)[status];
}

static inline const Step *game_step(const Game *game, int32_t step) {
    return &GAME_ARRAY(game, Step, game->steps)[step];
}

static inline const ObjectDef *room_object(const Game *game, const Room *room, int32_t object) {
    return &GAME_ARRAY(game, ObjectDef, room->objects)[object];
}

#endif

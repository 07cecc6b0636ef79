/* This folder has what every other one is built from: plain 32-bit types, vectors, sets of bits, the random generator,
 * and structs that describe themselves. A Record is a constant array of Fields, and each Field gives the name, type and
 * offset of one member of a struct. For the Game's structs it adds the default, the range and the meaning, from which
 * come the loader, its messages and the reference pages. For the World's it says what saves, digests and the solver do
 * with the member. */
#ifndef BASE_FIELD_H
#define BASE_FIELD_H

#include "base/base.h"

typedef enum FieldType {
    FIELD_BOOL,
    FIELD_INT,
    FIELD_FLOAT,
    FIELD_VEC3,
    FIELD_SIZE,   /* a Vec3, positive on every axis */
    FIELD_CHOICE, /* an index into `choices` */
    FIELD_SET,    /* a bit for each of `choices` */
    FIELD_COLOR,  /* 0xRRGGBB, written "#rrggbb" */
    FIELD_TEXT,   /* a Text */
    /* Indices into the Game's tables, written as names. NONE where they are left out. */
    FIELD_LINE, /* text that a player reads */
    FIELD_ROOM,
    FIELD_OBJECT,   /* of the same room */
    FIELD_ENTRANCE, /* an object of another room, which the struct's previous member names */
    FIELD_ACTOR,    /* an object, or see ACTOR_LEADER */
    FIELD_MEMBER,
    FIELD_ITEM,
    FIELD_ENEMY,
    FIELD_MOVE,
    FIELD_VARIABLE, /* a flag or counter that this field writes to */
    FIELD_STEPS,    /* the first of a list of steps; inside another list, that list goes on after it */
    FIELD_THREAD,   /* the first of a list of steps after which nothing goes on */
    FIELD_EVENT,    /* the first step of a named event */
    /* Larger values. */
    FIELD_EXPRESSION,  /* an Expression */
    FIELD_ASSIGNMENTS, /* a Span of Assignment, written as a mapping */
    FIELD_COMMAND,     /* a CommandDef */
    FIELD_AMOUNT,      /* an Amount: a whole number, or an expression about a fighter */
    FIELD_TAGS,        /* a TagSet that something carries */
    FIELD_TAG_FILTER,  /* a TagSet that something looks for */
    /* Each of these three is a Span of Rating, written as a list of names or as a mapping of names to amounts. */
    FIELD_STATUSES,
    FIELD_STATUS_GROUPS, /* statuses, or their tags */
    FIELD_TAG_AMOUNTS,
    FIELD_RECORD, /* a nested struct */
    FIELD_INLINE, /* a nested struct whose keys are written beside its owner's */
    FIELD_OTHER,  /* a key that the owner's loader reads itself */
} FieldType;

/* The value of a FIELD_COMMAND: an action command as a file gives it. */
typedef struct CommandDef {
    int32_t type;    /* NONE for no command */
    uint32_t params; /* the offset of its type's parameters in the Game */
} CommandDef;

/* The value of a FIELD_AMOUNT. Without an expression it is the number. */
typedef struct Amount {
    int32_t number;
    Span expression;
} Amount;

/* What a field of the World means to the solver. */
typedef enum Mark {
    MARK_INCIDENTAL, /* never decides whether a room can be finished */
    MARK_PUZZLE,     /* tells one situation from another */
    MARK_TIMER,      /* runs out by itself */
} Mark;

/* What a save does with a field of the World. If a nested record is undecided, its own Fields decide. */
typedef enum Keep {
    KEEP_UNDECIDED,
    KEEP_SAVED,
    KEEP_DERIVED, /* worked out again on loading */
    KEEP_DROPPED, /* it means nothing once the party has entered the room afresh */
} Keep;

/* The kind of file that a FIELD_TEXT names, which `trefoil check` looks for. A clip is a part of a look. */
typedef enum Asset {
    ASSET_NONE,
    ASSET_CLIP,
    ASSET_LOOK,
    ASSET_TEXTURE,
    ASSET_THEME,
    ASSET_SOUND,
    ASSET_MUSIC,
    ASSET_PICTURE,
    ASSET_POSTER, /* a picture, or NO_PICTURE */
    ASSET_EMOTE,  /* such as "alert" for ui/bubble_alert.svg */
    ASSET_ICON    /* of a status, such as "flame" for icons/flame.svg */
} Asset;

#define NO_PICTURE "none"
#define EMOTE_PREFIX "bubble_"

typedef struct Record Record;

typedef struct Field {
    const char *name;
    FieldType type;
    uint32_t offset;
    uint32_t size; /* of the whole member, which in the World may be an array */
    Mark mark;
    Keep keep;
    Asset asset;
    bool required;
    bool open;           /* a game may add to its `choices`; see Reader.choices_of */
    bool list;           /* the member is a Span of such values */
    bool literal;        /* a FIELD_TEXT that keeps a number, `true` or `false` as such, and any other text after a " */
    bool based;          /* a FIELD_RECORD that is a skill, so it may name a move to start from */
    bool of_step;        /* a FIELD_AMOUNT that is not about a fighter, so its value may matter to the solver */
    bool draws;          /* such an amount or a FIELD_EXPRESSION that is worked out once, so it may have random() */
    uint32_t given;      /* see GIVEN */
    const char *initial; /* the default, as a file would write it; without one, zero or NONE */
    float min, max;      /* the range of a number; both zero for plus or minus COORDINATE_MAX */
    const char *const *choices; /* ends with NULL */
    const Record *record;
    const char *unit;
    const char *doc;
} Field;

struct Record {
    const Field *fields;
    uint32_t count;
    uint32_t size;
    /* Optional: what is wrong with values that are each fine alone, or NULL. */
    const char *(*check)(const void *value);
};

/* The start of a Field's initialiser, for a member whose key differs from its name, and for one whose key does not. */
#define KEY(key, Struct, member, TYPE) \
    .name = (key), .type = FIELD_##TYPE, .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member)
#define PROP(Struct, member, TYPE) KEY(#member, Struct, member, TYPE)
#define STATE(Struct, member, TYPE, MARK) PROP(Struct, member, TYPE), .mark = MARK_##MARK
/* With NESTED, each nested Field has its own Mark. To make them all incidental, use STATE with a `.record`. */
#define NESTED(Struct, member, nested) STATE(Struct, member, RECORD, PUZZLE), .record = &(nested)

/* Put one of these last in each Field of the World. SAVED also marks a property that an object's state is worked out
 * from, so that loading a save can tell whether the property has been edited since. */
#define SAVED .keep = KEEP_SAVED
#define DERIVED .keep = KEEP_DERIVED
#define DROPPED .keep = KEEP_DROPPED

/* For a key with no default: the Bool that says whether the file has it. */
#define GIVEN(Struct, member) .given = (offsetof(Struct, member) + 1)

#define RECORD(Struct, table) .fields = (table), .count = COUNT(table), .size = sizeof(Struct)

/* NOLINTBEGIN(bugprone-macro-parentheses): `field` is a name being declared. */
#define EACH_FIELD(field, of) \
    for (const Field *field = (of)->fields; field && field < (of)->fields + (of)->count; field++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The size of one value of the field: an element of its list or array. */
uint32_t field_value_size(const Field *field);

static inline bool field_is_rated(const Field *field) {
    return field->type >= FIELD_STATUSES && field->type <= FIELD_TAG_AMOUNTS;
}

/* Such a field takes amounts if it has a range. It needs them if they have a unit or a sign, since 1 is then no
 * sensible default. */
static inline bool field_takes_amounts(const Field *field) {
    return field->max != 0;
}

static inline bool field_needs_amounts(const Field *field) {
    return field->unit || field->min < 0;
}

/* Whether the field's values are indices, for which NONE stands for "nothing". */
static inline bool field_is_index(const Field *field) {
    return field->type >= FIELD_LINE && field->type <= FIELD_EVENT;
}

#endif

/* Tags are free words that a game puts on moves, statuses and enemies. Each is known by its index in Game.tags. */
#ifndef SIM_BATTLE_TAGS_H
#define SIM_BATTLE_TAGS_H

#include "base/base.h"

enum { BATTLE_TAGS_MAX = 128 };

/* Those that the engine gives or reads. They come first in every game. */
typedef enum BattleTag {
    TAGGED_ANY, /* every hit has it */
    TAGGED_CONTACT,
    TAGGED_RANGED,
    TAGGED_BASIC,
    TAGGED_SKILL,
    TAGGED_ITEM,
    TAGGED_COUNTER, /* the hit answers another, so it provokes no counter */
    TAGGED_PIERCE,
    TAGGED_FLIP,
    TAGGED_GROUND,
    TAGGED_AIR,
    TAGGED_UNDERGROUND,
    TAGGED_UNBLOCKABLE,
    TAGGED_RAW,
    TAGGED_HARMFUL, /* of statuses */
    TAGGED_HELPFUL,
    ENGINE_TAGS
} BattleTag;

extern const char *const ENGINE_TAG_NAMES[];

typedef struct TagDef {
    Text name;
    Bool given; /* something carries it */
    Text file;  /* where it is first named */
    int32_t line;
    int32_t title; /* the Line that players see, or NONE for one of the engine's */
} TagDef;

typedef struct TagSet {
    uint32_t words[BATTLE_TAGS_MAX / 32];
} TagSet;

/* False for NONE. */
static inline bool tags_have(TagSet tags, int32_t tag) {
    return tag >= 0 && tags.words[tag / 32] >> (uint32_t)(tag % 32) & 1U;
}

static inline TagSet tags_with(TagSet tags, int32_t tag) {
    tags.words[tag / 32] |= 1U << (uint32_t)(tag % 32);
    return tags;
}

static inline TagSet tags_without(TagSet tags, int32_t tag) {
    tags.words[tag / 32] &= ~(1U << (uint32_t)(tag % 32));
    return tags;
}

static inline TagSet tags_joined(TagSet a, TagSet b) {
    for (size_t i = 0; i < COUNT(a.words); i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static inline bool tags_meet(TagSet a, TagSet b) {
    uint32_t both = 0;
    for (size_t i = 0; i < COUNT(a.words); i++) {
        both |= a.words[i] & b.words[i];
    }
    return both != 0;
}

/* NONE if the game has no such tag. */
int32_t tag_find(const Game *game, const char *name);
const char *tag_name(const Game *game, int32_t tag);

#endif

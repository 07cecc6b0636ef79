/* Tags are all that abilities and objects know of each other. An ability strikes with some, and an object answers to
 * some: its type's, unless its file says `answers_to`. A set of them is a word with a bit for each. The built-in tags
 * come first, and then those that the game's scripts strike with. */
#ifndef SIM_OBJECTS_TAGS_H
#define SIM_OBJECTS_TAGS_H

#include "base/base.h"

/* TAG(constant, name). The library's TF_HORN and so on have these values, so a new one goes last. */
#define TAGS(TAG) \
    TAG(HORN, "horn")           /* a slash or a dash */ \
    TAG(HORN_DASH, "horn_dash") /* always with horn */ \
    TAG(BOOMERANG, "boomerang") \
    TAG(HALT, "halt") /* all that is within reach of the boomerang while it is held in place */ \
    TAG(FREEZE, "freeze") \
    TAG(ICICLE, "icicle") /* always with freeze */ \
    TAG(UPROOT, "uproot") /* the party coming up from a dig */

#define TAG_INDEX(constant, name) TAG_INDEX_##constant,
enum { TAGS(TAG_INDEX) TAG_COUNT };

#define TAG_CONSTANT(constant, name) TAG_##constant = 1U << (unsigned)TAG_INDEX_##constant,
enum { TAGS(TAG_CONSTANT) };

#define ALL_TAGS UINT32_MAX

enum { STRIKE_TAGS_MAX = 32, REACTIONS_MAX = 4 };

/* The built-in ones, in the order of their bits, and ending with NULL. */
extern const char *const TAG_NAMES[];

/* Any of the game's. NULL past the last. */
const char *strike_tag_name(const Game *game, int32_t tag);

/* One of the things that a strike can do to an object of some type. */
typedef struct Reaction {
    const char *name;
    uint32_t tags; /* that cause it by default. The first reaction has none here, and gets all that no other has. */
    bool of_parts; /* it is the object's parts that are struck */
} Reaction;

/* For each of a type's reactions, the tags that cause it. A type that names none has one. */
typedef struct ObjectAnswers {
    uint32_t tags[REACTIONS_MAX];
} ObjectAnswers;

struct ObjectDef;
struct ObjectType;

/* Shares a set of tags out among a type's reactions. */
ObjectAnswers answers_from_tags(const struct ObjectType *type, uint32_t tags);

/* All that an object answers to. No other strike reaches it, and the solver tries no other. */
uint32_t object_tags(const Game *game, const struct ObjectDef *def);

/* Whether any of the tags causes a reaction, which is an index into its type's. */
bool tags_cause(const Game *game, const struct ObjectDef *def, uint32_t tags, int reaction);

#endif

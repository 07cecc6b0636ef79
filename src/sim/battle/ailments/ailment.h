/* An ailment is a state that a fighter has for some turns. Its AilmentType says all there is to know of it: its words
 * and its look as data, and its rules as hooks. The World holds only the turns left, in Fighter.ailments, and the Game
 * holds sets of ailments as bits. Both go by the ailment's index, which is its place in AILMENT_TYPES. */
#ifndef SIM_BATTLE_AILMENTS_AILMENT_H
#define SIM_BATTLE_AILMENTS_AILMENT_H

#include "base/base.h"

/* How the arena draws a fighter that has the ailment. Every part is optional. */
typedef struct AilmentLook {
    uint32_t tint;        /* 0xRRGGBBAA, multiplied into the fighter's colour */
    const char *clip;     /* played unless the fighter is down or flipped */
    bool rigid;           /* the clip's first frame and the tint replace every other pose and colour */
    uint32_t slowdown;    /* the clip plays this many times slower */
    float squash, breath; /* with the clip, how far the fighter sags, and how far that rises and falls */
    struct {
        const char *picture;
        float ahead, up; /* how far it goes */
    } drift;             /* a mark that keeps floating off the fighter's head */
    const char *cover;   /* a look that is stretched over the fighter */
} AilmentLook;

/* Every hook is optional, and is called only for a fighter that has the ailment. A fighter's ailments take their turns
 * in the order of AILMENT_TYPES. `fighter` is an index into Battle.fighters, and `ailment` is the type's own index. */
typedef struct AilmentType {
    const char *name; /* in a game's files */
    const char *doc;
    const char *announcement; /* shown over whoever gets it */
    const char *icon;         /* a picture, shown with the turns left */
    AilmentLook look;
    /* The fighter loses its turns, cannot block, and falls if it flies. */
    bool stops_acting;
    /* Returns the damage of a hit that is about to land. Defence and blocking are already taken off, so it may be below
     * 0; it is brought into range afterwards. */
    int32_t (*change_damage_taken)(const Sim *sim, int32_t fighter, int32_t damage);
    /* After a hit that is not harmless, even if defence took all its damage. */
    void (*hit_taken)(Sim *sim, int32_t fighter, int32_t ailment);
    /* When the turn of the fighter's side ends, before the ailment counts down. */
    void (*turn_ended)(Sim *sim, int32_t fighter, int32_t ailment);
} AilmentType;

/* TYPE(constant). Each is a file here, which defines the constant and its name. */
#define AILMENT_TYPES(TYPE) \
    TYPE(POISON) \
    TYPE(FREEZE) \
    TYPE(SLEEP)

#define AILMENT_DECLARATION(constant) \
    extern const AilmentType constant##_AILMENT; \
    extern const char constant##_AILMENT_NAME[];
AILMENT_TYPES(AILMENT_DECLARATION)

/* A fighter has a word for each row and none to spare, because every snapshot copies them. */
#define AILMENT_PLUS_ONE(constant) +1 /* NOLINT(bugprone-macro-parentheses): it is a term of a sum. */
enum { AILMENTS_MAX = 0 AILMENT_TYPES(AILMENT_PLUS_ONE) };

/* The rows' names, as the choices of a Field. */
extern const char *const AILMENT_NAMES[];

/* NULL past the last type. */
const AilmentType *ailment_type(const Game *game, int32_t index);

/* Takes the ailment off the fighter. It can serve as a hook. */
void ailment_end(Sim *sim, int32_t fighter, int32_t ailment);

#endif

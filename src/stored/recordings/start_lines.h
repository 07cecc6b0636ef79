/* How a run begins, if not as a new game does: the header of an inputs file, or the options of the same names. Names
 * stay names here; start.h finds them in a game. */
#ifndef STORED_RECORDINGS_START_LINES_H
#define STORED_RECORDINGS_START_LINES_H

#include "base/base.h"
#include "base/vec.h"
#include "document/problems.h"

typedef enum StartKey {
    START_ROOM,
    START_ENTRANCE,
    START_AT,
    START_ABILITIES,
    START_PARTY,
    START_LEVEL,
    START_BATTLE,
    START_SET,
    START_GIVE,
    START_WEAR,
    START_WITHOUT,
    START_KEY_COUNT,
} StartKey;

extern const char *const START_KEYS[];

/* Whether the key can go with a save, which has nothing to say about it. */
static inline bool start_key_suits_save(StartKey key) {
    return key == START_WITHOUT || key == START_BATTLE;
}

/* An entrance, a member of the party, a level, an enemy, a variable to set, or an item to give or wear. */
typedef struct StartName {
    StartKey key;
    char *name;
    int32_t number;
    char *file;
    unsigned line;
    char *wearer; /* or NULL for the leader */
} StartName;

/* Zeroed, it is a new game. */
typedef struct Start {
    char *room; /* or NULL */
    char *save; /* the text of one, or NULL */
    char *file; /* this and `line` say where either is named */
    unsigned line;
    GArray *names; /* StartName, or NULL */
    bool has_at, has_abilities;
    Vec3 at;
    uint32_t abilities; /* a game's own may be among `names` instead, here and in `without` */
    uint32_t without;   /* abilities that are barred */
} Start;

Start start_copy(const Start *start);
void start_clear(Start *start);

/* Moves the game's own abilities from the sets to `names`, so that the start can be written. */
void start_name_abilities(Start *start, const Game *game);

/* Copies the name's texts. */
void start_add_name(Start *start, StartName name);

/* Adds the value of a line, or a problem. `line` is 0 for an option, which replaces what a line said. */
void start_read(Start *start, StartKey key, const char *value, const char *file, unsigned line, Problems *problems);

/* Where the comment after such a value begins, or its end. */
size_t start_value_length(const char *value);

/* The first name with this key, or NULL. */
const StartName *start_name(const Start *start, StartKey key);

/* Whether it says anything that a save also says. */
bool start_is_custom(const Start *start);

/* Appends the header lines that read back as the same start. */
void start_format(GString *out, const Start *start);

#endif

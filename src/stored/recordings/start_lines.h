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
    START_SET,
    START_GIVE,
    START_WITHOUT,
    START_KEY_COUNT,
} StartKey;

extern const char *const START_KEYS[];

/* An entrance, a member of the party, a variable to set or an item to give. */
typedef struct StartName {
    StartKey key;
    char *name;
    int32_t number;
    char *file;
    unsigned line;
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
    uint32_t abilities;
    uint32_t without; /* abilities that are barred */
} Start;

Start start_copy(const Start *start);
void start_clear(Start *start);

/* Copies the name's texts. */
void start_add_name(Start *start, StartName name);

/* Adds the value of a line, or a problem. `line` is 0 for an option, which replaces what a line said. */
void start_read(Start *start, StartKey key, const char *value, const char *file, unsigned line, Problems *problems);

/* Where the comment after such a value begins, or its end. */
size_t start_value_length(const char *value);

/* Whether it says anything that a save also says. */
bool start_is_custom(const Start *start);

/* Appends the header lines that read back as the same start. */
void start_format(GString *out, const Start *start);

#endif

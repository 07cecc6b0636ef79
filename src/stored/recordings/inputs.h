/* Inputs files: what was held, for how many ticks. */
#ifndef STORED_RECORDINGS_INPUTS_H
#define STORED_RECORDINGS_INPUTS_H

#include "stored/recordings/start_lines.h"
#include "trefoil/input.h"

enum { INPUTS_MAX_TICKS = 100000000, DIGEST_VERSION = 2 };

/* The first line of a recording that was never closed, whose last line may be torn. */
#define INPUTS_UNFINISHED "@unfinished"

typedef struct InputRun {
    uint32_t ticks;
    TfInput input;
} InputRun;

/* The digest of the World after so many ticks. */
typedef struct InputCheck {
    uint32_t tick;
    uint64_t digest;
} InputCheck;

typedef struct Inputs {
    uint32_t seed;
    Start start;
    uint32_t ticks;  /* in all */
    GArray *runs;    /* InputRun */
    uint32_t digest; /* the version of the checks, or 0 */
    GArray *checks;  /* InputCheck, in order */
} Inputs;

/* A place in an Inputs. Starts zeroed. */
typedef struct InputCursor {
    uint32_t run, tick;
} InputCursor;

Inputs *inputs_new(uint32_t seed);

/* No ticks yet, and the same seed and start as `model`. */
Inputs *inputs_new_like(const Inputs *model);

void inputs_free(Inputs *inputs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inputs, inputs_free)

/* Both return NULL if they added any problem. */
Inputs *inputs_load(const char *path, Problems *problems);
Inputs *inputs_parse(const char *name, const char *text, size_t size, Problems *problems);

void inputs_append(Inputs *inputs, const TfInput *input, uint32_t ticks);

/* Keeps only the first `ticks` ticks, and their checks. */
void inputs_truncate(Inputs *inputs, uint32_t ticks);

/* How many checks are at or before a tick. */
guint inputs_checks_until(const Inputs *inputs, uint32_t tick);

/* The next tick's input, or NULL after the last. */
const TfInput *inputs_next(const Inputs *inputs, InputCursor *cursor);

/* The text of a file that reads back as the same inputs. Free with g_free. */
char *inputs_format(const Inputs *inputs);

/* Appends the part of that text which comes after so many ticks. */
void inputs_format_from(GString *out, const Inputs *inputs, uint32_t ticks);

#endif

/* Inputs files: what was held, for how many ticks. */
#ifndef CONTENT_INPUTS_H
#define CONTENT_INPUTS_H

#include "content/problems.h"
#include "trefoil/input.h"

enum { INPUTS_MAX_TICKS = 100000000 };

typedef struct InputRun {
    uint32_t ticks;
    TfInput input;
} InputRun;

/* How a run begins, if not as a new game does; see start.h. */
typedef struct Start {
    char *room;       /* or NULL */
    char *save;       /* the text of one, or NULL */
    uint32_t without; /* abilities that are barred */
    char *file;       /* this and `line` say where it is named */
    unsigned line;
} Start;

typedef struct Inputs {
    uint32_t seed;
    Start start;
    uint32_t ticks; /* in all */
    GArray *runs;   /* InputRun */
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

/* The next tick's input, or NULL after the last. */
const TfInput *inputs_next(const Inputs *inputs, InputCursor *cursor);

/* The text of a file that reads back as the same inputs. Free with g_free. */
char *inputs_format(const Inputs *inputs);

#endif

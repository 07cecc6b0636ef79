/* One playing of a sound. */
#ifndef MEDIA_CUE_H
#define MEDIA_CUE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Cue {
    const char *name; /* of a file in sounds/ */
    float volume;     /* 0 to 1, of the file's own level */
    float pitch;      /* its speed */
    int32_t source;   /* unless it is 0, the cue cuts short the last one from the same source */
    bool yields;      /* but is dropped if that is the same sound, and no more than half played */
} Cue;

static inline Cue plain_cue(const char *name) {
    return (Cue){.name = name, .volume = 1, .pitch = 1};
}

#endif

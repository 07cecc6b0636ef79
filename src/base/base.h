/* The few types that the Game and the World are made of. All are built from 32-bit words, so nothing is padded. */
#ifndef BASE_BASE_H
#define BASE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* The value of a macro, as text. */
#define QUOTED(macro) QUOTED_AS_IS(macro)
#define QUOTED_AS_IS(text) #text

enum {
    NONE = -1, /* an index that refers to nothing */
    TICKS_PER_SECOND = 60,
    PARTY_MAX = 8,    /* members and guests together */
    MEMBERS_MAX = 32, /* in a game */
    ROOM_OBJECTS_MAX = 10000,
    /* No room can stall a tick. Its work is counted, so every machine gives up at the same point. Looking at an
     * object or a term of an expression costs 1, and an overlap, a test of a shape or a step costs WORK_HEAVY. */
    WORK_MAX = 50000000,
    WORK_HEAVY = 10,
    COORDINATE_MAX = 100000,
};

#define TICK_SECONDS (1.0F / 60.0F)

typedef int32_t Bool;

/* The offset of a string in the Game. 0 is the empty string. */
typedef uint32_t Text;

/* An array in the Game: the offset of its first element, and how many it has. */
typedef struct Span {
    uint32_t offset;
    uint32_t count;
} Span;

typedef struct TfGame Game;
typedef struct TfWorld World;
typedef struct Sim Sim;

static inline void count_down(int32_t *timer) {
    *timer -= *timer > 0;
}

/* It stops at the largest value instead of overflowing. */
static inline void count_up(int32_t *counter) {
    if (*counter < INT32_MAX) {
        (*counter)++;
    }
}

static inline int32_t clampi(int64_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : (int32_t)value;
}

#endif

/* Seeded ice puzzles: slide every cube on to a plate, and a gate opens to the goal. */
#ifndef BENCH_PUZZLE_H
#define BENCH_PUZZLE_H

#include <glib.h>

typedef struct PuzzleKind {
    int cubes;
    int side;   /* in cells, at most 8 */
    int pushes; /* the fewest straight ones that solve it */
} PuzzleKind;

/* The text of a room file. Free with g_free. */
char *puzzle_room(PuzzleKind kind, guint32 seed);

#endif

/* Where in a room the leader fits: over each point of the grid, a column of clearances. Columns are worked out as they
 * are asked for, and what the room's solids make of them is kept from one state to the next. */
#ifndef SOLVE_STEERING_AIRSPACE_H
#define SOLVE_STEERING_AIRSPACE_H

#include "solve/map.h"
#include "solve/timeline.h"

enum { NEIGHBOURS = 8 };

/* One clearance of a column, in the present state. */
typedef struct Cell {
    Clearance is;
    int32_t column;
    bool reached; /* the flood stands on its floor */
    /* For whoever searches the cells. Each starts as zero. */
    uint32_t sweep;
    int32_t best;
    bool tried;
} Cell;

typedef struct Column {
    float x, z;
    Span fixed;                     /* Clearance: from the top down, without the objects */
    int32_t neighbours[NEIGHBOURS]; /* 0 until it is asked for */
    uint32_t version;               /* of the Airspace, when `cells` was filled */
    Span cells;                     /* Cell: from the top down */
} Column;

typedef struct Airspace {
    const Rules *rules;
    const World *world;
    int32_t room;
    Box bounds; /* of the room, with space to go round it */
    uint32_t version;
    Map index;
    GArray *columns, *fixed, *cells;
    GArray *barriers; /* the objects that are in the way */
} Airspace;

Airspace airspace_new(const Rules *rules);
void airspace_clear(Airspace *space);

/* Begins on a state. An object that changes in the timeline is left out, since there may be a moment to pass it. */
void airspace_start(Airspace *space, Timeline *line);

/* The cell that a leader at `pos` is in, or NONE. */
int32_t cell_at(Airspace *space, Vec3 pos);

/* The cells of the next column, in one of NEIGHBOURS directions of which the odd ones are diagonal. */
Span cells_beside(Airspace *space, int32_t column, int side);

static inline Cell *airspace_cell(const Airspace *space, int32_t index) {
    return AT(space->cells, Cell, index);
}

static inline Column *airspace_column(const Airspace *space, int32_t index) {
    return AT(space->columns, Column, index);
}

#endif

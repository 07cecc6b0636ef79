/* Joins the ways through single rooms into one route, which is played in the real game as it grows. */
#ifndef SOLVE_GAME_STITCH_H
#define SOLVE_GAME_STITCH_H

#include "solve/game/graph.h"

typedef struct Stitcher {
    GameGraph *graph;
    const Game *real;
    World *world; /* at the end of the route so far */
    Route route;
    bool reached;           /* the target */
    StopReason stop_reason; /* why the last call failed, unless it was that a way did not play */
    uint32_t outcomes;      /* of the events in the next room that it enters */
} Stitcher;

/* Begins with a copy of a route and of the World that it ends in. */
Stitcher stitcher_new(GameGraph *graph, const Game *real, const Route *opening, const World *world);
void stitcher_clear(Stitcher *stitcher);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stitcher, stitcher_clear)

/* Each of these returns whether it played. */

/* From the graph's first Visit. */
bool stitch_to_visit(Stitcher *stitcher, int32_t visit);

/* From that Visit, where the route now ends. */
bool stitch_to_target(Stitcher *stitcher, int32_t visit);

/* From the start of a summary, where the route now ends. After a departure it goes on into the next room. */
bool stitch_to_region(Stitcher *stitcher, const RoomSummary *summary, int32_t region);

#endif

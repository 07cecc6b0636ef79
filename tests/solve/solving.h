/* Asks the solver about a room, and plays what it answers. */
#ifndef SOLVE_SOLVING_H
#define SOLVE_SOLVING_H

#include "solve/solve.h"
#include "stored/recordings/start.h"
#include "support/run.h"

#include <string.h>

#define BOX(x0, y0, z0, x1, y1, z1) "{min: [" #x0 ", " #y0 ", " #z0 "], max: [" #x1 ", " #y1 ", " #z1 "]}, "
#define GOAL(x, y, z) "{type: goal, name: goal, at: [" #x ", " #y ", " #z "]}, "
#define ROOM(solids, objects) "fall_limit: -4\nsolids: [" solids "]\nobjects: [" objects "]\n"
#define WITH(party, abilities) "party: [" party "]\nabilities: [" abilities "]\n"
#define ON_FOOT WITH("bee", "")

/* A narrow floor from x = -1 to 8, with the goal behind a gate at x = 5 that is too wide to jump round. */
#define LANE BOX(-1, -1, -1, 8, 0, 1)
#define GATED(condition) \
    GOAL(7, 0, 0) "{type: gate, name: gate, at: [5, 0, 0], size: [1, 9, 30], opens_with: " condition "}, "

static inline Inputs *start_of(const Game *game, const char *lines) {
    g_auto(Problems) problems = {0};
    Inputs *start = inputs_parse("start.inputs", lines, strlen(lines), &problems);
    assert_true(start && start_check(game, start, &problems));
    return start;
}

/* The World at the end of a route. Counts the goals that it reaches. */
static inline World *replay(const Game *game, const Route *route, int *goals) {
    World *world = start_world(game, route->inputs);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    for (const TfInput *input; (input = inputs_next(route->inputs, &cursor));) {
        world_step(game, world, input, events);
        for (uint32_t i = 0; i < events->count; i++) {
            *goals += events->items[i].kind == EVENT_GOAL;
        }
    }
    return world;
}

/* A way to a goal must reach it, and one into a soft lock must not. */
static inline Report solve_game(const Game *game, const char *start_lines, SolveOptions options) {
    g_autoptr(Inputs) start = start_of(game, start_lines);
    Report report = solve(game, start, &options);
    int goals = 0;
    if (report.soft_lock == ANSWER_YES) {
        g_free(replay(game, &report.way_to_lock, &goals));
        assert_int_equal(goals, 0);
    }
    if (report.route == ANSWER_YES && options.target.kind == TARGET_GOAL) {
        g_free(replay(game, &report.way, &goals));
        assert_true(goals > 0);
    }
    return report;
}

/* Each `?` in the room stands for `part`. */
static inline Game *room_with(const char *yaml, const char *part) {
    g_autoptr(GString) text = g_string_new(yaml);
    g_string_replace(text, "?", part, 0);
    return test_room(text->str);
}

static inline const char *answer_name(Answer answer) {
    return answer == ANSWER_YES ? "yes" : answer == ANSWER_NO ? "no" : "unknown";
}

/* "no" without a route. With one, "yes", or if soft locks are asked about, "safe" or "locks". */
static inline const char *verdict(const Game *game, const char *start_lines, SolveOptions options) {
    g_auto(Report) report = solve_game(game, start_lines, options);
    if (!options.soft_locks || report.route != ANSWER_YES) {
        return answer_name(report.route);
    }
    return report.soft_lock == ANSWER_YES ? "locks" : report.soft_lock == ANSWER_NO ? "safe" : "unknown";
}

static inline const char *route_in(const char *yaml, const char *part) {
    g_autofree Game *game = room_with(yaml, part);
    return verdict(game, "", (SolveOptions){0});
}

static inline const char *locks_in(const char *yaml, const char *part) {
    g_autofree Game *game = room_with(yaml, part);
    return verdict(game, "", (SolveOptions){.soft_locks = true});
}

/* The room can be finished with one part in it, and not with the other. */
#define assert_twins(yaml, solvable, unsolvable) \
    do { \
        assert_string_equal(route_in(yaml, solvable), "yes"); \
        assert_string_equal(route_in(yaml, unsolvable), "no"); \
    } while (0)

#endif

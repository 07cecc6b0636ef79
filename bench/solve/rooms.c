#include "rooms.h"

#include "compile/load.h"
#include "solve/solve.h"

#include <stdio.h>
#include <time.h>

enum { PATIENCE_SECONDS = 120 };

#define ENEMY \
    "spawn: [1, 0, 5]\n" \
    "solids:\n" \
    "- {min: [-1, -1, -1], max: [17, 0, 11]}\n" \
    "- {min: [-1, 0, -1], max: [0, 8, 11]}\n" \
    "- {min: [16, 0, -1], max: [17, 8, 11]}\n" \
    "- {min: [0, 0, -1], max: [16, 8, 0]}\n" \
    "- {min: [0, 0, 10], max: [16, 8, 11]}\n" \
    "objects:\n" \
    "- {type: enemy, name: enemy, at: [8, 0, 5]}\n" \
    "- {type: goal, name: goal, at: [15, 0, 5]}\n"

#define ROCKS \
    "spawn: [1, 0, 6]\n" \
    "solids:\n" \
    "- {min: [-1, -1, -1], max: [21, 0, 13]}\n" \
    "- {min: [-1, 0, -1], max: [0, 8, 13]}\n" \
    "- {min: [16, 0, -1], max: [21, 8, 5]}\n" \
    "- {min: [16, 0, 7], max: [21, 8, 13]}\n" \
    "- {min: [20, 0, 5], max: [21, 8, 7]}\n" \
    "- {min: [0, 0, -1], max: [16, 8, 0]}\n" \
    "- {min: [0, 0, 12], max: [16, 8, 13]}\n" \
    "objects:\n" \
    "- {type: push_rock, name: rock1, at: [5, 0, 4]}\n" \
    "- {type: push_rock, name: rock2, at: [5, 0, 8]}\n" \
    "- {type: plate, name: plate1, at: [11, 0, 3]}\n" \
    "- {type: plate, name: plate2, at: [11, 0, 9]}\n" \
    "- {type: gate, name: gate, at: [16.5, 0, 6], size: [1, 8, 2], opens_with: [plate1, plate2]}\n" \
    "- {type: goal, name: goal, at: [19, 0, 6]}\n"

static const struct {
    const char *name, *text;
    int seconds; /* the aim */
} ROOMS[] = {
    {"16 by 10, one default enemy, the default party", "format: 1\n" ENEMY, 5},
    {"16 by 12, two free rocks and two plates, the horn alone",
     "format: 1\nparty: [beetle]\nabilities: [slash]\n" ROCKS, 20},
    {"16 by 12, two free rocks and two plates, the default party", "format: 1\n" ROCKS, 20},
};

static const char *const ANSWERS[] = {[ANSWER_UNKNOWN] = "unknown", [ANSWER_NO] = "none", [ANSWER_YES] = "found"};

bool time_rooms(unsigned threads) {
    printf("\n| Room | Soft lock | Time | Processor time | Aim | States | Ticks |\n| --- | --- | --- | --- | --- | --- "
           "| --- |\n");
    bool routes = true;
    for (size_t i = 0; i < COUNT(ROOMS); i++) {
        g_auto(Problems) problems = {0};
        g_autofree Game *game = game_load_text("room.yaml", ROOMS[i].text, strlen(ROOMS[i].text), &problems);
        if (!game) {
            return false;
        }
        g_autoptr(Inputs) start = inputs_new(0);
        clock_t began = clock();
        g_auto(Report) report =
            solve(game, start, &(SolveOptions){.soft_locks = true, .seconds = PATIENCE_SECONDS, .threads = threads});
        printf("| %s | %s | %.1f s | %.1f s | %d s | %.0f | %.0f million |\n", ROOMS[i].name, ANSWERS[report.soft_lock],
               report.effort.seconds, (double)(clock() - began) / CLOCKS_PER_SEC, ROOMS[i].seconds,
               (double)report.effort.states, (double)report.effort.ticks / 1e6);
        routes &= fflush(stdout) == 0 && report.route == ANSWER_YES;
    }
    return routes;
}

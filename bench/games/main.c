/* Times the solver on whole games. docs/speed.md has the method. */
#include "compile/load.h"
#include "dungeon.h"
#include "solve/solve.h"

#include <stdio.h>
#include <time.h>

enum { THREADS = 2, DUNGEON_ROOMS = 40 };

/* Returns whether it found a route, and if it looked for one, no soft lock. It stops at twice its aim, or at 10
 * minutes. */
static bool print_row(const char *name, const Game *game, bool soft_locks, int aim) {
    g_autoptr(Inputs) start = inputs_new(0);
    SolveOptions options = {.target = {TARGET_END, 0},
                            .soft_locks = soft_locks,
                            .whole_game = true,
                            .seconds = MIN(2 * aim, 600),
                            .threads = THREADS};
    clock_t began = clock();
    g_auto(Report) report = solve(game, start, &options);
    bool answered = report.route == ANSWER_YES && (!soft_locks || report.soft_lock == ANSWER_NO);
    printf("| %s | %s | %s | %.1f s | %.1f s | %d s |\n", name, soft_locks ? "soft locks" : "a route",
           answered ? "yes" : "no", report.effort.seconds, (double)(clock() - began) / CLOCKS_PER_SEC, aim);
    return fflush(stdout) == 0 && answered;
}

int main(void) {
    g_auto(Problems) problems = {0};
    g_autofree Game *example = game_load(SOURCE_DIR "/games/example", &problems);
    g_autofree Game *dungeon = dungeon_game(DUNGEON_ROOMS, 1);
    if (!example || !dungeon) {
        fputs("The games did not load.\n", stderr);
        return 2;
    }
    puts("| Game | Search for | Answered | Time | Processor time | Aim |\n| --- | --- | --- | --- | --- | --- |");
    bool answered = print_row("40 rooms of keys and gates", dungeon, true, 10);
    answered &= print_row("The example", example, false, 60);
    print_row("The example", example, true, 600); /* it does not finish yet; see docs/speed.md */
    return !answered;
}

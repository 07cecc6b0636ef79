/* Times the solver on ice puzzles and open rooms. docs/speed.md has the method. */
#include "compile/load.h"
#include "puzzle.h"
#include "rooms.h"
#include "solve/solve.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { SEEDS = 4, THREADS = 2, PATIENCE_SECONDS = 120 };

static const struct {
    PuzzleKind kind;
    int seconds; /* the aim for a route */
} SIZES[] = {{{1, 6, 5}, 1}, {{2, 7, 11}, 5}, {{3, 8, 16}, 30}};

typedef struct Task {
    const char *name;
    bool soft_locks, thorough;
} Task;

static const Task TASKS[] = {{"a route", false, false}, {"a soft lock", true, false}, {"every state", true, true}};

/* Returns false if the solver did not finish with a route. */
static bool measure(PuzzleKind kind, guint32 seed, Task task, Effort *effort) {
    g_autofree char *text = puzzle_room(kind, seed);
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load_text("puzzle.yaml", text, strlen(text), &problems);
    if (!game) {
        return false;
    }
    g_autoptr(Inputs) start = inputs_new(0);
    SolveOptions options = {
        .soft_locks = task.soft_locks, .thorough = task.thorough, .seconds = PATIENCE_SECONDS, .threads = THREADS};
    g_auto(Report) report = solve(game, start, &options);
    *effort = report.effort;
    return report.route == ANSWER_YES && !report.stop_reason && !(task.thorough && effort->waiting);
}

static bool print_row(PuzzleKind kind, int aim, Task task) {
    Effort sum = {0};
    double worst = 0;
    double busiest = 0;
    int finished = 0;
    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        Effort effort = {0};
        clock_t began = clock();
        finished += measure(kind, seed, task, &effort);
        double busy = (double)(clock() - began) / CLOCKS_PER_SEC;
        busiest = MAX(busiest, busy);
        worst = MAX(worst, effort.seconds);
        sum.seconds += effort.seconds;
        sum.states += effort.states;
        sum.ticks += effort.ticks;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("| %d in %d by %d, %d pushes | %s | %d of %d | %.2f s | %.2f s | %.2f s | %.0f | %.1f million | %ld MB |\n",
           kind.cubes, kind.side, kind.side, kind.pushes, task.name, finished, SEEDS, sum.seconds / SEEDS, worst,
           busiest, (double)sum.states / sum.seconds, (double)sum.ticks / sum.seconds / 1e6, usage.ru_maxrss / 1024);
    if (!task.soft_locks && worst > aim) {
        printf("That is over the aim of %d s.\n", aim);
    }
    return fflush(stdout) == 0 && finished == SEEDS;
}

int main(void) {
    printf("| Cubes | Search for | Finished | Mean | Worst | Worst in processor time | States a second | Ticks a "
           "second | Peak memory |\n"
           "| --- | --- | --- | --- | --- | --- | --- | --- | --- |\n");
    bool finished = true;
    for (size_t size = 0; size < COUNT(SIZES); size++) {
        for (size_t task = 0; task < COUNT(TASKS); task++) {
            finished &= print_row(SIZES[size].kind, SIZES[size].seconds, TASKS[task]);
        }
    }
    finished &= time_rooms(THREADS);
    return !finished;
}

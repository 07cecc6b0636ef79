/* Times Trefoil and a rival in turns, so that whatever else the machine is doing slows both alike. */
#include "course.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* A round is two seconds of play, in which every walker jumps once. */
enum { ROUNDS = 31, ROUND_TICKS = 2 * RATE, CHECKED_TICKS = 16 * RATE };

typedef struct Side {
    const Engine *engine;
    Course course;
    void *self;
    double ticks[ROUNDS], snapshots[ROUNDS]; /* microseconds each */
    size_t bytes;
} Side;

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times) {
    qsort(times, ROUNDS, sizeof *times, compare);
    return times[ROUNDS / 2];
}

static void play_round(Side *side, int round) {
    double start = microseconds();
    for (int tick = 0; tick < ROUND_TICKS; tick++) {
        side->engine->tick(side->self, CHECKED_TICKS + round * ROUND_TICKS + tick);
    }
    double middle = microseconds();
    for (int i = 0; i < ROUND_TICKS && side->engine->snapshot; i++) {
        side->bytes = side->engine->snapshot(side->self);
    }
    side->snapshots[round] = (microseconds() - middle) / ROUND_TICKS;
    side->ticks[round] = (middle - start) / ROUND_TICKS;
}

static void race(Side sides[2]) {
    for (Side *side = sides; side < sides + 2; side++) {
        side->self = side->engine->open(&side->course);
        const char *fault = course_check(&side->course, side->engine, side->self, CHECKED_TICKS);
        if (fault) {
            fprintf(stderr, "%s: %s\n", side->engine->name, fault);
            exit(EXIT_FAILURE);
        }
    }
    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
        play_round(&sides[turn % 2], turn / 2);
    }
    sides[0].engine->close(sides[0].self);
    sides[1].engine->close(sides[1].self);
}

static void print_row(const char *name, double first, double second, const char *unit) {
    printf("%-34s %10.*f %10.*f %-5s %7.1f\n", name, *unit == 'b' ? 0 : 2, first, *unit == 'b' ? 0 : 2, second, unit,
           second / first);
    fflush(stdout);
}

static void against_rival(const char *name, Course course, bool snapshots) {
    Side sides[] = {{.engine = &TREFOIL, .course = course}, {.engine = &RIVAL, .course = course}};
    race(sides);
    print_row(name, median(sides[0].ticks), median(sides[1].ticks), "us");
    if (snapshots && RIVAL.snapshot) {
        print_row("  snapshot and restore", median(sides[0].snapshots), median(sides[1].snapshots), "us");
        print_row("  its size", (double)sides[0].bytes, (double)sides[1].bytes, "bytes");
    }
}

static void tenfold(const char *name, Course course) {
    Course more = {course.cells, 10 * course.boxes, 10 * course.triggers, 10 * course.launches, course.column};
    Side sides[] = {{.engine = &TREFOIL, .course = course}, {.engine = &TREFOIL, .course = more}};
    race(sides);
    print_row(name, median(sides[0].ticks), median(sides[1].ticks), "us");
    print_row("  the World", (double)sides[0].bytes, (double)sides[1].bytes, "bytes");
}

int main(void) {
    printf("%-34s %10s %10s %13s\n", "Medians", TREFOIL.name, RIVAL.name, "ratio");
    against_rival("a tick", (Course){64, 16, 16, 1, false}, true);
    against_rival("with 160 boxes", (Course){64, 160, 16, 1, false}, false);
    against_rival("with 801,378 triangles", (Course){633, 16, 16, 1, false}, false);
    printf("\n%-34s %10s %10s %13s\n", "Trefoil's objects and launches", "once", "ten times", "ratio");
    tenfold("a tick", (Course){64, 16, 16, 1, false});
    tenfold("with 500 boxes that share one x", (Course){64, 500, 16, 1, true});
    return 0;
}

/* For tests of what lasts between battles. */
#ifndef TESTS_KEEPING_H
#define TESTS_KEEPING_H

#include "fighting.h"
#include "stored/recordings/digest.h"
#include "stored/recordings/start.h"
#include "stored/saves/save.h"

#include <string.h>

static inline Run *paused_at(const char *yaml, Tab tab) {
    Run *run = play(yaml, "30\n1 pause\n1\n");
    for (Tab at = 0; at < tab; at++) {
        press(run, TF_RIGHT);
    }
    assert_true(run->world->paused);
    return run;
}

/* Returns why the press was refused, or "". */
static inline const char *attempt(Run *run, TfKey key) {
    press(run, key);
    return refusal(run, LAST, key);
}

/* The run's save, loaded into this game. */
static inline Loaded reloaded(const Run *run, const Game *game) {
    g_autofree char *text = save_format(run->game, run->world);
    g_auto(Problems) problems = {0};
    Loaded loaded = save_parse(game, "save", text, 0, &problems);
    assert_non_null(loaded.world);
    check_invariants(game, loaded.world);
    return loaded;
}

/* The World that these lines of an inputs file start with, or NULL if they are refused. */
static inline World *started_with(const Game *game, const char *lines) {
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_parse("start.inputs", lines, strlen(lines), &problems);
    return start_check(game, inputs, &problems) ? start_world(game, inputs) : NULL;
}

static inline uint64_t digest_of(const Run *run) {
    return world_digest(run->game, run->world);
}

#endif

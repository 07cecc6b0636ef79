/* Times ticks of a room with 100 scripted objects, against the same room with all of them asleep, and then the hooks
 * of a status. */
#include "compile/load.h"
#include "sim/battle/fighter.h"
#include "sim/objects/object.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { OBJECTS = 100, ROUNDS = 101, ROUND_TICKS = 200 };

typedef struct Trial {
    const char *name;
    const char *update;
    const char *keys; /* of the type, or NULL */
    bool counts;      /* `n` goes up in every tick */
    Game *game;
    World *world;
    Events *events;
    double times[ROUNDS]; /* microseconds a tick */
} Trial;

static void require(bool holds, const char *message) {
    if (!holds) {
        fprintf(stderr, "%s\n", message);
        exit(EXIT_FAILURE);
    }
}

static void load_trial(Trial *trial, const char *room, const char *script) {
    g_autofree char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    require(folder && g_chdir(folder) == 0 && g_file_set_contents("room.yaml", room, -1, NULL) &&
                g_file_set_contents("room.lua", script, -1, NULL),
            "cannot write the room");
    g_auto(Problems) problems = {0};
    trial->game = game_load("room.yaml", &problems);
    require(g_remove("room.yaml") == 0 && g_remove("room.lua") == 0 && g_chdir("/") == 0 && g_rmdir(folder) == 0,
            "cannot remove the room");
    require(trial->game, problems_text(&problems));
    trial->world = world_new(trial->game, 1);
    trial->events = events_new(trial->game);
}

static void open_trial(Trial *trial) {
    g_autoptr(GString) room = g_string_new("format: 1\nspawn: [0, 0, -5]\nflags: {pace: 2}\n"
                                           "solids: [{min: [-40, -1, -40], max: [40, 0, 40]}]\nobjects:\n");
    for (int i = 0; i < OBJECTS; i++) {
        g_string_append_printf(room, "  - {type: mint, name: m%d, at: [%d, 0, %d]}\n", i, i % 10 * 3, i / 10 * 3);
    }
    g_autofree char *script =
        g_strdup_printf("trefoil.object{name = 'mint', state = {n = 0, heat = 0.0}, %s update = function(self) %s end}",
                        trial->keys ? trial->keys : "", trial->update);
    load_trial(trial, room->str, script);
}

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void play_round(Trial *trial, int round) {
    double start = microseconds();
    for (int tick = 0; tick < ROUND_TICKS; tick++) {
        world_step(trial->game, trial->world, &(TfInput){0}, trial->events);
    }
    trial->times[round] = (microseconds() - start) / ROUND_TICKS;
}

static void check_counts(const Trial *trial) {
    for (int32_t i = 0; trial->counts && i < OBJECTS; i++) {
        const ObjectDef *def = object_def(trial->game, trial->world, i);
        int32_t count = 0;
        EACH_FIELD (field, &def_type(trial->game, def)->state) {
            if (g_str_equal(field->name, "n")) {
                count = *WORLD_READ(object_read_state(trial->world, def), int32_t, field->offset);
            }
        }
        require(count == ROUNDS * ROUND_TICKS, "a hook has not run in every tick");
    }
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_status(const char *name, StatusHook hook, const char *code) {
    enum { CALLS = 2000 };
    static Trial trial;
    g_autofree char *script =
        g_strdup_printf("trefoil.status{name = 'glow', state = {n = 0}, %s = function(self, value) %s end}",
                        STATUS_HOOK_NAMES[hook], code);
    load_trial(&trial,
               "{format: 1, spawn: [0, 0, 0], solids: [{min: [-9, -1, -9], max: [9, 0, 9]}], "
               "enemies: [{name: rat, statuses: [glow]}], on_enter: [{battle: [rat]}]}",
               script);
    world_step(trial.game, trial.world, &(TfInput){0}, trial.events);
    int32_t sum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Sim sim = sim_begin(trial.game, trial.world, &(TfInput){0}, trial.events);
        double start = microseconds();
        for (int i = 0; i < CALLS; i++) {
            StatusCall call = status_call(hook, FIRST_FOE);
            statuses_raise(&sim, &call);
            sum += call.value;
        }
        trial.times[round] = (microseconds() - start) / CALLS;
    }
    sum += *(const int32_t *)fighter_status_state(trial.game, trial.world, FIRST_FOE, status_find(trial.game, "glow"));
    require(sum == ROUNDS * CALLS, "a status's hook has not run every time");
    qsort(trial.times, ROUNDS, sizeof(double), compare);
    printf("%-47s %9.3f us\n", name, trial.times[ROUNDS / 2]);
    g_free(trial.events);
    g_free(trial.world);
    g_free(trial.game);
}

int main(void) {
    static Trial trials[] = {
        {.name = "asleep", .update = "self:sleep()"},
        {.name = "an empty hook", .update = ""},
        {.name = "one that counts", .update = "self.n = self.n + 1", .counts = true},
        {.name = "one with a flag and two fields",
         .update = "self.n = self.n + 1; self.heat = (self.heat + trefoil.flags.pace * 0.5) % 100",
         .counts = true},
        {.name = "one that walks to and fro",
         .keys = "falls = true,",
         .update = "local n = self.n + 1; self.n = n; self:walk(n % 120 < 60 and -1000 or 1000, 0, 2)",
         .counts = true},
    };
    for (size_t i = 0; i < COUNT(trials); i++) {
        open_trial(&trials[i]);
    }
    /* In turns, so that whatever else the machine is doing slows them alike. */
    for (int turn = 0; turn < ROUNDS * (int)COUNT(trials); turn++) {
        play_round(&trials[turn % (int)COUNT(trials)], turn / (int)COUNT(trials));
    }
    printf("%-34s %12s %12s\n", "Medians, with 100 objects", "a tick", "a hook");
    for (Trial *trial = trials; trial < trials + COUNT(trials); trial++) {
        check_counts(trial);
        qsort(trial->times, ROUNDS, sizeof(double), compare);
        double tick = trial->times[ROUNDS / 2];
        printf("%-34s %9.2f us %9.3f us\n", trial->name, tick, (tick - trials->times[ROUNDS / 2]) / OBJECTS);
        g_free(trial->events);
        g_free(trial->world);
        g_free(trial->game);
    }
    time_status("a status's question", HOOK_ATTACK, "return value + self.stacks");
    time_status("a status's occasion that counts", HOOK_TURN_END, "self.n = self.n + 1");
    time_status("a status's question about its holder", HOOK_ATTACK, "if self.holder.hp > 4 then return value + 1 end");
    return 0;
}

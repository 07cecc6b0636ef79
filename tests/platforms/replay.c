/* Loads games from their files and plays them, on any platform. Each line of standard input is a game, an inputs file
 * and a number of ticks of random play to follow it, with tabs between. For each it prints a hash of the loaded Game,
 * the World's hash at the end of the inputs, a hash of every tick's hash, and how many ticks were in battles. */
#include "compile/load.h"
#include "os/data.h"
#include "stored/recordings/checker.h"
#include "stored/recordings/start.h"
#include "support/random_input.h"

#include <inttypes.h>
#include <stdio.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* It runs in the checkout, which has the kit. The linker takes this before the library's. */
char *data_path(const char *name) {
    return g_strdup(name);
}

static bool play(const Game *game, const Inputs *inputs, uint32_t random_ticks) {
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    Checker checker = {0};
    TfInput random_keys = {0};
    uint32_t random = inputs->ticks;
    uint32_t battle_ticks = 0;
    uint64_t end = 0;
    uint64_t all = 0;
    for (uint32_t tick = 1; tick <= inputs->ticks + random_ticks; tick++) {
        const TfInput *input = inputs_next(inputs, &cursor);
        if (!input) {
            random_input(&random, &random_keys);
            input = &random_keys;
        }
        world_step(game, world, input, events);
        uint64_t hash = world_hash(game, world);
        all = all * 3 + hash;
        end = tick == inputs->ticks ? hash : end;
        battle_ticks += in_battle(world) ? 1 : 0;
        if (!checker_tick(&checker, game, inputs, tick, world)) {
            g_autofree char *message = checker_message(&checker);
            fprintf(stderr, "%s\n", message);
            return false;
        }
    }
    g_autofree Game *bytes = g_memdup2(game, game->size);
    g_assert(bytes);
    game_set_script_rows(bytes, NULL); /* an address */
    printf("%016" PRIx64 " %016" PRIx64 " %016" PRIx64 " %" PRIu32 "\n", (uint64_t)XXH64(bytes, game->size, 0), end,
           all, battle_ticks);
    return true;
}

static bool replay(const char *game_path, const char *inputs_path, uint32_t random_ticks) {
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load(game_path, &problems);
    g_autoptr(Inputs) inputs = inputs_load(inputs_path, &problems);
    bool starts = game && inputs && start_check(game, inputs, &problems);
    problems_report(&problems);
    return starts && play(game, inputs, random_ticks);
}

int main(void) {
    char line[4096];
    while (fgets(line, sizeof line, stdin)) {
        g_auto(GStrv) words = g_strsplit(line, "\t", 3);
        if (g_strv_length(words) != 3 || !replay(words[0], words[1], (uint32_t)g_ascii_strtoull(words[2], NULL, 10))) {
            fprintf(stderr, "failed: %s", line);
            return 1;
        }
    }
    return 0;
}

/* The library: the calls of include/trefoil that load, make, step and free. They work on the same Game and World that
 * the engine uses, which the public headers name TfGame and TfWorld and keep opaque, so the library has no state of its
 * own. The calls that read a World, and those for a program's own types, are in the folder extend, because a game's
 * scripts share them. */
#include "compile/load.h"
#include "compile/records.h"
#include "extend/registry.h"
#include "stored/recordings/inputs.h"
#include "stored/recordings/start.h"
#include "stored/saves/save.h"

#include <string.h>

struct TfInputs {
    Inputs *file;
    InputCursor cursor;
};

/* GLib allocates with malloc, so callers can use free. */
static void hand_over(const Problems *problems, char **errors) {
    if (errors) {
        *errors = problems->count ? g_strdup(problems_text(problems)) : NULL;
    }
}

const char *tf_version(void) {
    return TREFOIL_VERSION;
}

TfGame *tf_game_load(const char *path, const TfExtensions *extensions, char **errors) {
    return tf_game_load_types(path, &(TfTypes){.size = sizeof(TfTypes), .extensions = extensions}, errors);
}

TfGame *tf_game_load_types(const char *path, const TfTypes *types, char **errors) {
    g_auto(Problems) problems = {0};
    Extensions *registry = registry_new(types, &OBJECT_DEF_RECORD, &problems);
    Game *game = problems.count ? NULL : game_load_extended(path, registry, &problems);
    if (!game) {
        registry_free(registry);
    }
    hand_over(&problems, errors);
    return game;
}

void tf_game_free(TfGame *game) {
    if (game) {
        registry_free((Extensions *)game_extensions(game));
        g_free(game);
    }
}

TfWorld *tf_world_new(const TfGame *game, uint32_t seed) {
    return world_new(game, seed);
}

TfWorld *tf_world_load(const TfGame *game, const char *save, uint32_t seed, char **errors) {
    g_auto(Problems) problems = {0};
    g_auto(Loaded) loaded = save_parse(game, "save", save, seed, &problems);
    hand_over(&problems, errors);
    return g_steal_pointer(&loaded.world);
}

char *tf_world_save(const TfGame *game, const TfWorld *world) {
    return world_mode(world) == MODE_FIELD && !world->script.running ? save_format(game, world) : NULL;
}

void tf_world_free(TfWorld *world) {
    g_free(world);
}

void tf_world_copy(const TfGame *game, TfWorld *to, const TfWorld *from) {
    memmove(to, from, game->layout.size);
}

uint64_t tf_world_hash(const TfGame *game, const TfWorld *world) {
    return world_hash(game, world);
}

void tf_step(const TfGame *game, TfWorld *world, const TfInput *input, TfEvents *events) {
    world_step(game, world, input, events);
}

TfEvents *tf_events_new(const TfGame *game) {
    return events_new(game);
}

void tf_events_free(TfEvents *events) {
    g_free(events);
}

TfInputs *tf_inputs_load(const TfGame *game, const char *path, char **errors) {
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) file = inputs_load(path, &problems);
    TfInputs *inputs = NULL;
    if (file && start_check(game, file, &problems)) {
        inputs = g_new0(TfInputs, 1);
        inputs->file = g_steal_pointer(&file);
    }
    hand_over(&problems, errors);
    return inputs;
}

void tf_inputs_free(TfInputs *inputs) {
    if (inputs) {
        inputs_free(inputs->file);
        g_free(inputs);
    }
}

TfWorld *tf_inputs_world(const TfGame *game, const TfInputs *inputs) {
    return start_world(game, inputs->file);
}

const TfInput *tf_inputs_next(TfInputs *inputs) {
    return inputs_next(inputs->file, &inputs->cursor);
}

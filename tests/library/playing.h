/* Plays through the public calls alone. */
#ifndef LIBRARY_PLAYING_H
#define LIBRARY_PLAYING_H

#include "support/check.h"

#include <glib/gstdio.h>
#include <trefoil/extend.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfGame, tf_game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfWorld, tf_world_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfEvents, tf_events_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfInputs, tf_inputs_free)

/* A lone room with a floor and these keys. */
static inline TfGame *load_room_with(const char *keys, const TfTypes *types, char **errors) {
    g_autofree char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "yard.yaml", NULL);
    g_autofree char *text =
        g_strconcat("format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-30, -1, -30], max: [30, 0, 30]}]\n", keys, NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    TfGame *game = tf_game_load_types(path, types, errors);
    g_unlink(path);
    g_rmdir(folder);
    return game;
}

static inline TfGame *load_room(const char *keys, const TfExtensions *extensions, char **errors) {
    return load_room_with(keys, &(TfTypes){.size = sizeof(TfTypes), .extensions = extensions}, errors);
}

static inline void hold(const TfGame *game, TfWorld *world, uint32_t keys, int ticks) {
    g_autoptr(TfEvents) events = tf_events_new(game);
    for (int i = 0; i < ticks; i++) {
        tf_step(game, world, &(TfInput){.keyboard = keys}, events);
    }
}

#endif

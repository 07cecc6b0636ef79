/* A small game of two rooms that tests edit between a save and its loading. */
#ifndef TESTS_STORED_SAVING_H
#define TESTS_STORED_SAVING_H

#include "stored/saves/save.h"
#include "support/content.h"
#include "support/run.h"

#include <glib/gstdio.h>

/* Each part that is NULL is as usual. */
typedef struct Edit {
    const char *members, *items, *flags;
    const char *pond; /* the second room's name */
    const char *solids, *objects;
    const char *yarn; /* the first room's */
} Edit;

#define LEVER "{type: switch, name: lever, at: [8, 0, 0], persistent: true}"
#define ROCK "{type: push_rock, name: rock, at: [-8, 0, 0], persistent: true}"
#define OR(text, usual) ((text) ? (text) : (usual))

static inline Game *edited_game(Edit edit) {
    g_autofree char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_autofree char *rooms = g_build_filename(folder, "rooms", NULL);
    assert_int_equal(g_mkdir(rooms, 0700), 0);
    char *paths[] = {g_strdup_printf("%s/game.yaml", folder), g_strdup_printf("%s/home.yaml", rooms),
                     g_strdup_printf("%s/%s.yaml", rooms, OR(edit.pond, "pond")),
                     g_strdup_printf("%s/home.yarn", rooms)};
    char *texts[] = {g_strdup_printf("format: 1\nid: meadow\nstart: home\nmembers: [%s]\nitems: [%s]\nflags: {%s}\n",
                                     OR(edit.members, "{name: bee}, {name: beetle}, {name: moth}"),
                                     OR(edit.items, "{name: key}, {name: map}"), OR(edit.flags, "met: 0, debt: 5")),
                     g_strdup(ROOM "objects: [{type: save_point, name: lantern, at: [1, 0, 0]}]\n"),
                     g_strdup_printf("format: 1\nspawn: [-3, 0, -3]\nsolids: [%s]\nobjects: [%s]\n",
                                     OR(edit.solids, FLOOR), OR(edit.objects, LEVER ", " ROCK)),
                     g_strdup(OR(edit.yarn, ""))};
    for (size_t i = 0; i < COUNT(paths); i++) {
        assert_true(g_file_set_contents_full(paths[i], texts[i], -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }
    g_auto(Problems) problems = {0};
    Game *game = game_load(folder, &problems);
    for (size_t i = 0; i < COUNT(paths); i++) {
        g_remove(paths[i]);
        g_free(paths[i]);
        g_free(texts[i]);
    }
    g_rmdir(rooms);
    g_rmdir(folder);
    assert_string_equal(problems_text(&problems), "");
    return game;
}

/* The format-1 sample, with one piece of text replaced. Free with g_free. */
static inline char *sample_with(const char *old, const char *new) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/tests/stored/saves/format_1.yaml", &text, NULL, NULL));
    GString *changed = g_string_new(text);
    assert_int_equal(g_string_replace(changed, old, new, 1), 1);
    return g_string_free(changed, false);
}

#endif

/* Lone rooms with a script beside them. */
#ifndef LUA_SCRIPTED_H
#define LUA_SCRIPTED_H

#include "support/run.h"

#include <glib/gstdio.h>
#include <string.h>

#define YARD "solids: [" FLOOR "]\n"

/* NULL after a problem. `yarn` may be NULL. */
static inline Game *load_scripted(const char *yaml, const char *lua, const char *yarn, Problems *problems) {
    g_autofree char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_autofree char *room = g_strconcat("format: 1\nspawn: [0, 0, 0]\n", yaml, NULL);
    const char *texts[] = {room, lua, yarn};
    g_auto(GStrv) paths = g_strsplit("yard.yaml yard.lua yard.yarn", " ", 0);
    for (size_t i = 0; i < COUNT(texts); i++) {
        g_autofree char *name = paths[i];
        paths[i] = g_build_filename(folder, name, NULL);
        assert_true(!texts[i] || g_file_set_contents(paths[i], texts[i], -1, NULL));
    }
    Game *game = game_load(paths[0], problems);
    for (size_t i = 0; i < COUNT(texts); i++) {
        g_unlink(paths[i]);
    }
    g_rmdir(folder);
    return game;
}

static inline Game *scripted(const char *yaml, const char *lua, const char *yarn) {
    g_auto(Problems) problems = {0};
    Game *game = load_scripted(yaml, lua, yarn, &problems);
    assert_string_equal(problems_text(&problems), "");
    return game;
}

#endif

#include "content/start.h"

#include "content/folder.h"
#include "content/save.h"

#include <string.h>

/* NONE if there is no such room. */
static int32_t first_room(const Game *game, const Start *start) {
    if (!start->room) {
        return game->start;
    }
    g_autofree char *wanted = name_folded(start->room);
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        g_autofree char *name = name_folded(game_text(game, game_room(game, room)->name));
        if (strcmp(name, wanted) == 0) {
            return room;
        }
    }
    return NONE;
}

bool start_check(const Game *game, const Inputs *inputs, Problems *problems) {
    const Start *start = &inputs->start;
    if (start->save) {
        /* Blank lines ahead of it give its problems the lines of the inputs file. */
        g_autofree char *gap = g_strnfill(MAX(start->line, 1) - 1, '\n');
        g_autofree char *text = g_strconcat(gap, start->save, NULL);
        g_auto(Loaded) loaded = save_parse(game, start->file, text, inputs->seed, problems);
        return loaded.world != NULL;
    }
    if (first_room(game, start) != NONE) {
        return true;
    }
    g_autofree const char **known = g_new0(const char *, game->rooms.count + 1);
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        known[room] = game_text(game, game_room(game, room)->name);
    }
    problem_unknown(problems, start->file, start->line, "room", start->room, known);
    return false;
}

World *start_world(const Game *game, const Inputs *inputs) {
    if (inputs->start.save) {
        g_auto(Problems) problems = {0};
        g_auto(Loaded) loaded = save_parse(game, "save", inputs->start.save, inputs->seed, &problems);
        g_assert(loaded.world);
        return g_steal_pointer(&loaded.world);
    }
    int32_t room = first_room(game, &inputs->start);
    g_assert(room != NONE);
    World *world = world_init_in(game, g_malloc0(game->layout.size), inputs->seed, room);
    world->party.barred = inputs->start.without;
    return world;
}

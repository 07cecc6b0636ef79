/* A room's Lua. The room uses whichever of the step `wish`, the function `luck`, the object type `mint`, the command
 * `knack`, the status `burn` and the move `lunge` the text names. It is played, and a second play from the same World
 * must come to the same end. */
#include "support.h"

#include "lua/lint/lint.h"

#include <string.h>

static const struct {
    const char *word, *object, *step;
} USES[] = {
    {"wish", "", "{wish: 3}, {wish: tea},"},
    {"luck", "", "{set: {pace: luck(pace)}},"},
    {"mint", "{type: mint, name: a, at: [0, 0, 0], persistent: true}, {type: mint, name: b, at: [2, 0, 0]},", ""},
    {"knack", "", "{command: {type: knack}},"},
};

static void write_room(const char *script) {
    g_autoptr(GString) objects = g_string_new(NULL);
    g_autoptr(GString) steps = g_string_new(NULL);
    for (size_t i = 0; i < COUNT(USES); i++) {
        if (strstr(script, USES[i].word)) {
            g_string_append(objects, USES[i].object);
            g_string_append(steps, USES[i].step);
        }
    }
    bool burns = strstr(script, "burn");
    bool lunges = strstr(script, "lunge");
    g_string_append(steps, burns || lunges ? "{battle: [rat, rat]}," : "");
    g_autofree char *cast =
        g_strdup_printf("members: [{name: ann, statuses: [%s], basic: %s}, {name: bob}], "
                        "enemies: [{name: rat, statuses: [%s], moves: [%s]}, {name: bat}]",
                        burns ? "burn" : "", lunges ? "lunge" : "{}", burns ? "burn" : "", lunges ? "lunge" : "{}");
    g_autofree char *room =
        g_strdup_printf("{format: 1, spawn: [0, 0, 0], solids: [{min: [-9, -1, -9], max: [9, 0, 9]}], "
                        "flags: {pace: 2, lit: false}, items: [{name: tea, use: {target: ally, heal: 1}}], %s, events: "
                        "{chime: [{wait: 2}]}, "
                        "objects: [%s {type: switch, name: lever, at: [-2, 0, 0]}], on_enter: [%s]}",
                        cast, objects->str, steps->str);
    scratch_write("room.yaml", room, strlen(room));
}

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_autofree char *script = g_strndup(data ? data : "", size);
    write_room(script);
    scratch_write("room.lua", data, size);
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load("room.yaml", &problems);
    if (accepted(game, &problems)) {
        g_autoptr(Folder) folder = folder_of_game("room.yaml");
        scripts_lint(game, folder, &problems);
        assert_printable(&problems);
        g_autofree World *first = world_new(game, 1);
        g_autofree World *second = world_copy(game, first);
        uint32_t ticks = strstr(script, "burn") || strstr(script, "lunge") ? 900 : 60;
        play_and_save(game, first, ticks);
        play_and_save(game, second, ticks);
        g_assert(world_hash(game, first) == world_hash(game, second));
    }
    return 0;
}

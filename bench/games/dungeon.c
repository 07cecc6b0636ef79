#include "dungeon.h"

#include "compile/load.h"
#include "os/os.h"

#include <string.h>

static const char FLOOR[] = "format: 1\nspawn: [2, 0, 0]\nsolids:\n"
                            "  - {min: [-1, -1, -4], max: [15, 0, 4]}\n"
                            "  - {min: [-1, 0, 4], max: [15, 5, 5]}\n"
                            "  - {min: [-1, 0, -5], max: [15, 5, -4]}\n"
                            "  - {min: [-2, 0, -5], max: [-1, 5, 5]}\n"
                            "  - {min: [15, 0, -5], max: [16, 5, 5]}\n"
                            "objects:\n";

/* `homes` has the room in which each gate's key lies. */
static char *room_text(int room, int rooms, const int *homes) {
    GString *text = g_string_new(FLOOR);
    if (room > 0) {
        g_string_append_printf(text,
                               "  - {type: door, name: west, at: [-0.5, 0, 0], size: [1, 4, 8], to: room%d, entrance: "
                               "east, arrival: [2, 0, 0]}\n",
                               room - 1);
    } else {
        g_string_append(text, "  - {type: npc, name: host, at: [0, 0, 3], say: [{inn: 3}]}\n");
    }
    if (room < rooms - 1) {
        g_string_append_printf(text,
                               "  - {type: door, name: east, at: [14.5, 0, 0], size: [1, 4, 8], to: room%d, entrance: "
                               "west, arrival: [12, 0, 0]}\n",
                               room + 1);
    } else {
        g_string_append(text, "  - {type: trigger, name: last, at: [14, 0, 0], steps: [{end: true}]}\n");
    }
    g_string_append_printf(text,
                           "  - {type: gate, name: gate, at: [10, 0, 0], size: [1, 5, 8], opens_with: item(key%d)}\n"
                           "  - {type: npc, name: chest, at: [5, 0, 3], say: [{if: not chest%d, then: [{set: {chest%d: "
                           "true}}, {berries: 5}], else: It is empty.}]}\n",
                           room, room, room);
    for (int gate = room; gate < rooms; gate++) {
        if (homes[gate] == room) {
            g_string_append_printf(text,
                                   "  - {type: item, name: key%d, item: key%d, at: [%d, 0, -3], persistent: true}\n",
                                   gate, gate, 2 + 2 * (gate - room));
        }
    }
    return g_string_free(text, false);
}

static char *game_text_of(int rooms) {
    GString *text = g_string_new("format: 1\nid: dungeon\nstart: room0\nparty: [beetle]\nabilities: []\nitems:\n");
    for (int room = 0; room < rooms; room++) {
        g_string_append_printf(text, "  - {name: key%d, key: true}\n", room);
    }
    return g_string_free(text, false);
}

/* Takes the text over. */
static bool add_file(GPtrArray *paths, const char *folder, const char *name, char *text) {
    g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    bool written = os_create(paths->pdata[paths->len - 1], text, strlen(text), false);
    g_free(text);
    return written;
}

Game *dungeon_game(int rooms, uint32_t seed) {
    g_autofree char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    if (!folder) {
        return NULL;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int *homes = g_new(int, (size_t)rooms);
    for (int gate = 0; gate < rooms; gate++) {
        homes[gate] = g_rand_int_range(random, MAX(gate - 3, 0), gate + 1);
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(folder));
    g_ptr_array_add(paths, g_build_filename(folder, "rooms", NULL));
    bool written = os_make_folder(paths->pdata[1]) && add_file(paths, folder, "game.yaml", game_text_of(rooms));
    for (int room = 0; room < rooms && written; room++) {
        g_autofree char *name = g_strdup_printf("rooms/room%d.yaml", room);
        written = add_file(paths, folder, name, room_text(room, rooms, homes));
    }
    g_free(homes);
    g_auto(Problems) problems = {0};
    Game *game = written ? game_load(folder, &problems) : NULL;
    for (guint i = paths->len; i-- > 0;) {
        os_remove(paths->pdata[i]);
    }
    return game;
}

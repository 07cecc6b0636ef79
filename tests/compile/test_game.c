#include "sim/origin.h"
#include "stored/recordings/start.h"
#include "support/content.h"

#include <glib/gstdio.h>
#include <unistd.h>

/* Three lines, like ROOM. */
#define GAME "format: 1\nid: test\nstart: a\n"

/* A game's folder inside a scratch one, and what to remove afterwards. */
typedef struct TestGame {
    char *path;
    GPtrArray *made;
} TestGame;

static const char *place(TestGame *folder, const char *name) {
    char *path = g_build_filename(folder->path, name, NULL);
    g_ptr_array_insert(folder->made, 0, path);
    return path;
}

static void put(TestGame *folder, const char *name, const char *text) {
    assert_true(g_file_set_contents_full(place(folder, name), text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static TestGame folder_with(const char *game, const char *room) {
    char *scratch = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    TestGame folder = {g_build_filename(scratch, "game", NULL), g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(folder.made, scratch);
    assert_int_equal(g_mkdir(place(&folder, ""), 0700), 0);
    assert_int_equal(g_mkdir(place(&folder, "rooms"), 0700), 0);
    put(&folder, "game.yaml", game);
    put(&folder, "rooms/a.yaml", room);
    return folder;
}

static void test_game_clear(TestGame *folder) {
    for (guint i = 0; i < folder->made->len; i++) {
        g_remove(folder->made->pdata[i]);
    }
    g_ptr_array_unref(folder->made);
    g_free(folder->path);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestGame, test_game_clear)

static Game *load_path(const char *path) {
    g_auto(Problems) problems = {0};
    Game *game = game_load(path, &problems);
    assert_string_equal(problems_text(&problems), "");
    return game;
}

static void assert_path_refused(const char *path, unsigned count, const char *pattern) {
    g_auto(Problems) problems = {0};
    assert_null(game_load(path, &problems));
    assert_problems(&problems, count, pattern);
}

TEST(rooms_are_sorted_and_stray_files_and_the_path_change_nothing) {
    g_auto(TestGame) one = folder_with(GAME, ROOM);
    put(&one, "rooms/c.YML", ROOM);
    put(&one, "rooms/b.json", "{\"format\": 1, \"spawn\": [0, 0, 0], \"solids\": []}");
    g_autofree Game *clean = load_path(one.path);
    const char *strays[] = {"rooms/a.yaml~", "rooms/.#a.yaml", "rooms/#a.yaml#", "rooms/._a.yaml", "rooms/a.yaml.bak"};
    for (size_t i = 0; i < COUNT(strays); i++) {
        put(&one, strays[i], "[");
    }
    g_autofree Game *game = load_path(place(&one, "rooms/../game.yaml"));
    assert_int_equal(game->size, clean->size);
    assert_memory_equal(game, clean, game->size);
    assert_int_equal(game->rooms.count, 3);
    assert_string_equal(game_text(game, game_room(game, 1)->name), "b");
    assert_int_equal(game->party.count, 3);
}

TEST(a_mistake_names_its_file_line_and_cause) {
    const char *cases[][3] = {
        {"format: 1\nid: ../up\nstart: a", ROOM, "*game.yaml:2: 'id' must be*"},
        {"format: 1\nid: x\nstart: b", ROOM, "*game.yaml:3: unknown room 'b'*"},
        {GAME "members: [{name: x, abilities: [toss, slash]}]", ROOM, "*:4: *at most one tap*"},
        {GAME "members: [{name: x, abilities: [fly, dig]}]", ROOM, "*:4: *at most one hold*"},
        {GAME "members: [{name: x, abilities: [halt]}]", ROOM, "*'halt' needs 'toss'*"},
        {GAME "members: [{name: x, abilities: [dash]}]", ROOM, "*'dash' needs 'slash'*"},
        {GAME "members: [{name: x, abilities: [icicle]}]", ROOM, "*'icicle' needs 'freeze'*"},
        {GAME "members: []", ROOM, "*:4: 'party' is empty*"},
        {GAME "items: [{name: k}, {name: k}]", ROOM, "*:4: the name 'k' is repeated*"},
        {GAME "flags: {n: 1.5}", ROOM, "*:4: 'n' must be true, false or*"},
        {GAME "flags: {berries: -1}", ROOM, "*:4: 'berries' must be a whole number from 0*"},
        {GAME "events: {e: {say: Hi, speaker: ann}}", ROOM "objects: [{type: npc, name: ann, at: [0, 0, 0]}]",
         "*game.yaml:4: unknown actor 'ann' (the game's own steps run in any room*"},
        {GAME "events: {e: Hi}", ROOM "events: {e: Ho}", "*a.yaml:4: the game has an event called 'e' too*"},
        {GAME, ROOM "party: [bee]", "*a.yaml:4: 'party' *belongs in game.yaml*"},
        {GAME, ROOM "on_enter: {warp: a, entrance: gap}", "*a.yaml:4: unknown entrance 'gap'*"},
        {GAME, ROOM "objects: [{type: npc, name: ann, at: [0, 0, 0], say: [{warp: a}, {say: Hi, speaker: ann}]}]",
         "*a.yaml:4: unknown actor 'ann' (steps after a warp*"},
        {GAME, ROOM "objects: [{type: goal, name: g, at: [0, 0, 0], on_active: [{warp: a}, {if: g}]}]",
         "*a.yaml:4: unknown name 'g'*(steps after a warp*"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_auto(TestGame) folder = folder_with(cases[i][0], cases[i][1]);
        assert_path_refused(folder.path, 1, cases[i][2]);
    }
}

TEST(all_mistakes_come_at_once_and_a_broken_room_causes_no_others) {
    g_auto(TestGame) folder =
        folder_with(GAME "titel: x", ROOM "on_enter: [{if: seen}, {warp: b, entrance: x}]\nicy: 1");
    put(&folder, "rooms/b.yaml", "[");
    put(&folder, "rooms/A.json", ROOM);
    assert_path_refused(folder.path, 4, "*a.yaml: *repeated in rooms/A.json*b.yaml*'titel'*'icy'*");
}

TEST(a_link_out_of_the_folder_is_not_followed) {
    g_auto(TestGame) folder = folder_with(GAME, ROOM);
    assert_int_equal(symlink("a.yaml", place(&folder, "rooms/b.yaml")), 0);
    g_free(load_path(folder.path));
    put(&folder, "../game2.yaml", ROOM);
    assert_int_equal(symlink("../../game2.yaml", place(&folder, "rooms/c.yaml")), 0);
    assert_path_refused(folder.path, 1, "*c.yaml: it is a link that leads out*");
}

TEST(a_room_of_a_game_given_alone_asks_for_the_folder) {
    g_auto(TestGame) folder = folder_with(GAME "items: [{name: key}]", ROOM "on_enter: {if: item(key)}");
    assert_path_refused(place(&folder, "rooms/a.yaml"), 2, "*pass the game's folder*unknown item 'key'*");
    assert_refused(ROOM "on_enter: {warp: cave}", "*:4: unknown room 'cave'*pass the game's folder*");
}

TEST(a_lone_room_may_declare_what_a_game_does) {
    g_autofree Game *game = load(ROOM "members: [{name: ant}]\nitems: [{name: key}]\nflags: {berries: 7, lit: true}\n"
                                      "events: {e: {if: lit and item(key)}}");
    g_autofree World *world = world_new(game, 0);
    assert_int_equal(world->party.count, 1);
    assert_string_equal(game_line(game, game_item(game, 0)->title), "Key");
    assert_int_equal(world_variable(game, world, VARIABLE_BERRIES), 7);
    assert_int_equal(world_variable(game, world, VARIABLE_BERRIES + 1), 1);
}

static Inputs *parse(const char *text, Problems *problems) {
    return inputs_parse("t.inputs", text, strlen(text), problems);
}

TEST(inputs_start_in_the_room_that_they_name_and_recordings_keep_it) {
    g_auto(TestGame) folder = folder_with(GAME, ROOM);
    put(&folder, "rooms/Old Étang.yaml", ROOM);
    g_autofree Game *game = load_path(folder.path);
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = parse("@ROOM  old étang # there\r\n1", &problems);
    g_autoptr(Inputs) record = inputs_new_like(inputs);
    g_autofree char *text = inputs_format(record);
    g_autoptr(Inputs) again = parse(text, &problems);
    assert_true(start_check(game, again, &problems));
    g_autofree World *world = start_world(game, again);
    assert_string_equal(game_text(game, world_room(game, world)->name), "Old Étang");

    g_autoptr(Inputs) lost = parse("\n@room b", &problems);
    assert_false(start_check(game, lost, &problems));
    assert_null(parse("1\n@room a", &problems));
    assert_problems(&problems, 2, "t.inputs:2: unknown room 'b'*t.inputs:2: @room comes once, before the first tick*");
}

static void assert_origin(const Game *game, const void *thing, const char *expected) {
    const Origin *origin = game_origin(game, thing);
    assert_non_null(origin);
    g_autofree char *text = g_strdup_printf("%s:%u %s:%u", game_text(game, origin->file), origin->line,
                                            game_text(game, origin->prefab_file), origin->prefab_line);
    assert_string_equal(text, expected);
}

TEST(things_know_their_file_and_line_through_prefabs_too) {
    g_auto(TestGame) folder = folder_with(GAME "members: [{name: ant}]\n"
                                               "items:\n- {name: key}\n- {name: tart}\n"
                                               "enemies: [{name: slug, hp: 1}]\n"
                                               "prefabs:\n  stall:\n"
                                               "    solids: [{min: [0, 0, 0], max: [1, 1, 1]}]\n"
                                               "    objects: [{type: npc, name: <name>, at: [0, 0, 2]}]\n"
                                               "    scenery: [{look: tree, at: [0, 0, 0]}]\n",
                                          "# A comment.\nformat: 1\nspawn: [0, 0, 0]\nsolids:\n"
                                          "- {vertices: [], triangles: []}\n"
                                          "- {min: [-9, -1, -9], max: [9, 0, 9]}\n"
                                          "objects: [{type: water, name: pond, at: [5, 0, 5]}]\n"
                                          "patches: [{from: [0, 0, 0], to: [1, 0, 0]}]\n"
                                          "place:\n- {prefab: stall, name: one, at: [2, 0, 0]}\n"
                                          "- {prefab: stall, name: two, at: [4, 0, 0]}\n");
    g_autofree Game *game = load_path(folder.path);
    assert_origin(game, game_member(game, 0), "game.yaml:4 :0");
    assert_origin(game, game_item(game, 1), "game.yaml:7 :0");
    assert_origin(game, GAME_AT(game, char, game->enemies.offset), "game.yaml:8 :0");
    const Room *room = game_room(game, 0);
    assert_origin(game, room, "rooms/a.yaml:2 :0");
    assert_origin(game, GAME_ARRAY(game, Solid, room->solids), "rooms/a.yaml:6 :0");
    assert_origin(game, GAME_ARRAY(game, Solid, room->solids) + 2, "rooms/a.yaml:11 game.yaml:11");
    assert_origin(game, room_object(game, room, 0), "rooms/a.yaml:7 :0");
    assert_origin(game, room_object(game, room, 1), "rooms/a.yaml:10 game.yaml:12");
    assert_int_equal(room_object(game, room, 3)->owner, 0);
    assert_origin(game, room_object(game, room, 3), "rooms/a.yaml:7 :0");
    assert_origin(game, GAME_ARRAY(game, Scenery, room->decor.scenery) + 1, "rooms/a.yaml:11 game.yaml:13");
    assert_origin(game, GAME_ARRAY(game, Patch, room->decor.patches), "rooms/a.yaml:8 :0");

    g_autofree Game *lone =
        load(ROOM "place: {prefab: p, at: [0, 0, 0]}\nprefabs: {p: {objects: {type: goal, name: g, at: [1, 0, 0]}}}");
    assert_origin(lone, room_object(lone, game_room(lone, 0), 0), "room.yaml:4 room.yaml:5");
    assert_null(game_origin(lone, game_member(lone, 0)));
}

RUN_TESTS(cmocka_unit_test(things_know_their_file_and_line_through_prefabs_too),
          cmocka_unit_test(rooms_are_sorted_and_stray_files_and_the_path_change_nothing),
          cmocka_unit_test(a_mistake_names_its_file_line_and_cause),
          cmocka_unit_test(all_mistakes_come_at_once_and_a_broken_room_causes_no_others),
          cmocka_unit_test(a_link_out_of_the_folder_is_not_followed),
          cmocka_unit_test(a_room_of_a_game_given_alone_asks_for_the_folder),
          cmocka_unit_test(a_lone_room_may_declare_what_a_game_does),
          cmocka_unit_test(inputs_start_in_the_room_that_they_name_and_recordings_keep_it))

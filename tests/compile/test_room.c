#include "sim/motion/tree.h"
#include "sim/objects/object.h"
#include "support/abilities.h"
#include "support/content.h"

#define HEAD "format: 1\nspawn: [0, 0, 0]\n"
#define ROCK(more) ROOM "objects:\n- {type: push_rock, name: rock, at: [3, 0, 0], " more "}\n"

static const char FULL[] =
    "format: 1\n"
    "title: Caf\xC3\xA9\n"
    "spawn: [0, 0.5, 0]\n"
    "party: [beetle, moth]\n"
    "abilities: [slash, help]\n"
    "tuning: {walk_speed: 7.5}\n"
    "help: |\n  Two\n  lines\n"
    "solids:\n"
    "- {min: [-20, -1, -20], max: [20, 0, 20], surface: no_dig, color: '#80c0ff'}\n"
    "- {vertices: [[4, 0, 2], [4, 0, 6], [8, 3, 2], [4, 0, 4]], triangles: [[0, 1, 2], [0, 1, 3], [2, 2, 1]]}\n"
    "scenery: [{look: tree, at: [1, 0, 9]}]\n"
    "objects:\n"
    "- {type: push_rock, name: cube, at: [3, 0, 0], size: [2, 2, 3], mode: ice, push: 12}\n"
    "- {type: gate, name: gate, at: [0, 0, 5], size: [6, 3, 1], opens_with: [plate, not cube or 1 > 2]}\n"
    "- {type: plate, name: plate, at: [9, 0, 0], size: [1, 0.2, 1], persistent: true, on_active: Click.}\n"
    "- {type: npc, name: ant, at: [-4, 0, 0], say: [Hello., Bye.], when: leader(beetle)}\n"
    "on_enter:\n"
    "- say: Brr.\n"
    "- command: {type: hold_key_countdown, timer: 20, points: 4, key: down}\n";

TEST(a_lone_room_has_defaults) {
    g_autofree Game *game = load(ROOM);
    const Room *room = game_room(game, game->start);
    assert_string_equal(game_text(game, room->name), "room");
    assert_true(room->view.yaw == 0 && room->view.pitch == 20 && room->view.distance == 16);
    assert_true(room->fall_limit == -21);
    assert_true(room->help == NONE && room->on_enter == NONE && game->no_help != NONE);
    assert_int_equal(game->abilities, all_abilities(game));
    assert_true(game->tuning.gravity == 40);
    assert_float_equal(game->floor_cosine, 0.70701F, 1e-5F);
    assert_int_equal(game->party.count, 3);
    const Member *leader = game_member(game, GAME_ARRAY(game, int32_t, game->party)[0]);
    assert_string_equal(game_text(game, leader->look), "bee");
    assert_string_equal(game_line(game, leader->title), "Bee");
    assert_string_equal(game_text(game, game_member(game, game->help_speaker)->name), "beetle");
}

TEST(a_room_overrides_the_games_start) {
    g_autofree Game *game = load(FULL);
    assert_int_equal(game->party.count, 2);
    assert_int_equal(game->abilities, ability_bit("slash") | ability_bit("help"));
    assert_true(game->tuning.walk_speed == 7.5F && game->tuning.gravity == 40);
    g_autofree Game *none = load(ROOM "abilities: []\n");
    g_autofree Game *blank = load(ROOM "abilities:\n");
    g_autofree Game *null = load(ROOM "abilities: null\n");
    assert_true(none->abilities == 0 && blank->abilities == 0 && null->abilities == all_abilities(game));
}

TEST(triangles_get_unit_normals_and_flat_ones_are_dropped) {
    g_autofree Game *game = load(FULL);
    const Room *room = game_room(game, 0);
    assert_int_equal(room->shapes.count, 2);
    const Shape *shapes = GAME_ARRAY(game, Shape, room->shapes);
    assert_true(shape_is_box(&shapes[0]) && shapes[0].surface == SURFACE_NO_DIG);
    assert_true(shapes[1].normal.x == -0.6F && shapes[1].normal.y == 0.8F && shapes[1].normal.z == 0);
    assert_int_equal(GAME_ARRAY(game, Solid, room->solids)[0].decor.color, 0x80C0FF);
    assert_int_equal(GAME_ARRAY(game, Solid, room->solids)[1].decor.color, 0xFFFFFF);
}

TEST(objects_are_indexed_by_what_they_do) {
    g_autofree Game *game = load(FULL);
    const Room *room = game_room(game, 0);
    uint16_t found[4];
    assert_int_equal(
        tree_find(GAME_ARRAY(game, TreeNode, room->fixed_tree), (Box){vec3(2, 0, 0), vec3(9, 1, 1)}, found), 1);
    assert_int_equal(found[0], 2);
    assert_true(room->movers >= 1 && room->mover_reach == 1.5F);
    assert_int_equal(room->watchers.count, 2);
    assert_memory_equal(GAME_ARRAY(game, uint32_t, room->watchers), ((uint32_t[]){1, 3}), 2 * sizeof(uint32_t));
    const ObjectDef *ant = room_object(game, room, 3);
    assert_true(vdistance(ant->size, object_type(game, ant->type)->size) == 0);
}

TEST(persistent_objects_lie_outside_what_a_room_clears) {
    g_autofree Game *game = load(FULL);
    const WorldLayout *layout = &game->layout;
    const Room *room = game_room(game, 0);
    assert_int_equal(layout->effects[0], sizeof(World));
    assert_int_equal(layout->movers, layout->room + 3 * 4);
    uint32_t ends[] = {layout->movers + room->movers * 8, layout->items};
    for (int32_t i = 0; i < 4; i++) {
        const ObjectDef *def = room_object(game, room, i);
        assert_int_equal(def->state, ends[def->persistent]);
        ends[def->persistent] += (uint32_t)sizeof(Object) + object_type(game, def->type)->state.size;
    }
    assert_int_equal(ends[false], layout->size);
    assert_int_equal(ends[true], layout->room);
}

static void assert_same_game(const Game *game, const char *name, const char *text, size_t size) {
    g_auto(Problems) problems = {0};
    g_autofree Game *other = game_load_text(name, text, size, &problems);
    assert_string_equal(problems_text(&problems), "");
    assert_int_equal(other->size, game->size);
    assert_memory_equal(other, game, game->size);
}

TEST(how_and_where_a_file_is_saved_changes_no_byte) {
    g_autofree Game *game = load(FULL);
    assert_int_equal(game->size % 4, 0);
    g_autoptr(GString) windows = g_string_new(FULL);
    g_string_replace(g_string_prepend(windows, "\xEF\xBB\xBF"), "\n", "\r\n", 0);
    assert_same_game(game, "my games/room.yaml", windows->str, windows->len);
    const char *encodings[] = {"UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < COUNT(encodings); i++) {
        size_t size = 0;
        g_autofree char *wide = g_convert(windows->str, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        assert_same_game(game, "room.yaml", wide, size);
    }
}

TEST(json_in_any_order_is_the_same_room) {
    g_autofree Game *game = load("{format: 1, spawn: [0, 0, 0], solids: [], title: A, help: B, ice: yes}");
    const char *json = "{\"help\":[{\"say\":\"B\"}],\"ice\":true,\"title\":\"A\",\"solids\":[],\"spawn\":[-0.0,0,0e0],"
                       "\"fall_limit\":null,\"format\":1.0}";
    assert_same_game(game, "room.yaml", json, strlen(json));
}

TEST(an_unknown_key_or_name_suggests_the_nearest) {
    assert_refused(ROOM "Ice: true\n", "room.yaml:4: unknown key 'Ice'; did you mean 'ice'?\n");
    assert_refused(ROOM "them: cave\n", "*:4: *did you mean 'theme'?\n");
    assert_refused(ROOM "tuning: {gravty: 3}\n", "*:4: *did you mean 'gravity'?\n");
    assert_refused(ROOM "party: [betle]\n", "*:4: unknown member 'betle'; did you mean 'beetle'?\n");
    assert_refused(ROOM "abilities: [slsh]\n", "*:4: *did you mean 'slash'?\n");
    assert_refused(ROCK("lanuch: 9"), "*:5: unknown key 'lanuch'; did you mean 'launch'?\n");
    assert_refused(ROCK("mode: icy"), "*:5: unknown mode 'icy'; did you mean 'ice'?\n");
    assert_refused(ROOM "objects: [{type: pushrock, name: a, at: [0, 0, 0], push: 1}]", "*did you mean 'push_rock'?\n");
    assert_refused(ROOM "on_enter: [{speaker: bee, sya: Hi}]\n", "*unknown step 'sya'; did you mean 'say'?\n");
    assert_refused(ROOM "on_enter: [{say: Hi, speaker: leeder}]\n",
                   "*unknown actor 'leeder'; did you mean 'leader'?\n");
    assert_refused(ROOM "on_enter: [command: {type: hold_key_contdown}]\n", "*did you mean 'hold_key_countdown'?\n");
    assert_refused(ROCK("when: rokc"), "*:5: unknown name 'rokc'*never set; did you mean 'rock'?\n");
}

TEST(a_wrong_value_names_its_key_and_cause) {
    assert_refused("[1]", "*:1: the file must be a mapping*");
    assert_refused("format: 1\nsolids: []\n", "*:1: a room needs 'spawn'\n");
    assert_refused("spawn: [0, 0, 0]\nsolids: []\n", "*:1: a room needs 'format'\n");
    assert_refused(HEAD, "*:1: a room needs 'solids'\n");
    assert_refused("format: 1\nsolids: []\nspawn: [0, 100001, 0]", "*:3: 'spawn' must be from -100000 to 100000, not*");
    assert_refused("format: 1\nsolids: []\nspawn: [0, 1e300, 0]", "*:3: 'spawn' must be from*");
    assert_refused("format: 1\nsolids: []\nspawn: [0, 1,5, 0]", "*:3: 'spawn' must be three numbers*a list of 4\n");
    assert_refused(ROOM "camera_yaw: .nan\n", "*:4: 'camera_yaw' must be a number*");
    assert_refused(ROOM "ice: maybe\n", "*:4: 'ice' must be true or false, not 'maybe'\n");
    assert_refused(ROOM "title: #1\n", "*:4: 'title' has no value*");
    assert_refused(ROOM "party: []\n", "*:4: 'party' is empty*");
    assert_refused(ROOM "party: [bee, moth, bee]\n", "*:4: 'bee' is repeated in 'party'\n");
    assert_refused(ROOM "abilities: [dig, dig]\n", "*:4: 'dig' is repeated in 'abilities'\n");
    assert_refused(ROOM "tuning: {hud_ticks: 1.5}\n", "*:4: 'hud_ticks' must be a whole number*");
    assert_refused(ROOM "tuning: {member_radius: 3}\n", "*:4: member_height must be at least twice*");
    assert_refused(ROOM "objects: [rock]\n", "*:4: an object must be a mapping with a 'type'\n");
    assert_refused(ROOM "on_enter: [[Hi]]\n", "*:4: a step is a line of text, or a mapping*");
    assert_refused(ROCK("size: [1, 0, 1]"), "*:5: 'size' must be positive*");
    assert_refused(ROCK("size: [1, 1e-60, 1]"), "*:5: 'size' must be positive*");
    assert_refused(ROCK("") "- {type: goal, name: rock, at: [0, 0, 0]}\n", "*:6: the name 'rock' is repeated*");
    assert_refused(ROOM "objects: [{type: goal, name: '', at: [0, 0, 0]}]\n", "*:4: the object's name is empty\n");
}

TEST(a_wrong_solid_is_refused) {
    assert_refused(HEAD "solids: [{min: [0, 0, 0], max: [1, 0, 1]}]", "*:3: a box's size must be positive* in y\n");
    assert_refused(HEAD "solids: [{min: [0, 0, 0]}]", "*:3: a solid needs either*");
    assert_refused(HEAD "solids: [{min: [0, 0, 0], max: [1, 1, 1], triangles: []}]", "*:3: a solid needs either*");
    assert_refused(HEAD "solids: [{min: [0, 0, 0], max: [1, 1, 1], color: red}]", "*:3: 'color' must be a colour*");
    assert_refused(HEAD "solids: [{vertices: [[0, 0, 0]], triangles: [[0, 0, 1]]}]", "*vertex 1, but there are 1,*");
    assert_refused(HEAD "solids: [{vertices: [[0, 0, 0]], triangles: [[0, 0, -1]]}]", "*'triangles' must be from 0*");
    assert_refused(HEAD "solids: [{vertices: [[0, 0, 0]], triangles: [[0, 0, 0, 0]]}]", "*three indices*");
}

TEST(a_newer_format_is_refused_first_and_alone) {
    assert_refused("weather: rain\nformat: 2\n", "*:2: format 2 needs a newer Trefoil; this one reads format 1\n");
    assert_refused("format: one\n", "*:1: 'format' must be 1, not 'one'\n");
}

TEST(every_mistake_is_reported_at_once) {
    const char *text = ROCK("push: fast, lanuch: 1") "ice: 3\nparty: []\n";
    g_auto(Problems) problems = {0};
    assert_null(game_load_text("room.yaml", text, strlen(text), &problems));
    assert_problems(&problems, 4, "*:5: *lanuch*:5: *fast*:6: 'ice'*:7: 'party'*");
}

TEST(a_room_has_a_limit_on_objects) {
    g_autoptr(GString) text = g_string_new(ROOM "objects:\n");
    for (int i = 0; i < ROOM_OBJECTS_MAX; i++) {
        g_string_append_printf(text, "- {type: plate, name: p%d, at: [%d, 0, 0]}\n", i, i);
    }
    g_autofree Game *game = load(text->str);
    assert_int_equal(game->most_objects, ROOM_OBJECTS_MAX);
    assert_refused(g_string_append(text, "- {}\n")->str, "*10001 objects; the most is 10000\n");
}

TEST(a_damaged_room_plays_or_is_refused) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    int played = 0;
    for (int i = 0; i < 3000; i++) {
        g_autoptr(GString) text = g_string_new(FULL);
        mutate(text, random);
        g_auto(Problems) problems = {0};
        g_autofree Game *game = game_load_text("room.yaml", text->str, text->len, &problems);
        assert_int_equal(game == NULL, problems.count > 0);
        if (game) {
            g_autofree World *world = world_new(game, 0);
            g_autofree Events *events = events_new(game);
            for (uint32_t tick = 0; tick < 10; tick++) {
                world_step(game, world, &(TfInput){.keyboard = tick % 2 * TF_BIT(TF_JUMP)}, events);
            }
            played++;
        }
    }
    assert_in_range(played, 30, 1500);
}

RUN_TESTS(cmocka_unit_test(a_lone_room_has_defaults), cmocka_unit_test(a_room_overrides_the_games_start),
          cmocka_unit_test(triangles_get_unit_normals_and_flat_ones_are_dropped),
          cmocka_unit_test(objects_are_indexed_by_what_they_do),
          cmocka_unit_test(persistent_objects_lie_outside_what_a_room_clears),
          cmocka_unit_test(how_and_where_a_file_is_saved_changes_no_byte),
          cmocka_unit_test(json_in_any_order_is_the_same_room),
          cmocka_unit_test(an_unknown_key_or_name_suggests_the_nearest),
          cmocka_unit_test(a_wrong_value_names_its_key_and_cause), cmocka_unit_test(a_wrong_solid_is_refused),
          cmocka_unit_test(a_newer_format_is_refused_first_and_alone),
          cmocka_unit_test(every_mistake_is_reported_at_once), cmocka_unit_test(a_room_has_a_limit_on_objects),
          cmocka_unit_test(a_damaged_room_plays_or_is_refused))

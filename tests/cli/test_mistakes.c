/* What `trefoil check` finds beyond the loader's mistakes, run as a user runs it. */
#include "cli/program.h"

#define FLOOR "solids: [{min: [-9, -1, -9], max: [9, 0, 9]}]\n"
#define ROOM "format: 1\nspawn: [0, 0, 0]\n" FLOOR /* three lines */
#define GAME "format: 1\nid: test\nstart: a\n"
#define SVG "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>\n<rect width='9' height='9'/>\n"

/* Checks the game in `g`, and removes it. Every line of the output must match its own line of the pattern. */
static void assert_found(int status, const char *pattern) {
    g_auto(Done) done = trefoil("check g");
    shell("rm -r g");
    g_auto(GStrv) lines = g_strsplit(done.err, "\n", -1);
    g_auto(GStrv) patterns = g_strsplit(pattern, "\n", -1);
    bool same = done.status == status && g_strv_length(lines) == g_strv_length(patterns);
    for (size_t i = 0; same && lines[i]; i++) {
        same = g_pattern_match_simple(patterns[i], lines[i]);
    }
    if (!same) {
        fail_msg("exit %d\n%s", done.status, done.err);
    }
}

static void assert_room(const char *room, int status, const char *pattern) {
    put("game.yaml", GAME);
    put("rooms/a.yaml", room);
    assert_found(status, pattern);
}

TEST(one_run_shows_the_loaders_mistakes_and_the_later_ones_in_order) {
    assert_room("format: 1\nspawn: [20, 0, 0]\n" FLOOR "theem: cave\n"
                "objects: [{type: spring, name: s, at: [3, 0, 0], look: sprign}]\n"
                "on_enter:\n- {move: s, to: [0, 0, 0]}\n- {sound: jmup}\n- {warp: nowhere}\n- 你好\n- 好\n",
                2,
                "g/rooms/a.yaml:2: the spawn, at [20, 0, 0], is over nothing; *\n"
                "*:4: unknown key 'theem'*\n*:5: unknown look 'sprign'*did you mean 'spring'?\n"
                "*:7: 's' cannot move: its type is spring*\n*:8: unknown sound 'jmup'*'jump'?\n"
                "*:9: unknown room 'nowhere'*\n*:10: the font lacks '你好'*\n");
}

TEST(art_is_looked_for_wherever_it_is_named) {
    put("game.yaml", GAME "members: [{name: wasp}, {name: b, look: bee, basic: {title: T, clip: tos, missile: x, "
                          "delivery: cast}}]\n"
                          "items: [{name: i, look: kye}]\nenemies: [{name: e, look: slgu}]\n");
    put("rooms/a.yaml", "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9], top: gras}]\n"
                        "theme: cav\nscenery: [{look: tre, at: [0, 0, 0]}]\n"
                        "on_enter:\n- {play: chere, actor: b}\n- {play: cheer, actor: b}\n- {play: waltz}\n");
    assert_found(2,
                 "*game.yaml:4: unknown look 'x'*\n*game.yaml:4: unknown look 'wasp'*\n"
                 "*game.yaml:4: the look 'bee' has no clip 'tos'; did you mean 'toss'?\n*:5: *'key'?\n*:6: *'slug'?\n"
                 "*a.yaml:3: unknown texture*'grass'?\n*:4: unknown theme*'cave'?\n*:5: *'tree'?\n"
                 "*:7: *'cheer'?\n*:9: no look here has a clip 'waltz'*\n");
}

TEST(the_clip_of_a_status_may_be_in_any_look) {
    put("game.yaml",
        GAME "enemies: [{name: e}]\nstatuses:\n- {name: glad, clip: cheer}\n- {name: giddy, clip: waltz}\n");
    put("rooms/a.yaml", "format: 1\nspawn: [0, 0, 0]\n" FLOOR);
    assert_found(2, "g/game.yaml:7: no look here has a clip 'waltz'*\n");
}

TEST(the_games_own_files_are_tried_even_if_nothing_names_them) {
    put("looks/bee/look.yaml", "hieght: 2\nclips:\n  idle: {frames: [idel.svg, idle.svg]}\n");
    put("looks/bee/idle.svg", SVG "<text>Hi</text>\n</svg>");
    put("textures/grass.png", "\x89PNG, but not a picture");
    put("themes/own.yaml", "sky: blue\nscatter: [flowre]\n");
    put("sounds/jump.wav", "not a sound");
    assert_room(ROOM, 2,
                "g/looks/bee/look.yaml:1: *'height'?\n*look.yaml:3: there is no file*'idle.svg'?\n"
                "g/looks/bee/idle.svg:3: <text> is not drawn; convert*\ng/textures/grass.png: it cannot be drawn*\n"
                "g/themes/own.yaml:1: *colour*\n*own.yaml:2: *'flower'?\ng/sounds/jump.wav: it cannot be played*\n");
}

TEST(glyphs_are_looked_for_in_yarn_and_translations) {
    put("game.yaml", GAME);
    put("rooms/a.yaml", ROOM "on_enter: Hello.");
    shell("mkdir g/strings && '" PROGRAM "' strings g | sed 's/Hello.\",\"/&好/' > g/strings/zh.csv");
    put("rooms/a.yarn", "title: chat\n---\nBee: 你\n===\n");
    assert_found(2, "g/rooms/a.yarn:3: the font lacks '你'*\ng/strings/zh.csv:*: the font lacks '好'*\n");
}

TEST(a_solids_texture_and_a_table_that_cannot_be_read_are_mistakes) {
    put("strings/de.csv", "one,two\n");
    put("strings/fr.csv", "id,source,translation\n\"a,b,c\n");
    assert_room("format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9], texture: gras}]\n", 2,
                "*a.yaml:3: unknown texture*'grass'?\n*de.csv:1: *headings*\n*fr.csv:2: *never closed\n");
}

TEST(a_speaker_who_is_nearly_someone_is_a_warning) {
    put("dialogue/all.yarn", "title: all\n---\nBeetel: A.\nFren: B.\n===\n");
    put("rooms/a.yarn", "title: chat\n---\nFren: A.\nCaptian: B.\nFERN: C.\nBoth: D.\nBen: E.\nNarrator: F.\n===\n");
    assert_room(ROOM "objects: [{type: npc, name: fern, title: Captain, at: [3, 0, 0]}]", 0,
                "*all.yarn:3: warning: *'Beetel'*'Beetle'?\n*a.yarn:3: warning: *'Fren'*'fern'?\n*:4: *'Captain'?\n");
}

TEST(the_party_must_be_able_to_stand_where_it_arrives) {
    assert_room("format: 1\nspawn: [0, -0.9, 0]\n" FLOOR, 2,
                "*:2: the spawn*inside a solid that spans [-9, -1, -9] to [9, 0, 9] (rooms/a.yaml:3);*\n");
    assert_room("format: 1\nspawn: [0, 0, 0]\nsolids:\n- {min: [-9, -1, -9], max: [9, 0, 9]}\n"
                "- {outline: [[0, -2], [3, 0], [0, 2]], heights: [0, 4]}\n",
                2, "*:2: the spawn*inside a solid* (rooms/a.yaml:5);*\n");
    assert_room(ROOM "fall_limit: 1\n", 2, "*:2: the spawn*below*\n");
    assert_room("format: 1\nspawn: [0, 7, 0]\n" FLOOR "objects: [{type: spikes, name: s, at: [0, 0, 0]}]", 2,
                "*:2: the spawn*hazard 's' (rooms/a.yaml:4);*\n");
    assert_room(ROOM "help: [{warp: a, at: [0, 0, 30]}]", 2, "*:4: the warp's arrival*over nothing*\n");
    assert_room(ROOM "objects:\n- {type: door, name: d, at: [5, 0, 0], to: a, entrance: e}\n"
                     "- {type: door, name: e, at: [0, 0, 5], to: a, arrival: [0, 0, 12]}",
                2, "*:6: the arrival by 'e', at [0, 0, 12], is over nothing; *'arrival'*\n");
}

TEST(a_drop_a_solid_object_and_a_hazard_underground_are_fine) {
    assert_room("format: 1\nspawn: [0, 30, 0]\n" FLOOR, 0, "");
    assert_room("format: 1\nspawn: [0, -0.1, 0]\n" FLOOR, 0, "");
    assert_room("format: 1\nspawn: [30, 9, 0]\n" FLOOR "objects: [{type: push_rock, name: r, at: [30, 0, 0]}]", 0, "");
    assert_room(ROOM "objects: [{type: water, name: w, at: [0, -2, 0], size: [40, 1.8, 40]}]", 0, "");
}

TEST(a_mistake_in_the_ground_does_not_blame_the_spawn) {
    assert_room("format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], mxa: [9, 0, 9]}]", 2, "*'mxa'*\n");
    assert_room(ROOM "objects: [{type: spikes, name: s}]", 2, "*needs 'at'\n");
    assert_room(ROOM "objects: [{type: dor, name: d, at: [0, 0, 0]}]\n"
                     "on_enter: [{turn: d, to: left}, {play: idle, actor: d}, {warp: a, entrance: d}]",
                2, "*'dor'*\n");
}

TEST(what_is_only_suspicious_is_a_warning) {
    put("rooms/b.yaml", ROOM "help: [{warp: here}]");
    assert_room(ROOM
                "on_enter:\n- set: {shown: 1, aim: 1, berries: 1}\n- set: {idle: 1}\n- set: {idle: 2}\n- '{shown}'\n"
                "expect: [{to: aim}]",
                0, "*a.yaml:6: warning: 'idle' is set, and never read*\n*b.yaml:1: warning: nothing leads*\n");
}

TEST(run_plays_a_room_that_check_refuses) {
    put("room.json", "{\"$schema\": \"room.schema.json\", \"format\": 1, \"spawn\": [0, 0, 0], \"solids\": [], "
                     "\"theme\": \"none\"}");
    put("wait.inputs", "5");
    assert_call("check g/room.json", 2, "", "*over nothing*unknown theme*");
    assert_call("run g/room.json g/wait.inputs", 0, "{*", "");
    shell("rm -r g");
}

TEST(the_default_art_and_sounds_pass_as_a_games_own) {
    shell("cp -r '" SOURCE_DIR "/assets' g");
    assert_room(ROOM, 0, "");
}

TEST(every_game_in_the_repository_is_clean) {
    const char *const parents[] = {SOURCE_DIR "/games", SOURCE_DIR "/tests/games"};
    for (size_t i = 0; i < G_N_ELEMENTS(parents); i++) {
        g_autoptr(GDir) games = g_dir_open(parents[i], 0, NULL);
        for (const char *name; (name = g_dir_read_name(games));) {
            g_autofree char *room = g_build_filename(parents[i], name, "room.yaml", NULL);
            bool lone = g_file_test(room, G_FILE_TEST_EXISTS);
            g_autofree char *call = g_strdup_printf("check '%s/%s/%s'", parents[i], name, lone ? "room.yaml" : "");
            /* The tests' own games may have a flag that is there only to be saved. */
            assert_call(call, 0, "", i == 0 ? "" : "*");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_run_shows_the_loaders_mistakes_and_the_later_ones_in_order),
        cmocka_unit_test(art_is_looked_for_wherever_it_is_named),
        cmocka_unit_test(the_clip_of_a_status_may_be_in_any_look),
        cmocka_unit_test(the_games_own_files_are_tried_even_if_nothing_names_them),
        cmocka_unit_test(glyphs_are_looked_for_in_yarn_and_translations),
        cmocka_unit_test(a_solids_texture_and_a_table_that_cannot_be_read_are_mistakes),
        cmocka_unit_test(a_speaker_who_is_nearly_someone_is_a_warning),
        cmocka_unit_test(the_party_must_be_able_to_stand_where_it_arrives),
        cmocka_unit_test(a_drop_a_solid_object_and_a_hazard_underground_are_fine),
        cmocka_unit_test(a_mistake_in_the_ground_does_not_blame_the_spawn),
        cmocka_unit_test(what_is_only_suspicious_is_a_warning),
        cmocka_unit_test(run_plays_a_room_that_check_refuses),
        cmocka_unit_test(the_default_art_and_sounds_pass_as_a_games_own),
        cmocka_unit_test(every_game_in_the_repository_is_clean),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}

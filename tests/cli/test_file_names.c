/* Files are found whatever their letter case, and those that are not used are reported. */
#include "cli/program.h"
#include "document/folder.h"

#define SAMPLES SOURCE_DIR "/tests/player/formats/"
#define SVG "<svg width='9' height='9'><rect width='9' height='9'/></svg>"
#define ROOM "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9]}]\n"

static void fresh_game(void) {
    shell("rm -rf g");
    put("game.yaml", "format: 1\nid: test\ntitle: Test\nstart: a\n");
    put("rooms/a.yaml", ROOM);
}

static void assert_found(Folder *folder, const char *stem, const char *expected) {
    g_autofree char *stored = folder_find(folder, stem, FILE_RULES[FILE_PICTURE].suffixes);
    assert_string_equal(stored ? stored : "nothing", expected);
}

TEST(an_exact_name_wins_and_then_case_and_accents_are_ignored) {
    put("UI/Rock.svg", "");
    put("UI/rock.png", "");
    put("UI/Cafe\u0301.JPG", "");
    put("UI/\xFF.png", "");
    g_autoptr(Folder) folder = folder_open("g");
    assert_found(folder, "ui/rock", "UI/rock.png");
    assert_found(folder, "ui/Rock", "UI/Rock.svg");
    assert_found(folder, "ui/ROCK", "UI/Rock.svg");
    assert_found(folder, "./ui//CAF\u00C9", "UI/Cafe\u0301.JPG");
    assert_found(folder, "ui/../ui/rock", "UI/../UI/rock.png");
    assert_found(folder, "../g/ui/rock", "nothing");
    put("UI/new.png", "");
    assert_found(folder, "ui/new", "nothing");
    folder_refresh(folder);
    assert_found(folder, "ui/new", "UI/new.png");
}

TEST(a_game_may_be_spelled_in_any_case) {
    put("Game.YML", "format: 1\nid: test\ntitle: Test\nstart: caf\u00E9\n");
    put("Rooms/Cafe\u0301.Yaml", ROOM "theme: own\non_enter: [{run: one}, {run: two}, {sound: hum}]\n"
                                      "objects: [{type: npc, name: n, look: dot, at: [3, 0, 0]}]\n");
    put("Rooms/CAF\u00C9.YARN", "title: one\n---\nOne.\n===\n");
    put("Dialogue/all.Yarn", "title: two\n---\nTwo.\n===\n");
    put("Themes/Own.yml", "sky: '#ff0000'\n");
    put("Looks/Dot/Look.yml", "clips: {idle: {frames: [a.svg]}}\n");
    put("Looks/Dot/A.SVG", SVG);
    shell("mkdir g/Sounds g/Textures; cp " SAMPLES "tone.opus g/Sounds/HUM.Opus; cp " SAMPLES
          "blue.jpg g/Textures/Grass.JPEG");
    assert_call("check g", 0, "", "");
    put("Textures/Grass.JPEG", "\xFF\xD8");
    put("Strings/FR.CSV", "\xFF");
    assert_call("check g", 2, "", "g/Textures/Grass.JPEG: it cannot be drawn*g/Strings/FR.CSV*");
}

TEST(a_file_that_nothing_can_use_is_reported) {
    static const char *const CASES[][2] = {
        {"textures/grass.psd", "g/textures/grass.psd: warning: it is not used; save a texture as .svg, *.jpeg\n"},
        {"sounds/jump.aiff", "*jump.aiff: warning: it is not used; save a sound as .wav, *"},
        {"themes/own.txt", "*own.txt: warning: it is not used; save a theme as .yaml, .yml or .json\n"},
        {"textures/own.png", "*own.png: warning: it is not used, because textures/own.svg is\n"},
        {"textures/OWN.svg", "*own.svg: warning: it and textures/OWN.svg match one name*"},
        {"textures/gras.svg", "*gras.svg: warning: nothing names it*did you mean 'grass'?\n"},
        {"textures/old/a.svg", "*old/a.svg: warning: it is not used, because nothing names it\n"},
        {"Textures/a.svg", "g/Textures: warning: this folder is not used; put its files in textures/\n"},
        {"sound/jump.wav", "g/sound: warning: this folder is not used; put its files in sounds/\n"},
        {"looks/dot.png", "*dot.png: warning: it is not used; a look is*"},
        {"looks/bee/idle_0.png", "*idle_0.png: warning: it is not used; a look is*"},
        {"font.woff2", "*font.woff2: warning: it is not used; save a font as .ttf or .otf\n"},
        {"fonts/Comic.OTF", "*Comic.OTF: warning: it is not used; the font is font.ttf*"},
        {"Game.yaml", "g/Game.yaml: warning: it is not used, because game.yaml is; rename or remove one\n"},
        {"game.yml", "g/game.yml: warning: it is not used, because game.yaml is*"},
        {"textures/Thumbs.db", ""},
        {"sounds/CREDITS.txt", ""},
        {"screenshot.png", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        fresh_game();
        put("textures/own.svg", SVG);
        put(CASES[i][0], SVG);
        assert_call("check g", 0, "", CASES[i][1]);
    }
}

TEST(links_that_go_round_are_not_followed_for_ever) {
    fresh_game();
    shell("mkdir g/ui; cd g/ui; ln -s . a; ln -s . b; ln -s .. c");
    assert_call("check g", 0, "", "*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(an_exact_name_wins_and_then_case_and_accents_are_ignored),
        IN_FOLDER(a_game_may_be_spelled_in_any_case),
        IN_FOLDER(a_file_that_nothing_can_use_is_reported),
        IN_FOLDER(links_that_go_round_are_not_followed_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

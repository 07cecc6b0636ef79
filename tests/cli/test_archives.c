/* The commands, given a game in a zip archive. */
#include "cli/program.h"

TEST(the_example_is_the_same_when_zipped) {
    shell("python3 -m zipfile -c g.ZIP '" SOURCE_DIR "/games/example'");
    shell("head -n 40 '" SOURCE_DIR "/games/example/walkthrough.inputs' > walk.inputs");
    g_auto(Done) plain = trefoil("run '" SOURCE_DIR "/games/example' walk.inputs");
    g_auto(Done) zipped = trefoil("run g.ZIP walk.inputs");
    assert_int_equal(zipped.status, 0);
    assert_string_equal(zipped.out, plain.out);
    assert_call("check g.ZIP", 0, "*", "");
}

TEST(mistakes_name_the_file_in_the_archive) {
    put("game.yaml", "format: 1\nid: g\nstart: a\n");
    put("rooms/a.yaml", "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [0, 0, 0], max: [1, 1, 1]}]\n");
    put("sounds/jump.wav", "noise");
    put("strings/fr.csv", "\"");
    shell("python3 -m zipfile -c g.zip g; head -c 200 g.zip > cut.zip; rm -r g");
    assert_call("check g.zip", 2, "*", "*g.zip/sounds/jump.wav: it cannot be played*g.zip/strings/fr.csv:1: *");
    assert_call("check cut.zip", 2, "", "cut.zip: the archive is damaged, cut short or not a zip file*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(the_example_is_the_same_when_zipped),
        IN_FOLDER(mistakes_name_the_file_in_the_archive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

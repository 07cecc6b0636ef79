/* Yarn files and translations, from the command line. */
#include "cli/program.h"

#define ROOM "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9]}]\n"
#define NODE(title, body) "title: " title "\n---\n" body "\n===\n"
#define SHOT "play g --inputs wait.inputs --size 320x180 --screenshot "

static void put_game(void) {
    put("game.yaml", "format: 1\nid: test\nstart: a\n");
    put("rooms/a.yaml", ROOM "on_enter: {run: own}\n");
    put("rooms/a.yarn", NODE("own", "Bee: Hello. #line:hi\n<<jump shared>>"));
    put("dialogue/all.yarn", NODE("shared", "Goodbye."));
}

TEST(yarn_is_found_beside_its_room_and_in_the_dialogue_folder) {
    put_game();
    put("dialogue/.all.yarn", "an editor's copy");
    put("dialogue/notes.txt", "not Yarn");
    assert_call("strings g", 0, "*dialogue/all.yarn:3*Goodbye.*line:hi*Bee*rooms/a.yarn:3*Hello.*", "");
    put("rooms/b.yaml", ROOM "on_enter: [{run: shared}, {run: own}]\n");
    assert_call("strings g", 2, "", "g/rooms/b.yaml:4: unknown event 'own'*");
    shell("rm g/rooms/b.yaml; mv g/rooms/a.yarn g/rooms/aa.yarn");
    assert_call("strings g", 2, "", "*aa.yarn: there is no room 'aa'*dialogue/*did you mean 'a'?*");
}

TEST(a_lone_room_has_only_the_yarn_file_of_its_name) {
    put("a.yaml", ROOM "on_enter: {run: own}\n");
    put("a.yarn", NODE("own", "Hello."));
    put("b.yarn", "not Yarn");
    assert_call("strings g/a.yaml", 0, "*a.yarn:3*Hello.*", "");
}

TEST(the_engines_own_lines_are_not_said_to_be_in_a_file) {
    put_game();
    assert_call("strings g | grep 'Nothing much'", 0, "*\"built in\"*", "");
    assert_call("strings g | grep 'game.yaml:1'", 1, "", "");
    shell("echo 'no_help: Nothing much to say about this place.' >>g/game.yaml");
    assert_call("strings g | grep 'Nothing much'", 0, "*\"game.yaml:4\"*", "");
}

TEST(a_translation_is_shown_kept_and_reported_when_stale) {
    put_game();
    shell("echo 90 >wait.inputs");
    assert_call(SHOT "fr.png --language fr", 2, "", "*no strings/fr.csv*");
    assert_call("strings g -o g/strings/fr.csv", 0, "", "");
    shell("sed -i 's/Hello.\",\"/&Salut./' g/strings/fr.csv");
    assert_call("strings g -o g/strings/fr.csv", 0, "", "");
    assert_call(SHOT "fr.png --language fr", 0, "", "");
    shell("sed -i s/Hello/Salut/ g/rooms/a.yarn");
    assert_call(SHOT "want.png", 0, "", "");
    shell("cmp want.png fr.png");
    assert_call("strings g -o g/strings/fr.csv", 1, "", "*fr.csv:*: stale: rooms/a.yarn:3 now reads 'Salut.'*");
}

TEST(a_table_keeps_its_link_and_permissions_and_its_folder_is_like_any_other) {
    put_game();
    assert_call("strings g -o shared/fr.csv", 0, "", "");
    shell("test $(stat -c %a shared) = $(stat -c %a g)");
    shell("chmod 600 shared/fr.csv; ln -s shared/fr.csv fr.csv; sed -i s/Goodbye/Farewell/ g/dialogue/all.yarn");
    assert_call("strings g -o fr.csv", 0, "", "");
    shell("test -L fr.csv; grep -q Farewell shared/fr.csv; test $(stat -c %a shared/fr.csv) = 600");
}

TEST(a_table_is_left_whole_when_the_disk_is_full) {
    put_game();
    assert_call("strings g -o fr.csv", 0, "", "");
    shell("cp fr.csv before; sed -i s/Goodbye/Farewell/ g/dialogue/all.yarn; status=0;"
          "(trap '' XFSZ; ulimit -f 0; '" PROGRAM "' strings g -o fr.csv 2>/dev/null) || status=$?;"
          "test $status = 2; cmp before fr.csv; test \"$(echo *)\" = 'before fr.csv g'");
}

RUN_TESTS(IN_FOLDER(a_table_keeps_its_link_and_permissions_and_its_folder_is_like_any_other),
          IN_FOLDER(a_table_is_left_whole_when_the_disk_is_full),
          IN_FOLDER(yarn_is_found_beside_its_room_and_in_the_dialogue_folder),
          IN_FOLDER(a_lone_room_has_only_the_yarn_file_of_its_name),
          IN_FOLDER(the_engines_own_lines_are_not_said_to_be_in_a_file),
          IN_FOLDER(a_translation_is_shown_kept_and_reported_when_stale))

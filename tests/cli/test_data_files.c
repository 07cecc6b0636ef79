/* The files of data/, and what tools say of what is in them. */
#include "cli/program.h"

#include <string.h>

#define GAME "format: 1\nid: split\nstart: hall\nmembers: [{name: ann, look: bee, hp: 20, attack: 4}]\n"
#define MOVES "format: 1\nmoves: [{name: gnaw, damage: 2, inflicts: [sore]}]\nstatuses: [{name: sore, title: Aching}]\n"

static void write_game(const char *game) {
    put("game.yaml", game);
    put("rooms/hall.yaml", "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9]}]\n");
}

TEST(data_files_continue_the_lists) {
    write_game(GAME "data: true\nenemies: [{name: mouse, look: enemy, moves: [gnaw]}]\n");
    put("data/a.yaml", "format: 1\nenemies: [{name: rat, look: enemy, hp: 12, moves: [gnaw]}]\nitems: {name: bun}\n");
    put("data/b.yaml", MOVES);
    put("wait", "@battle rat\n60\n1 jump\n1\n1 jump\n600\n");
    assert_call("run g g/wait --trace", 0, "*\"move\":\"gnaw\"*\"hp\":18*\"sore\"*", "");
    assert_call("strings g -o g/strings/de.csv", 0, "", "");
    g_autofree char *table = NULL;
    assert_true(g_file_get_contents("g/strings/de.csv", &table, NULL, NULL));
    assert_true(g_pattern_match_simple("*Aching*", table) && g_pattern_match_simple("*data/b.yaml*", table));
    assert_call("schema data", 0, "*\"enemies\"*", "");
}

/* The id in the row of a translation that has this text. */
static char *id_of(const char *language, const char *text) {
    g_autofree char *path = g_strdup_printf("g/strings/%s.csv", language);
    g_autofree char *call = g_strconcat("strings g -o ", path, NULL);
    assert_call(call, 0, "", "");
    g_autofree char *table = NULL;
    assert_true(g_file_get_contents(path, &table, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(table, "\n", -1);
    char **row = rows;
    while (*row && !strstr(*row, text)) {
        row++;
    }
    const char *id = *row ? strstr(*row, "text:") : NULL;
    assert_non_null(id);
    return g_strndup(id, strlen("text:123456789abc"));
}

TEST(an_entry_and_its_tags_keep_their_translations_when_it_moves) {
#define RAT "enemies: [{name: rat, title: Big Rat, weak_to: {cold_air: 1}}]\n"
    write_game(GAME RAT);
    g_autofree char *title = id_of("de", "Big Rat");
    g_autofree char *tag = id_of("de", "cold air");
    write_game(GAME "data: true\n");
    put("data/a.yaml", "format: 1\n" RAT);
    g_autofree char *moved_title = id_of("fr", "Big Rat");
    g_autofree char *moved_tag = id_of("fr", "cold air");
    assert_string_equal(title, moved_title);
    assert_string_equal(tag, moved_tag);
}

TEST(a_problem_names_its_own_file) {
    write_game(GAME "data: true\nenemies: [{name: rat}]\nparty: [nobody]\n");
    put("data/a.yaml",
        "format: 1\nenemies:\n- name: rat\nmoves:\n- {name: m, wrong: 1}\nstatuses:\n- {name: s, bad: 1}\n"
        "items:\n- {name: i, worse: 1}\nmembers: []\n");
    static const char *const WANTED[] = {"*a.yaml:3:*repeated*", "*a.yaml:5:*wrong*",    "*a.yaml:7:*bad*",
                                         "*a.yaml:9:*worse*",    "*a.yaml:10:*members*", "*game.yaml:7:*nobody*"};
    for (size_t i = 0; i < G_N_ELEMENTS(WANTED); i++) {
        assert_call("battle g rat --trials 1", 2, "", WANTED[i]);
    }
}

TEST(a_game_that_does_not_ask_keeps_its_folder_for_itself) {
    write_game(GAME);
    put("data/notes.yaml", "[not: yaml");
    assert_call("check g", 0, "*", "");
}

TEST(a_digest_does_not_depend_on_the_order_of_enemies_and_statuses) {
    write_game(GAME "data: true\n");
    put("data/b.yaml", "format: 1\nenemies: [{name: rat, statuses: [wary]}]\n");
    put("scripts/a.lua", "trefoil.fighter_state { foe = { kind = 'enemy' }, ill = { kind = 'status' } }\n"
                         "trefoil.status { name = 'wary', battle_start = function(self)\n"
                         "  self.holder.foe, self.holder.ill = 'rat', 'wary' end }\n");
    put("wait", "@battle rat\n120\n");
    assert_call("run g g/wait --record kept.inputs", 0, "*", "");
    put("data/a.yaml", "format: 1\nenemies: [{name: bat}]\nstatuses: [{name: sore}]\n");
    assert_call("run g kept.inputs", 0, "*", "");
}

RUN_TESTS(IN_FOLDER(an_entry_and_its_tags_keep_their_translations_when_it_moves),
          IN_FOLDER(data_files_continue_the_lists), IN_FOLDER(a_problem_names_its_own_file),
          IN_FOLDER(a_game_that_does_not_ask_keeps_its_folder_for_itself),
          IN_FOLDER(a_digest_does_not_depend_on_the_order_of_enemies_and_statuses))

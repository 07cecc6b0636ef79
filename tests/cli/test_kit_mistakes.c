/* What `trefoil check` says of the mistakes that are made with the kit, and with scripts' abilities and objects. */
#include "cli/program.h"

#define ROOM "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9]}]\n"
#define ROCK "objects: [{type: breakable_rock, name: r, at: [5, 0, 0], answers_to: [hammer]}]"
#define HOOK(code) "trefoil.object{name = 'a', update = function(self)\n" code "\nend}"

static void assert_check(const char *yaml, const char *lua, int status, const char *err) {
    g_autofree char *room = g_strconcat(ROOM, yaml, "\n", NULL);
    put("a.yaml", room);
    put("a.lua", lua);
    assert_call("check g/a.yaml", status, "", err);
}

TEST(a_wrong_option_is_told_at_the_games_own_line) {
    assert_check("", "\nrequire('kit.hammer').add{member = {'bee'}}", 2,
                 "g/a.lua:2: unknown key 'member'; did you mean 'members'?\n");
    assert_check("", "\nrequire('kit.hammer').add{reach = 'far'}", 2, "g/a.lua:2: 'reach' must be a number*");
    assert_check("", "require('kit.hammer').add 'bee'", 2, "g/a.lua:1: this takes a table of options*");
    assert_check("", "require('kit.hammer').add{'bee'}", 2, "g/a.lua:1: every value of this table needs a key*");
    assert_check("", "require 'kit/roam'", 2, "g/a.lua:1: *\"kit.roam\", not a path\n");
    assert_check("", "require('kit.minigame').add{name = 'a', title = 'A'}", 2, "g/a.lua:1: a minigame needs*");
    assert_check("", "require('kit.quests').add{name = 'a', title = 'A', description = 'B', ready = 'done'}", 2,
                 "g/a.lua:1: a quest's 'ready' is a function\n");
    put("scripts/kit/hammer.lua", "\n\nreturn {add = function() error('mine') end}");
    assert_check("", "require('kit.hammer').add{}", 2, "g/scripts/kit/hammer.lua:3: mine\n");
}

TEST(an_unknown_name_leads_to_the_kit) {
    assert_check("on_enter: {cook: true}", "", 2, "*unknown step 'cook'; *`trefoil kit cooking`*");
    assert_check("objects: [{type: rolling_rock, name: r, at: [5, 0, 0]}]", "", 2, "*`trefoil kit rolling_rock`*");
    assert_check("abilities: [hammer]", "require 'kit.hammer'", 2, "*`trefoil kit hammer`*");
    assert_check("abilities: [fyl]", "", 2, "*did you mean 'fly'?\n");
}

TEST(names_in_scripts_are_checked) {
    assert_check("", "trefoil.object{name = 'a', look = 'haystak'}", 2, "g/a.lua:1: *did you mean 'haystack'?\n");
    assert_check("", "trefoil.object{name = 'a', texture = 'wod'}", 2, "g/a.lua:1: unknown texture 'wod'*");
    assert_check("", HOOK("trefoil.sound 'splahs'"), 2, "g/a.lua:2: *did you mean 'splash'?\n");
    assert_check("", HOOK("trefoil.particles('dsut', 0, 0, 0)"), 2, "g/a.lua:2: *did you mean 'dust'?\n");
    assert_check("", HOOK("trefoil.sound('spl' .. self.name)"), 0, "");
    assert_check("", HOOK("trefoil.spawn('a', 0, 0, 0)"), 2, "g/a.lua:2: unknown type with a pool 'a'*");
    assert_check("", HOOK("trefoil.spawn('b', 0, 0, 0)") "trefoil.object{name = 'b', pool = 1}", 0, "");
}

TEST(a_tag_that_no_member_can_strike_with) {
    assert_check(ROCK, "require('kit.hammer').add{}", 0, "g/a.yaml:4: warning: no member has *'hammer'*");
    assert_check(ROCK, "require('kit.hammer').add{members = {'bee'}}", 0, "");
    assert_check(ROCK, "require('kit.hammer').add{}; trefoil.object{name = 'a', strikes_with = {'hammer'}}", 0, "");
}

TEST(an_ability_is_not_blamed_for_an_objects_error) {
    assert_check("objects: [{type: a, name: a, at: [5, 0, 0]}]", HOOK("error('no')") "require('kit.hammer').add{}", 0,
                 "");
}

TEST(lists_in_data_that_are_not_read) {
    put("rooms/a.yaml", ROOM);
    put("game.yaml", "format: 1\nid: a\nstart: a\n");
    put("data/notes.yaml", "items: [milk]\n");
    assert_call("check g", 0, "", "");
    put("data/things.yaml", "format: 1\nitems: [{name: tea}]\n");
    assert_call("check g", 0, "", "g/data/things.yaml: warning: its 'items' are not read; add 'data: true'*");
    put("game.yaml", "format: 1\nid: a\nstart: a\ndata: true\n");
    shell("rm g/data/notes.yaml");
    assert_call("check g", 0, "", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_wrong_option_is_told_at_the_games_own_line),
        IN_FOLDER(an_unknown_name_leads_to_the_kit),
        IN_FOLDER(names_in_scripts_are_checked),
        IN_FOLDER(a_tag_that_no_member_can_strike_with),
        IN_FOLDER(an_ability_is_not_blamed_for_an_objects_error),
        IN_FOLDER(lists_in_data_that_are_not_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

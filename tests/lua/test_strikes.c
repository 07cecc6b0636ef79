#include "scripted.h"
#include "sim/objects/nearby.h"
#include "sim/objects/ropes.h"

/* It strikes all around it in tick 5. */
#define THUMPER \
    "trefoil.object{name = 'thumper', strikes_with = {'thump'}, state = {age = 0}, update = function(self)\n" \
    "  self.age = self.age + 1\n" \
    "  if self.age == 5 then trefoil.strike{'thump', width = 6, height = 3, length = 6} end\n" \
    "end}\n"

static Run *play_scripted(const char *objects, const char *lua, const char *inputs) {
    g_autofree char *yaml = g_strdup_printf(YARD "objects: [%s]\n", objects);
    Run *run = run_new(scripted(yaml, lua, NULL), 1);
    play_on(run, "%s", inputs);
    return run;
}

static Run *thump(const char *keys) {
    g_autofree char *objects =
        g_strdup_printf("{type: thumper, name: t, at: [12, 0, 0]}, {name: it, at: [10, 0, 0], %s}", keys);
    return play_scripted(objects, THUMPER, "40\n");
}

static const char *first_fault(const Run *run) {
    for (int tick = 1; tick <= run_length(run); tick++) {
        for (uint32_t i = 0; i < events_at(run, tick)->count; i++) {
            if (events_at(run, tick)->items[i].kind == EVENT_FAULT) {
                return events_at(run, tick)->items[i].text;
            }
        }
    }
    return "";
}

TEST(built_in_objects_answer_to_a_games_tag_only_when_told_to) {
    static const char *const TYPES[] = {"grass", "breakable_rock", "dig_spot", "switch",    "ice_switch",
                                        "berry", "droplet",        "enemy",    "push_rock", "crank, ticks: 5"};
    for (size_t i = 0; i < COUNT(TYPES); i++) {
        g_autofree char *usual = g_strconcat("type: ", TYPES[i], NULL);
        g_autofree char *told = g_strconcat(usual, ", answers_to: [thump]", NULL);
        g_autoptr(Run) deaf = thump(usual);
        g_autoptr(Run) run = thump(told);
        assert_string_equal(ticks_active(deaf, "it"), "");
        assert_int_equal(first_tick(ticks_active(run, "it")), 5);
    }
}

TEST(a_file_says_which_tag_does_what) {
    static const char *const CASES[][3] = {
        {"type: enemy, answers_to: thump", "5", ""},
        {"type: enemy, answers_to: {freeze: thump}", "", "5"},
        {"type: geyser, answers_to: [thump]", "", ""},
        {"type: geyser, answers_to: {freeze: [thump]}", "", "5"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Run) run = thump(CASES[i][0]);
        assert_string_equal(ticks_of(run, "dizzy:it"), CASES[i][1]);
        assert_string_equal(ticks_of(run, "frozen:it"), CASES[i][2]);
    }
}

TEST(a_tag_that_is_given_to_one_reaction_leaves_the_others) {
    g_autoptr(Run) run = play(MOTH "objects: [{type: enemy, name: it, at: [2, 0, 0], sight: 0, wander: 0, "
                                   "answers_to: {dizzy: freeze}}]",
                              TAP "60\n");
    assert_int_equal(count_ticks(ticks_of(run, "dizzy:it")), 1);
    assert_string_equal(ticks_of(run, "frozen:it"), "");
}

TEST(an_enemys_block_answers_to_its_push) {
    g_autofree Game *game = test_room("objects: [{type: enemy, name: it, at: [5, 0, 0], answers_to: {push: uproot}}]");
    const Room *room = game_room(game, 0);
    assert_int_equal(object_tags(game, room_object(game, room, 0)), TAG_HORN | TAG_BOOMERANG | TAG_FREEZE);
    assert_int_equal(object_tags(game, room_object(game, room, 1)), TAG_UPROOT);
}

TEST(a_rock_flies_away_from_the_object_that_struck_it) {
    g_autoptr(Run) run = thump("type: push_rock, answers_to: thump");
    assert_true(object_pos(run, LAST, "it").x < 9);
}

TEST(the_hint_follows_what_an_object_answers_to) {
    static const char *const KEYS[] = {"breakable_rock", "breakable_rock, answers_to: horn",
                                       "grass, answers_to: uproot", "grass"};
    for (size_t i = 0; i < COUNT(KEYS); i++) {
        g_autofree char *yaml =
            g_strdup_printf("objects: [{name: it, at: [1.5, 0, 0], size: [1, 1, 1], type: %s}]", KEYS[i]);
        g_autoptr(Run) run = play(yaml, "2\n");
        assert_int_equal(horn_hint(run->game, run->world), i % 2);
    }
}

TEST(mistakes_are_refused_with_their_line) {
    static const char *const CASES[][3] = {
        {"switch, answers_to: thmp", "", "*yard.yaml:4: nothing strikes with the tag 'thmp'*thump*"},
        {"enemy, answers_to: {dizy: thump}", "", "*yard.yaml:4: *reaction*dizzy*"},
        {"switch, answers_to: {on: thump}", "", "*yard.yaml:4: 'answers_to' must be a tag or a list of tags*"},
        {"goal, answers_to: thump", "", "*yard.yaml:4: *answers_to*"},
        {"goal", "trefoil.object{name = 'a', strikes_with = {'two words'}}", "*yard.lua:5: *cannot be a tag*"},
        {"goal", "trefoil.object{name = 'a', answers_to = {'thmp'}, strike = function() end}",
         "*yard.lua:5: nothing strikes with the tag 'thmp'*thump*"},
        {"goal", "local t = {} for i = 1, 25 do t[i] = 't' .. i end trefoil.object{name = 'a', strikes_with = t}",
         "*yard.lua:5: with 't25' the game strikes with more than 25 tags*"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_auto(Problems) problems = {0};
        g_autofree char *yaml = g_strdup_printf(YARD "objects: [{name: it, at: [9, 0, 0], type: %s}]", CASES[i][0]);
        g_autofree char *lua = g_strconcat(THUMPER, CASES[i][1], NULL);
        assert_null(load_scripted(yaml, lua, NULL, &problems));
        if (!g_pattern_match_simple(CASES[i][2], problems_text(&problems))) {
            fail_msg("%s", problems_text(&problems));
        }
    }
}

#define EAR(keys) \
    THUMPER "trefoil.object{name = 'ear', " keys " strike = function(self, tags) self.active = tags.thump end}"
#define EARS(keys) "{type: thumper, name: t, at: [12, 0, 0]}, {type: ear, name: it, at: [10, 0, 0]" keys "}"

TEST(a_scripts_object_takes_the_key_unless_it_has_a_prop_of_that_name) {
    g_autoptr(Run) all = play_scripted(EARS(""), EAR(""), "6\n");
    g_autoptr(Run) deaf = play_scripted(EARS(", answers_to: horn"), EAR(""), "6\n");
    g_autoptr(Run) own = play_scripted(EARS(", answers_to: 3"), EAR("props = {answers_to = 1},"), "6\n");
    g_autoptr(Run) picky = play_scripted(EARS(""), EAR("answers_to = {'horn'},"), "6\n");
    g_autoptr(Run) told = play_scripted(EARS(", answers_to: thump"), EAR("answers_to = {'horn'},"), "6\n");
    assert_string_equal(ticks_active(picky, "it"), "");
    assert_string_equal(ticks_active(told, "it"), "5-6");
    assert_string_equal(ticks_active(all, "it"), "5-6");
    assert_string_equal(ticks_active(deaf, "it"), "");
    assert_string_equal(ticks_active(own, "it"), "5-6");
    assert_false(events_at(all, 5)->unforeseen); /* the solver follows a strike */
}

TEST(objects_cannot_strike_each_other_for_ever) {
    g_autoptr(Run) run = play_scripted(
        EARS(""), THUMPER "trefoil.object{name = 'ear', strike = function() trefoil.strike{'thump'} end}", "6\n");
    assert_non_null(strstr(first_fault(run), "a strike hook cannot strike"));
}

TEST(a_ray_gives_the_point_the_normal_and_the_object) {
    g_autoptr(Run) run =
        play_scripted("{type: eye, name: eye, at: [5, 0, 0]}, {type: switch, name: lever, at: [7, 0, 0]},"
                      "{type: grass, name: wall, at: [10, 0, 0], size: [2, 2, 2]}",
                      "local function near(a, b) return math.abs(a - b) < 0.03 end\n"
                      "trefoil.object{name = 'eye', solid = true, update = function(self)\n"
                      "  local hit = trefoil.ray(5, 0.5, 0, 3, 0, 0, 20)\n"
                      "  assert(near(hit.x, 9) and near(hit.y, 0.5) and near(hit.distance, 4) and near(hit.nx, -1))\n"
                      "  assert(hit.object.name == 'wall' and not hit.answers)\n"
                      "  hit = trefoil.ray(5, 0.5, 0, 1, 0, 0, 20, 'boomerang')\n"
                      "  assert(hit.object.name == 'lever' and hit.answers and near(hit.x, 6.5))\n"
                      "  hit = trefoil.ray(0, 3, 0, 0, -1, 1, 1000)\n"
                      "  assert(near(hit.y, 0) and near(hit.z, 3) and near(hit.ny, 1) and not hit.object)\n"
                      "  assert(not trefoil.ray(5, 0.5, 0, 1, 0, 0, 3.9) and not trefoil.ray(5, 0.5, 0, 1, 0, 0, 0))\n"
                      "  self.active = true\n"
                      "end}",
                      "1\n");
    assert_string_equal(first_fault(run), "");
    assert_string_equal(ticks_active(run, "eye"), "1");
}

static char *example(const char *page, const char *language) {
    const char *start = strstr(page, language) + strlen(language);
    return g_strndup(start, (size_t)(strstr(start, "```") - start));
}

TEST(the_guides_example_works_and_its_beam_outlasts_a_pause) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/strikes.md", &page, NULL, NULL));
    g_autofree char *objects = example(page, "```yaml\n");
    g_autofree char *lua = example(page, "```lua\n");
    g_autofree char *yaml = g_strconcat(YARD, objects, NULL);
    g_autoptr(Run) run = run_new(scripted(yaml, lua, NULL), 1);
    play_on(run, "20\n1 pause\n20\n");
    assert_true(run->world->paused);
    assert_int_equal(world_ropes(run->game, run->world)->count, 1);
    play_on(run, "1 pause\n80\n");
    assert_int_equal(world_ropes(run->game, run->world)->count, 0);
    assert_string_equal(first_fault(run), "");
    assert_int_equal(count_ticks(ticks_of(run, "break:boulder")), 1);
    assert_int_equal(count_ticks(ticks_of(run, "frozen:snail")), 1);
    assert_string_equal(ticks_active(run, "dead"), "");
}

TEST(solids_stop_a_strike_that_asks_for_it) {
    static const char YAML[] = "solids: [" FLOOR ", {min: [11, 0, -2], max: [11.2, 3, 2]}]\nobjects:\n"
                               "- {type: mine, name: m, at: [10, 0, 0]}\n"
                               "- {type: switch, name: behind, at: [12.5, 0, 0]}\n"
                               "- {type: grass, name: open, at: [8, 0, 0]}\n";
    for (int stops = 0; stops < 2; stops++) {
        g_autofree char *lua = g_strdup_printf("trefoil.object{name = 'mine', update = function(self) self:sleep()\n"
                                               "trefoil.strike{'horn', width = 8, length = 8, stops = %s} end}",
                                               stops ? "true" : "false");
        g_autoptr(Run) run = run_new(scripted(YAML, lua, NULL), 1);
        play_on(run, "10\n");
        assert_string_not_equal(ticks_active(run, "open"), "");
        assert_int_equal(*ticks_active(run, "behind") == '\0', stops);
    }
}

TEST(a_steady_wind_strikes_again_and_the_hook_learns_its_way) {
    for (int again = 0; again < 2; again++) {
        g_autofree char *lua =
            g_strdup_printf("trefoil.ability{name = 'gust', members = {'bee'}, ticks = 10, update = function()\n"
                            "  trefoil.strike{'horn', width = 20, length = 20, again = %s} end}\n"
                            "trefoil.object{name = 'bale', strike = function(self, tags, dx, dz)\n"
                            "  if dx == -1 and dz == 0 then trefoil.sound 'hop' end end}",
                            again ? "true" : "false");
        g_autoptr(Run) run = play_scripted("{type: bale, name: b, at: [-4, 0, 0]}", lua, "20\n1 ability\n40\n");
        assert_int_equal(count_ticks(ticks_of(run, "sound")), again ? 10 : 1);
    }
}

RUN_TESTS(cmocka_unit_test(solids_stop_a_strike_that_asks_for_it),
          cmocka_unit_test(a_steady_wind_strikes_again_and_the_hook_learns_its_way),
          cmocka_unit_test(built_in_objects_answer_to_a_games_tag_only_when_told_to),
          cmocka_unit_test(a_file_says_which_tag_does_what),
          cmocka_unit_test(a_tag_that_is_given_to_one_reaction_leaves_the_others),
          cmocka_unit_test(an_enemys_block_answers_to_its_push),
          cmocka_unit_test(a_rock_flies_away_from_the_object_that_struck_it),
          cmocka_unit_test(the_hint_follows_what_an_object_answers_to),
          cmocka_unit_test(mistakes_are_refused_with_their_line),
          cmocka_unit_test(a_scripts_object_takes_the_key_unless_it_has_a_prop_of_that_name),
          cmocka_unit_test(objects_cannot_strike_each_other_for_ever),
          cmocka_unit_test(a_ray_gives_the_point_the_normal_and_the_object),
          cmocka_unit_test(the_guides_example_works_and_its_beam_outlasts_a_pause))

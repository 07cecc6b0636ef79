/* An event that fleeing or giving up ends can be played again. */
#include "sim/fighting.h"

#include <glib/gstdio.h>

#define CAST \
    "members: [{name: ann, hp: 10}]\nitems: [{name: key}]\n" \
    "enemies: [{name: rat, hp: 99, moves: [{when: 'false'}]}, {name: ogre, hp: 99, attack: 99}]\n"
#define FLEE "{battle: [rat], triggers: [{when: 'true', steps: [{end_battle: fled}]}]}"
#define LAIR "{type: trigger, name: lair, at: [3, 0, 0], size: [2, 3, 9], "

static void walk_into_battle(Run *run, TfKey key) {
    for (int left = 200; !in_battle(run->world); left--) {
        assert_true(left > 0);
        tick(run, TF_BIT(key));
    }
}

/* The party then stands where it is for a while, and must be left alone. */
static void leave_battle(Run *run) {
    settle(run);
    while (in_battle(run->world) || run->world->script.running) {
        if (battle_of(run)->phase == PHASE_DEFEAT) {
            move_down(run, 1);
        }
        battle_of(run)->phase == PHASE_MENU ? act(run, ORDER_ATTACK) : confirm(run);
    }
    int battles = times(run, "battle");
    play_on(run, "120\n");
    assert_int_equal(times(run, "battle"), battles);
}

static Run *fled_from(const char *objects) {
    g_autofree char *room = g_strdup_printf(CAST "objects: [%s]\n", objects);
    Run *run = run_new(test_room(room), 0);
    walk_into_battle(run, TF_RIGHT);
    leave_battle(run);
    return run;
}

TEST(a_trigger_fires_again_once_the_leader_has_stepped_out) {
    static const char *const LAIRS[] = {
        LAIR "once: true, steps: " FLEE "}", LAIR "once: true, persistent: true, steps: {battle: [ogre]}}",
        LAIR "on_active: " FLEE "}", LAIR "once: true, persistent: true, steps: [{warp: here}, " FLEE "]}"};
    for (size_t i = 0; i < COUNT(LAIRS); i++) {
        g_autoptr(Run) run = fled_from(LAIRS[i]);
        assert_false(object_at(run, LAST, "lair")->active);
        play_on(run, "30 left\n");
        walk_into_battle(run, TF_RIGHT);
    }
}

TEST(giving_up_into_the_trigger_does_not_start_it) {
    g_autoptr(Run) run = fight(CAST "objects: [{type: trigger, name: lair, at: [0, 0, 0], once: true, "
                                    "steps: [{move: leader, to: [5, 0, 0]}, {battle: [ogre]}]}]\n");
    leave_battle(run);
    assert_int_equal(times(run, "battle"), 1);
    assert_false(object_at(run, LAST, "lair")->active);
}

TEST(an_event_that_goes_on_after_fleeing_is_used_up) {
    g_autoptr(Run) run = fled_from(LAIR "once: true, steps: {battle: [rat], fled: Coward, "
                                        "triggers: [{when: 'true', steps: [{end_battle: fled}]}]}}");
    assert_true(object_at(run, LAST, "lair")->active);
}

TEST(a_pickup_is_put_back) {
    g_autoptr(Run) run = fled_from("{type: item, name: bait, item: key, at: [3, 0, 0], on_active: " FLEE "}");
    assert_int_equal(world_item_count(run->game, run->world, 0), 0);
    play_on(run, "30 left\n");
    walk_into_battle(run, TF_RIGHT);
    assert_int_equal(world_item_count(run->game, run->world, 0), 1);
}

TEST(another_object_runs_its_event_when_the_room_is_next_entered) {
    g_autoptr(Run) run = fled_from(LAIR "steps: {set: {woken: true}}}, "
                                        "{type: door, name: out, at: [-3, 0, 0], to: here}, "
                                        "{type: logic, name: alarm, at: [0, 0, 0], while: woken, persistent: true, "
                                        "on_active: " FLEE "}");
    walk_into_battle(run, TF_LEFT);
    assert_int_equal(run->world->visits, 2);
}

static int32_t value_of(const Run *run, const char *name) {
    for (int32_t i = 0; i < (int32_t)run->game->variables.count; i++) {
        if (g_str_equal(game_text(run->game, GAME_ARRAY(run->game, Variable, run->game->variables)[i].name), name)) {
            return world_variable(run->game, run->world, i);
        }
    }
    fail_msg("no variable is called %s", name);
    return 0;
}

TEST(a_yarn_once_that_is_given_back_undoes_the_event) {
    g_autofree char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_autofree char *room = g_build_filename(folder, "room.yaml", NULL);
    g_autofree char *yarn = g_build_filename(folder, "room.yarn", NULL);
    assert_true(g_file_set_contents(room,
                                    "format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR "]\n" CAST "events: {fight: " FLEE
                                    "}\nobjects: [" LAIR "steps: {run: Lair}}]\n",
                                    -1, NULL));
    assert_true(g_file_set_contents(yarn,
                                    "title: Lair\n---\n<<once>>\n<<berries 5>>\n<<endonce>>\nHalt <<once>>\n"
                                    "<<once if visited_count(\"Lair\") == 0 and not visited(\"Lair\")>>\n"
                                    "Well?\n-> Fight <<once>>\n  <<jump fight>>\n<<endonce>>\n===\n",
                                    -1, NULL));
    g_auto(Problems) problems = {0};
    Game *game = game_load(room, &problems);
    g_remove(room);
    g_remove(yarn);
    g_rmdir(folder);
    assert_string_equal(problems_text(&problems), "");
    g_autoptr(Run) run = run_new(game, 0);
    for (int tries = 1; tries <= 2; tries++) {
        play_on(run, "40 right\n");
        assert_string_equal(line_at(run, LAST), "Halt");
        leave_battle(run);
        assert_int_equal(times(run, "battle"), tries);
        assert_int_equal(value_of(run, "berries"), 0);
        assert_int_equal(value_of(run, "visited_count.Lair"), 0);
        play_on(run, "20 left\n");
    }
}

#define FLEE_AFTER(steps) "{battle: [rat], triggers: [{when: 'true', steps: [" steps ", {end_battle: fled}]}]}"
#define ONCE(steps) LAIR "once: true, steps: [" steps "]}"

/* The party starts with 3 keys and 10 berries. The numbers are those after it has fled twice. */
TEST(gifts_and_tolls_are_undone_and_what_a_battle_did_stays) {
    static const struct {
        const char *objects;
        int32_t keys, berries, tries;
    } CASES[] = {
        {ONCE("{give: key}, {berries: 5}, {set: {tries: tries + 1}}, " FLEE), 3, 10, 0},
        {ONCE("{take: key, count: 9}, {berries: -99}, " FLEE), 3, 10, 0},
        {ONCE("{give: key}, {warp: here}, {berries: 5}, " FLEE), 3, 10, 0},
        {ONCE("{give: key}, {berries: 5}, {set: {tries: 7}}, {battle: [ogre]}"), 3, 10, 0},
        {ONCE("{give: key}, " FLEE_AFTER("{take: key}, {berries: -1}, {set: {tries: tries + 1}}")), 1, 8, 2},
        {ONCE("{give: key, count: 5}, " FLEE_AFTER("{take: key, count: 7}")), 0, 10, 0},
        {"{type: item, name: i, item: key, at: [3, 0, 0], on_active: [{take: key}, {berries: 1}, " FLEE "]}", 3, 10, 0},
        {LAIR "steps: [{give: key}, {set: {tries: tries + 1}}, " FLEE "]}", 5, 10, 2},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *room =
            g_strdup_printf(CAST "flags: {berries: 10, tries: 0}\nobjects: [%s]\n", CASES[i].objects);
        g_autoptr(Run) run = run_new(test_room(room), 0);
        *WORLD_AT(run->world, int32_t, run->game->layout.items) = 3;
        for (int flights = 0; flights < 2; flights++) {
            walk_into_battle(run, TF_RIGHT);
            leave_battle(run);
            play_on(run, "30 left\n");
        }
        assert_int_equal(world_item_count(run->game, run->world, 0), CASES[i].keys);
        assert_int_equal(value_of(run, "berries"), CASES[i].berries);
        assert_int_equal(value_of(run, "tries"), CASES[i].tries);
    }
}

TEST(a_gift_that_yarn_guards_comes_once) {
    static const struct {
        const char *lines;
        int32_t berries;
    } CASES[] = {
        {"<<once>>\n<<berries 5>>\n<<endonce>>\n<<jump fight>>\n", 5},
        {"<<once>>\n<<berries 5>>\n<<jump fight>>\n<<endonce>>\n", 0},
        {"<<if not visited(\"Lair\")>>\n<<berries 5>>\n<<endif>>\n<<jump fight>>\n", 0},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *yarn = g_strdup_printf("title: Lair\n---\n%s===\n", CASES[i].lines);
        g_auto(Problems) problems = {0};
        Game *game = game_load_yarn("format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR "]\n" CAST "events: {fight: " FLEE
                                    "}\nobjects: [" LAIR "steps: {run: Lair}}]\n",
                                    yarn, strlen(yarn), &problems);
        assert_string_equal(problems_text(&problems), "");
        g_autoptr(Run) run = run_new(game, 0);
        for (int flights = 0; flights < 2; flights++) {
            walk_into_battle(run, TF_RIGHT);
            leave_battle(run);
            assert_int_equal(value_of(run, "berries"), CASES[i].berries);
            play_on(run, "30 left\n");
        }
    }
}

TEST(only_a_game_with_enemies_keeps_a_copy) {
    g_autofree Game *game = test_room("items: [{name: key}]\nflags: {met: false}\n");
    assert_int_equal(game->layout.room, game->layout.retry);
}

RUN_TESTS(cmocka_unit_test(a_trigger_fires_again_once_the_leader_has_stepped_out),
          cmocka_unit_test(giving_up_into_the_trigger_does_not_start_it),
          cmocka_unit_test(an_event_that_goes_on_after_fleeing_is_used_up), cmocka_unit_test(a_pickup_is_put_back),
          cmocka_unit_test(another_object_runs_its_event_when_the_room_is_next_entered),
          cmocka_unit_test(a_yarn_once_that_is_given_back_undoes_the_event),
          cmocka_unit_test(gifts_and_tolls_are_undone_and_what_a_battle_did_stays),
          cmocka_unit_test(a_gift_that_yarn_guards_comes_once), cmocka_unit_test(only_a_game_with_enemies_keeps_a_copy))

/* Events, targets, soft locks and budgets. */
#include "solving.h"

#include "sim/player/states.h"
#include "stored/saves/save.h"

#include <glib/gstdio.h>

#define ITEMS "items: [{name: key, price: 5}, {name: tart, price: 5}]\n"
#define KEEPER(steps) "{type: npc, name: keeper, at: [2, 0, 0], radius: 1, say: [" steps "]}, "
#define TALK(condition, steps) ON_FOOT ITEMS ROOM(LANE, GATED(condition) KEEPER(steps))

TEST(the_right_choices_open_the_gate) {
    assert_twins(TALK("open", "Well., {choose: [{option: A}, {option: B}, {option: C, then: [{choose: [{option: D}, "
                              "{option: E, then: [{set: {open: ?}}]}]}]}]}"),
                 "true", "false");
}

TEST(talking_often_enough_opens_the_gate) {
    assert_twins(TALK("talks == ?", "{set: {talks: talks + 2}}"), "8", "7");
}

TEST(a_counter_is_followed_past_the_numbers_in_the_game) {
    assert_string_equal(route_in(TALK("talks > 4 * 4", "{set: {talks: talks + 1}}"), ""), "yes");
}

TEST(only_the_right_leader_is_listened_to) {
    assert_twins("party: [bee, ?]\nabilities: []\n" ROOM(LANE, GATED("open") KEEPER("{set: {open: leader(moth)}}")),
                 "beetle, moth", "beetle");
}

TEST(an_ability_that_is_given_is_used) {
    assert_twins(
        WITH("beetle", "")
            ROOM(LANE, GOAL(7, 0, 0) KEEPER("{unlock: ?}") "{type: grass, name: bar, at: [4, 0, 0], size: [1, 9, 40]}"),
        "slash", "dig");
}

TEST(a_shop_sells_what_can_be_paid_for) {
    const char *room = "flags: {berries: ?}\n" TALK("item(key)", "{shop: [{item: tart}, {item: key}]}");
    assert_twins(room, "5", "4");
    assert_string_equal(locks_in(room, "5"), "locks");
}

TEST(a_key_that_is_used_up_in_the_wrong_place_is_a_soft_lock) {
    const char *room = "on_enter: [{give: key}]\n" TALK(
        "open", "{choose: [{option: Gate, when: item(key), then: [{set: {open: true}}]}, {option: Chest, then: [?]}]}");
    assert_string_equal(locks_in(room, "{take: key}"), "locks");
    assert_string_equal(locks_in(room, "{take: tart}"), "safe");
}

TEST(an_opening_that_never_ends_has_no_route) {
    assert_string_not_equal(
        route_in(ON_FOOT
                 "on_enter: [{goto: again}]\nevents: {again: [{wait: 5}, {goto: again}]}\n" ROOM(LANE, GOAL(7, 0, 0)),
                 ""),
        "yes");
}

TEST(a_talk_that_never_ends_is_a_soft_lock) {
    assert_string_equal(locks_in("events: {again: [{wait: 5}, {goto: again}]}\n" TALK("true", "{goto: again}"), ""),
                        "locks");
}

TEST(an_ending_short_of_the_goal_is_a_soft_lock) {
    assert_string_equal(locks_in(TALK("true", "{end: true}"), ""), "locks");
}

#define PIT \
    ON_FOOT ROOM(BOX(-1, -4, -2, 2, 0, 2) BOX(2, -4, -2, 4, -3, 2) BOX(4, -4, -2, 7, 0, 2) BOX(-1, -4, 2, 7, 9, 3) \
                     BOX(-1, -4, -3, 7, 9, -2), \
                 GOAL(6, 0, 0) "?")

TEST(a_pit_is_a_soft_lock_unless_something_leads_out) {
    assert_string_equal(locks_in(PIT, ""), "locks");
    assert_string_equal(locks_in(PIT, "{type: spikes, name: spikes, at: [3, -3, 0], size: [2, 0.5, 4]}"), "safe");
    assert_string_equal(locks_in(PIT, "{type: spring, name: spring, at: [3, -3, 1]}"), "safe");
}

TEST(a_gate_that_shuts_for_good_is_a_soft_lock) {
    const char *room =
        WITH("beetle", "slash") ROOM(LANE, GATED("not lever") "{type: switch, name: lever, at: [0, 0, 0], ?}");
    assert_string_equal(locks_in(room, "mode: latch"), "locks");
    assert_string_equal(locks_in(room, "mode: toggle"), "safe");
    assert_string_equal(locks_in(room, "mode: timed, ticks: 60"), "safe");
}

TEST(a_long_timer_is_waited_out) {
    assert_string_equal(
        locks_in(WITH("beetle", "slash") ROOM(
                     LANE, GATED("not lever") "{type: switch, name: lever, at: [0, 0, 0], mode: timed, ticks: 1500}"),
                 ""),
        "safe");
}

TEST(a_ferry_is_no_soft_lock) {
    assert_string_equal(locks_in(ON_FOOT ROOM(BOX(-1, -1, -1, 2, 0, 1) BOX(12, -1, -1, 15, 0, 1),
                                              GOAL(14, 0, 0) "{type: platform, name: ferry, at: [4, -0.5, 0], size: "
                                                             "[2, 0.5, 2], speed: 6, path: [[10, -0.5, 0]]}"),
                                 ""),
                        "safe");
}

/* A type that the solver has never heard of: it rings at the third strike. */
typedef struct Gong {
    int32_t strikes;
} Gong;

static bool strike_gong(Sim *sim, Obj obj, G_GNUC_UNUSED const Strike *strike) {
    Gong *gong = obj.state;
    gong->strikes = MIN(gong->strikes + 1, 3);
    object_set_active(sim, obj, gong->strikes == 3);
    return true;
}

static const Field GONG_STATE[] = {{STATE(Gong, strikes, INT, PUZZLE)}};
static const ObjectType GONG = {.name = "gong",
                                .doc = "A gong.",
                                .active = "rung",
                                .size = {{1, 2, 1}},
                                .state = {RECORD(Gong, GONG_STATE)},
                                .tags = TAG_HORN,
                                .strike = strike_gong};

/* An ability that it has never heard of either: a tap that strikes far ahead. */
enum { SHOUT_LENGTH = 12 };

static void strike_shout(Sim *sim) {
    Strike strike = strike_ahead(sim, TAG_HORN, 0, vec3(1, 2, SHOUT_LENGTH));
    objects_strike(sim, &strike);
}

static Reach shout_reach(G_GNUC_UNUSED const Tuning *tuning) {
    return (Reach){.length = SHOUT_LENGTH, .radius = 0.5F};
}

static void end_shout(Sim *sim) {
    if (sim->world->player.age > 5) {
        tap_finish(sim);
    }
}

static const StateType SHOUT_STATE = {.name = "shout", .stands = true, .decide = end_shout, .strike = strike_shout};
static const AbilityType SHOUT = {.name = "shout",
                                  .title = "Shout",
                                  .how = "Tap to shout.",
                                  .gesture = GESTURE_TAP,
                                  .tags = TAG_HORN,
                                  .cue = EVENT_SLASH,
                                  .reach = shout_reach,
                                  .states = {&SHOUT_STATE}};

static const void *const OBJECT_TYPES[] = {&GONG};
static const void *const OWN_ABILITIES[] = {&SHOUT};
static const Extensions EXTENSIONS = {.types = {[EXTENSION_OBJECT] = OBJECT_TYPES, [EXTENSION_ABILITY] = OWN_ABILITIES},
                                      .counts = {[EXTENSION_OBJECT] = 1, [EXTENSION_ABILITY] = 1}};

/* A game of two rooms, which starts in `home`. Its door leads to a porch, with a door back. */
static Game *game_with(const char *home, const char *part) {
    g_autofree char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_autofree char *rooms = g_build_filename(folder, "rooms", NULL);
    assert_int_equal(g_mkdir(rooms, 0700), 0);
    g_autoptr(GString) room = g_string_new(home);
    g_string_replace(g_string_prepend(room, "format: 1\nspawn: [0, 0, 0]\n"), "?", part, 0);
    const char *names[] = {"game.yaml", "rooms/home.yaml", "rooms/porch.yaml"};
    const char *texts[] = {
        "format: 1\nid: test\nstart: home\nenemies: [{name: slug, hp: 4}]\n" ITEMS WITH("beetle", "slash"), room->str,
        "format: 1\nspawn: [0, 0, 0]\n" ROOM(LANE, "{type: door, name: back, at: [3, 0, 0], to: home}")};
    char *paths[COUNT(names)];
    for (size_t i = 0; i < COUNT(names); i++) {
        paths[i] = g_build_filename(folder, names[i], NULL);
        assert_true(g_file_set_contents_full(paths[i], texts[i], -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }
    g_auto(Problems) problems = {0};
    Game *game = game_load_extended(folder, &EXTENSIONS, &problems);
    for (size_t i = 0; i < COUNT(names); i++) {
        g_remove(paths[i]);
        g_free(paths[i]);
    }
    g_rmdir(rooms);
    g_rmdir(folder);
    assert_string_equal(problems_text(&problems), "");
    return game;
}

TEST(a_games_own_type_of_object_is_played) {
    g_autofree Game *game = game_with(ROOM(LANE, GATED("gong") "{type: gong, name: gong, at: [2, 0, 0]}"), "");
    assert_string_equal(verdict(game, "", (SolveOptions){0}), "yes");
    assert_string_equal(verdict(game, "@without slash", (SolveOptions){0}), "no");
}

TEST(a_new_ability_is_played_from_its_row) {
    g_autofree Game *game = game_with(ROOM(LANE, GATED("gong") "{type: gong, name: gong, at: [2, 0, -11]}"), "");
    assert_string_equal(verdict(game, "", (SolveOptions){.coarse = true}), "no");
    game->abilities = ABILITY_BIT(ability_index(game, &SHOUT));
    for (int32_t i = 0; i < (int32_t)game->members.count; i++) {
        ((Member *)game_member(game, i))->abilities = game->abilities;
    }
    g_auto(Report) report = solve_game(game, "", (SolveOptions){0});
    assert_int_equal(report.route, ANSWER_YES);
    assert_int_equal(report.way.abilities, game->abilities);
}

TEST(a_search_starts_from_a_save) {
    g_autofree Game *game = game_with(ROOM(LANE, GATED("item(key)")), "");
    g_autoptr(Inputs) given = start_of(game, "@give key");
    g_autofree World *world = start_world(game, given);
    g_autofree char *save = save_format(game, world);
    g_autoptr(GString) lines = g_string_new(g_strchomp(save));
    g_string_replace(g_string_prepend(lines, "\n"), "\n", "\n@save ", 0);
    assert_string_equal(verdict(game, lines->str, (SolveOptions){0}), "yes");
    assert_string_equal(verdict(game, "", (SolveOptions){0}), "no");
}

#define WAY_OUT "{type: door, name: out, at: [-2, 0, 0], size: [1, 3, 10], to: porch}, "

TEST(leaving_and_coming_back_resets_a_cube_unless_it_is_persistent) {
    const char *home = "ice: true\n" ROOM(BOX(-3, -1, -5, 8, 0, 5) BOX(-3, 0, 5, 4, 9, 6) BOX(-3, 0, -6, 4, 9, -5),
                                          GATED("plate") WAY_OUT
                                          "{type: plate, name: plate, at: [2, 0, 4]}, {type: push_rock, name: cube, "
                                          "at: [2, 0, 0], size: [2, 3, 2], mode: ice, push: 12, persistent: ?}");
    g_autofree Game *resets = game_with(home, "false");
    g_autofree Game *stays = game_with(home, "true");
    assert_string_equal(verdict(resets, "", (SolveOptions){.soft_locks = true}), "safe");
    assert_string_equal(verdict(stays, "", (SolveOptions){.soft_locks = true}), "locks");
}

TEST(each_kind_of_target_is_reached_unless_a_gate_is_in_the_way) {
    g_autofree Game *game =
        game_with(ROOM(BOX(-1, -1, -1, 14, 0, 1),
                       "{type: door, name: out, at: [13, 0, 0], to: porch}, "
                       "{type: item, name: it, item: key, at: [8, 0, 0]}, {type: trigger, name: mat, at: [9, 0, 0], "
                       "steps: [{set: {seen: true, open: open}}]}, "
                       "{type: npc, name: keeper, at: [10, 0, 0], say: [{end: true}]}, " GATED("open")),
                  "");
    g_autofree World *world = world_new(game, 0);
    int32_t seen = 0;
    while (strcmp(game_text(game, GAME_AT(game, Variable, game->variables.offset)[seen].name), "seen") != 0) {
        seen++;
    }
    const Target targets[] = {{TARGET_GOAL, 0},
                              {TARGET_OBJECT, object_named(game, world, "out")},
                              {TARGET_OBJECT, object_named(game, world, "mat")},
                              {TARGET_ITEM, 0},
                              {TARGET_FLAG, seen},
                              {TARGET_END, 0}};
    for (size_t i = 0; i < COUNT(targets); i++) {
        assert_string_equal(verdict(game, "@set open", (SolveOptions){.target = targets[i]}), "yes");
        assert_string_equal(verdict(game, "", (SolveOptions){.target = targets[i]}), "no");
    }
}

#define HUGE_ROOM ROOM(BOX(-5000, -1, -5000, 5000, 0, 5000), GOAL(0, 50, 0))

static bool always(void) {
    return true;
}

static void check_gives_up(SolveOptions options, StopReason stop_reason) {
    g_autofree Game *game = test_room(HUGE_ROOM);
    g_auto(Report) report = solve_game(game, "", options);
    assert_int_equal(report.route, ANSWER_UNKNOWN);
    assert_int_equal(report.stop_reason, stop_reason);
    assert_true(report.effort.seconds < 10);
}

TEST(time_runs_out_in_the_first_flood) {
    check_gives_up((SolveOptions){.seconds = 0.1}, STOP_TIME);
}

TEST(memory_runs_out_in_the_first_flood) {
    check_gives_up((SolveOptions){.seconds = 10, .bytes = 1U << 20U}, STOP_MEMORY);
}

TEST(a_stop_is_not_a_no) {

    check_gives_up((SolveOptions){.should_stop = always}, STOP_INTERRUPTED);
}

RUN_TESTS(cmocka_unit_test(the_right_choices_open_the_gate), cmocka_unit_test(talking_often_enough_opens_the_gate),
          cmocka_unit_test(a_counter_is_followed_past_the_numbers_in_the_game),
          cmocka_unit_test(only_the_right_leader_is_listened_to), cmocka_unit_test(an_ability_that_is_given_is_used),
          cmocka_unit_test(a_shop_sells_what_can_be_paid_for),
          cmocka_unit_test(a_key_that_is_used_up_in_the_wrong_place_is_a_soft_lock),
          cmocka_unit_test(an_opening_that_never_ends_has_no_route),
          cmocka_unit_test(a_talk_that_never_ends_is_a_soft_lock),
          cmocka_unit_test(an_ending_short_of_the_goal_is_a_soft_lock),
          cmocka_unit_test(a_pit_is_a_soft_lock_unless_something_leads_out),
          cmocka_unit_test(a_gate_that_shuts_for_good_is_a_soft_lock), cmocka_unit_test(a_long_timer_is_waited_out),
          cmocka_unit_test(a_ferry_is_no_soft_lock), cmocka_unit_test(a_games_own_type_of_object_is_played),
          cmocka_unit_test(a_new_ability_is_played_from_its_row), cmocka_unit_test(a_search_starts_from_a_save),
          cmocka_unit_test(leaving_and_coming_back_resets_a_cube_unless_it_is_persistent),
          cmocka_unit_test(each_kind_of_target_is_reached_unless_a_gate_is_in_the_way),
          cmocka_unit_test(time_runs_out_in_the_first_flood), cmocka_unit_test(memory_runs_out_in_the_first_flood),
          cmocka_unit_test(a_stop_is_not_a_no))

/* Behaviours, sight and badges. The keys of the 35 cases come from the table in docs/creatures.md. */
#include "scripted.h"
#include "session/carry.h"
#include "sim/objects/appearance.h"
#include "sim/objects/enemy.h"
#include "stored/saves/save.h"

#define KIT "require 'kit.roam' require 'kit.hunt' require 'kit.shoot' require 'kit.disguise'\n"
#define SLUG "enemies: [{name: slug, hp: 4}, {name: ogre, hp: 9}]\n"
#define POND \
    "solids: [{min: [-60, -1, -60], max: [2, 0, 60]}]\n" \
    "objects:\n- {type: water, name: pond, at: [8, -3, 0], size: [12, 3, 12]}\n"

static char *guide(void) {
    char *text = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/creatures.md", &text, NULL, NULL));
    return text;
}

static Run *played(const char *yaml, const char *lua, const char *inputs) {
    Run *run = run_new(scripted(yaml, lua, NULL), 1);
    run->world->player.safe_ticks = 0;
    play_on(run, "%s", inputs);
    assert_string_equal(ticks_of(run, "fault"), "");
    return run;
}

/* The row's creature is "it", on the x axis. The leader is at the origin. */
static Run *row(const char *name, float x, const char *inputs) {
    g_autofree char *text = guide();
    g_autofree char *start = g_strdup_printf("| %s | `", name);
    assert_non_null(strstr(text, start));
    const char *keys = strstr(text, start) + strlen(start);
    g_autofree char *yaml =
        g_strdup_printf(SLUG "%s- {type: enemy, name: it, at: [%d, 0, 0], battle: [slug], %.*s}\n",
                        strstr(name, "Water") ? POND : YARD "objects:\n", (int)x, (int)strcspn(keys, "`"), keys);
    return played(yaml, KIT, inputs);
}

static const ObjectDef *it(const Run *run) {
    return object_def(run->game, run->world, object_named(run->game, run->world, "it"));
}

static const Mind *mind_at(const Run *run, int tick) {
    return mind_read(run->game, world_at(run, tick), it(run));
}

static const char *clip_at(const Run *run, int tick) {
    return game_text(run->game, appearance_read(world_at(run, tick), it(run))->clip);
}

static const char *look_at(const Run *run, int tick) {
    return game_text(run->game, appearance_read(world_at(run, tick), it(run))->look);
}

static bool walks(const Run *run, int tick, const void *with) {
    (void)with;
    return vlength(vflat(vsub(object_pos(run, tick, "it"), object_pos(run, tick - 1, "it")))) > 0.001F;
}

static bool turns(const Run *run, int tick, const void *with) {
    (void)with;
    return vdot(mind_at(run, tick)->heading, mind_at(run, tick - 1)->heading) < 0;
}

static bool is_aloft(const Run *run, int tick, const void *with) {
    (void)with;
    return object_pos(run, tick, "it").y > 0.2F;
}

static int walked(const Run *run) {
    return count_ticks(ticks_where(run, walks, NULL));
}

static float farthest(const Run *run) {
    float most = 0;
    for (int tick = 1; tick <= run_length(run); tick++) {
        most = maxf(most, vlength(vflat(vsub(object_pos(run, tick, "it"), it(run)->at))));
    }
    return most;
}

static bool is_ambush(const Run *run) {
    int tick = first_tick(ticks_in(run, "battle"));
    return tick && world_at(run, tick)->battle.ambush;
}

TEST(some_stand_and_face) {
    static const struct {
        const char *name;
        float x, z;
    } CASES[] = {{"FacePlayer", -1, 0}, {"FaceAwayFromPlayer", 1, 0}, {"FaceAhead", 1, 0}, {"FaceBehind", -1, 0},
                 {"FaceUp", 0, 1},      {"FaceDown", 0, -1}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Run) run = row(CASES[i].name, 20, "30\n");
        assert_true(vdot(mind_at(run, LAST)->heading, vec3(CASES[i].x, 0, CASES[i].z)) > 0.99F);
        assert_int_equal(walked(run), 0);
    }
    g_autoptr(Run) none = row("None", 20, "300\n");
    assert_int_equal(walked(none), 0);
    g_autoptr(Run) fixed = row("TurnFixedInterval", 20, "200\n");
    assert_string_equal(ticks_where(fixed, turns, NULL), "60 120 180");
    g_autoptr(Run) random = row("TurnRandomly", 20, "600\n");
    assert_in_range(count_ticks(ticks_where(random, turns, NULL)), 5, 19);
    assert_false(g_str_has_prefix(ticks_where(random, turns, NULL), "60 120 180"));
    g_autoptr(Run) sprite = row("ChangeSpriteInRandius", 7, "5\n25 right\n30\n");
    assert_string_equal(clip_at(sprite, 5), "idle");
    assert_string_equal(clip_at(sprite, LAST), "windup");
    g_autoptr(Run) firm = row("Unmoveable", 3, TAP "100\n");
    assert_true(first_tick(ticks_of(firm, "dizzy:it")) && walked(firm) == 0);
}

TEST(some_wander) {
    static const char *const NAMES[] = {"Wander",          "WanderNoWarp",      "AlwaysWander",
                                        "WanderOffscreen", "WanderUnderground", "WalkWhenAnim"};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        g_autoptr(Run) run = row(NAMES[i], 50, "900\n");
        assert_true(farthest(run) > 0.5F && farthest(run) < 2.6F);
        assert_int_equal(walked(run) > 850, g_str_equal(NAMES[i], "AlwaysWander"));
        assert_int_equal(mind_at(run, LAST)->buried, g_str_equal(NAMES[i], "WanderUnderground"));
        assert_string_equal(clip_at(run, 30), g_str_equal(NAMES[i], "WalkWhenAnim") ? "windup" : "");
        Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
        object_teleport(&sim, object_get(&sim, 0), vec3(30, 0, 0));
        play_on(run, "2\n");
        assert_int_equal(object_pos(run, LAST, "it").x > 45, g_str_equal(NAMES[i], "Wander"));
    }
}

TEST(some_swim) {
    g_autoptr(Run) wanders = row("WanderOnWater", 10, "600\n");
    assert_true(farthest(wanders) > 0.5F);
    assert_float_equal(object_pos(wanders, LAST, "it").y, -0.24F, 0.01F);
    g_autoptr(Run) chases = row("ChaseOnWater", 4, "200\n");
    assert_true(object_pos(chases, LAST, "it").x >= 2 && object_pos(chases, LAST, "it").x < 2.8F);
}

TEST(some_walk_a_route) {
    for (int hops = 0; hops < 2; hops++) {
        g_autoptr(Run) run = row(hops ? "SetPathJump" : "SetPath", 6, "230\n");
        assert_float_equal(object_pos(run, 100, "it").z, 3, 0.06F);
        assert_float_equal(object_pos(run, 225, "it").z, 0, 0.06F);
        assert_int_equal(count_ticks(ticks_where(run, is_aloft, NULL)) > 0, hops);
    }
    g_autoptr(Run) guard = row("StealthAI", 7, "120\n");
    assert_string_equal(line_at(guard, LAST), "Halt!");
    assert_float_equal(object_pos(guard, LAST, "it").x, 5, 0.1F);
}

TEST(some_chase_or_flee) {
    g_autoptr(Run) leashed = row("ChasePlayer", 4, "200\n");
    assert_float_equal(object_pos(leashed, LAST, "it").x, 2, 0.06F);
    g_autoptr(Run) late = row("ChaseWhenAnim", 4, "150\n");
    assert_string_equal(clip_at(late, 50), "windup");
    assert_in_range(first_tick(ticks_where(late, walks, NULL)), 60, 63);
    assert_true(first_tick(ticks_in(late, "battle")) && !is_ambush(late));
    for (int i = 0; i < 2; i++) {
        g_autoptr(Run) run = row(i ? "FleeFromPlayer" : "WalkAwayFromPlayer", 3, "80\n");
        assert_true(object_pos(run, LAST, "it").x > 6);
    }
}

TEST(some_attack) {
    static const char *const NAMES[] = {"ChargeAtPlayer",  "ChargeAtPlayerFlipSprite",
                                        "ChargeAndAttack", "ChargeAttackUnderground",
                                        "ShootProjectile", "ShootProjectilePredict"};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        g_autoptr(Run) run = row(NAMES[i], 4, "150\n");
        if (!is_ambush(run)) {
            fail_msg("%s made no ambush", NAMES[i]);
        }
        assert_int_equal(appearance_read(run->world, it(run))->roll != 0, strstr(NAMES[i], "Flip") != NULL);
        assert_int_equal(mind_at(run, 30)->buried, strstr(NAMES[i], "Under") != NULL);
        assert_int_equal(walked(run) == 0, strstr(NAMES[i], "Shoot") != NULL);
    }
}

TEST(some_hide) {
    static const char *const NAMES[] = {"Disguise", "DisguiseOnce", "DisguiseOnceJumpForward"};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        g_autoptr(Run) run = row(NAMES[i], 7, "5\n25 right\n80 left\n500\n");
        assert_string_equal(look_at(run, 0), "mushroom");
        assert_string_equal(look_at(run, 40), "");
        assert_string_equal(look_at(run, LAST), i == 0 ? "mushroom" : "");
        assert_int_equal(vdistance(object_pos(run, LAST, "it"), it(run)->at) < 0.1F, i != 1);
    }
}

TEST(an_npc_stops_to_talk_is_moved_by_steps_and_goes_on) {
    g_autoptr(Run) run = played(YARD "objects: [{type: npc, name: it, at: [1, 0, 0], behaviour: {type: route, points: "
                                     "[[20, 0, 0]]}, say: [Hello, {move: it, to: [1, 0, 3]}]}]\n",
                                KIT, "10\n1 jump\n60\n1 jump\n200\n");
    assert_string_equal(line_at(run, 60), "Hello");
    assert_true(vzero(vsub(object_pos(run, 12, "it"), object_pos(run, 70, "it"))));
    assert_true(object_pos(run, 120, "it").z > 2.5F && object_pos(run, LAST, "it").x > 5);
}

#define WALKER(keys) YARD "objects: [{type: npc, name: it, at: [9, 0, 0], persistent: true, " keys "}]\n"
#define ROUTE "behaviour: {type: route, points: [[11, 0, 0], [11, 0, 20]]}"

TEST(a_route_goes_on_after_a_save_or_a_reload_and_an_edit_starts_it_afresh) {
    g_autoptr(Run) run = played(WALKER(ROUTE), KIT, "150\n");
    g_auto(Problems) problems = {0};
    g_autofree char *text = save_format(run->game, run->world);
    g_auto(Loaded) loaded = save_parse(run->game, "save", text, 1, &problems);
    for (int way = 0; way < 3; way++) {
        const char *room = way == 2 ? WALKER("noticed: flee, behaviour: face") : WALKER(ROUTE);
        g_autoptr(Run) after = run_new(scripted(room, KIT, NULL), 1);
        g_autofree World *carried = world_carry(run->game, run->world, after->game, NULL, &problems);
        assert_string_equal(problems_text(&problems), "");
        memcpy(after->world, way ? carried : loaded.world, after->game->layout.size);
        play_on(after, "60\n");
        assert_float_equal(object_pos(after, LAST, "it").z, way == 2 ? 0 : 4, 0.1F);
    }
}

static bool is_spotted(const char *room, int angle, const char *inputs) {
    g_autofree char *yaml =
        g_strdup_printf("%sobjects: [{type: npc, name: it, at: [8, 0, 0], cone: 60, on_notice: [Halt!], "
                        "behaviour: {type: face, angles: [%d]}}]\n",
                        room, angle);
    g_autoptr(Run) run = played(yaml, KIT, inputs);
    return *line_at(run, LAST);
}

TEST(a_cone_is_narrow_stops_at_walls_and_misses_a_digger) {
    assert_true(is_spotted(YARD, 270, "40 right\n5\n"));
    assert_true(is_spotted(YARD, 295, "40 right\n5\n"));
    assert_false(is_spotted(YARD, 305, "40 right\n5\n"));
    assert_false(is_spotted(YARD, 270, "20 right\n5\n"));
    assert_false(is_spotted("solids: [" FLOOR ", {min: [6, 0, -2], max: [7, 3, 2]}]\n", 270, "40 right\n5\n"));
    assert_false(is_spotted(BEETLE YARD, 270, "80 ability\n70 ability right\n"));
}

static Run *with_badge(const char *setup, const char *foe, bool worn) {
    g_autofree char *yaml = g_strdup_printf(
        SLUG YARD
        "items: [{name: pin, equip: {party: true}}]\nobjects:\n- {type: dig_spot, name: spot, at: [0, 0, 9]}\n"
        "- {type: enemy, name: it, at: [9, 0, 0], wander: 0, chase_speed: 0, battle: [%s]}\n",
        foe);
    g_autofree char *lua = g_strconcat("local badges = require 'kit.badges'\nbadges.", setup, NULL);
    Run *run = run_new(scripted(yaml, lua, NULL), 1);
    g_autofree Events *events = events_new(run->game);
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, events);
    give_item(&sim, 0, 1);
    assert_true(!worn || !item_wear(&sim, 0, 0, true));
    world_begin(run->game, run->world, vec3(0, 0, 0));
    run->world->player.safe_ticks = 0;
    play_on(run, "150 right\n");
    assert_string_equal(ticks_of(run, "fault"), "");
    return run;
}

TEST(badges_matter_only_while_they_are_worn) {
    for (int worn = 0; worn < 2; worn++) {
        g_autoptr(Run) swift = with_badge("swift{item = 'pin', percent = 150}", "slug", worn);
        assert_float_equal(leader_speed(swift, 5, 20), worn ? 9.75F : 6.5F, 0.01F);
        g_autoptr(Run) quiet = with_badge("quiet{item = 'pin'}", "slug", worn);
        assert_float_equal(leader_pos(quiet, first_tick(ticks_of(quiet, "notice:it"))).x, worn ? 6.5F : 4, 0.3F);
        g_autoptr(Run) eager = with_badge("eager{item = 'pin'}", "slug", worn);
        assert_int_equal(eager->world->battle.first_strike, worn);
        g_autoptr(Run) bully = with_badge("bully{item = 'pin', beats = {'slug'}}", "slug", worn);
        assert_true(in_battle(bully->world) == !worn && object_at(bully, LAST, "it")->present == !worn);
        g_autoptr(Run) bold = with_badge("bully{item = 'pin', beats = {'slug'}}", "slug, ogre", worn);
        assert_true(in_battle(bold->world));
        g_autoptr(Run) bell = with_badge("detector{item = 'pin', steps = {'Ring!'}}", "slug", worn);
        assert_string_equal(line_at(bell, 5), worn ? "Ring!" : "");
        run_free(with_badge("detector{item = 'pin'}", "slug", worn));
    }
}

static char *blocks(const char *text, const char *fence) {
    GString *all = g_string_new(NULL);
    for (const char *at = text; (at = strstr(at, fence));) {
        at += strlen(fence);
        g_string_append_len(all, at, strstr(at, "```") - at);
    }
    return g_string_free(all, false);
}

static void check_route(const Run *run) {
    assert_float_equal(object_pos(run, LAST, "postie").x, 6.5F, 2.6F);
}

TEST(the_guides_examples_run_and_keep_the_invariants) {
    g_autofree char *text = guide();
    g_autofree char *objects = blocks(text, "```yaml\n");
    g_autofree char *lua = blocks(text, "```lua\n");
    g_autofree char *yaml = g_strconcat(YARD "items: [{name: spurs, equip: {}}]\n", objects, NULL);
    g_autoptr(Run) run = played(yaml, lua, "10\n");
    assert_true(object_pos(run, LAST, "bouncer").y > 0.3F);
    play_on_randomly(run, 7, 2000, check_route);
    assert_string_equal(ticks_of(run, "fault"), "");
}

TEST(mistakes_are_named) {
    static const char *const CASES[][3] = {{"behaviour: wandr", KIT, "wander"},
                                           {"behaviour: wander", "", "kit.roam"},
                                           {"behaviour: {type: flee, sped: 1}", KIT, "speed"},
                                           {"behaviour: route", KIT, "points"},
                                           {"hearing: 2", KIT, "needs a 'cone'"}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_auto(Problems) problems = {0};
        g_autofree char *yaml =
            g_strdup_printf(YARD "objects: [{type: npc, name: it, at: [1, 0, 0], %s}]", CASES[i][0]);
        assert_null(load_scripted(yaml, CASES[i][1], NULL, &problems));
        assert_non_null(strstr(problems_text(&problems), CASES[i][2]));
    }
}

RUN_TESTS(cmocka_unit_test(some_stand_and_face), cmocka_unit_test(some_wander), cmocka_unit_test(some_swim),
          cmocka_unit_test(some_walk_a_route), cmocka_unit_test(some_chase_or_flee), cmocka_unit_test(some_attack),
          cmocka_unit_test(some_hide), cmocka_unit_test(an_npc_stops_to_talk_is_moved_by_steps_and_goes_on),
          cmocka_unit_test(a_cone_is_narrow_stops_at_walls_and_misses_a_digger),
          cmocka_unit_test(badges_matter_only_while_they_are_worn),
          cmocka_unit_test(the_guides_examples_run_and_keep_the_invariants),
          cmocka_unit_test(a_route_goes_on_after_a_save_or_a_reload_and_an_edit_starts_it_afresh),
          cmocka_unit_test(mistakes_are_named))

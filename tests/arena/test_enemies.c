/* The numbers of the arena's enemies. */
#include "bout.h"

enum { SAMPLES = 600, PLENTY = 999 };

static Bout *meet(const char *enemies, uint32_t seed, bool hard) {
    Bout *bout = bout_new(seed);
    bout_flag(bout, "hard", hard);
    bout_start(bout, enemies);
    bout->fails = true;
    for (int32_t member = DART; member <= WISP; member++) {
        bout_health(bout, member, 20, 20);
    }
    return bout;
}

static bool like(const char *log, const char *pattern) {
    return g_pattern_match_simple(pattern, log);
}

/* Puts the party back as it was, and plays a turn. */
static const char *fresh_turn(Bout *bout) {
    Sim sim = bout_sim(bout);
    for (int32_t member = DART; member <= WISP; member++) {
        fighter_set_hp(&sim, member, 20);
        EACH_STATUS(status, bout->game, bout_fighter(bout, member)) {
            fighter_remove(&sim, member, status);
        }
    }
    return bout_turn(bout);
}

typedef struct Setup {
    const char *enemies;
    bool hard;
    int32_t hp; /* of the front enemy, in percent, or 0 for all */
    const char *status;
    Guard guard;
    bool mashes;
} Setup;

static Bout *set_up(Setup setup, uint32_t seed) {
    Bout *bout = meet(setup.enemies, seed, setup.hard);
    bout->guard = setup.guard;
    bout->fails = !setup.mashes;
    bout_give(bout, "bun", 1);
    if (setup.hp) {
        bout_health(bout, FOE, setup.hp, 100);
    }
    if (setup.status) {
        bout_inflict(bout, FOE, setup.status, 0);
    }
    return bout;
}

/* The first battle whose first turn is like this. */
static Bout *find(Setup setup, const char *pattern) {
    for (uint32_t seed = 1; seed < SAMPLES; seed++) {
        Bout *bout = set_up(setup, seed);
        if (like(bout_turn(bout), pattern)) {
            return bout;
        }
        bout_free(bout);
    }
    fail_msg("no turn of %s is like '%s'", setup.enemies, pattern);
    return NULL;
}

typedef struct Odds {
    const char *pattern;
    double share;
} Odds;

/* Every first turn is like one of the patterns, and counts for the first. Shares hold to 3.5 standard deviations. */
static void check_odds(Setup setup, const Odds *odds, size_t count) {
    g_autofree int *seen = g_new0(int, count);
    for (uint32_t seed = 1; seed <= SAMPLES; seed++) {
        g_autoptr(Bout) bout = set_up(setup, seed);
        const char *log = bout_turn(bout);
        size_t i = 0;
        while (i + 1 < count && !like(log, odds[i].pattern)) {
            i++;
        }
        assert_log(log, odds[i].pattern);
        seen[i]++;
    }
    for (size_t i = 0; i < count; i++) {
        double expected = SAMPLES * odds[i].share;
        double off = seen[i] - expected;
        if (off * off > 3.5 * 3.5 * expected * (1 - odds[i].share) + 1e-6) {
            fail_msg("'%s' came %d times, not about %.0f", odds[i].pattern, seen[i], expected);
        }
    }
}

#define assert_odds(setup, ...) check_odds(setup, (Odds[]){__VA_ARGS__}, COUNT(((Odds[]){__VA_ARGS__})))
#define SETUP(...) ((Setup){.enemies = __VA_ARGS__})
#define ALL(what) "dart" what " bram" what " wisp" what " "
#define ALL_WITH(what, status) "dart" what " dart:" status " bram" what " bram:" status " wisp" what " wisp:" status " "
#define ONE "????" /* any member */

static int32_t buns(const Bout *bout) {
    return world_item_count(bout->game, bout->world, ARENA_FIND(Item, items, "bun"));
}

static void attack(Bout *bout, int32_t target) {
    bool failed = bout->fails;
    bout->fails = false;
    bout_order(bout, ORDER_ATTACK, 0, target);
    bout->fails = failed;
}

TEST(the_cutpurse_steals_and_runs) {
    assert_odds(SETUP("cutpurse"), {"filch " ONE "-2 ", 0.4}, {"star " ONE "-2 ", 0.6});
    g_autoptr(Bout) runs = find(SETUP("cutpurse dummy"), "filch*");
    assert_int_equal(buns(runs), 0);
    assert_log(bout_turn(runs), "make_off ");
    assert_int_equal(foes_standing(&runs->world->battle), 1);
    assert_int_equal(buns(runs), 0);

    g_autoptr(Bout) caught = find(SETUP("cutpurse"), "filch*");
    attack(caught, FOE);
    assert_int_equal(buns(caught), 1);
    assert_false(like(bout_turn(caught), "make_off*"));

    g_autoptr(Bout) blocked = find(SETUP("cutpurse", .guard = GUARD_BLOCK), "filch " ONE "-1 ");
    assert_int_equal(buns(blocked), 1);
}

TEST(the_angler_inks_and_lays_mines) {
    assert_odds(SETUP("angler"), {"*gaff " ONE "-4 " ONE ":inked ", 3. / 11},
                {"*lunge " ONE "-4 " ONE ":inked ", 3. / 11}, {"angle ", 5. / 11});
    assert_odds(SETUP("angler", .hard = true), {"*gaff*", 3. / 11}, {"*lunge " ONE "-4*", 8. / 11});
    assert_odds(SETUP("angler", .status = "inked"), {"*gaff*", 1});

    static const char *const MINES[] = {"*blast_mine " ONE "-3 ",
                                        "*sleep_mine " ONE "-2 " ONE ":sleep*",
                                        "*numb_mine " ONE "-2 " ONE ":numb*",
                                        "*frost_mine " ONE "-2 " ONE ":freeze*",
                                        "*poison_mine " ONE "-2 " ONE ":poison*",
                                        "*ink_mine " ONE "-2*"};
    int seen[COUNT(MINES)] = {0};
    int laid = 0;
    for (uint32_t seed = 1; laid < 420; seed++) {
        g_autoptr(Bout) bout = meet("angler", seed, false);
        if (like(bout_turn(bout), "angle ")) {
            laid++;
            const char *log = bout_turn(bout);
            assert_log(log, "*-4 *_mine*");
            for (size_t i = 0; i < COUNT(MINES); i++) {
                seen[i] += like(log, MINES[i]);
            }
        }
    }
    for (size_t i = 0; i < COUNT(MINES); i++) {
        assert_near(seen[i], i == 5 ? 120 : 60, 27);
    }
}

TEST(a_blocked_ink_mine_lasts_a_turn_less) {
    int32_t turns[2] = {0};
    for (Guard guard = GUARD_NONE; guard <= GUARD_BLOCK; guard++) {
        for (uint32_t seed = 1; seed < SAMPLES && !turns[guard]; seed++) {
            g_autoptr(Bout) bout = set_up((Setup){"angler", .guard = GUARD_BLOCK}, seed);
            bool laid = like(bout_turn(bout), "angle ");
            bout->guard = guard;
            if (laid && like(bout_turn(bout), "*ink_mine*")) {
                for (int32_t member = DART; member <= WISP; member++) {
                    const Holding *ink = bout_status(bout, member, "inked");
                    turns[guard] =
                        ink && ink->turns && (!turns[guard] || ink->turns < turns[guard]) ? ink->turns : turns[guard];
                }
            }
        }
    }
    /* The turn in which it went off has ended. */
    assert_int_equal(turns[GUARD_BLOCK], 2 - 1);
    assert_int_equal(turns[GUARD_NONE], 3 - 1);
}

TEST(the_tail_lobs_bubbles_and_topples_its_eel) {
    for (int hard = 0; hard < 2; hard++) {
        g_autoptr(Bout) bout = meet("dune_eel", 1, hard);
        assert_log(bout_turn(bout), "nip " ONE "-3 lob ");
        assert_log(bout_turn(bout), hard ? "nip " ONE "-3 lob lob " ONE "-3 " : "nip " ONE "-3 lob lob " ONE "-2 ");
    }
    g_autoptr(Bout) asleep = set_up(SETUP("dune_eel", .status = "halted"), 1);
    assert_log(bout_turn(asleep), "");

    g_autoptr(Bout) bout = meet("dune_eel", 1, false);
    bout_health(bout, FOE + 1, 1, 6);
    attack(bout, FOE + 1);
    assert_int_equal(bout_status(bout, FOE, "toppled")->turns, 2);
    assert_log(bout_turn(bout), "");
    assert_log(bout_turn(bout), "");
    assert_log(bout_turn(bout), "*eel_tail+6 *-3 *");
    assert_log(bout_turn(bout), "*lob*");
}

TEST(the_smogcap_numbs_heals_and_sprouts) {
    assert_odds(SETUP("smogcap"), {"smog " ALL_WITH("-1", "numb") "flit*", 0},
                {"smog " ALL_WITH("-1", "numb") "*", 0.3}, {"squash " ONE "-3 ", 0.7});
    assert_odds(SETUP("smogcap", .hard = true), {"smog " ALL_WITH("-1", "numb") "flit*", 0.4},
                {"squash " ONE "-3 ", 0.6});
    g_autoptr(Bout) alone = find(SETUP("smogcap", .mashes = true), "smog " ALL("-0"));
    assert_string_equal(bout_name(alone, FOE + 1), "sporeling");

    for (uint32_t seed = 1;; seed++) {
        g_autoptr(Bout) bout = meet("smogcap sporeling sporeling dummy dummy", seed, false);
        bout_health(bout, FOE + 1, 1, 11);
        bout_health(bout, FOE + 2, 1, 40);
        bout_health(bout, FOE + 4, 1, 9);
        if (like(bout_turn(bout), "smog *")) {
            assert_log(bout->log->str, "*sporeling+3 sporeling+5 dummy-1 dummy:numb *dummy:numb *");
            assert_int_equal(bout_fighter(bout, FOE + 4)->hp, 1);
            break;
        }
    }
}

TEST(the_cudgeller_avenges_its_clan) {
    assert_odds(SETUP("cudgeller dummy"), {"cudgel " ONE "-4 ", 0.75}, {"pound " ALL("-3"), 0.25});
    assert_odds(SETUP("cudgeller"), {"*cudgel *" ONE "-5 ", 0.75}, {"*pound *" ALL("-4"), 0.25});
    g_autoptr(Bout) bout = meet("cudgeller cudgeller dummy", 1, false);
    bout_health(bout, FOE, PLENTY, PLENTY);
    bout_fighter(bout, DART)->turns = 6;
    bout_fighter(bout, BRAM)->turns = 0;
    attack(bout, FOE + 2);
    for (int hits = 0; hits < 5; hits++) {
        assert_int_equal(bout_status(bout, FOE + 1, "charge")->stacks, MIN(hits, 3));
        bout_order(bout, ORDER_WAIT, 0, NONE);
        bout_fighter(bout, WISP)->turns = 3;
        attack(bout, FOE);
        bout_fighter(bout, DART)->turns = 3;
    }
    assert_int_equal(bout_status(bout, FOE, "charge")->stacks, 0);
    const char *log = bout_turn(bout);
    assert_true(like(log, "*cudgel " ONE "-7 ") || like(log, "*pound " ALL("-6")));
    assert_int_equal(bout_status(bout, FOE + 1, "charge")->stacks, 0);
}

TEST(the_dangler_climbs_for_two_turns) {
    assert_odds(SETUP("dangler"), {"*climb *venom " ONE "-2 " ONE ":poison *", 0.5}, {"*nip " ONE "-2 *climb*", 0.25},
                {"*nip " ONE "-2 *nip " ONE "-2 *", 0.25});
    int fumed = 0;
    int landings = 0;
    for (uint32_t seed = 1; landings < 300; seed++) {
        g_autoptr(Bout) bout = meet("dangler", seed, false);
        if (like(bout_turn(bout), "*climb*")) {
            assert_log(fresh_turn(bout), "*venom*venom*");
            assert_int_equal(bout_fighter(bout, FOE)->position, POSITION_AIR);
            assert_false(like(fresh_turn(bout), "*venom*") || like(bout->log->str, "*climb*"));
            fumed += like(bout->log->str, "*fumes dart-1*");
            landings++;
        }
    }
    assert_near(fumed, 300 * (1 - 0.8 * 0.8), 28);
    g_autoptr(Bout) bout = find(SETUP("dangler"), "*climb*");
    attack(bout, FOE);
    assert_int_equal(bout_fighter(bout, FOE)->position, POSITION_GROUND);
}

TEST(the_dangler_calls_for_help_below_half_health) {
    g_autoptr(Bout) half = set_up(SETUP("dangler", .hp = 50), 1);
    bout_turn(half);
    assert_int_equal(foes_standing(&half->world->battle), 1);
    g_autoptr(Bout) less = set_up(SETUP("dangler", .hp = 49), 1);
    bout_turn(less);
    assert_int_equal(foes_standing(&less->world->battle), 3);
    assert_odds(SETUP("dangler", .hp = 49), {"dangle nip *", 1. / 3}, {"dangle fumes *", 1. / 3},
                {"dangle climb *venom " ONE "-2 *" ONE "-2 *", 1. / 3});
}

TEST(manylegs_drains_burrows_and_charges) {
    assert_odds(SETUP("manylegs", .hp = 90), {"*sup " ONE "-3 *manylegs+1 *", 2. / 9}, {"*maul " ONE "-4 *", 3. / 9},
                {"*fumes " ALL_WITH("-2", "poison") "*", 2. / 9}, {"*", 2. / 9});
    g_autoptr(Bout) digs = find(SETUP("manylegs", .hp = 80, .hard = true), "*erupt " ONE "-4 manylegs+2 *");
    for (int left = 2; left > 0; left--) {
        assert_int_equal(bout_fighter(digs, FOE)->position, POSITION_UNDERGROUND);
        assert_log(fresh_turn(digs), "*erupt " ONE "-4 manylegs+2 *");
    }
    assert_int_equal(bout_fighter(digs, FOE)->position, POSITION_GROUND);

    assert_odds(SETUP("manylegs", .hp = 66), {"*attack_up*", 0}, {"*", 1});
    assert_odds(SETUP("manylegs", .hp = 61), {"*charge*", 0}, {"*", 1});
    /* Half are roused and cannot charge; 4 in 13 of the rest do. */
    assert_odds(SETUP("manylegs", .hp = 60), {"*charge*", 2. / 13}, {"*attack_up*", 0.5}, {"*", 4.5 / 13});
    assert_odds(SETUP("manylegs", .hp = 60, .hard = true), {"*charge*", 1.6 / 13}, {"*attack_up*", 0.6},
                {"*", 3.6 / 13});
    g_autoptr(Bout) charges = find(SETUP("manylegs", .hp = 60), "*charge*");
    assert_log(fresh_turn(charges), "*rampage " ALL("-5") "*");

    assert_odds(SETUP("manylegs", .hp = 36), {"*frenzy*", 0}, {"*", 1});
    g_autoptr(Bout) fast = find(SETUP("manylegs", .hp = 35), "*maul*frenzy*");
    assert_false(like(fast->log->str, "*-? *-? *"));
    assert_log(fresh_turn(fast), "*writhe*writhe*");
}

TEST(manylegs_stops_at_ten_and_duels) {
    g_autoptr(Bout) bout = set_up(SETUP("manylegs", .hp = 11), 1);
    bout_health(bout, BRAM, 0, 20);
    attack(bout, FOE);
    assert_int_equal(bout_fighter(bout, FOE)->hp, 10);
    assert_log(bout_turn(bout), "*duel*");
    for (int32_t place = DART; place <= WISP; place++) {
        assert_int_equal(bout_fighter(bout, place)->hp, strcmp(bout_name(bout, place), "bram") == 0 ? 20 : 0);
    }
    Sim sim = bout_sim(bout);
    int32_t fallen = bout_fighter(bout, DART)->hp ? WISP : DART;
    fighter_revive(&sim, fallen, 5);
    assert_int_equal(bout_fighter(bout, fallen)->hp, 0);
    MenuEntry entry;
    assert_true(battle_entry(bout->game, bout->world, PHASE_MENU, ORDER_ITEM, &entry) && entry.why);
    for (int turn = 0; turn < 5; turn++) {
        bout_health(bout, FOE, 70, 100); /* too well to be roused */
        const char *log = bout_turn(bout);
        assert_log(log, like(log, "*sup*") ? "*sup bram-2 manylegs+1 " : "*maul bram-3 ");
    }
    bout_health(bout, FOE, 3, 100);
    attack(bout, FOE);
    assert_int_equal(bout->world->battle.result, RESULT_WON);
}

TEST(the_warden_turns_from_sand_to_ice) {
    assert_odds(SETUP("tomb_warden", .mashes = true), {"*orb tomb_warden:defence_up " ONE "-3 *" ONE "-3 *", 1.5 / 7},
                {"*orb tomb_warden:attack_up " ONE "-4 *" ONE "-4 *", 0.5 / 7}, {"*orb " ONE "-3 *" ONE "-3 *", 2. / 7},
                {"*cling *", 2. / 7}, {"*", 1. / 7});
    assert_odds(SETUP("tomb_warden dummy", .hard = true, .mashes = true), {"*orb_hard*-? *-? *-? *", 2.25 / 7},
                {"*orb_hard*", 2.25 / 7}, {"*cling_hard*", 2.5 / 7});
    g_autoptr(Bout) bout = find(SETUP("tomb_warden", .mashes = true), "*cling*");
    assert_int_equal(bout_fighter(bout, FOE)->position, POSITION_UNDERGROUND);
    assert_log(fresh_turn(bout), "*cling*");
    assert_int_equal(bout_fighter(bout, FOE)->position, POSITION_GROUND);
    int icy = 0;
    for (int turn = 2; turn < 60; turn++) {
        int32_t now = bout->world->battle.turn - 1;
        const char *log = fresh_turn(bout);
        bool sand = like(log, "*orb*") || like(log, "*cling*");
        bool ice = like(log, "*rime " ONE "-? " ONE ":freeze*") || like(log, "*hail dart-? dart:freeze bram*");
        assert_false(bout->world->battle.turn == now + 2 && (now / 2 % 2 ? sand : ice));
        icy += ice;
    }
    assert_true(icy > 5);
    assert_odds(SETUP("tomb_warden", .hp = 33, .mashes = true), {"*frenzy*", 0}, {"*tomb_warden+10 *", 0.25 / 7},
                {"*", 6.75 / 7});
    assert_odds(SETUP("tomb_warden", .hp = 32, .mashes = true), {"*frenzy*ward *", 1});
    assert_odds(SETUP("tomb_warden", .hp = 49, .hard = true, .mashes = true), {"*frenzy*", 1});
}

TEST(the_warden_raises_one_wall_in_front) {
    g_autoptr(Bout) bout = find(SETUP("tomb_warden", .mashes = true), "ward ");
    assert_string_equal(bout_name(bout, FOE), "sand_wall");
    for (int turn = 0; turn < 20; turn++) {
        assert_log(fresh_turn(bout), "ward ?*");
        assert_int_equal(foes_standing(&bout->world->battle), 2);
    }
    assert_odds(SETUP("tomb_warden", .hard = true, .mashes = true), {"ward ward ?*", 1. / 7}, {"ward ?*", 6. / 7});
}

TEST(a_grapple_drains_until_it_is_shaken_off) {
    g_autoptr(Bout) helpless = find(SETUP("tomb_warden", .hp = 50), "*cling*");
    assert_int_equal(bout_fighter(helpless, FOE)->hp, 70);

    for (uint32_t seed = 1;; seed++) {
        g_autoptr(Bout) bout = set_up(SETUP("tomb_warden", .hp = 50), seed);
        const Battle *battle = &bout->world->battle;
        for (int32_t member = DART; member <= WISP; member++) {
            bout_fighter(bout, member)->turns = 0;
        }
        bout->world->battle.phase = PHASE_BETWEEN;
        while (battle->phase != PHASE_PROMPT && battle->phase != PHASE_MENU) {
            bout_tick(bout, 0);
        }
        if (battle->phase == PHASE_PROMPT) {
            for (int ticks = 1; ticks <= 190; ticks++) {
                bout_tick(bout, 0);
                assert_int_equal(bout_fighter(bout, FOE)->hp, 50 + (ticks + 45) / 75);
            }
            while (battle->phase == PHASE_PROMPT) {
                bout_press(bout, TF_JUMP);
            }
            bout_settle(bout);
            assert_int_equal(bout_fighter(bout, FOE)->hp, 53);
            break;
        }
    }
}

TEST(the_copycat_has_the_moves_of_three_others) {
    assert_odds(SETUP("copycat"), {"*gore *-3 *", 1. / 14}, {"*undermine *-4 *", 1. / 14}, {"*pebble *-3 *", 1. / 14},
                {"*stampede *" ALL("-3") "*", 1. / 28}, {"*whirl " ONE "-2 *", 0.67 / 4},
                {"*spit " ONE "-2 " ONE ":poison *", 0.33 / 4}, {"*swoop " ALL("-2") "*", 1.2 / 16},
                {"*cling " ONE "-1 *", 1.2 / 16}, {"*cold_wind " ALL_WITH("-2", "freeze") "*", 0.6 / 16},
                {"pips *-2 *:poison *-2 *:poison *-2 *:poison *", 1. / 24},
                {"pips *-2 *:poison *-2 *:poison *", 1. / 12}, {"briar " ONE "-3 ", 3. / 16});
    assert_odds(SETUP("copycat"), {"*taunted*", 0.05}, {"*", 0.95});
    assert_odds(SETUP("copycat", .hard = true), {"*taunted*", 0.075}, {"briar " ONE "-3 " ONE "-2 ", 1.5 / 16},
                {"*spit*", 0.125}, {"*", 0.8 - 1.5 / 16});
}

TEST(each_enemy_in_the_ring_starts_its_battle) {
    g_auto(GStrv) names =
        g_strsplit("cutpurse angler smogcap cudgeller dune_eel dangler manylegs tomb_warden copycat", " ", 0);
    for (int i = 0; names[i]; i++) {
        g_autoptr(Bout) bout = bout_new(1);
        bout->world->player.body.pos = vec3(-14 + 3.5F * (float)i, 0, 1.5F);
        for (int left = 200; bout->world->battle.phase == PHASE_NONE; left--) {
            assert_true(left > 0);
            bout_press(bout, TF_JUMP);
        }
        assert_string_equal(bout_name(bout, FOE), names[i]);
    }
}

RUN_TESTS(cmocka_unit_test(each_enemy_in_the_ring_starts_its_battle), cmocka_unit_test(the_cutpurse_steals_and_runs),
          cmocka_unit_test(the_angler_inks_and_lays_mines), cmocka_unit_test(a_blocked_ink_mine_lasts_a_turn_less),
          cmocka_unit_test(the_tail_lobs_bubbles_and_topples_its_eel),
          cmocka_unit_test(the_smogcap_numbs_heals_and_sprouts), cmocka_unit_test(the_cudgeller_avenges_its_clan),
          cmocka_unit_test(the_dangler_climbs_for_two_turns),
          cmocka_unit_test(the_dangler_calls_for_help_below_half_health),
          cmocka_unit_test(manylegs_drains_burrows_and_charges), cmocka_unit_test(manylegs_stops_at_ten_and_duels),
          cmocka_unit_test(the_warden_turns_from_sand_to_ice), cmocka_unit_test(the_warden_raises_one_wall_in_front),
          cmocka_unit_test(a_grapple_drains_until_it_is_shaken_off),
          cmocka_unit_test(the_copycat_has_the_moves_of_three_others))

/* Plays the fight that docs/guide-battles.md builds. */
#include "lua/scripted.h"
#include "party.h"

enum { FRONT, BACK };

static Game *guide_game(void) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/guide-battles.md", &page, NULL, NULL));
    g_auto(GStrv) parts = g_strsplit(page, "```", 0);
    g_autoptr(GString) lua = g_string_new(NULL);
    g_autoptr(GString) yaml = g_string_new(NULL);
    for (char **part = parts; *part; part++) {
        g_string_append(lua, g_str_has_prefix(*part, "lua\n") ? *part + 4 : "");
        g_string_append(yaml, g_str_has_prefix(*part, "yaml\n") ? *part + 5 : "");
    }
    /* `scripted` writes these two lines itself. */
    assert_int_equal(g_string_replace(yaml, "format: 1\nspawn: [0, 0, 0]\n", "", 1), 1);
    return scripted(yaml->str, lua->str, NULL);
}

/* Puts the badge on, and walks up to the boss. */
static Bout *meet(const Game *game) {
    Bout *bout = bout_new(1);
    g_free(bout->world);
    g_free(bout->events);
    bout->game = game;
    bout->world = world_new(game, 1);
    bout->events = events_new(game);
    for (int left = 600; !world_item_count(game, bout->world, 0); left--) {
        assert_true(left > 0);
        bout_tick(bout, 0);
    }
    Sim sim = bout_sim(bout);
    assert_null(item_wear(&sim, 0, FRONT, true));
    for (int left = 1000; !in_battle(bout->world); left--) {
        assert_true(left > 0);
        bout_tick(bout, bout->world->script.running && left % 2 ? TF_BIT(TF_JUMP) : TF_BIT(TF_RIGHT));
    }
    bout_settle(bout);
    return bout;
}

TEST(fire_feeds_the_badge_and_the_boss_erupts) {
    g_autofree Game *game = guide_game();
    g_autoptr(Bout) bout = meet(game);
    assert_log(attack(bout, FRONT), "kiln-3 ");
    assert_log(bout_turn(bout), "beetle-1 beetle:scorched ");
    assert_log(attack(bout, FRONT), "kiln-5 ");
    assert_log(bout_turn(bout), "beetle-1 kiln:stoked ");
    assert_log(bout_turn(bout), "beetle-1 erupt beetle-4 moth-4 ");
}

TEST(ice_prevents_the_eruption) {
    g_autofree Game *game = guide_game();
    g_autoptr(Bout) bout = meet(game);
    bout_turn(bout);
    bout_turn(bout);
    switch_to(bout, BACK);
    bout_order(bout, ORDER_SKILL, 0, FOE);
    assert_log(bout->log->str, "*kiln-2 ");
    bout_turn(bout);
    assert_int_equal(bout_fighter(bout, BACK)->hp, 10);
}

RUN_TESTS(cmocka_unit_test(fire_feeds_the_badge_and_the_boss_erupts), cmocka_unit_test(ice_prevents_the_eruption))

#include "support/abilities.h"
#include "support/content.h"

#include "compile/expectations.h"
#include "stored/recordings/digest.h"

/* What follows starts on line 8. */
#define GOAL_ROOM \
    ROOM "items: [{name: tea}]\nflags: {visits: 0, lit: false}\n" \
         "objects: [{type: push_rock, name: rock, at: [0, 0, 4]}, {type: goal, name: flag, at: [5, 0, 0]}]\nexpect:\n"

static const Expectation *only(const Game *game) {
    Span span = game_room(game, 0)->expectations;
    assert_int_equal(span.count, 1);
    return GAME_ARRAY(game, Expectation, span);
}

TEST(a_room_with_a_goal_is_expected_to_be_finishable) {
    g_autofree Game *game = load(GOAL_ROOM);
    assert_true(only(game)->can_finish && !only(game)->no_soft_lock && !only(game)->needs);
    assert_int_equal(only(game)->line, 6);
    g_autofree Game *bare = load(ROOM);
    assert_int_equal(game_room(bare, 0)->expectations.count, 0);
}

TEST(a_start_has_the_words_of_a_header) {
    g_autofree Game *game = load(GOAL_ROOM "- {at: [1, 0, -2.5], party: [moth, bee], abilities: [], without: fly,\n"
                                           "   set: {visits: -2, lit: true}, give: [tea], to: tea, needs: [dash]}");
    g_autoptr(Inputs) inputs = expectation_start(game, only(game));
    g_autoptr(GString) header = g_string_new("");
    start_format(header, &inputs->start);
    assert_string_equal(header->str, "@at 1,0,-2.5\n@party moth, bee\n@set visits=-2\n@set lit=1\n@give tea\n"
                                     "@abilities none\n@without fly\n");
    assert_int_equal(only(game)->target.kind, TARGET_ITEM);
    assert_int_equal(only(game)->needs, ability_bit("dash"));
}

TEST(mistakes_are_found_at_load) {
    static const char *const CASES[][2] = {
        {"need: [dash]", "unknown key 'need'*'needs'"},
        {"needs: [dahs]", "'dahs'*'dash'"},
        {"entrance: rok", "'rok'*'rock'"},
        {"entrance: [rock]", "'entrance' must be a name"},
        {"party: [mot]", "'mot'*'moth'"},
        {"party: []", "at least one name"},
        {"party: [bee, bee]", "each of them once"},
        {"set: [visit]", "'visit'*'visits'"},
        {"set: {visits: many}", "whole number"},
        {"give: {tee: 1}", "'tee'*'tea'"},
        {"give: {tea: -1}", "from 0"},
        {"give: [[tea]]", "must be a name"},
        {"to: te", "'te'*'tea'"},
        {"seconds: 0", "'seconds' must be from"},
        {"at: [0, 0, 0], entrance: rock", "not both"},
        {"can_finish: false, needs: dash", "cannot go with"},
        {"needs: dash, without: dash", "in both"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *text = g_strconcat(GOAL_ROOM "- {", CASES[i][0], "}", NULL);
        g_autofree char *pattern = g_strconcat("room.yaml:8: *", CASES[i][1], "*", NULL);
        assert_refused(text, pattern);
    }
    assert_refused(ROOM "expect: [{no_soft_lock: true}]", "room.yaml:4: *has no goal*");
}

TEST(expectations_change_nothing_in_the_world) {
    g_autofree Game *plain = load(GOAL_ROOM);
    g_autofree Game *game = load(GOAL_ROOM "- {entrance: rock, set: [lit], give: [tea], to: visits}");
    g_autofree World *before = world_new(plain, 1);
    g_autofree World *after = world_new(game, 1);
    assert_int_equal(game->layout.size, plain->layout.size);
    assert_memory_equal(before, after, game->layout.size);
    assert_int_equal(world_digest(game, after), world_digest(plain, before));
    assert_false(room_object(game, game_room(game, 0), 0)->mentioned);
}

RUN_TESTS(cmocka_unit_test(a_room_with_a_goal_is_expected_to_be_finishable),
          cmocka_unit_test(a_start_has_the_words_of_a_header), cmocka_unit_test(mistakes_are_found_at_load),
          cmocka_unit_test(expectations_change_nothing_in_the_world))

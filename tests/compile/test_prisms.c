#include "support/content.h"
#include "support/run.h"

#define HEAD "format: 1\nspawn: [0, 0, 0]\n"
#define OUTLINE(points, more) HEAD "solids: [{outline: " points ", heights: [0, 1]" more "}]"

static const Solid *solid_at(const Game *game, int index) {
    return &GAME_ARRAY(game, Solid, game_room(game, 0)->solids)[index];
}

/* Of the triangles that face up. Folds and overlaps would add to it. */
static double top_area(const Game *game) {
    const Solid *solid = solid_at(game, 0);
    const Vec3 *at = GAME_ARRAY(game, Vec3, solid->vertices);
    double area = 0;
    for (uint32_t i = 0; i < solid->triangles.count; i++) {
        const uint32_t *index = GAME_ARRAY(game, Corners, solid->triangles)[i].index;
        area += maxf(vcross(vsub(at[index[2]], at[index[0]]), vsub(at[index[1]], at[index[0]])).y / 2, 0);
    }
    return area;
}

TEST(an_outline_is_refused_or_covered_exactly) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int covered = 0;
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) text = g_string_new(HEAD "solids: [{heights: [0, 1], outline: [");
        int count = g_rand_int_range(random, 3, 9);
        int x[8];
        int z[8];
        for (int i = 0; i < count; i++) {
            x[i] = g_rand_int_range(random, 0, 5);
            z[i] = g_rand_int_range(random, 0, 5);
            g_string_append_printf(text, "[%d, %d], ", x[i], z[i]);
        }
        int twice = 0;
        for (int i = 0; i < count; i++) {
            twice += x[i] * z[(i + 1) % count] - z[i] * x[(i + 1) % count];
        }
        g_string_append(text, "]}]");
        g_auto(Problems) problems = {0};
        g_autofree Game *game = game_load_text("room.yaml", text->str, text->len, &problems);
        if (game) {
            assert_true(twice != 0 && top_area(game) == abs(twice) / 2.0);
            covered++;
        }
    }
    assert_true(covered > 500);
}

TEST(rounding_cuts_corners_and_keeps_sides) {
    g_autofree Game *game = load(OUTLINE("[[0, 0], [8, 0], [8, 8], [0, 8], [0, 0]]", ", round: 2"));
    assert_at(solid_at(game, 0)->max, 8, 1, 8, 0);
    assert_true(top_area(game) > 60.5 && top_area(game) < 61.4);
}

TEST(a_ramp_leads_up_onto_an_outline_whose_sides_are_walls) {
    const char *room =
        "solids:\n- " FLOOR "\n- {ramp: [[2, 0, 0], [8, 3, 0]]}\n"
        "- {outline: [[8, -9], [40, -9], [40, 9], [-9, 9], [-9, 4], [8, 4]], heights: [0, 3], round: 1}\n";
    g_autoptr(Run) up = play(room, "150 right\n");
    assert_true(leader_pos(up, LAST).x > 10 && fabsf(leader_pos(up, LAST).y - 3) < 0.01F);
    g_autoptr(Run) stopped = play(room, "150 up\n");
    assert_true(leader_pos(stopped, LAST).z > 3 && leader_pos(stopped, LAST).z < 4);
}

TEST(prefabs_move_outlines_and_ramps) {
    g_autofree Game *game =
        load(ROOM "prefabs: {hill: {solids: [{outline: [[0, 0], [2, 0], [0, 3]], heights: [0, 1]},\n"
                  "  {ramp: [[0, 0, 0], [4, 2, 0]], width: 2, base: -1}]}}\n"
                  "place: [{prefab: hill, at: [10, 20, 30]}]\n");
    assert_at(solid_at(game, 1)->min, 10, 20, 30, 0);
    assert_at(solid_at(game, 1)->max, 12, 21, 33, 0);
    assert_at(solid_at(game, 2)->min, 10, 19, 29, 0);
    assert_at(solid_at(game, 2)->max, 14, 22, 31, 0);
}

TEST(a_wrong_outline_or_ramp_is_refused) {
    assert_refused(OUTLINE("[[0, 0], [4, 4], [4, 0], [0, 4]]", ""), "*:3: the outline crosses*point 1 *point 3,*");
    assert_refused(OUTLINE("[[0, 0], [4, 4], [0, 0]]", ""), "*at least 3 different points, but has 2\n");
    assert_refused(OUTLINE("[[0, 0, 0], [4, 0, 4], [4, 0, 0]]", ""), "*'outline' must be a list of [x, z] points*");
    assert_refused(OUTLINE("[[0, 0], [20, 0], [1, 1], [0, 20]]", ", round: 9, width: 2"), "*'width' needs 'ramp'*");
    assert_refused(OUTLINE("[[0, 0], [20, 0], [20, 1], [1, 1], [1, 2], [2, 2], [2, 20], [0, 20]]", ", round: 9"),
                   "*make 'round' smaller\n");
    assert_refused(HEAD "solids: [{outline: [[0, 0], [1, 0], [0, 1]], heights: [1, 0]}]", "*then a higher top\n");
    assert_refused(HEAD "solids: [{outline: [[0, 0], [1, 0], [0, 1]]}]", "*a solid needs either*");
    assert_refused(HEAD "solids: [{ramp: [[0, 0, 0], [0, 1, 0]]}]", "*must differ in x or z\n");
    assert_refused(HEAD "solids: [{ramp: [[0, 0, 0], [4, 1, 0]], base: 0.5}]", "*needs a 'base'*");
    g_autofree char *many = repeated(HEAD "solids: [{heights: [0, 1], outline: [", "[0, 0], ", 201, "]}]");
    assert_refused(many, "*at most 200 points\n");
}

RUN_TESTS(cmocka_unit_test(an_outline_is_refused_or_covered_exactly),
          cmocka_unit_test(rounding_cuts_corners_and_keeps_sides),
          cmocka_unit_test(a_ramp_leads_up_onto_an_outline_whose_sides_are_walls),
          cmocka_unit_test(prefabs_move_outlines_and_ramps), cmocka_unit_test(a_wrong_outline_or_ramp_is_refused))

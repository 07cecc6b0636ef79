#include "player/show.h"
#include "sim/objects/object.h"
#include "stage/terrain/ground.h"

#define FLOOR "{min: [-30, -1, -30], max: [30, 0, 30], top: white}"

TEST(x_is_right_and_z_is_away_until_the_camera_turns) {
    g_auto(Show) ahead = show_room(*state, "solids: [" FLOOR "]");
    draw(&ahead, 1);
    Point origin = project(&ahead, vec3(0, 0, 0));
    assert_true(project(&ahead, vec3(1, 0, 0)).x > origin.x);
    assert_true(project(&ahead, vec3(0, 0, 1)).y < origin.y);
    assert_false(stage_project(ahead.stage, vec3(0, 0, -100), &origin));
    g_auto(Show) turned = show_room(*state, "camera_yaw: 90, solids: [" FLOOR "]");
    draw(&turned, 1);
    assert_true(project(&turned, vec3(0, 0, -1)).x > project(&turned, vec3(0, 0, 0)).x);
}

TEST(solids_are_drawn_where_they_project_unless_hidden) {
    g_auto(Show) show =
        show_room(*state, "solids: [" FLOOR ", {min: [3, 0, 0], max: [5, 2, 2], side: red},"
                          "{min: [-5, 0, 0], max: [-3, 2, 2], side: red, hidden: true},"
                          "{vertices: [[-8, 0, 3], [-6, 0, 3], [-7, 3, 3]], triangles: [[0, 1, 2]], side: red},"
                          "{vertices: [[8, 0, 3], [6, 0, 3], [7, 3, 3]], triangles: [[0, 1, 2]], side: red}]");
    draw(&show, 1);
    assert_true(is_red(color_at(&show, vec3(4, 1, 0))));
    assert_true(is_red(color_at(&show, vec3(-7, 1, 3))));
    assert_true(is_red(color_at(&show, vec3(7, 1, 3))));
    assert_int_equal(color_at(&show, vec3(-4, 1, 0)), COLOR_WHITE);
}

TEST(floors_that_meet_show_no_seam) {
    g_auto(Show) show = show_room(*state, "solids: [{min: [-9, -1, -3], max: [3, 0, 3], top: white},"
                                          "{min: [3, -1, -3], max: [9, 0, 3], top: white}]");
    draw(&show, 1);
    assert_int_equal(color_at(&show, vec3(3, 0, 0)), COLOR_WHITE);
    assert_int_not_equal(color_at(&show, vec3(2, 0, -2.99F)), COLOR_WHITE);
}

TEST(a_jump_leaves_its_shadow_on_the_ground_and_the_camera_still) {
    g_auto(Show) show = show_room(*state, "solids: [" FLOOR "]");
    play(&show, "5");
    Point before = project(&show, vec3(0, 0, 0));
    play(&show, "14 jump");
    assert_float_equal(project(&show, vec3(0, 0, 0)).y, before.y, 0.01F);
    assert_int_not_equal(color_at(&show, vec3(0, 0, 0)), COLOR_WHITE);
    assert_int_equal(color_at(&show, vec3(1, 0, 0)), COLOR_WHITE);
}

TEST(the_camera_follows_and_moves_between_ticks) {
    g_auto(Show) show = show_room(*state, "solids: [" FLOOR "]");
    play(&show, "120 right");
    assert_in_range((int)project(&show, show.world->player.body.pos).x, CANVAS_WIDTH / 2, CANVAS_WIDTH * 2 / 3);
    float xs[3];
    for (int i = 0; i < 3; i++) {
        draw(&show, (float)i / 2);
        xs[i] = project(&show, vec3(10, 0, 0)).x;
    }
    assert_true(xs[0] > xs[2] + 1);
    assert_float_equal(xs[1], (xs[0] + xs[2]) / 2, 0.05F);
}

TEST(a_crowded_room_takes_few_draw_calls) {
    g_autoptr(GString) keys = g_string_new("solids: [" FLOOR "], objects: [");
    const char *const types[] = {"push_rock", "npc", "plate", "goal", "ice_zone"};
    for (int i = 0; i < 200; i++) {
        g_string_append_printf(keys, "{type: %s, name: o%d, at: [%d, 0, %d], size: [1, 1, 1]},", types[i % 5], i,
                               i % 20 * 2 - 20, 2 + i / 20 * 2);
    }
    g_auto(Show) show = show_room(*state, g_string_append(keys, "]")->str);
    draw(&show, 1);
    assert_in_range(gfx_draw_calls(show.gfx), 1, 20);
}

TEST(every_default_theme_has_its_art) {
    g_autoptr(GDir) themes = g_dir_open(SOURCE_DIR "/assets/themes", 0, NULL);
    for (const char *file = g_dir_read_name(themes); file; file = g_dir_read_name(themes)) {
        g_autofree char *keys = g_strdup_printf("theme: %.*s, solids: [{min: [-9, -1, -3], max: [9, 0, 3]}]",
                                                (int)strcspn(file, "."), file);
        g_auto(Show) show = show_room(*state, keys);
        draw(&show, 1);
    }
    assert_int_equal(assets_complaints(((Screen *)*state)->assets), 0);
}

TEST(the_first_room_is_drawn_through_its_solution_with_no_art_missing) {
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_load(SOURCE_DIR "/games/first_room/solution.inputs", &problems);
    g_auto(Show) show = show_game(*state, game_load(SOURCE_DIR "/games/first_room/room.yaml", &problems), &problems);
    InputCursor cursor = {0};
    for (const TfInput *input = inputs_next(inputs, &cursor); input; input = inputs_next(inputs, &cursor)) {
        step(&show, input);
        if (show.world->tick % 60 == 0) {
            draw(&show, 0.5F);
            assert_in_range(gfx_draw_calls(show.gfx), 1, 99);
        }
    }
    assert_int_equal(assets_complaints(((Screen *)*state)->assets), 0);
}

TEST(every_ability_has_its_art) {
    const char *const parties[] = {"party: [bee, beetle, moth]", "party: [beetle, moth]", "party: [moth, bee]",
                                   "on_enter: [{submarine: true}]"};
    const char *const inputs[] = {"1 ability\n4", "1 ability\n12", "50", "1 ability\n120",
                                  "30 ability",   "60 ability",    "2"};
    g_autoptr(GString) states = g_string_new(NULL);
    for (size_t party = 0; party < COUNT(parties); party++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text,
                        "{format: 1, spawn: [0, 0, 0], %s, solids: [{min: [-99, -1, -9], max: [99, 0, 9]},"
                        "{min: [0, 0, 3], max: [2, 1, 4], surface: no_dig}]}",
                        parties[party]);
        g_auto(Problems) problems = {0};
        g_auto(Show) show = show_game(*state, game_load_text("room", text->str, text->len, &problems), &problems);
        play(&show, "10");
        for (size_t i = 0; i < COUNT(inputs); i++) {
            play(&show, inputs[i]);
            g_string_append_printf(states, "%s,", leader_state(show.game, show.world)->name);
        }
    }
    const char *const wanted[] = {"toss,", "dash,", "icicle,", "fly,", "dig,", "shield,", "submarine,", "dive,"};
    for (size_t i = 0; i < COUNT(wanted); i++) {
        assert_contains(states->str, wanted[i]);
    }
    assert_int_equal(assets_complaints(((Screen *)*state)->assets), 0);
}

TEST(an_enemy_is_drawn_as_it_strolls_and_chases) {
    g_auto(Show) show = show_room(*state, "solids: [" FLOOR "], objects: [{type: enemy, name: foe, at: [4, 0, 0]}]");
    play(&show, "150");
    Vec3 pos = object_read(show.world, object_def(show.game, show.world, 0))->body.pos;
    assert_int_not_equal(color_at(&show, vraise(pos, 0.5F)), COLOR_WHITE);
}

TEST(a_solid_that_hides_the_leader_shows_its_silhouette) {
    g_auto(Show) show = show_room(*state, "solids: [" FLOOR ", {min: [-5, 0, -2], max: [5, 6, -1.9], side: white}]");
    draw(&show, 1);
    assert_true(color_at(&show, vec3(0, 1, 0)) >> 24U < (color_at(&show, vec3(3, 1, 0)) >> 24U) - 0x30);
}

TEST(water_is_blue_and_moves_and_has_foam_at_its_bank) {
    g_auto(Show) show = show_room(*state, "solids: [{min: [-9, -3, -9], max: [1, 0, 9], top: red}],"
                                          "objects: [{type: water, name: it, at: [5, -3, 0], size: [8, 2.95, 18]}]");
    draw(&show, 1);
    Color open = color_at(&show, vec3(5, -0.05F, 0));
    assert_true((open >> 8U & 0xFFU) > (open >> 24U) + 0x40);
    assert_true(color_at(&show, vec3(1.13F, -0.05F, -2)) >> 24U > 0xD0);
    Color row[2][20];
    for (int moment = 0; moment < 2; moment++) {
        play(&show, "100");
        for (int i = 0; i < 20; i++) {
            row[moment][i] = color_at(&show, vec3(4, -0.05F, (float)i / 5));
        }
    }
    assert_memory_not_equal(row[0], row[1], sizeof row[0]);
}

/* The same block as a box, an outline and a mesh. */
static const char *const BLOCKS[] = {
    "min: [3, -2, -2], max: [7, 1.5, 2]",
    "outline: [[3, -2], [5, -2], [7, -2], [7, 2], [3, 2]], heights: [-2, 1.5]",
    ("vertices: [[3, 1.5, -2], [7, 1.5, -2], [7, 1.5, 2], [3, 1.5, 2], [3, -2, -2], [7, -2, -2]],"
     "triangles: [[0, 1, 2], [0, 3, 2], [0, 1, 4], [1, 4, 5]]"),
};

TEST(every_kind_of_solid_has_a_lip_and_shade_at_its_foot) {
    screen_write_picture(*state, "textures/lip_blue.svg", "#f00", "#f00");
    screen_write_picture(*state, "textures/blue.svg", "#00f", "#00f");
    for (size_t i = 0; i < COUNT(BLOCKS); i++) {
        g_autofree char *keys = g_strdup_printf("solids: [" FLOOR ", {%s, top: blue, side: white}]", BLOCKS[i]);
        g_auto(Show) show = show_room(*state, keys);
        draw(&show, 1);
        assert_true(is_red(color_at(&show, vec3(5, 1.1F, -2))));
        assert_false(is_red(color_at(&show, vec3(5, 0.4F, -2))));
        assert_int_equal(color_at(&show, vec3(5, 1.5F, 0)), BLUE);
        assert_true(color_at(&show, vec3(5, 0, -2.15F)) >> 24U < 0xE8);
        assert_int_equal(color_at(&show, vec3(5, 0, -3.5F)), COLOR_WHITE);
    }
}

TEST(every_kind_of_solid_has_foam_and_shallows) {
    for (size_t i = 0; i < COUNT(BLOCKS); i++) {
        g_autofree char *keys = g_strdup_printf(
            "solids: [{%s}], objects: [{type: water, name: it, at: [0, -3, 0], size: [60, 3, 60]}]", BLOCKS[i]);
        g_auto(Show) show = show_room(*state, keys);
        draw(&show, 1);
        assert_true(color_at(&show, vec3(5, 0, -2.12F)) >> 24U > 0xD0);
        assert_true((color_at(&show, vec3(5, 0, -2.9F)) >> 16U & 0xFFU) >
                    (color_at(&show, vec3(5, 0, -5)) >> 16U & 0xFFU));
    }
}

TEST(the_camera_stops_at_the_end_of_the_room_and_keeps_the_leader_in_view) {
    const char *const rooms[] = {
        "solids: [{min: [-4, -1, -9], max: [40, 0, 9]}, {min: [-30, 0, 0], max: [-4, 9, 1], hidden: true}]",
        "solids: [" FLOOR "], camera_min: [-4, 0, 0]"};
    for (size_t i = 0; i < COUNT(rooms); i++) {
        g_auto(Show) show = show_room(*state, rooms[i]);
        draw(&show, 1);
        assert_float_equal(project(&show, vec3(-4, 2.2F, 0)).x, 0, 1);
    }
    g_auto(Show) beyond = show_room(*state, "solids: [" FLOOR "], camera_min: [9, 0, 0]");
    draw(&beyond, 1);
    assert_in_range((int)project(&beyond, vec3(0, 0, 0)).x, 80, 200);
}

/* How far the picture moves up and down after a bonk. */
static float shake_with(const Screen *screen, float calm) {
    g_auto(Show) show = show_room(screen, "solids: [" FLOOR "]");
    stage_set_calm(show.stage, calm);
    play(&show, "30");
    float still = project(&show, vec3(0, 0, 0)).y;
    show.events->items[show.events->count++] = (Event){.kind = EVENT_BONK, .object = NONE};
    stage_tick(show.stage, show.world, show.events);
    float most = 0;
    for (int tick = 0; tick < 4; tick++) {
        play(&show, "1");
        most = maxf(most, fabsf(project(&show, vec3(0, 0, 0)).y - still));
    }
    return most;
}

TEST(calm_takes_its_part_off_a_shake) {
    float full = shake_with(*state, 0);
    assert_true(full > 2);
    assert_float_equal(shake_with(*state, 0.7F), 0.3F * full, 0.1F);
    assert_float_equal(shake_with(*state, 1), 0, 0.01F);
}

TEST(a_shake_step_is_calmed_and_a_timed_camera_is_found_again_after_a_jump) {
    g_auto(Show) show = show_room(*state, "solids: [" FLOOR "], on_enter: [{camera: {at: [6, 0, 0]}, ticks: 40}, "
                                          "{shake: 2, ticks: 99}, {wait: 99}]");
    play(&show, "20");
    Point played = project(&show, vec3(0, 0, 0));
    stage_reset(show.stage, show.world);
    draw(&show, 1);
    assert_float_equal(project(&show, vec3(0, 0, 0)).x, played.x, 0.5F);
    stage_set_calm(show.stage, 1);
    play(&show, "25");
    Point calm = project(&show, vec3(6, 0, 0));
    assert_float_equal(calm.x, CANVAS_WIDTH / 2.0F, 0.5F);
    stage_set_calm(show.stage, 0);
    draw(&show, 1);
    assert_true(fabsf(project(&show, vec3(6, 0, 0)).y - calm.y) > 2);
}

/* A game may still give these a sound. */
TEST(every_event_has_a_sound_unless_it_is_meant_to_be_silent) {
    const char *const silent[] = {"say",   "runaway", "fault",     "sound",  "skip",  "print",
                                  "raise", "word",    "particles", "effect", "shake", NULL};
    g_autoptr(GString) wrong = g_string_new("");
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++) {
        g_autofree char *path = g_strdup_printf(SOURCE_DIR "/assets/sounds/%s.wav", event_name(kind));
        if (g_file_test(path, G_FILE_TEST_EXISTS) == g_strv_contains(silent, event_name(kind))) {
            g_string_append_printf(wrong, "%s ", event_name(kind));
        }
    }
    assert_string_equal(wrong->str, "");
}

TEST(a_shadow_stops_at_the_box_that_its_caster_is_over_or_stands_on) {
    const Facet deck = facet_of_box((Box){vec3(-1, 2, -1), vec3(1, 3, 1)});
    const struct {
        Vec3 at;
        bool caught;
    } cases[] = {{vec3(0, 3, 0), true},     {vec3(0, 5, 0), true},  {vec3(1.3F, 3, 0), true},
                 {vec3(1.3F, 5, 0), false}, {vec3(2, 3, 0), false}, {vec3(0, 0, 0), false}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Decal shadow = {.region = {vsub(cases[i].at, vec3(0.5F, 60, 0.5F)), vadd(cases[i].at, vec3(0.5F, 0.5F, 0.5F))}};
        facet_catch(&deck, &shadow);
        assert_int_equal(shadow.region.min.y > 0, cases[i].caught);
        assert_true(shadow.region.min.y < 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shadow_stops_at_the_box_that_its_caster_is_over_or_stands_on),
        cmocka_unit_test(every_kind_of_solid_has_a_lip_and_shade_at_its_foot),
        cmocka_unit_test(every_kind_of_solid_has_foam_and_shallows),
        cmocka_unit_test(the_camera_stops_at_the_end_of_the_room_and_keeps_the_leader_in_view),
        cmocka_unit_test(x_is_right_and_z_is_away_until_the_camera_turns),
        cmocka_unit_test(solids_are_drawn_where_they_project_unless_hidden),
        cmocka_unit_test(floors_that_meet_show_no_seam),
        cmocka_unit_test(a_jump_leaves_its_shadow_on_the_ground_and_the_camera_still),
        cmocka_unit_test(the_camera_follows_and_moves_between_ticks),
        cmocka_unit_test(a_shake_step_is_calmed_and_a_timed_camera_is_found_again_after_a_jump),
        cmocka_unit_test(calm_takes_its_part_off_a_shake),
        cmocka_unit_test(a_crowded_room_takes_few_draw_calls),
        cmocka_unit_test(every_default_theme_has_its_art),
        cmocka_unit_test(the_first_room_is_drawn_through_its_solution_with_no_art_missing),
        cmocka_unit_test(every_ability_has_its_art),
        cmocka_unit_test(an_enemy_is_drawn_as_it_strolls_and_chases),
        cmocka_unit_test(a_solid_that_hides_the_leader_shows_its_silhouette),
        cmocka_unit_test(water_is_blue_and_moves_and_has_foam_at_its_bank),
        cmocka_unit_test(every_event_has_a_sound_unless_it_is_meant_to_be_silent),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}

#include "player/show.h"

#define FLOOR "solids: [{min: [-9, -1, -9], max: [9, 0, 9], top: red}]"

enum { PATIENCE = 3000 };

static Show show_battle(const Screen *screen, const char *enemy, const char *line) {
    g_autofree char *keys =
        g_strdup_printf(FLOOR ", enemies: [{name: a, %s}], on_enter: [{battle: [%s]}]", enemy, line);
    return show_room(screen, keys);
}

/* Presses `jump` whenever the party is asked something. */
static void fight_until(const Show *show, Phase phase, bool foes_turn) {
    const Battle *battle = &show->world->battle;
    for (int i = 0; battle->phase != (int32_t)phase || (bool)battle->foes_turn != foes_turn; i++) {
        assert_true(i < PATIENCE);
        feed(show, i % 2 && !battle->foes_turn ? "1 jump" : "1");
    }
}

static Point feet_of(const Show *show, int32_t fighter) {
    Point head = {0};
    Point feet = {0};
    assert_true(stage_fighter(show->stage, fighter, &head, &feet));
    assert_true(head.y > 0 && head.y < feet.y && feet.y < CANVAS_HEIGHT);
    assert_true(feet.x > 0 && feet.x < CANVAS_WIDTH);
    return feet;
}

static bool shows_the_room(void) {
    Color color = screen_pixel(CANVAS_WIDTH / 2.0F + 120, CANVAS_HEIGHT - 150);
    return color >> 24U > 0x80 && (color >> 16U & 0xFFU) < 0x20;
}

TEST(every_line_fits_the_frame_with_its_front_towards_the_middle) {
    const char *const enemies[] = {"scale: 0.1", "look: gnat, flying: true", "look: boss_spider", "scale: 10"};
    for (size_t i = 0; i < COUNT(enemies); i++) {
        g_auto(Show) show = show_battle(*state, enemies[i], "a, a, a, a, a");
        fight_until(&show, PHASE_MENU, false);
        draw(&show, 1);
        float x = feet_of(&show, 0).x;
        for (int32_t foe = FIRST_FOE; foe < FIGHTERS; foe++) {
            assert_true(feet_of(&show, foe).x > x);
            x = feet_of(&show, foe).x;
        }
        assert_false(stage_fighter(show.stage, 1, &(Point){0}, &(Point){0}));
    }
    assert_int_equal(assets_complaints(((Screen *)*state)->assets), 0);
}

TEST(a_lunge_is_at_its_farthest_on_the_tick_of_each_hit) {
    g_auto(Show) show = show_battle(*state, "hp: 50, moves: [{windup: 17, hits: 2, interval: 13}]", "a");
    fight_until(&show, PHASE_STRIKE, true);
    float x[34];
    for (size_t tick = 0; tick < COUNT(x); tick++) {
        draw(&show, 1);
        x[tick] = feet_of(&show, FIRST_FOE).x;
        feed(&show, "1");
    }
    for (size_t tick = 0; tick < COUNT(x); tick++) {
        assert_int_equal(x[tick] < x[17] + 0.5F, tick == 17 || tick == 30);
    }
}

TEST(a_missile_is_on_its_target_on_the_tick_of_the_hit) {
    screen_write_picture(*state, "looks/dot/idle.svg", "#00f", "#00f");
    screen_write(*state, "looks/dot/look.yaml", "{height: 0.15, clips: {idle: {frames: [idle.svg]}}}");
    /* A move that does no damage throws up nothing to hide it. */
    g_auto(Show) show =
        show_battle(*state, "hp: 50, moves: [{delivery: throw, missile: dot, windup: 40, damage: 0}]", "a");
    fight_until(&show, PHASE_STRIKE, true);
    feed(&show, "37");
    for (int tick = 38; tick <= 41; tick++) {
        play(&show, "1");
        Point head = {0};
        Point feet = {0};
        assert_true(stage_fighter(show.stage, 0, &head, &feet));
        assert_int_equal(screen_pixel(feet.x, (head.y + feet.y) / 2) == BLUE, tick == 40);
    }
}

TEST(a_blow_glides_between_ticks_and_is_the_same_after_the_world_jumps) {
    g_auto(Show) show = show_battle(*state, "hp: 50, moves: [{windup: 30}]", "a");
    fight_until(&show, PHASE_STRIKE, true);
    play(&show, "28");
    float now = feet_of(&show, FIRST_FOE).x;
    draw(&show, 0.5F);
    float between = feet_of(&show, FIRST_FOE).x;
    draw(&show, 0);
    assert_true(now < between && between < feet_of(&show, FIRST_FOE).x);
    stage_reset(show.stage, show.world);
    draw(&show, 1);
    assert_float_equal(feet_of(&show, FIRST_FOE).x, now, 0.01F);
}

TEST(the_room_gives_way_to_the_battle_and_comes_back) {
    g_auto(Show) show = show_battle(*state, "hp: 1", "a");
    play(&show, "1");
    assert_true(shows_the_room());
    fight_until(&show, PHASE_MENU, false);
    draw(&show, 1);
    assert_false(shows_the_room());
    fight_until(&show, PHASE_NONE, false);
    draw(&show, 1);
    assert_true(shows_the_room());
    assert_false(stage_fighter(show.stage, 0, &(Point){0}, &(Point){0}));
}

/* Places on the canvas are the same in a tiny frame, which is quicker to draw. */
static void glance(const Show *show, const char *inputs) {
    feed(show, inputs);
    gfx_begin_frame(show->gfx, CANVAS_WIDTH / 20, CANVAS_HEIGHT / 20);
    stage_draw(show->stage, show->previous, show->world, 1);
}

static Show show_fight(const Screen *screen, const char *keys) {
    g_autofree char *text = g_strconcat(FLOOR ", ", keys, NULL);
    Show show = show_room(screen, text);
    fight_until(&show, PHASE_MENU, false);
    glance(&show, "");
    return show;
}

static float height_of(const Show *show, int32_t fighter) {
    Point head = {0};
    Point feet = {0};
    assert_true(stage_fighter(show->stage, fighter, &head, &feet));
    return feet.y - head.y;
}

TEST(each_position_and_scale_is_told_apart) {
    g_auto(Show) show = show_fight(
        *state, "statuses: [{name: big, scale: 1.5}], on_enter: [{battle: [a, b, c, d, e]}], enemies: [{name: a},"
                " {name: b, flying: true}, {name: c, statuses: [underground]}, {name: d, statuses: [big]},"
                " {name: e, statuses: [away]}]");
    float usual = height_of(&show, FIRST_FOE);
    assert_true(feet_of(&show, FIRST_FOE + 1).y < feet_of(&show, FIRST_FOE).y - usual / 2);
    assert_true(height_of(&show, FIRST_FOE + 2) < usual * 0.7F);
    assert_float_equal(height_of(&show, FIRST_FOE + 3) / usual, 1.5F, 0.15F);
    assert_true(height_of(&show, FIRST_FOE + 4) < usual * 0.7F);
    assert_true(feet_of(&show, FIRST_FOE + 4).y < feet_of(&show, FIRST_FOE + 1).y);
    assert_int_equal(assets_complaints(((Screen *)*state)->assets), 0);
}

TEST(a_part_keeps_its_offset_and_is_never_behind_the_target) {
    g_auto(Show) show =
        show_fight(*state, "on_enter: [{battle: [boss]}], enemies: [{name: boss, hp: 99, parts: [hand]},"
                           " {name: hand, hp: 99, offset: [-3, 1, 0]}]");
    float apart = feet_of(&show, FIRST_FOE).x - feet_of(&show, FIRST_FOE + 1).x;
    assert_true(apart > 100 && feet_of(&show, FIRST_FOE + 1).y < feet_of(&show, FIRST_FOE).y - 30);
    fight_until(&show, PHASE_APPROACH, true);
    while (show.world->battle.phase != PHASE_BETWEEN) {
        glance(&show, "1");
        assert_float_equal(feet_of(&show, FIRST_FOE).x - feet_of(&show, FIRST_FOE + 1).x, apart, apart * 0.12F);
        assert_true(feet_of(&show, FIRST_FOE + 1).x > feet_of(&show, 0).x);
    }
}

TEST(a_part_with_no_offset_stands_in_the_line) {
    g_auto(Show) show =
        show_fight(*state, "on_enter: [{battle: [boss]}], enemies: [{name: boss, hp: 99, parts: [hand]},"
                           " {name: hand, hp: 99}]");
    float apart = feet_of(&show, FIRST_FOE).x - feet_of(&show, FIRST_FOE + 1).x;
    assert_true(apart < -50);
}

TEST(a_partner_walks_up_and_back_with_the_user) {
    g_auto(Problems) problems = {0};
    const char *text = "{format: 1, spawn: [0, 0, 0], " FLOOR ", party: [bee, moth], enemies: [{name: a, hp: 99}],"
                       " members: [{name: bee, basic: {with: [moth]}}, {name: moth}], on_enter: [{battle: [a]}]}";
    g_auto(Show) show = show_game(*state, game_load_text("room", text, strlen(text), &problems), &problems);
    fight_until(&show, PHASE_MENU, false);
    glance(&show, "");
    float home = feet_of(&show, 1).x;
    fight_until(&show, PHASE_STRIKE, false);
    glance(&show, "");
    assert_true(feet_of(&show, 1).x > home + 60 && feet_of(&show, 1).x < feet_of(&show, 0).x - 40);
    fight_until(&show, PHASE_BETWEEN, false);
    glance(&show, "");
    assert_float_equal(feet_of(&show, 1).x, home, 0.5F);
}

TEST(a_foe_that_flees_runs_off_to_its_own_side) {
    g_auto(Show) show = show_battle(*state, "hp: 50, moves: [{flees: true}]", "a, a");
    fight_until(&show, PHASE_RETURN, true);
    while (show.world->battle.fighters[FIRST_FOE].present) {
        glance(&show, "1");
    }
    Point feet = feet_of(&show, FIRST_FOE);
    glance(&show, "12");
    assert_true(feet_of(&show, FIRST_FOE).x > feet.x + 50);
    glance(&show, "60");
    assert_false(stage_fighter(show.stage, FIRST_FOE, &feet, &feet));
}

/* However late and however hard a move works the camera. */
TEST(the_camera_rests_on_both_sides_of_a_hit_that_can_be_blocked) {
    const int windups[] = {6, 24, 30, 70};
    for (size_t i = 0; i < COUNT(windups) * 2; i++) {
        int windup = windups[i / 2];
        g_autofree char *enemy = g_strdup_printf("hp: 50, moves: [{delivery: throw, windup: %d}]", windup);
        g_auto(Show) show = show_battle(*state, enemy, "a, a, a");
        Battle *battle = &show.world->battle;
        fight_until(&show, PHASE_APPROACH, true);
        glance(&show, "");
        float usual = height_of(&show, FIRST_FOE + 2);
        feed(&show, i % 2 ? "22" : "1");
        battle->focus = FIRST_FOE + 2;
        battle->zoom = 4;
        while (battle->phase == PHASE_APPROACH) {
            assert_true(i % 2 || battle->ticks < 23 || height_of(&show, FIRST_FOE + 2) > 2 * usual);
            glance(&show, "1");
        }
        Point rest = {0};
        for (; battle->ticks < windup; glance(&show, "1")) {
            Point now = project(&show, vec3(0, 0, 0));
            if (battle->ticks > MAX(windup - 24, 0)) {
                assert_true(now.x == rest.x && now.y == rest.y);
                assert_true(feet_of(&show, 0).x < feet_of(&show, FIRST_FOE).x);
            }
            rest = now;
            show.events->count = 1;
            show.events->items[0] = (Event){.kind = EVENT_SHAKE, .fighter = NONE, .value = 300};
            stage_tick(show.stage, show.world, show.events);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_fits_the_frame_with_its_front_towards_the_middle),
        cmocka_unit_test(a_lunge_is_at_its_farthest_on_the_tick_of_each_hit),
        cmocka_unit_test(a_missile_is_on_its_target_on_the_tick_of_the_hit),
        cmocka_unit_test(a_blow_glides_between_ticks_and_is_the_same_after_the_world_jumps),
        cmocka_unit_test(the_room_gives_way_to_the_battle_and_comes_back),
        cmocka_unit_test(each_position_and_scale_is_told_apart),
        cmocka_unit_test(a_part_keeps_its_offset_and_is_never_behind_the_target),
        cmocka_unit_test(a_part_with_no_offset_stands_in_the_line),
        cmocka_unit_test(a_partner_walks_up_and_back_with_the_user),
        cmocka_unit_test(a_foe_that_flees_runs_off_to_its_own_side),
        cmocka_unit_test(the_camera_rests_on_both_sides_of_a_hit_that_can_be_blocked),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}

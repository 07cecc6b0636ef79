#include "player/show.h"

/* A red square, 3 units a side. */
static Show show_square(const Screen *screen, const char *floor, const char *scenery) {
    screen_write(screen, "looks/square/look.yaml", "{height: 3, clips: {idle: {frames: [idle.svg]}}}");
    screen_write_picture(screen, "looks/square/idle.svg", "#f00", "#f00");
    g_autofree char *keys = g_strdup_printf(
        "solids: [{min: [-30, -1, -30], max: [30, 0, 30], top: %s}], scenery: [{look: square, %s}]", floor, scenery);
    Show show = show_room(screen, keys);
    draw(&show, 1);
    return show;
}

TEST(scenery_stands_or_lies_or_hangs) {
    g_auto(Show) standing = show_square(*state, "white", "at: [5, 0, 1]");
    assert_true(is_red(color_at(&standing, vec3(5, 2, 1))) && !is_red(color_at(&standing, vec3(5, 0, 0))));
    g_auto(Show) flat = show_square(*state, "white", "at: [5, 0, 1], pose: flat");
    assert_true(!is_red(color_at(&flat, vec3(5, 2, 1))) && is_red(color_at(&flat, vec3(5, 0, 0))));
    g_auto(Show) hanging = show_square(*state, "white", "at: [5, 4, 1], pose: hanging");
    assert_true(is_red(color_at(&hanging, vec3(5, 2, 1))) && !is_red(color_at(&hanging, vec3(5, 4.3F, 1))));
}

TEST(scenery_fades_before_the_party_and_in_the_foreground) {
    g_auto(Show) hiding = show_square(*state, "white", "at: [0, 0, -2]");
    assert_false(is_red(color_at(&hiding, vec3(1.2F, 1, -2))));
    g_auto(Show) looming = show_square(*state, "white", "at: [3.5, 2, -7]");
    assert_false(is_red(color_at(&looming, vec3(3, 3, -7))));
    g_auto(Show) aside = show_square(*state, "white", "at: [5, 0, -2]");
    assert_true(is_red(color_at(&aside, vec3(5, 1, -2))));
}

TEST(ice_mirrors_what_stands_on_it) {
    screen_write_picture(*state, "textures/black_ice.svg", "#000", "#000");
    g_auto(Show) show = show_square(*state, "black_ice", "at: [5, 0, 1]");
    Color image = color_at(&show, vec3(5, -0.6F, 1));
    assert_true(image >> 24U > (image >> 16U & 0xFFU) + 0x30);
}

TEST(a_look_can_do_without_its_shadow) {
    g_auto(Show) shaded = show_square(*state, "white", "at: [5, 0, 1]");
    assert_int_not_equal(color_at(&shaded, vec3(5, 0, 0.6F)), COLOR_WHITE);
    screen_write(*state, "looks/airy/look.yaml", "{height: 3, shadow: false, clips: {idle: {frames: [idle.svg]}}}");
    screen_write_picture(*state, "looks/airy/idle.svg", "#f00", "#f00");
    g_auto(Show) airy = show_room(*state, "solids: [{min: [-30, -1, -30], max: [30, 0, 30], top: white}],"
                                          "scenery: [{look: airy, at: [5, 0, 1]}]");
    draw(&airy, 1);
    assert_int_equal(color_at(&airy, vec3(5, 0, 0.6F)), COLOR_WHITE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenery_stands_or_lies_or_hangs),
        cmocka_unit_test(scenery_fades_before_the_party_and_in_the_foreground),
        cmocka_unit_test(ice_mirrors_what_stands_on_it),
        cmocka_unit_test(a_look_can_do_without_its_shadow),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}

#include "player/screen.h"

static Gfx *begin(void **state) {
    Gfx *gfx = ((Screen *)*state)->gfx;
    gfx_begin_frame(gfx, CANVAS_WIDTH, CANVAS_HEIGHT);
    canvas_begin(gfx);
    return gfx;
}

TEST(the_canvas_grows_along_one_axis) {
    Gfx *gfx = ((Screen *)*state)->gfx;
    const float cases[][4] = {
        {640, 360, 1280, 720}, {3440, 1440, 1720, 720}, {640, 640, 1280, 1280}, {0, 0, 1280, 1280}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        gfx_begin_frame(gfx, (int)cases[i][0], (int)cases[i][1]);
        assert_float_equal(canvas_size(gfx).x, cases[i][2], 0.01F);
        assert_float_equal(canvas_size(gfx).y, cases[i][3], 0.01F);
    }
}

TEST(a_box_has_round_corners_and_its_outline_inside) {
    Gfx *gfx = begin(state);
    canvas_box(gfx, (Rect){100, 100, 200, 100}, (BoxStyle){.fill = RED, .outline = BLUE, .radius = 30, .thickness = 6});
    canvas_end(gfx);
    assert_int_equal(screen_pixel(99, 150), COLOR_INK);
    assert_int_equal(screen_pixel(100, 150), BLUE);
    assert_int_equal(screen_pixel(105, 150), BLUE);
    assert_int_equal(screen_pixel(106, 150), RED);
    assert_int_equal(screen_pixel(103, 103), COLOR_INK);
}

TEST(a_picture_keeps_its_shape_and_flips_and_turns_clockwise) {
    screen_write_picture(*state, "ui/flag.svg", "#f00", "#00f");
    Gfx *gfx = begin(state);
    canvas_picture(gfx, "ui/flag", (Rect){0, 0, 300, 100}, (PictureStyle){0});
    canvas_picture(gfx, "ui/flag", (Rect){0, 200, 100, 100}, (PictureStyle){.flip = true});
    canvas_picture(gfx, "ui/flag", (Rect){0, 400, 100, 100}, (PictureStyle){.angle = 90});
    canvas_end(gfx);
    assert_int_equal(screen_pixel(95, 50), COLOR_INK);
    assert_int_equal(screen_pixel(105, 50), RED);
    assert_int_equal(screen_pixel(195, 50), BLUE);
    assert_int_equal(screen_pixel(25, 250), BLUE);
    assert_int_equal(screen_pixel(50, 425), RED);
    assert_int_equal(gfx_draw_calls(gfx), 1);
}

TEST(broken_art_is_reported_once_and_chequered) {
    const Screen *screen = *state;
    /* A PNG, because SDL2_image leaks 16 bytes when it refuses an SVG. */
    screen_write(screen, "ui/junk.png", "\x89PNG and no more");
    screen_write(screen, "looks/wrong/look.yaml", "hieght: 2");
    unsigned before = assets_complaints(screen->assets);
    for (int frame = 0; frame < 2; frame++) {
        Gfx *gfx = begin(state);
        canvas_picture(gfx, "ui/junk", (Rect){0, 0, 100, 100}, (PictureStyle){0});
        canvas_picture(gfx, "ui/absent", (Rect){100, 0, 100, 100}, (PictureStyle){0});
        canvas_look(gfx, "wrong", "idle", 0, (Rect){200, 0, 100, 100}, (PictureStyle){0});
        canvas_end(gfx);
    }
    assert_int_equal(assets_complaints(screen->assets) - before, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(screen_pixel(25 + 100 * (float)i, 25), MAGENTA);
    }
}

TEST(more_art_than_the_atlas_holds_is_still_drawn_right) {
    enum { PICTURES = 14 };
    Gfx *gfx = begin(state);
    for (int i = 0; i < PICTURES; i++) {
        g_autofree char *file = g_strdup_printf("ui/large_%d.svg", i);
        screen_write_picture(*state, file, i % 3 ? "#f00" : "#0f0", "#00f");
        *strrchr(file, '.') = 0;
        canvas_picture(gfx, file, (Rect){(float)i * 40, 0, 600, 600}, (PictureStyle){0});
    }
    canvas_end(gfx);
    assert_true(gfx_draw_calls(gfx) > 1);
    for (int i = 0; i < PICTURES; i++) {
        assert_int_equal(screen_pixel((float)i * 40 + 20, 300), i % 3 ? RED : GREEN);
    }
}

TEST(pictures_of_many_heights_stay_in_the_atlas_together) {
    Gfx *gfx = NULL;
    for (int frame = 0; frame < 3; frame++) {
        gfx = begin(state);
        for (int height = 10; height <= 100; height += 5) {
            g_autofree char *file = g_strdup_printf("ui/bar_%d.svg", height);
            g_autofree char *svg =
                g_strdup_printf("<svg width='10' height='100'><rect width='10' height='%d'/></svg>", height);
            screen_write(*state, file, svg);
            *strrchr(file, '.') = 0;
            canvas_picture(gfx, file, (Rect){0, 0, 500, 500}, (PictureStyle){0});
        }
        canvas_end(gfx);
    }
    assert_int_equal(gfx_draw_calls(gfx), 1);
}

TEST(as_much_art_fits_the_atlas_in_a_window_twice_the_size) {
    enum { PICTURES = 16 };
    Gfx *gfx = ((Screen *)*state)->gfx;
    for (int scale = 2; scale >= 1; scale--) {
        gfx_begin_frame(gfx, CANVAS_WIDTH * scale, CANVAS_HEIGHT * scale);
        canvas_begin(gfx);
        for (int i = 0; i < PICTURES; i++) {
            g_autofree char *file = g_strdup_printf("ui/many_%d.svg", i);
            screen_write_picture(*state, file, "#f00", "#00f");
            *strrchr(file, '.') = 0;
            canvas_picture(gfx, file, (Rect){0, 0, 500, 500}, (PictureStyle){0});
        }
        canvas_end(gfx);
        assert_int_equal(gfx_draw_calls(gfx), 1);
    }
}

TEST(text_is_as_wide_in_every_window_and_survives_bad_bytes) {
    Gfx *gfx = begin(state);
    float width = canvas_text_width(gfx, "Où ça?", -1, 30);
    assert_in_range((int)width, 60, 130);
    assert_float_equal(canvas_text(gfx, "Où ça?", -1, (Point){0, 50}, (TextStyle){.size = 30}), width, 0);
    assert_true(canvas_text(gfx, "\xff\xc3\n", -1, (Point){0, 90}, (TextStyle){.size = 30, .outline = RED}) > 0);
    assert_true(canvas_text_width(gfx, "Où", 2, 30) > 0);
    assert_float_equal(canvas_text_width(gfx, "", -1, 30), 0, 0);
    canvas_end(gfx);
    gfx_begin_frame(gfx, 333, 222);
    assert_float_equal(canvas_text_width(gfx, "Où ça?", -1, 30), width, 0);
}

TEST(a_capital_is_centred_on_its_place_inside_an_even_outline) {
    Gfx *gfx = begin(state);
    TextStyle style = {.size = 64, .color = GREEN, .outline = RED, .align = ALIGN_CENTER};
    canvas_text(gfx, "I", -1, (Point){200, 200}, style);
    canvas_end(gfx);
    assert_int_equal(screen_pixel(200, 200), GREEN);
    const Point rim[] = {{192, 200}, {207, 200}, {200, 174}, {200, 225}};
    for (size_t i = 0; i < G_N_ELEMENTS(rim); i++) {
        assert_int_equal(screen_pixel(rim[i].x, rim[i].y), RED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_canvas_grows_along_one_axis),
        cmocka_unit_test(a_box_has_round_corners_and_its_outline_inside),
        cmocka_unit_test(a_picture_keeps_its_shape_and_flips_and_turns_clockwise),
        cmocka_unit_test(broken_art_is_reported_once_and_chequered),
        cmocka_unit_test(more_art_than_the_atlas_holds_is_still_drawn_right),
        cmocka_unit_test(pictures_of_many_heights_stay_in_the_atlas_together),
        cmocka_unit_test(as_much_art_fits_the_atlas_in_a_window_twice_the_size),
        cmocka_unit_test(text_is_as_wide_in_every_window_and_survives_bad_bytes),
        cmocka_unit_test(a_capital_is_centred_on_its_place_inside_an_even_outline),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}

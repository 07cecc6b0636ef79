/* A game's own logo and cover on the title screen. */
#include "player/screen.h"
#include "support/run.h"
#include "ui/menus/title.h"

/* In a window of that height, which lies at the bottom of the screen. */
static void draw_title(Screen *screen, int height) {
    g_autoptr(Run) run = play("", "1");
    Frame frame = {.gfx = screen->gfx, .game = run->game, .world = world_at(run, 1)};
    assets_refresh(screen->assets);
    gfx_forget_art(screen->gfx);
    gfx_begin_frame(screen->gfx, CANVAS_WIDTH, height);
    frame.size = canvas_size(screen->gfx);
    canvas_begin(screen->gfx);
    title_draw(&(Title){.page = TITLE_LEAVING}, &frame);
    canvas_end(screen->gfx);
    assert_int_equal(assets_complaints(screen->assets), 0);
}

TEST(a_logo_takes_the_place_of_the_title) {
    draw_title(*state, CANVAS_HEIGHT);
    assert_int_equal(screen_pixel(740, 70), COLOR_TEAL);
    screen_write_picture(*state, "ui/cover.svg", "blue", "blue");
    screen_write_picture(*state, "ui/logo.svg", "red", "red");
    draw_title(*state, CANVAS_HEIGHT);
    assert_int_equal(screen_pixel(740, 70), BLUE);
    assert_int_equal(screen_pixel(320, 180), RED);
}

TEST(a_cover_fills_a_window_of_any_shape) {
    screen_write_picture(*state, "ui/cover.svg", "#00ff00", "blue");
    for (int height = CANVAS_HEIGHT; height > 300; height -= 300) {
        draw_title(*state, height);
        assert_int_equal(screen_pixel(8, CANVAS_HEIGHT - 1), GREEN);
        assert_int_equal(screen_pixel(CANVAS_WIDTH - 8, (float)(CANVAS_HEIGHT - height)), BLUE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_logo_takes_the_place_of_the_title),
        cmocka_unit_test(a_cover_fills_a_window_of_any_shape),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}

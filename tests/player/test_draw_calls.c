#include "compile/load.h"
#include "frame/tour.h"
#include "player/screen.h"

enum { DRAW_CALLS_MAX = 99 };

TEST(every_room_and_battle_of_the_example_takes_under_100_draw_calls) {
    const Screen *screen = *state;
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load(SOURCE_DIR "/games/example", &problems);
    assert_string_equal(problems_text(&problems), "");
    Assets *assets = assets_new(SOURCE_DIR "/games/example");
    Gfx *gfx = gfx_new(assets, SCREEN_GFX, NULL);
    Viewer *viewer = viewer_new(screen->platform, gfx, game);
    /* The same calls are made, but almost nothing is painted. */
    gl.Scissor(0, 0, 1, 1);
    gl.Enable(GL_SCISSOR_TEST);
    int battles = 0;
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        g_autoptr(GPtrArray) sights = sights_of(game, room);
        for (guint i = 0; i < sights->len; i++) {
            viewer_show(viewer, sights->pdata[i]);
            viewer_frame(viewer);
            battles += viewer->world->battle.phase != PHASE_NONE;
            if (gfx_draw_calls(gfx) > DRAW_CALLS_MAX) {
                fail_msg("%s takes %u", game_text(game, game_room(game, room)->name), gfx_draw_calls(gfx));
            }
        }
    }
    assert_true(battles > 0);
    assert_int_equal(assets_complaints(assets), 0);
    viewer_free(viewer);
    gfx_free(gfx);
    assets_free(assets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_room_and_battle_of_the_example_takes_under_100_draw_calls),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}

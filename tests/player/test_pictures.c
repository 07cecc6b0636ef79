/* What `trefoil play` draws, against the pictures in pictures/. With TREFOIL_REWRITE_PICTURES=1 it writes them anew. */
#include "cli/program.h"
#include "player/picture_match.h"

static Image *screenshot(const char *room, const char *inputs) {
    assert_true(g_file_set_contents("play.inputs", inputs, -1, NULL));
    g_autofree char *call = g_strdup_printf("play '%s' --inputs play.inputs --screenshot frame.png --size %dx%d", room,
                                            WIDTH * DRAWN_SCALE, HEIGHT * DRAWN_SCALE);
    assert_call(call, 0, "*", "*");
    Image *frame = image_load("frame.png", HEIGHT, NULL);
    assert_non_null(frame);
    return frame;
}

static void assert_looks_like(const char *reference, const char *room, const char *inputs) {
    g_autoptr(Image) frame = screenshot(room, inputs);
    if (g_getenv("TREFOIL_REWRITE_PICTURES")) {
        assert_true(image_save(frame, reference, NULL));
    }
    if (!is_small(difference_from(reference, frame))) {
        fail_msg("the frame differs from %s; see docs/looks.md on how to rewrite it", reference);
    }
}

TEST(a_room) {
    assert_looks_like(PICTURES "room.png", PICTURES "room.yaml", "60");
}

TEST(a_talk) {
    assert_looks_like(PICTURES "talk.png", PICTURES "room.yaml", "60\n1 jump\n90");
}

TEST(a_menu) {
    assert_looks_like(PICTURES "menu.png", PICTURES "room.yaml", "60\n1 pause\n40");
}

TEST(a_battle) {
    assert_looks_like(PICTURES "battle.png", PICTURES "battle.yaml", "240");
}

TEST(a_missing_berry_is_noticed) {
    shell("grep -v berry '" PICTURES "room.yaml' >room.yaml");
    g_autoptr(Image) frame = screenshot("room.yaml", "60");
    assert_false(is_small(difference_from(PICTURES "room.png", frame)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room),
        cmocka_unit_test(a_talk),
        cmocka_unit_test(a_menu),
        cmocka_unit_test(a_battle),
        cmocka_unit_test(a_missing_berry_is_noticed),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}

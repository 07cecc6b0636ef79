/* The player and the drill, started as an entry point with no command line starts them. */
#include "cli/program.h"
#include "player/drill/window.h"
#include "player/player.h"

typedef struct Heard {
    int calls, status;
    char errors[512];
} Heard;

static void hear(const PlayerResult *result, void *user) {
    Heard *heard = user;
    heard->calls++;
    heard->status = result->status;
    g_strlcpy(heard->errors, result->errors, sizeof heard->errors);
}

static void assert_heard(const Heard *heard, int status, const char *errors) {
    assert_int_equal(heard->calls, 1);
    if (heard->status != status || !g_pattern_match_simple(errors, heard->errors)) {
        fail_msg("status %d: %s", heard->status, heard->errors);
    }
}

static void assert_plays(PlayerDesc desc, int status, const char *errors) {
    Heard heard = {0};
    desc.finished = hear;
    desc.user = &heard;
    player_start(&desc);
    assert_heard(&heard, status, errors);
}

TEST(what_is_left_out_has_a_default) {
    assert_plays((PlayerDesc){.screenshot = "shot.png", .size = {160, 90}}, STATUS_FINE, "");
    assert_true(g_file_test("shot.png", G_FILE_TEST_IS_REGULAR));
}

TEST(a_start_that_fails_still_finishes_and_says_why) {
    assert_plays((PlayerDesc){.game = "nothing.yaml"}, STATUS_BAD_INPUT, "nothing.yaml: *\n");
    assert_plays((PlayerDesc){.slot = 4}, STATUS_BAD_INPUT, "trefoil: the slot must be from 1 to 3\n");
    assert_plays((PlayerDesc){.size = {640, 0}}, STATUS_BAD_INPUT, "trefoil: the width and the height must be *");
    assert_plays((PlayerDesc){.language = "xx"}, STATUS_BAD_INPUT, "*: it has no strings/xx.csv; *");
    assert_plays((PlayerDesc){.record = "."}, STATUS_BAD_INPUT, "trefoil: cannot write .: *");
}

TEST(a_run_that_differs_from_its_recording_says_so_at_the_finish) {
    put("room.yaml", "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-50, -1, -50], max: [50, 0, 50]}]\n");
    put("walk.inputs", "90 right\n");
    PlayerDesc desc = {.game = "g/room.yaml",
                       .inputs = "g/walk.inputs",
                       .record = "run.inputs",
                       .screenshot = "shot.png",
                       .size = {160, 90}};
    assert_plays(desc, STATUS_FINE, "");
    shell("sed -i 's/spawn: .0/spawn: [1/' g/room.yaml");
    desc.inputs = "run.inputs";
    desc.record = NULL;
    assert_plays(desc, STATUS_WRONG, "run.inputs: *(--force plays it anyway)\n");
}

TEST(a_drill_finishes_with_its_errors_or_its_picture) {
    Heard heard = {0};
    drill_start(&(DrillDesc){.command = "juggle", .finished = hear, .user = &heard});
    assert_heard(&heard, STATUS_BAD_INPUT, "*'juggle'*");
    put("wait.inputs", "600\n");
    heard = (Heard){0};
    drill_start(&(DrillDesc){
        .command = "block", .inputs = "g/wait.inputs", .screenshot = "shot.png", .finished = hear, .user = &heard});
    assert_heard(&heard, STATUS_FINE, "");
    assert_true(g_file_test("shot.png", G_FILE_TEST_IS_REGULAR));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(what_is_left_out_has_a_default),
        IN_FOLDER(a_start_that_fails_still_finishes_and_says_why),
        IN_FOLDER(a_run_that_differs_from_its_recording_says_so_at_the_finish),
        IN_FOLDER(a_drill_finishes_with_its_errors_or_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

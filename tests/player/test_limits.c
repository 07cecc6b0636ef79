/* Art and sounds from a stranger. */
#include "base/base.h"
#include "cli/program.h"
#include "platform/audio.h"
#include "player/image_load.h"
#include "support/leaks.h"

#include <SDL.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_picture_refused(const char *bytes, size_t size, off_t padded, const char *cause) {
    assert_true(g_file_set_contents("picture", bytes, (gssize)size, NULL));
    assert_int_equal(truncate("picture", MAX(padded, (off_t)size)), 0);
    g_autoptr(GError) error = NULL;
    assert_null(image_load("picture", 64, &error));
    assert_contains(error->message, cause);
}

TEST(a_picture_is_judged_before_it_is_decoded) {
    static const char PNG[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\1\0\0";
    assert_picture_refused(PNG, sizeof PNG, 0, "1 by 65536 pixels");
    assert_picture_refused(PNG, 14, 0, "header is damaged");
    assert_picture_refused(PNG, sizeof PNG, 65 << 20, "larger than 64 MiB");
    assert_picture_refused("<svg", 4, 9 << 20, "larger than 8 MiB");
}

TEST(the_stated_size_of_an_svg_costs_nothing) {
    static const char *const SIZES[] = {"1e9", "1e38", "1e99", "1e-9", "1e-44", "0", "-5", "64"};
    for (size_t i = 0; i < COUNT(SIZES) * COUNT(SIZES); i++) {
        g_autofree char *svg = g_strdup_printf("<svg width='%s' height='%s'><rect width='9' height='9'/></svg>",
                                               SIZES[i % COUNT(SIZES)], SIZES[i / COUNT(SIZES)]);
        assert_true(g_file_set_contents("picture", svg, -1, NULL));
        excuse_svg_leaks(true);
        g_autoptr(Image) image = image_load("picture", 64, NULL);
        excuse_svg_leaks(false);
        assert_true(!image || MAX(image->width, image->height) <= IMAGE_SIDE_MAX + 1);
    }
}

TEST(no_name_finds_a_file_outside_the_folder) {
    static const char OUTSIDE[] = SOURCE_DIR "/README.md";
    assert_true(symlink(OUTSIDE, "link") == 0 && symlink(SOURCE_DIR, "folder") == 0 && mkfifo("pipe", 0600) == 0);
    assert_true(symlink("/dev/zero", "device") == 0 && g_file_set_contents("own", "", 0, NULL));
    assert_int_equal(symlink("own", "alias"), 0);
    static const char CLIMBING[] = "../../../../../.." SOURCE_DIR "/README.md";
    static const char *const NAMES[] = {OUTSIDE, CLIMBING, "link", "folder/README.md", "pipe", "device"};
    g_autoptr(Assets) assets = assets_new(".");
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        assert_null(assets_find_any(assets, NAMES[i], (const char *const[]){"", NULL}));
    }
    g_autofree AssetFile *inside = assets_find_any(assets, "alias", (const char *const[]){"", NULL});
    assert_non_null(inside);
}

TEST(a_sound_is_measured_before_it_is_converted) {
    /* One sample a second. */
    static const char WAV[] = "RIFF\x24\4\0\0WAVEfmt \x10\0\0\0\1\0\1\0\1\0\0\0\1\0\0\0\1\0\x08\0data\0\4\0\0";
    assert_true(symlink(".", "sounds") == 0 && g_file_set_contents("slow.wav", WAV, sizeof WAV, NULL));
    assert_true(truncate("slow.wav", 2048) == 0 && g_file_set_contents("big.wav", "", 0, NULL));
    assert_int_equal(truncate("big.wav", 65 << 20), 0);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    g_autoptr(Assets) assets = assets_new(".");
    Audio *audio = audio_open(assets, false);
    audio_cue(audio, plain_cue("jump"), 0);
    audio_cue(audio, plain_cue("slow"), 0);
    audio_cue(audio, plain_cue("big"), 0);
    audio_close(audio);
    SDL_Quit();
    assert_string_equal(assets_complaints_text(assets),
                        "sounds/slow.wav: it lasts more than 600 seconds\nsounds/big.wav: it is larger than 64 MiB\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_judged_before_it_is_decoded),
        cmocka_unit_test(the_stated_size_of_an_svg_costs_nothing),
        cmocka_unit_test(no_name_finds_a_file_outside_the_folder),
        cmocka_unit_test(a_sound_is_measured_before_it_is_converted),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}

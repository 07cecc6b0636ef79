/* The formats of pictures and sounds. The pictures are 24 by 16 and blue, and the tones last a quarter of a second. */
#include "media/assets.h"
#include "media/decode.h"
#include "media/image.h"
#include "support/check.h"

#include <SDL.h>

static GBytes *sample(const char *name) {
    g_autofree char *path = g_build_filename(SOURCE_DIR "/tests/player/formats", name, NULL);
    GBytes *file = os_read(path, 1U << 20U);
    assert_non_null(file);
    return file;
}

static const char *const PICTURES[] = {"blue.jpg", "progressive.jpg", "lossy.webp", "lossless.webp", "sheer.webp"};

TEST(jpeg_and_webp_are_drawn) {
    for (size_t i = 0; i < G_N_ELEMENTS(PICTURES); i++) {
        g_autoptr(GBytes) file = sample(PICTURES[i]);
        g_autoptr(Image) image = image_read(file, 16, NULL);
        assert_non_null(image);
        assert_true(image->width == 24 && image->height == 16);
        const uint8_t *pixel = image->pixels;
        int opacity = g_str_has_prefix(PICTURES[i], "sheer") ? 128 : 255;
        assert_near(pixel[0], 0, 4);
        assert_near(pixel[2], opacity, 4);
        assert_near(pixel[3], opacity, 1);
    }
    g_autoptr(GBytes) cmyk = sample("cmyk.jpg");
    g_autoptr(GError) error = NULL;
    assert_null(image_read(cmyk, 16, &error));
    assert_contains(error->message, "CMYK");
}

TEST(their_sizes_are_judged_from_their_headers) {
    static const struct {
        char bytes[32];
        const char *cause;
    } CASES[] = {
        {"\xFF\xD8\xFF\xE0\0\2\xFF\xFF\xC0\0\x11\x08\x23\x28\0\1\3", "1 by 9000"},
        {"\xFF\xD8\xFF\xE0\xFF\xFF", "damaged"},
        {"RIFF....WEBPVP8 ..........\x28\x23\1\0", "9000 by 1"},
        {"RIFF....WEBPVP8L..../\x27\x23\0\0", "9000 by 1"},
        {"RIFF....WEBPVP8X....\0\0\0\0\0\0\0\x27\x23\0", "1 by 9000"},
        {"RIFF....WEBPVP8X....\2", "animated"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GBytes) file = g_bytes_new(CASES[i].bytes, sizeof CASES[i].bytes);
        g_autoptr(GError) error = NULL;
        assert_null(image_read(file, 16, &error));
        assert_contains(error->message, CASES[i].cause);
    }
}

TEST(flac_opus_and_mp3_play_as_sounds_and_as_tracks) {
    static const char *const TONES[] = {"tone.flac", "tone.opus", "tone.mp3"};
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    assert_int_equal(Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 512), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(TONES); i++) {
        g_autoptr(GBytes) file = sample(TONES[i]);
        Mix_Chunk *chunk = decode_sound(file, NULL);
        assert_non_null(chunk);
        assert_near(chunk->alen / (44100.0 * 4), 0.25, 0.06);
        int peak = 0;
        for (size_t at = 0; at < chunk->alen / 2; at++) {
            peak = MAX(peak, ((const int16_t *)(void *)chunk->abuf)[at]);
        }
        assert_near(peak, 16384, 2000);
        Mix_FreeChunk(chunk);
        Track *track = decode_track(file, NULL);
        assert_non_null(track);
        assert_near(Mix_MusicDuration(track->stream), 0.25, 0.06);
        track_free(track);
    }
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jpeg_and_webp_are_drawn),
        cmocka_unit_test(their_sizes_are_judged_from_their_headers),
        cmocka_unit_test(flac_opus_and_mp3_play_as_sounds_and_as_tracks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

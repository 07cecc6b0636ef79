/* A game's own pictures, sounds and font take the place of the defaults, also while it plays. */
#include "gfx/art.h"
#include "platform/audio.h"
#include "screen.h"
#include "support/leaks.h"
#include "ui/typewriter.h"

#include <SDL_mixer.h>

#define DEJAVU "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"

static void refresh(Screen *screen) {
    assets_refresh(screen->assets);
    gfx_forget_art(screen->gfx);
}

static void write_png(const Screen *screen, const char *name) {
    g_autofree char *path = g_build_filename(screen->folder, name, NULL);
    screen_write(screen, name, "");
    g_autoptr(Image) image = image_new(64, 64);
    image_fill(image, (PixelRect){0, 0, 64, 64}, BLUE);
    assert_true(image_save(image, path, NULL));
}

static void assert_all_are(Screen *screen, Color color) {
    refresh(screen);
    gfx_begin_frame(screen->gfx, CANVAS_WIDTH, CANVAS_HEIGHT);
    canvas_begin(screen->gfx);
    canvas_picture(screen->gfx, "ui/tick", (Rect){0, 0, 100, 100}, (PictureStyle){0});
    canvas_look(screen->gfx, "bee", "idle", 0, (Rect){100, 0, 100, 100}, (PictureStyle){0});
    canvas_end(screen->gfx);
    assert_int_equal(screen_pixel(30, 50), color);
    assert_int_equal(screen_pixel(130, 50), color);
    GLuint reader = 0;
    gl.GenFramebuffers(1, &reader);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, reader);
    gl.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                            art_texture(screen->gfx, "grass").id, 0);
    uint32_t texel = 0;
    gl.ReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &texel);
    gl.DeleteFramebuffers(1, &reader);
    assert_int_equal(GUINT32_FROM_BE(texel), color);
}

TEST(a_png_or_an_svg_replaces_a_look_a_texture_and_an_interface_picture) {
    Screen *screen = *state;
    write_png(screen, "ui/tick.png");
    write_png(screen, "textures/grass.png");
    write_png(screen, "looks/bee/own.png");
    screen_write(screen, "looks/bee/look.yaml", "{height: 1, clips: {idle: {frames: [own.png]}}}");
    assert_all_are(screen, BLUE);
    screen_write_picture(screen, "ui/tick.svg", "red", "red");
    screen_write_picture(screen, "textures/grass.svg", "red", "red");
    screen_write_picture(screen, "looks/bee/own.svg", "red", "red");
    screen_write(screen, "looks/bee/look.yaml", "{height: 1, clips: {idle: {frames: [own.svg]}}}");
    assert_all_are(screen, RED);
}

TEST(a_picture_that_replaced_an_ailments_icon_under_its_former_name_still_does) {
    Screen *screen = *state;
    write_png(screen, "ui/battle_freeze.png");
    refresh(screen);
    g_autofree AssetFile *found = assets_find(screen->assets, FILE_ICON, "snowflake");
    assert_string_equal(found->stored, "ui/battle_freeze.png");
}

TEST(a_broken_picture_or_look_keeps_its_last_good_version_until_it_is_fixed) {
    Screen *screen = *state;
    const char *pictures[] = {"ui/tick.svg", "textures/grass.svg", "looks/bee/own.svg"};
    const char *colors[] = {"blue", "red"};
    for (size_t round = 0; round < COUNT(colors); round++) {
        screen_write(screen, "looks/bee/look.yaml", "{height: 1, clips: {idle: {frames: [own.svg]}}}");
        for (size_t i = 0; i < COUNT(pictures); i++) {
            screen_write_picture(screen, pictures[i], colors[round], colors[round]);
        }
        assert_all_are(screen, round ? RED : BLUE);
        assert_int_equal(assets_complaints(screen->assets), 0);
        screen_write(screen, "looks/bee/look.yaml", round ? "clips: [" : "hieght: 1");
        for (size_t i = 0; i < COUNT(pictures); i++) {
            screen_write(screen, pictures[i], round ? "" : "not a picture");
        }
        excuse_svg_leaks(true);
        for (int again = 0; again < 2; again++) {
            assert_all_are(screen, round ? RED : BLUE);
            assert_int_equal(assets_complaints(screen->assets), 4);
        }
        excuse_svg_leaks(false);
    }
}

TEST(a_reload_draws_only_the_pictures_that_changed) {
    Screen *screen = *state;
    screen_write_picture(screen, "ui/own.svg", "red", "red");
    refresh(screen);
    Picture own = *art_picture(screen->gfx, "ui/own", 64);
    Picture cross = *art_picture(screen->gfx, "ui/cross", 64);
    screen_write_picture(screen, "ui/own.svg", "blue", "blue");
    refresh(screen);
    assert_memory_equal(art_picture(screen->gfx, "ui/cross", 64), &cross, sizeof cross);
    assert_memory_not_equal(art_picture(screen->gfx, "ui/own", 64), &own, sizeof own);
}

static uint32_t sky_after_saving(Screen *screen, const char *text) {
    screen_write(screen, "themes/own.yaml", text);
    refresh(screen);
    g_autoptr(Theme) theme = art_theme(screen->gfx, "own");
    return theme->sky;
}

TEST(a_broken_theme_keeps_its_last_good_version) {
    Screen *screen = *state;
    assert_int_equal(sky_after_saving(screen, "sky: '#123456'"), 0x123456);
    assert_int_equal(sky_after_saving(screen, "sky: ["), 0x123456);
    assert_int_equal(sky_after_saving(screen, "{sky: '#000001', skye: 1}"), 0x123456);
    assert_contains(assets_complaints_text(screen->assets), "own.yaml:1: unknown key 'skye'");
    assert_int_equal(sky_after_saving(screen, "sky: '#000001'"), 1);
}

static float measure(void *gfx, const char *text, gssize length) {
    return canvas_text_width(gfx, text, length, 100);
}

TEST(a_font_replaces_the_default_but_for_the_letters_that_it_lacks) {
    Screen *screen = *state;
    const char *lacked = "\u01C4";
    float narrow = measure(screen->gfx, "i", -1);
    float fallback = measure(screen->gfx, lacked, -1);
    g_autofree char *path = g_build_filename(screen->folder, "font.ttf", NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(DEJAVU, &bytes, &size, NULL));
    assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
    refresh(screen);
    assert_near(measure(screen->gfx, "i", -1), 60, 0.5);
    assert_near(measure(screen->gfx, lacked, -1), fallback, 0);
    assert_true(fallback > 70);

    screen_write(screen, "font.ttf", "not a font");
    refresh(screen);
    assert_near(measure(screen->gfx, "i", -1), 60, 0.5);
    assert_contains(assets_complaints_text(screen->assets), "font.ttf: not a TrueType");
    assert_int_equal(remove(path), 0);
    refresh(screen);
    assert_near(measure(screen->gfx, "i", -1), narrow, 0);
    assert_string_equal(assets_complaints_text(screen->assets), "");
}

TEST(text_without_spaces_wraps_between_whole_letters_by_their_width) {
    const char *texts[] = {"三つ葉の森へようこそ旅の者よ", "WiééééWWiiiiWWWé"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        Gfx *gfx = ((Screen *)*state)->gfx;
        Typewriter typewriter = {.measure = measure, .context = gfx, .width = measure(gfx, texts[i], -1) * 0.45F};
        typewriter_open(&typewriter, texts[i]);
        assert_int_equal(typewriter.row_count, 3);
        assert_string_equal(typewriter.rest, "");
        for (const TextRow *row = typewriter.rows; row < typewriter.rows + typewriter.row_count; row++) {
            assert_true(g_utf8_validate(row->start, row->end - row->start, NULL));
            assert_true(measure(gfx, row->start, row->end - row->start) <= typewriter.width);
        }
    }
}

static double seconds_of_jump(Screen *screen, Audio *audio) {
    assets_refresh(screen->assets);
    Mix_HaltChannel(-1);
    audio_cue(audio, plain_cue("jump"), 0);
    assert_true(Mix_Playing(0));
    return Mix_GetChunk(0)->alen / (44100.0 * 4);
}

TEST(an_ogg_or_a_wav_replaces_a_sound) {
    Screen *screen = *state;
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    Audio *audio = audio_open(screen->assets, false);
    assert_non_null(audio);
    assert_true(seconds_of_jump(screen, audio) < 1);

    screen_write(screen, "sounds/.keep", "");
    const char *encode = "head -c 176400 /dev/zero | oggenc -Q -r -C 1 -o sounds/jump.ogg -";
    const char *decode =
        "head -c 264600 /dev/zero | oggenc -Q -r -C 1 -o a.ogg - && oggdec -Q -o sounds/jump.wav a.ogg";
    const char *commands[] = {encode, decode};
    for (size_t i = 0; i < COUNT(commands); i++) {
        int status = -1;
        assert_true(g_spawn_sync(screen->folder, (char *[]){"sh", "-c", (char *)commands[i], NULL}, NULL,
                                 G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL));
        assert_int_equal(status, 0);
        assert_near(seconds_of_jump(screen, audio), 2.0 + (double)i, 0.05);
        assert_string_equal(assets_complaints_text(screen->assets), "");
    }
    screen_write(screen, "sounds/jump.wav", "not a sound");
    assert_near(seconds_of_jump(screen, audio), 3, 0.05);
    assert_contains(assets_complaints_text(screen->assets), "jump.wav: ");
    audio_close(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_or_an_svg_replaces_a_look_a_texture_and_an_interface_picture),
        cmocka_unit_test(a_broken_picture_or_look_keeps_its_last_good_version_until_it_is_fixed),
        cmocka_unit_test(a_reload_draws_only_the_pictures_that_changed),
        cmocka_unit_test(a_broken_theme_keeps_its_last_good_version),
        cmocka_unit_test(a_font_replaces_the_default_but_for_the_letters_that_it_lacks),
        cmocka_unit_test(text_without_spaces_wraps_between_whole_letters_by_their_width),
        cmocka_unit_test(an_ogg_or_a_wav_replaces_a_sound),
        cmocka_unit_test(a_picture_that_replaced_an_ailments_icon_under_its_former_name_still_does),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}

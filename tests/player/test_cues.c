/* Which volume and pitch each cue has, and what the mixer makes of them. */
#include "cli/program.h"
#include "platform/audio.h"
#include "support/run.h"
#include "ui/parts.h"
#include "ui/sounds.h"

#include <SDL.h>
#include <SDL_mixer.h>

#define THING(type, more) BEETLE "objects: [{type: " type ", name: it, " more "}]"

/* The last cue of that name. */
static Cue heard(const char *room, const char *inputs, const char *name) {
    g_autoptr(Run) run = play(room, inputs);
    Sounds sounds = {0};
    Cue found = {0};
    for (int tick = 1; tick <= run_length(run); tick++) {
        sounds_tick(&sounds, run->game, world_at(run, tick), events_at(run, tick));
        for (Cue cue = sounds_take(&sounds, 0); cue.name; cue = sounds_take(&sounds, 0)) {
            found = strcmp(cue.name, name) == 0 ? cue : found;
        }
    }
    return found;
}

static void assert_cue(Cue cue, double volume, double pitch) {
    assert_near(cue.volume, volume, 1e-6);
    assert_near(cue.pitch, pitch, 1e-6);
}

TEST(cues_have_their_volumes_and_pitches) {
    assert_cue(heard("", "1 jump\n", "jump"), 1, 1);
    assert_cue(heard("", "1 pause\n", "pause"), 0.5, 1);
    Cue show = heard("", "1 hud\n", "hud_show");
    Cue hide = heard("", "1 hud\n1\n1 hud\n", "hud_hide");
    assert_cue(show, 0.15, 1);
    assert_cue(hide, 0.15, 1);
    assert_true(show.source && show.source == hide.source);
    Cue hit = heard(THING("push_rock", "at: [2.5, 0, 0]"), TAP "60\n", "struck");
    Cue thud = heard(THING("push_rock", "at: [2.5, 0, 0]"), TAP "60\n", "thud");
    assert_cue(hit, 0.6, 0.5);
    assert_cue(thud, 0.4, 1.5);
    assert_true(hit.yields && !thud.yields && hit.source == thud.source && hit.source != show.source);
    assert_cue(heard(THING("switch", "at: [2, 0, 0]"), TAP "60\n", "struck"), 1, 1);
}

TEST(the_sound_step_takes_a_volume_and_a_pitch) {
    assert_cue(heard("on_enter: [{wait: 2}, {sound: bell}]", "9\n", "bell"), 1, 1);
    assert_cue(heard("on_enter: [{wait: 2}, {sound: bell, volume: 0.3, pitch: 2}]", "9\n", "bell"), 0.3, 2);
}

TEST(a_shatter_fades_evenly_to_nothing_25_from_the_listener) {
    float volumes[5];
    for (size_t i = 0; i < COUNT(volumes); i++) {
        g_autofree char *room = g_strdup_printf(THING("push_rock", "mode: ice, at: [%zu, 0, 0]"), 3 + 6 * i);
        volumes[i] = heard(room, "310\n", "shatter").volume;
    }
    /* The listener is off to one side by this much, squared. */
    double aside = pow(25 * (1 - (double)volumes[0]), 2) - 3 * 3;
    assert_near(volumes[0], 0.6, 0.06);
    assert_near(volumes[2], 1 - sqrt(aside + 15 * 15) / 25, 1e-4);
    assert_near(volumes[4], 0, 0);
}

enum { RATE = 44100, PERIOD = 100, SECONDS = 2 };

static void write_tone(const char *path) {
    static const char HEAD[] = "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x88\x58\1\0\2\0\x10\0data";
    g_autoptr(GString) file = g_string_new_len(HEAD, sizeof HEAD - 1);
    g_string_append_len(file, (const char *)&(int32_t){2 * RATE * SECONDS}, 4);
    for (int i = 0; i < RATE * SECONDS; i++) {
        g_string_append_len(file, (const char *)&(int16_t){(int16_t)(10000 * sin(2 * G_PI * i / PERIOD))}, 2);
    }
    assert_true(g_file_set_contents(path, file->str, (gssize)file->len, NULL));
}

static Audio *open_mixer(Assets **assets) {
    g_mkdir_with_parents("sounds", 0700);
    write_tone("sounds/a.wav");
    write_tone("sounds/b.wav");
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    *assets = assets_new(".");
    return audio_open(*assets, false);
}

/* The mixer is held, so that no sound ends however slowly the test runs. */
static void start(Audio *audio, Cue cue, int64_t now_us) {
    audio_cue(audio, cue, now_us);
    Mix_Pause(-1);
}

TEST(a_pitch_plays_the_same_waves_in_less_time_at_the_same_level) {
    Assets *assets = NULL;
    Audio *audio = open_mixer(&assets);
    static const float PITCHES[] = {0.25F, 0.5F, 1, 1.5F, 4};
    for (size_t i = 0; i < COUNT(PITCHES); i++) {
        start(audio, (Cue){.name = "a", .volume = 1, .pitch = PITCHES[i], .source = 1}, 0);
        const Mix_Chunk *chunk = Mix_GetChunk(0);
        const int16_t *samples = (const void *)chunk->abuf;
        size_t frames = chunk->alen / 4;
        int waves = 0;
        double energy = 0;
        double click = 0;
        for (size_t at = 1; at < frames; at++) {
            waves += samples[2 * at - 2] < 5000 && samples[2 * at] >= 5000;
            /* Any three samples of a sine in a row obey this. */
            if (at > 100 && at + 100 < frames) {
                double turn = 2 * cos(2 * G_PI * PITCHES[i] / PERIOD);
                click = fmax(click, fabs(samples[2 * at - 2] + samples[2 * at + 2] - turn * samples[2 * at]));
            }
            energy += pow(samples[2 * at], 2);
        }
        assert_near((double)frames * PITCHES[i] / RATE, SECONDS, 0.001);
        assert_near(click, 0, 50);
        assert_near(waves, (double)RATE * SECONDS / PERIOD, 1);
        assert_near(sqrt(2 * energy / (double)frames), 10000, 500);
    }
    audio_close(audio);
    assets_free(assets);
}

TEST(a_cues_volume_is_a_part_of_the_players) {
    Assets *assets = NULL;
    Audio *audio = open_mixer(&assets);
    start(audio, (Cue){.name = "a", .volume = 0.5F, .pitch = 1}, 0);
    start(audio, plain_cue("a"), 0);
    assert_true(Mix_Volume(0, -1) == 64 && Mix_Volume(1, -1) == 128);
    audio_set_volumes(audio, 1, 0.5F);
    assert_true(Mix_Volume(0, -1) == 16 && Mix_Volume(1, -1) == 32);
    audio_close(audio);
    assets_free(assets);
}

TEST(a_hit_waits_only_for_its_own_first_half_from_the_same_source) {
    Assets *assets = NULL;
    Audio *audio = open_mixer(&assets);
    /* At this pitch it lasts 4 seconds. The volume tells which of them is playing. */
    Cue hit = {.name = "a", .volume = 1, .pitch = 0.5F, .source = 7, .yields = true};
    start(audio, hit, 0);
    hit.volume = 0.5F;
    start(audio, hit, 1900000);
    assert_int_equal(Mix_Volume(0, -1), 128);
    start(audio, hit, 2100000);
    assert_int_equal(Mix_Volume(0, -1), 64);
    start(audio, (Cue){.name = "b", .volume = 0.25F, .pitch = 1, .source = 7}, 2100000);
    assert_int_equal(Mix_Volume(0, -1), 32);
    start(audio, hit, 2100000);
    assert_true(Mix_Volume(0, -1) == 64 && Mix_Playing(-1) == 1);
    hit.source = 8;
    start(audio, hit, 2100000);
    assert_int_equal(Mix_Playing(-1), 2);
    audio_close(audio);
    assets_free(assets);
}

TEST(the_new_leaders_icon_starts_half_opaque_and_fades_away) {
    g_autoptr(Run) run = play("", "1 switch\n");
    float opacity = switch_icon_tick(0, run->world, true);
    assert_near(opacity, 0.5, 0);
    assert_near(switch_icon_tick(opacity, run->world, false), 0.495, 1e-6);
    for (int tick = 0; tick < 600; tick++) {
        opacity = switch_icon_tick(opacity, run->world, false);
    }
    assert_near(opacity, 0, 0);
}

RUN_TESTS(cmocka_unit_test(the_new_leaders_icon_starts_half_opaque_and_fades_away),
          cmocka_unit_test(cues_have_their_volumes_and_pitches),
          cmocka_unit_test(the_sound_step_takes_a_volume_and_a_pitch),
          cmocka_unit_test(a_shatter_fades_evenly_to_nothing_25_from_the_listener),
          IN_FOLDER(a_pitch_plays_the_same_waves_in_less_time_at_the_same_level),
          IN_FOLDER(a_cues_volume_is_a_part_of_the_players),
          IN_FOLDER(a_hit_waits_only_for_its_own_first_half_from_the_same_source))

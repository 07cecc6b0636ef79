/* Which track a World calls for, and what then comes out of the mixer. */
#include "cli/program.h"
#include "platform/audio.h"
#include "stored/recordings/digest.h"
#include "stored/saves/save.h"
#include "support/run.h"

#include <SDL.h>
#include <SDL_mixer.h>

#define ROOM "format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR "]\n"
#define WON "triggers: [{when: true, steps: [{wait: 5}, {end_battle: won}]}]"

static Run *start(const char *game_keys, const char *room_keys) {
    g_autofree char *game = g_strconcat("format: 1\nid: g\nstart: first\nenemies: [{name: slug}]\n", game_keys, NULL);
    g_autofree char *room = g_strconcat(ROOM, room_keys, NULL);
    put("game.yaml", game);
    put("rooms/first.yaml", room);
    put("rooms/next.yaml", ROOM "music: next");
    g_auto(Problems) problems = {0};
    Game *loaded = game_load("g", &problems);
    assert_string_equal(loaded ? "" : problems_text(&problems), "");
    return run_new(loaded, 1);
}

/* Each change in a run, with ^ for from the top and ~ for quiet. */
static void assert_heard(const Run *run, const char *expected) {
    g_autoptr(GString) heard = g_string_new(NULL);
    for (int tick = 0; tick <= run_length(run); tick++) {
        Music music = world_music(run->game, world_at(run, tick));
        g_autofree char *word = g_strdup_printf(" %s%s%s", music.from_top ? "^" : "", music.name ? music.name : "-",
                                                music.quiet ? "~" : "");
        g_string_append(heard, g_str_has_suffix(heard->str, word) ? "" : word);
    }
    assert_string_equal(heard->str + 1, expected);
}

TEST(the_music_follows_the_world) {
    static const char *const CASES[][3] = {
        {"", "", "-"},
        {"", "music: none", "-"},
        {"", "music: a\non_enter: [{wait: 5}, {music: b}, {wait: 5}, {music: none}]", "a b -"},
        {"", "music: a\non_enter: [{music: x}, {wait: 5}, {warp: next}]", "a x next"},
        {"", "music: a\non_enter: [{battle: slug, " WON "}]", "a"},
        {"battle_music: b", "music: a\non_enter: [{battle: slug, " WON "}]", "a ^b b - a"},
        {"battle_music: b", "music: a\non_enter: [{battle: slug, music: c, " WON "}]", "a ^c c - a"},
        {"battle_music: b", "music: a\non_enter: [{battle: slug, music: a, " WON "}]", "a"},
        {"", "music: a\nobjects: [{type: enemy, name: e, at: [3, 0, 0], battle: slug, music: c, " WON "}]",
         "a ^c c - a"},
        {"battle_music: b",
         "music: a\non_enter: [{battle: slug, triggers: [{when: true, steps: [{music: c}, {wait: 5}, {end_battle: "
         "fled}]}]}]",
         "a ^b b c - a"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Run) run = start(CASES[i][0], CASES[i][1]);
        play_on(run, "400\n1 jump\n100\n");
        assert_heard(run, CASES[i][2]);
    }
    g_autoptr(Run) paused = play("music: a\n", "20\n1 pause\n40\n1 pause\n20\n");
    assert_heard(paused, "a a~ a");
}

TEST(the_title_has_the_first_rooms_music_unless_it_has_its_own) {
    g_autoptr(Run) own = start("title_music: t", "music: a");
    g_autoptr(Run) plain = start("", "music: a");
    assert_string_equal(title_music(own->game, own->world).name, "t");
    assert_string_equal(title_music(plain->game, plain->world).name, "a");
}

TEST(check_reports_missing_and_broken_tracks) {
    run_free(start("battle_music: brawl", "music: none\non_enter: [{music: none}, {music: tune}]"));
    put("music/tune.ogg", "OggS, and no more");
    assert_call("check g", 2, "*", "*unknown track 'brawl': there is no music/brawl.ogg*");
    assert_call("check g", 2, "*", "*g/music/tune.ogg: it cannot be played*");
    shell(
        "cd g/music; head -c 9000 /dev/zero | oggenc -Q -r -o tune.ogg -; cp tune.ogg next.ogg; cp tune.ogg brawl.ogg");
    assert_call("check g", 0, "*", "*");
}

TEST(a_save_keeps_a_steps_music_and_no_digest_or_save_needs_it) {
    g_autoptr(Run) run = play("music: a\non_enter: [{if: not seen, then: [{set: {seen: 1}}, {music: b}]}]\n", "30\n");
    g_autoptr(Run) renamed =
        play("music: c\non_enter: [{if: not seen, then: [{set: {seen: 1}}, {music: d}]}]\n", "30\n");
    g_autoptr(Run) silent = play("on_enter: [{if: not seen, then: [{set: {seen: 1}}]}]\n", "30\n");
    for (int tick = 0; tick <= run_length(run); tick++) {
        assert_int_equal(world_digest(run->game, world_at(run, tick)),
                         world_digest(silent->game, world_at(silent, tick)));
    }
    g_autofree char *text = save_format(run->game, run->world);
    g_auto(Problems) problems = {0};
    g_auto(Loaded) same = save_parse(run->game, "save", text, 1, &problems);
    g_auto(Loaded) edited = save_parse(renamed->game, "save", text, 1, &problems);
    assert_int_equal(problems.count, 0);
    assert_string_equal(world_music(run->game, same.world).name, "b");
    assert_string_equal(world_music(renamed->game, edited.world).name, "c");
}

enum { RATE = 44100, FRAME_US = 50000, RAMP = 20000 };

typedef struct Ear {
    Assets *assets;
    Audio *audio;
    int64_t now_us;
    GMutex lock;
    GArray *left; /* every sample of one channel */
} Ear;

static void listen(void *data, Uint8 *bytes, int size) { /* NOLINT(readability-non-const-parameter) */
    Ear *ear = data;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&ear->lock);
    for (int at = 0; at < size; at += 4) {
        g_array_append_vals(ear->left, bytes + at, 1);
    }
}

/* Its samples count from `first` by `step`, so that each tells its track and place. */
static void write_ramp(const char *path, int first, int step, int length) {
    static const char HEAD[] = "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x44\xAC\0\0\x10\xB1\2\0\4\0\x10\0data";
    g_autoptr(GString) file = g_string_new_len(HEAD, sizeof HEAD - 1);
    g_string_append_len(file, (const char *)&(int32_t){4 * length}, 4);
    for (int i = 0; i < 2 * length; i++) {
        g_string_append_len(file, (const char *)&(int16_t){(int16_t)(first + i / 2 * step)}, 2);
    }
    assert_true(g_file_set_contents(path, file->str, (gssize)file->len, NULL));
}

static void ear_open(Ear *ear) {
    g_mkdir_with_parents("music", 0700);
    write_ramp("music/up.wav", 1, 1, RAMP);
    write_ramp("music/flat.wav", -10000, 0, RAMP);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    *ear = (Ear){.assets = assets_new("."), .left = g_array_new(false, false, sizeof(int16_t))};
    ear->audio = audio_open(ear->assets, false);
    Mix_SetPostMix(listen, ear);
}

static void ear_close(Ear *ear) {
    Mix_SetPostMix(NULL, NULL);
    audio_close(ear->audio);
    SDL_Quit();
    assets_free(ear->assets);
    g_array_unref(ear->left);
}

/* Frames that take no real time. */
static void ask(Ear *ear, Music music, int frames) {
    for (int i = 0; i < frames; i++) {
        audio_music(ear->audio, music, ear->now_us += FRAME_US);
    }
}

/* Waits for that many new samples, and returns the last. */
static int hear(Ear *ear, guint count) {
    for (guint end = 0;; g_usleep(1000)) {
        G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&ear->lock);
        end = end ? end : ear->left->len + count;
        if (ear->left->len >= end) {
            return g_array_index(ear->left, int16_t, end - 1);
        }
    }
}

static int level(Ear *ear, Music music, int frames) {
    ask(ear, music, frames);
    return -hear(ear, 1024);
}

TEST(a_track_loops_without_a_gap_whatever_is_asked_again_or_reloaded) {
    Ear ear;
    ear_open(&ear);
    for (int i = 0; i < 5; i++) {
        ask(&ear, (Music){"up", .from_top = true}, 1);
        hear(&ear, RAMP / 4);
        assets_refresh(ear.assets);
    }
    assert_true(g_file_set_contents("music/up.wav", "not a track", -1, NULL));
    ask(&ear, (Music){.name = "up"}, 1);
    hear(&ear, 1024);
    Mix_SetPostMix(NULL, NULL);
    int last = 0;
    for (guint i = 0; i < ear.left->len; i++) {
        int sample = g_array_index(ear.left, int16_t, i);
        assert_true(last == 0 || sample == last % RAMP + 1);
        last = sample;
    }
    assert_int_not_equal(last, 0);
    assert_int_equal(assets_complaints(ear.assets), 1);
    ear_close(&ear);
}

TEST(the_music_fades_ducks_and_follows_its_volume_and_file) {
    Ear ear;
    ear_open(&ear);
    Music flat = {.name = "flat"};
    assert_int_equal(level(&ear, (Music){0}, 1), 0);
    assert_int_equal(level(&ear, flat, 1), 10000);
    assert_near(level(&ear, (Music){.name = "up"}, 4), 5000, 100);
    assert_int_equal(level(&ear, flat, 4), 10000);
    assert_near(level(&ear, (Music){"flat", .quiet = true}, 10), 3500, 100);
    audio_set_volumes(ear.audio, 0.5F, 1);
    assert_near(level(&ear, flat, 10), 2500, 100);
    audio_set_volumes(ear.audio, 1, 1);
    g_mkdir_with_parents("sounds", 0700);
    write_ramp("sounds/victory.wav", 0, 0, 20 * RATE);
    folder_refresh(assets_own(ear.assets));
    audio_cue(ear.audio, plain_cue("victory"), 0);
    assert_near(level(&ear, flat, 10), 3500, 100);
    Mix_HaltChannel(-1);
    write_ramp("music/flat.wav", -4000, 0, RAMP);
    assets_refresh(ear.assets);
    assert_int_equal(level(&ear, flat, 10), 4000);
    assert_int_equal(level(&ear, (Music){.name = "gone"}, 10), 0);
    assert_string_equal(assets_complaints_text(ear.assets), "music/gone.ogg: no such track\n");
    ear_close(&ear);
}

TEST(a_track_resumes_where_it_left_off_unless_it_is_from_the_top) {
    Ear ear;
    ear_open(&ear);
    shell("head -c 2000000 /dev/zero | oggenc -Q -r -o music/long.ogg -");
    write_ramp("music/wide.wav", 0, 0, 20 * RATE);
    folder_refresh(assets_own(ear.assets));
    for (const char *const *name = (const char *[]){"long", "wide", NULL}; *name; name++) {
        ask(&ear, (Music){.name = *name}, 10);
        Mix_SetMusicPosition(5);
        ask(&ear, (Music){.name = "flat"}, 10);
        ask(&ear, (Music){.name = *name}, 10);
        assert_near(Mix_GetMusicPosition(NULL), 5.5, 0.5);
        ask(&ear, (Music){.name = "flat"}, 10);
        ask(&ear, (Music){*name, .from_top = true}, 1);
        ask(&ear, (Music){.name = *name}, 10);
        assert_near(Mix_GetMusicPosition(NULL), 0.5, 0.5);
    }
    ear_close(&ear);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(the_music_follows_the_world),
        IN_FOLDER(the_title_has_the_first_rooms_music_unless_it_has_its_own),
        IN_FOLDER(check_reports_missing_and_broken_tracks),
        IN_FOLDER(a_save_keeps_a_steps_music_and_no_digest_or_save_needs_it),
        IN_FOLDER(a_track_loops_without_a_gap_whatever_is_asked_again_or_reloaded),
        IN_FOLDER(the_music_fades_ducks_and_follows_its_volume_and_file),
        IN_FOLDER(a_track_resumes_where_it_left_off_unless_it_is_from_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

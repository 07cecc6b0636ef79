#include "media/look.h"
#include "media/theme.h"
#include "support/check.h"

static Look *parse(const char *text, Problems *problems) {
    return look_read(document_parse("look.yaml", text, strlen(text), problems), problems);
}

TEST(clips_loop_or_hold_their_last_frame) {
    g_auto(Problems) problems = {0};
    g_autoptr(Look) look =
        parse("clips: {idle: {frames: [a, b], ticks: 2}, hit: {frames: [c, d], ticks: [3, 1], loop: no}}", &problems);
    assert_non_null(look);
    for (uint32_t tick = 0; tick < 8; tick++) {
        assert_int_equal(*clip_frame(look_clip(look, "idle"), tick), "aabbaabb"[tick]);
        assert_int_equal(*clip_frame(look_clip(look, "hit"), tick), "cccddddd"[tick]);
    }
}

TEST(a_missing_clip_falls_back_to_its_front_and_then_to_idle) {
    g_auto(Problems) problems = {0};
    g_autoptr(Look) look = parse("clips: {idle: {frames: a}, walk: {frames: b}}", &problems);
    assert_string_equal(clip_frame(look_clip(look, "walk_back"), 0), "b");
    assert_string_equal(clip_frame(look_clip(look, "jump"), 0), "a");
}

TEST(a_wrong_look_names_its_line_and_cause) {
    const char *const cases[][2] = {
        {"clips: {idle: {frames: a}}\nhieght: 2", "did you mean 'height'"},
        {"clips: {idle: {frames: a}}\npivot: [0.5, 7]", "'pivot' must be from 0 to 1"},
        {"height: 2\nclips: {walk: {frames: a}}", "one called 'idle'"},
        {"clips:\n  idle: {frames: []}", "needs 'frames'"},
        {"clips:\n  idle: {frames: [a], ticks: 0}", "'ticks' must be from 1"},
        {"clips:\n  idle: {frames: [a, b, c], ticks: [1, 2]}", "one for each frame"},
        {"clips:\n  idle: {frames: [[a]]}", "names of files"},
        {"\n[1]", "must be a mapping"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_auto(Problems) problems = {0};
        assert_null(parse(cases[i][0], &problems));
        assert_true(g_str_has_prefix(problems_text(&problems), "look.yaml:2:"));
        assert_contains(problems_text(&problems), cases[i][1]);
    }
}

TEST(a_wrong_theme_gives_the_defaults) {
    g_auto(Problems) problems = {0};
    const char text[] = "top: sand\nbackdrop: [{height: 0}]";
    g_autoptr(Document) document = document_parse("theme.yaml", text, strlen(text), &problems);
    g_autoptr(Theme) theme = theme_read(document, &problems);
    assert_int_equal(problems.count, 2);
    assert_string_equal(THEME_AT(theme, char, theme->top), "grass");
    assert_int_equal(theme->backdrop.count, 0);
}

TEST(every_default_look_reads_and_has_its_files) {
    g_autoptr(GDir) looks = g_dir_open(SOURCE_DIR "/assets/looks", 0, NULL);
    assert_non_null(looks);
    for (const char *name = g_dir_read_name(looks); name; name = g_dir_read_name(looks)) {
        g_auto(Problems) problems = {0};
        g_autofree char *path = g_build_filename(SOURCE_DIR "/assets/looks", name, "look.yaml", NULL);
        g_autoptr(Look) look = look_read(document_load(path, &problems), &problems);
        assert_string_equal(problems_text(&problems), "");
        g_autoptr(GList) clips = g_hash_table_get_values(look->clips);
        for (const GList *link = clips; link; link = link->next) {
            const Clip *clip = link->data;
            for (uint32_t i = 0; i < clip->count; i++) {
                g_autofree char *file = g_build_filename(SOURCE_DIR "/assets/looks", name, clip->frames[i].file, NULL);
                assert_true(g_file_test(file, G_FILE_TEST_IS_REGULAR));
            }
        }
    }
}

RUN_TESTS(cmocka_unit_test(clips_loop_or_hold_their_last_frame),
          cmocka_unit_test(a_missing_clip_falls_back_to_its_front_and_then_to_idle),
          cmocka_unit_test(a_wrong_look_names_its_line_and_cause), cmocka_unit_test(a_wrong_theme_gives_the_defaults),
          cmocka_unit_test(every_default_look_reads_and_has_its_files))

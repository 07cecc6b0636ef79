#include "support/check.h"
#include "ui/typewriter.h"

static float count_letters(void *context, const char *text, gssize length) {
    (void)context;
    assert_true(g_utf8_validate(text, length, NULL));
    return (float)g_utf8_strlen(text, length);
}

/* Ten letters to a row. */
static Typewriter reader_of(const char *text) {
    Typewriter typewriter = {.measure = count_letters, .width = 10};
    typewriter_open(&typewriter, text);
    return typewriter;
}

static void assert_page(const Typewriter *typewriter, const char *expected) {
    g_autoptr(GString) page = g_string_new("");
    for (int i = 0; i < typewriter->row_count; i++) {
        g_string_append(page, i ? "|" : "");
        g_string_append_len(page, typewriter->rows[i].start, typewriter->rows[i].end - typewriter->rows[i].start);
    }
    assert_string_equal(page->str, expected);
}

/* Holds `jump` for two ticks and lets go. Returns for how many the game saw it. */
static int press(Typewriter *typewriter, TfDevice device) {
    int seen = 0;
    for (int tick = 0; tick < 3; tick++) {
        uint32_t keys = TF_BIT(TF_LEFT) | (tick < 2 ? TF_BIT(TF_JUMP) : 0);
        TfInput input = {.keyboard = device == TF_KEYBOARD ? keys : 0, .pad = device == TF_PAD ? keys : 0};
        typewriter_filter(typewriter, &input, true);
        assert_true((input.keyboard | input.pad) & TF_BIT(TF_LEFT));
        seen += ((input.keyboard | input.pad) & TF_BIT(TF_JUMP)) != 0;
    }
    return seen;
}

TEST(rows_break_at_spaces_and_newlines_and_inside_a_word_too_wide) {
    static const char *const CASES[][2] = {
        {"one two three four", "one two|three four"},
        {"ten letter  word", "ten letter|word"},
        {"a\n\nb\n", "a||b"},
        {"éééééééééééé", "éééééééééé|éé"},
        {"", ""},
        {" \n ", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Typewriter typewriter = reader_of(CASES[i][0]);
        assert_page(&typewriter, CASES[i][1]);
        assert_string_equal(typewriter.rest, "");
    }
}

TEST(text_appears_a_whole_letter_a_tick) {
    Typewriter typewriter = reader_of("é b");
    assert_true(typewriter_tick(&typewriter, READ_BY_PLAYER));
    assert_string_equal(typewriter.revealed, " b");
    assert_false(typewriter_tick(&typewriter, READ_BY_PLAYER));
    assert_true(typewriter_tick(&typewriter, READ_BY_PLAYER));
    assert_true(typewriter_page_shown(&typewriter));
}

TEST(only_the_press_after_the_last_page_reaches_the_game) {
    for (TfDevice device = TF_KEYBOARD; device <= TF_PAD; device++) {
        Typewriter typewriter = reader_of("a\nb\nc\nd");
        assert_int_equal(press(&typewriter, device), 0);
        assert_page(&typewriter, "a|b|c");
        assert_true(typewriter_page_shown(&typewriter));
        assert_int_equal(press(&typewriter, device), 0);
        assert_page(&typewriter, "d");
        assert_int_equal(press(&typewriter, device), 0);
        assert_int_equal(press(&typewriter, device), 2);
    }
}

TEST(the_press_that_opens_a_line_does_not_reveal_it) {
    Typewriter typewriter = reader_of("hello");
    TfInput input = {.keyboard = TF_BIT(TF_JUMP)};
    typewriter_filter(&typewriter, &input, false);
    typewriter_filter(&typewriter, &input, true);
    assert_int_equal(input.keyboard, TF_BIT(TF_JUMP));
    assert_false(typewriter_page_shown(&typewriter));
}

TEST(pages_turn_by_themselves_only_in_playback) {
    Typewriter played = reader_of("a\nb\nc\nd");
    Typewriter replayed = played;
    for (int tick = 0; tick < 300; tick++) {
        typewriter_tick(&played, READ_BY_PLAYER);
        typewriter_tick(&replayed, READ_ALONE);
    }
    assert_page(&played, "a|b|c");
    assert_page(&replayed, "d");
}

RUN_TESTS(cmocka_unit_test(rows_break_at_spaces_and_newlines_and_inside_a_word_too_wide),
          cmocka_unit_test(text_appears_a_whole_letter_a_tick),
          cmocka_unit_test(only_the_press_after_the_last_page_reaches_the_game),
          cmocka_unit_test(the_press_that_opens_a_line_does_not_reveal_it),
          cmocka_unit_test(pages_turn_by_themselves_only_in_playback))

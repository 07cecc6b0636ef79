/* The settings screen, without a window. */
#include "support/check.h"
#include "ui/menus/options.h"
#include "ui/typewriter.h"

#include <string.h>

enum { CODE_W = 26, CODE_X, CODE_BACKSPACE = 42, PAD_GUIDE = 5 };

static Settings settings;
static Options options;
static TfDevice hand;

static void open_screen(TfDevice device) {
    static char *LANGUAGES[] = {"de", "fr", NULL};
    settings = settings_default();
    options = (Options){&settings, LANGUAGES, true, true, .state = OPTIONS_BROWSING};
    hand = device;
}

static void wait_for(int ticks) {
    for (int i = 0; i < ticks; i++) {
        options_tick(&options, &(TfInput){0}, &(Sounds){0});
    }
}

static void tap(TfKey key) {
    options_tick(&options, hand == TF_PAD ? &(TfInput){.pad = TF_BIT(key)} : &(TfInput){.keyboard = TF_BIT(key)},
                 &(Sounds){0});
    wait_for(1);
}

/* A real key or button, as the devices hand it on. */
static void press(TfDevice device, int32_t code) {
    hand = device;
    if (options.state == OPTIONS_CAPTURING) {
        options_catch(&options, &(Signals){true, device, code, .is_tool = code == CODE_BACKSPACE}, &(Sounds){0});
    } else if (device == TF_KEYBOARD || settings.pads) {
        tap(bindings_find_in_menus(&settings.bindings, device, code));
    }
}

static void go_to(const char *title) {
    for (int moves = 0; strcmp(options_current(&options)->title, title) != 0; moves++) {
        assert_in_range(moves, 0, 20);
        tap(TF_DOWN);
    }
}

static void choose(const char *title) {
    go_to(title);
    tap(TF_JUMP);
}

static void assert_nobody_is_locked_out(const Bindings *bindings) {
    Bindings shown = bindings_in_menus(bindings);
    for (TfDevice device = TF_KEYBOARD; device <= TF_PAD; device++) {
        for (TfKey key = TF_UP; key < TF_KEY_COUNT; key++) {
            assert_null(binding_obstacle(device, bindings->codes[device][key]));
            assert_int_equal(bindings_find(bindings, device, bindings->codes[device][key]), key);
            TfKey hinted = bindings_find_in_menus(bindings, device, shown.codes[device][key]);
            assert_true(hinted == key || key == TF_HUD || key == TF_HELP);
            int32_t first = DEFAULT_BINDINGS.codes[device][key];
            assert_true((key > TF_RIGHT && key != TF_PAUSE) || bindings_find_in_menus(bindings, device, first) == key);
        }
    }
    assert_int_equal(bindings_find_in_menus(bindings, TF_KEYBOARD, CODE_RETURN), TF_JUMP);
    assert_int_equal(TF_BIT(bindings_find_in_menus(bindings, TF_PAD, PAD_A)) |
                         TF_BIT(bindings_find_in_menus(bindings, TF_PAD, PAD_B)),
                     TF_BIT(TF_JUMP) | TF_BIT(TF_ABILITY));
}

static int32_t any_code(GRand *random, TfDevice device) {
    int32_t bound = settings.bindings.codes[device][g_rand_int_range(random, 0, TF_KEY_COUNT)];
    int32_t confirm = bindings_in_menus(&settings.bindings).codes[device][TF_JUMP];
    int kind = g_rand_int_range(random, 0, 4);
    return kind == 0   ? g_rand_int_range(random, 0, device == TF_PAD ? PAD_CODE_COUNT : 512)
           : kind == 1 ? confirm
                       : bound;
}

TEST(after_any_presses_every_input_has_a_key_and_a_button) {
    int rebound = 0;
    for (uint32_t seed = 0; seed < seeds(20); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        bool pad_only = seed % 2;
        open_screen(TF_KEYBOARD);
        for (int i = 0; i < 2000; i++) {
            Bindings before = settings.bindings;
            TfDevice device = pad_only || g_rand_int_range(random, 0, 4) == 0 ? TF_PAD : TF_KEYBOARD;
            press(device, any_code(random, device));
            wait_for(g_rand_int_range(random, 0, 40) ? 0 : TRIAL_TICKS);
            rebound += memcmp(&before, &settings.bindings, sizeof before) != 0;
            assert_nobody_is_locked_out(&settings.bindings);
            assert_true(!pad_only || settings.pads || options.state == OPTIONS_TRYING);
            if (options.state == OPTIONS_CLOSED || options.state >= OPTIONS_TO_TITLE) {
                options = (Options){&settings, .state = OPTIONS_BROWSING, .page = pad_only ? PAGE_PAD : PAGE_KEYBOARD};
            }
        }
    }
    assert_true(rebound > 500);
}

TEST(taking_a_key_that_is_in_use_swaps_and_reset_undoes_it) {
    open_screen(TF_KEYBOARD);
    choose("Keyboard");
    choose("Jump");
    press(TF_KEYBOARD, CODE_X);
    assert_int_equal(settings.bindings.codes[TF_KEYBOARD][TF_JUMP], CODE_X);
    assert_int_equal(settings.bindings.codes[TF_KEYBOARD][TF_ABILITY], DEFAULT_BINDINGS.codes[TF_KEYBOARD][TF_JUMP]);
    assert_contains(options.message, "Ability");
    choose("Reset to the defaults");
    tap(TF_JUMP);
    assert_int_equal(settings.bindings.codes[TF_KEYBOARD][TF_JUMP], CODE_X);
    tap(TF_JUMP);
    tap(TF_RIGHT);
    tap(TF_JUMP);
    assert_memory_equal(&settings.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
}

TEST(a_capture_is_cancelled_refused_or_times_out_and_says_which) {
    static const struct {
        const char *page, *message;
        TfDevice device;
        int32_t code;
    } CASES[] = {
        {"Keyboard", "Nothing", TF_KEYBOARD, CODE_ESCAPE},
        {"Keyboard", "Nothing", TF_PAD, PAD_X},
        {"Keyboard", "full screen", TF_KEYBOARD, CODE_F11},
        {"Pad", "Nothing", TF_PAD, PAD_START},
        {"Pad", "Nothing", TF_KEYBOARD, CODE_W},
        {"Pad", "system's", TF_PAD, PAD_GUIDE},
        {"Pad", "Nothing", TF_PAD, NONE},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        open_screen(TF_KEYBOARD);
        choose(CASES[i].page);
        choose("Jump");
        wait_for(CAPTURE_TICKS - 2);
        assert_int_equal(options.state, OPTIONS_CAPTURING);
        if (CASES[i].code != NONE) {
            press(CASES[i].device, CASES[i].code);
        }
        wait_for(1);
        assert_int_equal(options.state, OPTIONS_BROWSING);
        assert_contains(options.message, CASES[i].message);
        assert_memory_equal(&settings.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
    }
}

TEST(pause_can_have_escape_back) {
    open_screen(TF_KEYBOARD);
    choose("Keyboard");
    choose("Pause");
    press(TF_KEYBOARD, CODE_BACKSPACE);
    assert_contains(options.message, "practice tool");
    choose("Pause");
    press(TF_KEYBOARD, CODE_ESCAPE);
    assert_memory_equal(&settings.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
}

TEST(pads_that_a_pad_turned_off_come_back_unless_a_key_confirms) {
    open_screen(TF_PAD);
    choose("Pad");
    choose("Use pads");
    assert_false(settings.pads);
    wait_for(TRIAL_TICKS);
    assert_true(settings.pads);
    choose("Use pads");
    press(TF_KEYBOARD, CODE_RETURN);
    wait_for(TRIAL_TICKS);
    assert_false(settings.pads);
}

TEST(every_setting_of_the_simulation_but_the_quirk_has_a_row) {
    open_screen(TF_KEYBOARD);
    for (OptionsPage page = PAGE_GENERAL; page < PAGE_COUNT; page++) {
        options.page = page;
        for (int32_t row = 0; row < options_row_count(&options); row++) {
            tap(TF_RIGHT);
            tap(TF_DOWN);
        }
    }
    EACH_FIELD (field, &SETTINGS_RECORD) {
        assert_int_equal(*options_value(&options, field), strcmp(field->name, "axis_hold") != 0);
    }
    assert_int_equal(settings.music, VOLUME_MAX);
    assert_string_equal(settings.language, "de");
}

TEST(leaving_the_game_takes_a_confirmation) {
    open_screen(TF_PAD);
    choose("Quit");
    tap(TF_JUMP);
    assert_int_equal(options.state, OPTIONS_BROWSING);
    choose("Back to the title");
    tap(TF_LEFT);
    tap(TF_JUMP);
    assert_int_equal(options.state, OPTIONS_TO_TITLE);
}

static float by_bytes(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *text, gssize length) {
    return (float)length;
}

TEST(text_takes_as_long_as_its_speed_says) {
    static const int TICKS[] = {[TEXT_NORMAL] = 20, [TEXT_FAST] = 7, [TEXT_INSTANT] = 1, [TEXT_SLOW] = 38};
    for (TextSpeed speed = 0; speed < COUNT(TICKS); speed++) {
        Typewriter typewriter = {.measure = by_bytes, .width = 40, .speed = speed};
        typewriter_open(&typewriter, "Hello, moth.");
        int ticks = 0;
        for (; !typewriter_page_shown(&typewriter); ticks++) {
            typewriter_tick(&typewriter, READ_BY_PLAYER);
        }
        assert_int_equal(ticks, TICKS[speed]);
    }
}

RUN_TESTS(cmocka_unit_test(after_any_presses_every_input_has_a_key_and_a_button),
          cmocka_unit_test(taking_a_key_that_is_in_use_swaps_and_reset_undoes_it),
          cmocka_unit_test(a_capture_is_cancelled_refused_or_times_out_and_says_which),
          cmocka_unit_test(pause_can_have_escape_back),
          cmocka_unit_test(pads_that_a_pad_turned_off_come_back_unless_a_key_confirms),
          cmocka_unit_test(every_setting_of_the_simulation_but_the_quirk_has_a_row),
          cmocka_unit_test(leaving_the_game_takes_a_confirmation),
          cmocka_unit_test(text_takes_as_long_as_its_speed_says))

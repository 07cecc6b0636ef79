#include "stored/recordings/inputs.h"
#include "support/content.h"

static Inputs *parse(const char *text) {
    g_auto(Problems) problems = {0};
    Inputs *inputs = inputs_parse("f", text, strlen(text), &problems);
    assert_string_equal(problems_text(&problems), "");
    return inputs;
}

static void assert_reads_as(const char *text, const char *plain) {
    g_autoptr(Inputs) inputs = parse(text);
    g_autofree char *written = inputs_format(inputs);
    assert_string_equal(written, plain);
}

static void assert_inputs_refused(const char *text, const char *pattern) {
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_parse("f", text, strlen(text), &problems);
    assert_problems(&problems, 1, pattern);
    assert_null(inputs);
}

TEST(a_line_is_ticks_and_what_is_held) {
    g_autoptr(Inputs) inputs = parse("@seed 7\n@analog low\n@quirk axis_hold\n2 right pad:jump stick=0.5,-1\n"
                                     "@quirk axis_hold off\n1 suspend unbound pad:unbound\n");
    assert_int_equal(inputs->seed, 7);
    assert_int_equal(inputs->ticks, 3);
    const TfInput first = {
        TF_BIT(TF_RIGHT), TF_BIT(TF_JUMP), 0.5F, -1, 0, {.analog = TF_ANALOG_LOW, .axis_hold = true}};
    const TfInput last = {TF_BIT(TF_UNBOUND), TF_BIT(TF_UNBOUND), 0, 0, 1, {.analog = TF_ANALOG_LOW}};
    InputCursor cursor = {0};
    assert_memory_equal(inputs_next(inputs, &cursor), &first, sizeof first);
    assert_memory_equal(inputs_next(inputs, &cursor), &first, sizeof first);
    assert_memory_equal(inputs_next(inputs, &cursor), &last, sizeof last);
    assert_null(inputs_next(inputs, &cursor));
}

TEST(an_outcome_is_for_the_next_line) {
    assert_reads_as("@outcome LOST\n1\n1\n@outcome draw 4294967295\n2 up pad:help\n@outcome fail 0\n1",
                    "@seed 0\n@outcome lost\n1\n1\n@outcome draw 4294967295\n2 up pad:help\n@outcome fail 0\n1\n");
    assert_inputs_refused("@outcome lots\n1", "f:1: unknown outcome 'lots'*");
    assert_inputs_refused("@outcome draw\n1", "f:1: *a whole number from 0*");
    assert_inputs_refused("@outcome fail 101\n1", "f:1: *a score from 0 to 100*");
    assert_inputs_refused("@outcome lost\n@outcome fled\n1", "f:2: a line of ticks has only one @outcome*");
}

TEST(typing_and_saving_change_nothing) {
    assert_reads_as(
        "\xEF\xBB\xBF@Analog\tOFF # slow\r\n\r\n  010\r0 jump\n20\tRight  UP#go\n10 up right \n5 STICK=.5,-0",
        "@seed 0\n@analog off\n10\n30 up right\n5 stick=0.5,0\n");
    assert_reads_as("3\xC2\xA0up\n", "@seed 0\n3 up\n");
    assert_reads_as("", "@seed 0\n");
    assert_reads_as("100000000\n", "@seed 0\n100000000\n");
}

TEST(a_mistake_names_its_line_and_cause) {
    assert_inputs_refused("1\n\n5 jmup\n", "f:3: unknown input 'jmup'; did you mean 'jump'?\n");
    assert_inputs_refused("5 pad:lef\n", "f:1: *did you mean 'pad:left'?\n");
    assert_inputs_refused("right 5\n", "f:1: *number of ticks, not 'right'\n");
    assert_inputs_refused("-5\n", "f:1: *not '-5'\n");
    assert_inputs_refused("1.5\n", "f:1: *not '1.5'\n");
    assert_inputs_refused("99999999999999999999999 up\n", "f:1: the run is longer than 100000000 ticks\n");
    assert_inputs_refused("100000000\n1\n1\n", "f:2: the run is longer*");
    assert_inputs_refused("1 stick=\n", "f:1: 'stick=' must be like*");
    assert_inputs_refused("1 stick=0,5,1\n", "f:1: *must be like*");
    assert_inputs_refused("1 stick=1.1,0\n", "f:1: *from -1 to 1*");
    assert_inputs_refused("1 stick=nan,0\n", "f:1: *from -1 to 1*");
    assert_inputs_refused("1 stick=0,0 stick=1,0\n", "f:1: the stick is given twice\n");
    assert_inputs_refused("1\n@seed 3\n", "f:2: @seed comes once*");
    assert_inputs_refused("@seed 4294967296\n", "f:1: '@seed' must be*");
    assert_inputs_refused("@sead 1\n", "f:1: unknown setting '@sead'; did you mean '@seed'?\n");
    assert_inputs_refused("@analog lo\n", "f:1: *did you mean 'low'?\n");
    assert_inputs_refused("@analog\n", "f:1: *full, low, off*");
    assert_inputs_refused("@analog low 5\n", "f:1: *'5' comes after it\n");
    assert_inputs_refused("@quirk axishold\n", "f:1: *did you mean 'axis_hold'?\n");
}

TEST(a_recording_reads_back_exactly) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Inputs) recorded = inputs_new(UINT32_MAX);
    for (int i = 0; i < 3000; i++) {
        TfInput input = {
            .keyboard = g_rand_int(random),
            .pad = g_rand_int(random),
            .stick_x = (float)g_rand_double_range(random, -1.1, 1.1),
            .stick_y = i % 9 ? (float)ldexp(g_rand_double(random), -(i % 140)) : NAN,
            .suspend = g_rand_int_range(random, 0, 3),
            .settings = {.analog = g_rand_int_range(random, 0, 3),
                         .axis_hold = g_rand_boolean(random),
                         .aim = g_rand_boolean(random)},
        };
        inputs_append(recorded, &input, (uint32_t)g_rand_int_range(random, 0, 5));
    }
    g_autofree char *text = inputs_format(recorded);
    g_autoptr(Inputs) read = parse(text);
    assert_int_equal(read->seed, recorded->seed);
    assert_int_equal(read->ticks, recorded->ticks);
    assert_int_equal(read->runs->len, recorded->runs->len);
    assert_memory_equal(read->runs->data, recorded->runs->data, read->runs->len * sizeof(InputRun));
}

TEST(a_damaged_file_loads_or_is_refused) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 5000; i++) {
        g_autoptr(GString) text =
            g_string_new("@seed 7\n@digest 1\n@room \"a \\# b\"\n@at 1,2,3\n@party a, b\n@set c=1\n@without fly\n"
                         "1\n@check 0123456789abcdef\n@analog low\n@quirk axis_hold on\n10 # wait\n30 right pad:up\n"
                         "20 stick=0.5,-1 jump suspend\n");
        mutate(text, random);
        g_auto(Problems) problems = {0};
        g_autoptr(Inputs) inputs = inputs_parse("f", text->str, text->len, &problems);
        assert_int_equal(inputs == NULL, problems.count > 0);
    }
}

RUN_TESTS(cmocka_unit_test(a_line_is_ticks_and_what_is_held), cmocka_unit_test(an_outcome_is_for_the_next_line),
          cmocka_unit_test(typing_and_saving_change_nothing), cmocka_unit_test(a_mistake_names_its_line_and_cause),
          cmocka_unit_test(a_recording_reads_back_exactly), cmocka_unit_test(a_damaged_file_loads_or_is_refused))

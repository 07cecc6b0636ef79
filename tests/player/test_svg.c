/* `trefoil check` objects to an SVG exactly when the reader draws it wrongly. */
#include "cli/program.h"
#include "player/image_load.h"

#define RECT(attributes) "<rect width='9' height='9' " attributes "/>"
#define RED RECT("fill='#f00'")
#define STYLED(css) "<style>" css "</style>" RECT("class='a' id='a'")
#define RAMP "<linearGradient id='g'><stop stop-color='red'/><stop offset='1' stop-color='red'/></linearGradient>"
#define HIDDEN_BY(element, key) "<defs><" element " id='x'/></defs>" RED RECT("fill='blue' " key "='url(#x)'")

/* By the standard, each is red in the middle. */
static const char *const RIGHT[] = {
    RED,
    RECT("style='fill: rgb(255, 0, 0); filter: none'"),
    STYLED(".b, .a { fill: red }"),
    "<defs><style>.a{fill:url(#g);}</style>" RAMP "</defs>" RECT("class='a'"),
    "<defs>" RAMP "<filter id='spare'/></defs>" RECT("fill='url(#g)'"),
    RED "<g style='display:none'><text>Notes</text></g>",
};
static const char *const WRONG[] = {
    "<text y='9' font-size='12' fill='red'>█</text>",
    "<defs>" RECT("id='r' fill='red'") "</defs><use href='#r'/>",
    "<image width='9' height='9' href='red.png'/>",
    HIDDEN_BY("clipPath", "clip-path"),
    HIDDEN_BY("mask", "mask"),
    HIDDEN_BY("filter", "filter"),
    RED "<symbol>" RECT("") "</symbol>",
    RED RECT("visibility='hidden'"),
    RED RECT("fill='transparent'"),
    RED RECT("fill='#00000000'"),
    RED RECT("style='fill:white;mix-blend-mode:multiply'"),
    RECT("fill='hsl(0,100%,50%)'"),
    RECT("color='red' fill='currentColor'"),
    RECT("fill='url(#g)'") "<defs>" RAMP "</defs>",
    "<defs><pattern id='p' width='1' height='1'>" RED "</pattern></defs>" RECT("fill='url(#p)'"),
    STYLED("rect { fill: red }"),
    STYLED("#a { fill: red }"),
    STYLED("/* red */ .a { fill: red }"),
    STYLED("<![CDATA[.a { fill: red }]]>"),
    "<style>.a { fill: red }</style>" RECT("class='a b'"),
    RECT("class='a'") "<style>.a { fill: red }</style>",
};

static void assert_judged(const char *body, bool right) {
    g_autofree char *svg = g_strdup_printf("\xEF\xBB\xBF<svg width='9' height='9'>\r\n%s</svg>", body);
    assert_true(g_file_set_contents(
        "room.yaml", "{format: 1, spawn: [0, 1, 0], solids: {min: [-1, 0, -1], max: [1, 1, 1]}}", -1, NULL));
    assert_int_equal(g_mkdir("ui", 0777), 0);
    assert_true(g_file_set_contents("ui/a.svg", svg, -1, NULL));
    g_autoptr(Image) image = image_load("ui/a.svg", 9, NULL);
    g_auto(Done) done = trefoil("check room.yaml");
    g_unlink("ui/a.svg");
    g_rmdir("ui");
    bool red = memcmp(image_pixel(image, 4, 4), "\xFF\0\0\xFF", 4) == 0;
    if (red != right || done.status != (right ? 0 : 2) ||
        !g_pattern_match_simple(right ? "" : "./ui/a.svg:2: *; *", done.err)) {
        fail_msg("%s is drawn %s\n%s", body, red ? "right" : "wrong", done.err);
    }
}

TEST(what_is_drawn_right_passes) {
    for (size_t i = 0; i < G_N_ELEMENTS(RIGHT); i++) {
        assert_judged(RIGHT[i], true);
    }
}

TEST(what_is_drawn_wrong_is_reported_with_its_line_and_a_remedy) {
    for (size_t i = 0; i < G_N_ELEMENTS(WRONG); i++) {
        assert_judged(WRONG[i], false);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_drawn_right_passes),
        cmocka_unit_test(what_is_drawn_wrong_is_reported_with_its_line_and_a_remedy),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}

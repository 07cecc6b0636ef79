/* What `trefoil check` warns of in a game that loads. */
#include "cli/program.h"

/* In three lines. */
#define ROOM "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9]}]\n"
#define OBJECT(keys) "objects: [{name: a, at: [5, 0, 0], " keys "}]"
#define USE(keys) "items: [{name: a, use: {" keys "}}]"
#define YARN(line) "title: A\n---\n" line "\n===\n"
#define LONG "Thank you so much for playing, and for staying until the very end. "
#define LONGER LONG LONG LONG LONG
#define NEVER "the event can never give control back"

/* The fourth line of a room has this one warning, or with NULL, there is none. */
static void assert_warns(const char *line, const char *warning) {
    g_autofree char *room = g_strconcat(ROOM, line, "\n", NULL);
    put("a.yaml", room);
    g_auto(Done) done = trefoil("check g/a.yaml");
    g_autofree char *pattern = warning ? g_strdup_printf("g/a.ya??:4: warning: %s*\n", warning) : g_strdup("");
    if (done.status || !g_pattern_match_simple(pattern, done.err) ||
        strchr(done.err, '\n') != strrchr(done.err, '\n')) {
        fail_msg("%s: exit %d\n%s", line, done.status, done.err);
    }
}

TEST(a_tag_that_nothing_has) {
    assert_warns("enemies: [{name: a, weak_to: fier, moves: [{tags: fire}]}]",
                 "nothing has the tag 'fier'; did you mean 'fire'?");
    assert_warns("enemies: [{name: a, weak_to: [fire, contact], moves: [{tags: fire}]}]", NULL);
}

TEST(text_that_is_cut) {
    assert_warns("on_enter: Zo\u00eb is my #1 fan", "the text is cut at '#'");
    assert_warns("on_enter: 'My #1 fan' #1", NULL);
    assert_warns("on_enter: Hello # a comment\nice: true #1", NULL);
    assert_warns("on_enter: {end: true, text: '" LONGER LONGER LONGER "'}", "the ending card has no room for '*end.");
    assert_warns("on_enter: {end: true, text: '" LONGER "'}", NULL);
    assert_warns("items: [{name: a, description: '" LONGER "'}]", "the item's card has no room for '*end.");
    assert_warns("items: [{name: a, description: '" LONG "'}]", NULL);
    assert_warns("items: [{name: a, title: '" LONG LONG "'}]", "the item's card has no room");
    assert_warns("enemies: [{name: a, title: '" LONG "'}]", "the target's card has no room");
    assert_warns("enemies: [{name: a, description: '" LONGER LONG "'}]", "the target's card has no room");
    assert_warns("enemies: [{name: a, description: '" LONG LONG "', moves: [{title: '" LONG "'}]}]", NULL);
    assert_warns("members: [{name: bee, skills: [{title: '" LONG "'}]}]", "the battle's menu has no room");
    assert_warns("members: [{name: bee, title: Bartholomew the Magnificent}]", NULL);
    assert_warns("members: [{name: bee, title: Bartholomew the Magnificent}]\nenemies: [{name: b}]",
                 "the member's card");
    assert_warns(OBJECT("type: npc, title: '" LONG "'"), "the speaker's tag has no room");
    assert_warns("title: '" LONGER "'", "a door's sign has no room");
    assert_warns("on_enter: {choose: [{option: '" LONGER LONGER LONGER LONGER LONGER "'}]}", "an option's row");
    static const char *const LINES[][2] = {
        {YARN("\nBee: See https://example.org"), "the text is cut at '//'"},
        {YARN("\n-> I am #1"), "the text is cut at '#'"},
        {YARN("Bee: See https:\\/\\/example.org, \\#1 #line:a #sad // a comment"), NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        put("a.yarn", LINES[i][0]);
        assert_warns("on_enter: {run: A}", LINES[i][1]);
    }
}

TEST(keys_without_effect) {
    static const char *const CASES[][2] = {
        {USE("target: self, boost_attack: 1, turns: 3"), "'turns' has no effect without 'inflicts'"},
        {USE("inflicts: [sleep], turns: 3, hits: 2, interval: 9"), NULL},
        {USE("interval: 9"), "'interval' has no effect with 'hits: 1'"},
        {USE("weight: 2"), "'weight' has no effect in 'use'"},
        {"enemies: [{name: a, moves: [{flips: true}]}]", "'flips' has no effect in an entry of 'moves'"},
        {"enemies: [{name: a, pattern: cycle, moves: [{weight: 2}]}]", "'weight' has no effect with 'pattern: cycle'"},
        {OBJECT("type: switch, ticks: 9"), "'ticks' has no effect without 'mode: timed'"},
        {OBJECT("type: switch, ticks: 9, mode: timed"), NULL},
        {OBJECT("type: crank, unwinds: No, unwind_ticks: 9"), "'unwind_ticks' has no effect with 'unwinds: false'"},
        {OBJECT("type: push_rock, keep_height: true"), "'keep_height' has no effect with 'mode: rock'"},
        {OBJECT("type: platform, returns: 9"), "'returns' has no effect without 'crumbles'"},
        {OBJECT("type: npc, on_active: Hi"), "'on_active' has no effect"},
        {"on_enter: {choose: [{option: A}], speaker: bee}", "'speaker' has no effect without 'prompt'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_warns(CASES[i][0], CASES[i][1]);
    }
}

TEST(events_that_never_give_control_back) {
    static const char *const CASES[][2] = {
        {"events: {a: [{wait: 1}, {goto: a}]}", NEVER},
        {"events: {a: [Hi, {goto: b}], b: [{stop: false}, {goto: a}]}", NEVER},
        {"events: {a: [{choose: [{option: A, then: {goto: a}}, {option: B, then: {goto: a}}]}]}", NEVER},
        {"events: {a: [{run: b}, {goto: a}], b: [Hi, {return: true}]}", NEVER},
        {"on_enter: {warp: here}", NEVER},
        {"events: {a: [{run: b}, {goto: a}], b: [Hi, {stop: true}]}", NULL},
        {"events: {a: [{choose: [{option: A, then: {goto: a}}, {option: B}]}]}", NULL},
        {"events: {a: [Hi, {if: berries < 3, then: {goto: a}}]}", NULL},
        {"events: {a: [{wait: 1}, {goto: a}], b: {together: [{run: a}, [Hi, {stop: true}]]}}", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_warns(CASES[i][0], CASES[i][1]);
    }
}

TEST(only_a_near_name_is_suggested) {
    put("a.yaml", ROOM "on_enter: {juggle: 1}");
    assert_call("check g/a.yaml", 2, "", "g/a.yaml:4: unknown step 'juggle'\n");
    put("a.yaml", ROOM OBJECT("type: switch, mode: sticky"));
    assert_call("check g/a.yaml", 2, "", "*unknown mode 'sticky' (known: latch, toggle, timed)\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(text_that_is_cut),
        IN_FOLDER(keys_without_effect),
        IN_FOLDER(events_that_never_give_control_back),
        IN_FOLDER(a_tag_that_nothing_has),
        IN_FOLDER(only_a_near_name_is_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

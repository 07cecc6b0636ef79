/* Yarn files, judged by what a player then sees. */
#include "compile/yarn/yarn.h"
#include "sim/script/choose.h"
#include "stored/recordings/digest.h"
#include "strings/line.h"
#include "support/run.h"

#include <string.h>

#define ROOM \
    "format: 1\nspawn: [0, 0, 0]\nsolids: [" FLOOR "]\nitems: [{name: key}, {name: honey}]\n" \
    "enemies: [{name: slug}, {name: gnat}]\n" \
    "objects: [{type: npc, name: old_ant, title: The Ferryman, at: [9, 0, 0]}]\n"
#define NODE(title, body) "title: " title "\n---\n" body "\n===\n"
#define START(body) NODE("Start", body)

static Game *load(const char *yarn, Problems *problems) {
    return game_load_yarn(ROOM "on_enter: {run: Start}", yarn, strlen(yarn), problems);
}

static Game *load_fine(const char *yarn) {
    g_auto(Problems) problems = {0};
    Game *game = load(yarn, &problems);
    assert_string_equal(problems_text(&problems), "");
    return game;
}

/* Each box, as "line[option,option]|". `picks` has a digit for each choice. */
static void assert_reads(const char *yarn, const char *picks, const char *want) {
    g_autoptr(Run) run = run_new(load_fine(yarn), 0);
    g_autoptr(GString) seen = g_string_new(NULL);
    for (play_on(run, "2"); run->world->script.running; play_on(run, "1 jump\n1")) {
        assert_true(seen->len < 1000);
        g_autofree char *line = line_text(run->game, run->world, run->world->script.dialogue.line);
        g_string_append(seen, line);
        Offer offer = choice_offer(run->game, run->world);
        for (int i = 0; i < (int)offer.count; i++) {
            g_string_append_printf(seen, "%c%s", i ? ',' : '[', game_line(run->game, offer.options[i].line));
        }
        g_string_append(seen, offer.count ? "]|" : "|");
        for (int down = offer.count ? *picks++ - '0' : 0; down > 0; down--) {
            play_on(run, "1 down\n1");
        }
    }
    assert_string_equal(seen->str, want);
}

static void assert_refused(const char *yarn, const char *message) {
    g_auto(Problems) problems = {0};
    assert_null(load(yarn, &problems));
    assert_contains(problems_text(&problems), message);
}

TEST(lines_lose_their_tags_comments_and_escapes) {
    assert_reads(
        "#file_tag\n// Notes\ntags: a b\ntitle: Start // here\nposition: 1,2\n---\n"
        "Bee: One: two #line:a #sad // why\n\n  // nothing\nAt 3:30\nPS\\: \\#1 \\[\\{a\\}\\] \\<\\< \\/\\/ \\\\\n"
        "null\nYou have { $berries }.\n===",
        "", "One: two|At 3:30|PS: #1 [{a}] << // \\|null|You have 0.|");
}

TEST(a_speaker_is_an_actor_by_name_or_title_or_else_a_voice) {
    g_autoptr(Run) run =
        run_new(load_fine(START("OLD ANT: a\nthe ferryman: b\nMoth: c\nLeader: d\nA Far Voice: e")), 0);
    const int32_t actors[] = {0, 0, ACTOR_MEMBER - 2, ACTOR_LEADER};
    play_on(run, "2");
    for (size_t i = 0; i < COUNT(actors); i++) {
        assert_int_equal(run->world->script.dialogue.speaker, actors[i]);
        play_on(run, "1 jump\n1");
    }
    assert_string_equal(game_line(run->game, ACTOR_VOICE - run->world->script.dialogue.speaker), "A Far Voice");
}

TEST(options_nest_by_indentation_however_the_file_was_saved) {
    const char *yarn = START("Well?\n-> A\n    Which?\n    -> A1\n    -> A2\n        Deep\n    Back\n"
                             "-> Hidden <<if false>> #line:h\n-> B\n    Bee\nEnd");
    g_autoptr(GString) windows = g_string_new(yarn);
    g_string_replace(windows, "\n", " \r\n", 0);
    g_string_replace(windows, "    ", "\t", 0);
    g_string_prepend(windows, "\xEF\xBB\xBF");
    assert_reads(yarn, "1", "Well?[A,B]|Bee|End|");
    assert_reads(yarn, "01", "Well?[A,B]|Which?[A1,A2]|Deep|Back|End|");
    assert_reads(windows->str, "01", "Well?[A,B]|Which?[A1,A2]|Deep|Back|End|");
    assert_reads(START("-> A\n\n-> B"), "00", "[A]|[B]|");
    assert_reads(START("-> A\n    One\n\n-> B"), "00", "[A]|One|[B]|");
    assert_reads(START("-> A\n    One\n\n  Two\n-> B\nEnd"), "1", "[A,B]|End|");
}

TEST(a_prompt_is_said_even_with_nothing_on_offer) {
    assert_reads(START("Well? #line:w\n-> A <<if false>>\nEnd"), "", "Well?|End|");
    assert_reads(START("Well?\n-> A <<if false>>\n-> B <<if true>>"), "0", "Well?[B]|");
}

TEST(variables_and_operators_mean_what_they_do_in_yarn) {
    assert_reads(START("<<declare $n = 3 as number>>\n<<set $n *= 1 + 1>>\n<<set $m to $n - 1>>\n"
                       "<<if $n lt 6>>\nA\n<<elseif $n is 6&&$m gte 5>>\nB{$n}{$m}\n<<else>>\nC\n<<endif>>\n"
                       "D <<if not $n == 1>>\nE <<if (true || true) ^ true>>\n"
                       "F <<if member(\"moth\") and !active(\"old_ant\") and item(\"key\") eq 0>>"),
                 "", "B65|F|");
}

TEST(nodes_jump_detour_return_and_stop) {
    assert_reads(START("<<detour Aside>>\nB\n<<jump Last>>\nNever") NODE("Aside", "A\n<<return>>\nNever")
                     NODE("Last", "C\n<<detour Halt>>\nNever") NODE("Halt", "<<stop>>"),
                 "", "A|B|C|");
}

TEST(once_and_visits_are_remembered) {
    assert_reads(START("<<once>>\nFirst\n<<else>>\nAgain\n<<endonce>>\nBeen <<if visited(\"Start\")>>\n"
                       "-> Ask <<once>>\n-> Go\n<<if visited_count(\"Start\") < 1>>\n<<jump Start>>\n<<endif>>"),
                 "00", "First|[Ask,Go]|Again|Been|[Go]|");
}

TEST(commands_play_as_the_same_steps_in_yaml_do) {
    static const char *const PAIRS[][2] = {
        {"<<wait 0.5>>\n<<give key count=2>>", "{wait: 30}, {give: key, count: 2}"},
        {"<<move old_ant to=3, 0, 1 speed=9>>", "{move: old_ant, to: [3, 0, 1], speed: 9}"},
        {"<<lock dash dig>>\n<<rest>>\n<<jump_to 1 0 -2>>", "{lock: [dash, dig]}, {rest: true}, {jump_to: [1, 0, -2]}"},
        {"<<camera yaw=30 at=1,2,3>>\n<<wait 1>>\n<<camera>>",
         "{camera: {yaw: 30, at: [1, 2, 3]}}, {wait: 60}, {camera: {}}"},
        {"<<berries 9>>\n<<shop honey price=4 key price=1 when=\"1 gt 2\" title=\"A >> B\">>",
         "{berries: 9}, {shop: [{item: honey, price: 4}, {item: key, price: 1, when: 1 > 2}], title: A >> B}"},
        {"<<command hold_key_countdown timer=5 points=2>>\n<<on success>>\n<<on fail>>\n<<give key>>\n<<endon>>",
         "{command: {type: hold_key_countdown, timer: 5, points: 2}, fail: {give: key}}"},
        {"<<battle slug gnat can_flee=false>>\n<<on triggers when=\"turn() is 1\">>\n<<end_battle won>>\n<<on won>>\n"
         "<<give key>>\n<<endon>>",
         "{battle: [slug, gnat], can_flee: false, triggers: [{when: turn() == 1, steps: {end_battle: won}}], "
         "won: {give: key}}"},
        {"<<together>>\n<<wait 1>>\n<<and>>\n<<give key>>\n<<endtogether>>", "{together: [{wait: 60}, {give: key}]}"},
    };
    for (size_t i = 0; i < COUNT(PAIRS); i++) {
        g_autofree char *yarn = g_strdup_printf(START("%s"), PAIRS[i][0]);
        g_autofree char *yaml = g_strdup_printf(ROOM "on_enter: {run: Start}\nevents: {Start: [%s]}", PAIRS[i][1]);
        g_autoptr(Run) got = run_new(load_fine(yarn), 0);
        g_autoptr(Run) want = run_new(test_room(yaml + strlen("format: 1\n")), 0);
        for (int turn = 0; turn < 20; turn++) {
            play_on(got, "15\n1 jump");
            play_on(want, "15\n1 jump");
            assert_int_equal(world_digest(got->game, got->world), world_digest(want->game, want->world));
            assert_memory_equal(&got->world->script, &want->world->script, sizeof(Script));
        }
    }
}

TEST(mistakes_and_what_is_not_supported_are_named_with_their_line) {
    static const char *const CASES[][2] = {
        {START("A\n<<giv key>>"), "room.yarn:4: unknown command 'giv'; did you mean 'give'?"},
        {START("A\n<<give kye>>"), "room.yarn:4: unknown item 'kye'"},
        {START("<<give key cuont=2>>"), "room.yarn:3: unknown key 'cuont'"},
        {START("<<give key 2>>"), ":3: '2' is one value too many"},
        {START("<<give>>"), ":3: <<give>> needs a value"},
        {START("<<give {$n}>>"), ":3: an expression is not supported here"},
        {START("<<give key count=1 count=2>>"), ":3: 'count' is repeated"},
        {START("<<give key"), ":3: this << has no >>"},
        {START("<<inn 3>>\n<<on won>>\n<<endon>>"), ":4: <<inn>> has no branch called 'won'"},
        {START("<<jump Strat>>"), "room.yarn:3: unknown event 'Strat'"},
        {START("<<if $typo>>\n<<endif>>"), "room.yarn:3: unknown name 'typo'"},
        {START("<<if true>>\nA"), ":3: this <<if>> has no <<endif>>"},
        {START("A\n<<endif>>"), ":4: this <<endif>> belongs to nothing"},
        {START("<<else if true>>"), ":3: this <<else>> belongs to nothing"},
        {START("A <<if true or true and false>>"), ":3: 'and' follows 'or'"},
        {START("<<set $a to \"b\">>"), ":3: strings are not supported"},
        {START("<<set $a to dice(6)>>"), ":3: unknown function 'dice'"},
        {START("<<set $a to 1.5>>"), "expected a whole number"},
        {START("<<set a to 1>>"), ":3: expected a variable"},
        {START("<<declare $a = $b + 1>>"), ":3: smart variables are not supported"},
        {START("<<declare $a = false>>\n<<declare $a = true>>"), ":4: '$a' is declared elsewhere to start at 0"},
        {NODE("Start/old", "A"), ":1: 'Start/old' cannot be a title"},
        {START("A <<if true == 1 < 2>>"), ":3: in 'true == 1 < 2': expected 'and' between two comparisons"},
        {START("<<declare $a = 1>>\n<<declare $a = 2>>"), ":4: '$a' is declared elsewhere"},
        {START("<<enum Food>>"), ":3: <<enum>> is not supported"},
        {START("[b]A[/b]"), ":3: markup is not supported"},
        {START("{$a + 1}"), ":3: braces show one variable"},
        {START("=> A"), ":3: line groups (=>) are not supported"},
        {START("We are #1 now"), ":3: only tags and a comment can follow"},
        {START("A #line:a\nB #line:a"), ":4: the id #line:a is repeated; room.yarn:3"},
        {START("<<wait soon>>"), ":3: <<wait>> takes seconds"},
        {START("A <<if visited(\"Far\")>>"), ":3: this file has no node 'Far'"},
        {"when: always\n" START("A"), ":1: node groups"},
        {START("A") START("B"), ":5: the name 'Start' is repeated"},
        {"title: Start\n---\nA", ":1: the node 'Start' does not end"},
        {"title: Start\n---\nA\n" NODE("Next", "B"), ":5: a node begins here"},
        {"Hello there", ":1: expected a header"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        assert_refused(CASES[i][0], CASES[i][1]);
    }
}

TEST(nesting_is_limited) {
    static const char *const OPENERS[] = {"<<if true>>\n", "<<elseif true>>\n", "<<together>>\n"};
    for (size_t i = 0; i < COUNT(OPENERS); i++) {
        g_autoptr(GString) yarn = g_string_new("title: Start\n---\n<<if true>>\n");
        for (int depth = 0; depth < 100 * YARN_MAX_DEPTH; depth++) {
            g_string_append(yarn, OPENERS[i]);
        }
        assert_refused(yarn->str, "nested more than 100 deep");
    }
}

TEST(the_manuals_examples_load_and_any_damage_to_them_is_loaded_or_explained) {
    g_autofree char *manual = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/writing.md", &manual, NULL, NULL));
    g_auto(GStrv) parts = g_regex_split_simple("```yarn\n(.*?)```", manual, G_REGEX_DOTALL, 0);
    g_autofree char *whole = g_strdup_printf("%s" START("%s%s"), parts[1], parts[3], parts[5]);
    g_autoptr(GString) yarn = g_string_new(whole);
    g_string_replace(yarn, "=ant", "=old_ant", 0);
    g_string_replace(yarn, " ant ", " old_ant ", 0);
    g_free(load_fine(yarn->str));
    for (uint32_t seed = 0; seed < seeds(500); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *damaged = g_strdup(yarn->str);
        for (int i = 0; i < 3; i++) {
            damaged[g_rand_int(random) % yarn->len] = yarn->str[g_rand_int(random) % yarn->len];
        }
        g_auto(Problems) problems = {0};
        g_autofree Game *game = load(damaged, &problems);
        assert_int_equal(game == NULL, problems.count > 0);
    }
}

RUN_TESTS(cmocka_unit_test(lines_lose_their_tags_comments_and_escapes),
          cmocka_unit_test(a_speaker_is_an_actor_by_name_or_title_or_else_a_voice),
          cmocka_unit_test(options_nest_by_indentation_however_the_file_was_saved),
          cmocka_unit_test(a_prompt_is_said_even_with_nothing_on_offer),
          cmocka_unit_test(variables_and_operators_mean_what_they_do_in_yarn),
          cmocka_unit_test(nodes_jump_detour_return_and_stop), cmocka_unit_test(once_and_visits_are_remembered),
          cmocka_unit_test(commands_play_as_the_same_steps_in_yaml_do),
          cmocka_unit_test(mistakes_and_what_is_not_supported_are_named_with_their_line),
          cmocka_unit_test(nesting_is_limited),
          cmocka_unit_test(the_manuals_examples_load_and_any_damage_to_them_is_loaded_or_explained))

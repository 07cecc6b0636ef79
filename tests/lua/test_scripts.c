/* What scripts add, and that it rewinds, saves and reloads. */
#include "scripted.h"

#include "lua/api.h"
#include "lua/lint/lint.h"
#include "session/carry.h"
#include "stored/recordings/digest.h"
#include "stored/saves/save.h"
#include "trefoil/trefoil.h"

#define MINT \
    "trefoil.object{name = 'mint', state = {n = 2}, update = function(self)\n" \
    "  self.n = self.n + 1; trefoil.flags.berries = self.n; if self.n == 12 then self:sleep() end end}\n"
#define WISH(body) "trefoil.step{name = 'wish', run = function(value)\n" body "\nend}\n"

/* Plays on, pressing jump in every `period`th tick, and returns the prints and faults. */
static char *play_to(const Game *game, World *world, uint32_t end, uint32_t period) {
    g_autofree Events *events = events_new(game);
    GString *said = g_string_new(NULL);
    while (world->tick < end) {
        bool press = period && world->tick % period == period - 1;
        world_step(game, world, &(TfInput){.keyboard = press ? TF_BIT(TF_JUMP) : 0}, events);
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            if (event->kind == EVENT_PRINT) {
                g_string_append_printf(said, "%u:%s;", world->tick, event->text);
            } else if (event->place) {
                g_string_append_printf(said, "%s:%d: %s;", event->place->file, event->place->line, event->text);
            }
        }
    }
    return g_string_free(said, false);
}

static void assert_says(const char *yaml, const char *lua, const char *yarn, uint32_t ticks, const char *part) {
    g_autofree Game *game = scripted(yaml, lua, yarn);
    g_autofree World *world = world_new(game, 1);
    g_autofree char *said = play_to(game, world, ticks, 40);
    assert_string_equal(strstr(said, part) ? part : said, part);
}

TEST(a_step_takes_a_number_a_truth_or_text_from_yaml_and_yarn) {
    assert_says(YARD "on_enter: [{wish: 3}, {wish: 0.5}, {wish: false}, {wish: tea}, {wish: '3'}, {run: talk}]",
                WISH("print(math.type(value) or type(value), value)"),
                "title: talk\n---\n<<wish -4>>\n<<wish true>>\n<<wish \"4\">>\n<<wish hot>>\n===\n", 1,
                "1:integer\t3;1:float\t0.5;1:boolean\tfalse;1:string\ttea;1:string\t3;"
                "1:integer\t-4;1:boolean\ttrue;1:string\t4;1:string\thot;");
}

TEST(a_wait_is_as_long_as_the_engines_and_repeats_no_effect) {
    assert_says(YARD "on_enter: [{wish: 0}, {wait: 5}, {wish: 5}]",
                WISH("local f = trefoil.flags; f.berries = f.berries + 1; print(f.berries); trefoil.wait(value)\n"
                     "print(f.berries)"),
                NULL, 20, "1:1;1:1;6:2;11:2;");
}

TEST(a_flag_is_a_truth_and_a_counter_a_number) {
    assert_says(YARD "flags: {a: false, b: 0}\non_enter: [{wish: 0}, {if: c and d > 1, then: [{wish: 1}]}]",
                WISH("local f = trefoil.flags; print(f.a, f.b, f.c, f.d); f.c = true; f.d = 2"), NULL, 1,
                "1:false\t0\tfalse\t0;1:false\t0\ttrue\t2;");
}

TEST(a_flag_that_meets_only_truth_values_is_a_truth) {
    assert_says(YARD "on_enter: [{wish: 0}, {if: 'a == true or false != b or c == (not a) or d == 1 or e > false', "
                     "then: [{wish: 1}]},\n"
                     "  {set: {g: not g, h: h + true}}, {run: talk}]",
                WISH("local f = trefoil.flags; print(f.a, f.b, f.c, f.d, f.e, f.g, f.h, f.y)"),
                "title: talk\n---\n<<if $y is true>>\nHi\n<<endif>>\n===\n", 1,
                "1:false\tfalse\tfalse\t0\t0\tfalse\t0\tfalse;");
}

static void assert_refused(const char *yaml, const char *lua, const char *yarn, const char *part) {
    g_auto(Problems) problems = {0};
    assert_null(load_scripted(yaml, lua, yarn, &problems));
    assert_string_equal(strstr(problems_text(&problems), part) ? part : problems_text(&problems), part);
}

#define TALK(lines) "title: talk\n---\n" lines "\n===\n"
#define TALKS YARD "flags: {n: 4, lit: true}\non_enter: [{run: talk}]"
#define ECHO "trefoil.func{name = 'echo', run = function(...) print(...); return select('#', ...) end}\n"

TEST(a_step_works_out_a_variable_or_an_expression_unless_it_is_quoted) {
    assert_says(TALKS, WISH("print(value)"),
                TALK("<<wish $n>>\n<<wish {$n}>>\n<<wish { 1 + $n * 2 }>>\n<<wish $lit>>\n<<wish {$n gt 9}>>\n"
                     "<<wish {true}>>\n<<wish \"$n\">>\n<<wish \"{$n}\">>\n<<wish $5>>\n<<wish =1>>"),
                1, "1:4;1:4;1:9;1:true;1:false;1:true;1:$n;1:{$n};1:$5;1:=1;");
    assert_says(YARD "flags: {n: 4}\non_enter: [{wish: $n - 1}, {wish: '$n'}, {wish: n}]", WISH("print(value)"), NULL,
                1, "1:3;1:$n;1:n;");
    assert_says(TALKS, ECHO "trefoil.step{name = 'wish', props = {k = 0}, run = function(v, p) print(v, p.k) end}",
                TALK("<<wish {echo(\"}\")} k=7>>"), 1, "1:};1:1\t7;");
    assert_refused(TALKS, WISH(""), TALK("<<wish {$n +}>>"), "yard.yarn:3: in '$n +': expected a name");
    assert_refused(TALKS, WISH(""), TALK("<<wish {$n>>"), "yard.yarn:3: this { has no }");
    assert_refused(TALKS, WISH(""), TALK("<<wish {$n} 2>>"), "'2' is one value too many");
    assert_refused(TALKS, WISH(""), TALK("<<wish $nn>>"), "'nn'");
}

TEST(a_step_keeps_the_value_that_it_began_with) {
    assert_says(TALKS,
                ECHO WISH("trefoil.flags.n = 50; trefoil.wait(2); trefoil.wait(2); print(value, trefoil.flags.n)"),
                TALK("<<wish {$n + echo(0)}>>"), 9, "1:0;5:5\t50;");
}

TEST(a_function_takes_text_from_yaml_and_yarn) {
    assert_says(YARD "on_enter:\n- if: echo('red key', 2, \"it's\", '', 'a\\'b') == 5\n  then: [{run: talk}]", ECHO,
                TALK("<<if echo(\"is, not\") and echo($berries, \"\\\"\")>>\n<<endif>>"), 1,
                "1:red key\t2\tit's\t\ta'b;1:is, not;1:0\t\";");
    assert_refused(YARD "on_enter:\n- if: echo('a)\n  then: []", ECHO, NULL, "expected a closing quotation mark");
    assert_refused(YARD "on_enter:\n- if: echo('a' + 1)\n  then: []", ECHO, NULL, "expected ',' or ')'");
    assert_refused(TALKS, ECHO, TALK("<<if echo(1) == \"a\">>\n<<endif>>"), "expected a name or a number");
}

TEST(a_functions_error_is_reported_from_a_menu_and_from_a_battle) {
    static const char *const USES[] = {"on_enter: [{shop: [{item: tart, when: broken()}, {item: tart}]}]",
                                       "on_enter: [{choose: [{option: A, when: broken()}, {option: B}]}]",
                                       "members: [{name: bee, basic: {when: broken()}}]\non_enter: [{battle: [rat]}]",
                                       "on_enter: [{battle: [rat], triggers: [{when: broken(), steps: [Hi.]}]}]"};
    for (size_t i = 0; i < COUNT(USES); i++) {
        g_autofree char *room = g_strconcat(YARD "items: [{name: tart}]\nenemies: [{name: rat}]\n", USES[i], NULL);
        g_autofree char *lua =
            g_strdup_printf("trefoil.func{name = 'broken', run = function() error('no %zu') end}", i);
        g_autofree char *want = g_strdup_printf("yard.lua:1: no %zu;", i);
        assert_says(room, lua, NULL, 130, want);
    }
}

TEST(strike_has_the_blows_tags_once_and_wakes_the_object) {
    g_autoptr(Run) run =
        run_new(scripted(YARD BEETLE "objects: [{type: gong, name: g, at: [1, 0, 0]}]",
                         "trefoil.object{name = 'gong', update = function(self)\n"
                         "  trefoil.flags.berries = trefoil.flags.berries + 1; self:sleep() end,\n"
                         "  strike = function(self, tags) self.active = tags.horn and not tags.freeze\n"
                         "  trefoil.flags.berries = trefoil.flags.berries + 10 end}",
                         NULL),
                1);
    play_on(run, TAP "60\n");
    assert_in_range(first_tick(ticks_active(run, "g")), first_tick(ticks_of(run, "slash")), 40);
    assert_int_equal(tf_flag(run->game, run->world, "berries"), 12);
}

TEST(a_function_takes_its_arguments_in_order) {
    assert_says(
        YARD "on_enter: [{set: {berries: '100 + less(9, less(5, 1)) * none()'}}, {wish: 0}]",
        WISH("print(trefoil.flags.berries)") "trefoil.func{name = 'less', run = function(a, b) return a - b end}"
                                             "trefoil.func{name = 'none', run = function() return 2 end}",
        NULL, 1, "1:110;");
}

TEST(an_object_is_touched_moves_and_wakes_when_it_watches) {
    assert_says(
        YARD "flags: {go: false}\nobjects: [{type: pad, name: p, at: [0, 0, 0]}, {type: lift, name: l, at: [5, 0, 0]}]",
        "trefoil.object{name = 'pad', touch = function(_, entered) if entered then trefoil.flags.go = true end end}\n"
        "trefoil.object{name = 'lift', moves = true, watches = true, update = function(self)\n"
        "  local x, y, z = self:position()\n"
        "  if trefoil.flags.go and y < 2 then print(self:move(x, y + 1, z), y) else self:sleep() end end}",
        NULL, 9, "2:true\t0.0;3:true\t1.0;");
}

TEST(an_error_names_its_line_and_the_game_goes_on) {
    static const char *const CASES[][2] = {
        {WISH("trefoil.flags.beries = 1"), "yard.lua:2: unknown flag 'beries'; did you mean 'berries'?;1:on;"},
        {WISH("trefoil.flags.berries = 0/0"), "yard.lua:2: 'berries' must be a finite number, not NaN"},
        {WISH("trefoil.flags.berries = 1 << 40"), "yard.lua:2: 'berries' must be from"},
        {WISH("trefoil.wiat(1)"), "did you mean 'wait'?;1:on;"},
        {WISH("trefoil.run('nothing')"), "yard.lua:2: unknown event 'nothing'"},
        {WISH("count = 1"), "yard.lua:2: "},
        {WISH("while true do end"), ";1:on;"},
        {WISH("for i = 1, 3000 do local b = trefoil.flags.berries end trefoil.wait(1)"), "2: the journal is full"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *lua =
            g_strconcat(CASES[i][0], "trefoil.step{name = 'on', run = function() print('on') end}", NULL);
        assert_says(YARD "on_enter: [{wish: 1}, {'on': 1}]", lua, NULL, 1, CASES[i][1]);
    }
    assert_says(YARD "objects: [{type: a, name: a, at: [3, 0, 0]}]",
                "trefoil.object{name = 'a', state = {count = 0},\nstart = function(self) self.cuont = 1 end}", NULL, 1,
                "yard.lua:2: unknown field 'cuont'; did you mean 'count'?");
}

TEST(a_command_sets_only_its_own_state) {
    static const char *const WRITES[] = {"trefoil.flags.berries = 1", "game.n = 1"};
    for (size_t i = 0; i < COUNT(WRITES); i++) {
        g_autofree char *lua = g_strdup_printf(
            "local game = trefoil.state{n = 0}\n"
            "trefoil.command{name = 'beat', state = {n = 0}, update = function(s) s.n = game.n + 1\n%s end}",
            WRITES[i]);
        const char *room = YARD "on_enter: [{command: {type: beat}}]";
        assert_says(room, lua, NULL, 5, "yard.lua:3: " API_COMMAND_SETS_NOTHING);
        g_autofree Game *game = scripted(room, lua, NULL);
        g_auto(Problems) problems = {0};
        g_autoptr(Folder) folder = folder_new("game");
        scripts_lint(game, folder, &problems);
        assert_int_equal(problems.count, 1);
        assert_non_null(strstr(problems_text(&problems), "yard.lua:3: a command's update cannot set flags"));
    }
}

/* Its name is that of a built-in command, which it hides. */
TEST(a_command_may_return_a_score) {
    static const char *const CASES[][2] = {
        {"true", ":100;"},
        {"false", ":0;"},
        {"false, 40", ":40;"},
        {"true, 0", ":0;"},
        {"true, 101", "'score' must be from 0 to 100, not 101"},
        {"true, 0.5", "'score' must be a whole number"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *lua = g_strdup_printf(
            "trefoil.command{name = 'aim', update = function() return %s end}\n" WISH("print(trefoil.flags.power)"),
            CASES[i][0]);
        assert_says(YARD "on_enter: [{command: {type: aim}, score: power}, {wish: 1}]", lua, NULL, 60, CASES[i][1]);
    }
}

TEST(the_engines_values_say_that_they_are_not_tables) {
    static const char *const CASES[][2] = {
        {"pairs(trefoil.flags)", "yard.lua:3: cannot loop over or count trefoil.flags, which"},
        {"pairs(game)", "yard.lua:3: cannot loop over or count the game's state, which"},
        {"pairs(props)", "yard.lua:3: cannot loop over or count a step's props, which"},
        {"pairs(trefoil.find('g'))", "yard.lua:3: cannot loop over or count an object, which"},
        {"print(#steps)", "yard.lua:3: cannot loop over or count prepared steps; pass"},
        {"next(game)", "table expected, got one of the engine's values"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *lua = g_strdup_printf("local game, steps = trefoil.state{n = 0}, trefoil.steps{wait = 1}\n"
                                               "trefoil.step{name = 'wish', run = function(_, props)\n%s end}",
                                               CASES[i][0]);
        assert_says(YARD "objects: [{type: goal, name: g, at: [5, 0, 0]}]\non_enter: [{wish: 1}]", lua, NULL, 1,
                    CASES[i][1]);
    }
}

TEST(a_whole_number_with_one_limit_has_the_other_that_the_guide_gives) {
    assert_says(
        YARD "on_enter: [{wish: 1}]",
        "local game = trefoil.state{n = {initial = 0, max = 3}}" WISH("game.n = -16777216\ngame.n = game.n - 1"), NULL,
        1, "yard.lua:3: 'n' must be from -16777216 to 3, not -16777217");
}

TEST(a_bad_declaration_is_refused_at_its_line) {
    static const char *const CASES[][2] = {
        {"\ntrefoil.object{name = 'a', updaet = print}", "yard.lua:2: unknown key 'updaet'; did you mean 'update'?"},
        {"\ntrefoil.step{name = 'say', run = print}", "yard.lua:2: step 'say': that name is taken"},
        {"\ntrefoil.state{mood = 'calm'}", "yard.lua:2: field 'mood' is text in state"},
        {"\ntrefoil.steps{{sya = 'Hi'}}", "yard.lua:2: unknown step 'sya'"},
        {"local t = {}; t[1] = t\ntrefoil.steps(t)", "yard.lua:2: tables here can be nested"},
        {"\ntrefoil.wait(1)", "yard.lua:2: 'wait' can be used only in a step"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        assert_refused(YARD, CASES[i][0], NULL, CASES[i][1]);
    }
}

typedef struct Resumed {
    const Game *game;
    World *world;
} Resumed;

enum { STORY_TICKS = 90, STORY_PERIOD = 7 };

/* A new thread has a new Lua state. */
static void *resume(void *data) {
    const Resumed *resumed = data;
    g_free(play_to(resumed->game, resumed->world, STORY_TICKS, STORY_PERIOD));
    return NULL;
}

TEST(a_snapshot_from_any_tick_ends_the_same_in_a_fresh_lua_state) {
    g_autofree Game *game = scripted(
        YARD
        "flags: {sum: 0, ended: 0}\nobjects: [{type: mint, name: m, at: [5, 0, 0]}]\nevents: {inner: [{wish: 1}]}\n"
        "on_enter: [{together: [{wish: 3}, {wish: 2}]}]",
        MINT "local ask = trefoil.steps{choose = {{option = 'A', ['then'] = {{berries = 7}}}}}\n"
             "local game = trefoil.state{heat = 0.5}\n" WISH(
                 "local f, sum = trefoil.flags, 0\n"
                 "for i = 1, value do\n"
                 "  sum = sum * 3 + f.berries + math.random(9) + trefoil.find('m').n + #trefoil.party()\n"
                 "  pcall(trefoil.wait, value); game.heat = game.heat * 1.5\n"
                 "end\n"
                 "if value > 1 then trefoil.run(ask); trefoil.run('inner') end\n"
                 "f.sum = f.sum + sum; f.ended = f.ended + 1"),
        NULL);
    g_autofree World *end = world_new(game, 5);
    g_autofree char *said = play_to(game, end, STORY_TICKS, STORY_PERIOD);
    assert_string_equal(said, "");
    assert_int_equal(tf_flag(game, end, "ended"), 4);
    g_autofree World *world = world_new(game, 5);
    for (uint32_t tick = 0; tick < STORY_TICKS; tick++) {
        g_free(play_to(game, world, tick, STORY_PERIOD));
        g_autofree World *copy = world_copy(game, world);
        g_thread_join(g_thread_new("resume", resume, &(Resumed){game, copy}));
        assert_memory_equal(copy, end, game->layout.size);
    }
}

TEST(state_outlasts_a_save_and_a_reload_that_adds_fields) {
    const char *room = YARD "objects: [{type: mint, name: m, at: [5, 0, 0], persistent: true}]";
    g_autofree Game *game = scripted(room, MINT "trefoil.state{heat = 0.25}", NULL);
    g_autofree Game *edited =
        scripted(room,
                 "local game = trefoil.state{heat = 9.0, fresh = 4}\n"
                 "trefoil.object{name = 'mint', state = {a = 7, n = 0, z = true},\n"
                 "update = function(s) print(s.a, s.n, s.z, game.heat, game.fresh); s:sleep() end}",
                 NULL);
    g_autofree World *world = world_new(game, 1);
    g_free(play_to(game, world, 4, 0));
    g_auto(Problems) problems = {0};
    g_autofree char *save = save_format(game, world);
    g_auto(Loaded) loaded = save_parse(edited, "save", save, 1, &problems);
    g_autofree World *carried = world_carry(game, world, edited, NULL, &problems);
    World *worlds[] = {loaded.world, carried};
    for (size_t i = 0; i < COUNT(worlds); i++) {
        g_autofree char *said = play_to(edited, worlds[i], 9, 0);
        assert_string_equal(said, "5:7\t6\ttrue\t0.25\t4;");
    }
    g_free(play_to(game, world, 30, 0));
    assert_int_equal(tf_flag(game, world, "berries"), 12);
}

/* The game and an object each have a mood. */
static Game *moody(const char *choices, const char *fields, const char *start) {
    g_autofree char *lua =
        g_strdup_printf("local mood = {initial = 'calm', choices = {%s}}\nlocal game = trefoil.state{mood = mood, %s}\n"
                        "trefoil.object{name = 'imp', state = {mood = mood}, start = function(self) %s end}\n"
                        "trefoil.object{name = 'spy', update = function(self)\n"
                        "  print(game.mood, game.heat, game.n, trefoil.find('i').mood); self:sleep() end}",
                        choices, fields, start);
    return scripted(YARD "objects: [{type: imp, name: i, at: [5, 0, 0], persistent: true},\n"
                         "  {type: spy, name: s, at: [3, 0, 0]}]",
                    lua, NULL);
}

#define PROVOKE "self.mood = 'cross'; game.mood = 'cross'; game.heat = 0.1; game.n = 9"

TEST(saved_state_goes_by_name_and_starts_afresh_if_it_no_longer_fits) {
    static const char *const EDITS[][4] = {
        {"'cross', 'glad', 'calm'", "a = 1, heat = 0.0, n = 0", "1:cross\t0.10000000149012\t9\tcross;", ""},
        {"'glad', 'calm'", "heat = 2, n = {initial = 3, max = 5}", "1:calm\t2\t3\tcalm;",
         "*'gone'.|*'heat' no longer fits*|*'mood' no longer fits*|*'n' no longer fits*|The object 'i' has changed*"},
    };
    for (size_t i = 0; i < COUNT(EDITS); i++) {
        g_autofree Game *game =
            moody("'calm', 'cross'", i ? "gone = 1, heat = 0.0, n = 0" : "heat = 0.0, n = 0", PROVOKE);
        g_autofree Game *edited = moody(EDITS[i][0], EDITS[i][1], "");
        g_autofree World *world = world_new(game, 1);
        g_autofree char *save = save_format(game, world);
        assert_non_null(strstr(save, "heat: 0.1, mood: \"cross\", n: 9}\n"));
        assert_null(strstr(save, "state."));
        g_auto(Problems) problems = {0};
        g_auto(Loaded) loaded = save_parse(edited, "save", save, 1, &problems);
        g_autofree World *carried = world_carry(game, world, edited, NULL, &problems);
        assert_string_equal(problems_text(&problems), "");
        g_autofree char *notes = g_strjoinv("|", loaded.notes);
        assert_string_equal(g_pattern_match_simple(EDITS[i][3], notes) ? EDITS[i][3] : notes, EDITS[i][3]);
        World *worlds[] = {loaded.world, carried};
        for (size_t w = 0; w < COUNT(worlds); w++) {
            g_autofree char *said = play_to(edited, worlds[w], 2, 0);
            assert_string_equal(said, EDITS[i][2]);
        }
    }
}

static uint64_t mood_digest(uint32_t version, const char *choices, const char *start) {
    g_autofree Game *game = moody(choices, "heat = 0.0, n = 0", start);
    g_autofree World *world = world_new(game, 1);
    return world_digest_as(version, game, world);
}

TEST(the_digest_knows_a_choice_by_its_name) {
    const char *choices = "'calm', 'cross'";
    assert_true(mood_digest(2, choices, PROVOKE) == mood_digest(2, "'calm', 'glad', 'cross'", PROVOKE));
    assert_true(mood_digest(2, choices, PROVOKE) == mood_digest(2, "'cross', 'calm'", PROVOKE));
    assert_true(mood_digest(2, choices, "") != mood_digest(2, choices, "game.mood = 'cross'"));
    assert_true(mood_digest(2, choices, "") != mood_digest(2, choices, "game.heat = 0.5"));
    assert_true(mood_digest(1, choices, "") == mood_digest(1, choices, PROVOKE));
}

TEST(a_file_cannot_set_a_choice_by_its_position) {
    assert_refused(YARD "on_enter: [{set: {state.mood: 7}}]", "trefoil.state{mood = {initial = 'a', choices = {'a'}}}",
                   NULL, "'state.mood' is not a whole number, so only a script can set it");
}

TEST(the_guides_examples_work) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/scripts.md", &page, NULL, NULL));
    g_auto(GStrv) parts = g_strsplit(page, "```", 0);
    g_autoptr(GString) lua = g_string_new(NULL);
    for (char **part = parts; *part; part++) {
        g_string_append(lua, g_str_has_prefix(*part, "lua\n") ? *part + 4 : "");
    }
    g_autofree Game *game =
        scripted(YARD "objects: [{type: mint, name: m, at: [5, 0, 0], coins: 5}]\n"
                      "on_enter: [{wish: 3}, {count_wish: true}, {if: lucky(1), then: [{berries: 10}]},\n"
                      "  {command: {type: beat}, success: [{berries: 100}]}]",
                 lua->str, NULL);
    g_autofree World *world = world_new(game, 1);
    g_autofree char *said = play_to(game, world, 130, 40);
    assert_string_equal(said, "");
    assert_int_equal(tf_flag(game, world, "berries"), 118);
}

TEST(the_wishing_well_is_solved_by_its_recording) {
    g_autoptr(Run) run = play_files("examples/well/well.yaml", "examples/well/well.inputs");
    assert_int_equal(count_ticks(ticks_of(run, "goal")), 1);
    assert_int_equal(tf_flag(run->game, run->world, "berries"), 5);
}

TEST(a_games_step_hides_a_newer_built_in_one) {
    static const char *const NAMES[] = {"affect", "raise", "swap", "xp"};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        g_autofree char *lua =
            g_strdup_printf("trefoil.step{name = '%s', run = function(value) print(value) end}", NAMES[i]);
        g_autofree char *yaml = g_strdup_printf(YARD "on_enter: [{%s: 7}, {run: more}]", NAMES[i]);
        g_autofree char *yarn = g_strdup_printf("title: more\n---\n<<%s 8>>\n===\n", NAMES[i]);
        assert_says(yaml, lua, yarn, 9, "1:7;1:8;");
    }
}

RUN_TESTS(cmocka_unit_test(a_games_step_hides_a_newer_built_in_one),
          cmocka_unit_test(a_step_takes_a_number_a_truth_or_text_from_yaml_and_yarn),
          cmocka_unit_test(a_wait_is_as_long_as_the_engines_and_repeats_no_effect),
          cmocka_unit_test(a_flag_is_a_truth_and_a_counter_a_number),
          cmocka_unit_test(a_function_takes_its_arguments_in_order),
          cmocka_unit_test(an_object_is_touched_moves_and_wakes_when_it_watches),
          cmocka_unit_test(an_error_names_its_line_and_the_game_goes_on),
          cmocka_unit_test(a_command_sets_only_its_own_state), cmocka_unit_test(a_command_may_return_a_score),
          cmocka_unit_test(the_engines_values_say_that_they_are_not_tables),
          cmocka_unit_test(a_whole_number_with_one_limit_has_the_other_that_the_guide_gives),
          cmocka_unit_test(a_bad_declaration_is_refused_at_its_line),
          cmocka_unit_test(a_snapshot_from_any_tick_ends_the_same_in_a_fresh_lua_state),
          cmocka_unit_test(state_outlasts_a_save_and_a_reload_that_adds_fields),
          cmocka_unit_test(a_flag_that_meets_only_truth_values_is_a_truth),
          cmocka_unit_test(a_step_works_out_a_variable_or_an_expression_unless_it_is_quoted),
          cmocka_unit_test(a_step_keeps_the_value_that_it_began_with),
          cmocka_unit_test(a_function_takes_text_from_yaml_and_yarn),
          cmocka_unit_test(a_functions_error_is_reported_from_a_menu_and_from_a_battle),
          cmocka_unit_test(strike_has_the_blows_tags_once_and_wakes_the_object),
          cmocka_unit_test(saved_state_goes_by_name_and_starts_afresh_if_it_no_longer_fits),
          cmocka_unit_test(the_digest_knows_a_choice_by_its_name),
          cmocka_unit_test(a_file_cannot_set_a_choice_by_its_position), cmocka_unit_test(the_guides_examples_work),
          cmocka_unit_test(the_wishing_well_is_solved_by_its_recording))

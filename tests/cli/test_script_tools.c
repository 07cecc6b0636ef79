/* What `check`, `run`, `play` and `schema` make of a game's scripts. */
#include "cli/program.h"
#include "session/session.h"
#include "support/run.h"

#define GAME "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9]}]\nflags: {lit: false}\n"
#define MINT GAME "objects: [{type: mint, name: a, at: [3, 0, 0]}]\n"

/* The object's `update` is on line 7. */
static void write_hook(const char *body) {
    g_autofree char *script = g_strdup_printf(
        "local flags, count, list, game = trefoil.flags, 0, {inner = {}}, trefoil.state{wishes = 0}\n"
        "local function at_load() total = 1; count = 2 end at_load()\n"
        "local helpers = {bump = function() count = count + 1 end}\n"
        "local handlers = {function() return mispelt end}\n"
        "trefoil.object{name = 'mint', props = {pace = 1},\n"
        "  state = {n = 0, heat = 1.5, warm = false, mood = {initial = 'calm', choices = {'calm', 'cross'}}},\n"
        "  update = function(self) %s end}\n",
        body);
    put("room.yaml", MINT);
    put("room.lua", script);
}

TEST(check_finds_mistakes_in_hooks_that_have_not_run) {
    static const char *const CASES[][2] = {
        {"trefoil.sonud('x')", "7: unknown field 'sonud'; did you mean 'sound'?"},
        {"return trefoil.flags.lti", "7: unknown flag 'lti'; did you mean 'lit'?"},
        {"if self.n > 9 then flags.beries = 1 end", "7: unknown flag 'beries'; did you mean 'berries'?"},
        {"local f = trefoil.flags; for i = 1, 2 do f['lti'] = true end", "7: unknown flag 'lti'*"},
        {"self.haet = 1", "7: unknown field 'haet'; did you mean 'heat'?"},
        {"self:slep()", "7: unknown field 'slep'; did you mean 'sleep'?"},
        {"pcall(function() return self.pcae end)", "7: unknown field 'pcae'; did you mean 'pace'?"},
        {"game.wihses = 1", "7: unknown field 'wihses'; did you mean 'wishes'?"},
        {"return math.flor(1)", "7: unknown field 'flor'; did you mean 'floor'?"},
        {"pritn(1)", "7: unknown global 'pritn'; did you mean 'print'?"},
        {"return os.time()", "7: unknown global 'os'*"},
        {"handlers[self.n]()", "4: unknown global 'mispelt'*"},
        {"trefoil.wait(1)",
         "7: trefoil.wait cannot be used in this kind of hook: only in a step or a move*fighter:queue"},
        {"trefoil.step{}", "7: trefoil.step cannot be used once loading has ended"},
        {"fresh = 1", "7: cannot set the global 'fresh'*declared state"},
        {"count = 1", "7: cannot set 'count', a local that was made at load*"},
        {"helpers.bump()", "3: cannot set 'count'*"},
        {"list.inner.x = 1", "7: cannot set 'x' in a table that was made at load*"},
        {"list[#list + 1] = 1", "7: cannot change a table*"},
        {"table.insert(list, 1)", "7: cannot change a table*"},
        {"math.pi = 3", "7: cannot set 'pi'*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_hook(CASES[i][0]);
        g_autofree char *pattern = g_strdup_printf("*g/room.lua:%s\n", CASES[i][1]);
        assert_call("check g/room.yaml", 2, "", pattern);
    }
}

TEST(check_passes_what_is_right_on_some_path) {
    static const char *const CASES[] = {
        "flags.lit = self.active; game.wishes = total + count + self.pace; self:sleep(); return list.missing",
        "local n = 0; local function add() n = n + 1 end add()",
        "local t = list; if self.warm then t = {} end t.x = 1",
        "local t = {}; if self.warm then t = list else t.x = 1 end",
        "local t = list[self.n] or {}; t.x = 1; local u = list.none or {}; u.x = 1",
        "local t = self.warm and {} or list; t.x = 1",
        "local t = list; for i = 1, 2 do if i > 1 then t.x = 1 end t = {} end",
        "local t = list; local function set() t.x = 1 end t = {}; set()",
        "local t = list; local function renew() t = {} end renew(); t.x = 1",
        "local trefoil = {mine = 1}; trefoil.yours = trefoil.mine; self = {}; self.other = 1",
        "local copy = {}; table.insert(copy, list); flags['l' .. 'it'] = true",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_hook(CASES[i]);
        assert_call("check g/room.yaml", 0, "", "");
    }
}

TEST(check_reports_what_stops_loading) {
    put("room.yaml", GAME);
    put("room.lua", "\nlocal x = = 1");
    assert_call("check g/room.yaml", 2, "", "g/room.lua:2: unexpected symbol*");
    put("room.lua", "\ntrefoil.object{name = 'mint', updaet = function() end}");
    assert_call("check g/room.yaml", 2, "", "g/room.lua:2: *'updaet'; did you mean 'update'?\n");
    put("room.lua", "\ntrefoil.objcet{name = 'mint'}");
    assert_call("check g/room.yaml", 2, "", "g/room.lua:2: *'objcet'; did you mean 'object'?\n");
}

TEST(print_and_errors_go_to_standard_error_and_an_error_goes_once) {
    write_hook("self.n = self.n + 1; if self.n < 3 then print('n', self.n, '\\27[2J') else helpers.bump() end");
    put("moves", "9\n");
    static const char SAID[] = "n 1 <U+001B>[2J\nn 2 <U+001B>[2J\n*room.lua:3: cannot set 'count'*state\n"
                               "    *room.lua:3: in bump\n    *room.lua:7\n";
    g_auto(Done) done = trefoil("run g/room.yaml g/moves --trace");
    assert_null(strstr(done.out, "[2J"));
    assert_ptr_equal(strstr(done.err, "cannot set"), g_strrstr(done.err, "cannot set"));
    assert_call("run g/room.yaml g/moves", 0, "{\"tick\":9,*", SAID);
    assert_call("play g/room.yaml --inputs g/moves --screenshot g.png", 0, "", SAID);
}

TEST(a_rewind_prints_nothing_again_until_the_timeline_changes) {
    write_hook("self.n = self.n + 1; print(self.n)");
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load("g/room.yaml", &problems);
    g_autoptr(Session) session = session_new(game, NULL, 0);
    g_auto(Console) console = {0};
    session->console = &console;
    for (int tick = 0; tick < 3; tick++) {
        session_tick(session, (TfInput){0});
    }
    session_seek(session, 1);
    session_seek(session, 3);
    session_seek(session, 1);
    session_tick(session, (TfInput){.keyboard = TF_BIT(TF_JUMP)});
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int i = 0; i < CONSOLE_LINES; i++) {
        g_string_append(lines, console.printed[i].ticks ? console.printed[i].text : "");
    }
    assert_string_equal(lines->str, "1232");
}

TEST(an_error_as_the_first_room_is_entered_is_reported) {
    put("room.yaml", MINT);
    put("room.lua", "trefoil.object{name = 'mint', start = function() print('hello')\nerror('oops') end}");
    put("moves", "2\n");
    assert_call("run g/room.yaml g/moves", 0, "*", "hello\n*room.lua:2: oops\n*");
    assert_call("play g/room.yaml --inputs g/moves --screenshot g.png", 0, "", "hello\n*room.lua:2: oops\n*");
}

TEST(the_trace_has_the_state_of_scripts) {
    write_hook("self.n = self.n + 1; self.mood = 'cross'; game.wishes = 4");
    put("moves", "3\n");
    assert_call("run g/room.yaml g/moves", 0,
                "*\"flags\":{\"berries\":0,\"lit\":0},\"game_state\":{\"wishes\":4},*"
                "\"state\":{\"dormant\":false,\"heat\":1.5,\"mood\":\"cross\",\"n\":3,\"warm\":false}*",
                "");
}

TEST(a_recording_covers_the_state_of_scripts_and_outlasts_new_fields) {
    write_hook("self.n = self.n + 1");
    put("moves", "70\n");
    assert_call("run g/room.yaml g/moves --record taped", 0, "*", "");
    shell("sed -i 's/state = {n = 0/state = {age = 7, n = 0/; s/{wishes = 0/{debt = 3, wishes = 0/' g/room.lua");
    assert_call("run g/room.yaml taped", 0, "*", "");
    static const char *const CHANGES[] = {"self.n = 1", "self.heat = 0", "self.mood = 'cross'", "self.warm = true",
                                          "game.wishes = 1"};
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_autofree char *body = g_strconcat("self.n = self.n + 1; ", CHANGES[i], NULL);
        write_hook(body);
        assert_call("run g/room.yaml taped", 1, "*", "*at tick 60*");
    }
}

/* Users' recordings hold such a value, so it may never change. */
TEST(the_digest_of_scripts_state_has_a_known_value) {
    write_hook("self.n = 3; self.heat = 0; self.mood = 'cross'; self.warm = true; game.wishes = 1; self:sleep()");
    put("known", "@digest 2\n5\n@check b2c291a6db9d462f\n");
    assert_call("run g/room.yaml g/known", 0, "*", "");
}

TEST(a_schema_has_the_types_of_the_game_that_it_is_given) {
    write_hook("");
    assert_call("schema room g/room.yaml", 0, "*\"mint\"*\"pace\"*", "");
    assert_call("schema room nowhere.yaml", 2, "", "nowhere.yaml: *");
    assert_call("new fresh", 0, "*", "");
    shell("grep -q '\"wish\"' fresh/schema/room.json; grep -q '\"wish\"' fresh/schema/game.json;"
          "grep -q schema/trefoil.lua fresh/.luarc.json; grep -q '@field wait' fresh/schema/trefoil.lua");
}

#define TOURNEY SOURCE_DIR "/tests/released/0.1.0-scripts/tourney"

TEST(a_session_rewinds_to_the_same_world_in_the_middle_of_any_script) {
    g_autofree Game *game = test_game(TOURNEY);
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_load(TOURNEY "/recordings/sensible_early.inputs", &problems);
    g_autoptr(Session) session = session_new(game, inputs, 0);
    g_autoptr(GPtrArray) worlds = g_ptr_array_new_with_free_func(g_free);
    enum { TICKS = 1500 };
    for (int tick = 0; tick <= TICKS; tick++) {
        g_ptr_array_add(worlds, g_memdup2(session->world, game->layout.size));
        session_tick(session, (TfInput){0});
    }
    /* The step that waits runs in the first 150 ticks. */
    for (int tick = TICKS; tick >= 0; tick -= tick > 150 ? 17 : 1) {
        session_seek(session, (uint32_t)tick);
        assert_memory_equal(session->world, worlds->pdata[tick], game->layout.size);
    }
    session_seek(session, inputs->ticks);
    assert_int_equal(session->checker.agreed, inputs->ticks);
}

#define BEAT(advice) "\ntrefoil.command{name = 'beat', advice = '" advice "', update = function() end}"
#define SHOT "play g/room.yaml --inputs g/moves --size 320x180 --screenshot "

TEST(a_commands_advice_is_listed_and_translated) {
    put("room.yaml", GAME "on_enter: [{command: {type: beat}}]\n");
    put("room.lua", BEAT("Press {now}!"));
    put("moves", "40\n");
    assert_call("strings g/room.yaml -o g/strings/fr.csv", 0, "", "");
    shell("grep -q 'room.lua:2.*Press {now}!' g/strings/fr.csv; sed -i 's/now}!\",\"/&Appuyez/' g/strings/fr.csv");
    assert_call(SHOT "fr.png --language fr", 0, "", "");
    assert_call(SHOT "en.png", 0, "", "");
    put("room.lua", BEAT("Appuyez"));
    assert_call(SHOT "want.png", 0, "", "");
    shell("cmp want.png fr.png && ! cmp -s en.png fr.png");
}

RUN_TESTS(IN_FOLDER(a_session_rewinds_to_the_same_world_in_the_middle_of_any_script),
          IN_FOLDER(a_commands_advice_is_listed_and_translated),
          IN_FOLDER(check_finds_mistakes_in_hooks_that_have_not_run),
          IN_FOLDER(check_passes_what_is_right_on_some_path), IN_FOLDER(check_reports_what_stops_loading),
          IN_FOLDER(print_and_errors_go_to_standard_error_and_an_error_goes_once),
          IN_FOLDER(a_rewind_prints_nothing_again_until_the_timeline_changes),
          IN_FOLDER(an_error_as_the_first_room_is_entered_is_reported), IN_FOLDER(the_trace_has_the_state_of_scripts),
          IN_FOLDER(a_recording_covers_the_state_of_scripts_and_outlasts_new_fields),
          IN_FOLDER(the_digest_of_scripts_state_has_a_known_value),
          IN_FOLDER(a_schema_has_the_types_of_the_game_that_it_is_given))

#include "lua/sandbox/arithmetic.h"
#include "lua/sandbox/sandbox.h"
#include "support/check.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <string.h>

enum { WORK = 5000000 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sandbox, sandbox_free)

/* What the last script printed, then what it returned or its error; and the work that it took. */
static char outcome[8192];
static int64_t used;
static uint32_t draws;

static void take_print(G_GNUC_UNUSED lua_State *lua, G_GNUC_UNUSED void *context, const char *text) {
    g_strlcat(outcome, text, sizeof outcome);
}

static uint32_t draw(G_GNUC_UNUSED lua_State *lua, G_GNUC_UNUSED void *context, uint64_t count) {
    draws = draws * 1664525 + 1013904223;
    return (uint32_t)(draws * count >> 32U);
}

static int unwind(lua_State *lua) {
    sandbox_unwind(lua);
}

static int handle(lua_State *lua) {
    lua_pushlightuserdata(lua, GUINT_TO_POINTER((guint)lua_tointeger(lua, 1)));
    return 1;
}

static void note_error(const SandboxError *error) {
    g_autofree char *text = g_strdup_printf("%s:%d: %s", error->file, error->line, error->message);
    g_strlcat(outcome, text, sizeof outcome);
}

static Sandbox *load_files(const SandboxFile *files, int count) {
    g_autoptr(Sandbox) sandbox = sandbox_new((SandboxHost){.random = draw, .print = take_print});
    lua_register(sandbox_lua(sandbox), "wait", unwind);
    lua_register(sandbox_lua(sandbox), "handle", handle);
    SandboxError error;
    *outcome = 0;
    if (sandbox_load(sandbox, files, count, &error)) {
        return g_steal_pointer(&sandbox);
    }
    note_error(&error);
    return NULL;
}

/* Line 1 runs at load, and line 2 is the body of the function that `call` calls. */
static Sandbox *load(const char *top, const char *body) {
    g_autofree char *text = g_strdup_printf("%s\nfunction main(...) %s end", top, body);
    return load_files(&(SandboxFile){"a.lua", "a", text, strlen(text), false}, 1);
}

static const char *call(Sandbox *sandbox) {
    lua_State *lua = sandbox_lua(sandbox);
    SandboxError error;
    int64_t work = WORK;
    *outcome = 0;
    draws = 0;
    lua_getglobal(lua, "main");
    SandboxResult result = sandbox_call(sandbox, 0, LUA_MULTRET, &work, &error);
    used = WORK - work;
    if (result == SANDBOX_FAILED) {
        note_error(&error);
    }
    if (result == SANDBOX_UNWOUND) {
        g_strlcat(outcome, "unwound", sizeof outcome);
    }
    if (result != SANDBOX_DONE) {
        assert_int_equal(lua_gettop(lua), 0);
    }
    for (int i = 1; i <= lua_gettop(lua); i++) {
        if (i > 1) {
            g_strlcat(outcome, " ", sizeof outcome);
        }
        g_strlcat(outcome, luaL_tolstring(lua, i, NULL), sizeof outcome);
        lua_pop(lua, 1);
    }
    lua_settop(lua, 0);
    return outcome;
}

/* Every script is called twice, and must give the same for the same work, whatever the first call left as garbage. */
static const char *run(const char *top, const char *body) {
    g_autoptr(Sandbox) sandbox = load(top, body);
    if (!sandbox) {
        return outcome;
    }
    g_autofree char *first = g_strdup(call(sandbox));
    int64_t first_used = used;
    assert_string_equal(call(sandbox), first);
    assert_int_equal(used, first_used);
    return outcome;
}

#define gives(body, want) assert_string_equal(run("", body), want)

static void all_fail(const char *top, const char *start, const char *part, const char *const *bodies) {
    for (; *bodies; bodies++) {
        const char *got = run(top, *bodies);
        if (!g_str_has_prefix(got, start) || !strstr(got, part)) {
            fail_msg("%s\ngave: %s", *bodies, got);
        }
    }
}

#define refused(top, part, ...) all_fail(top, "a.lua:2: ", part, (const char *const[]){__VA_ARGS__, NULL})

TEST(nothing_outlives_a_call) {
    const char *top = "local n, t, list = 0, {a = 1, deep = {}}, {3, 2, 1} g = 1 local object = setmetatable({}, {}) "
                      "local words, keys = ('a b'):gmatch('%a'), pairs(t) local proxy = {__newindex = t}";
    refused(top, "outlive", "fresh = 1", "g = 2", "g = nil", "_G.x = 1", "_ENV = {}", "n = 1", "t = nil",
            "(function() n = 1 end)()", "t.a = 2", "t.b = 2", "t.a = nil", "t.deep[1] = 1", "list[1] = 0", "t[t] = 1",
            "local k = 'a' t[k] = 2", "rawset(t, 'a', 2)", "table.insert(list, 1)", "table.remove(list)",
            "table.sort(list)", "table.move({1}, 1, 1, 1, list)", "setmetatable(t, {})", "setmetatable(object, nil)",
            "getmetatable(object).__index = t", "getmetatable('').__index = {}", "string.rep = nil", "math.pi = 3",
            "setmetatable({}, proxy).x = 1", "words()", "keys()", "tostring(1) select(1, ...) n = ...");
    refused(top, "the global 'g'", "g = 2");
    refused(top, "'n', a local", "n = 1");
    refused(top, "'a' in a table", "t.a = 2");
    assert_contains(
        run("local function make() local c = 0 return function() c = c + 1 end end local f = make()", "f()"),
        "a.lua:1: cannot set 'c'");
    assert_string_equal(run(top, "pcall(function() t.a = 2 end) pcall(function() n = 2 end) return t.a, n"), "1 0");
}

TEST(what_was_loaded_reads_as_usual) {
    assert_string_equal(run("local C = {list = {1, 2}} C.__index = C function C:add() self.n = self.n + 1 end",
                            "local o, c = setmetatable({n = 0}, C), 0; (function() c = c + 1 end)() o:add() "
                            "return o.n, c, #o.list, rawget(C.list, 2), table.concat(C.list), getmetatable(o) == C"),
                        "1 1 2 2 12 true");
}

TEST(keys_come_in_one_order) {
    const char *table = "local a, b, c = {}, function() end, {} "
                        "local t = {[c] = 11, [b] = 10, [a] = 9, [true] = 8, [false] = 7, b = 6, ab = 5, B = 4, 2, "
                        "[1.5] = 3, [-1] = 1}";
    assert_string_equal(run(table, "for _, v in pairs(t) do print(v) end"), "1234567891011");
    assert_string_equal(run(table, "for _, v in next, t do print(v) end"), "1234567891011");
    gives("local t = {1, 2, 3, x = 4} for k, v in pairs(t) do t[k], t[2] = nil print(v) end return next(t)", "134nil");
    gives("for k in pairs(setmetatable({}, {__pairs = function() return ipairs{5} end})) do return k end", "1");
    gives("for _, v in pairs{[{}] = 4, [handle(9)] = 3, [handle(2)] = 2, [true] = 1} do print(v) end", "1234");
    refused("", "no order", "pairs{[type] = 1}", "next{[type] = 1}");
}

TEST(length_depends_only_on_contents) {
    gives("for bits = 0, 1023 do local up, down, full = {}, {}, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10} "
          "for i = 1, 10 do local v = bits >> i - 1 & 1 == 1 or nil up[i], full[i] = v, v end "
          "for i = 10, 1, -1 do down[i] = up[i] end local n = #up "
          "assert(n == #down and n == #full and n == rawlen(full) and not up[n + 1] and (n == 0 or up[n])) end",
          "");
}

TEST(sorting_is_stable) {
    gives("for n = 0, 70 do local t = {} for i = 1, n do t[i] = {math.random(5), i} end "
          "table.sort(t, function(a, b) return a[1] < b[1] end) assert(#t == n) "
          "for i = 2, n do assert(t[i - 1][1] * 100 + t[i - 1][2] < t[i][1] * 100 + t[i][2]) end end",
          "");
    gives("local t = {'b', 'B', 'a'} table.sort(t) table.sort(t, function() return false end) return table.concat(t)",
          "Bab");
}

TEST(random_numbers_are_the_hosts) {
    gives("return math.random() * 2^32, math.random(100), math.random(-3, -3)", "1013904223.0 28 -3");
    refused("", "interval", "math.random(0)", "math.random(2, 1)", "math.random(math.mininteger, math.maxinteger)");
    assert_contains(run("math.random()", ""), "a.lua:1: there are no random numbers");
}

static void assert_close(double got, double want, double units) {
    if (got != want && !(isnan(got) && isnan(want))) {
        assert_near(got, want, fabs(want) * units * DBL_EPSILON);
    }
}

TEST(our_arithmetic_is_close_to_the_c_librarys) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t i = 0; i < seeds(20000); i++) {
        double x = g_rand_double_range(random, -1, 1) * pow(10, g_rand_int_range(random, -3, 3));
        double y = g_rand_double_range(random, -8, 8);
        assert_near(arithmetic_sin(x), sin(x), 2 * DBL_EPSILON);
        assert_near(arithmetic_cos(x), cos(x), 2 * DBL_EPSILON);
        assert_close(arithmetic_atan2(y, x), atan2(y, x), 4);
        assert_close(arithmetic_exp(x), exp(x), 4);
        assert_close(arithmetic_log(x), log(x), 4);
        assert_close(arithmetic_pow(x, y), pow(x, y), 256);
        assert_close(arithmetic_pow(x, floor(y)), pow(x, floor(y)), 8);
    }
    gives("return 2^10, 10^-2, 9^0.5, (-2)^3, 0^0, 0^-1, 0^1.5, (-8)^0.3, 2^1e9, (-1)^2001",
          "1024.0 0.01 3.0 -8.0 1.0 inf 0.0 nan inf -1.0");
    gives("return math.log(1000, 10) == 3, math.log(8, 2), math.log(0), math.exp(0), math.cos(0), math.sin(1/0), "
          "math.asin(1) == math.pi / 2, math.acos(-1) == math.pi, math.atan(0, 0), math.tan(0), math.acos(2)",
          "true 3.0 -inf 1.0 1.0 nan true true 0.0 0.0 nan");
}

static void check_text(void) {
    gives("return 1.5, tonumber('2.5'), tonumber('2,5'), ('%5.2f %a %q'):format(0.25, 1.5, 0.0), 0/0, -(0/0)",
          "1.5 2.5 nil  0.25 0x1.8p+0 0x0p+0 nan nan");
    gives("return 'B' < 'a', 'z' < '\\xe4', ('\\xe4i'):upper() == '\\xe4I', ('\\xe4'):find('%a')",
          "true true true nil");
}

TEST(text_has_no_address_and_no_locale) {
    gives("return tostring({}), ('%s'):format(print)", "table: ? function: ?");
    refused("", "address", "string.format('%p', {})");
    check_text();

    g_autofree char *folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_autofree char *make = g_strdup_printf("localedef -i de_DE -f ISO-8859-1 '%s/de_DE'", folder);
    g_autofree char *clean = g_strdup_printf("rm -r '%s'", folder);
    assert_true(g_spawn_command_line_sync(make, NULL, NULL, NULL, NULL));
    g_setenv("LOCPATH", folder, true);
    const char *german = setlocale(LC_ALL, "de_DE");
    assert_true(g_spawn_command_line_sync(clean, NULL, NULL, NULL, NULL));
    assert_non_null(german);
    check_text();
    setlocale(LC_ALL, "C");
}

TEST(the_collector_cannot_be_seen) {
    refused("", "not allowed", "setmetatable({}, {__mode = 'k'})", "setmetatable({}, {__gc = print})");
    gives("local mt = {} local t = setmetatable({{}}, mt) mt.__mode, mt.__gc = 'v', print "
          "for i = 1, 50000 do local _ = {} end return #t",
          "1");
}

TEST(what_is_left_out_says_why) {
    refused("", "scripts have no", "io.open('x')", "os.time()", "debug.sethook()", "load('')", "loadfile('x')",
            "dofile('x')", "package.loadlib()", "collectgarbage()", "coroutine.wrap(print)", "string.dump(main)",
            "string.pack('T', 1)", "math.randomseed(1)");
    refused("", "no script", "require('os')", "require('../a')");
    assert_null(load_files(&(SandboxFile){"a.lua", "a", "\x1bLuaT", 5, false}, 1));
    assert_contains(outcome, "a.lua:1: attempt to load a binary chunk");
}

TEST(work_runs_out_whatever_the_script_does) {
    refused("local long = ('a'):rep(30000) local brackets = ('('):rep(60000)", "too much work", "while true do end",
            "::top:: goto top", "return main()", "while true do pcall(function() while true do end end) end",
            "xpcall(function() while true do end end, function() print('seen') end)",
            "xpcall(error, function() while true do end end) print('seen')",
            "local _ <close> = setmetatable({}, {__close = print}) while true do end",
            "local _ <close> = setmetatable({}, {__close = function() while true do end end})",
            "long:sub(1, 40):find(('a*'):rep(20) .. 'b')", "brackets:find('%b()')", "long:gsub('.-b', '')",
            "for _ in long:gmatch('.-b') do end", "long:find(long:sub(15000) .. 'b', 1, true)",
            "table.move({}, 1, 1 << 60, 2, setmetatable({}, {__newindex = rawequal}))",
            "local t = {} setmetatable(t, {__call = t})()", "while true do utf8.len(long) end",
            "while long <= long do end");
    assert_int_equal(used, WORK);
    assert_contains(run("while true do pcall(string.rep) for _ = 1, 1e9 do end end", ""),
                    "a.lua:1: the script has done too much");
    gives("return #(''):rep(1 << 62)", "0");
    gives("local t = {} for i = 1, 32768 do t[-i] = 1 end for i = 1, 100000 do t[-i], t[-i - 32768] = nil, 1 end", "");
}

TEST(memory_and_the_stack_are_capped) {
    refused("", "too much memory", "local t = {} for i = 1, 1e9 do t[i] = i end", "local t while true do t = {t} end",
            "local t = {} pcall(function() for i = 1, 1e9 do rawset(t, i, i) end end)",
            "local f while true do local g = f f = function() return g end end",
            "local s = ('a'):rep(60000) while true do local _ = s .. 'b' end");
    refused("", "65,536 bytes", "local s = 'a' while true do s = s .. s end", "pcall(string.rep, 'ab', 1 << 62)",
            "local s = ('a'):rep(60000) table.concat{s, s, s, s}", "('a'):rep(1000):gsub('a', ('b'):rep(1000))");
    refused("", "stack overflow", "return 1 + main()", "pcall(table.unpack, {}, 1, 100000)",
            "local t = setmetatable({}, {__index = function(t) return t.x end}) return t.x");
    gives("return #('a'):rep(65536)", "65536");
}

TEST(nothing_sees_a_wait) {
    gives("local _ <close> = setmetatable({}, {__close = function() print('closed') end}) "
          "xpcall(pcall, print, string.gsub, ('a'):rep(2000) .. 'b', '.', function(c) if c == 'b' then wait() end end) "
          "print('after')",
          "unwound");
    gives("do local _ <close> = setmetatable({}, {__close = function() print('closed ') end}) end "
          "return pcall(error, 'caught', 0)",
          "closed false caught");
}

TEST(files_load_once_as_people_save_them) {
    static const char A[] = "\xEF\xBB\xBFlocal b = require('b')\r\nfunction main()\r\n  print(b.text)\r\n"
                            "  require('b').fail()\r\nend\r\n";
    static const char B[] = "print('once')\r\nreturn {text = [[x\r\ny]],\r\nfail = function() error('no %s') end}";
    const char *path = "scripts/a folder with a very long name/and another folder within it/b.lua";
    g_autoptr(Sandbox) sandbox =
        load_files((SandboxFile[]){{"a.lua", "a", A, strlen(A), false}, {path, "b", B, strlen(B), false}}, 2);
    assert_string_equal(outcome, "once");
    g_autofree char *want = g_strdup_printf("x\ny%s:4: no %%s", path);
    assert_string_equal(call(sandbox), want);

    SandboxError error;
    lua_getglobal(sandbox_lua(sandbox), "main");
    assert_int_equal(sandbox_call(sandbox, 0, 0, &(int64_t){WORK}, &error), SANDBOX_FAILED);
    assert_contains(error.traceback, "b.lua:4: in fail\na.lua:4");

    assert_contains(run("require('a')", ""), "circle");
    assert_contains(run("", "x = = 1"), "a.lua:2: unexpected symbol");
    refused("", "not text", "error({})");
    assert_null(load_files(&(SandboxFile){"a.lua", "a", "\xFF\xFEx\0", 4, false}, 1));
    assert_contains(outcome, "UTF-8");
}

RUN_TESTS(cmocka_unit_test(nothing_outlives_a_call), cmocka_unit_test(what_was_loaded_reads_as_usual),
          cmocka_unit_test(keys_come_in_one_order), cmocka_unit_test(length_depends_only_on_contents),
          cmocka_unit_test(sorting_is_stable), cmocka_unit_test(random_numbers_are_the_hosts),
          cmocka_unit_test(our_arithmetic_is_close_to_the_c_librarys),
          cmocka_unit_test(text_has_no_address_and_no_locale), cmocka_unit_test(the_collector_cannot_be_seen),
          cmocka_unit_test(what_is_left_out_says_why), cmocka_unit_test(work_runs_out_whatever_the_script_does),
          cmocka_unit_test(memory_and_the_stack_are_capped), cmocka_unit_test(nothing_sees_a_wait),
          cmocka_unit_test(files_load_once_as_people_save_them))

/* Statuses and moves that scripts add. */
#include "scripted.h"

#include "lua/lint/lint.h"
#include "lua/signature.h"
#include "session/carry.h"
#include "sim/script/show.h"
#include "sim/sim.h"
#include "trefoil/trefoil.h"

/* Ann has the status `mine`, and the rat has `its` and the move `act`. */
#define ARENA \
    YARD "items: [{name: tea, use: {target: ally, heal: 1}}]\n" \
         "members: [{name: ann, hp: 30, statuses: [mine]}, {name: bob, hp: 30}]\n" \
         "enemies: [{name: rat, hp: 40, statuses: [its], moves: [act]}, {name: bat, moves: [{when: 'false'}]}]\n" \
         "on_enter: [{give: tea, count: 2}, {battle: [rat]}]\n"
#define MINE(keys) "trefoil.status{name = 'mine', " keys "} "
#define ITS(keys) "trefoil.status{name = 'its', " keys "} "
#define ACT(body) "trefoil.move{name = 'act', windup = 5, run = function(user, target, move)\n" body "\nend} "
#define PLAIN_ACT "trefoil.move{name = 'act', windup = 5} "

/* Plays on, pressing jump in every `period`th tick that the party is asked anything, and returns the prints and faults.
 */
static char *play_to(const Game *game, World *world, uint32_t end, bool blocks) {
    g_autofree Events *events = events_new(game);
    GString *said = g_string_new(NULL);
    while (world->tick < end) {
        bool may = blocks || !world->battle.foes_turn || world->script.dialogue.line != NONE;
        bool press = may && world->tick % 11 == 10;
        world_step(game, world, &(TfInput){.keyboard = press ? TF_BIT(TF_JUMP) : 0}, events);
        check_battle(game, world);
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            if (event->kind == EVENT_PRINT || event->kind == EVENT_WORD) {
                g_string_append_printf(said, "%s;", event->text);
            } else if (event->kind == EVENT_FAULT && event->place) {
                g_string_append_printf(said, "%s:%d: %s;", event->place->file, event->place->line, event->text);
            } else if (event->kind == EVENT_FAULT) {
                g_string_append_printf(said, "fault: %s;", event->text);
            }
        }
    }
    return g_strdelimit(g_string_free(said, false), "\t", ' ');
}

static void assert_like(const char *text, const char *pattern) {
    assert_string_equal(g_pattern_match_simple(pattern, text) ? pattern : text, pattern);
}

static char *lint_of(const Game *game) {
    g_auto(Problems) problems = {0};
    g_autoptr(Folder) folder = folder_new("game");
    scripts_lint(game, folder, &problems);
    return g_strdup(problems_text(&problems));
}

static void assert_battle(const char *lua, const char *pattern) {
    g_autofree Game *game = scripted(ARENA, lua, NULL);
    g_autofree World *world = world_new(game, 1);
    g_autofree char *said = play_to(game, world, 1500, false);
    assert_like(said, pattern);
    if (!strstr(said, "yard.lua")) {
        g_autofree char *findings = lint_of(game);
        assert_string_equal(findings, "");
    }
}

TEST(every_entry_is_bound_and_names_known_types) {
    for (int i = ENTRY_STATUS; i < API_COUNT; i++) {
        const ApiEntry *entry = &SCRIPT_API[i];
        const Signature *signature = api_signature((ApiIndex)i);
        bool is_used = entry->kind == API_METHOD || entry->kind == API_FUNCTION || entry->kind == API_PROPERTY;
        if (!is_used || entry->traits & API_AT_LOAD || signature->binding.raw || i == ENTRY_BATTLE) {
            continue;
        }
        assert_string_equal(signature->binding.run ? entry->name : "unbound", entry->name);
        for (uint32_t p = 0; p < signature->parameter_count + signature->result_count; p++) {
            bool is_result = p >= signature->parameter_count;
            int32_t type =
                (is_result ? signature->results[p - signature->parameter_count] : signature->parameters[p]).type;
            bool known = type < TYPE_OTHER || value_type(type) || (type >= 0 && !is_result);
            assert_string_equal(known ? entry->name : "an unknown type", entry->name);
        }
    }
    for (int hook = 0; hook < STATUS_HOOKS; hook++) {
        assert_string_equal(SCRIPT_API[ENTRY_ON_ATTACK + hook].name, STATUS_HOOK_NAMES[hook]);
    }
}

TEST(a_hit_passes_through_the_hooks_in_order) {
    assert_battle(
        MINE("attack = function(self, value) return value + 4 end,"
             "deal = function(self, hit) print('deal', hit.amount, hit.tags.basic); hit.tags.fire = true end,"
             "dealt = function(self, hit) print('dealt', hit.amount, hit.target.hp) end")
            ITS("defence = 1, weak_to = {fire = 2}, state = {n = 5},"
                "aim = function(self, hit) print('aim', hit.user.name) end,"
                "take = function(self, hit) print('take', hit.amount, hit.weak); hit.amount = hit.amount * 2 end,"
                "hurt = function(self, hit) self.n = self.n + 1; print('hurt', self.n, hit.tags.fire) end") PLAIN_ACT,
        "aim ann;deal 7 true;take 8 true;hurt 6 true;dealt 16 24;aim bob;take 1 false;hurt 7 false;*");
}

TEST(a_status_hears_of_others_and_can_refuse) {
    assert_battle(
        MINE("allies = {hurt = function(self, ally, hit) print(ally.name, hit.amount) end},"
             "foes = {turn_start = function(self, foe) print(foe.name, foe.is_enemy) end},"
             "inflict = function(self, status, turns, source) print(status, turns, source.name) return false end")
            ITS("") ACT("local ann, bob = table.unpack(user:foes())\n"
                        "print(ann:inflict('poison', {turns = 2}), bob:inflict('poison'), bob:has('harmful'))\n"
                        "user:strike(bob, 4); print(bob:cure('harmful'), bob:has('poison'))"),
        "rat true;poison 2 rat;false true 1;bob 4;true nil;*");
    assert_battle(MINE("allows = function(self, order) if order == 'attack' then return 'no' end end")
                      ITS("hurt = function() print('hurt') end") PLAIN_ACT,
                  "");
}

TEST(a_hook_can_call_a_move_off) {
    assert_battle(MINE("") ITS("foes = {action_start = function(self, foe) return foe.name ~= 'ann' end,"
                               "dealt = function(self, foe) print(foe.name) end}") ACT("print(trefoil.battle.turn)"),
                  "bob;1;bob;2;*");
}

TEST(a_summon_leaves_the_fallen_a_way_back) {
    assert_battle(MINE("") ITS("") ACT("local battle = trefoil.battle\n"
                                       "if battle.turn == 1 then battle:summon('bat').hp = 0 return end\n"
                                       "if battle.turn > 2 then return end\n"
                                       "local new, old = battle:summon('bat'), user:fallen_allies()[1]\n"
                                       "print(old:revive(3), new.place, old.place, old.hp, #battle:enemies())"),
                  "true 2 3 3 3;");
}

TEST(the_number_of_hits_is_drawn_once_for_each_move) {
    g_autofree Game *game = scripted(
        ARENA,
        MINE("")
            ITS("state = {n = 0}, dealt = function(self) self.n = self.n + 1 end,"
                "action_end = function(self, move) print(self.n, move.hits) "
                "self.n = 0; self.holder.hp = 40 end") "trefoil.move{name = 'act', "
                                                       "hits = 'random(2, 3)', interval = 1, damage = 1, windup = 5}",
        NULL);
    g_autofree World *world = world_new(game, 1);
    g_autofree char *said = play_to(game, world, 6000, false);
    assert_true(strstr(said, "2 2;") && strstr(said, "3 3;"));
    assert_false(strstr(said, "2 3;") || strstr(said, "3 2;") || strstr(said, "1"));
}

TEST(a_move_repeats_no_effect_when_it_goes_on) {
    assert_battle(
        MINE("hurt = function(self, hit) print('ouch', trefoil.battle.points); hit.user:hurt(1) end") ITS("")
            ACT("local before, foes = user.hp, user:foes()\n"
                "print(trefoil.take_any_item()); trefoil.battle.points = 3; user:approach(foes[1])\n"
                "local blow = user:hit(foes, 3, {'fire', windup = 9}); trefoil.wait(3); user:retreat()\n"
                "print(#blow, blow.amount, blow[2].target.name, blow.tags.fire, blow.blocked, before - user.hp)\n"
                "print(foes[1].hp, trefoil.item('tea'), move.name); trefoil.battle:finish('fled')"),
        "tea;ouch 3;2 3 bob true false 1;27 1 act;");
}

TEST(a_fighter_is_the_same_wherever_it_goes) {
    assert_battle("trefoil.fighter_state{friend = {kind = 'fighter'}, n = 7}" MINE("") ITS("")
                      ACT("print(user.friend); user.friend = trefoil.battle:summon('bat'); user.n = 8\n"
                          "local bat = user.friend; user:swap_places(bat); user:approach(); user:show('Hi')\n"
                          "print(user.place, bat.place, user.n, bat.n, bat == trefoil.battle:enemies()[1])\n"
                          "bat:flee(); print(bat.present, bat.hp, bat:heal(1), #bat:foes(), bat:hit(target).missed)\n"
                          "trefoil.battle:finish('won')"),
                  "nil;Hi;2 1 8 7 true;false 0 0 0 true;");
    assert_battle(MINE("") ITS("") ACT("local bat = trefoil.battle:summon('bat'); bat.hp = 0\n"
                                       "print(user:fallen_allies()[1] == bat, bat:revive(3), bat.hp, bat:revive(3))"),
                  "true true 3 false;*");
}

TEST(any_fighter_speaks_and_gestures) {
    g_autofree Game *game = scripted(
        ARENA,
        MINE("") ITS("") ACT("local bob = user:foes()[2]; bob:say('Hi'); bob:play('cheer'); user:emote('alert')"),
        NULL);
    g_autofree World *world = world_new(game, 1);
    bool seen[3] = {0};
    while (world->tick < 900) {
        g_autofree char *said = play_to(game, world, world->tick + 1, false);
        assert_string_equal(said, "");
        const Dialogue *dialogue = &world->script.dialogue;
        int32_t bob = fighter_actor(&world->battle, 1);
        seen[0] |=
            dialogue->line != NONE && dialogue->speaker == bob && g_str_equal(game_line(game, dialogue->line), "Hi");
        seen[1] |= g_strcmp0(actor_clip(game, world, bob), "cheer") == 0;
        for (int32_t thread = 0; thread < SCRIPT_THREADS; thread++) {
            seen[2] |= thread_emote(game, world, thread).actor == fighter_actor(&world->battle, FIRST_FOE);
        }
    }
    assert_true(seen[0] && seen[1] && seen[2]);
}

TEST(a_step_can_hurt_and_chance_follows_its_weights) {
    g_autofree Game *game = scripted(
        YARD "enemies: [{name: rat, hp: 9, triggers: [{when: 'true', steps: [{zap: 4}]}]}]\n"
             "on_enter: [{zap: 1}, {battle: [rat]}]",
        "trefoil.step{name = 'zap', run = function(amount)\n"
        "  local drawn, lucky = {a = 0, b = 0, c = 0}, 0\n"
        "  for _, foe in ipairs(trefoil.battle:enemies()) do foe:hurt(amount); trefoil.wait(2); print(foe.hp) end\n"
        "  for _ = 1, 2000 do\n"
        "    for _, key in ipairs{trefoil.pick{a = 3, b = 1, c = 0}, trefoil.pick({'a', 'b', 'c'}, {3, 1, 0})} do\n"
        "      drawn[key] = drawn[key] + 1 end\n"
        "    lucky = lucky + (trefoil.chance(25) and 1 or 0) end\n"
        "  print((drawn.a + 250) // 500, drawn.c, (lucky + 125) // 250, trefoil.pick{}, trefoil.battle.turn) end}",
        NULL);
    g_autofree World *world = world_new(game, 1);
    g_autofree char *said = play_to(game, world, 200, false);
    assert_string_equal(said, "6 0 2 nil 0;5;6 0 2 nil 1;");
}

TEST(an_error_names_its_line_and_the_battle_goes_on) {
    static const char *const CASES[][2] = {
        {MINE("") ACT("user:approach(target); target:inflict('posion')"),
         "unknown status 'posion'; did you mean 'poison'?"},
        {MINE("") ACT("user:hit(target, 1, {windpu = 3})"), "unknown option 'windpu'; did you mean 'windup'?"},
        {MINE("") ACT("print(user:hit(target).blokced)"), "unknown field 'blokced'; did you mean 'blocked'?"},
        {MINE("") ACT("user.heal(1)"), "call it with a colon, as in fighter:heal()"},
        {MINE("") ACT("user.hp = 0.5"), "'hp' must be a whole number*"},
        {MINE("") ACT("user:command()"), "this move has no 'command'*"},
        {MINE("") ACT("user:use('act')"), "moves may use each other only 4 deep"},
        {MINE("") ACT("for i = 1, 3000 do local hp = user.hp end user:approach()"), "the journal is full*"},
        {MINE("") ACT("while true do end"), "*"},
        {PLAIN_ACT MINE("\nattack = function(self) self.holder.hp = 1 end"), "'hp' can be set only in a step*"},
        {PLAIN_ACT MINE("\nattack = function(self) return math.random(3) end"), "*cannot draw random numbers*"},
        {PLAIN_ACT MINE("\nattack = function(self) return 'x' end"), "'attack' must be a number*"},
        {PLAIN_ACT MINE("\ndealt = function(self, hit) hit.amount = 1 end"), "'amount' can be set only in*"},
        {PLAIN_ACT MINE("\nturn_end = function(self) self.holder:approach() end"),
         "'approach' can be used only in a move*"},
        {MINE("hurt = function(self)\ntrefoil.wait(1) end") ACT("user:hit(user:foes())"), "'wait' can be used only*"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *lua =
            g_strconcat(CASES[i][0], ITS("turn_end = function() print(trefoil.battle.turn) end"), NULL);
        g_autofree char *pattern = g_strdup_printf("yard.lua:2: %s;*1;*2;*", CASES[i][1]);
        assert_battle(lua, pattern);
    }
}

TEST(an_error_that_a_move_catches_is_the_same_when_it_goes_on) {
    assert_battle(MINE("") ITS("") ACT("local ok, why = pcall(user.inflict, user, 'x'); local hp = user.hp\n"
                                       "user:approach(); user:retreat(); print(ok, hp == user.hp)"),
                  "false true;*");
}

#define THORNS "hurt = function(self, hit) self.holder:strike(hit.user, 0) end"
#define RIPOSTE "hurt = function(self, hit)\nself.holder:queue('act', hit.user) end"

TEST(loops_of_counters_end) {
    assert_battle(MINE(THORNS) ITS(THORNS ", turn_end = function() print('on') end") PLAIN_ACT, "yard.lua:1: *8*;on;*");
    g_autofree Game *game = scripted(
        ARENA, MINE(RIPOSTE) ITS(RIPOSTE ", turn_end = function() print('on') end") ACT("user:strike(target, 0)"),
        NULL);
    g_autofree World *world = world_new(game, 1);
    g_autofree char *said = play_to(game, world, 3000, false);
    assert_like(said, "yard.lua:3: a move was not queued, after 64 in one turn;*on;*");
}

TEST(a_bad_declaration_is_refused_at_its_line) {
    static const char *const CASES[][2] = {
        {"status{name = 'a', turn_edn = print}", "unknown hook 'turn_edn'; did you mean 'turn_end'?"},
        {"status{name = 'a', max_stack = 2}", "unknown key 'max_stack'; did you mean 'max_stacks'?"},
        {"status{name = 'a', foes = {hrut = print}}", "unknown hook 'hrut'; did you mean 'hurt'?"},
        {"status{name = 'a', when = print}", "'when' is no hook, so it cannot be a function"},
        {"status{name = 'a', hurt = 1}", "'hurt' must be a function"},
        {"status{name = 'a', turns = 'x'}", "'turns' must be"},
        {"status{name = 'a', immune = {'posion'}}", "unknown status 'posion'; did you mean 'poison'?"},
        {"status{name = 'its'}", "status 'its': that name is taken"},
        {"move{name = 'a', inflicts = {'mnie'}}", "unknown status 'mnie'; did you mean 'mine'?"},
        {"move{name = 'a', rnu = print}", "unknown hook 'rnu'; did you mean 'run'?"},
        {"prompt{type = 'pres_key'}", "*did you mean 'press_key'?"},
        {"fighter_state{a = {kind = 'itme'}}", "*did you mean 'item'?"},
        {"state{a = {kind = 'item'}}", "field 'a' has a 'kind', which only"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *lua = g_strconcat(MINE("") ITS("") PLAIN_ACT "\ntrefoil.", CASES[i][0], NULL);
        g_autofree char *pattern = g_strdup_printf("*yard.lua:2: %s*", CASES[i][1]);
        g_auto(Problems) problems = {0};
        assert_null(load_scripted(ARENA, lua, NULL, &problems));
        assert_like(problems_text(&problems), pattern);
    }
}

TEST(check_finds_mistakes_without_playing) {
    static const char *const CASES[][2] = {
        {MINE("") ACT("target:inflict('posion')"), "unknown status 'posion'; did you mean 'poison'?"},
        {MINE("") ACT("for _, foe in ipairs(user:foes()) do foe:queue('atc') end"), "unknown move 'atc'*'act'?"},
        {MINE("") ACT("trefoil.pick(user:allies()):become('bta')"), "unknown enemy 'bta'*"},
        {MINE("") ACT("trefoil.give('tae')"), "unknown item 'tae'*"},
        {MINE("") ACT("print(user:hit(target).blokced)"), "unknown field 'blokced'; did you mean 'blocked'?"},
        {MINE("") ACT("user.loot = 1"), "unknown field 'loot'*"},
        {MINE("") ACT("print(trefoil.battle.trun)"), "unknown field 'trun'; did you mean 'turn'?"},
        {PLAIN_ACT MINE("\nhurt = function(self, hit) hit.user:hit(self.holder) end"),
         "'hit' can be used only in a move*"},
        {PLAIN_ACT MINE("\ntake = function(self) self.holder:heal(1) end"), "'heal' can be used only in a step*"},
        {PLAIN_ACT MINE("\nfoes = {hurt = function(self, foe, hit) foe:cure('slep') end}"), "unknown status 'slep'*"},
        {PLAIN_ACT MINE("state = {n = 0},\ngained = function(self) self.m = 1 end"), "unknown field 'm'*"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *lua = g_strconcat(CASES[i][0], ITS(""), NULL);
        g_autofree Game *game = scripted(ARENA, lua, NULL);
        g_autofree char *findings = lint_of(game);
        g_autofree char *pattern = g_strdup_printf("*yard.lua:2: %s\n", CASES[i][1]);
        assert_like(findings, pattern);
    }
}

#define LONG_BATTLE \
    "trefoil.fighter_state{loot = {kind = 'item'}, sum = 0} local tap = trefoil.prompt{type = 'press_key_timer'}\n" \
    "trefoil.move{name = 'jab', damage = 1, windup = 4}\n" \
    "trefoil.move{name = 'twirl', run = function(user) user:leap(nil, 3) user:show('Whee') end}\n" MINE( \
        "state = {n = 0}, hurt = function(self, hit) self.n = self.n + math.random(3)\n" \
        "if hit.user and self.n < 4 then hit.user:hurt(self.n); self.holder:queue('jab', hit.user) end end") \
        ITS("aim = function(self, hit) hit.missed = trefoil.chance(30) end") \
            ACT("local victim, hp = trefoil.pick(user:foes()), user.hp; user:approach(victim, 5)\n" \
                "local blow = user:hit(user:foes(), math.random(2), {inflicts = 'poison', chance = 50})\n" \
                "user.loot = trefoil.take_any_item(); local bat = trefoil.battle:summon('bat'); user:say('Mine!')\n" \
                "local won, score = user:command(tap, victim); user:use('twirl'); bat:use('jab', victim); " \
                "trefoil.wait(2)\n" \
                "user:delay('jab', 1); user:throw(user:pick_foe())\n" \
                "trefoil.flags.berries = 1 + score + hp * 100 + blow[2].amount * 1000 + #victim:statuses() * 10000")

enum { BATTLE_TICKS = 900 };

typedef struct Resumed {
    const Game *game;
    World *world;
} Resumed;

/* A new thread has a new Lua state. */
static void *resume(void *data) {
    const Resumed *resumed = data;
    g_free(play_to(resumed->game, resumed->world, BATTLE_TICKS, true));
    return NULL;
}

TEST(a_snapshot_from_any_tick_ends_the_same_in_a_fresh_lua_state) {
    g_autofree Game *game = scripted(ARENA, LONG_BATTLE, NULL);
    g_autofree World *end = world_new(game, 5);
    g_autofree char *said = play_to(game, end, BATTLE_TICKS, true);
    assert_string_equal(said, "Whee;Whee;");
    assert_true(tf_flag(game, end, "berries") > 0);
    g_autofree World *world = world_new(game, 5);
    for (uint32_t tick = 0; tick < BATTLE_TICKS; tick++) {
        g_free(play_to(game, world, tick, true));
        g_autofree World *copy = world_copy(game, world);
        g_thread_join(g_thread_new("resume", resume, &(Resumed){game, copy}));
        assert_memory_equal(copy, end, game->layout.size);
    }
}

TEST(a_reload_at_any_point_of_a_battle_leaves_the_next_one_whole) {
    g_autofree Game *game = scripted(ARENA, LONG_BATTLE, NULL);
    g_autofree Game *edited = scripted(
        ARENA,
        "trefoil.fighter_state{sum = 4}" ITS("state = {a = 6}") MINE("") ACT(
            "local sum = user.sum; user:approach(); print(sum, user:status('its').a); trefoil.battle:finish('won')"),
        NULL);
    g_autofree World *world = world_new(game, 5);
    for (uint32_t tick = 1; tick < BATTLE_TICKS; tick += 7) {
        g_free(play_to(game, world, tick, true));
        g_auto(Problems) problems = {0};
        g_autofree World *carried = world_carry(game, world, edited, NULL, &problems);
        assert_string_equal(problems_text(&problems), "");
        assert_false(in_battle(carried));
        Sim sim = sim_begin(edited, carried, &(TfInput){0}, NULL);
        battle_start_lineup(&sim, (Lineup){.count = 1});
        g_autofree char *said = play_to(edited, carried, tick + 600, false);
        assert_string_equal(said, "4 6;");
    }
}

TEST(the_guides_examples_work) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/battle-scripts.md", &page, NULL, NULL));
    g_auto(GStrv) parts = g_strsplit(page, "```", 0);
    g_autoptr(GString) lua = g_string_new(NULL);
    g_autoptr(GString) yaml =
        g_string_new(YARD "members: [{name: ann, hp: 20, statuses: [last_stand]}, {name: bob, hp: 5}]\n"
                          "on_enter: [{give: tea}, {battle: [furnace, thief]}]\n");
    for (char **part = parts; *part; part++) {
        g_string_append(lua, g_str_has_prefix(*part, "lua\n") ? *part + 4 : "");
        g_string_append(yaml, g_str_has_prefix(*part, "yaml\n") ? *part + 5 : "");
    }
    g_autofree Game *game = scripted(yaml->str, lua->str, NULL);
    g_autofree char *findings = lint_of(game);
    assert_string_equal(findings, "");
    g_autofree World *world = world_new(game, 1);
    bool burned = false;
    bool helped = false;
    bool saved = false;
    while (world->tick < 4000 && world->battle.phase != PHASE_DEFEAT) {
        g_autofree char *said = play_to(game, world, world->tick + 1, false);
        assert_string_equal(said, "");
        const Fighter *second = &world->battle.fighters[FIRST_FOE + 1];
        helped |= second->present && g_str_equal(game_text(game, game_enemy(game, second->kind)->name), "ember");
        burned |= in_battle(world) && fighter_has(game, world, 0, status_find(game, "burn"));
        saved |= in_battle(world) && *(Bool *)fighter_status_state(game, world, 0, status_find(game, "last_stand"));
    }
    assert_true(burned && helped && saved);
    assert_int_equal(tf_item_count(game, world, "tea"), 0);
}

TEST(what_the_whole_party_wears_rewards_once_and_a_shared_status_acts_once) {
    g_autofree Game *game = scripted(
        YARD "items: [{name: flag, equip: {party: true, statuses: [each, once]}}]\n"
             "members: [{name: ann, statuses: [own]}, {name: bob, statuses: [own]}]\n"
             "statuses: [{name: own, xp: 1}]\nenemies: [{name: rat, hp: 9, xp: 0, berries: 8, moves: [{damage: 9, "
             "target: front_foe, when: turn() == 1}]}]\n",
        "trefoil.status{name = 'each', xp = 3, berries = function(self, value) return value * 2 end,"
        "battle_start = function(self) print('each', self.holder.name) end}"
        "trefoil.status{name = 'once', shared = true, turn_start = function(self) print('once', self.holder.name) end}",
        NULL);
    g_autofree World *world = world_new(game, 1);
    g_autofree Events *events = events_new(game);
    Sim sim = sim_begin(game, world, &(TfInput){0}, events);
    give_item(&sim, 0, 1);
    assert_null(item_wear(&sim, 0, 0, true));
    battle_start_lineup(&sim, (Lineup){.count = 1});
    g_autoptr(GString) said = g_string_new(NULL);
    while (world->battle.phase != PHASE_VICTORY && world->tick < 3000) {
        g_autofree char *more = play_to(game, world, world->tick + 1, false);
        g_string_append(said, more);
    }
    assert_string_equal(said->str, "each ann;each bob;once ann;once bob;once bob;");
    assert_int_equal(world->battle.berries, 16);
    assert_int_equal(world->battle.xp, 3 + 1 + 1);
}

TEST(a_script_can_ask_for_force_and_what_is_innate_and_what_sweeps) {
    assert_battle(
        MINE("attack = 4, action_end = function(self, move) print(self.holder:stat('force'), move.sweeps) end,"
             "battle_start = function(self) self.holder:inflict('charge')\n"
             "print(self.innate, self.holder:status('charge').innate) self.holder:cure('charge')\n"
             "print(self.holder:stat('attack'), self.holder:stat('force')) end")
            ITS("action_start = function(self, move) print(move.sweeps) end") "trefoil.move{name = 'act', target = "
                                                                              "'all_foes'}",
        "true false;6 7;6 false;true;*");
}

TEST(whoever_comes_into_a_battle_hears_it_start_once) {
    g_autofree Game *game = scripted(
        YARD "tuning: {line_size: 1}\nmembers: [{name: ann, statuses: [mine]}, {name: bob, statuses: [mine]}]\n"
             "enemies: [{name: rat, hp: 99, statuses: [mine], moves: [{when: 'false'}]}]\n"
             "on_enter: [{battle: [rat], triggers: [{when: turn() == 2, steps: [{swap: bob}, {summon: rat}]}]}]\n",
        MINE("battle_start = function(self) print(self.holder.name, trefoil.party()[1], table.concat(trefoil.bench())) "
             "end"),
        NULL);
    g_autofree World *world = world_new(game, 1);
    g_autofree char *said = play_to(game, world, 1500, false);
    assert_string_equal(said, "ann ann bob;rat ann bob;bob bob ann;rat bob ann;");
}

RUN_TESTS(cmocka_unit_test(whoever_comes_into_a_battle_hears_it_start_once),
          cmocka_unit_test(a_script_can_ask_for_force_and_what_is_innate_and_what_sweeps),
          cmocka_unit_test(what_the_whole_party_wears_rewards_once_and_a_shared_status_acts_once),
          cmocka_unit_test(every_entry_is_bound_and_names_known_types),
          cmocka_unit_test(a_hit_passes_through_the_hooks_in_order),
          cmocka_unit_test(a_status_hears_of_others_and_can_refuse), cmocka_unit_test(a_hook_can_call_a_move_off),
          cmocka_unit_test(a_summon_leaves_the_fallen_a_way_back),
          cmocka_unit_test(the_number_of_hits_is_drawn_once_for_each_move),
          cmocka_unit_test(a_move_repeats_no_effect_when_it_goes_on),
          cmocka_unit_test(a_fighter_is_the_same_wherever_it_goes),
          cmocka_unit_test(an_error_names_its_line_and_the_battle_goes_on),
          cmocka_unit_test(an_error_that_a_move_catches_is_the_same_when_it_goes_on),
          cmocka_unit_test(loops_of_counters_end), cmocka_unit_test(a_bad_declaration_is_refused_at_its_line),
          cmocka_unit_test(check_finds_mistakes_without_playing),
          cmocka_unit_test(a_snapshot_from_any_tick_ends_the_same_in_a_fresh_lua_state),
          cmocka_unit_test(a_reload_at_any_point_of_a_battle_leaves_the_next_one_whole),
          cmocka_unit_test(any_fighter_speaks_and_gestures),
          cmocka_unit_test(a_step_can_hurt_and_chance_follows_its_weights), cmocka_unit_test(the_guides_examples_work))

/* What every step does in a battle, and what a battle leaves behind. */
#include "fighting.h"
#include "support/abilities.h"

#include "sim/music.h"
#include "sim/script/show.h"
#include "sim/script/staging.h"
#include "sim/script/steps.h"

#define ON(when, steps) ", triggers: [{when: " when ", steps: " steps "}]"
#define KING "}\n- {name: king, hp: 9"

enum { CY = 2, CAP = 0 };

static int32_t have(const Run *run, int32_t item) {
    return world_item_count(run->game, run->world, item);
}

static int32_t flag(const Run *run) {
    return world_variable(run->game, run->world, (int32_t)run->game->variables.count - 1);
}

static void wear(Run *run, int32_t member) {
    Sim sim = sim_begin(run->game, run->world, &(TfInput){0}, NULL);
    give_item(&sim, CAP, 1);
    assert_null(item_wear(&sim, CAP, member, true));
}

/* Ann, who wears a cap, and Bob against a rat, up to the tenth tick of a trigger with these steps. */
static Run *in_trigger(const char *steps) {
    g_autofree char *yaml = g_strdup_printf(
        DUO "}\n- {name: cy, hp: 6" RAT KING "}\nparty: [ann, bob]\nabilities: [help, toss]\n"
            "items: [{name: cap, equip: {hp: 3, attack: 1}}]\nobjects: [{type: npc, name: elder, at: [5, 0, 5]}]\n"
            "events: {mark: [{set: {marked: 1}}]}\non_enter: [{battle: [rat]" ON("turn() == 1", "[%s]") "}]",
        steps);
    Run *run = run_new(test_room(yaml), 0);
    wear(run, ANN);
    reach(run, PHASE_BETWEEN);
    for (int i = 0; i < 10; i++) {
        tick(run, 0);
    }
    return run;
}

/* Each step either has its whole effect, or is a fault. A step that is in neither list does not compile. */
#define WORKS(type, steps, holds) \
    static void check_##type(void) { \
        g_autoptr(Run) run = in_trigger(steps); \
        G_GNUC_UNUSED const World *world = run->world; \
        assert_int_equal(times(run, "fault"), 0); \
        assert_true(holds); \
    }
#define REFUSED(type, steps) \
    static void check_##type(void) { \
        expect_refusal(steps); \
    }

static void expect_refusal(const char *steps) {
    g_autoptr(Run) run = in_trigger(steps);
    assert_int_equal(times(run, "fault"), 1);
    settle(run);
    assert_int_equal(battle_of(run)->phase, PHASE_MENU);
}

WORKS(SAY_STEP, "Hello", g_str_equal(line_at(run, LAST), "Hello"))
WORKS(CHOOSE_STEP, "{choose: [{option: A}, {option: B}]}", choice_offer(run->game, world).count == 2)
WORKS(GIVE_STEP, "{give: cap}", have(run, CAP) == 2)
WORKS(TAKE_STEP, "{take: cap}", fighter(run, ANN)->hp == 10 && fighter(run, ANN)->stats.attack == 2)
WORKS(BERRIES_STEP, "{berries: 3}", world_variable(run->game, world, VARIABLE_BERRIES) == 3)
WORKS(UNLOCK_STEP, "{unlock: [dig]}", (world->party.abilities & ability_bit("dig")) != 0)
WORKS(LOCK_STEP, "{lock: [toss]}", world->party.abilities == ability_bit("help"))
WORKS(ABILITIES_STEP, "{abilities: [dig]}", world->party.abilities == ability_bit("dig"))
WORKS(JOIN_STEP, "{join: cy}", fighter(run, 2)->hp == 6 && fighter(run, 2)->turns == 1)
WORKS(LEAVE_STEP, "{leave: ann}", fighter(run, 0)->kind == BOB && !fighter(run, 1)->present)
WORKS(SWAP_STEP, "{join: cy, bench: true}, {swap: cy}", fighter(run, BOB)->hp == 6 && !fighter(run, 2)->present)
WORKS(RAISE_STEP, "{raise: {attack: 2}}", fighter(run, ANN)->stats.attack == 5 && fighter(run, BOB)->stats.attack == 4)
WORKS(XP_STEP, "{xp: 4}", world->battle.xp == 4)
WORKS(WAIT_STEP, "{wait: 60}", world->battle.phase == PHASE_BETWEEN)
WORKS(SOUND_STEP, "{sound: jump}", times(run, "sound") == 1)
WORKS(MUSIC_STEP, "{music: march}", g_str_equal(world_music(run->game, world).name, "march"))
WORKS(PLAY_STEP, "{play: cheer, actor: bob}", actor_clip(run->game, world, fighter_actor(&world->battle, BOB)))
WORKS(EMOTE_STEP, "{emote: alert}", thread_emote(run->game, world, world->battle.thread).actor == ACTOR_MEMBER - ANN)
WORKS(HOP_STEP, "{hop: bob}", actor_hop(run->game, world, fighter_actor(&world->battle, BOB), 0) > 0)
WORKS(FADE_STEP, "{fade: out}", tween_at(world_staging(run->game, world)->veil.cover, 0) > 0)
WORKS(IRIS_STEP, "{iris: out}", world_staging(run->game, world)->veil.iris)
WORKS(SHAKE_STEP, "{shake: 1}", tween_at(world_staging(run->game, world)->shake, 0) > 0)
WORKS(FLASH_STEP, "{flash: 1}", tween_at(world_staging(run->game, world)->flash, 0) > 0)
WORKS(PARTICLES_STEP, "{particles: star}", times(run, "particles") == 1)
WORKS(PICTURE_STEP, "{picture: star}", tween_at(world_staging(run->game, world)->poster.shown, 0) > 0)
WORKS(THEME_STEP, "{theme: cave}", g_str_equal(game_text(run->game, world->theme), "cave"))
WORKS(RUN_STEP, "{run: mark}", flag(run) == 1)
WORKS(GOTO_STEP, "{goto: mark}", flag(run) == 1)
WORKS(TOGETHER_STEP, "{together: [{run: mark}, {give: cap}]}", flag(run) == 1 && have(run, CAP) == 2)
WORKS(RETURN_STEP, "{return: true}, {run: mark}", !flag(run) && world->battle.phase == PHASE_MENU)
WORKS(STOP_STEP, "{stop: true}, {run: mark}", !flag(run) && world->battle.phase == PHASE_MENU)
WORKS(END_STEP, "{end: true}", world->ended && !in_battle(world))
WORKS(PAUSING_STEP, "{pausing: false}", world->player.no_pause)
WORKS(COMMAND_STEP, "{command: {type: hold_key_countdown}}", world->command.def.type != NONE)
WORKS(SUBMARINE_STEP, "{submarine: true}", world->player.state == STATE_SUBMARINE)
WORKS(SAVE_STEP, "{save: true}", times(run, "save") == 1)
WORKS(WARP_STEP, "{warp: here}", world->travel.leaving && !in_battle(world))
WORKS(AFFECT_STEP, "{affect: enemies, hurt: 3}", fighter(run, FOE)->hp == 17)
WORKS(SUMMON_STEP, "{summon: king}", fighter(run, FOE + 1)->hp == 9)
WORKS(BECOME_STEP, "{become: king}", fighter(run, FOE)->hp == 9)
WORKS(END_BATTLE_STEP, "{end_battle: won}", world->battle.phase == PHASE_VICTORY)
WORKS(REST_STEP, "{rest: true}", times(run, "heal") == 1)
WORKS(SET_STEP, "{set: {marked: 2}}", flag(run) == 2)
WORKS(IF_STEP, "{if: turn() == 1, then: [{run: mark}]}", flag(run) == 1)
REFUSED(MOVE_STEP, "{move: leader, to: [3, 0, 0]}")
REFUSED(TURN_STEP, "{turn: leader, to: left}")
REFUSED(CAMERA_STEP, "{camera: {yaw: 90}}")
REFUSED(JUMP_TO_STEP, "{jump_to: [3, 0, 0]}")
REFUSED(BATTLE_STEP, "{battle: [rat]}")
REFUSED(SHOP_STEP, "{shop: [{item: cap}]}")
REFUSED(INN_STEP, "{inn: 0}")

TEST(every_step_works_in_a_battle_or_says_why_not) {
#define CHECK_STEP(type) check_##type();
    STEP_TYPES(CHECK_STEP)
    expect_refusal("{play: cheer, actor: cy}");
    expect_refusal("{summon: rat}, {summon: rat}, {summon: rat}, {summon: rat}, {summon: rat}");
}

TEST(a_battles_own_steps_are_faults_outside_one) {
    static const char *const STEPS[] = {"{summon: rat}", "{become: rat}", "{end_battle: won}"};
    for (size_t i = 0; i < COUNT(STEPS); i++) {
        g_autofree char *yaml = g_strdup_printf(SOLO RAT "}\non_enter: [%s]", STEPS[i]);
        g_autoptr(Run) run = play(yaml, "2");
        assert_int_equal(times(run, "fault"), 1);
    }
}

TEST(a_member_who_leaves_or_becomes_a_guest_gives_back_what_it_wears) {
    static const char *const STEPS[] = {"{leave: ann}", "{join: ann, guest: true}"};
    for (size_t i = 0; i < COUNT(STEPS); i++) {
        g_autofree char *yaml =
            g_strdup_printf(DUO "}\nitems: [{name: cap, equip: {hp: 3}}]\non_enter: [%s]", STEPS[i]);
        g_autoptr(Run) run = run_new(test_room(yaml), 0);
        wear(run, ANN);
        tick(run, 0);
        assert_int_equal(item_wearers(run->game, run->world, CAP), 0);
        assert_int_equal(have(run, CAP), 1);
    }
}

TEST(a_retry_brings_back_the_party_that_began) {
    g_autoptr(Run) run = fight(DUO RAT ", moves: [{damage: 99, steps: [{leave: ann}, {end_battle: lost}]}]" START "}");
    act(run, ORDER_WAIT);
    act(run, ORDER_WAIT);
    assert_int_equal(run->world->party.count, 1);
    confirm(run);
    assert_int_equal(run->world->party.count, 2);
    assert_true(fighter(run, ANN)->hp == 10 && fighter(run, BOB)->hp == 10);
    check_invariants(run->game, run->world);
}

TEST(only_a_victory_keeps_the_drops) {
    static const char *const CASES[][2] = {{"{end_battle: won}", ""},
                                           {"{end_battle: fled}", ""},
                                           {"{end_battle: lost}", ""},
                                           {"{end_battle: lost}", ", lost: Lost"},
                                           {"{warp: here}", ""}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *yaml =
            g_strdup_printf(SOLO RAT "}\n- {name: thief, hp: 1, drop: cap}\nitems: [{name: cap}]\n"
                                     "on_enter: [{battle: [thief, rat]%s" ON("turn() == 2", "[%s]") "}]",
                            CASES[i][1], CASES[i][0]);
        g_autoptr(Run) run = run_new(test_room(yaml), 0);
        WORLD_AT(run->world, int32_t, run->game->layout.items)[CAP] = 1;
        settle(run);
        act(run, ORDER_ATTACK);
        assert_int_equal(times(run, "got"), 1);
        assert_int_equal(have(run, CAP), i == 0 ? 2 : 1);
    }
}

TEST(a_boss_felled_past_its_trigger_fights_the_next_phase) {
    g_autoptr(Run) run = fight(SOLO ", attack: 50" RAT ON("health() <= 50", "[{become: king, keep_hp: true}]") KING
                               ", attack: 5" START "}");
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, FOE)->hp, 1);
    assert_int_equal(fighter(run, ANN)->hp, 5);
}

TEST(become_keeps_ailments_with_health_unless_it_is_immune) {
    g_autoptr(Run) run =
        fight(DUO ", basic: {inflicts: [poison, sleep], steps: [{become: king, keep_hp: true}]}" RAT KING
                  ", flying: true, immune: [poison]" START "}");
    act(run, ORDER_WAIT);
    act(run, ORDER_ATTACK);
    assert_int_equal(fighter(run, FOE)->kind, 1);
    assert_int_equal(holding(run, FOE, "poison")->turns, 0);
    assert_int_equal(holding(run, FOE, "sleep")->turns, 1);
    assert_false(holding(run, FOE, "flying")->stacks);
}

TEST(become_in_a_skill_for_an_ally_is_a_fault) {
    g_autoptr(Run) run = fight(SOLO ", basic: {target: self, steps: [{become: king}]}" RAT KING START "}");
    act(run, ORDER_ATTACK);
    assert_int_equal(times(run, "fault"), 1);
    assert_int_equal(fighter(run, FOE)->kind, 0);
}

RUN_TESTS(cmocka_unit_test(every_step_works_in_a_battle_or_says_why_not),
          cmocka_unit_test(a_battles_own_steps_are_faults_outside_one),
          cmocka_unit_test(a_member_who_leaves_or_becomes_a_guest_gives_back_what_it_wears),
          cmocka_unit_test(a_retry_brings_back_the_party_that_began), cmocka_unit_test(only_a_victory_keeps_the_drops),
          cmocka_unit_test(a_boss_felled_past_its_trigger_fights_the_next_phase),
          cmocka_unit_test(become_keeps_ailments_with_health_unless_it_is_immune),
          cmocka_unit_test(become_in_a_skill_for_an_ally_is_a_fault))

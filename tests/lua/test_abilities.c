/* A game's own abilities, from scripts, from the kit and from C. */
#include "scripted.h"

#include "extend/registry.h"
#include "sim/abilities/use.h"
#include "stored/recordings/digest.h"
#include "stored/recordings/start.h"
#include "stored/saves/save.h"
#include "strings/line.h"
#include "tools/check/checks.h"

#define GALLERY "games/gallery"
#define ABILITY(keys) "local leader = trefoil.leader\ntrefoil.ability{name = 'own', members = {'bee'}, " keys "}\n"

static Run *play_scripted(const char *yaml, const char *lua, const char *inputs) {
    Run *run = run_new(scripted(yaml, lua, NULL), 0);
    play_on(run, "%s", inputs);
    return run;
}

static float highest(const Run *run) {
    float top = 0;
    for (int tick = 0; tick <= run_length(run); tick++) {
        top = maxf(top, leader_pos(run, tick).y);
    }
    return top;
}

TEST(a_tap_takes_the_place_of_a_built_in_one_and_moves_the_leader_as_far_as_a_wall) {
    g_autoptr(Run) run = play_scripted("solids: [" FLOOR ", {min: [5, 0, -9], max: [6, 9, 9]}]\n",
                                       ABILITY("update = function(self) leader:drive(120, nil, 0)\n"
                                               "if leader.blocked then self:finish() end end"),
                                       TAP "20\n");
    assert_string_equal(ticks_in(run, "own"), "12-14");
    assert_string_equal(ticks_of(run, "toss"), "");
    assert_float_equal(leader_pos(run, LAST).x, 4.5, 0.01);
}

TEST(a_second_press_follows_its_tap_and_each_use_begins_with_fresh_state) {
    g_autoptr(Run) run = play_scripted(
        YARD,
        ABILITY(
            "ticks = 20") "trefoil.ability{name = 'more', members = {'bee'}, gesture = 'second_press', after = 'own',\n"
                          "state = {left = 3}, update = function(self) self.left = self.left - 1\n"
                          "if self.left < 0 then self:finish() end end}",
        TAP "4\n1 ability\n44\n" TAP "4\n1 ability\n10\n");
    assert_string_equal(ticks_in(run, "more"), "16-18 76-78");
}

TEST(a_refusal_has_its_own_words) {
    g_autoptr(Run) run = play_scripted(
        YARD, ABILITY("refusals = {poor = 'It costs a berry.'}, refuse = function() return 'poor' end"), TAP "1\n");
    assert_string_equal(refusal(run, LAST, TF_ABILITY), "It costs a berry.");
    assert_string_equal(ticks_in(run, "own"), "");
}

TEST(a_partner_uses_its_ability_while_another_leads) {
    static const char PARTY[] = YARD "members: [{name: hero, abilities: []}, {name: bee, abilities: []}]\n";
    g_autoptr(Run) run = play_scripted(PARTY, ABILITY("partner = true, ticks = 9"), TAP "3\n");
    assert_int_equal(use_read(run->game, run->world)->place, 1);
    g_autoptr(Run) alone = play_scripted(PARTY, ABILITY("ticks = 9"), TAP "1\n");
    assert_string_equal(refusal(alone, LAST, TF_ABILITY), "locked");
}

static void check_size(const Run *run) {
    assert_true(!leader_is(run->world, IS_KEEPING_SIZE) || leader_is(run->world, IS_OWN_ABILITY));
}

TEST(a_shrunken_leader_grows_back_only_where_it_fits) {
    g_autoptr(Run) run = play_scripted("solids: [" FLOOR ", {min: [2, 1, -9], max: [8, 9, 9]}]\n",
                                       ABILITY("gesture = 'hold', start = function() leader:resize(0.3, 0.8) end"),
                                       "30 ability\n45 ability right\n60\n");
    assert_true(leader_pos(run, LAST).x > 4 && run->world->player.state == STATE_FREE);
    assert_float_equal(leader_form(run->game, run->world).size.y, 0.8, 0);
    play_on(run, "60 right\n");
    assert_int_equal(run->world->player.kinds, 0);
    play_on_randomly(run, 1, 3000, check_size);
}

TEST(a_double_jump_works_once_and_a_glide_takes_the_next_press) {
    static const char JUMPS[] = "10\n1 jump\n14\n1 jump\n17\n20 jump\n";
    g_autoptr(Run) run = play_scripted(YARD, "require('kit.double_jump').add{members = {'bee'}}", JUMPS);
    assert_true(highest(run) > 2.8F && highest(run) < 3.2F);
    assert_string_equal(refusal(run, 44, TF_JUMP), "air_uses");
    play_on(run, "60\n%s", JUMPS);
    assert_int_equal(count_ticks(ticks_in(run, "double_jump")), 32);

    g_autoptr(Run) both = play_scripted(
        YARD, "require('kit.glide').add{members = {'bee'}} require('kit.double_jump').add{members = {'bee'}}", JUMPS);
    assert_float_equal(both->world->player.velocity.y, -1.5, 0.01);
    play_on(both, "10\n");
    assert_true(both->world->player.velocity.y < -5);
}

TEST(enemies_do_not_notice_an_unseen_leader) {
    g_autoptr(Run) run = play_scripted(
        YARD "objects: [{type: enemy, name: grump, at: [10, 0, 0], wander: 0, sight: 4}]\n",
        "require('kit.unseen').add{members = {'bee'}}", "100\n25 ability\n120 ability right\n60 ability\n");
    assert_string_equal(ticks_of(run, "notice:grump"), "");
    play_on(run, "30\n");
    assert_string_not_equal(ticks_of(run, "notice:grump"), "");
}

TEST(files_saves_and_starts_name_a_games_own_abilities) {
    g_autofree Game *game =
        scripted(YARD "members: [{name: bee, abilities: [own, dash, toss]}]\nabilities: [own, dash]\n"
                      "ability_texts: [{name: toss, title: Shell toss}]\n",
                 ABILITY("title = 'Mine'") "trefoil.ability{name = 'dash', gesture = 'hold'}", NULL);
    int32_t own = ability_named(game, "own");
    uint32_t both = ABILITY_BIT(own) | ABILITY_BIT(own + 1);
    g_autofree World *world = world_new(game, 0);
    assert_int_equal(world->party.abilities, both);
    g_auto(Problems) problems = {0};
    g_autofree char *text = save_format(game, world);
    g_auto(Loaded) loaded = save_parse(game, "save", text, 0, &problems);
    assert_int_equal(loaded.world->party.abilities, both);
    g_autofree Game *edited = scripted(YARD, "trefoil.ability{name = 'dash'}", NULL);
    g_auto(Loaded) later = save_parse(edited, "save", text, 0, &problems);
    assert_int_equal(later.world->party.abilities, ABILITY_BIT(ability_named(edited, "dash")));
    assert_string_equal(later.notes[0], "The ability 'own' is no longer in the game.");

    g_autoptr(Inputs) inputs = inputs_new(0);
    start_read(&inputs->start, START_ABILITIES, "own, dash", "inputs", 1, &problems);
    start_read(&inputs->start, START_WITHOUT, "own", "inputs", 2, &problems);
    g_autoptr(GString) header = g_string_new("");
    start_format(header, &inputs->start);
    assert_string_equal(header->str, "@abilities dash, own\n@without own\n");
    g_autofree World *started = start_world(game, inputs);
    assert_int_equal(leader_abilities(game, started), ABILITY_BIT(own + 1));

    g_autofree char *title = ability_title(game, world, own);
    g_autofree char *toss = ability_title(game, world, ability_named(game, "toss"));
    assert_string_equal(title, "Mine");
    assert_string_equal(toss, "Shell toss");
}

TEST(mistakes_in_an_ability_are_told_with_their_line) {
    static const char *const CASES[][2] = {
        {ABILITY("gesture = 'hodl'"), "'hold'"},
        {ABILITY("gesture = 'second_press'"), "yard.lua:2: ability 'own': a second press needs 'after'"},
        {"trefoil.ability{name = 'own', members = {'bea'}}", "'bee'"},
        {ABILITY("") ABILITY(""), "that name is taken"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_auto(Problems) problems = {0};
        g_autofree Game *game = load_scripted(YARD, CASES[i][0], NULL, &problems);
        const char *said = problems_text(&problems);
        assert_null(game);
        assert_string_equal(strstr(said, CASES[i][1]) ? CASES[i][1] : said, CASES[i][1]);
    }
}

static void assert_trial_finds(const char *lua, const char *part) {
    g_autofree Game *game = scripted(YARD "flags: {hiding: false}\n", lua, NULL);
    bool began = false;
    g_autofree char *finding = ability_try(game, ability_named(game, "own"), &began);
    assert_non_null(finding);
    assert_string_equal(strstr(finding, part) ? part : finding, part);
}

TEST(a_trial_finds_what_cancelling_would_leave_behind) {
    assert_trial_finds(ABILITY("ticks = 9, update = function(self) trefoil.flags.hiding = self.age < 9 end"),
                       "leaves 'hiding' changed");
    assert_trial_finds(ABILITY("update = function() end"), "busy for good");
    assert_trial_finds(ABILITY("update = function(self) leader.sped = 2 end"), "yard.lua:2");
}

TEST(every_ability_of_the_gallery_can_be_cancelled_in_any_tick) {
    g_autofree Game *game = test_game(GALLERY);
    assert_true(ability_count(game) > (int32_t)BUILT_IN_ABILITY_COUNT);
    for (int32_t i = (int32_t)BUILT_IN_ABILITY_COUNT; i < ability_count(game); i++) {
        bool began = false;
        g_autofree char *finding = ability_try(game, i, &began);
        if (finding || !began) {
            fail_msg("%s %s", ability_type(game, i)->name, finding ? finding : "never began");
        }
    }
}

TEST(the_gallerys_rooms_are_solved_with_their_abilities) {
    static const char *const NAMES[] = {"double_jump", "glide", "unseen"};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        g_autofree char *solution = g_strdup_printf(GALLERY "/solutions/%s.inputs", NAMES[i]);
        g_autoptr(Run) run = play_files(GALLERY, solution);
        assert_true(first_tick(ticks_in(run, NAMES[i])) && first_tick(ticks_of(run, "goal")));
        assert_string_equal(ticks_of(run, "notice:first"), "");
        assert_string_equal(ticks_of(run, "respawn"), "");
    }
}

static void fade(TfContext *context, void *state) {
    (void)state;
    tf_leader_set(context, TF_LEADER_VISIBLE, 0);
    tf_leader_set(context, TF_LEADER_SPEED, 0.5F);
}

TEST(a_program_can_add_invisibility) {
    static const TfAbilityType ABILITIES[] = {{.name = "fade", .gesture = TF_HOLD, .start = fade}, {0}};
    g_auto(Problems) problems = {0};
    Extensions *types = registry_new(&(TfTypes){.size = sizeof(TfTypes), .abilities = ABILITIES}, NULL, &problems);
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("trefoil-XXXXXX.yaml", &path, NULL), NULL);
    assert_true(g_file_set_contents(
        path, "format: 1\nspawn: [0, 0, 0]\n" YARD "members: [{name: bee, abilities: [fade]}]\n", -1, NULL));
    Game *game = game_load_extended(path, types, &problems);
    g_unlink(path);
    assert_string_equal(problems_text(&problems), "");
    Run *run = run_new(game, 0);
    play_on(run, "40 ability right\n");
    assert_true(leader_is(run->world, IS_UNSEEN));
    assert_float_equal(leader_speed(run, 30, 40), game->tuning.walk_speed / 2, 0.01);
    play_on(run, "1\n");
    assert_int_equal(run->world->player.kinds, 0);
    run_free(run);
    registry_free(types);
}

TEST(the_manuals_ability_is_short_and_works) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/abilities.md", &page, NULL, NULL));
    char *lua = strstr(page, "```lua\n") + strlen("```lua\n");
    *strstr(lua, "```") = 0;
    g_auto(GStrv) lines = g_strsplit(lua, "\n", 0);
    assert_true(g_strv_length(lines) < 40);
    g_autoptr(Run) run =
        play_scripted("solids: [" FLOOR ", {min: [2, 1.2, -9], max: [5, 9, 9]}]\nflags: {berries: 1}\n", lua,
                      "5 right\n" TAP "80\n" TAP "1\n");
    assert_true(leader_pos(run, LAST).x > 5.5F);
    assert_string_equal(refusal(run, LAST, TF_ABILITY), "Rolling costs a berry.");
}

TEST(the_digest_covers_its_state_by_name) {
    static const char *const SCRIPTS[] = {ABILITY("ticks = 60, state = {n = 1}"),
                                          ABILITY("ticks = 60, state = {n = 2}"),
                                          ABILITY("ticks = 60, state = {a = 0, n = 1}")};
    uint64_t first[COUNT(SCRIPTS)];
    uint64_t second[COUNT(SCRIPTS)];
    for (size_t i = 0; i < COUNT(SCRIPTS); i++) {
        g_autoptr(Run) run = play_scripted(YARD, SCRIPTS[i], "20\n1 ability\n20\n");
        first[i] = world_digest_as(1, run->game, world_at(run, LAST));
        second[i] = world_digest_as(2, run->game, world_at(run, LAST));
    }
    assert_true(first[0] == first[1] && second[0] != second[1] && second[0] == second[2]);
}

RUN_TESTS(cmocka_unit_test(the_digest_covers_its_state_by_name),
          cmocka_unit_test(a_tap_takes_the_place_of_a_built_in_one_and_moves_the_leader_as_far_as_a_wall),
          cmocka_unit_test(a_second_press_follows_its_tap_and_each_use_begins_with_fresh_state),
          cmocka_unit_test(a_refusal_has_its_own_words),
          cmocka_unit_test(a_partner_uses_its_ability_while_another_leads),
          cmocka_unit_test(a_shrunken_leader_grows_back_only_where_it_fits),
          cmocka_unit_test(a_double_jump_works_once_and_a_glide_takes_the_next_press),
          cmocka_unit_test(enemies_do_not_notice_an_unseen_leader),
          cmocka_unit_test(files_saves_and_starts_name_a_games_own_abilities),
          cmocka_unit_test(mistakes_in_an_ability_are_told_with_their_line),
          cmocka_unit_test(a_trial_finds_what_cancelling_would_leave_behind),
          cmocka_unit_test(every_ability_of_the_gallery_can_be_cancelled_in_any_tick),
          cmocka_unit_test(the_gallerys_rooms_are_solved_with_their_abilities),
          cmocka_unit_test(a_program_can_add_invisibility), cmocka_unit_test(the_manuals_ability_is_short_and_works))

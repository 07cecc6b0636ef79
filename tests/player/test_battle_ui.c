#include "base/random.h"
#include "player/screen.h"
#include "support/run.h"
#include "ui/battle/pieces.h"
#include "ui/cards.h"
#include "ui/prompts/prompt.h"
#include "ui/reasons.h"
#include "ui/ui.h"

#define PARTY "members: [{name: old_bee, look: bee, basic: {damage: 9}}]\n"
#define SLUG "enemies: [{name: slug, hp: 1, attack: 0, xp: 500, drop: pie}]\nitems: [{name: pie}]\n"
#define DUEL PARTY SLUG "on_enter: [{battle: [slug]}]\n"
#define WAIT "1 left\n1\n1 left\n1\n1 jump\n"

static void tick_ui(BattleUi *ui, const Run *run, int tick) {
    battle_ui_tick(ui, run->game, world_at(run, tick), events_at(run, tick));
}

static BattleUi ui_after(const Run *run, int ticks) {
    BattleUi ui = {0};
    for (int tick = 1; tick <= ticks; tick++) {
        tick_ui(&ui, run, tick);
    }
    return ui;
}

static int ticks_too_early(const Run *run) {
    BattleUi ui = {0};
    int count = 0;
    for (int tick = 1; tick <= run_length(run); tick++) {
        tick_ui(&ui, run, tick);
        count += ui.too_early;
    }
    return count;
}

TEST(a_name_with_no_title_reads_as_one) {
    g_autoptr(Run) run = play(DUEL, "1");
    assert_string_equal(game_line(run->game, game_member(run->game, 0)->title), "Old bee");
    assert_string_equal(game_line(run->game, game_enemy(run->game, 0)->title), "Slug");
    assert_string_equal(game_line(run->game, game_item(run->game, 0)->title), "Pie");
}

TEST(too_early_shows_for_exactly_the_presses_that_run_out_before_the_hit) {
    int early = 0;
    for (int delay = 3; delay < 90; delay++) {
        g_autoptr(Run) run = play(DUEL, "60\n" WAIT);
        play_on(run, "%d\n1 switch\n90\n", delay);
        int before = first_tick(ticks_of(run, "damage")) - (66 + delay);
        assert_int_equal(ticks_too_early(run) > 0, before >= run->game->tuning.block_ticks);
        early += ticks_too_early(run) > 0;
    }
    assert_true(early > 20);
}

TEST(the_hint_on_blocking_comes_with_the_first_three_attacks) {
    g_autoptr(Run) run = play(DUEL, "60\n");
    for (int attack = 0; attack < 5; attack++) {
        play_on(run, WAIT "40\n");
        assert_int_equal(ui_after(run, run_length(run)).hint.now > 0, attack < 3);
        play_on(run, "120\n");
    }
}

TEST(the_hint_on_blocking_stops_after_a_block) {
    g_autoptr(Run) run = play(DUEL, "60\n" WAIT "60\n1 jump\n100\n" WAIT "40\n");
    assert_int_equal(count_ticks(ticks_of(run, "block")), 1);
    assert_int_equal(run->world->battle.phase, PHASE_STRIKE);
    assert_true(ui_after(run, run_length(run)).hint.now == 0);
}

TEST(a_victory_lists_its_drops_and_fills_the_bar_from_where_it_was) {
    g_autoptr(Run) run = play(DUEL, "60\n1 jump\n1\n1 jump\n300\n");
    BattleUi ui = ui_after(run, run_length(run));
    assert_int_equal(run->world->battle.phase, PHASE_VICTORY);
    assert_true(run->world->growth.levels > 0 && ui.progress == 0);
    assert_int_equal(ui.drop_count, 1);
    assert_int_equal(ui.drops[0].count, 1);
    assert_int_equal(ui.popup_count, 0);
}

TEST(the_level_that_is_shown_counts_up_from_the_old_one_to_the_new) {
    g_autoptr(Run) run = play(DUEL, "60\n1 jump\n1\n1 jump\n300\n1 jump\n5\n");
    BattleUi ui = {0};
    float before = 0;
    for (int tick = 1; tick <= run_length(run); tick++) {
        tick_ui(&ui, run, tick);
        float now = shown_progress(&(Frame){.game = run->game, .world = world_at(run, tick)}, &ui);
        assert_true(now >= before && now - before < 1);
        before = now;
    }
    assert_true(run->world->growth.levels > 1);
    assert_int_equal((int32_t)before, run->world->growth.levels);
}

TEST(a_drop_has_a_card_only_after_a_victory) {
    for (int won = 0; won < 2; won++) {
        g_autofree char *room = g_strdup_printf(
            PARTY SLUG "on_enter: [{battle: [slug, slug], triggers: [{when: turn() == 2, steps: [{end_battle: %s}]}]}]",
            won ? "won" : "fled");
        g_autoptr(Run) run = play(room, "60\n1 jump\n1\n1 jump\n500\n1 jump\n40\n");
        Cards cards = {0};
        for (int tick = 1; tick <= run_length(run); tick++) {
            cards_tick(&cards, world_at(run, tick), events_at(run, tick));
        }
        assert_false(in_battle(run->world));
        assert_int_equal(count_ticks(ticks_of(run, "got")), 1);
        assert_int_equal(cards.count, won);
    }
}

TEST(left_and_right_go_along_the_orders_and_each_refusal_has_its_own_words) {
    g_autoptr(Run) run = play(DUEL, "60\n1 right\n1\n1 jump\n");
    assert_string_equal(reason_text(refusal(run, LAST, TF_JUMP)), "No skills learned yet.");
    play_on(run, "1 right\n1 jump\n");
    assert_string_equal(reason_text(refusal(run, LAST, TF_JUMP)), "No items to use.");
    play_on(run, "1 switch\n");
    assert_string_equal(ui_after(run, run_length(run)).refusal, "No one else can act.");
}

TEST(every_phase_of_random_battles_is_drawn_with_no_art_missing) {
    const Screen *screen = *state;
    Game *game = test_room(
        "members: [{name: bee, skills: [{title: Gale, cost: 1, target: all_foes, inflicts: [poison, freeze, sleep]},"
        " {title: Nova, cost: 99}]}, {name: moth, basic: {command: {type: hold_key_countdown}}}]\n"
        "items: [{name: pie, use: {target: ally, heal: 2, points: 1, boost_attack: 1}}]\n"
        "enemies: [{name: slug, hp: 3, berries: 1, drop: pie, triggers: [{when: health() == 0, steps: Ouch.}]},"
        " {name: ogre, hp: 99, attack: 3, statuses: [charge, studied], immune: [poison], weak_to: {any: 1}}]\n"
        "on_enter: [{give: pie}, {battle: [slug, slug], can_flee: false}, {battle: [ogre]}]\n");
    g_autoptr(Run) run = run_new(game, 1);
    g_autoptr(Stage) stage = stage_new(screen->gfx, game);
    Sounds sounds = {0};
    Labels labels = {0};
    Ui *ui = ui_new(screen->gfx, stage, game, &sounds);
    stage_reset(stage, run->world);
    /* This game has neither a bench nor scripts. */
    const uint32_t wanted = ((2U << PHASE_OUTRO) - 1) & ~(1U << PHASE_BENCH | 1U << PHASE_MOVE);
    uint32_t seen = 1U << PHASE_NONE;
    uint32_t random = 1;
    for (int tick = 1; tick < 20000 && seen != wanted; tick++) {
        static const char *const KEYS[] = {"jump", "jump", "right", "down", "ability", ""};
        play_on(run, "1 %s\n", tick % 2 ? KEYS[random_int(&random, 0, (int32_t)COUNT(KEYS) - 1)] : "");
        stage_tick(stage, run->world, events_at(run, LAST));
        ui_tick(ui, run->world, events_at(run, LAST), false);
        uint32_t phase = 1U << (uint32_t)run->world->battle.phase;
        if (!(seen & phase) || tick % 97 == 0) {
            gfx_begin_frame(screen->gfx, CANVAS_WIDTH, CANVAS_HEIGHT);
            stage_draw(stage, run->world, run->world, 1);
            ui_draw(ui, run->world, &labels, 1);
            assert_in_range(gfx_draw_calls(screen->gfx), 1, 99);
        }
        seen |= phase;
    }
    ui_free(ui);
    assert_int_equal(seen, wanted);
    assert_int_equal(assets_complaints(screen->assets), 0);
}

TEST(long_text_stays_in_its_box_and_as_tall_as_it_can_be_read) {
    const Screen *screen = *state;
    const Frame frame = {.gfx = screen->gfx};
    const Rect box = {100, 100, 200, 24};
    g_autofree char *text = g_strnfill(400, 'H');
    gfx_begin_frame(screen->gfx, CANVAS_WIDTH, CANVAS_HEIGHT);
    canvas_begin(screen->gfx);
    canvas_box(screen->gfx, (Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, (BoxStyle){.fill = BLUE});
    draw_wrapped(&frame, text, box, (TextStyle){.size = 24, .color = RED});
    canvas_end(screen->gfx);
    int inked_rows = 0;
    for (int y = 90; y < 140; y++) {
        bool inked = false;
        for (int x = 96; x < 330; x += 3) {
            if (screen_pixel((float)x, (float)y) != BLUE) {
                assert_in_range(x, 100, 300);
                assert_in_range(y, 100, 124);
                inked = true;
            }
        }
        inked_rows += inked;
    }
    assert_true(inked_rows >= 11);
}

#define COMMAND_ADDRESS(type) &(type),

TEST(every_command_has_a_picture) {
    const CommandType *const types[] = {COMMAND_TYPES(COMMAND_ADDRESS)};
    for (size_t i = 0; i < COUNT(types); i++) {
        if (!prompt_picture(types[i])) {
            fail_msg("%s needs a row in ui/prompts/prompt.c", types[i]->name);
        }
    }
}

static char *notes_on(const Run *run, int32_t fighter) {
    g_autoptr(GArray) notes = fighter_notes(run->game, run->world, fighter);
    GString *text = g_string_new("");
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        g_string_append_printf(text, "%s/%s;", note->title, note->text);
    }
    return g_string_free(text, false);
}

#define ATTACK "60\n1 jump\n1\n1 jump\n"

TEST(study_reveals_defences_and_hidden_statuses) {
    g_autoptr(Run) run =
        play("members: [{name: bee, basic: {studies: true, tags: [fire, cold_air]}}]\n"
             "statuses: [{name: spiky, icon: spikes, description: It pricks., weak_to: {fire: 1}},"
             " {name: sly, description: It cheats.}, {name: plain}]\n"
             "enemies: [{name: slug, hp: 50, attack: 3, defence: 1, statuses: [spiky, sly, plain], immune: [sleep],"
             " resists: {cold_air: 1}, resistance: {poison: 40}}]\n"
             "on_enter: [{battle: [slug]}]\n",
             ATTACK);
    g_autofree char *before = notes_on(run, FIRST_FOE);
    assert_string_equal(before, "Spiky/It pricks.;");
    play_on(run, "80\n");
    g_autofree char *after = notes_on(run, FIRST_FOE);
    assert_string_equal(after, "Attack 3, defence 1/;Weak to: fire/;Resists/cold air, Poison 40%;Immune to: Asleep/;"
                               "Spiky/It pricks.;Sly/It cheats.;");
    assert_true(ui_after(run, run_length(run)).study_ticks > 0);
    play_on(run, "40\n");
    assert_true(battle_threatens(&run->world->battle));
    assert_int_equal(ui_after(run, run_length(run)).study_ticks, 0);
}

TEST(damage_is_marked_as_weak_or_resisted) {
    const struct {
        const char *keys;
        EventKind note;
    } cases[] = {{"weak_to: {fire: 1}", EVENT_WEAK}, {"resists: {fire: 1}", EVENT_RESISTED}, {"xp: 1", EVENT_DAMAGE}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_autofree char *room = g_strdup_printf("members: [{name: bee, basic: {tags: [fire]}}]\n"
                                                "enemies: [{name: a, hp: 50, %s}]\non_enter: [{battle: [a]}]\n",
                                                cases[i].keys);
        g_autoptr(Run) run = play(room, ATTACK "80\n");
        BattleUi ui = ui_after(run, run_length(run));
        assert_int_equal(ui.popups[ui.popup_count - 1].kind, EVENT_DAMAGE);
        assert_int_equal(ui.popups[ui.popup_count - 1].note, cases[i].note);
    }
}

TEST(a_forbidden_order_names_the_status_that_acts) {
    g_autoptr(Run) run =
        play("statuses: [{name: idle, forbids: [attack], when: hp() == 0}, {name: sticky_web, forbids: [attack]}]\n"
             "members: [{name: bee, statuses: [idle, sticky_web]}]\n" SLUG "on_enter: [{battle: [slug]}]\n",
             "60\n");
    MenuEntry entry;
    assert_true(battle_entry(run->game, run->world, PHASE_MENU, ORDER_ATTACK, &entry));
    g_autofree char *why = entry_refusal(run->game, run->world, &entry, DEED_ATTACK);
    assert_string_equal(why, "Sticky web prevents it.");
}

TEST(a_long_word_is_cut_between_its_characters) {
    g_autoptr(Run) run = play(DUEL, "60\n");
    g_autoptr(GString) word = g_string_new("");
    while (word->len < 2 * (size_t)WORD_SIZE) {
        g_string_append(word, "é");
    }
    g_autofree Events *events = events_new(run->game);
    events->items[events->count++] = (Event){.kind = EVENT_WORD, .fighter = 0, .text = word->str};
    BattleUi ui = {0};
    battle_ui_tick(&ui, run->game, run->world, events);
    assert_int_equal(strlen(ui.popups[0].word), WORD_SIZE - 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_a_picture),
        cmocka_unit_test(a_name_with_no_title_reads_as_one),
        cmocka_unit_test(too_early_shows_for_exactly_the_presses_that_run_out_before_the_hit),
        cmocka_unit_test(the_hint_on_blocking_comes_with_the_first_three_attacks),
        cmocka_unit_test(the_hint_on_blocking_stops_after_a_block),
        cmocka_unit_test(a_victory_lists_its_drops_and_fills_the_bar_from_where_it_was),
        cmocka_unit_test(the_level_that_is_shown_counts_up_from_the_old_one_to_the_new),
        cmocka_unit_test(a_drop_has_a_card_only_after_a_victory),
        cmocka_unit_test(left_and_right_go_along_the_orders_and_each_refusal_has_its_own_words),
        cmocka_unit_test(every_phase_of_random_battles_is_drawn_with_no_art_missing),
        cmocka_unit_test(long_text_stays_in_its_box_and_as_tall_as_it_can_be_read),
        cmocka_unit_test(study_reveals_defences_and_hidden_statuses),
        cmocka_unit_test(damage_is_marked_as_weak_or_resisted),
        cmocka_unit_test(a_forbidden_order_names_the_status_that_acts),
        cmocka_unit_test(a_long_word_is_cut_between_its_characters),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}

#include "ui/battle/pieces.h"

#include "ui/reasons.h"

enum { REFUSAL_TICKS = 100, LESSONS = 3, CROWDED_TICKS = 24, STUDY_TICKS = 300 };

/* The WEAK or RESISTED that has just been said of this fighter's damage. */
static EventKind note_on(const BattleUi *ui, int32_t fighter) {
    for (int i = ui->popup_count; i-- > 0 && ui->popups[i].age == 0;) {
        const Popup *popup = &ui->popups[i];
        if (popup->fighter == fighter && popup->kind != EVENT_BLOCK && popup->kind != EVENT_SUPER_BLOCK) {
            return popup->kind == EVENT_WEAK || popup->kind == EVENT_RESISTED ? popup->kind : EVENT_DAMAGE;
        }
    }
    return EVENT_DAMAGE;
}

static void add_popup(BattleUi *ui, const Event *event) {
    Popup popup = {.kind = event->kind,
                   .fighter = event->fighter,
                   .value = event->value,
                   .count = event->count,
                   .note = note_on(ui, event->fighter)};
    if (event->kind == EVENT_WORD) {
        const char *end = NULL;
        g_strlcpy(popup.word, event->text, sizeof popup.word);
        g_utf8_validate(popup.word, -1, &end);
        popup.word[end - popup.word] = '\0';
        g_strdelimit(popup.word, "\n", ' ');
    }
    uint64_t taken = 0;
    for (const Popup *other = ui->popups; other < ui->popups + ui->popup_count; other++) {
        taken |= (uint64_t)(other->fighter == popup.fighter && other->age < CROWDED_TICKS) << (uint32_t)other->tier;
    }
    popup.tier = __builtin_ctzll(~taken);
    if (ui->popup_count < POPUPS_MAX && popup.fighter != NONE) {
        ui->popups[ui->popup_count++] = popup;
    }
}

static void add_drop(BattleUi *ui, const Event *got) {
    int i = 0;
    while (i < ui->drop_count && ui->drops[i].item != got->value) {
        i++;
    }
    if (got->value != NONE && i < DROPS_MAX) {
        ui->drops[i].item = got->value;
        ui->drops[i].count = clampi((int64_t)ui->drops[i].count + MAX(got->count, 1), 0, INT32_MAX);
        ui->drop_count = MAX(ui->drop_count, i + 1);
    }
}

static void hear(BattleUi *ui, const Game *game, const Battle *battle, const Event *event) {
    switch (event->kind) {
    case EVENT_BATTLE:
        *ui = (BattleUi){.lessons = ui->lessons, .status = ui->status};
        break;
    case EVENT_GOT:
        add_drop(ui, event);
        break;
    case EVENT_GUARD:
        ui->blocked = false;
        break;
    case EVENT_BLOCK:
    case EVENT_SUPER_BLOCK:
        ui->blocked = true;
        ui->lessons = LESSONS;
        add_popup(ui, event);
        break;
    case EVENT_HEAL:
    case EVENT_POINTS:
        if (event->value) {
            add_popup(ui, event);
        }
        break;
    case EVENT_DAMAGE:
    case EVENT_WEAK:
    case EVENT_RESISTED:
    case EVENT_MISS:
    case EVENT_UNAFFECTED:
    case EVENT_REVIVE:
    case EVENT_STEAL:
    case EVENT_ESCAPE:
    case EVENT_WORD:
    case EVENT_BOOST:
    case EVENT_FLIP:
    case EVENT_PASS:
        add_popup(ui, event);
        break;
    case EVENT_AILMENT:
        if (*status_word(game, event->value)) {
            add_popup(ui, event);
        }
        break;
    case EVENT_STUDY:
        ui->studied = battle->fighters[event->fighter].id;
        ui->study_ticks = STUDY_TICKS;
        add_popup(ui, event);
        break;
    case EVENT_CURSOR:
    case EVENT_CONFIRM:
        ui->refusal_ticks = ui->study_ticks = 0;
        ui->cursor_ticks = 0;
        break;
    default:
        break;
    }
}

static void age_popups(BattleUi *ui) {
    int kept = 0;
    for (int i = 0; i < ui->popup_count; i++) {
        if (++ui->popups[i].age < POPUP_TICKS) {
            ui->popups[kept++] = ui->popups[i];
        }
    }
    ui->popup_count = kept;
}

void battle_ui_tick(BattleUi *ui, const Game *game, const World *world, const Events *events) {
    const Battle *battle = &world->battle;
    age_popups(ui);
    count_down(&ui->refusal_ticks);
    /* The notes lie over the party, so they go as soon as there is a press to time. */
    ui->study_ticks = battle_threatens(battle) || battle->phase == PHASE_PROMPT ? 0 : MAX(ui->study_ticks - 1, 0);
    ui->cursor_ticks++;
    for (uint32_t i = 0; i < events->count && in_battle(world); i++) {
        hear(ui, game, battle, &events->items[i]);
    }
    const char *why = events->refused[TF_SWITCH] ? events->refused[TF_SWITCH] : events->refused[TF_HUD];
    if (why && battle->phase == PHASE_MENU && !world->paused) {
        ui->refusal = reason_text(why);
        ui->refusal_ticks = REFUSAL_TICKS;
    }
    if (battle->result == RESULT_NONE) {
        ui->progress = level_progress(game, world);
    }
    bool guarding = battle->phase == PHASE_APPROACH || battle->phase == PHASE_STRIKE;
    bool locked_out = guarding && battle->block.lockout > 0 && battle->block.left == 0 && !ui->blocked;
    ui->too_early = locked_out && (ui->too_early || battle_threatens(battle));
    bool teaching = battle_threatens(battle) && ui->lessons < LESSONS;
    ui->lessons += !teaching && ui->hint.now == 1 && ui->lessons < LESSONS;
    slide_tick(&ui->hint, teaching, 8);
    bool talking = world->script.dialogue.line != NONE;
    slide_tick(&ui->status, battle->phase > PHASE_INTRO && battle->phase != PHASE_OUTRO && !talking, 10);
    slide_tick(&ui->panel, battle->phase >= PHASE_MENU && battle->phase <= PHASE_TARGET, 7);
}

void battle_ui_draw(const Frame *frame, const BattleUi *ui) {
    if (!in_battle(frame->world)) {
        return;
    }
    foe_tags_draw(frame);
    delay_marks_draw(frame);
    status_draw(frame, ui);
    orders_draw(frame, ui);
    notes_draw(frame, ui);
    action_cues_draw(frame, ui);
    popups_draw(frame, ui);
    outcome_draw(frame, ui);
}

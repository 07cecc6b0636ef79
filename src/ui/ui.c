#include "ui/ui.h"

#include "strings/line.h"
#include "ui/battle/battle_ui.h"
#include "ui/cards.h"
#include "ui/mash_guard.h"
#include "ui/pages/pages.h"
#include "ui/pages/screens.h"
#include "ui/parts.h"
#include "ui/prompts/prompt.h"
#include "ui/steer_guard.h"

enum { BANNER_TICKS = 180, READING_TICKS_MAX = 3600 };

struct Ui {
    Gfx *gfx;
    const Stage *stage;
    const Game *game;
    Sounds *sounds;
    uint32_t ticks;
    Typewriter typewriter;
    MashGuard guard;
    SteerGuard steering;
    const char *way_out; /* of the ending card */
    bool live;
    bool no_skip;
    bool skip_hidden; /* `ability` is kept from the game until it is released */
    char *text;       /* that it reads */
    Dialogue seen;    /* as of the last tick */
    Offer offer;      /* these two outlast the choice, while its box closes */
    int32_t cursor;
    Cards cards;
    Pages pages;
    Screens screens;
    int32_t speaker; /* it outlasts the line, while the box closes */
    uint32_t visits; /* of the World in which that speaker was named */
    Prompt prompt;
    BattleUi battle;
    int32_t banner_ticks;
    float switch_icon;
    Slide dialogue, choice, skip_hint, ending, berries, hud, banner;
};

static float measure(void *gfx, const char *text, gssize length) {
    return canvas_text_width(gfx, text, length, DIALOGUE_TEXT_SIZE);
}

Ui *ui_new(Gfx *gfx, const Stage *stage, const Game *game, Sounds *sounds) {
    Ui *ui = g_new(Ui, 1);
    *ui = (Ui){.gfx = gfx, .stage = stage, .game = game, .sounds = sounds, .seen = NO_DIALOGUE};
    ui->typewriter = (Typewriter){.measure = measure, .context = gfx, .width = DIALOGUE_TEXT_WIDTH};
    return ui;
}

void ui_free(Ui *ui) {
    if (ui) {
        screens_clear(&ui->screens);
        g_free(ui->text);
        g_free(ui);
    }
}

static bool reading(const World *world) {
    return world->script.dialogue.line != NONE && !world->paused;
}

void ui_apply(Ui *ui, const Settings *settings) {
    ui->typewriter.speed = (TextSpeed)settings->text_speed;
    ui->no_skip = !settings->text_skip;
}

void ui_name_way_out(Ui *ui, const char *text) {
    ui->way_out = text;
}

/* Whether `jump` would pick something. */
static bool at_menu(const Ui *ui, const World *world) {
    return !world->paused && (menu_waiting(ui->game, world) || world->battle.phase == PHASE_MENU || world->ended);
}

bool ui_filter_input(Ui *ui, const World *world, TfInput *input) {
    bool held = (input->keyboard | input->pad) & TF_BIT(TF_ABILITY);
    ui->skip_hidden = held && (ui->skip_hidden || (ui->no_skip && reading(world) && !menu_waiting(ui->game, world)));
    if (ui->skip_hidden) {
        input->keyboard &= ~TF_BIT(TF_ABILITY);
        input->pad &= ~TF_BIT(TF_ABILITY);
    }
    if (typewriter_filter(&ui->typewriter, input, reading(world))) {
        sounds_add(ui->sounds, "advance");
    }
    steer_guard_filter(&ui->steering, ui->game, world, input);
    return mash_guard_filter(&ui->guard, input, at_menu(ui, world)) && world->ended && !world->paused;
}

static void open_line(Ui *ui, const World *world) {
    g_free(ui->text);
    ui->text = dialogue_text(ui->game, world);
    typewriter_open(&ui->typewriter, ui->text);
}

void ui_reset(Ui *ui, const World *world, bool live) {
    screens_clear(&ui->screens);
    Ui old = *ui;
    *ui = (Ui){.gfx = old.gfx,
               .stage = old.stage,
               .game = old.game,
               .sounds = old.sounds,
               .ticks = world->tick,
               .typewriter = old.typewriter,
               .way_out = old.way_out,
               .live = live,
               .no_skip = old.no_skip,
               .text = old.text,
               .seen = world->script.dialogue,
               .battle.lessons = old.battle.lessons};
    if (ui->seen.line != NONE) {
        open_line(ui, world);
        for (int32_t i = 0; i < MIN(ui->seen.age, READING_TICKS_MAX); i++) {
            typewriter_tick(&ui->typewriter, live ? READ_BY_PLAYER : READ_ALONE);
        }
    }
}

static void tick_dialogue(Ui *ui, const World *world, const Events *events, bool live) {
    const Dialogue *dialogue = &world->script.dialogue;
    if (ui->visits != world->visits) {
        ui->visits = world->visits;
        ui->speaker = NONE;
    }
    /* From the World and not from an event, so that the box is right after a jump to any moment. */
    if (dialogue->line != NONE &&
        (dialogue->line != ui->seen.line || dialogue->age < ui->seen.age || events_have(events, EVENT_SAY))) {
        open_line(ui, world);
    }
    ui->speaker = dialogue->line == NONE ? ui->speaker : dialogue->speaker;
    ui->seen = *dialogue;
    TypewriterPace pace = tf_held(world, TF_ABILITY) ? READ_SKIM : live ? READ_BY_PLAYER : READ_ALONE;
    if (reading(world) && typewriter_tick(&ui->typewriter, pace)) {
        sounds_add(ui->sounds, "blip");
    }
    slide_tick(&ui->dialogue, dialogue->line != NONE, 7);
}

/* The options come once their prompt has been read. */
static void tick_choice(Ui *ui, const World *world) {
    const Dialogue *dialogue = &world->script.dialogue;
    Offer offer = choice_offer(ui->game, world);
    bool open =
        offer.count && (dialogue->line == NONE || (typewriter_page_shown(&ui->typewriter) && !*ui->typewriter.rest));
    if (open) {
        ui->offer = offer;
        ui->cursor = dialogue->cursor;
    }
    slide_tick(&ui->choice, open, 8);
}

static void tick_guard(Ui *ui, const World *world, const Events *events) {
    bool unread =
        reading(world) && (!at_menu(ui, world) || !typewriter_page_shown(&ui->typewriter) || *ui->typewriter.rest);
    bool arriving = events_have(events, EVENT_SAY) || (world->ended && ui->ending.now < 1);
    bool steered = at_menu(ui, world) && world->input.pressed & DIRECTION_BITS;
    mash_guard_tick(&ui->guard, unread || arriving, steered);
}

void ui_tick(Ui *ui, const World *world, const Events *events, bool live) {
    ui->ticks++;
    tick_dialogue(ui, world, events, live);
    tick_choice(ui, world);
    tick_guard(ui, world, events);
    ui->live = live;
    battle_ui_tick(&ui->battle, ui->game, world, events);
    cards_tick(&ui->cards, world, events);
    slide_tick(&ui->skip_hint, script_skippable(ui->game, world), 12);
    bool has_purse = shop_open(ui->game, world) || inn_price(ui->game, world) != NONE;
    slide_tick(&ui->berries, world->hud.berry_ticks > 0 && !world->ended && !in_battle(world) && !has_purse, 12);
    slide_tick(&ui->ending, world->ended, 50);
    Outcome outcome = events_have(events, EVENT_FAIL) ? OUTCOME_FAIL : OUTCOME_SUCCESS;
    prompt_tick(&ui->prompt, world, outcome);
    ui->switch_icon = switch_icon_tick(ui->switch_icon, world, events_have(events, EVENT_SWITCH));
    count_down(&ui->banner_ticks);
    if (events_have(events, EVENT_RAISE)) {
        sounds_add(ui->sounds, "unlock");
    }
    if (events_have(events, EVENT_GOAL)) {
        ui->banner_ticks = BANNER_TICKS;
    }
    bool top_is_free = world_mode(world) == MODE_FIELD;
    slide_tick(&ui->banner, ui->banner_ticks > 0 && top_is_free, 14);
    slide_tick(&ui->hud, world->hud.ticks > 0 && top_is_free && !ui->banner_ticks, 12);
    screens_tick(&ui->screens, ui->game, world);
    if (pages_tick(&ui->pages, ui->game, world, events)) {
        sounds_add(ui->sounds, "buzz");
    }
}

void ui_draw(const Ui *ui, const World *world, const Labels *labels, float blend) {
    Frame frame = {.gfx = ui->gfx,
                   .stage = ui->stage,
                   .game = ui->game,
                   .world = world,
                   .labels = labels,
                   .device = tf_device(world),
                   .size = canvas_size(ui->gfx),
                   .ticks = ui->ticks,
                   .blend = blend};
    canvas_begin(ui->gfx);
    signpost_draw(&frame);
    switch_icon_draw(&frame, ui->switch_icon);
    battle_ui_draw(&frame, &ui->battle);
    fade_draw(&frame);
    script_hud_draw(&frame, &ui->screens);
    hud_draw(&frame, slide_at(ui->hud, blend));
    banner_draw(&frame, slide_at(ui->banner, blend));
    dialogue_draw(&frame, &ui->typewriter, ui->speaker, slide_at(ui->dialogue, blend));
    berries_draw(&frame, slide_at(ui->berries, blend));
    skip_hint_draw(&frame, slide_at(ui->skip_hint, blend));
    if (!ui->screens.lingers) {
        cards_draw(&frame, &ui->cards);
    }
    choice_draw(&frame, &ui->offer, ui->cursor, !ui->live || !ui->guard.left, slide_at(ui->choice, blend));
    ending_draw(&frame, ui->live && !ui->guard.left ? ui->way_out : NULL, slide_at(ui->ending, blend));
    prompt_draw(&frame, &ui->prompt);
    inn_draw(&frame, &ui->pages);
    shop_draw(&frame, &ui->pages);
    screen_draw(&frame, &ui->screens, &ui->pages);
    level_draw(&frame, &ui->pages);
    mash_guard_draw(&frame, &ui->guard);
    pause_draw(&frame, &ui->pages);
    canvas_end(ui->gfx);
}

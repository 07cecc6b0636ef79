#include "ui/prompts/prompt.h"

#include "strings/line.h"
#include <string.h>

static const struct {
    const CommandType *type;
    PromptDraw *draw;
} PROMPTS[] = {
    {&BLOCK_COMMAND, block_command_draw},
    {&HOLD_KEY_COUNTDOWN, hold_key_countdown_draw},
    {&RANDOM_PRESS_BAR, press_bar_draw},
    {&MULTI_PRESS_BAR, press_bar_draw},
    {&LONG_RANDOM_BAR, long_random_bar_draw},
    {&RANDOM_PRESS_KEY_TIMER, random_press_key_timer_draw},
    {&AIM_COMMAND, aim_draw},
    {&CROSSHAIRS, crosshairs_draw},
    {&TAPPING_KEY, tapping_key_draw},
    {&RANDOM_TAPPING_BAR, random_tapping_bar_draw},
    {&SEQUENTIAL_KEYS, sequential_keys_draw},
    {&PRESS_KEY, press_key_draw},
    {&PRESS_KEY_TIMER, press_key_timer_draw},
};

enum { FROM_BOTTOM = 84, VERDICT_TICKS = 36, POP_TICKS = 8 };

PromptDraw *prompt_picture(const CommandType *type) {
    for (size_t i = 0; i < COUNT(PROMPTS); i++) {
        if (PROMPTS[i].type == type) {
            return PROMPTS[i].draw;
        }
    }
    return NULL;
}

void prompt_tick(Prompt *prompt, const World *world, Outcome outcome) {
    bool running = world->command.def.type != NONE;
    if (running) {
        prompt->command = world->command;
    } else if (prompt->pending) {
        prompt->command.outcome = (int32_t)outcome;
        prompt->command.result = world->command.result;
    }
    prompt->pending = running && world->command.outcome == OUTCOME_PENDING;
    prompt->since_outcome = prompt->pending ? 0 : MIN(prompt->since_outcome + 1, VERDICT_TICKS);
    bool lingers = prompt->slide.now > 0 && prompt->since_outcome < VERDICT_TICKS;
    slide_tick(&prompt->slide, running || lingers, 6);
}

void draw_time_left(const Frame *frame, const PromptView *view, Rect rect, int32_t ticks, int32_t timer) {
    int32_t shown = command_deadline(view->command, timer) - view->command->assists.lag;
    draw_gauge(frame, rect, 1 - (float)ticks / (float)shown, COLOR_ICE, COLOR_SLATE);
}

/* A bar beside a key, for a game's own commands. */
static const char *draw_generic(const Frame *frame, const PromptView *view, const CommandType *type) {
    enum { BAR = 380, GLYPH = 68 };
    Gauge gauge;
    memcpy(&gauge, view->state, sizeof gauge);
    TfKey key = (TfKey)gauge.key;
    float glyph = glyph_width(frame, key, GLYPH);
    Rect card = rect_around(view->middle, BAR + glyph + 100, 104);
    Rect bar = {card.x + 40, view->middle.y - 20, BAR, 40};
    draw_card(frame, card, COLOR_PAPER, 52);
    draw_gauge(frame, bar, gauge.part,
               view->outcome == OUTCOME_FAIL      ? COLOR_RED
               : view->outcome == OUTCOME_SUCCESS ? COLOR_LEAF
                                                  : COLOR_GOLD,
               COLOR_SLATE);
    glyph_draw(frame, key, (Point){bar.x + BAR + 24 + glyph / 2, view->middle.y}, GLYPH,
               tf_held(frame->world, key) ? COLOR_GOLD : COLOR_WHITE);
    return declared_text(frame->game, type->advice);
}

static void draw_verdict(const Frame *frame, const Prompt *prompt, Point at) {
    bool success = prompt->command.outcome == OUTCOME_SUCCESS;
    float grown = 0.5F + 0.5F * overshoot(((float)prompt->since_outcome + frame->blend) / POP_TICKS);
    TextStyle style = {
        .size = 48, .color = success ? COLOR_GOLD : COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER};
    at.x += 26;
    /* A failure with a good score still does something. */
    const char *verdict = success ? "Nice!" : prompt->command.result.score >= SCORE_MAX / 2 ? "Almost" : "Missed";
    float width = canvas_text(frame->gfx, verdict, -1, at, style);
    canvas_picture(frame->gfx, success ? "ui/tick" : "ui/cross",
                   square_around((Point){at.x - width / 2 - 38, at.y}, 58 * grown), (PictureStyle){0});
}

void prompt_draw(const Frame *frame, const Prompt *prompt) {
    float shown = slide_at(prompt->slide, frame->blend);
    if (shown <= 0) {
        return;
    }
    const Command *command = &prompt->command;
    PromptView view = {.command = command,
                       .params = GAME_AT(frame->game, char, command->def.params),
                       .state = command->state,
                       .outcome = (Outcome)command->outcome,
                       .lead = prompt->pending && !frame->world->paused ? frame->blend - 1 : 0,
                       .middle = {frame->size.x / 2, frame->size.y - FROM_BOTTOM + (1 - overshoot(shown)) * 220}};
    const CommandType *type = command_type(frame->game, command->def.type);
    PromptDraw *draw = prompt_picture(type);
    const char *advice = "";
    if (draw) {
        advice = draw(frame, &view);
    } else if (type->advice) {
        advice = draw_generic(frame, &view, type);
    }
    Point above = {view.middle.x, view.middle.y - 88};
    if (prompt->pending) {
        canvas_text(frame->gfx, command->assists.automatic ? "Automatic" : advice, -1, above,
                    (TextStyle){.size = 38, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER});
    } else {
        draw_verdict(frame, prompt, above);
    }
}

/* A countdown beside a question mark, which turns into the key to press. */
#include "sim/commands/random_press_key_timer.h"
#include "ui/prompts/prompt.h"

enum { GLYPH = 68 };

const char *random_press_key_timer_draw(const Frame *frame, const PromptView *view) {
    const RandomPressKeyTimer *params = view->params;
    const RandomPressKeyTimerState *state = view->state;
    int32_t since = state->step - params->points * params->timer;
    float timepoints = ((float)state->step + view->lead) / (float)params->timer;

    /* As wide as any key needs, so that the card does not give this one away. */
    float glyph = 0;
    for (TfKey key = TF_UP; key <= TF_SWITCH; key++) {
        glyph = maxf(glyph, glyph_width(frame, key, GLYPH));
    }
    Rect card = rect_around(view->middle, COUNTDOWN_BAR + glyph + 140, 104);
    Point left = {card.x + 52, view->middle.y};
    Point middle = {card.x + card.width - 34 - glyph / 2, left.y};
    Rect bar = {left.x - 12, left.y - 12, COUNTDOWN_BAR + 24, 24};
    draw_card(frame, card, COLOR_PAPER, 52);
    if (since < 0) {
        draw_gauge(frame, bar, (timepoints - 1) / (float)(params->points - 1), COLOR_GOLD, COLOR_SLATE);
        draw_timepoints(frame, left, params->points, state->step / params->timer);
        canvas_text(frame->gfx, "?", -1, middle, (TextStyle){.size = GLYPH, .align = ALIGN_CENTER});
        return "Get ready...";
    }
    bar.width += 16;
    draw_gauge(frame, bar, 1 - maxf((float)since + view->lead, 0) / (float)state->window,
               view->outcome == OUTCOME_FAIL ? COLOR_RED : COLOR_ICE, COLOR_SLATE);
    glyph_draw(frame, (TfKey)state->key, middle, GLYPH, view->outcome == OUTCOME_FAIL ? COLOR_STONE : COLOR_GOLD);
    return "Press it!";
}

/* A bar with a pip for each timepoint and a hexagon for the last, beside the key to hold. */
#include "sim/commands/hold_key_countdown.h"
#include "ui/prompts/prompt.h"

enum { PIP = 38, HEXAGON = 72, GLYPH = 68, MOST_PIPS = 24 };

void draw_timepoints(const Frame *frame, Point left, int32_t points, int32_t passed) {
    float gap = COUNTDOWN_BAR / (float)(points - 1);
    /* With more than fit, the filling bar alone shows the count. */
    for (int32_t i = 0; points <= MOST_PIPS && i < points - 1; i++) {
        float side = minf(PIP, gap) * (i < passed ? 1.1F : 0.8F);
        canvas_picture(frame->gfx, "ui/pip", square_around((Point){left.x + gap * (float)i, left.y}, side),
                       (PictureStyle){.tint = i < passed ? COLOR_GOLD : COLOR_SLATE});
    }
    canvas_picture(frame->gfx, "ui/hexagon", square_around((Point){left.x + COUNTDOWN_BAR, left.y}, HEXAGON),
                   (PictureStyle){.tint = passed >= points ? COLOR_GOLD : COLOR_SLATE});
}

const char *hold_key_countdown_draw(const Frame *frame, const PromptView *view) {
    const HoldKeyCountdown *params = view->params;
    const HoldKeyCountdownState *state = view->state;
    TfKey key = (TfKey)params->key;
    bool ready = state->passed >= params->points;
    bool held = tf_held(frame->world, key);
    float part = CLAMP(((float)state->ticks + (state->waiting ? 0 : view->lead)) / (float)params->timer, 0, 1);
    float filled = CLAMP(((float)state->passed - 1 + part) / (float)(params->points - 1), 0, 1);

    float glyph = glyph_width(frame, key, GLYPH);
    Rect card = rect_around(view->middle, COUNTDOWN_BAR + glyph + 140, 104);
    Point left = {card.x + 52, view->middle.y};
    draw_card(frame, card, COLOR_PAPER, 52);
    canvas_box(frame->gfx, (Rect){left.x - 12, left.y - 12, COUNTDOWN_BAR + 24, 24},
               (BoxStyle){.fill = COLOR_SLATE, .outline = COLOR_INK, .radius = 12, .thickness = 4});
    if (filled > 0) {
        canvas_box(frame->gfx, (Rect){left.x - 8, left.y - 8, COUNTDOWN_BAR * filled + 16, 16},
                   (BoxStyle){.fill = view->outcome == OUTCOME_FAIL ? COLOR_RED : COLOR_GOLD, .radius = 8});
    }
    draw_timepoints(frame, left, params->points, state->passed);
    if (ready) {
        canvas_picture(frame->gfx, "ui/ring",
                       square_around((Point){left.x + COUNTDOWN_BAR, left.y}, HEXAGON * (1.1F + part)),
                       (PictureStyle){.tint = color_fade(COLOR_GOLD, 1 - part * 0.99F)});
    }

    /* The key sinks while it is held, and lights when it is time to let go. In a demo, an arrow shows which is due. */
    Point middle = {card.x + card.width - 34 - glyph / 2, left.y + (held ? 4 : 0)};
    glyph_draw(frame, key, middle, held ? GLYPH - 6 : GLYPH, ready ? COLOR_WHITE : COLOR_STONE);
    if (command_demo(view->command, params->demo) && view->outcome == OUTCOME_PENDING && held == ready) {
        canvas_picture(frame->gfx, "ui/arrow", square_around((Point){middle.x, card.y - 22 + 6 * wave(frame, 30)}, 56),
                       (PictureStyle){.tint = COLOR_GOLD, .angle = ready ? -90 : 90});
    }
    return ready ? "Let go!" : held ? "Keep holding..." : "Hold it down!";
}

/* A row of keys above a bar of the time left. Those that are done become ticks, and the next is large. */
#include "ui/prompts/prompt.h"

enum { GLYPH = 46, NEXT = 64, GAP = 12, MARGIN = 34 };

static float slot_width(const Frame *frame, const SequentialKeys *params) {
    /* Every slot fits any key, so that nothing moves and a hidden one gives nothing away. */
    float widest = 0;
    for (TfKey key = TF_UP; key <= TF_SWITCH; key++) {
        widest = maxf(widest, glyph_width(frame, key, NEXT));
    }
    return minf(widest + GAP, (frame->size.x - 4 * MARGIN) / (float)params->count);
}

const char *draw_sequence(const Frame *frame, const PromptView *view, const SequentialKeys *params,
                          const SequentialKeysState *state) {
    float slot = slot_width(frame, params);
    Rect card = rect_around(view->middle, slot * (float)params->count + 2 * MARGIN, 116);
    bool slipped = view->outcome == OUTCOME_FAIL || state->rest > 0;
    draw_card(frame, card, COLOR_PAPER, 34);
    draw_time_left(frame, view, (Rect){card.x + MARGIN, card.y + 90, card.width - 2 * MARGIN, 14}, state->ticks,
                   params->timer);
    for (int32_t i = 0; i < params->count; i++) {
        Point at = {card.x + MARGIN + slot * ((float)i + 0.5F), card.y + 48};
        if (i < state->done) {
            canvas_picture(frame->gfx, "ui/tick", square_around(at, GLYPH), (PictureStyle){0});
        } else if (i > state->done && params->hidden) {
            canvas_text(frame->gfx, "?", -1, at,
                        (TextStyle){.size = GLYPH, .color = COLOR_SLATE, .align = ALIGN_CENTER});
        } else if (i > state->done) {
            glyph_draw(frame, (TfKey)state->keys[i], at, GLYPH, COLOR_STONE);
        } else {
            glyph_draw(frame, (TfKey)state->keys[i], at, NEXT, slipped ? COLOR_STONE : COLOR_GOLD);
            if (slipped) {
                canvas_picture(frame->gfx, "ui/cross", square_around((Point){at.x + 24, at.y - 22}, 40),
                               (PictureStyle){0});
            }
        }
    }
    return slipped ? "Once more..." : "Press them in order!";
}

const char *sequential_keys_draw(const Frame *frame, const PromptView *view) {
    return draw_sequence(frame, view, view->params, view->state);
}

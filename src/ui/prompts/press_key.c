/* A key on a hexagon that grows and lights when it is time. For press_key_timer, a ring closes on it first. */
#include "sim/commands/press_key.h"
#include "sim/commands/press_key_timer.h"
#include "ui/prompts/prompt.h"

enum { HEXAGON = 92, LIT = 104, GLYPH = 44, RING_TRAVEL = 62 };

static void draw_key(const Frame *frame, const PromptView *view, TfKey key, bool lit) {
    lit = view->outcome == OUTCOME_PENDING ? lit : view->outcome == OUTCOME_SUCCESS;
    Color tint = view->outcome == OUTCOME_FAIL ? COLOR_RED : lit ? COLOR_GOLD : COLOR_SLATE;
    canvas_picture(frame->gfx, "ui/hexagon", square_around(view->middle, lit ? LIT : HEXAGON),
                   (PictureStyle){.tint = view->outcome == OUTCOME_SUCCESS ? COLOR_LEAF : tint});
    glyph_draw(frame, key, view->middle, lit ? GLYPH + 8 : GLYPH, lit ? COLOR_WHITE : COLOR_STONE);
}

const char *press_key_draw(const Frame *frame, const PromptView *view) {
    const PressKey *params = view->params;
    const PressKeyState *state = view->state;
    if (params->hidden) {
        return "";
    }
    bool locked = state->lockout > 0 && view->outcome == OUTCOME_PENDING;
    draw_key(frame, view, (TfKey)params->key, state->lit && !locked);
    if (locked) {
        canvas_picture(frame->gfx, "ui/cross", square_around((Point){view->middle.x + 40, view->middle.y - 28}, 44),
                       (PictureStyle){0});
    }
    return locked ? "Too soon!" : state->lit ? "Now!" : "Wait for it...";
}

const char *press_key_timer_draw(const Frame *frame, const PromptView *view) {
    const PressKeyTimer *params = view->params;
    const PressKeyTimerState *state = view->state;
    int32_t opens = command_shown(view->command, press_key_timer_opens(params), params->timer).first;
    bool lit = state->ticks >= opens;
    if (view->outcome == OUTCOME_PENDING) {
        /* It lands as the window opens, whatever the timer. */
        float away = lit ? 0 : minf(1 - ((float)state->ticks + view->lead) / (float)MAX(opens, 1), 1);
        Rect ring = square_around(view->middle, LIT + 14 + RING_TRAVEL * away);
        canvas_picture(frame->gfx, "ui/ring", square_around(view->middle, ring.width + 8),
                       (PictureStyle){.tint = COLOR_INK});
        canvas_picture(frame->gfx, "ui/ring", ring, (PictureStyle){.tint = COLOR_WHITE});
    }
    draw_key(frame, view, (TfKey)state->key, lit);
    return lit ? "Now!" : "Wait for the ring...";
}

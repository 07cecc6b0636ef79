/* The bar of both mashing commands, above a thinner one of the time left, beside the keys that fill it. */
#include "sim/commands/random_tapping_bar.h"
#include "sim/commands/tapping_key.h"
#include "ui/prompts/prompt.h"

enum { BAR = 380, GLYPH = 68, GAP = 10, ONE_KEY_BEAT = 5, TWO_KEY_BEAT = 8 };

/* Keys bob to show the pace, or stay down to show a hold. */
static void draw_keys(const Frame *frame, const PromptView *view, const TfKey *keys, uint32_t count, float x) {
    bool hold = view->command->assists.mash == TF_MASH_HOLD;
    uint32_t beat = hold ? 0 : (uint32_t)view->command->tick / (count > 1 ? TWO_KEY_BEAT : ONE_KEY_BEAT);
    for (uint32_t i = 0; i < count; i++) {
        float width = glyph_width(frame, keys[i], GLYPH);
        bool down = view->outcome == OUTCOME_PENDING && (hold ? tf_held(frame->world, keys[i]) : beat % 2 == i);
        glyph_draw(frame, keys[i], (Point){x + width / 2, view->middle.y + (down ? 5 : 0)}, down ? GLYPH - 8 : GLYPH,
                   down ? COLOR_GOLD : COLOR_WHITE);
        x += width + GAP;
    }
}

static const char *draw_mash(const Frame *frame, const PromptView *view, const Mash *mash, const MashState *state,
                             bool random, bool both) {
    if (mash_is_sequence(view->command)) {
        SequentialKeys sequence = mash_sequence(mash, random);
        return draw_sequence(frame, view, &sequence, &state->sequence);
    }
    TfKey keys[] = {both ? TF_LEFT : (TfKey)state->key, TF_RIGHT};
    float glyphs = glyph_width(frame, keys[0], GLYPH) + (both ? GAP + glyph_width(frame, keys[1], GLYPH) : 0);
    Rect card = rect_around(view->middle, BAR + glyphs + 100, 104);
    Rect bar = {card.x + 40, view->middle.y - (mash->timer ? 30 : 20), BAR, 40};
    draw_card(frame, card, COLOR_PAPER, 52);
    draw_gauge(frame, bar, (float)state->bar / MASH_FULL,
               view->outcome == OUTCOME_FAIL ? COLOR_RED
               : state->bar == MASH_FULL     ? COLOR_LEAF
                                             : COLOR_GOLD,
               COLOR_SLATE);
    if (mash->timer) {
        draw_time_left(frame, view, (Rect){bar.x + 8, bar.y + 48, BAR - 16, 14}, state->ticks, mash->timer);
    }
    draw_keys(frame, view, keys, both ? 2 : 1, bar.x + BAR + 24);
    if (view->command->assists.mash == TF_MASH_HOLD) {
        return both ? "Hold either one!" : random ? "Hold the one shown!" : "Hold it down!";
    }
    return both ? "Left, right, left, right!" : random ? "Tap the one shown, fast!" : "Tap it fast!";
}

const char *tapping_key_draw(const Frame *frame, const PromptView *view) {
    const TappingKey *params = view->params;
    const TappingKeyState *state = view->state;
    return draw_mash(frame, view, &params->mash, &state->mash, false, params->key == TAPPING_LEFT_RIGHT);
}

const char *random_tapping_bar_draw(const Frame *frame, const PromptView *view) {
    const RandomTappingBar *params = view->params;
    const RandomTappingBarState *state = view->state;
    return draw_mash(frame, view, &params->mash, &state->mash, true, false);
}

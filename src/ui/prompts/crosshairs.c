/* A ring over the target, or in the middle of the screen, and a card that counts the hits. */
#include "sim/commands/crosshairs.h"
#include "ui/prompts/prompt.h"

enum { UNIT = 56, FARTHEST = 250, SIGHT = 64, PIP = 46, GLYPH = 68 };

static Point ring_middle(const Frame *frame) {
    Point head;
    Point feet;
    int32_t target = frame->world->battle.target;
    if (in_battle(frame->world) && target != NONE && stage_fighter(frame->stage, target, &head, &feet)) {
        return (Point){feet.x, (head.y + feet.y) / 2};
    }
    return (Point){frame->size.x / 2, frame->size.y * 0.4F};
}

static void draw_sight(const Frame *frame, const PromptView *view, bool inside) {
    const CrosshairsState *state = view->state;
    float away = minf(((const Crosshairs *)view->params)->distance * UNIT, FARTHEST);
    float pace = away * CROSSHAIR_TRAVEL / 100 / (float)state->timer;
    Point middle = ring_middle(frame);

    /* The crosshair's dot crosses the ring just as the window opens. */
    float radius = away - pace * ((float)state->first - 0.5F);
    Color fill = view->outcome == OUTCOME_FAIL ? COLOR_RED : inside ? COLOR_LEAF : COLOR_INK;
    /* Only a foe is worth seeing through it. */
    fill = in_battle(frame->world) ? color_fade(fill, 0.4F) : color_mix(COLOR_PAPER, fill, 0.4F);
    canvas_box(frame->gfx, square_around(middle, 2 * radius + 12),
               (BoxStyle){.fill = fill, .outline = COLOR_INK, .radius = radius + 6, .thickness = 12});
    canvas_box(frame->gfx, square_around(middle, 2 * radius + 6),
               (BoxStyle){.outline = COLOR_WHITE, .radius = radius + 3, .thickness = 6});

    float step = maxf((float)state->step + view->lead, 0);
    Vec3 offset = vscale(yaw_direction((float)state->angle), away - pace * step);
    canvas_picture(frame->gfx, "ui/crosshair",
                   square_around((Point){middle.x + offset.x, middle.y - offset.z}, inside ? SIGHT + 16 : SIGHT),
                   (PictureStyle){.tint = inside ? COLOR_GOLD : COLOR_WHITE, .angle = 7 * step});
}

const char *crosshairs_draw(const Frame *frame, const PromptView *view) {
    const Crosshairs *params = view->params;
    const CrosshairsState *state = view->state;
    bool inside = state->step >= state->first && state->step <= state->last && view->outcome != OUTCOME_FAIL;
    draw_sight(frame, view, inside);

    float glyph = glyph_width(frame, TF_JUMP, GLYPH);
    Rect card = rect_around(view->middle, (float)(params->count * (PIP + 8)) + glyph + 84, 104);
    draw_card(frame, card, COLOR_PAPER, 52);
    for (int32_t i = 0; i < params->count; i++) {
        Rect rect = square_around((Point){card.x + 58 + (float)(i * (PIP + 8)), view->middle.y}, PIP);
        bool missed = i == state->hits && view->outcome == OUTCOME_FAIL;
        if (i < state->hits || missed) {
            canvas_picture(frame->gfx, missed ? "ui/cross" : "ui/tick", rect, (PictureStyle){0});
        } else {
            canvas_picture(frame->gfx, "ui/pip", rect, (PictureStyle){.tint = COLOR_STONE});
        }
    }
    glyph_draw(frame, TF_JUMP, (Point){card.x + card.width - 34 - glyph / 2, view->middle.y},
               inside ? GLYPH : GLYPH - 8, inside ? COLOR_WHITE : COLOR_STONE);
    return "Press inside the ring!";
}

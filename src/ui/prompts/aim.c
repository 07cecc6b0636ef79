/* A sight that runs along a rail of targets, each exactly as long as the places from which it is hit. */
#include "sim/commands/aim.h"
#include "ui/prompts/prompt.h"

enum { RAIL = 620, THICK = 18, TARGET = 50, SIGN = 32, SIGHT = 72, GLYPH = 68 };

static void draw_target(const Frame *frame, Rect rect, Color fill) {
    Point middle = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    float width = maxf(rect.width, 12);
    canvas_box(frame->gfx, rect_around(middle, width, rect.height),
               (BoxStyle){.fill = fill, .outline = COLOR_INK, .radius = 5, .thickness = 4});
    canvas_picture(frame->gfx, "ui/star", square_around(middle, minf(SIGN, width - 8)), (PictureStyle){0});
}

/* A battle's marks are its beat's targets, in order. A second sight shows whose the mark is. */
static void point_at_fighter(const Frame *frame, int32_t mark) {
    const World *world = frame->world;
    uint32_t targets =
        world->battle.phase == PHASE_PROMPT && world->command.marks.count ? world->battle.beat.targets : 0;
    for (int32_t i = 0; i < mark; i++) {
        targets &= targets - 1;
    }
    Point head;
    Point feet;
    if (targets && stage_fighter(frame->stage, __builtin_ctz(targets), &head, &feet)) {
        canvas_picture(frame->gfx, "ui/crosshair", square_around((Point){feet.x, (head.y + feet.y) / 2}, SIGHT + 14),
                       (PictureStyle){.tint = COLOR_GOLD});
    }
}

const char *aim_draw(const Frame *frame, const PromptView *view) {
    const AimCommand *aim = view->params;
    const AimState *state = view->state;
    int32_t place = aim_place(aim, state->step);
    int32_t under = view->outcome == OUTCOME_FAIL ? NONE : aim_target_at(view->command, aim, state, place);
    bool lit = under != NONE && state->step >= 0;
    if (lit) {
        point_at_fighter(frame, under);
    }

    float glyph = glyph_width(frame, TF_JUMP, GLYPH);
    Rect card = rect_around(view->middle, RAIL + glyph + 136, 104);
    bool timed = aim->timer && !command_demo(view->command, aim->demo);
    Point left = {card.x + 56, view->middle.y - (timed ? 8 : 0)};
    float pace = RAIL / (float)(aim->sweep + 1);
    draw_card(frame, card, COLOR_PAPER, 52);
    draw_gauge(frame, (Rect){left.x - 12, left.y - THICK / 2.0F, RAIL + 24, THICK}, 0, 0, COLOR_SLATE);
    if (timed) {
        draw_time_left(frame, view, (Rect){left.x, left.y + 39, RAIL, 12}, MAX(state->step, 0), aim->timer);
    }
    glyph_draw(frame, TF_JUMP, (Point){card.x + card.width - 34 - glyph / 2, view->middle.y}, lit ? GLYPH : GLYPH - 8,
               lit ? COLOR_WHITE : COLOR_STONE);

    for (int32_t first = 0, end = 0; first <= aim->sweep; first = end) {
        int32_t target = aim_target_at(view->command, aim, state, first);
        while (end <= aim->sweep && aim_target_at(view->command, aim, state, end) == target) {
            end++;
        }
        if (target != NONE) {
            bool passed_over = view->outcome != OUTCOME_PENDING && target != under;
            draw_target(
                frame,
                (Rect){left.x + pace * (float)first, left.y - TARGET / 2.0F, pace * (float)(end - first), TARGET},
                passed_over ? COLOR_STONE : COLOR_LEAF);
        }
    }

    float along = (float)place + view->lead * (float)(place - aim_place(aim, state->step - 1));
    Point at = {left.x + (along + 0.5F) * pace, left.y};
    canvas_picture(frame->gfx, "ui/crosshair", square_around(at, lit ? SIGHT + 14 : SIGHT),
                   (PictureStyle){.tint = view->outcome == OUTCOME_FAIL ? COLOR_RED
                                          : lit                         ? COLOR_GOLD
                                                                        : COLOR_ICE});
    return state->count > 1 ? "Press on a target!" : "Press on the target!";
}

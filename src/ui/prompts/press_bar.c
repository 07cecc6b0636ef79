/* The commands in which a cursor runs along a bar: with one target, or with several marks. */
#include "sim/commands/press_bar.h"
#include "sim/commands/long_random_bar.h"
#include "ui/prompts/prompt.h"

enum { SHORT_BAR = 440, LONG_BAR = 720, THICK = 30, TARGET = 46, GLYPH = 68, LEAF = 46, SIGN = 34 };

/* A place on it is the number of ticks that the cursor takes to get there. */
typedef struct BarTrack {
    Point left;
    float pace; /* the distance between places */
    int32_t reach;
} BarTrack;

static Point place_on(BarTrack track, float place) {
    return (Point){track.left.x + (clampf(place, -0.5F, (float)track.reach + 0.5F) + 0.5F) * track.pace, track.left.y};
}

static BarTrack draw_track(const Frame *frame, const PromptView *view, float width, int32_t reach, bool lit) {
    float glyph = glyph_width(frame, TF_JUMP, GLYPH);
    Rect card = rect_around(view->middle, width + glyph + 116, 104);
    BarTrack track = {{card.x + 46, view->middle.y + 6}, width / (float)(reach + 1), reach};
    draw_card(frame, card, COLOR_PAPER, 52);
    draw_gauge(frame, (Rect){track.left.x - 12, track.left.y - THICK / 2.0F, width + 24, THICK}, 0, 0, COLOR_SLATE);
    glyph_draw(frame, TF_JUMP, (Point){card.x + card.width - 34 - glyph / 2, view->middle.y}, lit ? GLYPH : GLYPH - 8,
               lit ? COLOR_WHITE : COLOR_STONE);
    return track;
}

/* A box whose edges are exactly those of the window, with a sign that says what has become of it. */
static void draw_target(const Frame *frame, BarTrack track, Window window, Outcome outcome) {
    static const Color FILLS[] = {COLOR_LEAF, COLOR_CREAM, COLOR_STONE};
    static const char *const SIGNS[] = {"ui/star", "ui/tick", "ui/cross"};
    Point middle = place_on(track, (float)(window.first + window.last) / 2);
    float width = maxf((float)(window.last - window.first + 1) * track.pace, 10);
    canvas_box(frame->gfx, rect_around(middle, width, TARGET),
               (BoxStyle){.fill = FILLS[outcome], .outline = COLOR_INK, .radius = 5, .thickness = 4});
    canvas_picture(frame->gfx, SIGNS[outcome], square_around(middle, minf(SIGN, width - 6)), (PictureStyle){0});
}

static void draw_cursor(const Frame *frame, BarTrack track, float place) {
    Point at = place_on(track, place);
    canvas_box(frame->gfx, rect_around(at, 10, TARGET + 14),
               (BoxStyle){.fill = COLOR_WHITE, .outline = COLOR_INK, .radius = 5, .thickness = 3});
    canvas_picture(frame->gfx, "ui/cursor", square_around((Point){at.x, at.y - 42}, LEAF), (PictureStyle){.angle = 90});
}

const char *press_bar_draw(const Frame *frame, const PromptView *view) {
    const PressBarState *state = view->state;
    int32_t place = MIN(state->step, 2 * state->reach - state->step);
    bool inside = place >= state->first && place <= state->last;
    BarTrack track = draw_track(frame, view, SHORT_BAR, state->reach, inside);
    draw_target(frame, track, (Window){state->first, state->last}, view->outcome);
    draw_cursor(frame, track, (float)place + (state->step > state->reach ? -view->lead : view->lead));
    return "Press in the box!";
}

const char *long_random_bar_draw(const Frame *frame, const PromptView *view) {
    const LongRandomBar *params = view->params;
    const LongRandomBarState *state = view->state;
    Window next = {0, -1};
    if (state->next < params->points) {
        next = long_bar_window(view->command, params, state->places[state->next]);
    }
    bool inside = state->step >= next.first && state->step <= next.last;
    BarTrack track = draw_track(frame, view, LONG_BAR, params->timer - 1, inside);
    /* Backwards, because where wide marks overlap, the earlier takes the press. */
    for (int32_t i = params->points - 1; i >= 0; i--) {
        Outcome outcome = i >= state->next ? OUTCOME_PENDING : state->hit & TF_BIT(i) ? OUTCOME_SUCCESS : OUTCOME_FAIL;
        draw_target(frame, track, long_bar_window(view->command, params, state->places[i]), outcome);
    }
    draw_cursor(frame, track, (float)state->step + view->lead);
    return "Press in every box!";
}

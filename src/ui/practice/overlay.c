#include "ui/practice/overlay.h"

#include "session/timers.h"
#include "strings/line.h"
#include "ui/reasons.h"

enum { TEXT = 20, ROW = 34, MARGIN = 16, TIMERS_MAX = 12, REFUSAL_TICKS = 180 };

#define COLOR_PANEL color_fade(COLOR_INK, 0.85F)

static const char *const HELP[TOOL_COUNT] = {
    [TOOL_REWIND] = "Hold to rewind",
    [TOOL_FAST] = "Hold to fast-forward",
    [TOOL_SLOW] = "Slow motion: 1/2, 1/4, 1/8, off",
    [TOOL_FREEZE] = "Freeze, or carry on",
    [TOOL_ADVANCE] = "Advance one tick",
    [TOOL_RETREAT] = "Go back one tick",
    [TOOL_EARLIER] = "Five seconds earlier",
    [TOOL_LATER] = "Five seconds later",
    [TOOL_START] = "To the start",
    [TOOL_END] = "To the end",
    [TOOL_SAVE] = "Save the state",
    [TOOL_NEXT_STATE] = "Next state slot",
    [TOOL_LOAD] = "Load the state",
    [TOOL_TAKE_OVER] = "Take over, or play back",
    [TOOL_HELP] = "This page",
    [TOOL_INPUTS] = "Input display",
    [TOOL_COLLIDERS] = "Colliders, volumes and timers",
    [TOOL_STATUS] = "Tick counter and refusals",
};

/* A line on a dark strip. */
static void draw_strip(const Frame *frame, const char *text, Point at, Color color) {
    float width = canvas_text_width(frame->gfx, text, -1, TEXT) + 24;
    canvas_box(frame->gfx, (Rect){at.x, at.y - 15, width, 30}, (BoxStyle){.fill = COLOR_PANEL, .radius = 8});
    canvas_text(frame->gfx, text, -1, (Point){at.x + 12, at.y}, (TextStyle){.size = TEXT, .color = color});
}

static void draw_help(const Frame *frame) {
    enum { ROWS = (TOOL_COUNT + 1) / 2, STEP = 46, COLUMN = 520, CAP = 170 };
    Rect card = rect_around((Point){frame->size.x / 2, frame->size.y / 2}, 2 * COLUMN + 60, ROWS * STEP + 170);
    draw_veil(frame, 0.6F);
    draw_card(frame, card, COLOR_PAPER, 32);
    canvas_text(frame->gfx, "Practice tools", -1, (Point){frame->size.x / 2, card.y + 50},
                (TextStyle){.size = 38, .align = ALIGN_CENTER});
    for (int tool = 0; tool < TOOL_COUNT; tool++) {
        int column = tool / ROWS;
        Point at = {card.x + 36 + (float)(column * COLUMN), card.y + 114 + (float)(tool % ROWS * STEP)};
        canvas_box(frame->gfx, (Rect){at.x, at.y - 18, CAP, 36},
                   (BoxStyle){.fill = COLOR_CREAM, .outline = COLOR_INK, .radius = 9, .thickness = 2});
        draw_fitted(frame, frame->labels->tools[tool], (Point){at.x + CAP / 2.0F, at.y}, CAP - 16,
                    (TextStyle){.size = 26, .align = ALIGN_CENTER});
        draw_fitted(frame, HELP[tool], (Point){at.x + CAP + 14, at.y}, COLUMN - CAP - 30, (TextStyle){.size = 22});
    }
    canvas_text(frame->gfx, "On a pad, the left shoulder button rewinds and the right one fast-forwards.", -1,
                (Point){frame->size.x / 2, card.y + card.height - 42},
                (TextStyle){.size = TEXT, .color = COLOR_SLATE, .align = ALIGN_CENTER});
}

static void draw_inputs(const Frame *frame, const Session *session) {
    static const Point PLACES[TF_KEY_COUNT] = {
        [TF_UP] = {72, 30},     [TF_DOWN] = {72, 74},     [TF_LEFT] = {28, 74},    [TF_RIGHT] = {116, 74},
        [TF_JUMP] = {352, 74},  [TF_ABILITY] = {272, 74}, [TF_SWITCH] = {192, 74}, [TF_HUD] = {192, 30},
        [TF_PAUSE] = {272, 30}, [TF_HELP] = {352, 30},
    };
    /* A battle has its orders at the bottom. */
    Rect panel = {frame->size.x - MARGIN - 490, in_battle(frame->world) ? 104 : frame->size.y - 160, 490, 104};
    canvas_box(frame->gfx, panel, (BoxStyle){.fill = COLOR_PANEL, .radius = 12});
    for (TfKey key = TF_UP; key < TF_KEY_COUNT; key++) {
        Point at = {panel.x + PLACES[key].x, panel.y + PLACES[key].y};
        bool held = tf_held(frame->world, key);
        Color fill = tf_pressed(frame->world, key) ? COLOR_WHITE : held ? COLOR_GOLD : COLOR_SLATE;
        if (key <= TF_RIGHT) {
            glyph_draw(frame, key, at, 38, fill);
        } else {
            canvas_box(frame->gfx, rect_around(at, 74, 36), (BoxStyle){.fill = fill, .radius = 8});
            canvas_text(frame->gfx, KEY_NAMES[key], -1, at,
                        (TextStyle){.size = 18, .color = held ? COLOR_INK : COLOR_WHITE, .align = ALIGN_CENTER});
        }
    }
    Point stick = {panel.x + 442, panel.y + 52};
    canvas_box(frame->gfx, square_around(stick, 76), (BoxStyle){.outline = COLOR_SLATE, .radius = 38, .thickness = 3});
    stick = (Point){stick.x + 30 * session->input.stick_x, stick.y - 30 * session->input.stick_y};
    canvas_box(frame->gfx, square_around(stick, 16), (BoxStyle){.fill = COLOR_GOLD, .radius = 8});
}

static void draw_timers(const Frame *frame) {
    g_auto(GStrv) lines = timers_running(frame->game, frame->world);
    guint count = g_strv_length(lines);
    for (guint i = 0; i < MIN(count, TIMERS_MAX); i++) {
        g_autofree char *more = count > TIMERS_MAX ? g_strdup_printf("and %u more", count - i) : NULL;
        draw_strip(frame, more && i == TIMERS_MAX - 1 ? more : lines[i], (Point){MARGIN, (float)(130 + i * ROW)},
                   COLOR_WHITE);
    }
}

static char *describe_time(const Frame *frame, const Tools *tools, const Session *session) {
    if (tools->rewinding) {
        return session->tick ? g_strdup_printf("Rewinding ×%d", tools_rewind_speed(tools)) : g_strdup("At the start");
    }
    if (tools->fast) {
        return g_strdup_printf("Fast-forward ×%d", FAST_SPEED);
    }
    if (tools->frozen) {
        return g_strdup_printf("Frozen. Press %s to carry on", frame->labels->tools[TOOL_FREEZE]);
    }
    return tools->slow ? g_strdup_printf("Slow motion 1/%u", TF_BIT(tools->slow)) : NULL;
}

/* The present on the whole timeline. */
static void draw_timeline(const Frame *frame, const Tools *tools, const Session *session) {
    uint32_t tick = session->tick;
    uint32_t ticks = session->record->ticks;
    Rect panel = {MARGIN, frame->size.y - 48, frame->size.x - 2 * MARGIN, 36};
    float y = panel.y + panel.height / 2;
    canvas_box(frame->gfx, panel, (BoxStyle){.fill = COLOR_PANEL, .radius = 10});
    uint32_t seconds = tick / TICKS_PER_SECOND;
    g_autofree char *text = g_strdup_printf("Tick %u of %u   %u:%02u", tick, ticks, seconds / 60, seconds % 60);
    draw_fitted(frame, text, (Point){panel.x + 12, y}, 290, (TextStyle){.size = TEXT, .color = COLOR_WHITE});
    g_autofree char *mode =
        g_strdup_printf("%s   State %d", session_playing_back(session) ? "Playback" : "Live", tools->state + 1);
    canvas_text(frame->gfx, mode, -1, (Point){panel.x + panel.width - 12, y},
                (TextStyle){.size = TEXT, .color = COLOR_WHITE, .align = ALIGN_RIGHT});
    Rect bar = {panel.x + 320, y - 4, panel.width - 530, 8};
    canvas_box(frame->gfx, bar, (BoxStyle){.fill = COLOR_SLATE, .radius = 4});
    bar.width *= (float)tick / (float)MAX(ticks, 1);
    canvas_box(frame->gfx, bar, (BoxStyle){.fill = COLOR_TEAL});
    canvas_box(frame->gfx, square_around((Point){bar.x + bar.width, y}, 18),
               (BoxStyle){.fill = COLOR_GOLD, .radius = 9});
}

static void draw_status(const Frame *frame, const Tools *tools, const Session *session) {
    Point at = {MARGIN, frame->size.y - 71};
    bool status = tools_show(tools, TOOL_STATUS);
    g_autofree char *time = describe_time(frame, tools, session);
    if (status || time || tools->timeline_time) {
        draw_timeline(frame, tools, session);
    }
    g_autofree char *refusal =
        status && tools->refusal && session->tick - tools->refused_tick < REFUSAL_TICKS
            ? g_strdup_printf("Tick %u, %s: %s", tools->refused_tick, KEY_NAMES[tools->refused],
                              declared_text(frame->game, reason_in_game(frame->game, tools->refusal)))
            : NULL;
    const char *lines[] = {time, refusal, tools->note_time ? tools->note : NULL};
    const Color colors[] = {COLOR_GOLD, COLOR_CREAM, COLOR_ICE};
    for (size_t i = 0; i < COUNT(lines); i++) {
        if (lines[i]) {
            draw_strip(frame, lines[i], at, colors[i]);
            at.y -= ROW;
        }
    }
}

void overlay_draw(const Frame *frame, const Tools *tools, const Session *session) {
    if (tools->rewinding) {
        canvas_box(frame->gfx, (Rect){0, 0, frame->size.x, frame->size.y},
                   (BoxStyle){.fill = color_fade(COLOR_ICE, 0.18F), .outline = COLOR_TEAL, .thickness = 6});
    }
    if (tools_show(tools, TOOL_COLLIDERS)) {
        if (!in_battle(frame->world) && !frame->world->paused) {
            colliders_draw(frame, session);
        }
        draw_timers(frame);
    }
    if (tools_show(tools, TOOL_INPUTS)) {
        draw_inputs(frame, session);
    }
    draw_status(frame, tools, session);
    if (tools_show(tools, TOOL_HELP)) {
        draw_help(frame);
    }
}

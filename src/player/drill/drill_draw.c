#include "player/drill/drill.h"

#include "ui/pages/list.h"

#include <math.h>

enum { SHEET = 1040, MENU_ROWS = 14, ROW = 36, CHART = 900, CHART_HEIGHT = 130, SWING = 400 };

/* A place on the page, across from its middle and down from its top. */
static Point spot(const Frame *frame, float x, float y) {
    return (Point){frame->size.x / 2 + x, (frame->size.y - CANVAS_HEIGHT) / 2 + y};
}

static void say(const Frame *frame, const char *text, float x, float y, float size, Color color) {
    draw_fitted(frame, text, spot(frame, x, y), SHEET - 60,
                (TextStyle){.size = size, .color = color, .align = ALIGN_CENTER});
}

/* As in "Hold key countdown". Free with g_free. */
static char *title_of(const Drill *drill, int index) {
    bool lag = index == (int)drill->exercises->len;
    char *title = g_strdelimit(g_strdup(lag ? "display lag" : drill_exercise(drill, index)->type->name), "_", ' ');
    title[0] = g_ascii_toupper(title[0]);
    return title;
}

static void hint_at(const Frame *frame, TfKey key, const char *text, float x, float y, Color color) {
    draw_hint(frame, key, text, spot(frame, x, y), (TextStyle){.size = 26, .color = color, .align = ALIGN_CENTER});
}

/* A line of the manual, without its Markdown. */
static void explain(const Frame *frame, const char *doc, float y, float size, Color color) {
    g_autoptr(GString) text = g_string_new(doc);
    g_string_replace(text, "`", "", 0);
    draw_wrapped(frame, text->str, rect_around(spot(frame, 0, y), SHEET - 80, 2.4F * size),
                 (TextStyle){.size = size, .color = color, .align = ALIGN_CENTER});
}

static void draw_sheet(const Frame *frame, const char *title, float height) {
    canvas_text(frame->gfx, title, -1, spot(frame, -SHEET / 2.0F, 44),
                (TextStyle){.size = 46, .color = COLOR_GOLD, .outline = COLOR_INK});
    draw_card(frame, rect_around(spot(frame, 0, 86 + height / 2), SHEET, height), COLOR_PAPER, 24);
}

static void draw_menu(const Drill *drill, const Frame *frame) {
    int count = (int)drill->exercises->len;
    int shown = MIN(count + 1, MENU_ROWS);
    float bottom = 86 + ROW * (float)shown + 108;
    draw_sheet(frame, "Drills", bottom - 86);
    hint_at(frame, TF_JUMP, "Start", SHEET / 2.0F - 80, 44, COLOR_WHITE);
    Point corner = spot(frame, 30 - SHEET / 2.0F, 106);
    List list = {.area = {corner.x, corner.y, SHEET - 60, ROW * (float)shown},
                 .row_height = ROW,
                 .rows = count + 1,
                 .cursor = drill->cursor};
    InView view = list_draw(frame, &list);
    for (int i = view.first; i < view.end; i++) {
        RowSpace row = list_row(&list, i);
        g_autofree char *title = title_of(drill, i);
        canvas_text(frame->gfx, title, -1, (Point){row.left, row.y}, (TextStyle){.size = 26});
        const Tally *tally = i < count ? &drill_exercise(drill, i)->tally : NULL;
        g_autofree char *score = !tally         ? g_strdup_printf("set to %d", drill->settings.lag)
                                 : tally->tries ? g_strdup_printf("%d of %d", tally->successes, tally->tries)
                                                : g_strdup("");
        canvas_text(frame->gfx, score, -1, (Point){row.right, row.y}, (TextStyle){.size = 24, .align = ALIGN_RIGHT});
    }
    explain(frame,
            drill->cursor < count ? drill_exercise(drill, drill->cursor)->type->doc
                                  : "Measure how late your display is, so that your presses are judged fairly.",
            bottom - 44, 24, COLOR_SLATE);
}

static void draw_histogram(const Frame *frame, const Tally *tally, float base) {
    Histogram histogram = tally_histogram(tally);
    float bin = CHART / (float)histogram.bins;
    float unit = bin / (float)histogram.step;
    Point origin = spot(frame, -CHART / 2.0F, base);
    if (tally->timed) {
        Rect window = {origin.x + unit * (float)(tally->window.first - histogram.first), origin.y - CHART_HEIGHT - 32,
                       unit * (float)(tally->window.last - tally->window.first + 1), CHART_HEIGHT + 34};
        canvas_box(frame->gfx, window,
                   (BoxStyle){.fill = color_fade(COLOR_LEAF, 0.35F), .outline = COLOR_LEAF, .thickness = 2});
        say(frame, "window", 0, base - CHART_HEIGHT - 16, 20, 0);
    }
    for (int i = 0; i < histogram.bins; i++) {
        float height = CHART_HEIGHT * (float)histogram.counts[i] / (float)MAX(histogram.tallest, 4);
        if (histogram.counts[i]) {
            canvas_box(frame->gfx, (Rect){origin.x + bin * (float)i + 1, origin.y - height - 3, bin - 2, height + 5},
                       (BoxStyle){.fill = COLOR_GOLD, .outline = COLOR_INK, .radius = 3, .thickness = 2});
        }
        if (i % 5 == 0) {
            int value = histogram.first + i * histogram.step + histogram.step / 2;
            g_autofree char *label = g_strdup_printf(tally->timed && value ? "%+d" : "%d", value);
            say(frame, label, bin * ((float)i + 0.5F) - CHART / 2.0F, base + 20, 20, 0);
        }
    }
    canvas_box(frame->gfx, (Rect){origin.x, origin.y, CHART, 3}, (BoxStyle){.fill = COLOR_INK});
    say(frame, tally->timed ? "early  -  ticks from the middle of the window  -  late" : "presses a second", 0,
        base + 46, 20, COLOR_SLATE);
}

static void draw_practice(const Drill *drill, Frame *frame) {
    const Exercise *exercise = drill_exercise(drill, drill->cursor);
    const Tally *tally = &exercise->tally;
    g_autofree char *title = title_of(drill, drill->cursor);
    draw_sheet(frame, title, 356);
    if (tally->tries) {
        g_autofree char *mean = tally_mean(tally);
        g_autofree char *counts =
            g_strdup_printf("%d of %d        Streak %d (best %d)        Mean: %s", tally->successes, tally->tries,
                            tally->streak, tally->best_streak, mean);
        float width = canvas_text_width(frame->gfx, tally->last, -1, 34);
        canvas_picture(frame->gfx, tally->succeeded ? "ui/tick" : "ui/cross",
                       square_around(spot(frame, -width / 2 - 8, 128), 44), (PictureStyle){0});
        say(frame, tally->last, 26, 128, 34, 0);
        say(frame, counts, 0, 174, 24, 0);
        draw_histogram(frame, tally, 366);
    } else {
        explain(frame, exercise->type->doc, 170, 28, 0);
        say(frame, "Your results will show here.", 0, 400, 24, COLOR_SLATE);
    }
    frame->game = exercise->game;
    frame->world = drill->world;
    prompt_draw(frame, &drill->prompt);
}

/* A ball that crosses the line at one speed, so that the eye can see each beat coming. Presses show only as a count:
 * anything more would teach the player to make up for the lag. */
static void draw_beat(const LagMeter *meter, const Frame *frame) {
    float beats = ((float)meter->ticks + frame->blend - 1) / LAG_BEAT;
    float x = SWING * (2 * fabsf(fmodf(beats + 1.5F, 2) - 1) - 1);
    say(frame, "Press each time that you see the ball cross the line.", 0, 140, 30, 0);
    canvas_box(frame->gfx, rect_around(spot(frame, 0, 310), 2 * SWING + 80, 12),
               (BoxStyle){.fill = COLOR_STONE, .radius = 6});
    canvas_box(frame->gfx, rect_around(spot(frame, 0, 310), 8, 200), (BoxStyle){.fill = COLOR_INK, .radius = 4});
    canvas_box(frame->gfx, square_around(spot(frame, x, 310), 64),
               (BoxStyle){.fill = COLOR_GOLD, .outline = COLOR_INK, .radius = 32, .thickness = 4});
    g_autofree char *count = g_strdup_printf("%d to go", LAG_WARM_UP + LAG_PRESSES - meter->presses);
    hint_at(frame, TF_JUMP, count, 0, 490, 0);
}

static void draw_lag(const Drill *drill, const Frame *frame) {
    const LagMeter *meter = &drill->meter;
    draw_sheet(frame, "Display lag", 470);
    if (meter->verdict == LAG_MEASURING) {
        draw_beat(meter, frame);
        return;
    }
    g_autofree char *text = lag_text(meter);
    say(frame, text, 0, 240, 40, 0);
    if (drill->offer != OFFER_OPEN) {
        say(frame, drill->offer == OFFER_STORED ? "Stored." : "Not stored: the settings file could not be written.", 0,
            350, 28, 0);
    } else if (meter->verdict == LAG_MEASURED) {
        hint_at(frame, TF_SWITCH, "Store it as the lag setting", 0, 350, 0);
    }
    hint_at(frame, TF_ABILITY, "Measure again", 0, 420, 0);
}

void drill_draw(const Drill *drill, Frame frame) {
    frame.device = (TfDevice)drill->input.device;
    canvas_begin(frame.gfx);
    canvas_box(frame.gfx, (Rect){-2, -2, frame.size.x + 4, frame.size.y + 4},
               (BoxStyle){.fill = color_mix(COLOR_TEAL, COLOR_INK, 0.35F)});
    if (drill->page == DRILL_MENU) {
        draw_menu(drill, &frame);
    } else {
        hint_at(&frame, TF_PAUSE, "Menu", SHEET / 2.0F - 80, 44, COLOR_WHITE);
        if (drill->page == DRILL_PRACTICE) {
            draw_practice(drill, &frame);
        } else {
            draw_lag(drill, &frame);
        }
    }
    canvas_end(frame.gfx);
}

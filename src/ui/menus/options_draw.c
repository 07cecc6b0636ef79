#include "ui/menus/options.h"
#include "ui/menus/sheet.h"
#include "ui/pages/pages.h"

enum { WIDTH = 900, HEIGHT = 570, PAD = 32, TOP = 44, LIST_HEIGHT = 7 * PAGE_ROW, VALUE_WIDTH = 270 };

static const char *const HEADINGS[PAGE_COUNT] = {"Settings", "General", "Assists", "Keyboard", "Pad"};

static void draw_arrow(const Frame *frame, Point at, float angle, Color tint) {
    canvas_picture(frame->gfx, "ui/arrow", square_around(at, 24), (PictureStyle){.tint = tint, .angle = angle});
}

static void draw_value(const Frame *frame, const Options *options, const OptionsRow *row, Point middle) {
    const Field *field = settings_field(row->setting);
    TextStyle style = {.size = PAGE_TEXT, .align = ALIGN_CENTER};
    if (row->kind == ROW_LANGUAGE) {
        int index = options_language(options);
        draw_fitted(frame, index == NONE ? "Original" : options->languages[index], middle, VALUE_WIDTH - 70, style);
        return;
    }
    int32_t value = *options_value(options, field);
    if (field->max == VOLUME_MAX) {
        draw_gauge(frame, rect_around((Point){middle.x - 30, middle.y}, 146, 22), (float)value / VOLUME_MAX, COLOR_TEAL,
                   COLOR_WHITE);
        draw_textf(frame, (Point){middle.x + 78, middle.y}, 60, style, "%d", value);
    } else if (field->type == FIELD_INT) {
        draw_textf(frame, middle, VALUE_WIDTH - 70, style, "%d ms", value * 1000 / TICKS_PER_SECOND);
    } else {
        const char *word = field->choices ? field->choices[value] : value ? "on" : "off";
        draw_textf(frame, middle, VALUE_WIDTH - 70, style, "%c%s", g_ascii_toupper(*word), word + 1);
    }
}

static void draw_row(const Frame *frame, const Options *options, const OptionsRow *row, RowSpace space) {
    Point value = {space.right - VALUE_WIDTH / 2.0F - 8, space.y};
    canvas_text(frame->gfx, row->title, -1, (Point){space.left + 8, space.y}, (TextStyle){.size = PAGE_TEXT});
    if (row->setting) {
        draw_value(frame, options, row, value);
        for (int side = -1; side <= 1 && row == options_current(options); side += 2) {
            draw_arrow(frame, (Point){value.x + (float)side * (VALUE_WIDTH / 2.0F - 8), space.y}, side < 0 ? 180 : 0,
                       COLOR_INK);
        }
    } else if (row->kind == ROW_BINDING) {
        glyph_draw(frame, row->which, value, 42, COLOR_WHITE);
    } else if (row->kind == ROW_PAGE) {
        draw_arrow(frame, (Point){space.right - 16, space.y}, 0, COLOR_SLATE);
    }
}

static const char *about(const Options *options) {
    const OptionsRow *row = options_current(options);
    if (*options->message) {
        return options->message;
    }
    if (row->kind == ROW_BINDING) {
        return options->page == PAGE_PAD ? "The d-pad, A, B and Start always work on this screen."
                                         : "The arrows, Return and Escape always work on this screen.";
    }
    if (options->by_touch && g_strcmp0(row->setting, "full_screen") == 0) {
        return "The game fills the screen.";
    }
    return row->about ? row->about : settings_field(row->setting)->doc;
}

static void draw_footer(const Frame *frame, const OptionsRow *row, Point at) {
    draw_footnote(frame, TF_ABILITY, "Back", &at);
    if (row->setting) {
        draw_footnote(frame, TF_RIGHT, "Change", &at);
        glyph_draw(frame, TF_LEFT, (Point){at.x + 22 - glyph_width(frame, TF_LEFT, 33) / 2, at.y}, 33, COLOR_WHITE);
    } else {
        draw_footnote(frame, TF_JUMP, row->kind == ROW_BINDING ? "Change" : "Choose", &at);
    }
}

static void draw_question(const Frame *frame, const Options *options, Point at) {
    RowKind kind = options_current(options)->kind;
    if (kind == ROW_RESET) {
        question_draw(frame, at, options->yes,
                      &(Question){"Reset to the defaults?", "What you chose on this page is forgotten.", "",
                                  "Keep mine", "Reset"});
        return;
    }
    question_draw(frame, at, options->yes,
                  &(Question){kind == ROW_QUIT ? "Quit the game?" : "Back to the title?",
                              options->in_game ? "What you did since the last save will be lost." : "See you soon.", "",
                              "Stay", kind == ROW_QUIT ? "Quit" : "Leave"});
}

/* Both of the sheets that close by themselves. Returns where their one line goes. */
static Point draw_timed(const Frame *frame, const Options *options, Point at, const char *heading, const char *what) {
    int32_t ticks = options->state == OPTIONS_TRYING ? TRIAL_TICKS : CAPTURE_TICKS;
    g_autofree char *footing =
        g_strdup_printf("%s in %d", what, (options->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    sheet_draw(frame, rect_around(at, 700, 250), heading, footing);
    draw_gauge(frame, rect_around((Point){at.x, at.y + 36}, 420, 22), (float)options->ticks_left / (float)ticks,
               COLOR_GOLD, COLOR_WHITE);
    return (Point){at.x, at.y - 30};
}

static void draw_dialog(const Frame *frame, const Options *options, Point at) {
    const OptionsRow *row = options_current(options);
    TextStyle style = {.size = 30, .align = ALIGN_CENTER};
    bool pad = options->page == PAGE_PAD;
    if (options->state == OPTIONS_CAPTURING) {
        const char *way_out = options->by_touch        ? "A touch cancels, or it gives up"
                              : row->which == TF_PAUSE ? "It gives up"
                              : pad                    ? "Start or any key cancels, or it gives up"
                                                       : "Escape cancels, or it gives up";
        canvas_text(frame->gfx, pad ? "Press a button for it." : "Press a key for it.", -1,
                    draw_timed(frame, options, at, row->title, way_out), style);
    } else if (options->state == OPTIONS_TRYING) {
        canvas_text(frame->gfx, "Press Return on the keyboard to keep them off.", -1,
                    draw_timed(frame, options, at, "Pads are off", "Otherwise they come back"),
                    (TextStyle){.size = PAGE_TEXT, .align = ALIGN_CENTER});
    } else if (options->state == OPTIONS_ASKING) {
        draw_question(frame, options, at);
    }
}

void options_draw(const Options *options, const Frame *frame, const Labels *bound) {
    draw_veil(frame, 0.55F);
    Point middle = {frame->size.x / 2, frame->size.y / 2 + 16};
    float lift = (1 - overshoot(slide_at(options->sheet, frame->blend))) * 60;
    Rect sheet = rect_around((Point){middle.x, middle.y + lift}, WIDTH, HEIGHT);
    page_draw(frame, sheet, HEADINGS[options->page]);

    List list = {{sheet.x + PAD, sheet.y + TOP, WIDTH - 2 * PAD, LIST_HEIGHT},
                 PAGE_ROW,
                 options_row_count(options),
                 options->cursors[options->page],
                 .resting = options->state != OPTIONS_BROWSING};
    Frame of_device = *frame;
    Labels of_bindings = *bound;
    of_bindings.touch = false;
    of_device.labels = &of_bindings;
    of_device.device = options_device(options);
    InView view = list_draw(frame, &list);
    for (int32_t i = view.first; i < view.end; i++) {
        draw_row(&of_device, options, options_row(options, i), list_row(&list, i));
    }
    draw_strip(frame, about(options), *options->message && options->refused,
               (Rect){list.area.x, list.area.y + LIST_HEIGHT + 10, list.area.width, 60});
    draw_footer(frame, options_current(options), (Point){list.area.x + list.area.width, sheet.y + HEIGHT - 34});

    if (options->in_game) {
        draw_hint(frame, TF_SWITCH, "Save a bug report", (Point){list.area.x, sheet.y + HEIGHT - 34},
                  (TextStyle){.size = PAGE_SMALL, .color = COLOR_SLATE});
    }

    float shown = slide_at(options->question, frame->blend);
    draw_veil(frame, 0.45F * shown);
    draw_dialog(frame, options, (Point){middle.x, middle.y + (1 - overshoot(shown)) * 60});
}

#include "ui/practice/mistakes.h"

#include "ui/typewriter.h"

#include <string.h>

enum { SHOWN_MAX = 5, TEXT_SIZE = 21, PITCH = 27, GAP = 8, MARGIN = 20, PADDING = 22, HEADING = 44 };

static float measure(void *gfx, const char *text, gssize length) {
    return canvas_text_width(gfx, text, length, TEXT_SIZE);
}

void mistakes_draw(const Frame *frame, const char *heading, const char *lines) {
    if (!*lines) {
        return;
    }
    g_autofree char *text = g_strchomp(g_utf8_make_valid(lines, -1));
    g_auto(GStrv) each = g_strsplit(text, "\n", 0);
    guint count = g_strv_length(each);
    guint shown = MIN(count, SHOWN_MAX);
    Rect card = {MARGIN, MARGIN, frame->size.x - 2 * MARGIN, HEADING + PADDING + (count > shown ? PITCH : 0)};
    Typewriter readers[SHOWN_MAX];
    for (guint i = 0; i < shown; i++) {
        readers[i] = (Typewriter){.measure = measure, .context = frame->gfx, .width = card.width - 2 * PADDING};
        typewriter_open(&readers[i], each[i]);
        card.height += (float)(readers[i].row_count * PITCH + GAP);
    }
    canvas_box(frame->gfx, card,
               (BoxStyle){.fill = color_fade(COLOR_INK, 0.92F), .outline = COLOR_RED, .radius = 14, .thickness = 4});
    Point at = {MARGIN + PADDING, MARGIN + PADDING + GAP};
    canvas_text(frame->gfx, heading, -1, at, (TextStyle){.size = 26, .color = COLOR_GOLD});
    at.y += HEADING - GAP / 2.0F;
    for (guint i = 0; i < shown; i++) {
        for (const TextRow *row = readers[i].rows; row < readers[i].rows + readers[i].row_count; row++) {
            canvas_text(frame->gfx, row->start, row->end - row->start, at,
                        (TextStyle){.size = TEXT_SIZE, .color = COLOR_PAPER});
            at.y += PITCH;
        }
        at.y += GAP;
    }
    if (count > shown) {
        draw_textf(frame, at, card.width, (TextStyle){.size = TEXT_SIZE, .color = COLOR_STONE},
                   "and %u more, on standard error", count - shown);
    }
}

/* Text that has to fit a space, however long its maker wrote it. */
#include "media/wrap.h"
#include "ui/widgets.h"

void draw_fitted(const Frame *frame, const char *text, Point at, float width, TextStyle style) {
    float wanted = canvas_text_width(frame->gfx, text, -1, style.size);
    float size = wanted > width ? style.size * width / wanted : style.size;
    style.size = maxf(size, wrap_smallest_size(style.size));
    if (size == style.size) {
        canvas_text(frame->gfx, text, -1, at, style);
        return;
    }
    width -= canvas_text_width(frame->gfx, "…", -1, style.size);
    const char *end = text;
    while (*end && canvas_text_width(frame->gfx, text, g_utf8_next_char(end) - text, style.size) <= width) {
        end = g_utf8_next_char(end);
    }
    g_autofree char *kept = g_strchomp(g_strndup(text, (gsize)(end - text)));
    g_autofree char *shown = g_strconcat(kept, "…", NULL);
    canvas_text(frame->gfx, shown, -1, at, style);
}

void draw_textf(const Frame *frame, Point at, float width, TextStyle style, const char *format, ...) {
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    draw_fitted(frame, text, at, width, style);
}

/* How many rows the text takes, counted no farther than one past `most`. */
static int count_rows(const Frame *frame, const char *text, float width, float size, int most) {
    int rows = 0;
    for (; *text && rows <= most; rows++) {
        wrap_row(canvas_font(frame->gfx), size, width, &text);
    }
    return rows;
}

static char *flatten(const char *text) {
    return g_strstrip(g_strdelimit(g_strdup(text), "\n", ' '));
}

float wrapped_height(const Frame *frame, const char *text, float width, float size, int most) {
    g_autofree char *flat = flatten(text);
    int rows = count_rows(frame, flat, width, size, most);
    return size * ROW_PITCH * (float)CLAMP(rows, 1, most);
}

void draw_paragraphs(const Frame *frame, const char *text, Rect box, TextStyle style) {
    float least = wrap_smallest_size(style.size);
    int room;
    int rows;
    for (;;) {
        room = wrap_rows_in(box.height, style.size);
        rows = count_rows(frame, text, box.width, style.size, room);
        if (rows <= room || style.size - 1 < least) {
            break;
        }
        style.size--;
    }
    float pitch = style.size * ROW_PITCH;
    Point at = {box.x + box.width * (float)style.align / ALIGN_RIGHT,
                box.y + (box.height - pitch * (float)(MIN(rows, room) - 1)) / 2};
    for (int i = 0; i < (rows > room ? room - 1 : rows); i++) {
        TextRow row = wrap_row(canvas_font(frame->gfx), style.size, box.width, &text);
        canvas_text(frame->gfx, row.start, row.end - row.start, at, style);
        at.y += pitch;
    }
    if (rows > room) {
        g_autofree char *rest = flatten(text);
        draw_fitted(frame, rest, at, box.width, style);
    }
}

void draw_wrapped(const Frame *frame, const char *text, Rect box, TextStyle style) {
    g_autofree char *flat = flatten(text);
    draw_paragraphs(frame, flat, box, style);
}

void draw_boxed(const Frame *frame, const char *text, BoxKind kind, Point at, Color color) {
    const TextBox *box = &TEXT_BOXES[kind];
    TextStyle style = {.size = box->size, .color = color};
    if (box->height > 0) {
        draw_wrapped(frame, text, (Rect){at.x, at.y, box->width, box->height}, style);
    } else {
        draw_fitted(frame, text, at, box->width, style);
    }
}

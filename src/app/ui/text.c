/* Text that has to fit a space, however long its maker wrote it. */
#include "app/ui/reader.h"
#include "app/ui/widgets.h"

#define READABLE 17.0F
#define SHRINK_MOST 0.6F
#define ROW_PITCH 1.15F

static float smallest(float size) {
    return clampf(READABLE, size * SHRINK_MOST, size);
}

void draw_fitted(const Frame *frame, const char *text, Point at, float width, TextStyle style) {
    float wanted = canvas_text_width(frame->gfx, text, -1, style.size);
    float size = wanted > width ? style.size * width / wanted : style.size;
    style.size = maxf(size, smallest(style.size));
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

typedef struct Type {
    Gfx *gfx;
    float size;
} Type;

static float measure(void *context, const char *text, gssize length) {
    const Type *type = context;
    return canvas_text_width(type->gfx, text, length, type->size);
}

void draw_wrapped(const Frame *frame, const char *text, Rect box, TextStyle style) {
    g_autofree char *flat = g_strdelimit(g_strdup(text), "\n", ' ');
    Type type = {frame->gfx, style.size};
    Reader reader = {.measure = measure, .context = &type, .width = box.width};
    int rows;
    for (;;) {
        reader_open(&reader, flat);
        rows = MIN(reader.row_count, MAX((int)(box.height / (type.size * ROW_PITCH)), 1));
        if ((rows == reader.row_count && !*reader.rest) || type.size - 1 < smallest(style.size)) {
            break;
        }
        type.size--;
    }
    style.size = type.size;
    float pitch = type.size * ROW_PITCH;
    Point at = {box.x + box.width * (float)style.align / ALIGN_RIGHT,
                box.y + (box.height - pitch * (float)(rows - 1)) / 2};
    for (int i = 0; i < rows - 1; i++) {
        canvas_text(frame->gfx, reader.rows[i].start, reader.rows[i].end - reader.rows[i].start, at, style);
        at.y += pitch;
    }
    if (rows) {
        draw_fitted(frame, reader.rows[rows - 1].start, at, box.width, style);
    }
}

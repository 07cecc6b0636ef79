#include "media/wrap.h"

#include "base/vec.h"

#include <string.h>

#define READABLE 17.0F
#define SHRINK_MOST 0.6F

enum { ROW_BYTES = 1000 }; /* ends a row of marks that have no width */

static TextRow fit_row(TextMeasure *measure, void *context, float width, const char *start) {
    const char *end = start;
    const char *space = NULL;
    while (*end && *end != '\n') {
        const char *next = g_utf8_next_char(end);
        space = *end == ' ' ? end : space;
        if (end > start && (next - start > ROW_BYTES || measure(context, start, next - start) > width)) {
            return (TextRow){start, space ? space : end};
        }
        end = next;
    }
    return (TextRow){start, end};
}

TextRow wrap_row_with(TextMeasure *measure, void *context, float width, const char **text) {
    TextRow row = fit_row(measure, context, width, *text);
    *text = row.end + strspn(row.end, " ");
    if (**text == '\n') {
        (*text)++;
    }
    return row;
}

typedef struct SizedFont {
    Font *font;
    float size;
} SizedFont;

static float measure_in_font(void *context, const char *text, gssize length) {
    const SizedFont *sized = context;
    return font_text_width(sized->font, text, length, sized->size);
}

TextRow wrap_row(Font *font, float size, float width, const char **text) {
    return wrap_row_with(measure_in_font, &(SizedFont){font, size}, width, text);
}

float wrap_smallest_size(float size) {
    return clampf(READABLE, size * SHRINK_MOST, size);
}

int wrap_rows_in(float height, float size) {
    return MAX((int)(height / (size * ROW_PITCH) + 0.01F), 1);
}

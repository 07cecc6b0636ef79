#include "app/ui/ending_fit.h"

#include "app/ui/parts.h"

static float measure(void *font, const char *text, gssize length) {
    return font_text_width(font, text, length, DIALOGUE_TEXT_SIZE);
}

const char *ending_overflow(Font *font, const char *text) {
    Reader reader = {.measure = measure, .context = font, .width = DIALOGUE_TEXT_WIDTH};
    reader_open(&reader, text);
    return reader.rest;
}

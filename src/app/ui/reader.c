#include "app/ui/reader.h"

#include <string.h>

enum {
    ROW_BYTES = 1000, /* ends a row of marks that have no width */
    PAGE_TICKS = 60,  /* for which a page that turns by itself stays */
};

static const struct {
    int letters;     /* in a tick */
    int gap, breath; /* ticks after a letter, and after punctuation */
} SPEEDS[] = {
    [TEXT_NORMAL] = {1, 0, 8}, [TEXT_FAST] = {3, 0, 3}, [TEXT_INSTANT] = {INT_MAX, 0, 0}, [TEXT_SLOW] = {1, 1, 16}};

/* As much as fits: whole words, or part of one that is wider than the box. */
static Row fit_row(const Reader *reader, const char *start) {
    const char *end = start;
    const char *space = NULL;
    while (*end && *end != '\n') {
        const char *next = g_utf8_next_char(end);
        space = *end == ' ' ? end : space;
        if (end > start &&
            (next - start > ROW_BYTES || reader->measure(reader->context, start, next - start) > reader->width)) {
            return (Row){start, space ? space : end};
        }
        end = next;
    }
    return (Row){start, end};
}

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \n");
}

Row reader_next_row(const Reader *reader, const char **text) {
    Row row = fit_row(reader, *text);
    *text = row.end + strspn(row.end, " ");
    *text += **text == '\n';
    return row;
}

void reader_open(Reader *reader, const char *text) {
    text = skip_blanks(text);
    reader->revealed = text;
    reader->row_count = 0;
    reader->wait = 0;
    do {
        reader->rows[reader->row_count++] = reader_next_row(reader, &text);
        reader->rest = skip_blanks(text);
    } while (*reader->rest && reader->row_count < PAGE_ROWS);
}

static const char *page_end(const Reader *reader) {
    return reader->rows[reader->row_count - 1].end;
}

bool reader_page_shown(const Reader *reader) {
    return reader->revealed == page_end(reader);
}

bool reader_tick(Reader *reader, ReaderPace pace) {
    if (pace == READ_SKIM) {
        reader->revealed = page_end(reader);
        return false;
    }
    if (reader->wait > 0) {
        reader->wait--;
        return false;
    }
    if (reader_page_shown(reader)) {
        if (pace == READ_ALONE && *reader->rest) {
            reader_open(reader, reader->rest);
        }
        return false;
    }
    bool lettered = false;
    for (int i = 0; i < SPEEDS[reader->speed].letters && !reader->wait; i++) {
        const char *letter = reader->revealed;
        reader->revealed = g_utf8_next_char(letter);
        bool stop = strchr(".,!?:;", *letter) && g_ascii_isspace(*reader->revealed);
        reader->wait = reader_page_shown(reader) ? PAGE_TICKS
                       : stop                    ? SPEEDS[reader->speed].breath
                                                 : SPEEDS[reader->speed].gap;
        lettered |= g_unichar_isalnum(g_utf8_get_char(letter));
    }
    return lettered;
}

bool reader_filter(Reader *reader, TfInput *input, bool open) {
    uint32_t *held[DEVICE_COUNT] = {[TF_KEYBOARD] = &input->keyboard, [TF_PAD] = &input->pad};
    bool turned = false;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        bool down = *held[device] & TF_BIT(TF_JUMP);
        if (open && down && !reader->down[device]) {
            reader->taken[device] = !reader_page_shown(reader) || *reader->rest;
            if (!reader_page_shown(reader)) {
                reader->revealed = page_end(reader);
            } else if (*reader->rest) {
                reader_open(reader, reader->rest);
                turned = true;
            }
        }
        reader->down[device] = down;
        reader->taken[device] &= down;
        *held[device] &= reader->taken[device] ? ~TF_BIT(TF_JUMP) : ~0U;
    }
    return turned;
}

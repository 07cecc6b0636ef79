#include "ui/typewriter.h"

#include <string.h>

enum { PAGE_TICKS = 60 }; /* for which a page that turns by itself stays */

static const struct {
    int letters;     /* in a tick */
    int gap, breath; /* ticks after a letter, and after punctuation */
} SPEEDS[] = {
    [TEXT_NORMAL] = {1, 0, 8}, [TEXT_FAST] = {3, 0, 3}, [TEXT_INSTANT] = {INT_MAX, 0, 0}, [TEXT_SLOW] = {1, 1, 16}};

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \n");
}

void typewriter_open(Typewriter *typewriter, const char *text) {
    text = skip_blanks(text);
    typewriter->revealed = text;
    typewriter->row_count = 0;
    typewriter->wait = 0;
    do {
        typewriter->rows[typewriter->row_count++] =
            wrap_row_with(typewriter->measure, typewriter->context, typewriter->width, &text);
        typewriter->rest = skip_blanks(text);
    } while (*typewriter->rest && typewriter->row_count < PAGE_ROWS);
}

static const char *page_end(const Typewriter *typewriter) {
    return typewriter->rows[typewriter->row_count - 1].end;
}

bool typewriter_page_shown(const Typewriter *typewriter) {
    return typewriter->revealed == page_end(typewriter);
}

bool typewriter_tick(Typewriter *typewriter, TypewriterPace pace) {
    if (pace == READ_SKIM) {
        typewriter->revealed = page_end(typewriter);
        return false;
    }
    if (typewriter->wait > 0) {
        typewriter->wait--;
        return false;
    }
    if (typewriter_page_shown(typewriter)) {
        if (pace == READ_ALONE && *typewriter->rest) {
            typewriter_open(typewriter, typewriter->rest);
        }
        return false;
    }
    bool lettered = false;
    for (int i = 0; i < SPEEDS[typewriter->speed].letters && !typewriter->wait; i++) {
        const char *letter = typewriter->revealed;
        typewriter->revealed = g_utf8_next_char(letter);
        bool stop = strchr(".,!?:;", *letter) && g_ascii_isspace(*typewriter->revealed);
        typewriter->wait = typewriter_page_shown(typewriter) ? PAGE_TICKS
                           : stop                            ? SPEEDS[typewriter->speed].breath
                                                             : SPEEDS[typewriter->speed].gap;
        lettered |= g_unichar_isalnum(g_utf8_get_char(letter));
    }
    return lettered;
}

bool typewriter_filter(Typewriter *typewriter, TfInput *input, bool open) {
    uint32_t *held[DEVICE_COUNT] = {[TF_KEYBOARD] = &input->keyboard, [TF_PAD] = &input->pad};
    bool turned = false;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        bool down = *held[device] & TF_BIT(TF_JUMP);
        if (open && down && !typewriter->down[device]) {
            typewriter->taken[device] = !typewriter_page_shown(typewriter) || *typewriter->rest;
            if (!typewriter_page_shown(typewriter)) {
                typewriter->revealed = page_end(typewriter);
            } else if (*typewriter->rest) {
                typewriter_open(typewriter, typewriter->rest);
                turned = true;
            }
        }
        typewriter->down[device] = down;
        typewriter->taken[device] &= down;
        *held[device] &= typewriter->taken[device] ? ~TF_BIT(TF_JUMP) : ~0U;
    }
    return turned;
}

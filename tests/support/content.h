/* Loading text, and judging what comes of it. */
#ifndef SUPPORT_CONTENT_H
#define SUPPORT_CONTENT_H

#include "compile/load.h"
#include "support/check.h"

#include <string.h>

/* Three lines, so what follows starts on line 4. */
#define ROOM "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9]}]\n"

static inline Game *load(const char *text) {
    g_auto(Problems) problems = {0};
    Game *game = game_load_text("room.yaml", text, strlen(text), &problems);
    assert_string_equal(problems_text(&problems), "");
    assert_non_null(game);
    return game;
}

/* In `pattern`, * stands for any text. */
static inline void assert_problems(const Problems *problems, unsigned count, const char *pattern) {
    if (problems->count != count || !g_pattern_match_simple(pattern, problems_text(problems))) {
        fail_msg("expected %u like:\n%s\nbut got:\n%s", count, pattern, problems_text(problems));
    }
}

static inline void assert_refused(const char *text, const char *pattern) {
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load_text("room.yaml", text, strlen(text), &problems);
    assert_problems(&problems, 1, pattern);
    assert_null(game);
}

/* `head`, `middle` many times, and `tail`. Free with g_free. */
static inline char *repeated(const char *head, const char *middle, int times, const char *tail) {
    GString *text = g_string_new(head);
    for (int i = 0; i < times; i++) {
        g_string_append(text, middle);
    }
    return g_string_free(g_string_append(text, tail), false);
}

/* Changes a few bytes, and cuts or repeats a few stretches. */
static inline void mutate(GString *text, GRand *random) {
    static const char BYTES[] = "{}[]:,-#&*!|>'\"\\\n\t\r @$()=.0919eu\xFF\xC3\0";
    for (int edits = g_rand_int_range(random, 1, 4); edits > 0 && text->len > 0; edits--) {
        int at = g_rand_int_range(random, 0, (int)text->len);
        int length = g_rand_int_range(random, 1, MIN(30, (int)text->len - at) + 1);
        int edit = g_rand_int_range(random, 0, 3);
        if (edit == 0) {
            text->str[at] = BYTES[g_rand_int_range(random, 0, sizeof BYTES - 1)];
        } else if (edit == 1) {
            g_string_erase(text, at, length);
        } else {
            g_string_insert_len(text, g_rand_int_range(random, 0, (int)text->len), text->str + at, length);
        }
    }
}

#endif

#include "strings/line.h"

#include "sim/script/journal.h"

#include <string.h>

size_t variable_name_length(const char *text) {
    const char *at = text;
    while (g_unichar_isalnum(g_utf8_get_char(at)) || g_unichar_ismark(g_utf8_get_char(at)) || *at == '_' ||
           *at == '.') {
        at = g_utf8_next_char(at);
    }
    return g_ascii_isdigit(*text) ? 0 : (size_t)(at - text);
}

char *line_next_name(const char **text, GString *plain) {
    while (**text) {
        const char *at = (*text)++;
        if (at[0] == '{' && at[1] == '{') {
            ++*text;
        } else if (at[0] == '{') {
            const char *name = at + 1 + (at[1] == '$');
            size_t length = g_ascii_isdigit(*name) ? 0 : variable_name_length(name);
            if (length && name[length] == '}') {
                *text = name + length + 1;
                return g_strndup(name, length);
            }
        }
        g_string_append_c(plain, *at);
    }
    return NULL;
}

static void append_shown(GString *shown, const Game *game, const World *world, const char *text) {
    for (char *name; (name = line_next_name(&text, shown)); g_free(name)) {
        for (uint32_t i = 0; i < game->variables.count; i++) {
            if (strcmp(game_text(game, GAME_ARRAY(game, Variable, game->variables)[i].name), name) == 0) {
                g_string_append_printf(shown, "%d", world_variable(game, world, (int32_t)i));
            }
        }
    }
}

char *line_with_values(const Game *game, const World *world, int32_t line, const GPtrArray *values) {
    GString *shown = g_string_new(NULL);
    const char *text = game_line(game, line);
    for (const char *at = text; values && *at; at += 1 + (at[0] == '{' && at[1] == '{')) {
        if (at[0] == '{' && g_ascii_isdigit(at[1]) && at[2] == '}' && (guint)(at[1] - '0') < values->len) {
            g_autofree char *before = g_strndup(text, (gsize)(at - text));
            append_shown(shown, game, world, before);
            g_string_append(shown, values->pdata[at[1] - '0']);
            text = at + 3;
        }
    }
    append_shown(shown, game, world, text);
    return g_string_free(shown, false);
}

char *line_text(const Game *game, const World *world, int32_t line) {
    return line_with_values(game, world, line, NULL);
}

static char *next_said(const Game *game, const World *world, const int32_t **words) {
    int32_t line = *(*words)++;
    int32_t count = *(*words)++;
    if (line == NONE) {
        return g_strdup_printf("%d", count);
    }
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    for (int32_t i = 0; i < count; i++) {
        g_ptr_array_add(values, next_said(game, world, words));
    }
    return line_with_values(game, world, line, values);
}

char *dialogue_text(const Game *game, const World *world) {
    const Dialogue *dialogue = &world->script.dialogue;
    const int32_t *words =
        dialogue->thread == NONE ? NULL : said_words(game, world, &world->script.threads[dialogue->thread]);
    return words ? next_said(game, world, &words) : line_text(game, world, dialogue->line);
}

const char *declared_text(const Game *game, const char *source) {
    const DeclaredText *texts = GAME_ARRAY(game, DeclaredText, game->scripts.texts);
    for (uint32_t i = 0; i < game->scripts.texts.count; i++) {
        if (strcmp(game_text(game, texts[i].source), source) == 0) {
            return game_line(game, texts[i].line);
        }
    }
    return source;
}

char *line_stray_name(const char *text, const char *source) {
    g_autoptr(GString) plain = g_string_new(NULL);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    char *name = NULL;
    while ((name = line_next_name(&source, plain))) {
        g_hash_table_add(known, name);
    }
    while ((name = line_next_name(&text, plain)) && g_hash_table_contains(known, name)) {
        g_free(name);
    }
    return name;
}

static char *ability_words(const Game *game, const World *world, int32_t ability, bool is_hint) {
    const AbilityText *texts = GAME_ARRAY(game, AbilityText, game->ability_texts);
    for (uint32_t i = game->ability_texts.count; i-- > 0;) {
        int32_t line = is_hint ? texts[i].hint : texts[i].title;
        if (texts[i].name == ability && line != NONE) {
            return line_text(game, world, line);
        }
    }
    const AbilityType *type = ability_type(game, ability);
    return g_strdup(declared_text(game, is_hint ? type->how : type->title));
}

char *ability_title(const Game *game, const World *world, int32_t ability) {
    return ability_words(game, world, ability, false);
}

char *ability_hint(const Game *game, const World *world, int32_t ability) {
    return ability_words(game, world, ability, true);
}

#include "content/line.h"

#include "content/loader.h"

#include <string.h>

/* Reads on to the next name in braces and returns it, or NULL at the end. What it passes goes into `plain`. */
static char *next_name(const char **text, GString *plain) {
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

void check_line(Loader *loader, const Node *node) {
    g_autoptr(GString) plain = g_string_new(NULL);
    const char *text = node->text;
    for (char *name; (name = next_name(&text, plain)); g_free(name)) {
        variable_read(loader, node, name);
    }
}

char *line_text(const Game *game, const World *world, int32_t line) {
    GString *shown = g_string_new(NULL);
    const char *text = game_line(game, line);
    for (char *name; (name = next_name(&text, shown)); g_free(name)) {
        for (uint32_t i = 0; i < game->variables.count; i++) {
            if (strcmp(game_text(game, GAME_ARRAY(game, Variable, game->variables)[i].name), name) == 0) {
                g_string_append_printf(shown, "%d", world_variable(game, world, (int32_t)i));
            }
        }
    }
    return g_string_free(shown, false);
}

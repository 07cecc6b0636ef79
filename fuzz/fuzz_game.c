/* A game's folder, which is then played. Each file follows a line "==> NAME <==", as head writes them. */
#include "support.h"

static void unpack(const char *data, size_t size) {
    static GRegex *heading;
    if (!heading) {
        heading = g_regex_new("^==> ((?:[a-z]+/)?\\w+\\.[a-z]+) <==\n", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    }
    g_autofree char *text = g_strndup(data, size);
    g_auto(GStrv) parts = g_regex_split(heading, text, 0);
    for (guint i = 1; i + 1 < g_strv_length(parts); i += 2) {
        scratch_write(parts[i], parts[i + 1], strlen(parts[i + 1]));
    }
}

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    scratch_clear();
    scratch_write("game.yaml", "", 0);
    unpack(data, size);
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load(".", &problems);
    if (accepted(game, &problems)) {
        g_autofree World *world = world_new(game, 1);
        play_and_save(game, world, 300);
    }
    return 0;
}

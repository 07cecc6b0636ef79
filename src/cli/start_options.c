#include "cli/cli.h"

#include "document/text.h"

/* As file names, so that they reach us as they were typed in any locale. */
static GStrv given[START_KEY_COUNT];
static char *save_path;

#define OPTION(name, key, help, value) \
    { name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given[key], help, value }

const GOptionEntry START_OPTIONS[] = {
    OPTION("room", START_ROOM, "Start in this room of a game", "NAME"),
    OPTION("entrance", START_ENTRANCE, "Start at this door or other object", "NAME"),
    OPTION("at", START_AT, "Start at this position", "X,Y,Z"),
    OPTION("party", START_PARTY, "Start with these members, the leader first", "A,B"),
    OPTION("abilities", START_ABILITIES, "Start with only these abilities unlocked, or none", "A,B"),
    OPTION("without", START_WITHOUT, "Bar this ability, even once it is unlocked", "ABILITY"),
    OPTION("set", START_SET, "Start with this flag or counter set", "NAME[=VALUE]"),
    OPTION("give", START_GIVE, "Start with this item", "ITEM[=N]"),
    {"save", 0, 0, G_OPTION_ARG_FILENAME, &save_path, "Start from a copy of this save", "FILE"},
    G_OPTION_ENTRY_NULL,
};

bool cli_start_given(void) {
    bool any = save_path != NULL;
    for (int key = 0; key < START_KEY_COUNT; key++) {
        any |= given[key] != NULL;
    }
    return any;
}

bool cli_start(Start *start, Problems *problems) {
    unsigned before = problems->count;
    if (save_path) {
        uint32_t without = start->without;
        start_clear(start);
        *start = (Start){.save = text_load(save_path, problems), .file = g_strdup(save_path), .without = without};
    }
    if (given[START_ENTRANCE] && given[START_AT]) {
        problem(problems, "trefoil", 0, "give --entrance or --at, not both");
    }
    for (int key = 0; key < START_KEY_COUNT; key++) {
        for (char **value = given[key]; value && *value; value++) {
            g_autofree char *text = g_utf8_make_valid(*value, -1);
            start_read(start, (StartKey)key, text, "trefoil", 0, problems);
        }
    }
    return problems->count == before;
}

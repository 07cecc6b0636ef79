#include "cli/cli.h"

/* As file names, so that they reach us as they were typed in any locale. */
static StartOptions given;

#define OPTION(name, key, help, value) \
    { name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.values[key], help, value }

const GOptionEntry START_OPTIONS[] = {
    OPTION("room", START_ROOM, "Start in this room of a game", "NAME"),
    OPTION("entrance", START_ENTRANCE, "Start at this door or other object", "NAME"),
    OPTION("at", START_AT, "Start at this position", "X,Y,Z"),
    OPTION("party", START_PARTY, "Start with these members, the leader first", "A,B"),
    OPTION("abilities", START_ABILITIES, "Start with only these abilities unlocked, or none", "A,B"),
    OPTION("without", START_WITHOUT, "Bar this ability, even once it is unlocked", "ABILITY"),
    OPTION("set", START_SET, "Start with this flag or counter set", "NAME[=VALUE]"),
    OPTION("give", START_GIVE, "Start with this item", "ITEM[=N]"),
    OPTION("level", START_LEVEL, "Start at this level", "N"),
    OPTION("wear", START_WEAR, "Start with this item on a member, or on the leader", "ITEM[=MEMBER]"),
    OPTION("battle", START_BATTLE, "Start in a battle with these enemies, or in one that has this name", "A,B"),
    {"save", 0, 0, G_OPTION_ARG_FILENAME, &given.save, "Start from a copy of this save", "FILE"},
    G_OPTION_ENTRY_NULL,
};

StartOptions cli_start_options(void) {
    return given;
}

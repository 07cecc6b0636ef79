#include "cli/cli.h"
#include "stored/saves/slots.h"

static struct {
    char *inputs, *record, *screenshot, *size, *slot, *seek, *show, *language, *frames;
    gboolean force;
} given;

const GOptionEntry PLAY_OPTIONS[] = {
    {"inputs", 0, 0, G_OPTION_ARG_FILENAME, &given.inputs, "Play this inputs file, then hand over the controls",
     "FILE"},
    {"record", 0, 0, G_OPTION_ARG_FILENAME, &given.record, "Write a recording of what is played", "FILE"},
    {"force", 0, 0, G_OPTION_ARG_NONE, &given.force, "Play on when a recording differs from its checks", NULL},
    {"seek", 0, 0, G_OPTION_ARG_STRING, &given.seek, "Start frozen at this tick of the inputs", "TICK"},
    {"show", 0, 0, G_OPTION_ARG_STRING, &given.show, "Start with overlays: help, inputs, colliders, status", "A,B"},
    {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &given.screenshot,
     "Run the inputs at full speed without a display, and write the last frame", "PNG"},
    {"frames", 0, 0, G_OPTION_ARG_STRING, &given.frames, "Write a numbered screenshot at each of these ticks",
     "FIRST,LAST,STEP"},
    {"size", 0, 0, G_OPTION_ARG_STRING, &given.size, "The size of the window or the screenshot (1280x720)", "WxH"},
    {"slot", 0, 0, G_OPTION_ARG_STRING, &given.slot, "Skip the title screen, and play and save in this slot", "1|2|3"},
    {"language", 0, 0, G_OPTION_ARG_STRING, &given.language, "Show the translation in strings/LANG.csv", "LANG"},
    G_OPTION_ENTRY_NULL,
};

static bool parse_size(const char *text, PixelSize *size) {
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 2);
    gint64 width = 0;
    gint64 height = 0;
    bool fine = g_strv_length(sides) == 2 &&
                g_ascii_string_to_signed(sides[0], 10, PLAYER_SIDE_LEAST, PLAYER_SIDE_MOST, &width, NULL) &&
                g_ascii_string_to_signed(sides[1], 10, PLAYER_SIDE_LEAST, PLAYER_SIDE_MOST, &height, NULL);
    *size = (PixelSize){(int)width, (int)height};
    return fine;
}

int cli_play(const char *game, StartOptions start) {
    PixelSize size = {0};
    if (given.size && !parse_size(given.size, &size)) {
        return tool_fail("--size %s: expected WIDTHxHEIGHT, each from %d to %d", given.size, PLAYER_SIDE_LEAST,
                         PLAYER_SIDE_MOST);
    }
    gint64 slot = 0;
    if (given.slot && !g_ascii_string_to_signed(given.slot, 10, 1, SLOT_COUNT, &slot, NULL)) {
        return tool_fail("--slot %s: expected a number from 1 to %d", given.slot, SLOT_COUNT);
    }
    player_start(&(PlayerDesc){.game = game,
                               .inputs = given.inputs,
                               .record = given.record,
                               .language = given.language,
                               .slot = (int)slot,
                               .size = size,
                               .force = given.force,
                               .start = start,
                               .screenshot = given.screenshot,
                               .frames = given.frames,
                               .seek = given.seek,
                               .show = given.show,
                               .extensions = cli_extensions(),
                               .finished = cli_player_finished});
    return cli_player_status();
}

static int play(char **arguments) {
    return cli_play(arguments[0], cli_start_options());
}

const Subcommand PLAY_SUBCOMMAND = {
    .name = "play",
    .usage = "[PATH]",
    .summary = "Play a game or a room in a window.",
    .most = 1,
    .plays = true,
    .starts = true,
    .run = play,
};

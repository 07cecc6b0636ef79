/* A packed game's program on Windows. It is the command line, with the game beside it filled in as the PATH. */
#include "cli/cli.h"
#include "document/folder.h"
#include "os/console.h"
#include "os/data.h"

#include <trefoil/app.h>

#define NOT_BESIDE(folder) "The folder '" folder "' is not beside this program.\n\n" PLAYER_EXTRACT_ALL

static const char *const TAKE_THE_GAME[] = {"play", "run", "check", "solve", "strings", NULL};

/* The folder `game`, or else the lone room in it. */
static char *packed_game(void) {
    g_autofree char *path = library_path("game");
    g_autoptr(Folder) folder = folder_open(path);
    const GPtrArray *names = folder_entries(folder, "");
    for (guint i = 0; !folder_game_file(folder) && i < names->len; i++) {
        if (is_data_file(names->pdata[i])) {
            return folder_path(folder, names->pdata[i]);
        }
    }
    return g_steal_pointer(&path);
}

static GStrv whole_command(GStrv given, const char *game) {
    bool is_named = given[1] && *given[1] && (*given[1] != '-' || g_str_equal(given[1], "--version"));
    const char *subcommand = is_named ? given[1] : "play";
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, given[0], subcommand, g_strv_contains(TAKE_THE_GAME, subcommand) ? game : NULL,
                            NULL);
    g_strv_builder_addv(words, (const char **)given + (is_named ? 2 : 1));
    return g_strv_builder_end(words);
}

static bool wants_window(GStrv command) {
    for (GStrv word = command; *word; word++) {
        if (g_str_has_prefix(*word, "--screenshot")) {
            return false;
        }
    }
    return g_strcmp0(command[1], "play") == 0;
}

int main(G_GNUC_UNUSED int argc, char **argv) {
    g_auto(GStrv) given = console_start(argv);
    g_autofree char *game = packed_game();
    g_auto(GStrv) command = whole_command(given, game);
    int status = tf_main((int)g_strv_length(command), command, NULL);
    if (*cli_player_errors() && wants_window(command)) {
        /* Explorer runs a program in a zip by unpacking it alone. */
        g_autofree char *data = data_path(NULL);
        const char *text = os_is_missing(game)   ? NOT_BESIDE("game")
                           : os_is_missing(data) ? NOT_BESIDE("trefoil-data")
                                                 : cli_player_errors();
        g_autofree char *title = file_stem(program_path());
        console_error_box(title, text);
    }
    return status;
}

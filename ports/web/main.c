/* The web player's entry point. page.js hands it each part of the game as it arrives, and starts it once the title
 * screen's parts are there. */
#include "player/player.h"

/* In library.js. */
void page_open_storage(const char *folder);
void page_waiting(bool waiting);
void page_finished(int status, const char *errors);

/* For page.js. */
bool web_add_part(bool is_default, void *zip, size_t size);
void web_arrived(Arrived arrived);
void web_start(const char *room);

static const char USER_FOLDER[] = "/user";

static Assets *the_assets(void) {
    static Assets *assets;
    if (!assets) {
        g_autoptr(Folder) game = folder_new("game");
        g_autoptr(Folder) defaults = folder_new("defaults");
        assets = assets_new_in(game, defaults);
    }
    return assets;
}

/* Takes over `zip`, which is from malloc. False if it is damaged. */
bool web_add_part(bool is_default, void *zip, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_take(zip, size);
    g_auto(Problems) problems = {0};
    bool added = folder_add_archive((is_default ? assets_defaults : assets_own)(the_assets()), bytes, &problems);
    problems_report(&problems);
    return added;
}

void web_arrived(Arrived arrived) {
    assets_set_arrived(the_assets(), arrived);
}

static void finished(const PlayerResult *result, G_GNUC_UNUSED void *unused) {
    page_finished(result->status, result->errors);
}

/* `room` is the file of a lone room, or NULL. */
void web_start(const char *room) {
    page_open_storage(USER_FOLDER);
    g_setenv("XDG_CONFIG_HOME", USER_FOLDER, true);
    g_setenv("XDG_DATA_HOME", USER_FOLDER, true);
    player_start(&(PlayerDesc){.assets = the_assets(), .game = room, .waiting = page_waiting, .finished = finished});
}

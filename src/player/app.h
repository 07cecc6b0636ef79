/* Joins a session to a window, devices, the picture and sound, a frame at a time. player.h starts one. */
#ifndef PLAYER_APP_H
#define PLAYER_APP_H

#include "platform/platform.h"
#include "session/reload.h"

typedef struct App App;

/* The session must outlive it. `game_path` is where the game's own art and sounds are looked for. */
App *app_new(Session *session, const char *game_path, PlatformOptions options, GError **error);

/* The same with Assets that are open already, and may still be arriving. */
App *app_new_with(Session *session, Assets *assets, PlatformOptions options, GError **error);
void app_free(App *app);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(App, app_free)

/* Before the first frame: follows the player's settings, and stores what they change. Those of the simulation are
 * followed only with `play`. The translations in `translations`, which may be NULL, are offered. */
void app_use_settings(App *app, bool play, Folder *translations);

/* Before the first frame: puts the title screen ahead of the game. If `slot` is not 0, that slot is already picked, and
 * only what the game has changed since its save is shown. */
void app_open_title(App *app, int slot);

/* Has the game loaded again from `path` whenever its files are saved, unless it has turned the tools off. */
void app_watch(App *app, const char *path, GameLoader load, void *user);

/* Shows the overlays of these tools: TF_BIT of each Tool. */
void app_show(App *app, uint32_t overlays);

/* Goes to a tick of the playback, and freezes there. */
void app_seek(App *app, uint32_t tick);

/* Before each frame: takes in art that has arrived. True if the frame must be left out, because it needs art that has
 * not. */
bool app_waits_for_art(App *app);

/* Reads the devices, runs the ticks that are due, and shows the result. False once the program is told to quit, or
 * the session has stopped. */
bool app_frame(App *app);

/* Runs the playback at full speed to tick `until` or its end, unless it is frozen, and writes the frame after it. */
bool app_screenshot(App *app, uint32_t until, const char *path, GError **error);

#endif

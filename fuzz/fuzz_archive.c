/* A zip archive in memory. Each of its files is read, and then it is loaded as a game. */
#include "support.h"

static bool read_entry(const char *stored, void *folder) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = folder_read(folder, stored, 1, &error);
    g_assert((bytes == NULL) == (error != NULL));
    return true;
}

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_autoptr(GBytes) zip = g_bytes_new_static(data, size);
    g_autoptr(Folder) folder = folder_new("game.zip");
    g_auto(Problems) problems = {0};
    if (accepted(folder_add_archive(folder, zip, &problems) ? folder : NULL, &problems)) {
        folder_walk(folder, "", read_entry, folder);
        g_autofree Game *game = game_load_folder(folder, NULL, &problems);
        accepted(game, &problems);
    }
    return 0;
}

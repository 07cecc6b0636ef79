/* A picture from a file. */
#ifndef TESTS_PLAYER_IMAGE_LOAD_H
#define TESTS_PLAYER_IMAGE_LOAD_H

#include "media/assets.h"
#include "media/image.h"

static inline GBytes *file_bytes(const char *path, GError **error) {
    g_autoptr(Folder) folder = folder_of_game(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree AssetFile *file = asset_file_new(folder, name);
    return asset_bytes(file, error);
}

static inline Image *image_load(const char *path, int height, GError **error) {
    g_autoptr(GBytes) file = file_bytes(path, error);
    return image_read(file, height, error);
}

#endif

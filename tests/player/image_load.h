/* A picture from a file. */
#ifndef TESTS_PLAYER_IMAGE_LOAD_H
#define TESTS_PLAYER_IMAGE_LOAD_H

#include "media/assets.h"
#include "media/image.h"

static inline Image *image_load(const char *path, int height, GError **error) {
    g_autoptr(GBytes) file = assets_bytes(path, error);
    return image_read(file, height, error);
}

#endif

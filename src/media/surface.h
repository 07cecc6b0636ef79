/* SDL's surfaces and errors, for the files of this folder alone. */
#ifndef MEDIA_SURFACE_H
#define MEDIA_SURFACE_H

#include "media/image.h"

#include <SDL_surface.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SDL_Surface, SDL_FreeSurface)

/* Sets `error` to SDL's last one, and returns NULL. */
void *fail_with_sdl_error(GError **error);

/* It reads the bytes in place. NULL if there are none. */
SDL_RWops *stream_of(GBytes *file);

/* Takes a surface of any format. Returns NULL for NULL, or for one with no size. */
Image *image_from_surface(SDL_Surface *surface);

/* A PNG file's bytes, or NULL. */
GBytes *encode_png(SDL_Surface *surface, GError **error);

/* As a PNG, wholly or not at all. */
bool surface_save(SDL_Surface *surface, const char *path, GError **error);

#endif

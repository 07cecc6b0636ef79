/* Decodes and encodes picture files. */
#include "media/bitmap.h"
#include "media/surface.h"
#include "os/user_file.h"

#include <SDL_image.h>

static SDL_Surface *(*const LOADERS[])(SDL_RWops *stream) = {
    [BITMAP_PNG] = IMG_LoadPNG_RW, [BITMAP_JPEG] = IMG_LoadJPG_RW, [BITMAP_WEBP] = IMG_LoadWEBP_RW};

void *fail_with_sdl_error(GError **error) {
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, SDL_GetError());
    return NULL;
}

SDL_RWops *stream_of(GBytes *file) {
    return SDL_RWFromConstMem(g_bytes_get_data(file, NULL), (int)g_bytes_get_size(file));
}

static void stream_close(SDL_RWops *stream) {
    SDL_RWclose(stream);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SDL_RWops, stream_close)

Image *image_from_surface(SDL_Surface *surface) {
    g_autoptr(SDL_Surface) source = surface;
    if (!source || source->w == 0 || source->h == 0) {
        return NULL;
    }
    g_autoptr(SDL_Surface) rgba = SDL_ConvertSurfaceFormat(source, SDL_PIXELFORMAT_RGBA32, 0);
    g_clear_pointer(&source, SDL_FreeSurface); /* a large picture is not held three times */
    if (!rgba) {
        return NULL;
    }
    Image *image = image_new(rgba->w, rgba->h);
    for (int y = 0; y < image->height; y++) {
        memcpy(image_pixel(image, 0, y), (uint8_t *)rgba->pixels + (ptrdiff_t)y * rgba->pitch, (size_t)rgba->w * 4);
    }
    const uint8_t *end = image_pixel(image, 0, image->height);
    for (uint8_t *at = image->pixels; at < end; at += 4) {
        for (int channel = 0; at[3] != 0xFF && channel < 3; channel++) {
            at[channel] = (uint8_t)((at[channel] * at[3] + 127) / 255);
        }
    }
    return image;
}

/* Judges a file before any of it is decoded. An SVG's stated size does not matter, since it is scaled to fit. */
static bool within_limits(GBytes *file, Bitmap bitmap) {
    if (bitmap.format == BITMAP_NONE && g_bytes_get_size(file) > (gsize)SVG_MAX_MIB << 20U) {
        SDL_SetError("it is larger than %d MiB", SVG_MAX_MIB);
        return false;
    }
    if (bitmap.fault) {
        SDL_SetError("%s", bitmap.fault);
        return false;
    }
    if (MAX(bitmap.width, bitmap.height) > BITMAP_SIDE_MAX) {
        SDL_SetError("it is %u by %u pixels, and the most is %d each way", bitmap.width, bitmap.height,
                     BITMAP_SIDE_MAX);
        return false;
    }
    return true;
}

Image *image_read(GBytes *file, int height, GError **error) {
    if (!file) {
        return NULL;
    }
    Bitmap bitmap = bitmap_header(file);
    if (!within_limits(file, bitmap)) {
        return fail_with_sdl_error(error);
    }
    height = CLAMP(height, 1, IMAGE_SIDE_MAX);
    bool svg = bitmap.format == BITMAP_NONE;
    g_autoptr(SDL_RWops) stream = stream_of(file);
    SDL_SetError("it has no size");
    Image *image =
        image_from_surface(svg ? IMG_LoadSizedSVG_RW(stream, IMAGE_SIDE_MAX, height) : LOADERS[bitmap.format](stream));
    if (!image) {
        return fail_with_sdl_error(error);
    }
    while (!svg && (image->height >= 2 * height || MAX(image->width, image->height) > IMAGE_SIDE_MAX)) {
        g_autoptr(Image) large = image;
        image = image_halve(large);
    }
    return image;
}

/* It is encoded in memory, because IMG_SavePNG does not notice a full disk. Noise barely grows as a PNG. */
GBytes *encode_png(SDL_Surface *surface, GError **error) {
    int capacity = 5 * surface->w * surface->h + surface->h + 4096;
    g_autofree char *png = g_malloc((size_t)capacity);
    g_autoptr(SDL_RWops) stream = SDL_RWFromMem(png, capacity);
    if (IMG_SavePNG_RW(surface, stream, 0) != 0) {
        return fail_with_sdl_error(error);
    }
    return g_bytes_new(png, (gsize)SDL_RWtell(stream));
}

bool surface_save(SDL_Surface *surface, const char *path, GError **error) {
    g_autoptr(GBytes) png = surface ? encode_png(surface, error) : fail_with_sdl_error(error);
    if (!png) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    return user_file_write(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error);
}

bool image_save(const Image *image, const char *path, GError **error) {
    g_autoptr(SDL_Surface) rgba = SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                                                     image->width * 4, SDL_PIXELFORMAT_RGBA32);
    g_autoptr(SDL_Surface) opaque = rgba ? SDL_ConvertSurfaceFormat(rgba, SDL_PIXELFORMAT_RGB24, 0) : NULL;
    return surface_save(opaque, path, error);
}

GBytes *image_file_as_png(GBytes *file, int side_max, GError **error) {
    Bitmap bitmap = bitmap_header(file);
    bool png = bitmap.format == BITMAP_PNG;
    uint32_t side = MAX(bitmap.width, bitmap.height);
    if (side > (uint32_t)side_max) { /* a small file can take gigabytes to decode */
        SDL_SetError("it has a side of %u", side);
        return fail_with_sdl_error(error);
    }
    g_autoptr(SDL_RWops) stream = stream_of(file);
    g_autoptr(SDL_Surface) surface = stream ? LOADERS[png ? BITMAP_PNG : BITMAP_JPEG](stream) : NULL;
    if (!surface) {
        return fail_with_sdl_error(error);
    }
    if (MAX(surface->w, surface->h) > side_max) {
        SDL_SetError("it is %d by %d", surface->w, surface->h);
        return fail_with_sdl_error(error);
    }
    return png ? g_bytes_ref(file) : encode_png(surface, error);
}

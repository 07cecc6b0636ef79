#include "media/image.h"

#include "media/assets.h"
#include "media/bitmap.h"
#include "os/user_file.h"

#include <SDL_image.h>
#include <stdbool.h>

static uint8_t *pixel(const Image *image, int x, int y) {
    return (uint8_t *)image->pixels + (ptrdiff_t)y * image->pitch + (ptrdiff_t)x * 4;
}

Image *image_new(int width, int height) {
    Image *image = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    if (!image) {
        g_error("%s", SDL_GetError());
    }
    return image;
}

Image *image_from(SDL_Surface *surface) {
    g_autoptr(Image) source = surface;
    if (!source || source->w == 0 || source->h == 0) {
        return NULL;
    }
    Image *image = SDL_ConvertSurfaceFormat(source, SDL_PIXELFORMAT_RGBA32, 0);
    for (int y = 0; image && y < image->h; y++) {
        for (uint8_t *at = pixel(image, 0, y); at < pixel(image, image->w, y); at += 4) {
            for (int channel = 0; at[3] != 0xFF && channel < 3; channel++) {
                at[channel] = (uint8_t)((at[channel] * at[3] + 127) / 255);
            }
        }
    }
    return image;
}

/* Judges a file before any of it is decoded. An SVG's stated size does not matter, since it is scaled to fit. */
static bool within_limits(GBytes *file, Bitmap bitmap) {
    if (!bitmap.load && g_bytes_get_size(file) > (gsize)SVG_MAX_MIB << 20U) {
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

Image *image_load(const char *path, int height) {
    g_autoptr(GBytes) file = assets_bytes(path);
    return image_read(file, height);
}

Image *image_read(GBytes *file, int height) {
    Bitmap bitmap = file ? bitmap_header(file) : (Bitmap){0};
    if (!file || !within_limits(file, bitmap)) {
        return NULL;
    }
    height = CLAMP(height, 1, IMAGE_SIDE_MAX);
    SDL_RWops *stream = SDL_RWFromConstMem(g_bytes_get_data(file, NULL), (int)g_bytes_get_size(file));
    SDL_SetError("it has no size");
    Image *image = image_from(bitmap.load ? bitmap.load(stream) : IMG_LoadSizedSVG_RW(stream, IMAGE_SIDE_MAX, height));
    SDL_RWclose(stream);
    while (bitmap.load && image && (image->h >= 2 * height || MAX(image->w, image->h) > IMAGE_SIDE_MAX)) {
        g_autoptr(Image) large = image;
        image = image_halve(large);
    }
    return image;
}

bool image_save(SDL_Surface *surface, const char *path, GError **error) {
    /* Through memory, because IMG_SavePNG does not notice a full disk. Noise barely grows as a PNG. */
    int capacity = 2 * surface->pitch * surface->h + 4096;
    g_autofree char *png = g_malloc((size_t)capacity);
    SDL_RWops *stream = SDL_RWFromMem(png, capacity);
    bool encoded = IMG_SavePNG_RW(surface, stream, 0) == 0;
    Sint64 size = SDL_RWtell(stream);
    SDL_RWclose(stream);
    if (!encoded) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", path, SDL_GetError());
    }
    return encoded && user_file_write(path, png, (gsize)size, error);
}

Image *image_halve(const Image *image) {
    Image *half = image_new((image->w + 1) / 2, (image->h + 1) / 2);
    for (int y = 0; y < half->h; y++) {
        for (int x = 0; x < half->w; x++) {
            const uint8_t *upper = pixel(image, 2 * x, 2 * y);
            const uint8_t *lower = pixel(image, 2 * x, MIN(2 * y + 1, image->h - 1));
            int next = 2 * x + 1 < image->w ? 4 : 0;
            for (int i = 0; i < 4; i++) {
                pixel(half, x, y)[i] = (uint8_t)((upper[i] + upper[i + next] + lower[i] + lower[i + next] + 2) / 4);
            }
        }
    }
    return half;
}

SDL_Rect image_extent(const Image *image) {
    SDL_Point min = {image->w, image->h};
    SDL_Point max = {0, 0};
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            if (pixel(image, x, y)[3]) {
                min = (SDL_Point){MIN(min.x, x), MIN(min.y, y)};
                max = (SDL_Point){MAX(max.x, x + 1), y + 1};
            }
        }
    }
    return max.x ? (SDL_Rect){min.x, min.y, max.x - min.x, max.y - min.y} : (SDL_Rect){0};
}

bool image_is_sheer(const Image *image) {
    const uint8_t *at = pixel(image, 0, 0);
    while (at < pixel(image, 0, image->h) && at[3] < 0xFF) {
        at += 4;
    }
    return at == pixel(image, 0, image->h);
}

static Band band_of(const Image *image, SDL_Rect rows, int blur) {
    uint8_t *any = g_new0(uint8_t, (size_t)image->w);
    uint8_t *all = memset(g_malloc((size_t)image->w), 0xFF, (size_t)image->w);
    for (int y = MAX(rows.y - blur, 0); y < MIN(rows.y + rows.h + blur, image->h); y++) {
        const uint8_t *row = pixel(image, 0, y);
        for (int x = 0; x < image->w; x++) {
            any[x] |= row[4 * x + 3];
            all[x] &= row[4 * x + 3];
        }
    }
    float width = (float)rows.w;
    Band band = {.drawn = {1, 0}};
    for (int x = 0, start = 0; x < rows.w; x++) {
        if (any[rows.x + x]) {
            band.drawn.from = MIN(band.drawn.from, (float)MAX(x - blur, 0) / width);
            band.drawn.to = (float)MIN(x + 1 + blur, rows.w) / width;
        }
        /* Shapes that overlap in an SVG leave some pixels a little short of opaque. */
        start = all[rows.x + x] >= 0xF8 ? start : x + 1;
        Stretch run = {(float)(start + blur) / width, (float)(x + 1 - blur) / width};
        band.opaque = run.to - run.from > band.opaque.to - band.opaque.from ? run : band.opaque;
    }
    g_free(any);
    g_free(all);
    return band;
}

void image_bands(const Image *image, SDL_Rect part, int blur, Band bands[IMAGE_BANDS]) {
    for (int i = 0; i < IMAGE_BANDS; i++) {
        bands[i] = band_of(
            image, (SDL_Rect){part.x, part.y + part.h * i / IMAGE_BANDS, part.w, part.h / IMAGE_BANDS + 2}, blur);
    }
}

void image_paste(Image *onto, int x, int y, const Image *image, SDL_Rect part) {
    for (int row = 0; row < part.h; row++) {
        memcpy(pixel(onto, x, y + row), pixel(image, part.x, part.y + row), (size_t)part.w * 4);
    }
}

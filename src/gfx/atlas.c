#include "gfx/atlas.h"

#include "gfx/state.h"

enum {
    ATLAS_WIDTH = 4096, /* at detail 1; pictures grow both ways with the detail, and so does the atlas */
    ATLAS_HEIGHT = 2304,
    MARGIN = 1 << (PICTURE_LEVELS - 1), /* one pixel of the smallest level, so that neighbours never bleed */
    RIM = MARGIN / 2,                   /* so much of the margin is drawn too, which smooths the edge */
    COLUMNS = 256,
    SMALL_SIDE = 256, /* a picture within this is never shrunk */
};

/* So all the levels of any picture fit side by side in an empty atlas. */
G_STATIC_ASSERT(IMAGE_SIDE_MAX < ATLAS_WIDTH / 2 && IMAGE_SIDE_MAX + 3 * MARGIN <= ATLAS_HEIGHT);

struct Atlas {
    Texture texture;
    int width, height;
    bool overflowed;      /* since it was last tidied */
    int skyline[COLUMNS]; /* how much of each column is taken */
    GHashTable *pictures;
};

bool atlas_fits(const Gpu *gpu, int detail) {
    return ATLAS_WIDTH * detail <= gpu_texture_side_max(gpu);
}

Atlas *atlas_new(const Gpu *gpu, int detail) {
    Atlas *atlas = g_new0(Atlas, 1);
    atlas->width = MIN(ATLAS_WIDTH * detail, gpu_texture_side_max(gpu));
    atlas->height = MIN(ATLAS_HEIGHT * detail, gpu_texture_side_max(gpu));
    atlas->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    /* Each picture chooses one of its own levels, which costs far less than mipmaps, which choose for each pixel. */
    atlas->texture = texture_new(atlas->width, atlas->height, NULL, false);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    if (atlas) {
        texture_free(atlas->texture);
        g_hash_table_unref(atlas->pictures);
        g_free(atlas);
    }
}

Texture atlas_texture(const Atlas *atlas) {
    return atlas->texture;
}

const Picture *atlas_find(const Atlas *atlas, const char *key) {
    return g_hash_table_lookup(atlas->pictures, key);
}

static void start_again(Gfx *gfx) {
    gfx_flush(gfx);
    g_hash_table_remove_all(gfx->atlas->pictures);
    memset(gfx->atlas->skyline, 0, sizeof gfx->atlas->skyline);
}

void atlas_tidy(Gfx *gfx) {
    int taken = 0;
    for (int i = 0; i < COLUMNS; i++) {
        taken += gfx->atlas->skyline[i];
    }
    if (taken > COLUMNS * gfx->atlas->height / 3) {
        start_again(gfx);
        gfx->atlas->overflowed = false;
    }
}

static int steps(int length, int step) {
    return (length + step - 1) / step;
}

/* The lowest place that is wide enough. */
static bool reserve(Atlas *atlas, int width, int height, PixelPoint *at) {
    int column_width = atlas->width / COLUMNS;
    int columns = steps(width, column_width);
    PixelPoint best = {0, atlas->height};
    for (int x = 0; x + columns <= COLUMNS; x++) {
        int y = 0;
        for (int i = 0; i < columns; i++) {
            y = MAX(y, atlas->skyline[x + i]);
        }
        best = y < best.y ? (PixelPoint){x, y} : best;
    }
    if (best.y + height > atlas->height) {
        return false;
    }
    for (int i = 0; i < columns; i++) {
        atlas->skyline[best.x + i] = best.y + height;
    }
    *at = (PixelPoint){best.x * column_width, best.y};
    return true;
}

/* Takes the cell. Each level has a place of its own, and room is made for all or none. */
static void store_levels(Gfx *gfx, Image *cell, Picture *picture) {
    Atlas *atlas = gfx->atlas;
    PixelPoint places[PICTURE_LEVELS];
    for (int level = 0; level < PICTURE_LEVELS; level++) {
        if (!reserve(atlas, cell->width >> level, cell->height >> level, &places[level])) {
            start_again(gfx);
            atlas->overflowed = true;
            level = -1;
        }
    }
    float width = (float)atlas->width;
    float height = (float)atlas->height;
    for (int level = 0; level < PICTURE_LEVELS; level++) {
        g_autoptr(Image) drawn = cell;
        PixelPoint at = places[level];
        texture_write(atlas->texture, at.x, at.y, drawn);
        float rim = (float)RIM / (float)(1 << level);
        picture->levels[level] =
            (Rect){((float)at.x + rim) / width, ((float)at.y + rim) / height, ((float)drawn->width - 2 * rim) / width,
                   ((float)drawn->height - 2 * rim) / height};
        cell = level + 1 < PICTURE_LEVELS ? image_halve(drawn) : NULL;
    }
}

/* An atlas that the driver keeps small may not hold one frame's pictures. Once it has overflowed, large ones shrink in
 * proportion. */
static int side_kept(const Atlas *atlas, const Image *image) {
    if (!atlas->overflowed) {
        return atlas->width / 2;
    }
    int side = MAX(image->width, image->height);
    return MAX((side * atlas->width + ATLAS_WIDTH - 1) / ATLAS_WIDTH, SMALL_SIDE);
}

Picture *atlas_add(Gfx *gfx, const char *key, const Image *image) {
    Point whole = {(float)image->width, (float)image->height};
    g_autoptr(Image) shrunk = shrunk_to_fit(image, side_kept(gfx->atlas, image));
    image = shrunk ? shrunk : image;
    PixelRect extent = image_extent(image);
    Image *cell = image_new((steps(extent.width, MARGIN) + 2) * MARGIN, (steps(extent.height, MARGIN) + 2) * MARGIN);
    image_paste(cell, MARGIN, MARGIN, image, extent);
    PixelRect kept = {RIM, RIM, cell->width - 2 * RIM, cell->height - 2 * RIM};
    Point size = {(float)image->width, (float)image->height};
    Picture *picture = g_new(Picture, 1);
    *picture = (Picture){
        .part = {(float)(extent.x - RIM) / size.x, (float)(extent.y - RIM) / size.y, (float)kept.width / size.x,
                 (float)kept.height / size.y},
        .size = whole,
        .sheer = image_is_sheer(cell),
        .pixels = (float)(kept.width * kept.height),
    };
    image_bands(cell, kept, MARGIN, picture->bands);
    store_levels(gfx, cell, picture);
    g_hash_table_insert(gfx->atlas->pictures, g_strdup(key), picture);
    return picture;
}

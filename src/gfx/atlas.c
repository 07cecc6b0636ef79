#include "gfx/draw.h"

enum {
    ATLAS_WIDTH = 4096, /* at detail 1; pictures grow both ways with the detail, and so does the atlas */
    ATLAS_HEIGHT = 2304,
    MARGIN = 1 << (PICTURE_LEVELS - 1), /* one pixel of the smallest level, so that neighbours never bleed */
    RIM = MARGIN / 2,                   /* so much of the margin is drawn too, which smooths the edge */
    COLUMNS = 256,
};

struct Atlas {
    GLuint texture;
    int width, height;
    int skyline[COLUMNS]; /* how much of each column is taken */
    GHashTable *pictures;
};

Atlas *atlas_new(int detail) {
    Atlas *atlas = g_new0(Atlas, 1);
    atlas->width = ATLAS_WIDTH * detail;
    atlas->height = ATLAS_HEIGHT * detail;
    atlas->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    /* Each picture chooses one of its own levels, which costs far less than choosing for each pixel. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas->width, atlas->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    if (atlas) {
        glDeleteTextures(1, &atlas->texture);
        g_hash_table_unref(atlas->pictures);
        g_free(atlas);
    }
}

GLuint atlas_texture(const Atlas *atlas) {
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
    }
}

static int steps(int length, int step) {
    return (length + step - 1) / step;
}

/* The lowest place that is wide enough. */
static bool reserve(Atlas *atlas, int width, int height, SDL_Point *at) {
    int column_width = atlas->width / COLUMNS;
    int columns = steps(width, column_width);
    SDL_Point best = {0, atlas->height};
    for (int x = 0; x + columns <= COLUMNS; x++) {
        int y = 0;
        for (int i = 0; i < columns; i++) {
            y = MAX(y, atlas->skyline[x + i]);
        }
        best = y < best.y ? (SDL_Point){x, y} : best;
    }
    if (best.y + height > atlas->height) {
        return false;
    }
    for (int i = 0; i < columns; i++) {
        atlas->skyline[best.x + i] = best.y + height;
    }
    *at = (SDL_Point){best.x * column_width, best.y};
    return true;
}

/* Takes the cell. Each level has a place of its own, and room is made for all or none. */
static void store_levels(Gfx *gfx, Image *cell, Picture *picture) {
    Atlas *atlas = gfx->atlas;
    SDL_Point places[PICTURE_LEVELS];
    for (int level = 0; level < PICTURE_LEVELS; level++) {
        if (!reserve(atlas, cell->w >> level, cell->h >> level, &places[level])) {
            start_again(gfx);
            level = -1;
        }
    }
    float width = (float)atlas->width;
    float height = (float)atlas->height;
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    for (int level = 0; level < PICTURE_LEVELS; level++) {
        g_autoptr(Image) drawn = cell;
        SDL_Point at = places[level];
        glTexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, drawn->w, drawn->h, GL_RGBA, GL_UNSIGNED_BYTE, drawn->pixels);
        float rim = (float)RIM / (float)(1 << level);
        picture->levels[level] = (Rect){((float)at.x + rim) / width, ((float)at.y + rim) / height,
                                        ((float)drawn->w - 2 * rim) / width, ((float)drawn->h - 2 * rim) / height};
        cell = level + 1 < PICTURE_LEVELS ? image_halve(drawn) : NULL;
    }
}

Picture *atlas_add(Gfx *gfx, const char *key, const Image *image) {
    SDL_Rect extent = image_extent(image);
    extent.w = MIN(extent.w, IMAGE_SIDE_MAX);
    extent.h = MIN(extent.h, IMAGE_SIDE_MAX);
    Image *cell = image_new((steps(extent.w, MARGIN) + 2) * MARGIN, (steps(extent.h, MARGIN) + 2) * MARGIN);
    image_paste(cell, MARGIN, MARGIN, image, extent);
    SDL_Rect kept = {RIM, RIM, cell->w - 2 * RIM, cell->h - 2 * RIM};
    Point size = {(float)image->w, (float)image->h};
    Picture *picture = g_new(Picture, 1);
    *picture = (Picture){
        .part = {(float)(extent.x - RIM) / size.x, (float)(extent.y - RIM) / size.y, (float)kept.w / size.x,
                 (float)kept.h / size.y},
        .size = size,
        .sheer = image_is_sheer(cell),
        .pixels = (float)(kept.w * kept.h),
    };
    image_bands(cell, kept, MARGIN, picture->bands);
    store_levels(gfx, cell, picture);
    g_hash_table_insert(gfx->atlas->pictures, g_strdup(key), picture);
    return picture;
}

#include "app/gfx/draw.h"

enum {
    ATLAS_WIDTH = 4096,
    LEVELS = 3,
    MARGIN = 1 << (LEVELS - 1), /* one pixel of the smallest level, so that neighbours never bleed */
    COLUMN_WIDTH = 16,
    COLUMNS = ATLAS_WIDTH / COLUMN_WIDTH,
};

struct Atlas {
    GLuint texture;
    int height;
    int skyline[COLUMNS]; /* how much of each column is taken */
    GHashTable *pictures;
};

Atlas *atlas_new(int detail) {
    Atlas *atlas = g_new0(Atlas, 1);
    atlas->height = ATLAS_WIDTH / 2 * detail;
    atlas->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, LEVELS - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    for (int level = 0; level < LEVELS; level++) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, ATLAS_WIDTH >> level, atlas->height >> level, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
    }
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

static int steps(int length, int step) {
    return (length + step - 1) / step;
}

/* The lowest place that is wide enough. */
static SDL_Point reserve(Gfx *gfx, int width, int height) {
    Atlas *atlas = gfx->atlas;
    int columns = steps(width, COLUMN_WIDTH);
    SDL_Point best = {0, atlas->height};
    for (int x = 0; x + columns <= COLUMNS; x++) {
        int y = 0;
        for (int i = 0; i < columns; i++) {
            y = MAX(y, atlas->skyline[x + i]);
        }
        best = y < best.y ? (SDL_Point){x, y} : best;
    }
    if (best.y + height > atlas->height) {
        gfx_flush(gfx);
        g_hash_table_remove_all(atlas->pictures);
        memset(atlas->skyline, 0, sizeof atlas->skyline);
        best = (SDL_Point){0, 0};
    }
    for (int i = 0; i < columns; i++) {
        atlas->skyline[best.x + i] = best.y + height;
    }
    return (SDL_Point){best.x * COLUMN_WIDTH, best.y};
}

Picture *atlas_add(Gfx *gfx, const char *key, const Image *image) {
    SDL_Rect extent = image_extent(image);
    extent.w = MIN(extent.w, IMAGE_SIDE_MAX);
    extent.h = MIN(extent.h, IMAGE_SIDE_MAX);
    Image *cell = image_new((steps(extent.w, MARGIN) + 2) * MARGIN, (steps(extent.h, MARGIN) + 2) * MARGIN);
    image_paste(cell, MARGIN, MARGIN, image, extent);
    SDL_Point at = reserve(gfx, cell->w, cell->h);
    glBindTexture(GL_TEXTURE_2D, gfx->atlas->texture);
    for (int level = 0; level < LEVELS; level++) {
        g_autoptr(Image) drawn = cell;
        glTexSubImage2D(GL_TEXTURE_2D, level, at.x >> level, at.y >> level, drawn->w, drawn->h, GL_RGBA,
                        GL_UNSIGNED_BYTE, drawn->pixels);
        cell = level + 1 < LEVELS ? image_halve(drawn) : NULL;
    }
    /* Half the margin is drawn too, which smooths the edge. */
    float rim = MARGIN / 2.0F;
    Point kept = {(float)extent.w + 2 * rim, (float)extent.h + 2 * rim};
    Point size = {(float)image->w, (float)image->h};
    float height = (float)gfx->atlas->height;
    Picture *picture = g_new(Picture, 1);
    *picture = (Picture){
        .texture = {((float)at.x + rim) / ATLAS_WIDTH, ((float)at.y + rim) / height, kept.x / ATLAS_WIDTH,
                    kept.y / height},
        .part = {((float)extent.x - rim) / size.x, ((float)extent.y - rim) / size.y, kept.x / size.x, kept.y / size.y},
        .size = size,
    };
    g_hash_table_insert(gfx->atlas->pictures, g_strdup(key), picture);
    return picture;
}

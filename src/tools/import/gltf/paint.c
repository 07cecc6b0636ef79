/* Colours and pictures. */
#include "tools/import/gltf/gltf.h"

#include <SDL_image.h>
#include <assimp/material.h>
#include <string.h>

enum { PICTURE_PIXELS_MAX = 4096 };

static unsigned srgb(double light) {
    light = light > 0 ? MIN(light, 1) : 0;
    return (unsigned)lround(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055));
}

void append_color(GString *out, double red, double green, double blue) {
    g_string_append_printf(out, "\"#%02x%02x%02x\"", srgb(red), srgb(green), srgb(blue));
}

static uint32_t big_endian(const guchar *bytes, int count) {
    uint32_t number = 0;
    for (int i = 0; i < count; i++) {
        number = number << 8U | bytes[i];
    }
    return number;
}

/* The longer side that the header states, or 0. A small file can take gigabytes to decode. */
static uint32_t stated_side(const guchar *data, size_t size, bool png) {
    if (png) {
        return size < 24 ? 0 : MAX(big_endian(data + 16, 4), big_endian(data + 20, 4));
    }
    /* A JPEG is segments, each with 0xFF, its kind and its length. Kinds 0xC0 to 0xC2 begin a frame. */
    for (size_t at = 2; at + 9 <= size && data[at] == 0xFF; at += 2 + big_endian(data + at + 2, 2)) {
        if (data[at + 1] >= 0xC0 && data[at + 1] <= 0xC2) {
            return MAX(big_endian(data + at + 5, 2), big_endian(data + at + 7, 2));
        }
    }
    return 0;
}

/* The picture as a PNG in base64, or NULL with SDL's error set. */
static char *encode_png(GBytes *bytes) {
    size_t size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    bool png = size > 4 && memcmp(data, "\x89PNG", 4) == 0;
    uint32_t side = stated_side(data, size, png);
    if (side > PICTURE_PIXELS_MAX) {
        SDL_SetError("it has a side of %u", side);
        return NULL;
    }
    SDL_RWops *source = SDL_RWFromConstMem(data, (int)size);
    SDL_Surface *image = source ? (png ? IMG_LoadPNG_RW : IMG_LoadJPG_RW)(source) : NULL;
    char *text = NULL;
    if (image && MAX(image->w, image->h) > PICTURE_PIXELS_MAX) {
        SDL_SetError("it is %d by %d", image->w, image->h);
    } else if (image && png) {
        text = g_base64_encode(data, size);
    } else if (image) {
        int room = 5 * image->w * image->h + image->h + 4096;
        g_autofree guchar *converted = g_malloc((size_t)room);
        SDL_RWops *to = SDL_RWFromMem(converted, room);
        text = IMG_SavePNG_RW(image, to, false) == 0 ? g_base64_encode(converted, (size_t)SDL_RWtell(to)) : NULL;
        SDL_RWclose(to);
    }
    SDL_FreeSurface(image);
    if (source) {
        SDL_RWclose(source);
    }
    return text;
}

/* Assimp names an embedded image by its number, after a star. */
static GBytes *image_bytes(const Gltf *scene, const char *image) {
    GBytes *file = g_hash_table_lookup(scene->files, image);
    guint64 index = 0;
    if (!file && *image == '*' && g_ascii_string_to_unsigned(image + 1, 10, 0, G_MAXUINT, &index, NULL) &&
        index < scene->model->mNumTextures) {
        return g_bytes_new_static(scene->model->mTextures[index]->pcData, scene->model->mTextures[index]->mWidth);
    }
    return file ? g_bytes_ref(file) : g_bytes_new(NULL, 0);
}

const char *material_texture(Gltf *scene, const struct aiMaterial *material) {
    struct aiString image;
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE_DIFFUSE(0), &image) != aiReturn_SUCCESS) {
        return NULL;
    }
    if (g_hash_table_contains(scene->textures, image.data)) {
        return g_hash_table_lookup(scene->textures, image.data);
    }
    g_autoptr(GBytes) bytes = image_bytes(scene, image.data);
    g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    g_autofree char *png = encode_png(bytes);
    char *name = png ? g_strdup_printf("imported-%.12s", sum) : NULL;
    g_hash_table_insert(scene->textures, g_strdup(image.data), name);
    if (!png) {
        struct aiString owner = {0};
        aiGetMaterialString(material, AI_MATKEY_NAME, &owner);
        problem(scene->problems, scene->path, 0,
                "the picture of material '%s' must be a PNG or JPEG of at most %d pixels a side: %s", owner.data,
                PICTURE_PIXELS_MAX, SDL_GetError());
    } else if (g_hash_table_add(scene->picture_names, g_strdup(name))) {
        spell_key(scene->pictures, name, SYNTAX_JSON);
        g_string_append_printf(scene->pictures, "\"%s\"", png);
    }
    return name;
}

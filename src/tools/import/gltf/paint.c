/* Colours and pictures. */
#include "tools/import/gltf/gltf.h"

#include "media/image.h"

#include <assimp/material.h>
#include <string.h>

enum { PICTURE_PIXELS_MAX = 4096 };

static unsigned srgb(double light) {
    light = light > 0 ? MIN(light, 1) : 0;
    return (unsigned)lround(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055));
}

cJSON *json_color(double red, double green, double blue) {
    g_autofree char *text = g_strdup_printf("#%02x%02x%02x", srgb(red), srgb(green), srgb(blue));
    return cJSON_CreateString(text);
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
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = image_file_as_png(bytes, PICTURE_PIXELS_MAX, &error);
    char *name = png ? g_strdup_printf("imported-%.12s", sum) : NULL;
    g_hash_table_insert(scene->textures, g_strdup(image.data), name);
    if (!png) {
        struct aiString owner = {0};
        aiGetMaterialString(material, AI_MATKEY_NAME, &owner);
        problem(scene->problems, scene->path, 0,
                "the picture of material '%s' must be a PNG or JPEG of at most %d pixels a side: %s", owner.data,
                PICTURE_PIXELS_MAX, error->message);
    } else if (g_hash_table_add(scene->picture_names, g_strdup(name))) {
        g_autofree char *base64 = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
        cJSON_AddStringToObject(scene->pictures, name, base64);
    }
    return name;
}

#include "app/gfx/art.h"

enum { TEXTURE_PIXELS = 384, STAND_IN_PIXELS = 64 };

static const char *const PICTURE_SUFFIXES[] = {".svg", ".png", NULL};
static const char *const AS_WRITTEN[] = {"", NULL};
static const char STAND_IN_LOOK[] = "{height: 1.5, clips: {idle: {frames: [idle.svg]}}}";

struct Art {
    GHashTable *textures; /* GLuint by name */
    GHashTable *tried;    /* the names of the looks that have been read since the files last changed */
    /* The last good versions, by name. */
    GHashTable *looks;    /* Look */
    GHashTable *themes;   /* Document */
    GHashTable *pictures; /* GBytes, since an SVG may be wanted at another size */
    Look *stand_in;
};

static void delete_texture(void *texture) {
    glDeleteTextures(1, &(GLuint){GPOINTER_TO_UINT(texture)});
}

Art *art_new(void) {
    g_auto(Problems) none = {0};
    Art *art = g_new(Art, 1);
    art->looks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)look_free);
    art->themes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)document_free);
    art->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    art->tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    art->textures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, delete_texture);
    art->stand_in = look_read(document_parse("stand-in", STAND_IN_LOOK, strlen(STAND_IN_LOOK), &none), &none);
    return art;
}

void art_free(Art *art) {
    if (art) {
        g_hash_table_unref(art->looks);
        g_hash_table_unref(art->themes);
        g_hash_table_unref(art->pictures);
        g_hash_table_unref(art->tried);
        g_hash_table_unref(art->textures);
        look_free(art->stand_in);
        g_free(art);
    }
}

void art_refresh(Art *art) {
    g_hash_table_remove_all(art->tried);
    g_hash_table_remove_all(art->textures);
}

/* Chequered, so that nobody takes it for the real thing. */
static Image *stand_in_image(void) {
    enum { HALF = STAND_IN_PIXELS / 2 };
    Image *image = image_new(STAND_IN_PIXELS, STAND_IN_PIXELS);
    SDL_FillRect(image, NULL, SDL_MapRGB(image->format, 255, 255, 255));
    SDL_FillRects(image, (SDL_Rect[]){{0, 0, HALF, HALF}, {HALF, HALF, HALF, HALF}}, 2,
                  SDL_MapRGB(image->format, 255, 0, 255));
    return image;
}

static Image *decode(GBytes *file, int height) {
    gsize size = 0;
    const void *bytes = file ? g_bytes_get_data(file, &size) : NULL;
    SDL_SetError(file ? "it is empty" : "it cannot be read");
    return size ? image_read(SDL_RWFromConstMem(bytes, (int)size), height) : NULL;
}

static Image *load_image(Gfx *gfx, const char *name, const char *const *suffixes, int height) {
    g_autofree char *path = assets_find_any(gfx->assets, name, suffixes);
    if (!path) {
        assets_complain(gfx->assets, name, "no such picture");
        return stand_in_image();
    }
    if (assets_fits(gfx->assets, path)) {
        g_autoptr(GBytes) file = assets_bytes(path);
        Image *image = decode(file, height);
        if (image) {
            g_hash_table_insert(gfx->art->pictures, g_strdup(name), g_steal_pointer(&file));
            return image;
        }
        g_autofree char *cause = g_strdup_printf("not an SVG or PNG picture (%s)", SDL_GetError());
        assets_complain(gfx->assets, name, cause);
    }
    Image *last_good = decode(g_hash_table_lookup(gfx->art->pictures, name), height);
    return last_good ? last_good : stand_in_image();
}

/* A NULL name gives the stand-in. */
static const Picture *load_picture(Gfx *gfx, const char *name, const char *const *suffixes, int height) {
    g_autofree char *key = name ? g_strdup_printf("%d %s", height, name) : g_strdup("stand-in");
    const Picture *picture = atlas_find(gfx->atlas, key);
    if (picture) {
        return picture;
    }
    g_autoptr(Image) image = name ? load_image(gfx, name, suffixes, height) : stand_in_image();
    return atlas_add(gfx, key, image);
}

const Picture *art_picture(Gfx *gfx, const char *name, int height) {
    return load_picture(gfx, name, PICTURE_SUFFIXES, height);
}

static Document *load_document(Gfx *gfx, const char *name, Problems *problems) {
    g_autofree char *path = assets_find(gfx->assets, name);
    if (!path) {
        assets_complain(gfx->assets, name, "no such file");
    }
    return path ? document_load(path, problems) : NULL;
}

static void complain_of(Gfx *gfx, const char *name, const Problems *problems) {
    if (problems->count) {
        g_autofree char *cause = g_strconcat("it has mistakes:\n", problems_text(problems), NULL);
        assets_complain(gfx->assets, name, g_strchomp(cause));
    }
}

const Look *art_look(Gfx *gfx, const char *name) {
    if (!g_hash_table_contains(gfx->art->tried, name)) {
        g_hash_table_add(gfx->art->tried, g_strdup(name));
        g_auto(Problems) problems = {0};
        g_autofree char *file = g_strdup_printf("looks/%s/look.yaml", name);
        Look *read = look_read(load_document(gfx, file, &problems), &problems);
        complain_of(gfx, file, &problems);
        if (!problems.count) {
            g_hash_table_insert(gfx->art->looks, g_strdup(name), read);
        }
    }
    const Look *look = g_hash_table_lookup(gfx->art->looks, name);
    return look ? look : gfx->art->stand_in;
}

const Picture *art_frame(Gfx *gfx, const char *look, const char *clip, uint32_t ticks, int height) {
    const Look *found = art_look(gfx, look);
    g_autofree char *name = g_strconcat("looks/", look, "/", clip_frame(look_clip(found, clip), ticks), NULL);
    return load_picture(gfx, found == gfx->art->stand_in ? NULL : name, AS_WRITTEN, height);
}

GLuint art_texture(Gfx *gfx, const char *name) {
    GLuint texture = GPOINTER_TO_UINT(g_hash_table_lookup(gfx->art->textures, name));
    if (!texture) {
        g_autofree char *stem = g_strconcat("textures/", name, NULL);
        int height = TEXTURE_PIXELS * gfx->detail / (g_str_has_prefix(name, "lip") ? 4 : 1);
        g_autoptr(Image) image = load_image(gfx, stem, PICTURE_SUFFIXES, height);
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->w, image->h, 0, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        g_hash_table_insert(gfx->art->textures, g_strdup(name), GUINT_TO_POINTER(texture));
    }
    return texture;
}

bool art_has_texture(Gfx *gfx, const char *name) {
    if (g_hash_table_contains(gfx->art->textures, name)) {
        return true;
    }
    g_autofree char *stem = g_strconcat("textures/", name, NULL);
    g_autofree char *path = assets_find_any(gfx->assets, stem, PICTURE_SUFFIXES);
    return path != NULL;
}

Theme *art_theme(Gfx *gfx, const char *name) {
    g_auto(Problems) problems = {0};
    g_autofree char *file = g_strdup_printf("themes/%s.yaml", name);
    g_autoptr(Document) document = load_document(gfx, file, &problems);
    g_autoptr(Theme) theme = theme_read(document, &problems);
    complain_of(gfx, file, &problems);
    if (problems.count) {
        return theme_read(g_hash_table_lookup(gfx->art->themes, name), &problems);
    }
    g_hash_table_insert(gfx->art->themes, g_strdup(name), g_steal_pointer(&document));
    return g_steal_pointer(&theme);
}

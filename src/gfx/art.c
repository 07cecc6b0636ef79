#include "gfx/art.h"

#include "gfx/state.h"

enum { TEXTURE_PIXELS = 384, SOFT_PIXELS = 64, STAND_IN_PIXELS = 64 };

static const char *const AS_WRITTEN[] = {"", NULL};
/* Textures that are only a blur, and so need few pixels and no smaller copies. */
static const char *const SOFT[] = {"shade", "shadow", NULL};
static const char STAND_IN_LOOK[] = "{height: 1.5, clips: {idle: {frames: [idle.svg]}}}";

/* The last good version of a picture's file. It is kept, since an SVG may be wanted at another size. */
typedef struct ArtFile {
    GBytes *file;     /* NULL for the stand-in */
    unsigned edition; /* names these bytes, so that a reload draws only the pictures that changed; 0 for the stand-in */
    bool fresh;       /* the file has been looked at since the files last changed */
} ArtFile;

struct Art {
    GHashTable *sources;  /* Source by name */
    GHashTable *textures; /* the id of each Texture, by edition */
    GHashTable *wanted;   /* the editions of those that have been asked for since art_tidy */
    GHashTable *finishes; /* Finish by that id */
    GHashTable *looks;    /* the last good Look, by name */
    GHashTable *tried;    /* the names of the looks that have been read since the files last changed */
    GHashTable *themes;   /* the last good Document, by name */
    unsigned editions;
    Look *stand_in;
};

static void source_free(void *source) {
    g_bytes_unref(((ArtFile *)source)->file);
    g_free(source);
}

static void delete_texture(void *texture) {
    texture_free((Texture){GPOINTER_TO_UINT(texture)});
}

Art *art_new(void) {
    g_auto(Problems) none = {0};
    Art *art = g_new0(Art, 1);
    art->looks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)look_free);
    art->themes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)document_free);
    art->sources = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, source_free);
    art->tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    art->textures = g_hash_table_new_full(NULL, NULL, NULL, delete_texture);
    art->wanted = g_hash_table_new(NULL, NULL);
    art->finishes = g_hash_table_new(NULL, NULL);
    art->stand_in = look_read(document_parse("stand-in", STAND_IN_LOOK, strlen(STAND_IN_LOOK), &none), &none);
    return art;
}

void art_free(Art *art) {
    if (art) {
        g_hash_table_unref(art->looks);
        g_hash_table_unref(art->themes);
        g_hash_table_unref(art->sources);
        g_hash_table_unref(art->tried);
        g_hash_table_unref(art->textures);
        g_hash_table_unref(art->wanted);
        g_hash_table_unref(art->finishes);
        look_free(art->stand_in);
        g_free(art);
    }
}

void art_refresh(Art *art) {
    g_hash_table_remove_all(art->tried);
    GHashTableIter each;
    g_hash_table_iter_init(&each, art->sources);
    for (void *source; g_hash_table_iter_next(&each, NULL, &source);) {
        ((ArtFile *)source)->fresh = false;
    }
}

static gboolean is_unwanted(void *edition, G_GNUC_UNUSED void *texture, void *wanted) {
    return !g_hash_table_contains(wanted, edition);
}

void art_tidy(Gfx *gfx) {
    g_hash_table_foreach_remove(gfx->art->textures, is_unwanted, gfx->art->wanted);
    g_hash_table_remove_all(gfx->art->wanted);
    atlas_tidy(gfx);
}

/* Chequered, so that nobody takes it for the real thing. */
static Image *stand_in_image(void) {
    enum { HALF = STAND_IN_PIXELS / 2 };
    Image *image = image_new(STAND_IN_PIXELS, STAND_IN_PIXELS);
    const Color magenta = 0xFF00FFFFU;
    image_fill(image, (PixelRect){0, 0, STAND_IN_PIXELS, STAND_IN_PIXELS}, COLOR_WHITE);
    image_fill(image, (PixelRect){0, 0, HALF, HALF}, magenta);
    image_fill(image, (PixelRect){HALF, HALF, HALF, HALF}, magenta);
    return image;
}

/* Takes over `file`, which may be NULL. */
static void set_file(Art *art, ArtFile *source, GBytes *file) {
    if (source->file) {
        g_hash_table_remove(art->textures, GUINT_TO_POINTER(source->edition));
        g_bytes_unref(source->file);
    }
    source->file = file;
    source->edition = file ? ++art->editions : 0;
}

/* Returns the picture if it has changed and is good, since finding that out draws it. */
static Image *read_source(Gfx *gfx, ArtFile *source, const char *name, const char *const *suffixes, int height) {
    g_autofree AssetFile *found = assets_find_any(gfx->assets, name, suffixes);
    if (!found) {
        assets_complain(gfx->assets, name, "no such picture");
        set_file(gfx->art, source, NULL);
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = asset_bytes(found, &error);
    if (file && source->file && g_bytes_equal(file, source->file)) {
        return NULL;
    }
    Image *image = image_read(file, height, &error);
    if (image) {
        set_file(gfx->art, source, g_steal_pointer(&file));
    } else {
        g_autofree char *cause = g_strdup_printf("not an SVG, PNG, JPEG or WebP picture (%s)", error->message);
        assets_complain(gfx->assets, name, cause);
    }
    return image;
}

/* `drawn` may be set to its picture. */
static const ArtFile *source_of(Gfx *gfx, const char *name, const char *const *suffixes, int height, Image **drawn) {
    ArtFile *source = g_hash_table_lookup(gfx->art->sources, name);
    if (!source) {
        source = g_new0(ArtFile, 1);
        g_hash_table_insert(gfx->art->sources, g_strdup(name), source);
    }
    if (!source->fresh) {
        source->fresh = true;
        *drawn = read_source(gfx, source, name, suffixes, height);
    }
    return source;
}

static Image *draw_source(const ArtFile *source, int height) {
    Image *image = image_read(source->file, height, NULL);
    return image ? image : stand_in_image();
}

/* A NULL name gives the stand-in. */
static const Picture *load_picture(Gfx *gfx, const char *name, const char *const *suffixes, int height) {
    g_autoptr(Image) image = NULL;
    const ArtFile *source = name ? source_of(gfx, name, suffixes, height, &image) : &(ArtFile){0};
    char key[48];
    g_snprintf(key, sizeof key, "picture %u %d", source->edition, source->file ? height : 0);
    const Picture *picture = atlas_find(gfx->atlas, key);
    if (picture) {
        return picture;
    }
    image = image ? image : draw_source(source, height);
    return atlas_add(gfx, key, image);
}

const Picture *art_picture(Gfx *gfx, const char *name, int height) {
    return load_picture(gfx, name, FILE_RULES[FILE_PICTURE].suffixes, height);
}

static Document *load_document(Gfx *gfx, FileKind kind, const char *name, const char *file, Problems *problems) {
    g_autofree AssetFile *found = assets_find(gfx->assets, kind, name);
    if (!found) {
        assets_complain(gfx->assets, file, "no such file");
    }
    return found ? asset_document(found, problems) : NULL;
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
        Look *read = look_read(load_document(gfx, FILE_LOOK, name, file, &problems), &problems);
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

static Finish finish_named(const char *name) {
    g_auto(GStrv) words = g_strsplit(name, "_", 0);
    if (g_str_has_prefix(name, "lip_")) {
        return FINISH_MATT;
    }
    if (g_strv_contains((const char *const *)words, "water")) {
        return FINISH_WATER;
    }
    return g_strv_contains((const char *const *)words, "ice") ? FINISH_ICE : FINISH_MATT;
}

Texture art_texture(Gfx *gfx, const char *name) {
    g_autofree char *stem = g_strconcat("textures/", name, NULL);
    int height = TEXTURE_PIXELS * gfx->detail / (g_str_has_prefix(name, "lip") ? 4 : 1);
    bool soft = g_strv_contains(SOFT, name);
    height = soft ? SOFT_PIXELS : height;
    g_autoptr(Image) image = NULL;
    const ArtFile *source = source_of(gfx, stem, FILE_RULES[FILE_PICTURE].suffixes, height, &image);
    Texture texture = {GPOINTER_TO_UINT(g_hash_table_lookup(gfx->art->textures, GUINT_TO_POINTER(source->edition)))};
    g_hash_table_add(gfx->art->wanted, GUINT_TO_POINTER(source->edition));
    if (!texture.id) {
        image = image ? image : draw_source(source, height);
        g_autoptr(Image) shrunk = shrunk_to_fit(image, gpu_texture_side_max(gfx->gpu));
        const Image *fitting = shrunk ? shrunk : image;
        texture = texture_new(fitting->width, fitting->height, fitting->pixels, !soft);
        g_hash_table_insert(gfx->art->textures, GUINT_TO_POINTER(source->edition), GUINT_TO_POINTER(texture.id));
        g_hash_table_insert(gfx->art->finishes, GUINT_TO_POINTER(texture.id),
                            GUINT_TO_POINTER(source->file ? finish_named(name) : FINISH_MATT));
    }
    return texture;
}

Finish art_finish(const Gfx *gfx, Texture texture) {
    bool atlas = texture.id == atlas_texture(gfx->atlas).id;
    return atlas ? FINISH_MATT
                 : GPOINTER_TO_UINT(g_hash_table_lookup(gfx->art->finishes, GUINT_TO_POINTER(texture.id)));
}

bool art_has_picture(Gfx *gfx, const char *name) {
    const ArtFile *source = g_hash_table_lookup(gfx->art->sources, name);
    if (source && source->fresh && source->file) {
        return true;
    }
    g_autofree AssetFile *found = assets_find_any(gfx->assets, name, FILE_RULES[FILE_PICTURE].suffixes);
    return found != NULL;
}

bool art_has_texture(Gfx *gfx, const char *name) {
    g_autofree char *stem = g_strconcat("textures/", name, NULL);
    return art_has_picture(gfx, stem);
}

Theme *art_theme(Gfx *gfx, const char *name) {
    g_auto(Problems) problems = {0};
    g_autofree char *file = g_strdup_printf("themes/%s.yaml", name);
    g_autoptr(Document) document = load_document(gfx, FILE_THEME, name, file, &problems);
    g_autoptr(Theme) theme = theme_read(document, &problems);
    complain_of(gfx, file, &problems);
    if (problems.count) {
        return theme_read(g_hash_table_lookup(gfx->art->themes, name), &problems);
    }
    g_hash_table_insert(gfx->art->themes, g_strdup(name), g_steal_pointer(&document));
    return g_steal_pointer(&theme);
}

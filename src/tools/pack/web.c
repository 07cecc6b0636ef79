/* A static site: the engine, and the game as zip archives that the page fetches in the order of game.json. */
#include "tools/pack/pack.h"

#include <cjson/cJSON.h>
#include <string.h>

enum { PART_MIB = 16, HASH_DIGITS = 16 };
enum { ITCH_FILES = 1000, ITCH_PATH_LETTERS = 240, ITCH_FILE_MB = 200, ITCH_ALL_MB = 500, MB = 1000000 };

typedef struct Site {
    Bundle *pack;
    cJSON *parts;
} Site;

/* Its name has a hash of its contents, so that a cache never mixes versions. Empties `files`. */
static void add_part(Site *site, Bundle *files, const char *into, Urgency urgency) {
    GBytes *zip = g_tree_nnodes(files->files) ? bundle_zip(files) : NULL;
    g_tree_remove_all(files->files);
    if (!zip) {
        return;
    }
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, zip);
    g_autofree char *name =
        g_strdup_printf("data/%s-%.*s.zip", urgency == FOR_MUSIC ? "music" : into, HASH_DIGITS, hash);
    cJSON *part = cJSON_CreateObject();
    cJSON_AddStringToObject(part, "file", name);
    cJSON_AddNumberToObject(part, "bytes", (double)g_bytes_get_size(zip));
    cJSON_AddStringToObject(part, "into", into);
    cJSON_AddNumberToObject(part, "stage", urgency);
    cJSON_AddItemToArray(site->parts, part);
    bundle_add(site->pack, name, zip);
}

/* What is not art is needed to load the game at all. */
static Urgency urgency_of(GHashTable *uses, const char *name) {
    void *known = NULL;
    if (g_hash_table_lookup_extended(uses, name, NULL, &known)) {
        return (Urgency)GPOINTER_TO_INT(known);
    }
    g_autofree char *top = g_ascii_strdown(name, (gssize)strcspn(name, "/"));
    for (FileKind kind = 0; kind < FILE_FONT; kind++) {
        if (strcmp(top, FILE_RULES[kind].folder) == 0) {
            return kind == FILE_MUSIC ? FOR_MUSIC : FOR_PLAY;
        }
    }
    return FOR_TITLE;
}

/* Adds the files of one urgency, but for the one named `done`. */
static void add_parts(Site *site, const Bundle *files, GHashTable *uses, const char *into, Urgency urgency,
                      const char *done) {
    g_auto(Bundle) part = bundle_new(files->problems);
    size_t size = 0;
    EACH_FILE (file, files) {
        if (urgency_of(uses, file->name) != urgency || g_strcmp0(file->name, done) == 0) {
            continue;
        }
        bundle_add(&part, file->name, g_bytes_ref(file->bytes));
        size += g_bytes_get_size(file->bytes);
        if (urgency == FOR_MUSIC || size >= (size_t)PART_MIB << 20U) {
            add_part(site, &part, into, urgency);
            size = 0;
        }
    }
    add_part(site, &part, into, urgency);
}

static void add_data(Site *site, const Packing *packing) {
    g_auto(Bundle) defaults = bundle_new(site->pack->problems);
    bundle_add_all(&defaults, "", packing->defaults);
    bundle_add_font(&defaults, "font.ttf");
    const char *first = packing->uses->first_track;
    const ArchiveMember *track = first ? bundle_find(packing->own, first) : NULL;
    for (Urgency urgency = 0; urgency < URGENCY_COUNT; urgency++) {
        if (urgency == FOR_MUSIC && track) {
            g_auto(Bundle) part = bundle_new(site->pack->problems);
            bundle_add(&part, first, g_bytes_ref(track->bytes));
            add_part(site, &part, "game", urgency);
        }
        add_parts(site, packing->own, packing->uses->own, "game", urgency, first);
        add_parts(site, &defaults, packing->uses->defaults, "defaults", urgency, NULL);
    }
}

static void add_page(const Packing *packing, Bundle *pack) {
    GBytes *page = engine_file(packing, "index.html");
    if (page) {
        GString *text = g_string_new_len(g_bytes_get_data(page, NULL), (gssize)g_bytes_get_size(page));
        g_autofree char *title = g_markup_escape_text(packing->title, -1);
        g_autofree char *icon = icon_url(packing);
        g_string_replace(text, "@ICON@", icon, 0);
        g_string_replace(text, "@TITLE@", title, 0);
        bundle_add(pack, "index.html", g_string_free_to_bytes(text));
    }
}

static void check_limits(const Bundle *pack, const char *game) {
    int count = g_tree_nnodes(pack->files);
    if (count > ITCH_FILES) {
        problem(pack->problems, game, 0, "it makes %d files, one for each track, and itch.io takes at most %d", count,
                ITCH_FILES);
    }
    if (bundle_size(pack) > (guint64)ITCH_ALL_MB * MB) {
        g_autofree char *size = g_format_size(bundle_size(pack));
        problem(pack->problems, game, 0, "it makes %s, and itch.io takes at most %d MB", size, ITCH_ALL_MB);
    }
    EACH_FILE (file, pack) {
        if (strlen(file->name) > ITCH_PATH_LETTERS || g_bytes_get_size(file->bytes) > (gsize)ITCH_FILE_MB * MB) {
            problem(pack->problems, game, 0,
                    "%s is over itch.io's limits of %d characters in a path and %d MB in a file", file->name,
                    ITCH_PATH_LETTERS, ITCH_FILE_MB);
        }
    }
}

char *pack_web(const Packing *packing, Bundle *pack) {
    bundle_add_all(pack, "", packing->engine);
    add_page(packing, pack);
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "id", game_text(packing->game, packing->game->id));
    cJSON_AddStringToObject(root, "title", packing->title);
    cJSON_AddItemToObject(root, "room", packing->room ? cJSON_CreateString(packing->room) : cJSON_CreateNull());
    add_data(&(Site){pack, cJSON_AddArrayToObject(root, "parts")}, packing);
    char *json = cJSON_Print(root);
    bundle_add_text(pack, "game.json", json);
    cJSON_free(json);
    cJSON_Delete(root);
    check_limits(pack, packing->command->game);
    return g_strdup("Put it on a web server, where index.html starts the game.");
}

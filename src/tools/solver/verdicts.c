#include "tools/solver/verdicts.h"

#include "document/folder.h"
#include "os/data.h"

#include <string.h>

enum { ENTRIES_MOST = 4096, ENTRY_BYTES = 4096, SOURCE_MIB = 1024 };

#define ROOMS "rooms/"

/* Checksums of a game's files. */
typedef struct SourceSums {
    Folder *folder;
    GString *shared;   /* of those that belong to no one room */
    GHashTable *rooms; /* from a room's folded name to a GString */
    GString *all;
    bool unreadable;
} SourceSums;

struct Verdicts {
    char *path, *folder;
    SourceSums sums;
    char *common; /* what every search of the game depends on, or NULL if nothing may be recalled or kept */
    gint wrote;
};

static void free_string(void *string) {
    g_string_free(string, true);
}

static bool is_source(const char *stored) {
    g_autofree char *folded = name_folded(stored);
    g_autofree char *name = g_path_get_basename(folded);
    return is_data_file(name) || g_str_has_suffix(name, ".yarn") || g_str_has_suffix(name, ".lua");
}

/* Returns whether to look inside it. */
static bool add_file(const char *stored, void *context) {
    SourceSums *sums = context;
    if (!is_source(stored) || !folder_holds(sums->folder, stored, PATH_FILE, NULL)) {
        return *stored != '.';
    }
    g_autoptr(GBytes) bytes = folder_read(sums->folder, stored, SOURCE_MIB, NULL);
    sums->unreadable |= !bytes;
    g_autofree char *sum = bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : g_strdup("");
    g_autofree char *folded = name_folded(stored);
    GString *list = sums->shared;
    if (g_str_has_prefix(folded, ROOMS) && !strchr(folded + strlen(ROOMS), '/')) {
        g_autofree char *stem = file_stem(folded);
        list = g_hash_table_lookup(sums->rooms, stem);
        if (!list) {
            list = g_string_new("");
            g_hash_table_insert(sums->rooms, g_steal_pointer(&stem), list);
        }
    }
    g_string_append_printf(list, "%s %s\n", sum, stored);
    g_string_append_printf(sums->all, "%s %s\n", sum, stored);
    return false;
}

/* A room that stands alone may be in any folder, so that is not looked through. */
static SourceSums sums_of(const char *path) {
    g_autoptr(Folder) folder = folder_of_game(path);
    SourceSums sums = {folder, g_string_new(""), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_string),
                       g_string_new(""), false};
    if (folder_game_file(folder)) {
        folder_walk(folder, "", add_file, &sums);
    }
    sums.folder = NULL;
    return sums;
}

static void sums_clear(SourceSums *sums) {
    free_string(sums->shared);
    free_string(sums->all);
    g_hash_table_unref(sums->rooms);
}

Verdicts *verdicts_open(const char *path) {
    Verdicts verdicts = {.path = g_strdup(path),
                         .folder = g_build_filename(os_cache_folder(), "trefoil", "verdicts", NULL),
                         .sums = sums_of(path)};
    return g_memdup2(&verdicts, sizeof verdicts);
}

/* What one room's files can change for all the others. */
static void describe_game(GString *text, const Game *game) {
    const uint32_t *scripts = game->scripts.key;
    g_string_append_printf(text, "%d %d %x %x %x %x\n", game->reads_leader, game->reads_nearness, scripts[0],
                           scripts[1], scripts[2], scripts[3]);
    for (uint32_t i = 0; i < game->variables.count; i++) {
        const Variable *variable = &GAME_ARRAY(game, Variable, game->variables)[i];
        if (variable->initial) {
            g_string_append_printf(text, "%d %s\n", variable->initial, game_text(game, variable->name));
        }
    }
}

/* Its bytes, without the one pointer among them. */
static void describe_lone_room(GString *text, const Game *game) {
    g_autofree Game *copy = g_memdup2(game, game->size);
    memset(copy->scripts.rows, 0, sizeof copy->scripts.rows);
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)copy, game->size);
    g_string_append(text, sum);
}

void verdicts_bind(Verdicts *verdicts, const Game *game) {
    SourceSums now = sums_of(verdicts->path);
    bool settled = !now.unreadable && g_string_equal(now.all, verdicts->sums.all);
    sums_clear(&now);
    uint64_t program = os_stamp(program_path());
    uint64_t library = os_stamp(library_file());
    /* A program's own types may depend on anything. */
    if (!settled || !program || !library || game_extensions(game) || (!game->lone && !verdicts->sums.all->len)) {
        return;
    }
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(text, TREFOIL_VERSION " %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT "\n%s", program, library,
                    verdicts->sums.shared->str);
    (game->lone ? describe_lone_room : describe_game)(text, game);
    verdicts->common = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

typedef struct KeptFile {
    int64_t modified_us;
    char *path;
} KeptFile;

static int compare_ages(const void *first, const void *second) {
    int64_t a = ((const KeptFile *)first)->modified_us;
    int64_t b = ((const KeptFile *)second)->modified_us;
    return a < b ? -1 : a > b;
}

static void remove_oldest(const char *folder) {
    g_autoptr(GPtrArray) names = os_list(folder);
    if (!names || names->len <= ENTRIES_MOST) {
        return;
    }
    g_autofree KeptFile *files = g_new(KeptFile, names->len);
    for (guint i = 0; i < names->len; i++) {
        files[i].path = g_build_filename(folder, names->pdata[i], NULL);
        files[i].modified_us = os_info(files[i].path).modified_us;
    }
    qsort(files, names->len, sizeof *files, compare_ages);
    for (guint i = 0; i < names->len; i++) {
        if (i < names->len - ENTRIES_MOST) {
            os_remove(files[i].path);
        }
        g_free(files[i].path);
    }
}

void verdicts_close(Verdicts *verdicts) {
    if (verdicts->wrote) {
        remove_oldest(verdicts->folder);
    }
    sums_clear(&verdicts->sums);
    g_free(verdicts->path);
    g_free(verdicts->folder);
    g_free(verdicts->common);
    g_free(verdicts);
}

/* It goes by names, since an edit to another room may change any index. An object's is within its own room. */
static char *key_of(const Verdicts *verdicts, const Game *game, const Inputs *start, const SolveOptions *options,
                    Answer wanted) {
    Target target = options->target;
    const char *name = "";
    if (target.kind == TARGET_FLAG) {
        name = game_text(game, GAME_ARRAY(game, Variable, game->variables)[target.index].name);
    }
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(text, "%s %d %d %s %d %d %a %" G_GSIZE_FORMAT "\n", verdicts->common, target.kind,
                    *name ? 0 : target.index, name, options->soft_locks, wanted, options->seconds, options->bytes);
    start_format(text, &start->start);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

/* An entry's first line is this checksum of the rest, and of what the rooms that it names now have in their files. */
static char *seal_of(const Verdicts *verdicts, const char *key, const char *body) {
    g_autoptr(GString) text = g_string_new(key);
    g_string_append(text, body);
    g_auto(GStrv) lines = g_strsplit(body, "\n", 0);
    for (char **line = lines; *line; line++) {
        const GString *files = g_hash_table_lookup(verdicts->sums.rooms, *line);
        g_string_append_printf(text, "\n%s", files ? files->str : "");
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

static bool recall(const Verdicts *verdicts, const char *key, const char *path, Report *report) {
    g_autoptr(GBytes) bytes = os_info(path).kind == PATH_FILE ? os_read(path, ENTRY_BYTES) : NULL;
    if (!bytes || !g_bytes_get_size(bytes)) {
        return false;
    }
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    char *body = strchr(text, '\n');
    if (!body) {
        return false;
    }
    *body++ = '\0';
    g_autofree char *seal = seal_of(verdicts, key, body);
    if (strcmp(seal, text) != 0) {
        return false;
    }
    report->assumed = (Assumptions)g_ascii_strtoull(body, &body, 10);
    report->effort.resolution = (float)g_ascii_strtod(body, NULL);
    return true;
}

static void keep(Verdicts *verdicts, const char *key, const char *path, const Game *game, const Report *report) {
    char resolution[G_ASCII_DTOSTR_BUF_SIZE];
    g_autoptr(GString) body = g_string_new("");
    g_string_printf(body, "%u %s\n", report->assumed,
                    g_ascii_dtostr(resolution, sizeof resolution, report->effort.resolution));
    for (int32_t room = 0; room < (int32_t)game->rooms.count && !game->lone; room++) {
        if (report->entered[room] || room == report->room) {
            g_autofree char *name = name_folded(game_text(game, game_room(game, room)->name));
            if (!g_hash_table_contains(verdicts->sums.rooms, name) || strchr(name, '\n')) {
                return;
            }
            g_string_append_printf(body, "%s\n", name);
        }
    }
    g_autofree char *seal = seal_of(verdicts, key, body->str);
    g_autofree char *text = g_strconcat(seal, "\n", body->str, NULL);
    os_remove(path);
    if (strlen(text) <= ENTRY_BYTES && os_make_folders(verdicts->folder) &&
        os_create(path, text, strlen(text), false)) {
        g_atomic_int_set(&verdicts->wrote, true);
    }
}

Report verdicts_solve(Verdicts *verdicts, const Game *game, const Inputs *start, const SolveOptions *options,
                      Answer wanted) {
    if (!verdicts || !verdicts->common) {
        return solve(game, start, options);
    }
    g_autofree char *key = key_of(verdicts, game, start, options, wanted);
    g_autofree char *path = g_build_filename(verdicts->folder, key, NULL);
    Report report = {.route = wanted, .soft_lock = options->soft_locks ? ANSWER_NO : ANSWER_UNKNOWN};
    if (recall(verdicts, key, path, &report)) {
        return report;
    }
    report = solve(game, start, options);
    if (report.route == wanted && (!options->soft_locks || report.soft_lock == ANSWER_NO) && !report.error) {
        keep(verdicts, key, path, game, &report);
    }
    return report;
}

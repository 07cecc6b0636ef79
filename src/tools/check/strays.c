/* Files that are meant as art or sound, and that the game would pass over without a word. */
#include "tools/check/checks.h"

#include <string.h>

typedef struct Survey {
    Folder *folder, *defaults;
    GHashTable *used, *named;
    GHashTable *seen; /* stored names, by what they are matched as */
    FileKind kind;
    Problems *warnings;
} Survey;

static void warn(const Survey *survey, const char *stored, const char *format, ...) G_GNUC_PRINTF(3, 4);

static void warn(const Survey *survey, const char *stored, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *path = folder_path(survey->folder, stored);
    problem(survey->warnings, path, 0, WARNING "%s", text);
}

static const char *base_of(const char *stored) {
    const char *slash = strrchr(stored, '/');
    return slash ? slash + 1 : stored;
}

static char *without_suffix(const char *stored) {
    const char *dot = strrchr(base_of(stored), '.');
    return g_strndup(stored, dot ? (size_t)(dot - stored) : strlen(stored));
}

/* Whether an earlier one matches `name` too, which is then reported. */
static bool has_twin(const Survey *survey, const char *stored, const char *name) {
    g_autofree char *key = name_folded(name);
    const char *twin = g_hash_table_lookup(survey->seen, key);
    if (twin) {
        warn(survey, stored, "it and %s match one name, so some systems keep only one of them; rename or remove one",
             twin);
    } else {
        g_hash_table_insert(survey->seen, g_steal_pointer(&key), g_strdup(stored));
    }
    return twin != NULL;
}

static void explain_unused(const Survey *survey, const char *stored) {
    const char *base = base_of(stored);
    FileKind kind = survey->kind == FILE_LOOK && !file_is(FILE_LOOK, base) ? FILE_PICTURE : survey->kind;
    g_autofree char *stem = without_suffix(stored);
    g_autofree char *rival = folder_find(survey->folder, stem, FILE_RULES[kind].suffixes);
    g_autofree char *formats = file_kind_formats(kind);
    if (!folder_holds(survey->folder, stored, PATH_FILE, NULL)) {
        warn(survey, stored, "it is not used, because it is not a regular file inside the game's folder");
    } else if (rival && g_hash_table_contains(survey->used, rival)) {
        warn(survey, stored, "it is not used, because %s is", rival);
    } else if (!file_is(kind, base)) {
        warn(survey, stored, "it is not used; save a %s as %s", FILE_RULES[kind].what, formats);
    } else if (survey->kind == FILE_LOOK) {
        warn(survey, stored, "it is not used; a look is looks/NAME/look.yaml and the frames that it lists");
    } else if (kind == FILE_FONT) {
        warn(survey, stored, "it is not used; the font is font.ttf or font.otf, at the top of the game's folder");
    } else {
        warn(survey, stored, "it is not used, because nothing names it");
    }
}

/* A file that nothing names is a spare, unless it nearly has the name of a default. */
static void check_spelling(const Survey *survey, const char *stored) {
    const FileRule *rule = &FILE_RULES[survey->kind];
    g_autofree char *name = file_stem(stored);
    g_autofree char *stem = file_kind_stem(survey->kind, name);
    g_autofree char *replaced = folder_find(survey->defaults, stem, rule->suffixes);
    /* A lip is found by its tile's name. */
    if (replaced || g_ascii_strncasecmp(name, "lip_", strlen("lip_")) == 0) {
        return;
    }
    const GPtrArray *defaults = folder_entries(survey->defaults, rule->folder);
    for (guint i = 0; i < defaults->len; i++) {
        g_autofree char *known = file_stem(defaults->pdata[i]);
        if (edit_distance(name, known) == 1) {
            warn(survey, stored, "nothing names it, and it replaces no default; did you mean '%s'?", known);
            return;
        }
    }
}

static bool visit(const char *stored, void *data) {
    const Survey *survey = data;
    const char *base = base_of(stored);
    if (folder_holds(survey->folder, stored, PATH_FOLDER, NULL)) {
        return !file_is_litter(base) && !has_twin(survey, stored, stored);
    }
    if (!g_hash_table_contains(survey->used, stored)) {
        if (!file_is_litter(base) && !file_is_notice(base)) {
            explain_unused(survey, stored);
        }
        return false;
    }
    /* Frames are named with their suffixes. */
    g_autofree char *name = survey->kind == FILE_LOOK ? g_strdup(stored) : without_suffix(stored);
    if (!has_twin(survey, stored, name) && survey->kind != FILE_LOOK && !g_hash_table_contains(survey->named, stored)) {
        check_spelling(survey, stored);
    }
    return false;
}

/* Something at the top of the folder that has, or nearly has, the name of a kind's folder. */
static void survey_folder(Survey *survey, const char *stored, bool lone) {
    const char *wanted = FILE_RULES[survey->kind].folder;
    size_t distance = edit_distance(stored, wanted);
    if (distance > (lone || strlen(wanted) <= 2 ? 0 : 1)) {
        return;
    }
    g_autofree char *chosen = folder_match(survey->folder, wanted);
    bool held = folder_holds(survey->folder, stored, PATH_FOLDER, NULL);
    if (g_strcmp0(stored, chosen) != 0) {
        if (held && (distance == 0 || !chosen)) {
            warn(survey, stored, "this folder is not used; put its files in %s/", chosen ? chosen : wanted);
        }
    } else if (!held) {
        warn(survey, stored, "it is not used, because it is not a folder inside the game's folder");
    } else if (survey->kind < FILE_FONT) {
        folder_walk(survey->folder, stored, visit, survey);
    }
}

static void survey_font(Survey *survey, const char *stored, bool lone) {
    g_autofree char *stem = file_stem(stored);
    size_t distance = edit_distance(stem, FILE_RULES[FILE_FONT].stem);
    if (folder_holds(survey->folder, stored, PATH_FOLDER, NULL)) {
        if (!lone && distance <= 1) {
            folder_walk(survey->folder, stored, visit, survey);
        }
    } else if (distance == 0 || (!lone && file_is(FILE_FONT, stored))) {
        visit(stored, survey);
    }
}

static void survey_game_file(const Survey *survey, const char *stored) {
    const FileRule *rule = &FILE_RULES[FILE_GAME];
    g_autofree char *stem = file_stem(stored);
    if (!file_is(FILE_GAME, stored) || g_ascii_strcasecmp(stem, rule->stem) != 0) {
        return;
    }
    g_autofree char *chosen = folder_find(survey->folder, rule->stem, rule->suffixes);
    if (chosen && strcmp(stored, chosen) != 0) {
        warn(survey, stored, "it is not used, because %s is; rename or remove one", chosen);
    }
}

void check_strays(Folder *folder, Folder *defaults, GHashTable *used, GHashTable *named, bool lone,
                  CheckResult *verdict) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const GPtrArray *top = folder_entries(folder, "");
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        if (kind == FILE_DATA && (lone || !folder_has_data_files(folder))) {
            continue;
        }
        Survey survey = {folder, defaults, used, named, seen, kind, &verdict->warnings};
        for (guint i = 0; i < top->len; i++) {
            if (kind == FILE_FONT) {
                survey_font(&survey, top->pdata[i], lone);
            } else if (kind == FILE_GAME && !lone) {
                survey_game_file(&survey, top->pdata[i]);
            } else if (kind < FILE_FONT || (!lone && kind != FILE_ROOM_YARN)) {
                survey_folder(&survey, top->pdata[i], lone);
            }
        }
    }
}

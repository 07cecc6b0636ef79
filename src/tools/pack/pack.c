/* What packing for any system has in common. */
#include "tools/pack/pack.h"

#include "os/data.h"
#include "os/names.h"
#include "tools/check/checks.h"
#include "tools/pack/parcel.h"

#include <stdio.h>
#include <string.h>

enum { NAME_LETTERS = 60 }; /* of four bytes at most, so that they fit in a file's name */

typedef struct PackSystem {
    const char *name;
    const char *program; /* the file without which its engine is not there */
    char *(*fill)(const Packing *packing, Bundle *pack);
    /* It carries the whole command line, or a game's own program. Either may draw any of the defaults. */
    bool whole;
    const char *remedy; /* for a missing engine */
} PackSystem;

static const PackSystem SYSTEMS[] = {
    {"linux", "trefoil", pack_linux, true,
     "build Trefoil with './dev build' on Debian or Ubuntu, since the engine's libraries are built from apt's sources"},
    {"web", "player.wasm", pack_web, false, "build it with './dev build web' in Trefoil's source"},
    {"windows", "player.exe", pack_windows, false, "build it with './dev build windows' in Trefoil's source"},
};

char *program_name(const char *title, const char *suffix) {
    g_autofree char *start = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), NAME_LETTERS));
    g_autoptr(GRegex) gaps = g_regex_new("[\\s\\p{C}/\\\\:*?\"<>|]+", 0, 0, NULL);
    g_autofree char *words = g_strstrip(g_regex_replace_literal(gaps, start, -1, 0, " ", 0, NULL));
    const char *name = words + strspn(words, "-. ");
    g_autofree char *file = g_strconcat(*name ? name : "Play", suffix, NULL);
    return g_strconcat(name_suits_windows(file) ? "" : "Play ", file, NULL);
}

GBytes *engine_file(const Packing *packing, const char *name) {
    const ArchiveMember *file = bundle_find(packing->engine, name);
    if (!file) {
        problem(packing->engine->problems, "trefoil", 0, "the engine for %s has no %s; build or install it again",
                packing->command->system, name);
    }
    return file ? file->bytes : NULL;
}

void bundle_add_font(Bundle *bundle, const char *name) {
    g_autofree char *font = data_font();
    bundle_copy_path(bundle, name, font);
}

/* The copy must pass as the game did. Its warnings have been given. */
static void check_copy(const Packing *packing, Problems *problems) {
    CheckResult verdict = {.mistakes = problems};
    g_free(check_game(packing->copy, packing->command->extensions, &verdict));
    problems_clear(&verdict.warnings);
    if (problems->count) {
        problem(problems, packing->command->game, 0, "it needs a file that is not packed");
    }
}

static void add_defaults(Bundle *defaults, const PackSystem *system, const Uses *uses) {
    g_autofree char *path = data_path("assets");
    if (system->whole) {
        bundle_copy_folder(defaults, "", path);
        return;
    }
    g_autoptr(Folder) folder = folder_open(path);
    GHashTableIter each;
    g_hash_table_iter_init(&each, uses->defaults);
    for (void *name; g_hash_table_iter_next(&each, &name, NULL);) {
        bundle_copy(defaults, name, folder, name);
    }
}

/* Returns how the pack starts, or NULL after a problem. Free with g_free. */
static char *fill(Packing packing, const PackSystem *system, Parcel *parcel, Bundle *pack) {
    Problems *problems = parcel->problems;
    g_autofree char *folder = parcel_spread(parcel, "game", packing.own);
    g_autofree char *copy = g_build_filename(folder, packing.room, NULL);
    packing.copy = copy;
    if (!problems->count) {
        check_copy(&packing, problems);
    }
    if (problems->count) {
        return NULL;
    }
    g_auto(Uses) uses = uses_of(copy, packing.command->extensions);
    g_auto(Bundle) defaults = bundle_new(problems);
    add_defaults(&defaults, system, &uses);
    packing.uses = &uses;
    packing.defaults = &defaults;
    return system->fill(&packing, pack);
}

static int pack_for(const PackCommand *command, const PackSystem *system, const char *engine_path) {
    g_auto(Problems) problems = {0};
    g_autoptr(GHashTable) art = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    CheckResult verdict = {.mistakes = &problems, .art = art};
    g_autofree Game *game = check_game(command->game, command->extensions, &verdict);
    problems_report(&verdict.warnings);
    Parcel parcel;
    if (!game || problems.count || !parcel_open(&parcel, command->output, &problems)) {
        return tool_fail_with(&problems);
    }
    g_autofree char *stem = file_stem(command->game);
    const char *given = game_line(game, game->title);
    g_autofree char *title = g_utf8_make_valid(*given ? given : stem, -1);
    g_autofree char *room = game->lone ? g_path_get_basename(command->game) : NULL;
    g_auto(Bundle) own = bundle_new(&problems);
    g_auto(Bundle) notices = bundle_new(&problems);
    g_autofree char *left_out = bundle_add_game(&own, &notices, command->game, game, art);
    g_auto(Bundle) engine = bundle_new(&problems);
    bundle_copy_folder(&engine, "", engine_path);
    g_auto(Bundle) pack = bundle_new(&problems);
    bundle_add_all(&pack, "licences/game", &notices);
    Packing packing = {command, game, title, room, .own = &own, .engine = &engine};
    g_autofree char *start = fill(packing, system, &parcel, &pack);
    parcel_close(&parcel, &pack);
    if (problems.count) {
        return tool_fail_with(&problems);
    }
    fputs(left_out, stderr);
    g_autofree char *size = g_format_size(parcel.bytes);
    printf("%s holds %s. %s\n", command->output, size, start);
    return STATUS_FINE;
}

int tool_pack(const PackCommand *command) {
    const PackSystem *system = SYSTEMS;
    while (system < SYSTEMS + COUNT(SYSTEMS) && g_ascii_strcasecmp(system->name, command->system) != 0) {
        system++;
    }
    if (system == SYSTEMS + COUNT(SYSTEMS)) {
        return tool_fail("--for takes linux, web or windows, not '%s'", command->system);
    }
    if (command->extensions && !system->whole) {
        return tool_fail("a game with its own program packs only for linux: the engine for %s is built already, and "
                         "does not have the program's C code",
                         system->name);
    }
    g_autofree char *engines = data_path("engines");
    g_autofree char *engine = g_build_filename(engines, system->name, NULL);
    g_autofree char *program = g_build_filename(engine, system->program, NULL);
    if (os_info(program).kind != PATH_FILE) {
        return tool_fail("there is no engine for %s in %s: %s. If this Trefoil is an installed one, then install it "
                         "again, or copy the build's folder engine to that path",
                         system->name, engine, system->remedy);
    }
    return pack_for(command, system, engine);
}

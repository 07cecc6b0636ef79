#include "tools/tools.h"

#include "compile/records.h"
#include "lua/lint/lint.h"
#include "os/os.h"
#include "stored/recordings/start.h"
#include "tools/check/checks.h"
#include "tools/solver/expect.h"

#include <errno.h>

/* The room of that name, or NONE. */
static int32_t find_room(const Game *game, const char *room, Problems *problems) {
    if (!room) {
        return NONE;
    }
    g_autoptr(Inputs) start = inputs_new(0);
    g_autofree char *name = g_utf8_make_valid(room, -1);
    start_read(&start->start, START_ROOM, name, "trefoil", 0, problems);
    g_autofree World *world = !problems->count && start_check(game, start, problems) ? start_world(game, start) : NULL;
    return world ? world->room : NONE;
}

/* A game may keep other things in that folder, so only a file with one of the game's lists counts. */
static void check_unread_data(const char *path, CheckResult *verdict) {
    g_autoptr(Folder) folder = folder_of_game(path);
    g_autofree char *base = g_path_get_basename(path);
    g_auto(Problems) unread = {0};
    const char *game_file = folder_game_file(folder);
    g_autoptr(Document) setup = game_file ? folder_load(folder, game_file, &unread) : NULL;
    if (!setup || setup->root.kind != NODE_MAP || node_get(&setup->root, "data") ||
        !(is_folder_or_archive(path) || g_str_equal(base, game_file))) {
        return;
    }
    g_autoptr(GPtrArray) names = folder_list(folder, FILE_RULES[FILE_DATA].folder, &unread);
    for (guint i = 0; names && i < names->len; i++) {
        g_autoptr(Document) file = folder_load(folder, names->pdata[i], &unread);
        EACH_FIELD (list, &LISTS_RECORD) {
            if (file && file->root.kind == NODE_MAP && node_get(&file->root, "format") &&
                node_get(&file->root, list->name)) {
                problem(&verdict->warnings, file->name, 0, WARNING "its '%s' are not read; add 'data: true' to %s",
                        list->name, game_file);
                break;
            }
        }
    }
}

Game *check_game(const char *path, const Extensions *extensions, CheckResult *verdict) {
    Problems *problems = verdict->mistakes;
    g_auto(Mentions) mentions = mentions_new();
    problems->observer = &mentions.observer;
    Game *game = game_load_extended(path, extensions, problems);
    problems->observer = NULL;
    check_unread_data(path, verdict);
    if (mentions.draft) {
        check_arrivals(&mentions, verdict);
        check_walkers(&mentions, verdict);
    }
    if (game || mentions.all->len) {
        check_art(path, &mentions, verdict);
    }
    /* The part with a mistake may be the one that uses a thing. */
    if (game) {
        check_unused(&mentions, verdict);
        check_speakers(&mentions, verdict);
        check_cut_text(path, &mentions, verdict);
        check_endless(&mentions, verdict);
        check_own_abilities(path, game, &mentions, verdict);
        g_autoptr(Folder) folder = folder_of_game(path);
        scripts_lint(game, folder, problems);
    }
    return game;
}

int tool_check(const CheckCommand *command) {
    g_auto(Problems) problems = {0};
    CheckResult verdict = {.mistakes = &problems};
    g_autoptr(Verdicts) verdicts = command->solve && !command->no_cache ? verdicts_open(command->game) : NULL;
    g_autofree Game *game = check_game(command->game, command->extensions, &verdict);
    problems_report(&verdict.warnings);
    ExpectOptions options = {command->game,    !problems.count ? find_room(game, command->room, &problems) : NONE,
                             command->seconds, command->memory,
                             command->routes,  verdicts};
    if (problems.count) {
        return tool_fail_with(&problems);
    }
    if (command->routes && !os_make_folders(command->routes)) {
        return tool_fail("cannot make the folder %s: %s", command->routes, g_strerror(errno));
    }
    if (verdicts) {
        verdicts_bind(verdicts, game);
    }
    return command->solve ? expect_test(game, &options) : STATUS_FINE;
}

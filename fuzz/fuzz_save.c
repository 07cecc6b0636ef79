/* A save, which is then played. Its game is the gallery with its objects made persistent, so that it can hold any. */
#include "support.h"

#include "document/file_kinds.h"
#include "document/folder.h"
#include "document/text.h"
#include "stored/recordings/start.h"
#include "stored/saves/save.h"

#include <unistd.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments); /* NOLINT(readability-identifier-naming) */

static Game *game;

static void copy_persistent(const char *name, Problems *problems) {
    g_autofree char *path = g_build_filename(SOURCE_DIR "/games/gallery", name, NULL);
    g_autofree char *text = text_load(path, problems);
    g_autoptr(GRegex) object = g_regex_new("(?<=\n  - \\{)(?=type: (?![^}]*persistent))", 0, 0, NULL);
    g_autofree char *changed = g_regex_replace_literal(object, text, -1, 0, "persistent: true, ", 0, NULL);
    scratch_write(name, changed, strlen(changed));
}

static bool is_room_or_script(const char *name) {
    return file_is(FILE_ROOM, name) || file_is(FILE_SCRIPT, name);
}

static void seed_corpus(const char *corpus, Problems *problems) {
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        g_autoptr(Inputs) inputs = inputs_new(0);
        inputs->start.room = g_strdup(game_text(game, game_room(game, room)->name));
        g_assert(start_check(game, inputs, problems));
        g_autofree World *world = start_world(game, inputs);
        play_and_save(game, world, 200);
        g_autofree char *text = save_format(game, world);
        g_autofree char *path = g_strdup_printf("%s/seed_%d", corpus, room);
        g_assert(g_file_set_contents(path, text, -1, NULL));
    }
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    g_auto(Problems) problems = {0};
    g_autofree char *home = g_get_current_dir();
    g_autoptr(Folder) folder = folder_open(SOURCE_DIR "/games/gallery");
    copy_persistent("game.yaml", &problems);
    static const char *const FOLDERS[] = {"rooms", "scripts"};
    for (size_t i = 0; i < COUNT(FOLDERS); i++) {
        g_autoptr(GPtrArray) files = folder_list_if(folder, FOLDERS[i], is_room_or_script, &problems);
        for (guint file = 0; file < files->len; file++) {
            copy_persistent(files->pdata[file], &problems);
        }
    }
    game = game_load(".", &problems);
    g_assert_cmpstr(problems_text(&problems), ==, "");
    g_assert(chdir(home) == 0);
    if (*count > 1 && g_file_test((*arguments)[1], G_FILE_TEST_IS_DIR)) {
        seed_corpus((*arguments)[1], &problems);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_auto(Problems) problems = {0};
    g_autofree char *text = g_strndup(data, size);
    g_auto(Loaded) loaded = save_parse(game, "slot1.yaml", text ? text : "", 1, &problems);
    if (accepted(loaded.world, &problems)) {
        play_and_save(game, loaded.world, 100);
    }
    return 0;
}

#include "support.h"

#include "base/random.h"
#include "stored/recordings/digest.h"
#include "stored/saves/save.h"
#include "strings/line.h"

#include <glib/gstdio.h>
#include <stdlib.h>

void assert_printable(const Problems *problems) {
    g_assert(g_utf8_validate(problems_text(problems), -1, NULL));
    for (const char *at = problems_text(problems); *at; at = g_utf8_next_char(at)) {
        g_assert(*at == '\n' || !g_unichar_iscntrl(g_utf8_get_char(at)));
    }
}

bool accepted(const void *result, const Problems *problems) {
    g_assert(!result == (problems->count > 0));
    assert_printable(problems);
    return result != NULL;
}

const Game *gallery(void) {
    static Game *game;
    if (!game) {
        g_auto(Problems) problems = {0};
        game = game_load(SOURCE_DIR "/games/gallery", &problems);
        g_assert(game);
    }
    return game;
}

static void check_save(const Game *game, const World *world) {
    g_auto(Problems) problems = {0};
    g_autofree char *text = save_format(game, world);
    g_auto(Loaded) loaded = save_parse(game, "save", text, 0, &problems);
    if (!loaded.world) {
        g_error("%s%s", text, problems_text(&problems));
    }
}

void play_and_save(const Game *game, World *world, uint32_t ticks) {
    g_autofree Events *events = events_new(game);
    uint32_t random = game->size;
    TfInput input = {0};
    for (uint32_t tick = 0; tick < ticks; tick++) {
        for (TfKey key = TF_UP; key < TF_KEY_COUNT; key++) {
            int32_t odds = key < TF_JUMP ? 30 : key < TF_SWITCH || input.keyboard & TF_BIT(key) ? 6 : 150;
            input.keyboard ^= random_int(&random, 1, odds) == 1 ? TF_BIT(key) : 0;
        }
        world_step(game, world, &input, events);
    }
    world_digest(game, world);
    for (int32_t line = 0; line < (int32_t)MIN(game->lines.count, 20); line++) {
        g_free(line_text(game, world, line));
    }
    check_save(game, world);
}

static char *scratch;

static void empty_folder(const char *path) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        empty_folder(inner);
        g_remove(inner);
    }
}

void scratch_clear(void) {
    if (scratch) {
        empty_folder(scratch);
    }
}

static void scratch_remove(void) {
    scratch_clear();
    g_rmdir(scratch);
}

void scratch_write(const char *name, const char *data, size_t size) {
    if (!scratch) {
        scratch = g_dir_make_tmp("trefoil-fuzz-XXXXXX", NULL);
        g_assert(scratch && g_chdir(scratch) == 0 && g_setenv("XDG_CONFIG_HOME", scratch, true));
        atexit(scratch_remove);
    }
    g_autofree char *folder = g_path_get_dirname(name);
    g_mkdir_with_parents(folder, 0700);
    g_remove(name); /* the quick way to write does not truncate */
    g_file_set_contents_full(name, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

#include "content/slots.h"

#include "content/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

char *slot_path(const Game *game, int number) {
    /* The id comes from a stranger's file. Escaped and with a suffix, it is one folder's name and never "..". */
    g_autofree char *id = g_uri_escape_string(game_text(game, game->id), NULL, false);
    return g_strdup_printf("%s/trefoil/%s.saves/slot%d.yaml", g_get_user_data_dir(), id, number);
}

Slot slot_read(const Game *game, int number) {
    g_autofree char *path = slot_path(game, number);
    Slot slot = {.state = SLOT_EMPTY};
    GStatBuf file = {0};
    if (g_lstat(path, &file) != 0 && (errno == ENOENT || errno == ENOTDIR)) {
        return slot;
    }

    slot.text = text_load(path, &slot.problems);
    if (slot.text) {
        slot.loaded = save_parse(game, path, slot.text, 0, &slot.problems);
    }
    slot.state = slot.loaded.world ? SLOT_USED : slot.loaded.newer ? SLOT_NEWER : SLOT_DAMAGED;
    slot.written = slot.loaded.world ? file.st_mtime : 0;
    return slot;
}

void slot_clear(Slot *slot) {
    g_clear_pointer(&slot->text, g_free);
    loaded_clear(&slot->loaded);
    problems_clear(&slot->problems);
}

/* Writes a temporary file, syncs it, renames it and syncs the folder. */
static bool write_whole(const char *path, const char *bytes, gsize size, GError **error) {
    return g_file_set_contents_full(path, bytes, (gssize)size,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error);
}

/* A copy, so that the slot is never without its file. It is named by its contents, so it replaces no other. */
static bool keep_aside(const char *path, GError **error) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, error)) {
        return false;
    }
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, size);
    g_autofree char *aside = g_strdup_printf("%s.kept-%.12s", path, sum);
    return write_whole(aside, bytes, size, error);
}

bool slot_write(const Game *game, int number, const World *world, bool continues, GError **error) {
    g_autofree char *path = slot_path(game, number);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = save_format(game, world);
    g_auto(Problems) problems = {0};
    g_auto(Loaded) again = save_parse(game, path, text, 0, &problems);
    if (!again.world) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "the save would not load: %s", problems_text(&problems));
        return false;
    }
    g_auto(Slot) old = slot_read(game, number);
    if (old.state == SLOT_NEWER) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, "%s is from a newer Trefoil", path);
        return false;
    }
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        int cause = errno;
        g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "%s: %s", folder, g_strerror(cause));
        return false;
    }
    bool nothing_lost = old.state == SLOT_EMPTY || (continues && old.state == SLOT_USED && !old.loaded.notes[0]);
    return (nothing_lost || keep_aside(path, error)) && write_whole(path, text, strlen(text), error);
}

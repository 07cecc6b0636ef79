#include "stored/saves/slots.h"

#include "document/text.h"
#include "os/names.h"
#include "os/user_file.h"

#include <string.h>

char *slot_path(const Game *game, int number) {
    /* The id comes from a stranger's file. Escaped and with a suffix, it is one folder's name and never "..". */
    g_autofree char *id = g_uri_escape_string(game_text(game, game->id), NULL, false);
    g_autofree char *plain = g_strconcat(id, ".saves", NULL);
    /* A device's name, such as "con", has its first letter escaped too. */
    g_autofree char *folder =
        name_suits_system(plain) ? g_strdup(plain) : g_strdup_printf("%%%02X%s", (unsigned)*plain, plain + 1);
    g_autofree char *name = g_strdup_printf("slot%d.yaml", number);
    return g_build_filename(os_data_folder(), "trefoil", folder, name, NULL);
}

Slot slot_read(const Game *game, int number) {
    g_autofree char *path = slot_path(game, number);
    Slot slot = {.state = SLOT_EMPTY};
    if (os_is_missing(path)) {
        return slot;
    }

    slot.text = text_load(path, &slot.problems);
    if (slot.text) {
        slot.loaded = save_parse(game, path, slot.text, 0, &slot.problems);
    }
    slot.state = slot.loaded.world ? SLOT_USED : slot.loaded.newer ? SLOT_NEWER : SLOT_DAMAGED;
    slot.written = slot.loaded.world ? os_info(path).modified_us / G_USEC_PER_SEC : 0;
    return slot;
}

void slot_clear(Slot *slot) {
    g_clear_pointer(&slot->text, g_free);
    loaded_clear(&slot->loaded);
    problems_clear(&slot->problems);
}

static bool write_text(const Game *game, int number, const char *text, char **continued, GError **error) {
    g_autofree char *path = slot_path(game, number);
    g_auto(Problems) problems = {0};
    g_auto(Loaded) again = save_parse(game, path, text, 0, &problems);
    if (!again.world) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "the save would not load: %s", problems_text(&problems));
        return false;
    }
    G_GNUC_UNUSED g_auto(FolderLock) lock = user_file_lock(path);
    g_auto(Slot) old = slot_read(game, number);
    if (old.state == SLOT_NEWER) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, "%s is from a newer Trefoil", path);
        return false;
    }
    bool continues = continued && g_strcmp0(*continued, old.text) == 0;
    bool nothing_lost = old.state == SLOT_EMPTY || (continues && old.state == SLOT_USED && !old.loaded.notes[0]);
    g_autofree char *aside = nothing_lost ? NULL : user_file_keep_aside(path, error);
    if (!(nothing_lost || aside) || !user_file_write(path, text, strlen(text), error)) {
        return false;
    }
    if (continued) {
        g_free(*continued);
        *continued = g_strdup(text);
    }
    return true;
}

bool slot_write(const Game *game, int number, const World *world, char **continued, GError **error) {
    g_autofree char *text = save_format(game, world);
    return write_text(game, number, text, continued, error);
}

bool slot_import(const Game *game, int number, const char *text, GError **error) {
    return write_text(game, number, text, NULL, error);
}

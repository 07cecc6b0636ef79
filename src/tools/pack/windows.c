/* One program with the game's name and icon, beside its data. */
#include "os/names.h"
#include "tools/pack/pack.h"

static const char PLAYER[] = "player.exe";

static const char README[] =
    "%s\n\n"
    "To play, unpack all of this folder, and open \"%s\".\n"
    "Keep the folder together; it may be anywhere. Saves are kept in %%LOCALAPPDATA%%\\trefoil.\n\n" README_KEYS "\n"
    "It needs 64-bit Windows and OpenGL 3.3.\n\n" README_LICENCES;

static bool fits_windows(const char *name) {
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    for (GStrv part = parts; *part; part++) {
        if (!g_utf8_validate(*part, -1, NULL) || !name_suits_windows(*part)) {
            return false;
        }
    }
    return true;
}

/* A file that Windows cannot unpack would be missed only by the player. */
static void check_names(const Packing *packing, Problems *problems) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH_FILE (file, packing->own) {
        if (!fits_windows(file->name)) {
            problem(problems, file->name, 0, "Windows cannot have a file of this name; rename it");
        } else if (!g_hash_table_add(seen, g_utf8_strup(file->name, -1))) {
            problem(problems, file->name, 0, "another file's name differs only in letter case, which Windows ignores");
        }
    }
}

char *pack_windows(const Packing *packing, Bundle *pack) {
    check_names(packing, pack->problems);
    GBytes *player = engine_file(packing, PLAYER);
    if (!player) {
        return NULL;
    }
    bundle_add_all(pack, "", packing->engine);
    g_tree_remove(pack->files, PLAYER);
    g_autofree char *name = program_name(packing->title, ".exe");
    bundle_add(pack, name, branded_program(packing, player, name));
    bundle_mark_program(pack, name);
    bundle_add_all(pack, "game", packing->own);
    bundle_add_all(pack, "trefoil-data/assets", packing->defaults);
    bundle_add_font(pack, "trefoil-data/font.ttf");
    GString *readme = g_string_new(NULL);
    g_string_printf(readme, README, packing->title, name);
    g_string_replace(readme, "\n", "\r\n", 0);
    bundle_add(pack, "README.txt", g_string_free_to_bytes(readme));
    return g_strdup_printf("%s starts the game.", name);
}

#include "os/names.h"

#include <glib.h>
#include <string.h>

static bool is_device(const char *name) {
    static const char *const PLAIN[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$", NULL};
    static const char *const NUMBERS[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³", NULL};
    g_autofree char *stem = g_strchomp(g_ascii_strup(name, (gssize)strcspn(name, ".")));
    bool is_port = g_str_has_prefix(stem, "COM") || g_str_has_prefix(stem, "LPT");
    return is_port ? g_strv_contains(NUMBERS, stem + strlen("COM")) : g_strv_contains(PLAIN, stem);
}

bool name_suits_windows(const char *name) {
    for (const char *at = name; *at; at++) {
        if ((unsigned char)*at < ' ' || strchr("<>:\"/\\|?*", *at) || (!at[1] && strchr(". ", *at))) {
            return false;
        }
    }
    return !is_device(name);
}

bool name_suits_system(const char *name) {
    return !G_IS_DIR_SEPARATOR('\\') || name_suits_windows(name);
}

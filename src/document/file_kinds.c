#include "document/file_kinds.h"

#include <glib.h>
#include <string.h>

static const char *const DATA[] = {".yaml", ".yml", ".json", NULL};
static const char *const PICTURES[] = {".svg", ".png", ".webp", ".jpg", ".jpeg", NULL};
static const char *const SOUNDS[] = {".wav", ".ogg", ".flac", ".opus", ".mp3", NULL};
static const char *const TRACKS[] = {".ogg", ".wav", ".flac", ".opus", ".mp3", NULL};
static const char *const FONTS[] = {".ttf", ".otf", NULL};
static const char *const YARN[] = {".yarn", NULL};
static const char *const LUA[] = {".lua", NULL};
static const char *const TABLES[] = {".csv", NULL};

const FileRule FILE_RULES[FILE_KIND_COUNT] = {
    [FILE_LOOK] = {"look", "looks", "look", DATA},
    [FILE_TEXTURE] = {"texture", "textures", NULL, PICTURES},
    [FILE_THEME] = {"theme", "themes", NULL, DATA},
    [FILE_SOUND] = {"sound", "sounds", NULL, SOUNDS},
    [FILE_MUSIC] = {"track", "music", NULL, TRACKS},
    [FILE_PICTURE] = {"picture", "ui", NULL, PICTURES},
    [FILE_ICON] = {"icon", "icons", NULL, PICTURES},
    [FILE_FONT] = {"font", NULL, "font", FONTS},
    [FILE_GAME] = {"game", NULL, "game", DATA},
    [FILE_ROOM] = {"room", "rooms", NULL, DATA},
    [FILE_ROOM_YARN] = {"script", "rooms", NULL, YARN},
    [FILE_DIALOGUE] = {"script", "dialogue", NULL, YARN},
    [FILE_STRINGS] = {"translation", "strings", NULL, TABLES},
    [FILE_SCRIPT] = {"script", "scripts", NULL, LUA},
    [FILE_DATA] = {"data file", "data", NULL, DATA},
};

char *file_kind_stem(FileKind kind, const char *name) {
    const FileRule *rule = &FILE_RULES[kind];
    return rule->folder ? g_strjoin("/", rule->folder, name, rule->stem, NULL) : g_strdup(rule->stem);
}

bool file_is(FileKind kind, const char *name) {
    const char *dot = *name == '.' ? NULL : strrchr(name, '.');
    for (const char *const *suffix = FILE_RULES[kind].suffixes; dot && *suffix; suffix++) {
        if (g_ascii_strcasecmp(dot, *suffix) == 0) {
            return true;
        }
    }
    return false;
}

char *file_kind_formats(FileKind kind) {
    const char *const *suffix = FILE_RULES[kind].suffixes;
    GString *text = g_string_new(*suffix);
    while (*++suffix) {
        g_string_append_printf(text, "%s%s", suffix[1] ? ", " : " or ", *suffix);
    }
    return g_string_free(text, false);
}

static bool matches_any(const char *name, const char *const *patterns) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *lower = g_ascii_strdown(valid, -1);
    while (*patterns && !g_pattern_match_simple(*patterns, lower)) {
        patterns++;
    }
    return *patterns != NULL;
}

bool file_is_litter(const char *name) {
    static const char *const LITTER[] = {".*",    "*~",    "#*#",      "*.bak",     "*.orig",      "*.rej", "*.swp",
                                         "*.tmp", "*.old", "*.kept-*", "thumbs.db", "desktop.ini", NULL};
    return matches_any(name, LITTER);
}

bool file_is_notice(const char *name) {
    static const char *const NAMES[] = {"*licen?e*", "copying*",     "copyright*", "notice*", "readme*",
                                        "credits*",  "attribution*", "authors*",   "ofl*",    NULL};
    static const char *const TEXT[] = {"*.txt", "*.md", "*.html", "*.pdf", "*.rtf", "licen?e.*", "copying.*", NULL};
    return !file_is_litter(name) && matches_any(name, NAMES) && (!strchr(name, '.') || matches_any(name, TEXT));
}

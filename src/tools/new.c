/* `trefoil new`: a copy of games/template, named after its folder, with the schemas beside it. */
#include "tools/tools.h"

#include "compile/kit/kit.h"
#include "media/font.h"
#include "os/data.h"
#include "os/os.h"
#include "tools/schema/schema.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { ID_STEM_MAX = 55 }; /* leaves room for a random part in an id's 64 characters */

/* "Zoë's Quest" gives zoes-quest and a random part, since games with one id share their saves. */
static char *id_from(const char *name) {
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    GString *id = g_string_new(NULL);
    bool gap = false;
    for (const char *c = ascii; *c && id->len + gap < ID_STEM_MAX; c++) {
        if (g_ascii_isalnum(*c)) {
            g_string_append_printf(id, "%s%c", gap ? "-" : "", g_ascii_tolower(*c));
            gap = false;
        } else if (*c != '\'') {
            gap = id->len > 0;
        }
    }
    g_string_append_printf(id, "%s-%08x", id->len ? "" : "game", g_random_int());
    return g_string_free(id, FALSE);
}

/* "moss-hollow" gives Moss Hollow. A name with a space or a capital is taken as it is meant to be read. */
static char *title_from(const char *name) {
    g_autofree char *lower = g_utf8_strdown(name, -1);
    bool as_is = strchr(name, ' ') || strcmp(name, lower) != 0;
    GString *title = g_string_new(NULL);
    bool first = true;
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool gap = !g_unichar_isprint(c) || g_unichar_isspace(c) || (!as_is && (c == '-' || c == '_'));
        g_string_append_unichar(title, gap ? ' ' : first && !as_is ? g_unichar_totitle(c) : c);
        first = gap;
    }
    return g_strstrip(g_string_free(title, FALSE));
}

static bool can_be_drawn(const char *text) {
    Font *font = font_new(NULL, NULL);
    while (font && *text && font_has(font, g_utf8_get_char(text))) {
        text = g_utf8_next_char(text);
    }
    font_free(font);
    return !*text;
}

static void set_key(GString *text, const char *key, const char *stock, const char *value) {
    g_autofree char *old = g_strdup_printf("\n%s: %s\n", key, stock);
    g_autoptr(GString) quoted = g_string_new(value);
    g_string_replace(quoted, "'", "''", 0);
    g_string_replace(quoted, "{", "{{", 0); /* or it would show a counter */
    g_autofree char *line = g_strdup_printf("\n%s: '%s'\n", key, quoted->str);
    g_string_replace(text, old, line, 1);
}

static void name_game(GString *text, const char *folder) {
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *shown = g_filename_display_basename(whole);
    g_autofree char *name = g_utf8_normalize(shown, -1, G_NORMALIZE_NFC);
    g_autofree char *id = id_from(name);
    g_autofree char *title = title_from(name);
    if (!can_be_drawn(title)) {
        printf("The default font cannot show '%s', so the title is New Game. To use it, put a font.ttf with those\n"
               "letters in the game's folder, and change 'title' in game.yaml.\n\n",
               title);
        *title = '\0';
    }
    set_key(text, "id", "new-game", id);
    set_key(text, "title", "New Game", *title ? title : "New Game");
}

/* `made` collects the paths that did not exist before, in order, so that a failure can take back just those. */
static bool make_folder(GPtrArray *made, const char *path) {
    if (os_is_folder(path)) {
        return true;
    }
    g_autofree char *parent = g_path_get_dirname(path);
    if (strcmp(parent, path) != 0 && os_info(parent).kind == PATH_NONE && !make_folder(made, parent)) {
        return false;
    }
    if (os_make_folder(path)) {
        g_ptr_array_add(made, g_strdup(path));
    } else if (errno != EEXIST || !os_is_folder(path)) { /* "a/" exists once "a" does */
        tool_fail("cannot make the folder %s: %s", path,
                  errno == EINVAL ? "this system allows no folder of that name" : g_strerror(errno));
        return false;
    }
    return true;
}

static bool make_file(GPtrArray *made, const char *path, const char *bytes, size_t size) {
    if (!os_create(path, bytes, size, false)) {
        tool_fail("cannot write %s: %s", path, g_strerror(errno));
        return false;
    }
    g_ptr_array_add(made, g_strdup(path));
    return true;
}

static bool fail_to_read(const char *path) {
    tool_fail("cannot read the game that new ones are copied from: %s: %s", path, g_strerror(errno));
    return false;
}

static bool copy_file(GPtrArray *made, const char *from, const char *folder, const char *name) {
    g_autoptr(GBytes) bytes = os_read(from, G_MAXINT32);
    if (!bytes) {
        return fail_to_read(from);
    }
    g_autoptr(GString) text = g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    if (strcmp(name, "game.yaml") == 0) {
        name_game(text, folder);
    }
    g_autofree char *copy = g_build_filename(folder, name, NULL);
    return make_file(made, copy, text->str, text->len);
}

static bool copy_folder(GPtrArray *made, const char *from, const char *to) {
    g_autoptr(GPtrArray) names = os_list(from);
    if (!names) {
        return fail_to_read(from);
    }
    bool fine = make_folder(made, to);
    for (guint i = 0; fine && i < names->len; i++) {
        g_autofree char *source = g_build_filename(from, names->pdata[i], NULL);
        g_autofree char *copy = g_build_filename(to, names->pdata[i], NULL);
        fine = os_is_folder(source) ? copy_folder(made, source, copy) : copy_file(made, source, to, names->pdata[i]);
    }
    return fine;
}

/* The template's YAML files name these in their first lines, and its .luarc.json does too. */
static bool make_schemas(GPtrArray *made, const char *game, const Extensions *extensions) {
    g_autofree char *folder = g_build_filename(game, "schema", NULL);
    g_auto(Problems) problems = {0};
    g_autofree Game *loaded = game_load_extended(game, extensions, &problems);
    problems_report(&problems);
    bool fine = loaded && make_folder(made, folder);
    for (const char *const *kind = SCHEMA_KINDS; fine && *kind; kind++) {
        g_autofree char *name = schema_file_name(*kind);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *schema = schema_text(*kind, loaded);
        fine = make_file(made, path, schema, strlen(schema));
    }
    return fine;
}

/* For editors alone: the game itself takes the engine's. */
static bool copy_kit(GPtrArray *made, const char *game) {
    g_autofree char *folder = g_build_filename(game, "schema", "kit", NULL);
    g_autoptr(GPtrArray) names = kit_names();
    bool fine = make_folder(made, folder);
    for (guint i = 0; fine && i < names->len; i++) {
        g_autofree char *from = kit_path(names->pdata[i]);
        g_autofree char *name = g_path_get_basename(from);
        fine = copy_file(made, from, folder, name);
    }
    return fine;
}

static bool is_empty(const char *folder) {
    g_autoptr(GPtrArray) names = os_list(folder);
    if (!names) {
        tool_fail("cannot open the folder %s: %s", folder, g_strerror(errno));
    } else if (names->len) {
        tool_fail("%s is not empty: it holds %s; name a new folder, or an empty one", folder, (char *)names->pdata[0]);
    }
    return names && !names->len;
}

static void say_what_next(const char *folder) {
    g_autofree char *path = g_strconcat(*folder == '-' ? "./" : "", folder, NULL);
    bool plain = g_regex_match_simple("^[\\w./-]+\\z", path, G_REGEX_RAW, 0);
    g_autofree char *word = plain ? g_strdup(path) : os_shell_word(path);
    printf("Made a game of two rooms. Next:\n\n"
           "  cd %s\n"
           "  trefoil play .             the arrows walk, C jumps or talks, X uses the horn\n"
           "  trefoil check --solve .    finds mistakes, and tests that each room can be finished\n\n"
           "Edit rooms/meadow.yaml or rooms/meadow.yarn while it plays, and the change appears when you save.\n",
           word);
}

int tool_new(const char *folder, const Extensions *extensions) {
    if (!*folder) {
        return tool_fail("the folder's name is empty");
    }
    g_autofree char *template = data_path("games/template");
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    /* Made before it is looked at, since "new/.." names a folder only then. */
    if (make_folder(made, folder) && is_empty(folder) && copy_folder(made, template, folder) &&
        make_schemas(made, folder, extensions) && copy_kit(made, folder)) {
        say_what_next(folder);
        return STATUS_FINE;
    }
    for (guint i = made->len; i-- > 0;) {
        os_remove(made->pdata[i]);
    }
    return STATUS_BAD_INPUT;
}

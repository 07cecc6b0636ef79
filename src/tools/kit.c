/* `trefoil kit`: the engine's Lua files, for a maker to read and copy. */
#include "compile/kit/kit.h"
#include "document/text.h"
#include "lua/scripts.h"
#include "tools/tools.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Each with the first sentence of its opening comment. */
static int list_files(const GPtrArray *names) {
    g_auto(Problems) problems = {0};
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = kit_path(names->pdata[i]);
        g_autofree char *text = text_load(path, &problems);
        if (!text) {
            return tool_fail_with(&problems);
        }
        g_autoptr(GString) about = g_string_new(text + strspn(text, "- "));
        g_string_replace(about, "\n-- ", " ", 0);
        size_t line = strcspn(about->str, "\n");
        const char *stop = g_strstr_len(about->str, (gssize)line, ". ");
        printf("%-19s %.*s\n", (char *)names->pdata[i], (int)(stop ? (size_t)(stop + 1 - about->str) : line),
               about->str);
    }
    return STATUS_FINE;
}

static int copy_into(const char *game, const char *name, const char *text) {
    if (!os_is_folder(game)) {
        return tool_fail("%s is not a folder; name the folder that holds the game or the room", game);
    }
    g_autoptr(Folder) folder = folder_open(game);
    g_autofree char *wanted = g_strconcat(KIT_FOLDER "/", name, ".lua", NULL);
    g_auto(GStrv) parts = g_strsplit(wanted, "/", -1);
    g_autofree char *stored = g_strdup("");
    g_autofree char *path = NULL;
    /* A folder that is there already may be spelled with capitals. */
    for (GStrv part = parts; *part; part++) {
        g_autofree char *next = g_strconcat(stored, *stored ? "/" : "", *part, NULL);
        char *found = folder_match(folder, next);
        g_free(stored);
        stored = found ? found : g_strdup(next);
        g_free(path);
        path = g_build_filename(game, stored, NULL);
        if (found && !part[1]) {
            return tool_fail("%s is there already; remove it to take the kit's again", path);
        }
        if (!found && !(part[1] ? os_make_folder(path) : os_create(path, text, strlen(text), false))) {
            return tool_fail("cannot make %s: %s", path, g_strerror(errno));
        }
    }
    printf("Wrote %s, which `require \"" KIT_MODULE "%s\"` now takes.\n", path, name);
    return STATUS_FINE;
}

int tool_kit(const char *name, const char *game) {
    g_autoptr(GPtrArray) names = kit_names();
    if (!name) {
        return list_files(names);
    }
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL)) {
        g_autofree char *advice = suggestion(name, (const char *const *)names->pdata);
        return tool_fail("the kit has no file '%s'%s", name, advice);
    }
    g_auto(Problems) problems = {0};
    g_autofree char *path = kit_path(name);
    g_autofree char *text = text_load(path, &problems);
    if (!text) {
        return tool_fail_with(&problems);
    }
    if (game) {
        return copy_into(game, name, text);
    }
    fputs(text, stdout);
    return STATUS_FINE;
}

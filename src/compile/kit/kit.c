#include "compile/kit/kit.h"

#include "document/text.h"
#include "lua/scripts.h"
#include "os/data.h"

#include <string.h>

static void add_stems(GPtrArray *stems, const GPtrArray *files) {
    for (guint i = 0; files && i < files->len; i++) {
        if (file_is(FILE_SCRIPT, files->pdata[i])) {
            g_ptr_array_add(stems, file_stem(files->pdata[i]));
        }
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *kit_names(void) {
    g_autofree char *folder = data_path("kit");
    g_autoptr(GPtrArray) files = os_list(folder);
    GPtrArray *names = g_ptr_array_new_null_terminated(1, g_free, true);
    add_stems(names, files);
    g_ptr_array_sort(names, compare_names);
    return names;
}

char *kit_path(const char *name) {
    g_autofree char *file = g_strconcat("kit/", name, ".lua", NULL);
    return data_path(file);
}

char *kit_advice(const char *what, const char *name) {
    static const char *const ADDED[] = {"type", "step", "command", "function", "ability", "abilities", "unlock", NULL};
    if (!g_strv_contains(ADDED, what)) {
        return NULL;
    }
    g_autofree char *plain = g_strdup_printf(" name = \"%s\"", name);
    g_autofree char *usual = g_strdup_printf(".name or \"%s\"", name);
    g_autoptr(GPtrArray) files = kit_names();
    for (char **file = (char **)files->pdata; *file; file++) {
        g_auto(Problems) unread = {0};
        g_autofree char *path = kit_path(*file);
        g_autofree char *text = text_load(path, &unread);
        /* The names in its opening comment are only examples. */
        const char *code = text ? strstr(text, "\n\n") : NULL;
        if (code && (strstr(code, plain) || strstr(code, usual))) {
            return g_strdup_printf("; the kit has it, and `trefoil kit %s` shows how to add it", *file);
        }
    }
    return NULL;
}

static bool has_module(const GArray *sources, const char *module) {
    bool found = false;
    for (guint i = 0; i < sources->len && !found; i++) {
        g_autofree char *other = script_module(g_array_index(sources, ScriptSource, i).name);
        found = strcmp(other, module) == 0;
    }
    return found;
}

static void add_source(GArray *sources, Folder *folder, const ScriptLiteral *literal, const char *asker,
                       Problems *problems) {
    const char *stem = literal->text + strlen(KIT_MODULE);
    g_autoptr(GPtrArray) known = kit_names();
    bool is_stock = g_ptr_array_find_with_equal_func(known, stem, g_str_equal, NULL);
    g_autofree char *under = folder_match(folder, KIT_FOLDER);
    add_stems(known, under ? folder_entries(folder, under) : NULL);
    g_autofree char *name = g_strconcat(KIT_FOLDER "/", stem, ".lua", NULL);
    g_autofree char *own = strpbrk(stem, "/\\") ? NULL : folder_match(folder, name);
    if (own || is_stock) {
        ScriptSource source = {g_steal_pointer(&name), own ? folder_path(folder, own) : kit_path(stem), NULL, !own};
        source.text = own ? folder_text(folder, own, problems) : text_load(source.path, problems);
        g_array_append_val(sources, source);
    } else if (literal->required) {
        g_autofree char *advice = suggestion(stem, (const char *const *)known->pdata);
        problem(problems, asker, literal->line, "the kit has no file '%s'%s", stem, advice);
    }
}

void add_kit_sources(GArray *sources, Folder *folder, Problems *problems) {
    for (guint i = 0; i < sources->len && sources->len <= SCRIPT_FILES_MAX; i++) {
        ScriptSource source = g_array_index(sources, ScriptSource, i);
        if (!source.text || !strstr(source.text, KIT_MODULE)) {
            continue;
        }
        g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
        g_autoptr(GArray) literals = find_literals((const char *const *)&source.text, 1, strings);
        for (guint k = 0; k < literals->len && !problems_full(problems); k++) {
            const ScriptLiteral *literal = &g_array_index(literals, ScriptLiteral, k);
            if (g_str_has_prefix(literal->text, KIT_MODULE) && !has_module(sources, literal->text)) {
                add_source(sources, folder, literal, source.path, problems);
            }
        }
    }
}

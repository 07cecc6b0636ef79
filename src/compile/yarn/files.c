#include "compile/yarn/files.h"

#include "compile/yarn/yarn.h"
#include "document/folder.h"

#include <string.h>

static bool is_yarn_file(const char *name) {
    return file_is(FILE_DIALOGUE, name);
}

static void free_yarn(void *yarn) {
    yarn_free(yarn);
}

static void open_yarn(Loader *loader, Folder *folder, const char *name, int32_t room) {
    Problems *problems = loader->reader.problems;
    g_autofree char *path = folder_path(folder, name);
    g_autofree char *text = folder_text(folder, name, problems);
    const char *file = loader->game.lone ? NULL : name;
    Yarn *yarn = text ? yarn_parse(path, file, text, strlen(text), &loader->game, problems) : NULL;
    loader->broken_yarn |= !yarn;
    if (yarn) {
        add_yarn(loader, yarn, room);
    }
}

void add_yarn(Loader *loader, Yarn *yarn, int32_t room) {
    guint place = (guint)(room + 1);
    while (loader->yarns->len <= place) {
        g_ptr_array_add(loader->yarns, g_ptr_array_new_with_free_func(free_yarn));
    }
    g_ptr_array_add(loader->yarns->pdata[place], yarn);
}

void open_yarn_beside(Loader *loader, Folder *folder, const char *room_path) {
    g_autofree char *stem = file_stem(room_path);
    g_autofree char *name = g_strconcat(stem, ".yarn", NULL);
    g_autofree char *stored = folder_lookup(folder, name);
    if (stored) {
        open_yarn(loader, folder, stored, 0);
    }
}

void open_yarns(Loader *loader, Folder *folder) {
    Problems *problems = loader->reader.problems;
    g_autofree char *shared = folder_lookup(folder, FILE_RULES[FILE_DIALOGUE].folder);
    g_autoptr(GPtrArray) own = shared ? folder_list_if(folder, shared, is_yarn_file, problems) : NULL;
    for (guint i = 0; own && i < own->len; i++) {
        open_yarn(loader, folder, own->pdata[i], NONE);
    }
    g_autoptr(GPtrArray) files = folder_list_if(folder, "rooms", is_yarn_file, problems);
    for (guint i = 0; files && i < files->len; i++) {
        g_autofree char *name = file_stem(files->pdata[i]);
        int32_t room = match_room(loader, name);
        if (room != NONE) {
            open_yarn(loader, folder, files->pdata[i], room);
            continue;
        }
        g_autofree char *path = folder_path(folder, files->pdata[i]);
        g_autofree char *advice = suggestion(name, (const char *const *)loader->rooms.names->pdata);
        problem(problems, path, 0, "there is no room '%s' (the whole game's Yarn files go in dialogue/)%s", name,
                advice);
    }
}

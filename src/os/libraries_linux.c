#include "os/libraries.h"

#include <dlfcn.h>
#include <link.h>

/* They must match the system's loader, drivers or servers. Graphics drivers need the system's C++ library. */
static const char *const SYSTEM[] = {
    "ld-*",        "ld64.*",      "libc.*",        "libm.*",      "libmvec.*",   "libdl.*",      "libpthread.*",
    "librt.*",     "libresolv.*", "libutil.*",     "libgcc_s.*",  "libstdc++.*", "libGL*",       "libEGL*",
    "libOpenGL.*", "libdrm*",     "libgbm.*",      "libX*",       "libxcb*",     "libwayland-*", "libxkbcommon*",
    "libasound.*", "libpulse*",   "libpipewire-*", "libdbus-1.*", "libudev.*",   NULL,
};

static bool is_carried(const char *name) {
    const char *const *pattern = SYSTEM;
    while (*pattern && !g_pattern_match_simple(*pattern, name)) {
        pattern++;
    }
    return !*pattern;
}

/* NULL names the program. The map lasts, since the program was linked with the library. */
static const struct link_map *loaded(const char *name) {
    void *handle = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    struct link_map *map = NULL;
    if (!handle || dlinfo(handle, RTLD_DI_LINKMAP, (void *)&map) != 0) {
        g_error("%s", dlerror());
    }
    dlclose(handle);
    return map;
}

/* The table that a dynamic entry points to, or NULL. The loader has relocated some of these pointers and not others. */
static const char *table(const struct link_map *map, int tag) {
    for (const ElfW(Dyn) *entry = map->l_ld; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == tag) {
            ElfW(Addr) address = entry->d_un.d_ptr + (entry->d_un.d_ptr < map->l_addr ? map->l_addr : 0);
            return (const char *)map->l_ld + (ptrdiff_t)(address - (ElfW(Addr))map->l_ld);
        }
    }
    return NULL;
}

static void raise_version(const char **newest, const char *prefix, const char *need) {
    if (g_str_has_prefix(need, prefix)) {
        const char *version = need + strlen(prefix);
        if (g_ascii_isdigit(*version) && strverscmp(version, *newest) > 0) {
            *newest = version;
        }
    }
}

static void read_versions(Libraries *libraries, const struct link_map *map, const char *strings) {
    for (const char *at = table(map, DT_VERNEED); at;) {
        const ElfW(Verneed) *file = (const void *)at;
        const char *next = at + file->vn_aux;
        for (int i = 0; i < file->vn_cnt; i++) {
            const ElfW(Vernaux) *version = (const void *)next;
            const char *need = strings + version->vna_name;
            raise_version(&libraries->glibc, "GLIBC_", strcmp(need, "GLIBC_ABI_DT_RELR") == 0 ? "GLIBC_2.36" : need);
            raise_version(&libraries->glibcxx, "GLIBCXX_", need);
            next += version->vna_next;
        }
        at = file->vn_next ? at + file->vn_next : NULL;
    }
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Library *)a)->name, ((const Library *)b)->name);
}

static void add_needs(Libraries *libraries, const struct link_map *map) {
    const char *strings = table(map, DT_STRTAB);
    read_versions(libraries, map, strings);
    for (const ElfW(Dyn) *entry = map->l_ld; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag != DT_NEEDED) {
            continue;
        }
        Library library = {.name = strings + entry->d_un.d_val};
        if (g_array_binary_search(libraries->all, &library, by_name, NULL)) {
            continue;
        }
        const struct link_map *needed = loaded(library.name);
        library.path = needed->l_name;
        library.carried = is_carried(library.name);
        g_array_sort(g_array_append_val(libraries->all, library), by_name);
        if (library.carried) {
            add_needs(libraries, needed);
        }
    }
}

Libraries libraries_in_use(void) {
    Libraries libraries = {g_array_new(false, false, sizeof(Library)), "", ""};
    add_needs(&libraries, loaded(NULL));
    return libraries;
}

void libraries_clear(Libraries *libraries) {
    g_array_unref(libraries->all);
}

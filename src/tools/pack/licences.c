/* Debian's packages each have a copyright file, which may refer to a licence's text in a folder that they share. */
#include "tools/pack/parcel.h"

#include "os/os.h"
#include "tools/tools.h"

static const char COMMON[] = "/usr/share/common-licenses";

/* The lines that it prints, or NULL. Its status is not looked at, since a path that no package has makes it fail. */
static char **dpkg_query(GStrvBuilder *call, Problems *problems) {
    g_auto(GStrv) argv = g_strv_builder_end(call);
    ProgramRun run;
    g_autoptr(GError) error = NULL;
    if (!os_run((const char *const *)argv, true, &run, &error)) {
        problem(problems, "trefoil", 0, "the libraries' licences come from dpkg, so pack on Debian or a relative: %s",
                error->message);
        return NULL;
    }
    g_autofree char *out = run.output;
    return g_strsplit(g_strchomp(out), "\n", 0);
}

/* dpkg knows a file in /usr/lib by that name or as one in /lib. */
static const char *without_usr(const char *path) {
    return g_str_has_prefix(path, "/usr/") ? path + strlen("/usr") : path;
}

/* The package that has `path`, from lines of "PACKAGE: PATH", or NULL. */
static char *owner_of(char **lines, const char *path) {
    for (; *lines; lines++) {
        const char *gap = strchr(*lines, ' ');
        if (gap && gap > *lines && strcmp(without_usr(gap + 1), without_usr(path)) == 0) {
            return g_strndup(*lines, (size_t)(gap - *lines - 1));
        }
    }
    return NULL;
}

/* Adds the packages that have these files to `call`, and returns how many files have one. */
static unsigned add_owners(GStrvBuilder *call, const GPtrArray *paths, Problems *problems) {
    g_autoptr(GStrvBuilder) search = g_strv_builder_new();
    g_strv_builder_add_many(search, "dpkg-query", "--search", NULL);
    for (unsigned i = 0; i < paths->len; i++) {
        g_strv_builder_add_many(search, paths->pdata[i], without_usr(paths->pdata[i]), NULL);
    }
    g_auto(GStrv) lines = dpkg_query(search, problems);
    unsigned count = 0;
    for (unsigned i = 0; lines && i < paths->len; i++) {
        g_autofree char *owner = owner_of(lines, paths->pdata[i]);
        if (owner) {
            g_strv_builder_add(call, owner);
            count++;
        } else {
            tool_fail("%s is from no package, so add its licence to licences/ yourself", (char *)paths->pdata[i]);
        }
    }
    return count;
}

void licences_add(Parcel *parcel, const GPtrArray *paths) {
    g_autoptr(GStrvBuilder) show = g_strv_builder_new();
    g_strv_builder_add_many(show, "dpkg-query", "--show",
                            "--showformat=${Package}: ${source:Package} ${source:Version}\\n", NULL);
    g_auto(GStrv) lines = add_owners(show, paths, parcel->problems) ? dpkg_query(show, parcel->problems) : NULL;
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    g_autoptr(GString) sources = g_string_new(NULL);
    g_string_printf(
        sources,
        "The libraries and the font are unchanged files of %s.\n"
        "Each line names a package, then its source and version: 'apt-get source NAME=VERSION' fetches it,\n"
        "and https://snapshot.debian.org keeps Debian's older ones. You may replace any of the libraries.\n"
        "Where a licence refers to %s, see the folder common.\n\n",
        system ? system : "the system that packed this game", COMMON);
    for (char **line = lines; line && *line; line++) {
        g_string_append_printf(sources, "%s\n", *line);
        g_autofree char *package = g_strndup(*line, strcspn(*line, ":"));
        g_autofree char *from = g_build_filename("/usr/share/doc", package, "copyright", NULL);
        g_autofree char *name = g_strconcat(package, ".txt", NULL);
        parcel_copy(parcel, from, "licences", name, MODE_DATA);
    }
    parcel_write(parcel, "licences/SOURCES.txt", sources->str, MODE_DATA);
    parcel_copy_all(parcel, COMMON, "licences/common");
}

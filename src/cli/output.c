#include "cli/cli.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* Why `path` should not be written, or NULL. */
static const char *unwritable(const char *path, const char *const *played) {
    struct stat file;
    if (stat(path, &file) == 0) {
        if (!S_ISREG(file.st_mode)) {
            return "it is not a regular file";
        }
        for (struct stat other; *played; played++) {
            if (stat(*played, &other) == 0 && other.st_dev == file.st_dev && other.st_ino == file.st_ino) {
                return "it is being played";
            }
        }
    } else if (errno != ENOENT || !*path) {
        return g_strerror(errno);
    }
    g_autofree char *folder = g_path_get_dirname(path);
    return access(folder, W_OK) == 0 ? NULL : g_strerror(errno);
}

bool cli_can_write(const char *path, const char *const *played) {
    const char *why = unwritable(path, played);
    if (why) {
        cli_fail("cannot write %s: %s", path, why);
    }
    return !why;
}

int cli_report_difference(const Checker *checker, const char *path, bool force) {
    g_auto(Problems) problems = {0};
    g_autofree char *message = checker_message(checker);
    problem(&problems, path, 0, "%s%s", message, force ? "" : " (--force plays it anyway)");
    problems_report(&problems);
    if (force) {
        return STATUS_FINE;
    }
    return checker->unknown ? STATUS_BAD_INPUT : STATUS_WRONG;
}

/* Tests that are shell commands, in a folder of their own. */
#ifndef LIBRARY_SHELL_H
#define LIBRARY_SHELL_H

#include "support/check.h"

#include <glib/gstdio.h>

/* Mesa leaks a few bytes when it is unloaded. */
#define DRAWING "ASAN_OPTIONS=detect_leaks=0 "

/* Runs shell commands, which must all succeed, and returns what they printed. */
static inline char *shell(const char *commands) {
    char *argv[] = {"/bin/sh", "-ec", (char *)commands, NULL};
    char *out = NULL;
    g_autofree char *err = NULL;
    int status = 0;
    assert_true(g_spawn_sync(NULL, argv, NULL, 0, NULL, NULL, &out, &err, &status, NULL));
    if (status != 0) {
        fail_msg("%s\n%s%s", commands, out, err);
    }
    return out;
}

static inline void prints(const char *commands, const char *part) {
    g_autofree char *out = shell(commands);
    assert_contains(out, part);
}

static inline int make_folder(void **state) {
    *state = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    const char *const environment[][2] = {
        {"BUILD", BUILD_DIR},      {"SOURCE", SOURCE_DIR},      {"TREFOIL", PROGRAM},
        {"XDG_DATA_HOME", *state}, {"XDG_CONFIG_HOME", *state},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(environment); i++) {
        g_setenv(environment[i][0], environment[i][1], true);
    }
    return g_chdir(*state);
}

static inline int remove_folder(void **state) {
    g_autofree char *folder = *state;
    return !g_spawn_sync("/", (char *[]){"rm", "-r", folder, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                         NULL, NULL);
}

/* Sets $UNSHARE, a prefix for commands that mount and chroot. Skips the test where there is none. */
static inline void need_namespace(void) {
    g_autofree char *prefix = shell("for way in -m -rm; do"
                                    "  if unshare $way mount -t tmpfs none . ; then printf \"unshare $way\"; break; fi;"
                                    "done");
    if (!*prefix) {
        print_message("Skipped: this needs a mount namespace, from root or a user namespace.\n");
        g_clear_pointer(&prefix, g_free);
        skip();
    }
    g_setenv("UNSHARE", prefix, true);
}

#endif

/* Runs the built program as a user does, in a folder of its own. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "support/check.h"

#include <glib/gstdio.h>
#include <sys/wait.h>

typedef struct Done {
    int status;
    char *out, *err;
} Done;

static inline void done_clear(Done *done) {
    g_free(done->out);
    g_free(done->err);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Done, done_clear)

static inline int enter_folder(void **state) {
    *state = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_autofree char *cache = g_build_filename(*state, ".cache", NULL);
    g_setenv("XDG_CACHE_HOME", cache, true);
    return *state ? g_chdir(*state) : -1;
}

static inline int leave_folder(void **state) {
    g_autofree char *folder = *state;
    return !g_spawn_sync("/", (char *[]){"/bin/rm", "-r", folder, NULL}, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

static inline Done trefoil(const char *arguments) {
    g_autofree char *line = g_strconcat("\"$0\" ", arguments, NULL);
    char *argv[] = {"/bin/sh", "-c", line, PROGRAM, NULL};
    Done done = {0};
    assert_true(g_spawn_sync(NULL, argv, NULL, 0, NULL, NULL, &done.out, &done.err, &done.status, NULL));
    done.status = WIFEXITED(done.status) ? WEXITSTATUS(done.status) : 128 + WTERMSIG(done.status);
    return done;
}

/* In the patterns, * stands for any text. */
static inline void assert_call(const char *arguments, int status, const char *out, const char *err) {
    g_auto(Done) done = trefoil(arguments);
    if (done.status != status || !g_pattern_match_simple(out, done.out) || !g_pattern_match_simple(err, done.err)) {
        fail_msg("trefoil %s: exit %d\n%s\n%s", arguments, done.status, done.out, done.err);
    }
}

static inline void shell(const char *command) {
    int status = -1;
    assert_true(g_spawn_sync(NULL, (char *[]){"/bin/sh", "-ec", (char *)command, NULL}, NULL, 0, NULL, NULL, NULL, NULL,
                             &status, NULL));
    assert_int_equal(status, 0);
}

/* Writes a file of the game in `g`. */
static inline void put(const char *name, const char *text) {
    g_autofree char *path = g_build_filename("g", name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0777), 0);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

#endif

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
    return *state ? g_chdir(*state) : -1;
}

static inline int leave_folder(void **state) {
    g_autofree char *folder = *state;
    return !g_spawn_sync("/", (char *[]){"/bin/rm", "-r", folder, NULL}, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
}

static inline Done trefoil(const char *arguments) {
    g_autofree char *line = g_strconcat("\"$0\" ", arguments, NULL);
    char *argv[] = {"/bin/sh", "-c", line, PROGRAM, NULL};
    Done done = {0};
    assert_true(g_spawn_sync(NULL, argv, NULL, 0, NULL, NULL, &done.out, &done.err, &done.status, NULL));
    done.status = WEXITSTATUS(done.status);
    return done;
}

/* In the patterns, * stands for any text. */
static inline void assert_call(const char *arguments, int status, const char *out, const char *err) {
    g_auto(Done) done = trefoil(arguments);
    if (done.status != status || !g_pattern_match_simple(out, done.out) || !g_pattern_match_simple(err, done.err)) {
        fail_msg("trefoil %s: exit %d\n%s\n%s", arguments, done.status, done.out, done.err);
    }
}

#endif

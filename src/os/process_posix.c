#include "os/console.h"
#include "os/os.h"

#include <signal.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static struct sigaction earlier[G_N_ELEMENTS(SIGNALS)];
static Interruption catching;
static volatile sig_atomic_t caught; /* the signal's number */

static void on_signal(int number) {
    caught = number;
}

void os_catch_interruptions(Interruption how) {
    catching = how;
    caught = 0;
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &earlier[i]);
        /* nohup still works, and Ctrl+\ still ends a program that is stuck. */
        bool left = (SIGNALS[i] == SIGHUP && earlier[i].sa_handler == SIG_IGN) ||
                    (SIGNALS[i] == SIGQUIT && how == INTERRUPTION_HANDLED);
        if (!left) {
            sigaction(SIGNALS[i], &action, NULL);
        }
    }
}

bool os_interrupted(void) {
    return caught != 0;
}

void os_release_interruptions(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++) {
        sigaction(SIGNALS[i], &earlier[i], NULL);
    }
    if (caught && catching == INTERRUPTION_DELAYED) {
        raise(caught);
    }
}

GStrv console_start(char **arguments) {
    return g_strdupv(arguments);
}

bool os_has_terminal(void) {
    return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void os_return_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
}

const char *os_machine(void) {
    struct utsname system = {0};
    uname(&system);
    return g_intern_string(system.machine);
}

char *os_shell_word(const char *text) {
    return g_shell_quote(text);
}

bool os_run(const char *const *arguments, bool quiet, ProgramRun *run, GError **error) {
    *run = (ProgramRun){0};
    int status = 0;
    GSpawnFlags flags = quiet ? G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL : G_SPAWN_SEARCH_PATH;
    if (!g_spawn_sync(NULL, (char **)arguments, NULL, flags, NULL, NULL, &run->output, NULL, &status, error)) {
        return false;
    }
    run->succeeded = status == 0;
    run->crash = WIFSIGNALED(status) ? g_strsignal(WTERMSIG(status)) : NULL;
    return true;
}

#include "os/system_windows.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static Interruption catching;
static int caught; /* atomic */

/* It runs on a thread of its own. */
static BOOL WINAPI on_request(DWORD request) {
    /* Ctrl+Break still ends a program that is stuck. */
    if (request == CTRL_BREAK_EVENT && catching == INTERRUPTION_HANDLED) {
        return false;
    }
    g_atomic_int_set(&caught, 1);
    /* When the console closes, the program ends as soon as this returns, or else after five seconds. */
    if (request != CTRL_C_EVENT && request != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return true;
}

void os_catch_interruptions(Interruption how) {
    catching = how;
    g_atomic_int_set(&caught, 0);
    SetConsoleCtrlHandler(on_request, true);
}

bool os_interrupted(void) {
    return g_atomic_int_get(&caught) != 0;
}

void os_release_interruptions(void) {
    SetConsoleCtrlHandler(on_request, false);
    if (os_interrupted() && catching == INTERRUPTION_DELAYED) {
        exit((int)STATUS_CONTROL_C_EXIT);
    }
}

bool os_has_terminal(void) {
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* The heap does so already. */
void os_return_freed_memory(void) {
}

const char *os_machine(void) {
    return "x86_64";
}

/* By the rules of CommandLineToArgvW, in which backslashes are special only before a quote. */
char *os_shell_word(const char *text) {
    GString *word = g_string_new("\"");
    for (const char *at = text; *at; at++) {
        char after = at[strspn(at, "\\")];
        g_string_append_c(g_string_append(word, after == '"' || !after ? "\\" : ""), *at);
    }
    return g_string_free(g_string_append_c(word, '"'), false);
}

static wchar_t *command_line(const char *const *arguments) {
    g_autoptr(GString) line = g_string_new(NULL);
    for (const char *const *argument = arguments; *argument; argument++) {
        g_autofree char *word = os_shell_word(*argument);
        g_string_append(g_string_append(line, line->len ? " " : ""), word);
    }
    return g_utf8_to_utf16(line->str, -1, NULL, NULL, NULL);
}

static char *read_to_end(HANDLE pipe) {
    GString *text = g_string_new(NULL);
    char chunk[4096];
    for (DWORD count; ReadFile(pipe, chunk, sizeof chunk, &count, NULL);) {
        g_string_append_len(text, chunk, count);
    }
    return g_string_free(text, false);
}

/* Takes over `output`. */
static bool start(const char *const *arguments, HANDLE output, bool quiet, PROCESS_INFORMATION *process) {
    STARTUPINFOW streams = {.cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = output};
    SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    if (!quiet) {
        DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_ERROR_HANDLE), GetCurrentProcess(), &streams.hStdError, 0,
                        true, DUPLICATE_SAME_ACCESS);
    }
    g_autofree wchar_t *line = command_line(arguments);
    /* The program inherits this mode, so that a crash opens no box. */
    UINT mode = SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    bool started = succeeded(line && CreateProcessW(NULL, line, NULL, NULL, true, 0, NULL, NULL, &streams, process));
    SetErrorMode(mode);
    g_clear_pointer(&streams.hStdError, CloseHandle);
    CloseHandle(output);
    return started;
}

bool os_run(const char *const *arguments, bool quiet, ProgramRun *run, GError **error) {
    *run = (ProgramRun){0};
    HANDLE pipe = NULL;
    HANDLE output = NULL;
    PROCESS_INFORMATION process = {0};
    bool started = succeeded(CreatePipe(&pipe, &output, NULL, 0)) && start(arguments, output, quiet, &process);
    if (started) {
        run->output = read_to_end(pipe);
        DWORD status = 0;
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
        CloseHandle(process.hThread);
        CloseHandle(process.hProcess);
        g_autofree char *crash = g_strdup_printf("Exception 0x%08lX", status);
        run->succeeded = status == 0;
        run->crash = status >= ERROR_SEVERITY_ERROR ? g_intern_string(crash) : NULL;
    } else {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot start %s: %s", arguments[0], g_strerror(errno));
    }
    g_clear_pointer(&pipe, CloseHandle);
    return started;
}

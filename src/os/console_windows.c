#include "os/console.h"
#include "os/system_windows.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

static UINT earlier_code_page;

/* The console outlives the program. */
static void restore_code_page(void) {
    SetConsoleOutputCP(earlier_code_page);
}

/* Handlers that are added later come first, so this one hears only a request that ends the program. */
static BOOL WINAPI on_ending(G_GNUC_UNUSED DWORD request) {
    restore_code_page();
    return false;
}

static void open_stream(FILE *stream, bool given) {
    if (given) {
        _setmode(_fileno(stream), _O_BINARY);
    } else if (!freopen("CONOUT$", "w+b", stream)) {
        freopen("NUL", "wb", stream);
    }
}

static bool is_given(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* GLib's own would convert to a code page. */
static void print(const char *text) {
    fputs(text, stdout);
}

GStrv console_start(G_GNUC_UNUSED char **arguments) {
    bool has_output = is_given(STD_OUTPUT_HANDLE);
    bool has_errors = is_given(STD_ERROR_HANDLE);
    if (!has_output || !has_errors) {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
    open_stream(stdout, has_output);
    open_stream(stderr, has_errors);
    setvbuf(stderr, NULL, _IONBF, 0); /* redirected, it would be buffered */
    g_set_print_handler(print);
    earlier_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
        SetConsoleCtrlHandler(on_ending, true);
    }
    return g_win32_get_command_line();
}

void console_error_box(const char *title, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree wchar_t *wide_title = g_utf8_to_utf16(title, -1, NULL, NULL, NULL);
    g_autofree wchar_t *wide_text = g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
    MessageBoxW(NULL, wide_text, wide_title, MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

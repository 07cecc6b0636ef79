/* On a desktop. */
#include "platform/exchange.h"

#include "os/os.h"

#include <errno.h>
#include <string.h>

struct Exchange {
    Incoming waiting;
};

Exchange *exchange_new(void) {
    return g_new0(Exchange, 1);
}

void exchange_free(Exchange *exchange) {
    if (exchange) {
        incoming_clear(&exchange->waiting);
        g_free(exchange);
    }
}

static char *downloads(void) {
    const char *named = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    return named ? g_strdup(named) : g_build_filename(g_get_home_dir(), "Downloads", NULL);
}

char *exchange_give(const char *stem, const char *suffix, const char *text, GError **error) {
    g_autofree char *folder = downloads();
    for (unsigned copy = 1;; copy++) {
        g_autofree char *name =
            copy == 1 ? g_strdup_printf("%s.%s", stem, suffix) : g_strdup_printf("%s-%u.%s", stem, copy, suffix);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!os_make_folders(folder)) {
            break;
        }
        if (os_create(path, text, strlen(text), false)) {
            return g_filename_display_name(path);
        }
        if (errno != EEXIST) {
            break;
        }
    }
    int cause = errno;
    g_autofree char *shown = g_filename_display_name(folder);
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "%s: %s", shown, g_strerror(cause));
    return NULL;
}

void exchange_drop(Exchange *exchange, const char *path) {
    if (!exchange->waiting.name) {
        bool is_file = path && os_info(path).kind == PATH_FILE;
        exchange->waiting = (Incoming){.name = path ? g_filename_display_basename(path) : g_strdup("What was dropped"),
                                       .bytes = is_file ? os_read(path, (size_t)EXCHANGE_MAX_MIB << 20U) : NULL};
    }
}

char *exchange_ask(Exchange *exchange, const char *prefix) {
    g_autofree char *folder = downloads();
    g_autoptr(GPtrArray) names = os_list(folder);
    g_autofree char *newest = NULL;
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (g_str_has_prefix(names->pdata[i], prefix) &&
            (!newest || os_info(path).modified_us >= os_info(newest).modified_us)) {
            g_free(newest);
            newest = g_steal_pointer(&path);
        }
    }
    if (!newest) {
        g_autofree char *shown = g_filename_display_name(folder);
        return g_strdup_printf("Drop it on this window, or put it in %s under a name that starts with %s.", shown,
                               prefix);
    }
    incoming_clear(&exchange->waiting);
    exchange_drop(exchange, newest);
    exchange->waiting.asked = true;
    return NULL;
}

bool exchange_take(Exchange *exchange, Incoming *incoming) {
    *incoming = exchange->waiting;
    exchange->waiting = (Incoming){0};
    return incoming->name != NULL;
}

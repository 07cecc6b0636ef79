/* In a browser, where the page holds whatever has come in. */
#include "platform/exchange.h"

#include "platform/touch.h"

#include <string.h>

/* In ports/web/library_exchange.js. */
void page_files_listen(int most_bytes);
void page_files_give(const char *name, const char *bytes, size_t size);
void page_files_ask(void);
int page_files_waiting(void);
int page_files_take(char *name, size_t name_size, void *bytes);

enum { NOTHING_WAITS = -1, UNREADABLE = -2 }; /* otherwise page_files_waiting gives a size */

Exchange *exchange_new(void) {
    page_files_listen(EXCHANGE_MAX_MIB << 20U);
    return NULL;
}

void exchange_free(G_GNUC_UNUSED Exchange *exchange) {
}

char *exchange_give(const char *stem, const char *suffix, const char *text, G_GNUC_UNUSED GError **error) {
    g_autofree char *name = g_strdup_printf("%s.%s", stem, suffix);
    page_files_give(name, text, strlen(text));
    return g_strdup_printf("%s, in your downloads", name);
}

char *exchange_ask(G_GNUC_UNUSED Exchange *exchange, G_GNUC_UNUSED const char *prefix) {
    page_files_ask();
    return g_strdup(touch_is_all_there_is() ? "Choose it from your files." : "Choose it, or drop it on the game.");
}

/* The page hears of drops by itself. */
void exchange_drop(G_GNUC_UNUSED Exchange *exchange, G_GNUC_UNUSED const char *path) {
}

bool exchange_take(G_GNUC_UNUSED Exchange *exchange, Incoming *incoming) {
    int size = page_files_waiting();
    if (size == NOTHING_WAITS) {
        return false;
    }
    char name[256];
    void *bytes = g_malloc((size_t)MAX(size, 1));
    incoming->asked = page_files_take(name, sizeof name, bytes);
    incoming->name = g_utf8_make_valid(name, -1);
    g_autoptr(GBytes) taken = g_bytes_new_take(bytes, (size_t)MAX(size, 0));
    incoming->bytes = size == UNREADABLE ? NULL : g_steal_pointer(&taken);
    return true;
}

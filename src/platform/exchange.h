/* Files that pass between the player and the program. In a browser they are downloads, a file input and drops on the
 * page. On a desktop they lie in the folder for downloads, or are dropped on the window. */
#ifndef PLATFORM_EXCHANGE_H
#define PLATFORM_EXCHANGE_H

#include <glib.h>
#include <stdbool.h>

enum { EXCHANGE_MAX_MIB = 64 }; /* of a file that comes in */

typedef struct Exchange Exchange;

/* A file that has come in. Starts zeroed. */
typedef struct Incoming {
    char *name;    /* to show, in UTF-8 */
    GBytes *bytes; /* NULL if it is too large, or no file that can be read */
    bool asked;    /* it answers exchange_ask; otherwise it was dropped */
} Incoming;

static inline void incoming_clear(Incoming *incoming) {
    g_clear_pointer(&incoming->name, g_free);
    g_clear_pointer(&incoming->bytes, g_bytes_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Incoming, incoming_clear)

Exchange *exchange_new(void);
void exchange_free(Exchange *exchange);

/* Hands over a text as the file STEM.SUFFIX, or a name like it, and replaces none. Returns words for where it is, or
 * NULL. Free with g_free. */
char *exchange_give(const char *stem, const char *suffix, const char *text, GError **error);

/* Asks for a file, which exchange_take brings if one comes. With no way to ask, it is the newest download whose name
 * starts with `prefix`. Returns a sentence about what the player should do, or NULL. Free with g_free. */
char *exchange_ask(Exchange *exchange, const char *prefix);

/* For the window: something was dropped on it. `path` is NULL if that was no file. */
void exchange_drop(Exchange *exchange, const char *path);

/* False if nothing has come. Of several files that come at once, there is only the first. */
bool exchange_take(Exchange *exchange, Incoming *incoming);

#endif

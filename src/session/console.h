/* What a game says to its maker as it plays: its scripts' `print`, and the mistakes that show only when steps or hooks
 * run. All of it goes to standard error, and the latest is kept for the screen. */
#ifndef SESSION_CONSOLE_H
#define SESSION_CONSOLE_H

#include "sim/events.h"

#include <glib.h>

enum { CONSOLE_LINES = 8 };

typedef struct ConsoleText {
    char *text;     /* safe to show, or NULL */
    uint32_t ticks; /* for which it is still shown */
} ConsoleText;

/* Starts zeroed. */
typedef struct Console {
    ConsoleText printed[CONSOLE_LINES]; /* the latest last */
    ConsoleText error;                  /* a script's, and on further lines its traceback */
    GHashTable *told;                   /* the places of the mistakes so far */
} Console;

/* With the events of each tick, once. A mistake is written only the first time that it comes from its place. */
void console_tick(Console *console, const Game *game, const Events *events);

/* The same for one EVENT_FAULT or EVENT_RUNAWAY. */
void console_fault(Console *console, const Game *game, const Event *event);

/* Forgets everything, as for another game. */
void console_clear(Console *console);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Console, console_clear)

#endif

/* The start of a program. On Windows, arguments and output are not bytes of UTF-8 by themselves. */
#ifndef OS_CONSOLE_H
#define OS_CONSOLE_H

#include <glib.h>

/* Has standard output and error pass bytes unchanged, to where they are redirected, or else to the console that the
 * program was started from, or else nowhere. It opens no console. It is given main's arguments, and returns the true
 * ones; free with g_strfreev. */
GStrv console_start(char **arguments);

/* Shows a message in a box, and waits until it is closed. Only Windows has it. */
void console_error_box(const char *title, const char *text);

#endif

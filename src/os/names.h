/* Which names a file may have. */
#ifndef OS_NAMES_H
#define OS_NAMES_H

#include <stdbool.h>

/* For one part of a path. Windows takes "NUL" and "con.txt" for devices and "a:b" for a hidden stream of "a", drops a
 * final dot or space, and forbids some other characters. */
bool name_suits_windows(const char *name);

/* The same for the system that is running. Every call of os.h fails with EINVAL on a path with any other name in it. */
bool name_suits_system(const char *name);

#endif

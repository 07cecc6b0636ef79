/* The shared libraries that this program needs, read from its own memory, and where a packed game gets each. */
#ifndef OS_LIBRARIES_H
#define OS_LIBRARIES_H

#include <glib.h>

typedef enum Supply {
    SUPPLY_CARRIED,
    SUPPLY_SPARE, /* carried, but used only where the system has none */
    SUPPLY_SYSTEM,
} Supply;

typedef struct Library {
    const char *name, *path;
    Supply supply;
} Library;

typedef struct Libraries {
    GArray *all;                 /* of Library, by name; what only the system's need is not among them */
    const char *glibc, *glibcxx; /* the newest versions that what is carried asks for, or "" */
} Libraries;

Libraries libraries_in_use(void);
void libraries_clear(Libraries *libraries);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Libraries, libraries_clear)

#endif

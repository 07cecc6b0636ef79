/* The shared libraries that this program needs, read from its own memory, and where a packed game gets each. */
#ifndef OS_LIBRARIES_H
#define OS_LIBRARIES_H

#include <glib.h>
#include <stdbool.h>

typedef struct Library {
    const char *name, *path;
    bool carried; /* or else left to the system */
} Library;

typedef struct Libraries {
    GArray *all;                 /* of Library, by name; what only the system's need is not among them */
    const char *glibc, *glibcxx; /* the newest versions that what is carried asks for, or "" */
} Libraries;

Libraries libraries_in_use(void);
void libraries_clear(Libraries *libraries);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Libraries, libraries_clear)

#endif

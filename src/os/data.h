/* The files that come with the engine. They are found from where its library is, so an installed copy can be moved. */
#ifndef OS_DATA_H
#define OS_DATA_H

#include <glib.h>

/* The path for a name such as "assets": in trefoil-data beside the library, which a build tree links to the checkout,
 * or else in the installation's share/trefoil. With NULL, that folder. Free with g_free. */
char *data_path(const char *name);

/* The interface's font: font.ttf among those files, as in a packed game, or else the system's. Free with g_free. */
char *data_font(void);

/* All of that font, or NULL. */
GBytes *data_font_bytes(GError **error);

/* The file that the engine's code is in. */
const char *library_file(void);

/* The path for a name in the library's own folder, or with NULL, that folder. Free with g_free. */
char *library_path(const char *name);

/* A path from which the running program can be read. */
const char *program_path(void);

#endif

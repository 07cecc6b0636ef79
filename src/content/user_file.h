/* Writing the files that a player cannot afford to lose. */
#ifndef CONTENT_USER_FILE_H
#define CONTENT_USER_FILE_H

#include <glib.h>
#include <stdbool.h>

/* Whether nothing at all has that name. A file that cannot be read is not missing. */
bool user_file_missing(const char *path);

/* Replaces the file wholly or not at all, through any link and with its permissions. A missing folder is made private.
 */
bool user_file_write(const char *path, const char *bytes, gsize size, GError **error);

/* Makes a copy, so that the path is never without its file. The copy is named by its contents, so it replaces no other.
 * Returns its path, or NULL. Free with g_free. */
char *user_file_keep_aside(const char *path, GError **error);

#endif

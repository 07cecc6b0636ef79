/* Writing the files that a player cannot afford to lose. */
#ifndef OS_USER_FILE_H
#define OS_USER_FILE_H

#include "os/os.h"

/* Replaces the file wholly or not at all, through any link and with its permissions. A missing folder is made private.
 */
bool user_file_write(const char *path, const char *bytes, gsize size, GError **error);

/* Makes a copy, so that the path is never without its file. The copy is named by its contents, so it replaces no other.
 * Returns its path, or NULL. Free with g_free. */
char *user_file_keep_aside(const char *path, GError **error);

/* Held from reading a file until it is written, so that two programs take turns. It is on the folder, because the
 * file is replaced. Where it cannot be had, the write fails or goes ahead by itself. */
typedef OsFile *FolderLock;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(FolderLock, os_close, NULL)
FolderLock user_file_lock(const char *path);

/* A temporary file. A folder has one name for it, so the next write there removes one that a kill has left. Writers
 * take turns, so clear it before writing in that folder again. Starts zeroed. */
typedef struct Draft {
    char *path;
    OsFile *file;
} Draft;

/* Makes one beside `path`, with its permissions. */
bool draft_write(Draft *draft, const char *path, const char *bytes, gsize size, GError **error);
void draft_clear(Draft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)

/* Each system's part of the above. */
FolderLock folder_lock_take(const char *folder);
bool draft_open(Draft *draft, const char *path);
bool draft_replace(Draft *draft, const char *path);

#endif

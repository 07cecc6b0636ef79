/* The seam to the system. Everything that differs between Linux, Windows and a browser is asked for here or in a
 * header beside this one: user_file.h writes what must not be lost, watch.h notices saved files, data.h finds the
 * engine's own files, and archive.h reads zip archives. Paths are UTF-8, and a call that fails leaves its cause in
 * errno. A file named NAME_posix.c, NAME_windows.c or the like holds one system's part, and the others are shared by
 * all. */
#ifndef OS_OS_H
#define OS_OS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Looking at files. Links are followed. */

typedef enum PathKind { PATH_NONE, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

typedef struct PathInfo {
    PathKind kind; /* PATH_NONE if it cannot be looked at */
    uint64_t size;
    int64_t modified_us; /* since 1970 */
} PathInfo;

PathInfo os_info(const char *path);
bool os_is_folder(const char *path);
bool os_is_link(const char *path);
bool os_is_writable(const char *path);

/* Whether nothing at all has that name. Neither a file that cannot be read nor a broken link is missing. */
bool os_is_missing(const char *path);

/* The absolute path, with no link in it, or NULL. Free with g_free. */
char *os_real_path(const char *path);

/* Whether a path, with every link followed, is a folder or lies under it. `real_folder` is from os_real_path. A path
 * that leads nowhere is judged by its spelling. */
bool os_is_within(const char *real_folder, const char *path);

/* A text that is the same for every name and link that leads to one file, or NULL. Free with g_free. */
char *os_identity(const char *path);

/* A number that differs after each change to a file, and is 0 for no file. */
uint64_t os_stamp(const char *path);

/* A folder's names, sorted by their bytes, or NULL. */
GPtrArray *os_list(const char *path);

/* A copy of all of a file or a pipe, or NULL. The cause is EFBIG if it has more than `most` bytes. */
GBytes *os_read(const char *path, size_t most);

/* Whether it is a regular file that starts with this short text. */
bool os_starts_with(const char *path, const char *signature);

/* Changing files. To replace one, see user_file.h. */

bool os_make_folder(const char *path);

/* Makes the folders above it too. One that is there already is no failure. */
bool os_make_folders(const char *path);

/* Makes a new folder, named `prefix` and some letters. Returns its path, or NULL. Free with g_free. */
char *os_make_unique_folder(const char *prefix);

/* Makes a new file, whole or not at all. A `program` can be run. */
bool os_create(const char *path, const void *bytes, size_t size, bool program);

/* Removes a file or an empty folder. */
bool os_remove(const char *path);

/* Takes the place of a file or an empty folder. */
bool os_rename(const char *from, const char *to);

typedef struct OsFile OsFile;

/* Opens a file that exists, to write in it. NULL if it cannot. */
OsFile *os_open(const char *path);
bool os_write_at(OsFile *file, size_t offset, const void *bytes, size_t size);
bool os_truncate(OsFile *file, size_t size);

/* Waits until what was written would outlast a power cut. */
bool os_sync(OsFile *file);
void os_close(OsFile *file);

/* The user's folders for every program's settings, and for its other files. */
const char *os_config_folder(void);
const char *os_data_folder(void);

/* The one for what can be made again. */
const char *os_cache_folder(void);

/* The clock never goes back, and its zero means nothing. */
int64_t os_now_us(void);
void os_sleep_us(int64_t time_us);

/* Requests to end, such as Ctrl+C. Between catching and releasing, they only make os_interrupted true. */

typedef enum Interruption {
    INTERRUPTION_HANDLED, /* the program winds up by itself */
    INTERRUPTION_DELAYED, /* the request takes effect at the release */
} Interruption;

void os_catch_interruptions(Interruption how);
bool os_interrupted(void);
void os_release_interruptions(void);

/* The process. */

/* Whether standard error is a terminal on which a line can be written over. */
bool os_has_terminal(void);

/* Has large blocks of memory go back to the system as soon as they are freed. */
void os_return_freed_memory(void);

/* The processor's name, such as "x86_64". */
const char *os_machine(void);

/* A text in quotes, for a command that the user will paste into the system's shell. Free with g_free. */
char *os_shell_word(const char *text);

typedef struct ProgramRun {
    char *output;      /* what it wrote to standard output; free with g_free */
    bool succeeded;    /* by its own account */
    const char *crash; /* what ended it, such as "Segmentation fault", or NULL if it ended by itself */
} ProgramRun;

/* Runs a program and waits for it. `arguments` starts with its path or name, and ends with NULL. If it is `quiet`, its
 * standard error is dropped. False if it cannot be started. */
bool os_run(const char *const *arguments, bool quiet, ProgramRun *run, GError **error);

/* For the files of this folder. */

/* The path to give to GLib, the C library or another library, or NULL. On Windows that is how a path may be long, and
 * how one that names a device is refused. Free with g_free. */
char *os_native_path(const char *path);

/* os_list, in any order. */
GPtrArray *folder_names(const char *path);

/* os_make_folders, with these permissions where the system has them. */
bool make_folders_with(const char *path, int mode);

#endif

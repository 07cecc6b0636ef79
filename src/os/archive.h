/* Makes zip archives, and reads them, which may come from strangers. Nothing is ever unpacked to the disk.
 *
 * A name here is a plain path within the archive: parts joined by slashes, none of them empty, "." or "..". The top is
 * "". Names match exactly; document/folder.h has the rules by which a game finds its files. */
#ifndef OS_ARCHIVE_H
#define OS_ARCHIVE_H

#include "os/os.h"

enum {
    ARCHIVE_ENTRIES_MAX = 200000, /* files and folders */
    ARCHIVE_NAME_BYTES_MAX = 1024,
    ARCHIVE_MAX_GIB = 8, /* unpacked */
};

typedef struct Archive Archive;

/* NULL if it is damaged, is over a limit, or has a name that would lead out of a folder. */
Archive *archive_open(const char *path, GError **error);
Archive *archive_from_bytes(GBytes *bytes, GError **error);
void archive_free(Archive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)

/* A link is PATH_OTHER, and is never followed. */
PathInfo archive_info(const Archive *archive, const char *name);

/* The names in a folder, in no order, or NULL if it is not one. */
const GPtrArray *archive_list(const Archive *archive, const char *name);

/* Unpacks a file, never to more than the size that archive_info gives, so judge that first. NULL if it is damaged. */
GBytes *archive_read(Archive *archive, const char *name, GError **error);

typedef struct ArchiveMember {
    const char *name;
    GBytes *bytes;
    bool program;
} ArchiveMember;

/* An archive of at least one file. The same members give the same bytes, at any time and on any system. */
GBytes *archive_make(const ArchiveMember *members, size_t count, GError **error);

#endif

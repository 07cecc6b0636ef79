/* Files in memory, on their way into a folder or a zip archive. */
#ifndef TOOLS_PACK_BUNDLE_H
#define TOOLS_PACK_BUNDLE_H

#include "document/folder.h"
#include "os/archive.h"

typedef struct Bundle {
    GTree *files; /* ArchiveMember, by its path with slashes */
    Problems *problems;
} Bundle;

Bundle bundle_new(Problems *problems);
void bundle_clear(Bundle *bundle);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bundle, bundle_clear)

/* NOLINTBEGIN(bugprone-macro-parentheses): `file` is a name being declared. */
#define EACH_FILE(file, bundle) \
    for (const ArchiveMember *file = bundle_after(bundle, ""); file; file = bundle_after(bundle, file->name))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The next by name, or NULL. */
const ArchiveMember *bundle_after(const Bundle *bundle, const char *name);

/* NULL if it has none of that name. */
ArchiveMember *bundle_find(const Bundle *bundle, const char *name);

/* Each of these replaces a file of the same name. This one takes over `bytes`, and with NULL does nothing. */
void bundle_add(Bundle *bundle, const char *name, GBytes *bytes);
void bundle_add_text(Bundle *bundle, const char *name, const char *text);
void bundle_add_all(Bundle *bundle, const char *folder, const Bundle *from);
void bundle_copy(Bundle *bundle, const char *name, Folder *from, const char *stored);
void bundle_copy_path(Bundle *bundle, const char *name, const char *path);

/* Copies all that the folder at `path` holds, but for hidden files and backups. `folder` is "" for the top. */
void bundle_copy_folder(Bundle *bundle, const char *folder, const char *path);

/* Lets a file be run, if it is there. */
void bundle_mark_program(Bundle *bundle, const char *name);

guint64 bundle_size(const Bundle *bundle);

/* NULL after a problem. */
GBytes *bundle_zip(const Bundle *bundle);

#endif

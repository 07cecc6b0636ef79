/* The files of data/, which continue game.yaml's lists. */
#ifndef COMPILE_BATTLE_DATA_FILES_H
#define COMPILE_BATTLE_DATA_FILES_H

#include "compile/loader.h"
#include "document/folder.h"

/* Does nothing unless game.yaml, whose mapping is `setup`, asks for them. Returns false if one cannot be read. */
bool open_data_files(Loader *loader, Folder *folder, const Node *setup);

void close_data_files(Loader *loader);

/* The entries of `setup`'s list, and then those of each data file's. It lasts as long as the Loader. */
Node gather_list(Loader *loader, const Node *setup, const char *key);

/* The file that a line's id is made from. For a data file it is game.yaml, so that an entry keeps its translations
 * when it moves. */
Text file_for_ids(const Loader *loader, Text file);

/* The file that a Loader was reading. */
typedef struct Bookmark {
    Loader *loader;
    const char *path;
    Text file;
} Bookmark;

/* Makes problems and origins name the file of an entry of a gathered list, until the Bookmark is cleared. */
Bookmark enter_entry(Loader *loader, const Node *entry);

void bookmark_return(Bookmark *bookmark);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bookmark, bookmark_return)

/* To the end of the block. */
#define IN_FILE_OF(loader, entry) G_GNUC_UNUSED g_auto(Bookmark) bookmark = enter_entry(loader, entry)

#endif

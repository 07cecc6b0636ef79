/* The folders and formats that a game can use. */
#ifndef DOCUMENT_FILE_KINDS_H
#define DOCUMENT_FILE_KINDS_H

#include <stdbool.h>
#include <stddef.h>

/* Art comes first. */
typedef enum FileKind {
    FILE_LOOK,
    FILE_TEXTURE,
    FILE_THEME,
    FILE_SOUND,
    FILE_MUSIC,
    FILE_PICTURE,
    FILE_ICON,
    FILE_FONT,
    FILE_GAME,
    FILE_ROOM,
    FILE_ROOM_YARN,
    FILE_DIALOGUE,
    FILE_STRINGS,
    FILE_SCRIPT,
    FILE_DATA,
    FILE_KIND_COUNT
} FileKind;

/* A file is FOLDER/NAME/STEM and a suffix, less the parts that its kind lacks. */
typedef struct FileRule {
    const char *what, *folder, *stem;
    const char *const *suffixes; /* the best first, then NULL */
} FileRule;

extern const FileRule FILE_RULES[FILE_KIND_COUNT];

/* The path, without a suffix, of the file for a name such as "jump". Free with g_free. */
char *file_kind_stem(FileKind kind, const char *name);

/* Whether a file's name has one of the kind's suffixes, in any letter case, and is not that of a hidden file. */
bool file_is(FileKind kind, const char *name);

/* Such as ".ttf or .otf". Free with g_free. */
char *file_kind_formats(FileKind kind);

/* Whether it is hidden, a backup, or something that a system leaves behind. */
bool file_is_litter(const char *name);

/* Whether it is a licence, credits or a README, which go wherever the game does. */
bool file_is_notice(const char *name);

#endif

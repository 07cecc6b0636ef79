/* A folder or a zip archive that is made under a hidden name, and appears whole or not at all. */
#ifndef TOOLS_PACK_PARCEL_H
#define TOOLS_PACK_PARCEL_H

#include "tools/pack/bundle.h"

#define PARCEL_DRAFT ".trefoil-pack-"

/* Once there is a problem, nothing more is written. */
typedef struct Parcel {
    const char *name; /* as it was typed */
    char *target, *draft;
    bool zipped;
    Problems *problems;
    guint64 bytes; /* once it is closed */
} Parcel;

/* False after a problem, such as a folder that is not empty. Otherwise parcel_close must follow. */
bool parcel_open(Parcel *parcel, const char *name, Problems *problems);

/* Writes files to a folder of this name that lasts until parcel_close, and returns its path. Free with g_free. */
char *parcel_spread(Parcel *parcel, const char *name, const Bundle *files);

/* Puts these files in place, unless there was a problem or an interruption. */
void parcel_close(Parcel *parcel, const Bundle *files);

#endif

/* The resources of a 64-bit Windows program, in the formats that Microsoft's "PE Format" and "Resource File Formats"
 * describe. */
#ifndef TOOLS_PACK_RESOURCES_H
#define TOOLS_PACK_RESOURCES_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { RESOURCE_ICON = 3, RESOURCE_ICON_GROUP = 14, RESOURCE_VERSION = 16 };

typedef struct Resource {
    uint32_t type, id, language;
    GBytes *bytes;
} Resource;

/* An empty array of Resource, which owns their bytes. */
GArray *resources_new(void);

/* A copy of the program with these resources, in place of all that it has of their types. It adds the others to
 * `resources`. NULL unless the program's resources have numbers for names and are its last section. */
GBytes *program_with_resources(GBytes *program, GArray *resources);

/* Numbers of up to four bytes, the lowest first. */
void append_number(GByteArray *bytes, size_t value, unsigned size);
void store_number(GByteArray *bytes, size_t at, size_t value, unsigned size);

/* Appends zeros, until the length is a multiple of `step`. */
void append_padding(GByteArray *bytes, size_t step);

#endif

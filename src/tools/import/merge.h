/* Lays a scene over a room's file. The file's `imported` key holds a hash of each value that the last import wrote,
 * which tells them from what the maker wrote. */
#ifndef TOOLS_IMPORT_MERGE_H
#define TOOLS_IMPORT_MERGE_H

#include "document/yaml.h"

/* `scene` has `room`, the room's own keys, and the lists `objects` and `solids`, whose entries are named. `old` is
 * NULL for a new file. Whatever of the maker's is taken out is told in `losses`. Returns the new bytes, or NULL after
 * a problem. */
GBytes *merge_scene(const Node *scene, const char *path, GBytes *old, Problems *losses, Problems *problems);

#endif

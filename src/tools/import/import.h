/* Puts a converted scene into a room's file, and its pictures where the game finds them. */
#ifndef TOOLS_IMPORT_IMPORT_H
#define TOOLS_IMPORT_IMPORT_H

#include "compile/load.h"
#include "document/yaml.h"

/* `scene` is what trefoil-gltf printed, under the name of the scene's file. Says what it did on standard output, and
 * warns on standard error. Returns whether it added no problem. */
bool import_scene(const Document *scene, const char *room, const Extensions *extensions, Problems *problems);

#endif

/* Trefoil's command line, for a game's own program. Link with libtrefoil-app, which also has all of libtrefoil. */
#ifndef TREFOIL_APP_H
#define TREFOIL_APP_H

#include "trefoil/extend.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Does all that the trefoil program does, with `extensions` added unless it is NULL, and returns the exit status.
 * Call it once, from the main thread. */
int tf_main(int argc, char **argv, const TfExtensions *extensions);

#ifdef __cplusplus
}
#endif

#endif

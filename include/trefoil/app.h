/* Trefoil's command line and its pads, for a game's own program. Link with libtrefoil-app, which also has all of
 * libtrefoil. */
#ifndef TREFOIL_APP_H
#define TREFOIL_APP_H

#include "trefoil/extend.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Does all that the trefoil program does, with `extensions` added unless it is NULL, and returns the exit status.
 * Call it once, from the main thread. */
int tf_main(int argc, char **argv, const TfExtensions *extensions);

/* The same, with every kind of type that a program can add. */
int tf_main_types(int argc, char **argv, const TfTypes *types);

/* The names of the connected pads, without those of one character or none, and then NULL. One free() frees it all.
 * Returns NULL if pads cannot be looked for; `errors` is as in trefoil.h. Call it from the main thread. */
char **tf_pad_names(char **errors);

#ifdef __cplusplus
}
#endif

#endif

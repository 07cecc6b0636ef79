/* The trefoil program, with this game's own types. */
#include "types.h"

#include <trefoil/app.h>

int main(int argc, char **argv) {
    return tf_main(argc, argv, &BEACON_TYPES);
}

#include "os/libraries.h"

#include <stdbool.h>

/* The program is static. */
Libraries libraries_in_use(void) {
    return (Libraries){g_array_new(false, false, sizeof(Library)), "", ""};
}

void libraries_clear(Libraries *libraries) {
    g_array_unref(libraries->all);
}

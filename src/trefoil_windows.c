#include "os/console.h"

#include <trefoil/app.h>

int main(G_GNUC_UNUSED int argc, char **argv) {
    g_auto(GStrv) arguments = console_start(argv);
    return tf_main((int)g_strv_length(arguments), arguments, NULL);
}

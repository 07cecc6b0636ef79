#include "os/console.h"

#include <trefoil/app.h>

int main(void) {
    g_auto(GStrv) arguments = console_start();
    return tf_main((int)g_strv_length(arguments), arguments, NULL);
}

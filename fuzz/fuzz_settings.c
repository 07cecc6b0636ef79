/* The settings file. Whatever it holds, a setting that is stored must read back. */
#include "support.h"

#include "stored/settings/settings.h"

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    scratch_clear();
    scratch_write("trefoil/settings.yaml", data, size);
    g_auto(Problems) problems = {0};
    g_free(settings_describe(&problems));
    if (settings_store("lag", "7", &problems)) {
        g_assert(settings_load(&problems).play.lag == 7);
    }
    return 0;
}

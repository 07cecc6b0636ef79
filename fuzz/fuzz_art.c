/* One text, as a theme and as a look. */
#include "support.h"

#include "media/look.h"
#include "media/theme.h"

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_auto(Problems) problems = {0};
    g_auto(Problems) of_theme = {0};
    Document *document = document_parse("look.yaml", data, size, &problems);
    theme_free(theme_read(document, &of_theme));
    g_autoptr(Look) look = look_read(document, &problems);
    if (accepted(look, &problems)) {
        g_assert(clip_frame(look_clip(look, "walk_back"), (uint32_t)size));
        g_assert(clip_frame(look_clip(look, "idle"), UINT32_MAX));
    }
    return 0;
}

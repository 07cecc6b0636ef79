#include "stored/recordings/start_options.h"

#include "document/text.h"

bool start_options_given(const StartOptions *options) {
    bool any = options->save != NULL;
    for (int key = 0; key < START_KEY_COUNT; key++) {
        any |= options->values[key] != NULL;
    }
    return any;
}

bool start_options_apply(const StartOptions *options, Start *start, Problems *problems) {
    unsigned before = problems->count;
    if (options->save) {
        Start old = *start;
        *start = (Start){
            .save = text_load(options->save, problems), .file = g_strdup(options->save), .without = old.without};
        for (guint i = 0; old.names && i < old.names->len; i++) {
            if (start_key_suits_save(g_array_index(old.names, StartName, i).key)) {
                start_add_name(start, g_array_index(old.names, StartName, i));
            }
        }
        start_clear(&old);
    }
    if (options->values[START_ENTRANCE] && options->values[START_AT]) {
        problem(problems, "trefoil", 0, "give --entrance or --at, not both");
    }
    for (int key = 0; key < START_KEY_COUNT; key++) {
        for (char **value = options->values[key]; value && *value; value++) {
            g_autofree char *text = g_utf8_make_valid(*value, -1);
            start_read(start, (StartKey)key, text, "trefoil", 0, problems);
        }
    }
    return problems->count == before;
}

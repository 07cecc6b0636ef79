#include "session/upload.h"

#include "document/text.h"
#include "session/session.h"
#include "stored/recordings/digest.h"
#include "stored/recordings/start.h"

#include <string.h>

static const char NEITHER[] = "is neither a save nor a recording";

static bool has_line(const char *text, const char *start) {
    g_autofree char *later = g_strconcat("\n", start, NULL);
    return g_str_has_prefix(text, start) || strstr(text, later);
}

static Upload open_save(const Game *game, const char *name, const char *text, Problems *problems) {
    g_auto(Loaded) loaded = save_parse(game, name, text, 0, problems);
    if (loaded.world) {
        return (Upload){.save = g_strdup(text)};
    }
    return (Upload){.refusal = loaded.newer     ? "is a save from a newer version of the game"
                               : loaded.foreign ? "is a save of another game"
                                                : "is a damaged save"};
}

/* A recording does not name its game, but its first check tells. */
static bool begins_alike(const Game *game, const Inputs *inputs) {
    g_autoptr(Session) trial = session_new(game, inputs, 0);
    session_seek(trial, CHECK_TICKS);
    return !trial->checker.differs;
}

static Upload open_recording(const Game *game, const char *name, const char *text, Problems *problems) {
    g_autoptr(Inputs) inputs = inputs_parse(name, text, strlen(text), problems);
    if (!inputs || !inputs->ticks) {
        return (Upload){.refusal = !has_line(text, "@seed ") ? NEITHER
                                   : inputs                  ? "is a recording with nothing in it"
                                                             : "is a damaged recording, or one from a newer version"};
    }
    if (inputs->checks->len && inputs->digest > DIGEST_VERSION) {
        return (Upload){.refusal = "is a recording from a newer version of the game"};
    }
    if (!start_check(game, inputs, problems) || !begins_alike(game, inputs)) {
        return (Upload){.refusal = "is a recording of another game, or of another version of this one"};
    }
    return (Upload){.recording = g_steal_pointer(&inputs)};
}

Upload upload_open(const Game *game, const char *name, GBytes *bytes, Problems *problems) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *text = size ? text_decode(name, data, size, problems) : NULL;
    if (!text) {
        return (Upload){.refusal = NEITHER};
    }
    return has_line(text, "game:") ? open_save(game, name, text, problems) : open_recording(game, name, text, problems);
}

void upload_clear(Upload *upload) {
    g_clear_pointer(&upload->save, g_free);
    g_clear_pointer(&upload->recording, inputs_free);
}

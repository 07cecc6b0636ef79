#include "stored/recordings/recorder.h"

#include "os/user_file.h"

#include "document/text.h"
#include "stored/recordings/digest.h"

#include <errno.h>
#include <string.h>

enum { SECOND_MAX_BYTES = 65536 };

/* It takes the place of the first line when the file is closed. */
#define FINISHED "# recording"
_Static_assert(sizeof FINISHED == sizeof INPUTS_UNFINISHED, "one overwrites the other");

struct Recorder {
    const Game *game;
    const Inputs *model;
    char *path;
    Inputs *played;
    GString *text;  /* of the file, up to the last check */
    GArray *ends;   /* size_t: its length after each whole second, from 0 */
    OsFile *file;   /* or NULL until it is first written */
    size_t written; /* how much of the text it is known to hold */
    bool failing;
    bool full; /* no more would load again, so the rest is not kept */
};

Recorder *recorder_new(const Game *game, const char *path, const Inputs *model) {
    Recorder *recorder = g_new(Recorder, 1);
    *recorder = (Recorder){.game = game,
                           .model = model,
                           .path = g_strdup(path),
                           .played = inputs_new(0),
                           .text = g_string_new(NULL),
                           .ends = g_array_new(false, false, sizeof(size_t))};
    return recorder;
}

static void begin(Recorder *recorder) {
    inputs_free(recorder->played);
    recorder->played = inputs_new_like(recorder->model);
    recorder->played->digest = DIGEST_VERSION;
    g_autofree char *header = inputs_format(recorder->played);
    g_string_printf(recorder->text, INPUTS_UNFINISHED "\n%s", header);
    g_array_append_val(g_array_set_size(recorder->ends, 0), recorder->text->len);
    recorder->written = 0;
}

static bool fail(const Recorder *recorder, int cause, GError **error) {
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "cannot write %s: %s", recorder->path,
                g_strerror(cause));
    return false;
}

/* Brings the file up to the text. */
static bool flush(Recorder *recorder, GError **error) {
    const GString *text = recorder->text;
    if (!recorder->file) {
        /* An older file is replaced in one step, or not at all. */
        if (!user_file_write(recorder->path, text->str, text->len, error)) {
            return false;
        }
        recorder->written = text->len;
        recorder->file = os_open(recorder->path);
    }
    if (!recorder->file || !os_truncate(recorder->file, recorder->written) ||
        !os_write_at(recorder->file, recorder->written, text->str + recorder->written, text->len - recorder->written)) {
        return fail(recorder, errno, error);
    }
    recorder->written = text->len;
    return true;
}

/* Adds the ticks since the last whole second to the text, and a check after them. */
static void add_check(Recorder *recorder, const World *world) {
    InputCheck check = {recorder->played->ticks, world_digest(recorder->game, world)};
    g_array_append_val(recorder->played->checks, check);
    inputs_format_from(recorder->text, recorder->played, (recorder->ends->len - 1) * CHECK_TICKS);
    g_array_append_val(recorder->ends, recorder->text->len);
}

bool recorder_add(Recorder *recorder, const TfInput *input, const World *world, GError **error) {
    if (recorder->full) {
        return true;
    }
    if (!recorder->played->ticks) {
        begin(recorder);
    }
    inputs_append(recorder->played, input, 1);
    if (recorder->played->ticks % CHECK_TICKS) {
        return true;
    }
    add_check(recorder, world);
    bool reported = recorder->failing;
    recorder->failing = !flush(recorder, reported ? NULL : error);
    recorder->full = recorder->played->ticks > INPUTS_MAX_TICKS - CHECK_TICKS ||
                     recorder->text->len > ((size_t)FILE_MAX_MIB << 20U) - SECOND_MAX_BYTES;
    if (recorder->failing && !reported) {
        return false;
    }
    return !recorder->full || fail(recorder, EFBIG, error);
}

void recorder_reword(Recorder *recorder, const Game *game) {
    recorder->game = game;
}

void recorder_cut(Recorder *recorder, uint32_t ticks) {
    if (ticks < recorder->played->ticks) {
        inputs_truncate(recorder->played, ticks);
        g_array_set_size(recorder->ends, ticks / CHECK_TICKS + 1);
        g_string_truncate(recorder->text, g_array_index(recorder->ends, size_t, ticks / CHECK_TICKS));
        recorder->written = MIN(recorder->written, recorder->text->len);
        recorder->full = false;
    }
}

static bool finish(Recorder *recorder, const World *world, GError **error) {
    if (!recorder->played->ticks) {
        if (!recorder->file && os_info(recorder->path).kind != PATH_NONE) {
            return true;
        }
        begin(recorder);
    }
    if (recorder->played->ticks % CHECK_TICKS) {
        add_check(recorder, world);
    }
    if (!flush(recorder, error)) {
        return false;
    }
    return (os_write_at(recorder->file, 0, FINISHED, strlen(FINISHED)) && os_sync(recorder->file)) ||
           fail(recorder, errno, error);
}

bool recorder_close(Recorder *recorder, const World *world, GError **error) {
    if (!recorder) {
        return true;
    }
    bool fine = finish(recorder, world, error);
    os_close(recorder->file);
    inputs_free(recorder->played);
    g_string_free(recorder->text, true);
    g_array_unref(recorder->ends);
    g_free(recorder->path);
    g_free(recorder);
    return fine;
}

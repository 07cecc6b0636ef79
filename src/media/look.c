#include "media/look.h"

#include "document/reader.h"

#include <string.h>

enum { FRAME_TICKS = 8, FRAME_TICKS_MAX = 36000, CLIP_FRAMES_MAX = 10000 };

static const Field LOOK_FIELDS[] = {
    {PROP(Look, height, FLOAT), .initial = "2", .min = 0.01F, .max = 1000,
     .doc = "The height of its pictures, in units."},
    {PROP(Look, pivot, FLOAT), .initial = "[0.5, 0]", .max = 1,
     .doc = "Where it stands, as parts of a picture from the bottom left."},
    {PROP(Look, sway, FLOAT), .max = 45, .unit = "degrees", .doc = "How far it bends in the breeze, as scenery."},
    {PROP(Look, shadow, BOOL), .initial = "true", .doc = "It has a round shadow at its foot, as scenery."},
    {PROP(Look, clips, OTHER), .record = &CLIP_RECORD, .doc = "Its clips by name. One is `idle`."},
};
const Record LOOK_RECORD = {RECORD(Look, LOOK_FIELDS)};

static const Field CLIP_FIELDS[] = {
    {PROP(Clip, frames, OTHER), .doc = "Pictures in the look's folder."},
    {.name = "ticks", .type = FIELD_OTHER, .doc = "How long each frame shows: one number, or one for each."},
    {PROP(Clip, loop, BOOL), .initial = "true", .doc = "It starts again at its end."},
};
const Record CLIP_RECORD = {RECORD(Clip, CLIP_FIELDS)};
static const Field TICKS_FIELD = {.name = "ticks", .type = FIELD_INT, .min = 1, .max = FRAME_TICKS_MAX};

static void clip_free(void *clip) {
    g_free(((Clip *)clip)->frames);
    g_free(clip);
}

static Clip *read_clip(Reader *reader, const Node *node) {
    Clip *clip = g_new0(Clip, 1);
    if (!read_record(reader, node, "a clip", &CLIP_RECORD, clip)) {
        return clip;
    }
    Node frames = node_as_list(node_get(node, "frames"));
    Node ticks = node_as_list(node_get(node, "ticks"));
    if (frames.count == 0 || frames.count > CLIP_FRAMES_MAX) {
        reader_problem(reader, node, "a clip needs 'frames': from 1 to %d files", CLIP_FRAMES_MAX);
        return clip;
    }
    if (ticks.count > 1 && ticks.count != frames.count) {
        reader_problem(reader, &ticks, "'ticks' must be one number, or one for each frame");
        return clip;
    }
    clip->count = frames.count;
    clip->frames = g_new(ClipFrame, clip->count);
    uint32_t length = FRAME_TICKS;
    uint32_t end = 0;
    for (uint32_t i = 0; i < clip->count; i++) {
        if (i < ticks.count) {
            read_value(reader, &TICKS_FIELD, &ticks.items[i], &length);
        }
        end += length;
        clip->frames[i] = (ClipFrame){read_scalar(reader, &frames.items[i], "frames", "names of files"), end};
    }
    return clip;
}

Look *look_read(Document *document, Problems *problems) {
    if (!document) {
        return NULL;
    }
    g_autoptr(Look) look = g_new0(Look, 1);
    look->source = document;
    look->clips = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, clip_free);
    unsigned before = problems->count;
    g_auto(Reader) reader = reader_new(document->name, problems);
    read_record(&reader, &document->root, "a look", &LOOK_RECORD, look);
    const Node *clips = node_get(&document->root, "clips");
    if (!node_get(clips, "idle")) {
        reader_problem(&reader, clips ? clips : &document->root, "a look needs 'clips', with one called 'idle'");
        return NULL;
    }
    for (uint32_t i = 0; i < clips->count; i++) {
        g_hash_table_insert(look->clips, g_strdup(node_key(clips, i)->text), read_clip(&reader, node_value(clips, i)));
    }
    return problems->count == before ? g_steal_pointer(&look) : NULL;
}

void look_free(Look *look) {
    if (look) {
        g_hash_table_unref(look->clips);
        document_free(look->source);
        g_free(look);
    }
}

const Clip *look_clip(const Look *look, const char *name) {
    const Clip *clip = g_hash_table_lookup(look->clips, name);
    if (!clip && g_str_has_suffix(name, "_back")) {
        g_autofree char *front = g_strndup(name, strlen(name) - strlen("_back"));
        clip = g_hash_table_lookup(look->clips, front);
    }
    return clip ? clip : g_hash_table_lookup(look->clips, "idle");
}

const char *clip_frame(const Clip *clip, uint32_t ticks) {
    uint32_t length = clip->frames[clip->count - 1].end;
    uint32_t tick = clip->loop ? ticks % length : MIN(ticks, length - 1);
    const ClipFrame *frame = clip->frames;
    while (frame->end <= tick) {
        frame++;
    }
    return frame->file;
}

/* A look: the pictures of a cut-out, grouped into named clips. */
#ifndef MEDIA_LOOK_H
#define MEDIA_LOOK_H

#include "base/field.h"
#include "document/yaml.h"

typedef struct ClipFrame {
    const char *file; /* in the look's folder */
    uint32_t end;     /* the tick of its clip at which the next frame takes over */
} ClipFrame;

typedef struct Clip {
    ClipFrame *frames;
    uint32_t count;
    Bool loop;
} Clip;

typedef struct Look {
    float height;      /* of its pictures, in units */
    float pivot[2];    /* where it stands, as parts of a picture from the bottom left */
    float sway;        /* degrees to each side, as scenery */
    Bool shadow;       /* as scenery */
    GHashTable *clips; /* Clip by name; one is "idle" */
    Document *source;
} Look;

extern const Record LOOK_RECORD, CLIP_RECORD;

/* Takes the document, which may be NULL. Returns NULL if it was, or if it added any problem. */
Look *look_read(Document *document, Problems *problems);
void look_free(Look *look);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Look, look_free)

/* The clip of that name. For a missing "walk_back" it is "walk", and for anything else missing, "idle". */
const Clip *look_clip(const Look *look, const char *name);

/* The file that a clip shows `ticks` after it starts. */
const char *clip_frame(const Clip *clip, uint32_t ticks);

#endif

/* Sights from all over a game, and what it costs to draw them. */
#ifndef BENCH_FRAME_TOUR_H
#define BENCH_FRAME_TOUR_H

#include "platform/platform.h"
#include "ui/ui.h"

/* Worlds: the leader at the spawn and by the room's objects, and each battle that meeting one of them starts. */
GPtrArray *sights_of(const Game *game, int32_t room);

/* A World being shown, with its interface. Only the picture moves. */
typedef struct Viewer {
    Gfx *gfx;
    const World *world;
    Stage *stage;
    Ui *ui;
    Events *events;
    Sounds sounds;
    Labels labels;
} Viewer;

Viewer *viewer_new(const Platform *platform, Gfx *gfx, const Game *game);
void viewer_free(Viewer *viewer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Viewer, viewer_free)

void viewer_show(Viewer *viewer, const World *world);

/* Two ticks, and a frame of 1280 by 720. It returns when the driver has finished. */
void viewer_frame(Viewer *viewer);

#endif

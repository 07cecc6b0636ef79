/* The picture of a room or a battle. The stage reads the World and never writes it. It keeps what only the eye sees,
 * such as the camera, poses and particles, and moves that once a tick; a frame blends the last two ticks. Each part
 * (the party, the objects, the terrain, the arena and so on) has its own header and state, and context.h has what they
 * all read. A room's terrain is built into meshes once. Everything else is gathered into draw lists for each frame,
 * which stage.c then paints pass by pass. */
#ifndef STAGE_STAGE_H
#define STAGE_STAGE_H

#include "gfx/canvas.h"
#include "sim/world.h"

typedef struct Stage Stage;

/* Both must outlive it. */
Stage *stage_new(Gfx *gfx, const Game *game);
void stage_free(Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_free)

/* Forgets everything in motion and puts the camera on the party. Call at the start, and when the World jumps. */
void stage_reset(Stage *stage, const World *world);

/* For when the room is only the backdrop of a menu. */
void stage_hide_party(Stage *stage, bool hidden);

/* How much of the camera's shakes and of flashes is taken away, from 0, which it starts at, to 1. */
void stage_set_calm(Stage *stage, float calm);

float stage_calm(const Stage *stage);

/* Once after each simulated tick. It draws nothing and is cheap. */
void stage_tick(Stage *stage, const World *world, const Events *events);

/* Draws the moment `blend` (0 to 1) of the way from the tick before to the last. It fills the frame, whose size in
 * pixels was given to gfx_begin_frame. */
void stage_draw(Stage *stage, const World *previous, const World *world, float blend);

/* Where a point of the room was on the canvas in the last stage_draw. False if it was behind the camera. */
bool stage_project(const Stage *stage, Vec3 point, Point *on_canvas);

/* Likewise the middle of an actor, in a room or a battle. False also if it is not there. */
bool stage_actor(const Stage *stage, int32_t actor, Point *on_canvas);

/* Where a fighter's head and feet were on the canvas in the last stage_draw. False if it was not shown. */
bool stage_fighter(const Stage *stage, int32_t fighter, Point *head, Point *feet);

#endif

/* A left-handed perspective camera: x right, y up, z away. */
#ifndef STAGE_CAMERA_H
#define STAGE_CAMERA_H

#include "gfx/draw.h"
#include "sim/script/staging.h"

/* What the camera looks at, and from where. */
typedef struct Shot {
    Vec3 focus;
    View view;
} Shot;

typedef struct Camera {
    Shot shot;
    Vec3 eye, right, up, forward;
    Point spread; /* half the frame's width and height, one unit away */
} Camera;

/* The shot that the camera is heading for. */
Shot shot_of(const Game *game, const World *world);

/* One tick of the way there. Jumps do not move it. */
Shot shot_follow(Shot shot, const Game *game, const World *world);

/* Where a timed move began, as far as the World knows, and how far it has come from a shot. */
Shot shot_before_move(const CameraMove *move);
Shot shot_in_move(Shot from, const CameraMove *move, const Game *game, const World *world);

/* The yaw goes the short way round. */
Shot shot_mix(Shot from, Shot to, float part);

/* Moves it sideways until the frame's sides are within the box, but no farther than keeps its focus in view. */
Shot shot_within(Shot shot, Box bounds, Point frame);

Camera camera_at(Shot shot, Point frame);
Lens camera_lens(const Camera *camera, Color haze);

/* The point along the camera's right, up and forward. */
Vec3 camera_local(const Camera *camera, Vec3 point);

/* Whether any of the sphere may be in the frame. */
bool camera_sees(const Camera *camera, Vec3 middle, float radius);

#endif

#include "stage/camera.h"

#define FIELD_OF_VIEW 34.0F /* degrees, from the top of a 16:9 frame to its bottom */
#define FOCUS_HEIGHT 2.2F   /* above the leader's feet */
#define NEAR_PART 0.1F      /* of the distance to the focus; likewise the next three */
#define FAR_PART 30.0F
#define HAZE_START_PART 1.25F
#define HAZE_FULL_PART 4.5F
#define FOLLOW_RATE 0.09F /* the part of the way that is covered in a tick */
#define CLIMB_RATE 0.06F
#define JUMP_SLACK 2.0F /* how far the leader may rise, and fall, before the camera must */
#define FALL_SLACK 2.5F
#define BRAKING 1.5F     /* it slows from this far before the end of a room */
#define ASIDE_PART 0.84F /* of half the frame: how far from the middle that may put the focus */

Shot shot_of(const Game *game, const World *world) {
    return (Shot){vraise(camera_aim(game, world), FOCUS_HEIGHT), world_shown_view(world)};
}

Shot shot_before_move(const CameraMove *move) {
    return (Shot){vraise(move->from, FOCUS_HEIGHT), move->view};
}

Shot shot_in_move(Shot from, const CameraMove *move, const Game *game, const World *world) {
    float part = move->ticks ? (float)move->age / (float)move->ticks : 1;
    return shot_mix(from, shot_of(game, world), part * part * (3 - 2 * part));
}

Shot shot_mix(Shot from, Shot to, float part) {
    return (Shot){vlerp(from.focus, to.focus, part),
                  {from.view.yaw + remainderf(to.view.yaw - from.view.yaw, 360) * part,
                   lerp(from.view.pitch, to.view.pitch, part), lerp(from.view.distance, to.view.distance, part)}};
}

Shot shot_follow(Shot shot, const Game *game, const World *world) {
    Shot goal = shot_of(game, world);
    Shot next = shot_mix(shot, goal, FOLLOW_RATE);
    /* An event glides there, and back, however far it is up or down. */
    if (world->script.in_control) {
        return next;
    }
    float height = goal.focus.y;
    float wanted = world->player.body.grounded ? height : clampf(shot.focus.y, height - JUMP_SLACK, height);
    next.focus.y = minf(lerp(shot.focus.y, wanted, CLIMB_RATE), height + FALL_SLACK);
    return next;
}

Camera camera_at(Shot shot, Point frame) {
    Vec3 level = yaw_direction(shot.view.yaw);
    float pitch = radians(shot.view.pitch);
    float unit = tanf(radians(FIELD_OF_VIEW / 2)) / CANVAS_HEIGHT;
    Camera camera = {
        .shot = shot,
        .right = vright(level),
        .up = vraise(vscale(level, sinf(pitch)), cosf(pitch)),
        .forward = vraise(vscale(level, cosf(pitch)), -sinf(pitch)),
        .spread = {frame.x * unit, frame.y * unit},
    };
    camera.eye = vmad(shot.focus, camera.forward, -shot.view.distance);
    return camera;
}

/* Nearly `maxf(past, 0)`, with its corner rounded. */
static float overrun(float past) {
    float braking = clampf(past + BRAKING, 0, 2 * BRAKING);
    return braking * braking / (4 * BRAKING) + maxf(past - BRAKING, 0);
}

Shot shot_within(Shot shot, Box bounds, Point frame) {
    Camera camera = camera_at(shot, frame);
    float half = camera.spread.x * shot.view.distance;
    float play = maxf(vdot(vabs(vsub(bounds.max, bounds.min)), vabs(camera.right)) / 2 - half, 0);
    float offset = vdot(vsub(shot.focus, box_middle(bounds)), camera.right);
    float back = overrun(offset - play) - overrun(-offset - play);
    shot.focus = vmad(shot.focus, camera.right, -clampf(back, -ASIDE_PART * half, ASIDE_PART * half));
    return shot;
}

Lens camera_lens(const Camera *camera, Color haze) {
    float distance = camera->shot.view.distance;
    float near = distance * NEAR_PART;
    float far = distance * FAR_PART;
    const Vec3 rows[4] = {vscale(camera->right, 1 / camera->spread.x), vscale(camera->up, 1 / camera->spread.y),
                          vscale(camera->forward, (far + near) / (far - near)), camera->forward};
    Lens lens = {.haze = haze, .haze_start = distance * HAZE_START_PART, .haze_rate = 1 / (distance * HAZE_FULL_PART)};
    for (int row = 0; row < 4; row++) {
        for (int axis = 0; axis < 3; axis++) {
            lens.matrix[axis][row] = rows[row].axis[axis];
        }
        lens.matrix[3][row] = -vdot(rows[row], camera->eye);
    }
    lens.matrix[3][2] -= 2 * far * near / (far - near);
    return lens;
}

Vec3 camera_local(const Camera *camera, Vec3 point) {
    Vec3 offset = vsub(point, camera->eye);
    return vec3(vdot(offset, camera->right), vdot(offset, camera->up), vdot(offset, camera->forward));
}

bool camera_sees(const Camera *camera, Vec3 middle, float radius) {
    Vec3 local = camera_local(camera, middle);
    float depth = local.z + radius;
    return depth > 0 && fabsf(local.x) - radius < depth * camera->spread.x &&
           fabsf(local.y) - radius < depth * camera->spread.y;
}

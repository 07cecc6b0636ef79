/* What one body can run into during one move: the part of the room's tree around it, and the boxes of nearby objects.
 * It is gathered by the first query, and again only if a later one reaches farther. */
#ifndef SIM_MOTION_SCENE_H
#define SIM_MOTION_SCENE_H

#include "sim/motion/shape.h"
#include "sim/motion/tree.h"

enum { SCENE_BRANCHES = 48 };

typedef struct IdList {
    uint32_t count;
    uint16_t ids[ROOM_OBJECTS_MAX];
} IdList;

/* What the owner of a scene provides. */
typedef struct SceneDesc {
    Form form;
    float floor_cosine; /* the least y of a normal that can be stood on */
    float step_height;
    const TreeNode *nodes;
    const Shape *shapes;
    uint32_t *work; /* optional; queries add to it, and find nothing once it reaches WORK_MAX */
    const void *owner;
    void (*find_obstacles)(const void *owner, Box reach, IdList *found); /* optional */
    Shape (*obstacle)(const void *owner, int32_t id);
} SceneDesc;

typedef struct Scene {
    SceneDesc is;
    bool buried; /* a sweep began well inside something */
    LaneBox reach;
    /* Leaves, or where the mesh is too fine for that, whole subtrees. */
    uint32_t near_count;
    TreeNode near[SCENE_BRANCHES / TREE_WIDTH];
    IdList obstacles;
} Scene;

typedef struct Hit {
    Contact contact;  /* its point is in the room's coordinates */
    Box bounds;       /* of what was hit */
    Vec3 face;        /* its normal, on either side, or zero for a box */
    int32_t obstacle; /* or NONE for the room */
    int32_t surface;
} Hit;

void scene_init(Scene *scene, const SceneDesc *desc);

/* The first thing that a body of this form meets on its way; of several at once, the one that it is deepest in. */
bool scene_sweep(Scene *scene, Form form, Vec3 from, Vec3 delta, Hit *hit);

/* The thing that the body is deepest in, if that is by more than `depth`. */
bool scene_overlap(Scene *scene, Form form, Vec3 pos, float depth, Hit *hit);

/* Whether the body is in anything at all. */
bool scene_touches(Scene *scene, Form form, Vec3 pos);

#endif

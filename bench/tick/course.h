/* The scene that every engine plays, and what an engine must provide to play it. */
#ifndef BENCH_COURSE_H
#define BENCH_COURSE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { WALKERS = 3, WALLS = 40, RATE = 60 };

/* Trefoil's defaults. */
static const float WALK_SPEED = 6.5F, JUMP_SPEED = 10, GRAVITY = 40, LAUNCH_UP = 10, LAUNCH_ALONG = 6;

typedef struct Point {
    float x, y, z;
} Point;

typedef struct Block {
    Point base, size; /* `base` is the middle of its underside */
} Block;

typedef struct Course {
    int cells; /* along a side of the terrain, each of two triangles */
    int boxes, triggers;
    int launches; /* boxes, each second */
    bool column;  /* the boxes share one x, on course_plank */
} Course;

int course_vertices(const Course *course);
int course_triangles(const Course *course);
Point course_vertex(const Course *course, int index);
int course_corner(const Course *course, int triangle, int corner);
Block course_wall(int index);
Block course_plank(const Course *course);
Block course_box(const Course *course, int index);
Block course_trigger(const Course *course, int index);
Point course_start(int walker);

/* The level unit vector that keeps a walker on its lap. */
Point course_heading(Point at);

/* The level unit vector from one point to another. */
Point course_away(Point from, Point to);

bool course_jumps(int tick, int walker);

/* The box that is launched in this tick, away from the first walker, or -1. */
int course_launched(const Course *course, int tick);

typedef struct Engine {
    const char *name;
    void *(*open)(const Course *course);
    void (*close)(void *self);
    void (*tick)(void *self, int tick);
    Point (*walker)(void *self, int index); /* its feet */
    Point (*box)(void *self, int index);
    bool (*triggered)(void *self);  /* whether a walker has entered a trigger */
    size_t (*snapshot)(void *self); /* saves and restores, and returns the size; optional */
} Engine;

extern const Engine TREFOIL;
extern const Engine RIVAL;

/* Plays from the start, and returns what failed to move as it should, or NULL. */
const char *course_check(const Course *course, const Engine *engine, void *self, int ticks);

#ifdef __cplusplus
}
#endif

#endif

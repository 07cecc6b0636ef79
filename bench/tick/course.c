#include "course.h"

#include <glib.h>
#include <math.h>

#define SIDE 64.0F
#define LAP 18.0F /* its radius */
#define TURN 6.2831853F

static Point on_ground(float x, float z, float lift) {
    return (Point){x, 0.8F * sinf(0.3F * x) * cosf(0.25F * z) + lift, z};
}

static Point on_circle(float radius, float turns, float lift) {
    return on_ground(radius * cosf(TURN * turns), radius * sinf(TURN * turns), lift);
}

int course_vertices(const Course *course) {
    return (course->cells + 1) * (course->cells + 1);
}

int course_triangles(const Course *course) {
    return 2 * course->cells * course->cells;
}

Point course_vertex(const Course *course, int index) {
    int row = index / (course->cells + 1);
    float cell = SIDE / (float)course->cells;
    return on_ground((float)(index % (course->cells + 1)) * cell - SIDE / 2, (float)row * cell - SIDE / 2, 0);
}

int course_corner(const Course *course, int triangle, int corner) {
    int row = course->cells + 1;
    const int offsets[2][3] = {{0, row, 1}, {1, row, row + 1}};
    int cell = triangle / 2;
    return cell / course->cells * row + cell % course->cells + offsets[triangle % 2][corner];
}

/* Thirty-two fence the terrain in, and the walkers brush against the rest. */
Block course_wall(int index) {
    if (index >= 32) {
        return (Block){on_circle(LAP + 1.3F, (float)index / 8, -1), {2, 4, 2}};
    }
    float along = (float)(index % 8) * 8 - 28;
    float across = index & 8 ? 31.5F : -31.5F;
    return index & 16 ? (Block){{along, -1, across}, {8, 6, 1}} : (Block){{across, -1, along}, {1, 6, 8}};
}

Block course_plank(const Course *course) {
    return (Block){{40, -1, 0}, {12, 1, 8 * (float)course->boxes + 40}};
}

Block course_box(const Course *course, int index) {
    if (course->column) {
        return (Block){{40, 0, 4 * (float)index}, {1, 1, 1}};
    }
    /* A sunflower's spiral, which leaves the lap free at the start. */
    float radius = 24 * sqrtf(((float)index + 0.5F) / (float)course->boxes);
    return (Block){on_circle(radius < LAP - 1.5F ? radius : radius + 5, 0.381966F * (float)index, 0.3F), {1, 1, 1}};
}

Block course_trigger(const Course *course, int index) {
    return (Block){on_circle(LAP, ((float)index + 0.5F) / (float)course->triggers, -0.5F), {2, 3, 2}};
}

Point course_start(int walker) {
    return on_circle(LAP, 0.06F - 0.012F * (float)walker, 0.2F);
}

Point course_away(Point from, Point to) {
    Point way = {to.x - from.x, 0, to.z - from.z};
    float length = sqrtf(way.x * way.x + way.z * way.z);
    return length > 0 ? (Point){way.x / length, 0, way.z / length} : (Point){1, 0, 0};
}

Point course_heading(Point at) {
    Point out = course_away((Point){0}, at);
    return course_away(at, (Point){LAP * out.x - 3 * out.z, 0, LAP * out.z + 3 * out.x});
}

bool course_jumps(int tick, int walker) {
    return tick % (2 * RATE) == 30 + 12 * walker;
}

int course_launched(const Course *course, int tick) {
    int period = RATE / course->launches;
    return tick % period == period - 1 ? tick / period % course->boxes : -1;
}

static float level_distance(Point a, Point b) {
    return hypotf(a.x - b.x, a.z - b.z);
}

static const char *check_walker(const Point *path, int ticks, int walker) {
    float walked = 0;
    int jumps = 0;
    for (int tick = 1; tick < ticks; tick++) {
        if (path[tick].y < -2) {
            return "a walker fell through the ground";
        }
        walked += level_distance(path[tick - 1], path[tick]);
        jumps += tick >= 6 && course_jumps(tick - 6, walker) && path[tick].y > path[tick - 6].y + 0.5F;
    }
    if (walked < 0.8F * WALK_SPEED * (float)ticks / RATE) {
        return "a walker did not keep walking";
    }
    return jumps < ticks / (2 * RATE) * 3 / 4 ? "a walker did not keep jumping" : NULL;
}

const char *course_check(const Course *course, const Engine *engine, void *self, int ticks) {
    Point *paths = g_new0(Point, (size_t)ticks * WALKERS);
    int launched = 0;
    int flown = 0;
    Point from = {0};
    for (int tick = 0, box = -1; tick < ticks; tick++) {
        engine->tick(self, tick);
        for (int walker = 0; walker < WALKERS; walker++) {
            paths[walker * ticks + tick] = engine->walker(self, walker);
        }
        if (box >= 0 && engine->box(self, box).y > from.y + 0.4F) {
            flown++;
            box = -1;
        }
        if (course_launched(course, tick) >= 0) {
            box = course_launched(course, tick);
            from = engine->box(self, box);
            launched++;
        }
    }
    const char *fault = engine->triggered(self) ? NULL : "no trigger was entered";
    fault = flown < launched * 3 / 4 ? "the boxes did not fly" : fault;
    for (int walker = 0; walker < WALKERS && !fault; walker++) {
        fault = check_walker(&paths[(ptrdiff_t)walker * ticks], ticks, walker);
    }
    g_free(paths);
    return fault;
}

/* The course as a room, played through world_step. The party walks it, and the boxes are push rocks. */
#include "compile/load.h"
#include "course.h"
#include "sim/objects/object.h"

#include <string.h>

typedef struct Play {
    Course course;
    Game *game;
    World *world, *saved;
    Events *events;
} Play;

static void write_point(GString *text, const char *before, Point point) {
    g_string_append_printf(text, "%s[%.4f, %.4f, %.4f]", before, point.x, point.y, point.z);
}

static void write_solid(GString *text, Block block) {
    Box box = box_at(vec3(block.base.x, block.base.y, block.base.z), vec3(block.size.x, block.size.y, block.size.z));
    write_point(text, "}\n- {min: ", (Point){box.min.x, box.min.y, box.min.z});
    write_point(text, ", max: ", (Point){box.max.x, box.max.y, box.max.z});
}

static void write_object(GString *text, const char *keys, Block block) {
    g_string_append_printf(text, "- {name: at_%zu, %s", text->len, keys);
    write_point(text, ", at: ", block.base);
    write_point(text, ", size: ", block.size);
    g_string_append(text, "}\n");
}

static GString *write_room(const Course *course) {
    GString *text = g_string_new("format: 1\nparty: [beetle, moth, bee]\n");
    write_point(text, "spawn: ", course_start(0));
    for (int i = 0; i < course_vertices(course); i++) {
        write_point(text, i ? ", " : "\nsolids:\n- {vertices: [", course_vertex(course, i));
    }
    for (int i = 0; i < course_triangles(course); i++) {
        g_string_append_printf(text, "%s[%d, %d, %d]", i ? ", " : "], triangles: [", course_corner(course, i, 0),
                               course_corner(course, i, 1), course_corner(course, i, 2));
    }
    g_string_append(text, "]");
    for (int i = 0; i < WALLS + course->column; i++) {
        write_solid(text, i < WALLS ? course_wall(i) : course_plank(course));
    }
    g_string_append(text, "}\nobjects:\n");
    for (int i = 0; i < course->boxes; i++) {
        write_object(text, "type: push_rock", course_box(course, i));
    }
    for (int i = 0; i < course->triggers; i++) {
        write_object(text, "type: trigger, steps: [{set: {entered: true}}]", course_trigger(course, i));
    }
    return text;
}

static void *open_play(const Course *course) {
    g_autoptr(GString) text = write_room(course);
    g_auto(Problems) problems = {0};
    Game *game = game_load_text("course.yaml", text->str, text->len, &problems);
    if (!game) {
        g_error("%s", problems_text(&problems));
    }
    Play play = {*course, game, world_new(game, 0), world_new(game, 0), events_new(game)};
    return g_memdup2(&play, sizeof play);
}

static void close_play(void *self) {
    Play *play = self;
    g_free(play->game);
    g_free(play->world);
    g_free(play->saved);
    g_free(play->events);
    g_free(play);
}

static Point point_of(Vec3 v) {
    return (Point){v.x, v.y, v.z};
}

static const Object *object_of(const Play *play, int index) {
    return object_read(play->world, object_def(play->game, play->world, index));
}

static Point walker(void *self, int index) {
    const World *world = ((Play *)self)->world;
    return point_of(index ? world->followers[index - 1].body.pos : world->player.body.pos);
}

static Point box(void *self, int index) {
    return point_of(object_of(self, index)->body.pos);
}

static void tick_play(void *self, int tick) {
    Play *play = self;
    Point heading = course_heading(walker(self, 0));
    TfInput input = {.stick_x = heading.x, .stick_y = heading.z, .pad = course_jumps(tick, 0) ? TF_BIT(TF_JUMP) : 0};
    /* Left to themselves, followers jump only at an obstacle. */
    for (int i = 1; i < WALKERS; i++) {
        Body *body = &play->world->followers[i - 1].body;
        if (course_jumps(tick, i) && body->grounded) {
            body_launch(body, JUMP_SPEED);
        }
    }
    int launched = course_launched(&play->course, tick);
    if (launched >= 0) {
        Sim sim = sim_begin(play->game, play->world, &input, play->events);
        Obj obj = object_get(&sim, launched);
        obj.type->strike(&sim, obj, &(Strike){.tags = TAG_HORN, .along = vec3(1, 0, 0)});
    }
    world_step(play->game, play->world, &input, play->events);
}

static bool triggered(void *self) {
    const Play *play = self;
    return object_of(play, play->course.boxes + play->course.triggers / 2)->active;
}

static size_t snapshot(void *self) {
    Play *play = self;
    memcpy(play->saved, play->world, play->game->layout.size);
    __asm__ volatile("" ::: "memory"); /* or the compiler could drop the copy back */
    memcpy(play->world, play->saved, play->game->layout.size);
    return play->game->layout.size;
}

const Engine TREFOIL = {"Trefoil", open_play, close_play, tick_play, walker, box, triggered, snapshot};

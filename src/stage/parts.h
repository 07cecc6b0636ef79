/* The inside of the Stage, shared by the files that draw its parts. */
#ifndef STAGE_PARTS_H
#define STAGE_PARTS_H

#include "gfx/art.h"
#include "stage/camera.h"
#include "stage/stage.h"
#include "stage/terrain/rims.h"

enum { PARTICLES_MAX = 384, BOX_FACES = 6, ARENA_SOLID_COUNT = 3 };

#define TILE_UNITS 4.0F /* the side of a repeating texture */
#define GLIDE_MAX 3.5F  /* the farthest move in one tick that is drawn as motion */
#define SHADOW_REACH 60.0F
#define SHAKE 0.16F /* of the camera, at a blow */

/* A number that moves each tick and is drawn between its last two values. */
typedef struct Eased {
    float before, now;
} Eased;

/* What the eye alone sees of a party member or an object. */
typedef struct Actor {
    const char *clip;
    uint32_t clip_ticks;
    Eased turn;   /* degrees: 0 faces right, 180 left */
    Eased squash; /* positive is flattened */
    Eased active; /* from 0 to 1 */
    Eased roll;   /* degrees of a tumble towards `toward` */
    Vec3 toward;
    Vec3 pos; /* at the last tick */
    bool grounded;
} Actor;

/* A member of the party. */
typedef struct Figure {
    Actor actor;
    Vec3 offset_before, offset; /* from its body */
    Eased size;                 /* 0 underground and aboard */
    Eased pop;                  /* from 1 to 0 as it springs from the ground */
    Eased aloft;                /* from 0 on the ground to 1 in the air */
    bool gathered;
} Figure;

/* What the eye alone sees of a fighter. */
typedef struct Performer {
    int32_t kind;                   /* kept while a foe vanishes */
    Eased room;                     /* from 0 to 1: how much of its place in the line it takes up */
    Eased place, flight;            /* its index; from 0 on the ground to 1 aloft */
    uint32_t happened[EVENT_KINDS]; /* the last tick of each, or 0 */
    Vec3 head, feet;                /* as last drawn */
} Performer;

typedef struct Arena {
    Performer cast[FIGHTERS];
    bool retry;
} Arena;

typedef struct Particle {
    const struct Burst *burst; /* NULL in a free slot */
    Vec3 start, velocity;
    float spin, size;
    uint32_t born;
} Particle;

/* A flat picture in the room: a frame of `look` standing on `at`, or else `picture` with its middle there. */
typedef struct Cutout {
    const char *look, *clip, *picture;
    uint32_t ticks;
    Vec3 at;
    float scale; /* against the look's size; a picture's height in units */
    float turn;  /* degrees about the upright */
    float lean;  /* degrees clockwise */
    float squash;
    Vec3 along;         /* where a picture's right points; zero for the camera's right */
    Color color;        /* 0 for the room's light on a look, and for none on a picture */
    bool over;          /* nothing hides it */
    bool shows_through; /* where a solid hides it, its silhouette is drawn */
    float sway;         /* how far its top is blown to the right, as a part of its height */
    Stance stance;
    float depth;   /* set by cutout_add */
    float slide;   /* set by cutouts_sort: the part of the way to the eye that it is moved */
    bool has_core; /* likewise */
} Cutout;

/* A box with a picture on each face. */
typedef struct Block {
    Box box;
    const char *top, *side; /* textures */
    float tile;             /* about how wide each copy of the picture is; 0 for one to a face */
    Color color;            /* 0 for none */
    float roll;             /* degrees, tumbling towards `toward` */
    Vec3 toward;
    bool pierced; /* its pictures have holes */
} Block;

/* A rectangle as seen from outside, from its top left. */
typedef struct Face {
    Vec3 origin, right, down;
} Face;

/* A pen line. If it has the normals of two `faces`, it shows only while just one is turned to the eye. */
typedef struct Stroke {
    Vec3 from, to, faces[2];
    Color color;
} Stroke;

/* Level ice or water, as far as it is within `bounds`. */
typedef struct Mirror {
    Facet facet;
    Box bounds;
} Mirror;

typedef struct Shore {
    Vec3 corner; /* of its water, when the rims were found */
    GArray *rims;
} Shore;

/* What is built once for a room. */
typedef struct Terrain {
    int32_t room;
    bool arena; /* it is the set of a battle in that room */
    Theme *theme;
    Ground *ground;
    Mesh *shapes; /* the solids with no textures, for their depth */
    Mesh *solids, *patches, *lips, *shade;
    GArray *scatter, *strokes; /* Cutout and Stroke */
    GArray *covers;            /* the solids that cover an object, and whether each was left out */
    GArray *walls;             /* Wall */
    GHashTable *shores;        /* Shore, by its water's ObjectDef */
    Box bounds;                /* that the camera keeps within */
    float level;               /* the height that the backdrop is placed for */
} Terrain;

typedef struct Style Style;

struct Stage {
    Gfx *gfx;
    const Game *game;

    /* Moved by ticks. */
    uint32_t visits;
    int32_t room;
    uint32_t ticks, random;
    Shot shot_before, shot;
    Figure party[PARTY_MAX];
    Actor *objects;
    bool party_hidden;
    Style *styles;                   /* of each object */
    uint32_t spin_ticks;             /* since a switch began; 0 outside one */
    Eased shake;                     /* of the camera, in units */
    float calm;                      /* see stage_set_calm */
    Eased shield, mound, boat, dive; /* from 0 to 1 */
    Eased hint, talk;                /* how far each bubble has opened */
    int32_t talker;                  /* the object that the talk bubble is over */
    Particle particles[PARTICLES_MAX];
    uint32_t next_particle;
    Arena arena;

    Terrain terrain;

    /* The frame being drawn. */
    const World *previous, *world;
    float blend;
    Camera camera;
    GArray *cutouts, *shadows, *tops, *strokes; /* Cutout, Decal, Facet and Stroke */
    GArray *mirrors;
    Mesh *blocks, *pierced, *shallows, *films, *shade, *sky;
};

static inline void ease_to(Eased *eased, float goal, float step) {
    eased->before = eased->now;
    eased->now += clampf(goal - eased->now, -step, step);
}

static inline float eased(const Stage *stage, Eased value) {
    return lerp(value.before, value.now, stage->blend);
}

/* The moment being drawn, in ticks since `since`. */
static inline float stage_age(const Stage *stage, uint32_t since) {
    return (float)(stage->ticks - since) + stage->blend;
}

/* Goes from 0 to 1 every `period` ticks. */
float stage_cycle(const Stage *stage, uint32_t period);

/* Swings from -1 to 1 and back every `period` ticks. */
float stage_wave(const Stage *stage, uint32_t period, float phase);

/* Where a body is at the moment being drawn. One that was put somewhere else does not glide there. */
Vec3 stage_position(const Stage *stage, Vec3 before, Vec3 now);

/* terrain.c */
void terrain_build(Stage *stage, int32_t index);
/* Whether it was built for another room, or a cover has opened or closed since. */
bool terrain_is_stale(const Stage *stage);
void terrain_clear(Terrain *terrain);
const Solid *solid_of(const Stage *stage, uint32_t index);
const char *texture_name(const Stage *stage, const Solid *solid, bool top);

/* interiors.c */
/* Takes the `covers` of a solid or of scenery. */
bool cover_is_open(const Stage *stage, int32_t covers);
void interiors_draw(Stage *stage);

/* edges.c */
/* Along the open stretches of an array of Rim. */
void lips_build(Stage *stage, const GArray *edges);
void feet_build(Stage *stage);

/* gloss.c */
/* Unless it slopes. */
void mirror_add(Stage *stage, const Facet *facet, Box within);
/* Those of the terrain. */
void mirrors_gather(Stage *stage);
/* Batches a picture's image in each mirror. */
void reflect(Stage *stage, const Vertex corners[4]);
void glints_draw(Stage *stage);

/* motes.c */
void motes_draw(Stage *stage);

/* patches.c */
void patches_build(Stage *stage, Span patches);

/* scenery.c */
void scenery_draw(Stage *stage);
void scatter_draw(Stage *stage);

/* backdrop.c */
void backdrop_draw(Stage *stage);

/* block.c */
void box_faces(Box box, Face faces[BOX_FACES]);
Vec3 face_point(Face face, Point part);
Color lit(const Stage *stage, Color color, Vec3 normal);
void block_add(Stage *stage, Block block);
void box_shade(const Stage *stage, Box box, Mesh *mesh);

/* ink.c */
/* To the terrain. A zero `face` has it always shown. */
void stroke_add(Stage *stage, Vec3 from, Vec3 to, Vec3 face, Vec3 other);
void ink_lay(Stage *stage);

/* cutout.c */
void cutout_add(Stage *stage, Cutout cutout);
/* Once all are added. The three after it draw in a pass that has begun, and cutouts_draw begins its own. */
void cutouts_sort(Stage *stage);
void cutouts_draw_cores(Stage *stage);
void cutouts_reflect(Stage *stage);
void cutouts_draw_flat(Stage *stage);
void cutouts_draw(Stage *stage, const Lens *lens);
/* The width of a look's idle picture and its height above the pivot, without their clear margins. */
Point look_extent(const Stage *stage, const char *name);
/* Whether none of it is opaque, as with steam or light. */
bool look_is_sheer(const Stage *stage, const char *name);
bool look_has(const Stage *stage, const char *look, const char *clip);
/* The sway of a look that grows at `at`. */
float look_sway(const Stage *stage, const char *name, Vec3 at);

/* shadows.c */
/* Straight below `at`, on ground as far as `reach` down. */
void shadow_add(Stage *stage, Vec3 at, float radius, float reach);
/* For a member who is `aloft` (0 to 1): a pale ring, which shows on ground too dark for a shadow. */
void landing_add(Stage *stage, Vec3 at, float radius, float aloft);
void shadows_lay(Stage *stage);

/* actor.c */
void actor_play(Actor *actor, const char *clip);
void actor_turn(Actor *actor, bool left);
/* Squashes it on landing and stretches it on leaving the ground. */
void actor_move(Actor *actor, const Body *body);
Cutout actor_cutout(const Stage *stage, const Actor *actor, const char *look, Vec3 at);
bool actor_speaks(const World *world, int32_t actor);

/* party.c */
void party_tick(Stage *stage, const World *world);
/* Where a member's feet are drawn; the leader's place is 0. */
Vec3 party_position(const Stage *stage, int32_t place);
void party_draw(Stage *stage);

/* abilities.c */
void abilities_tick(Stage *stage, const World *world);
void abilities_draw(Stage *stage);

/* objects/objects.c */
void objects_reset(Stage *stage, const World *world);
void objects_tick(Stage *stage, const World *world);
void objects_draw(Stage *stage);
/* The point just over an object's picture. */
Vec3 object_top(const Stage *stage, int32_t object);

/* arena/ */
extern const Solid ARENA_SOLIDS[ARENA_SOLID_COUNT];
void arena_reset(Stage *stage, const World *world);
void arena_tick(Stage *stage, const World *world, const Events *events);
/* Whether the frame being drawn is of a battle instead of the room. */
bool arena_shows(const Stage *stage);
/* Places the camera too. */
void arena_gather(Stage *stage);
void arena_wipe(Stage *stage);

/* bubbles.c */
void bubbles_tick(Stage *stage, const World *world);
void bubbles_draw(Stage *stage);
void emotes_draw(Stage *stage);

/* particles.c */
typedef enum Trail {
    TRAIL_STEP,
    TRAIL_DASH,
    TRAIL_SPARKS,
    TRAIL_SOIL,
    TRAIL_GLINT,
    TRAIL_WHIRL,
    TRAIL_FROST,
    TRAIL_FROTH,
    TRAIL_RIPPLE
} Trail;
void particles_for_event(Stage *stage, const World *world, const Event *event);
void particles_trail(Stage *stage, Trail trail, Vec3 at);
void particles_draw(Stage *stage);

#endif

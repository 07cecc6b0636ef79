/* A Game under construction. Names are declared before anything is read, so that files may refer ahead. */
#ifndef COMPILE_LOADER_H
#define COMPILE_LOADER_H

#include "compile/mentions.h"
#include "compile/yarn/yarn.h"
#include "document/table.h"
#include "sim/objects/object.h"

enum { FORMAT_VERSION = 1 };

/* A triangle is four values, so a file with too many is refused before it is parsed. */
enum { ROOM_SHAPES_MAX = YAML_MAX_VALUES / 4 };

/* The names that mean something only in one room. */
typedef struct RoomScope {
    Table objects;        /* ObjectDef */
    Table events;         /* int32_t: the first Step */
    Table speakers;       /* int32_t: the object, by its folded name or title */
    const char *roomless; /* NULL in a room; elsewhere, why the steps being read have none */
    int32_t room;         /* or NONE */
} RoomScope;

typedef struct Loader {
    Reader reader; /* first, so that read_linked can find the rest; its block becomes the Game */
    Game game;
    Text file; /* the file being read, as Steps name it */
    Table rooms, members, items, enemies, variables;
    Table folded_rooms; /* the same rooms, as name_folded has them */
    Table events;       /* int32_t: the first Step */
    RoomScope scope;
    GArray *entrances; /* for each room, a Table of its objects' names, which is zeroed if its file is broken */
    GArray *lines, *steps;
    GArray *uses;      /* for each variable; see variables.c */
    GPtrArray *starts; /* Inputs: for each expectation so far, its start with the lines of its names */
    int32_t after;     /* where a list of steps inside the step being read goes on */
    Table speakers;    /* int32_t: a member or a voice, as an actor */
    Table tags;        /* Line: the one with that #line: id */
    const Node *step;  /* being read, or NULL */
    GPtrArray *yarns;  /* a GPtrArray of Yarn for the game, and then for each room */
    const Yarn *yarn;  /* being read, or NULL */
    bool broken_yarn;  /* so a missing event or flag may well be in that */
} Loader;

/* Each record lists every key, but FIELD_OTHER ones are read by hand. */
extern const Record ROOM_RECORD, SOLID_RECORD, OBJECT_DEF_RECORD, MEMBER_RECORD, ITEM_RECORD, EXPECTATION_RECORD;

/* The keys that only game.yaml has, and those that a lone room may have too. */
extern const Record GAME_RECORD, SETUP_RECORD;

/* Nothing after the colon is an empty list, and null is the default. */
static inline bool is_left_out(const Node *node) {
    return !node || (node_is_null(node) && *node->text);
}

/* game_file.c */

void read_game_file(Loader *loader, const Node *map);

/* Reads the keys of SETUP_RECORD, and the game's events if there are any. */
void read_setup(Loader *loader, const Node *map, const Node *events);

/* room.c */

/* Whether the file is a mapping in a format that this version reads. If not, nothing else about it can be judged. */
bool check_format(Reader *reader, const Node *root);

/* Makes a room and its objects known to other files. `map` is NULL if its file is broken. */
int32_t declare_room(Loader *loader, const char *name, const Node *map);

/* A room is named after its file, so it is matched as files are. NONE if there is none. */
int32_t match_room(const Loader *loader, const char *name);

/* Checks the keys of a room that is not alone. */
void check_room_of_game(Loader *loader, const Node *map);

/* Fills a declared room. The caller checks the mapping's keys. */
void read_room(Loader *loader, const Node *map, int32_t index);

/* expectations.c */

/* A room with a goal and none of its own gets one: that it can be finished. */
Span read_expectations(Loader *loader, const Node *map, int32_t room);

/* Finds their targets in the finished Game, and returns whether it has everything that they name. */
bool link_expectations(Loader *loader, Game *game);

/* solids.c */

/* Sets the room's solids, shapes and shape_tree, and returns the height of the lowest solid or of the spawn. */
float read_solids(Reader *reader, const Node *node, Room *room);

/* Zero for a triangle too thin to have one. */
Vec3 triangle_normal(const Vec3 corner[3]);

/* prisms.c */

extern const Record PRISM_RECORD;

/* Each sets the solid's vertices and triangles, unless it finds a mistake. */
void read_outline(Reader *reader, const Node *map, Solid *solid);
void read_ramp(Reader *reader, const Node *map, Solid *solid);

/* A list of two numbers. Returns whether it had no mistakes. */
bool read_pair(Reader *reader, const Node *node, const char *key, const char *expected, float *first, float *second);

/* steps.c */

/* The first step, or NONE for an empty list. The last one goes on at `after`. */
int32_t read_steps(Loader *loader, const Node *node, int32_t after);

/* Adds a mapping of names to lists of steps to a table, with the nodes of the scope's Yarn files. They may refer to
 * each other. `map` may be NULL. */
void read_events(Loader *loader, const Node *map, Table *events);

/* Reads a record whose size is its type's own, adds it to the Game and returns its offset. */
uint32_t add_fields(Loader *loader, const Node *map, const char *what, const Record *record);

/* links.c */

RoomScope scope_new(const char *roomless);
void scope_clear(RoomScope *scope);

/* The object with this name in the room being read, or NONE. */
int32_t mention_object(Loader *loader, const char *name);

void read_linked(Reader *reader, const Field *field, const Node *node, void *value);

/* The index of a mapping's `type` among the names that `name_of` gives, or NONE after a problem. `name_of`
 * gives "" for a type that files cannot name, and NULL past the last. */
int32_t read_type(Loader *loader, const Node *map, const char *what, const char *(*name_of)(const Game *, int32_t));

/* expression.c */

Expression read_expression(Loader *loader, const Node *node, const char *key);

/* variables.c */

/* How many bytes at the start of the text make a variable's name. */
size_t variable_name_length(const char *text);

/* Each adds the variable if it is new. */
int32_t variable_declare(Loader *loader, const char *name);
int32_t variable_read(Loader *loader, const Node *node, const char *name);
int32_t variable_written(Loader *loader, const Node *node, const char *key);

/* Starting values, from a mapping or NULL. */
void read_flags(Loader *loader, const Node *map);

GArray *variable_uses_new(void);

/* Reports those that are read and never set. */
void check_variables(Loader *loader);

/* line.c */

/* Text that a file has. The flags and counters that it shows count as read. */
int32_t read_line(Loader *loader, const Field *field, const Node *node);

/* A name, which has one translation wherever it stands. */
int32_t add_line(Loader *loader, const char *text);

/* yarn/files.c */

/* Takes the Yarn over, for a room or with NONE for the game. */
void add_yarn(Loader *loader, Yarn *yarn, int32_t room);

/* Both come after the rooms are declared, and before anything is read. */
void open_yarns(Loader *loader, const char *folder);
void open_yarn_beside(Loader *loader, const char *room_path);

/* Lets Yarn's lines name each of a list of members or objects. */
void declare_speakers(Table *speakers, Node list, bool members);

/* The actor that a name before a colon stands for. */
int32_t find_speaker(Loader *loader, const char *name);

/* layout.c */

/* Places variables, items and every object in the World. */
void lay_out_world(Game *game);

#endif

/* A Game under construction, and the look-ups that all who read into it share. Names are declared before anything is
 * read, so that files may refer ahead. */
#ifndef COMPILE_LOADER_H
#define COMPILE_LOADER_H

#include "compile/yarn/parsed.h"
#include "document/table.h"
#include "lua/scripts.h"
#include "sim/objects/object.h"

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
    Text file;       /* the file being read, as Steps name it */
    Text setup_file; /* likewise game.yaml or the lone room, which has the prefabs */
    Table rooms, members, items, enemies, variables;
    Table moves;        /* Skill */
    Table statuses;     /* StatusDef */
    Table battle_tags;  /* see battle/tags.c */
    Table folded_rooms; /* the same rooms, as name_folded has them */
    Table events;       /* int32_t: the first Step */
    RoomScope scope;
    GArray *entrances; /* for each room, a Table of its objects' names, which is zeroed if its file is broken */
    GArray *lines, *steps;
    GArray *origins;   /* see origins.c */
    GArray *uses;      /* for each variable; see variables.c */
    GPtrArray *starts; /* Inputs: for each expectation so far, its start with the lines of its names */
    int32_t after;     /* the Step that follows any list inside the step being read */
    Table speakers;    /* int32_t: a member or a voice, as an actor */
    Table tags;        /* Line: the one with that #line: id */
    const Node *step;  /* being read, or NULL */
    GPtrArray *yarns;  /* a GPtrArray of Yarn for the game, and then for each room */
    const Yarn *yarn;  /* being read, or NULL */
    bool draws;        /* the expression being read may have random() */
    bool broken_yarn;  /* a Yarn file did not parse, so unknown events and flags are not reported */
    GArray *sources;   /* ScriptSource */
    LoadedScripts scripts;
    AbilityNames ability_names;
    GArray *named_events;   /* NamedEvent, in a game with scripts */
    struct DataFiles *data; /* or NULL; see data_files.c */
} Loader;

/* Whether the file is a mapping in a format that this version reads. If not, nothing else about it can be judged. */
bool check_format(Reader *reader, const Node *root);

RoomScope scope_new(const char *roomless);

void scope_clear(RoomScope *scope);

/* The object with this name in the room being read, or NONE. */
int32_t mention_object(Loader *loader, const char *name);

/* A room is named after its file, so it is matched as files are. NONE if there is none. */
int32_t match_room(const Loader *loader, const char *name);

/* Reads a record whose size is its type's own, adds it to the Game and returns its offset. */
uint32_t add_fields(Loader *loader, const Node *map, const char *what, const Record *record);

/* The index of a mapping's `type` among the names that `name_of` gives, or NONE after a problem. `name_of`
 * gives "" for a type that files cannot name, and NULL past the last. */
int32_t read_type(Loader *loader, const Node *map, const char *what, const char *(*name_of)(const Game *, int32_t));

#endif

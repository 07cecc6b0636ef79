/* From a game's folder or a lone room to one block. */
#include "compile/load.h"

#include "compile/battle/data_files.h"
#include "compile/expectations.h"
#include "compile/game_file.h"
#include "compile/layout.h"
#include "compile/links.h"
#include "compile/loader.h"
#include "compile/mentions.h"
#include "compile/origins.h"
#include "compile/prefabs.h"
#include "compile/records.h"
#include "compile/room.h"
#include "compile/scripts.h"
#include "compile/statuses.h"
#include "compile/variables.h"
#include "compile/yarn/files.h"
#include "compile/yarn/yarn.h"
#include "document/folder.h"
#include "stored/recordings/inputs.h"

#include <string.h>

static void clear_table(void *table) {
    table_clear(table);
}

static void free_document(void *document) {
    document_free(document);
}

static void free_inputs(void *inputs) {
    inputs_free(inputs);
}

static void clear_source(void *element) {
    ScriptSource *source = element;
    g_free(source->name);
    g_free(source->path);
    g_free(source->text);
}

static const char *const *choices_of(Reader *reader, const Field *field) {
    (void)field;
    Loader *loader = (Loader *)reader;
    loader->ability_names = ability_names(&loader->game);
    return loader->ability_names.items;
}

static Loader loader_new(const Extensions *extensions, Problems *problems) {
    Loader loader = {
        .reader = reader_new("", problems),
        .rooms = table_new("room", sizeof(Room)),
        .folded_rooms = table_new("room", 1),
        .members = table_new("member", sizeof(Member)),
        .items = table_new("item", sizeof(Item)),
        .enemies = table_new("enemy", sizeof(EnemyDef)),
        .moves = table_new("move", sizeof(Skill)),
        .variables = table_new("flag", sizeof(Variable)),
        .events = table_new("event", sizeof(int32_t)),
        .scope = scope_new("the game's own steps run in any room"),
        .entrances = g_array_new(false, true, sizeof(Table)),
        .lines = g_array_new(false, true, sizeof(Line)),
        .steps = g_array_new(false, true, sizeof(Step)),
        .origins = origins_new(),
        .uses = variable_uses_new(),
        .starts = g_ptr_array_new_with_free_func(free_inputs),
        .after = NONE,
        .speakers = table_new("speaker", sizeof(int32_t)),
        .tags = table_new("id", sizeof(Line)),
        .yarns = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
        .sources = g_array_new(false, false, sizeof(ScriptSource)),
        .named_events = g_array_new(false, false, sizeof(NamedEvent)),
    };
    g_array_set_clear_func(loader.sources, clear_source);
    game_extend(&loader.game, extensions);
    g_array_set_clear_func(loader.entrances, clear_table);
    loader.reader.read_linked = read_linked;
    loader.reader.choices_of = choices_of;
    /* The Game's own struct comes first, and is filled in last. */
    memset(g_byte_array_set_size(loader.reader.block, sizeof(Game))->data, 0, sizeof(Game));
    variable_counts(&loader, variable_declare(&loader, "berries"));
    statuses_open(&loader);
    return loader;
}

static void loader_clear(Loader *loader) {
    reader_clear(&loader->reader);
    Table *tables[] = {&loader->rooms,  &loader->members,  &loader->items, &loader->enemies,     &loader->variables,
                       &loader->events, &loader->speakers, &loader->tags,  &loader->folded_rooms};
    for (size_t i = 0; i < COUNT(tables); i++) {
        table_clear(tables[i]);
    }
    table_clear(&loader->moves);
    statuses_close(loader);
    scope_clear(&loader->scope);
    g_array_unref(loader->entrances);
    g_array_unref(loader->lines);
    g_array_unref(loader->steps);
    g_array_unref(loader->origins);
    g_array_unref(loader->uses);
    g_ptr_array_unref(loader->starts);
    g_ptr_array_unref(loader->yarns);
    g_array_unref(loader->sources);
    g_array_unref(loader->named_events);
    scripts_clear(&loader->scripts);
    close_data_files(loader);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loader, loader_clear)

/* Messages use the path as it was given. The Game keeps only `name`, so that its bytes do not depend on where it is. */
static void enter_file(Loader *loader, const Document *document, const char *name) {
    loader->reader.file = document->name;
    loader->file = reader_add_text(&loader->reader, name);
}

/* NULL if there have been problems since `before`. */
static Game *finish(Loader *loader, unsigned before) {
    Reader *reader = &loader->reader;
    Game *game = &loader->game;
    link_statuses(loader);
    link_scripts(loader);
    game->rooms = reader_add_array(reader, loader->rooms.rows);
    game->members = reader_add_array(reader, loader->members.rows);
    game->items = reader_add_array(reader, loader->items.rows);
    game->enemies = reader_add_array(reader, loader->enemies.rows);
    game->moves = reader_add_array(reader, loader->moves.rows);
    game->variables = reader_add_array(reader, loader->variables.rows);
    game->lines = reader_add_array(reader, loader->lines);
    game->steps = reader_add_array(reader, loader->steps);
    game->origins = add_origins(loader);
    mention_draft(reader, game);
    if (reader->problems->count != before) {
        return NULL;
    }
    /* A little slack, so that ground at exactly the limit can be stood on. */
    game->floor_cosine = yaw_direction(game->tuning.slope_limit).z - 1e-4F;
    game->size = reader->block->len;
    g_autofree Game *whole = g_realloc(g_byte_array_steal(reader->block, NULL), game->size);
    *whole = *game;
    lay_out_world(whole);
    return link_expectations(loader, whole) ? g_steal_pointer(&whole) : NULL;
}

/* Takes over `yarn`, which may be NULL. Only a room that is `on_disk` has a file beside it. */
static Game *load_lone_room(Document *document, Folder *folder, Yarn *yarn, const Extensions *extensions,
                            Problems *problems) {
    unsigned before = problems->count;
    g_auto(Loader) loader = loader_new(extensions, problems);
    if (yarn) {
        add_yarn(&loader, yarn, 0);
    }
    g_autofree char *base = g_filename_display_basename(document->name);
    enter_file(&loader, document, base);
    const Node *root = &document->root;
    if (!check_format(&loader.reader, root)) {
        return NULL;
    }
    g_autofree char *name = file_stem(base);
    check_prefabs(&loader.reader, root);
    place_prefabs(&loader.reader, root, document, &(int64_t){PLACED_VALUES_MAX});
    loader.game.lone = true;
    loader.game.start = declare_room(&loader, name, root);
    if (folder && !open_scripts(&loader, folder, document->name)) {
        return NULL;
    }
    if (folder) {
        open_yarn_beside(&loader, folder, document->name);
    }
    check_keys(&loader.reader, root, "a room", (const Record *[]){&ROOM_RECORD, &SETUP_RECORD, NULL});
    read_setup(&loader, root, NULL);
    read_script_parts(&loader);
    read_room(&loader, root, loader.game.start);
    check_variables(&loader);
    const Room *room = TABLE_ROW(&loader.rooms, Room, loader.game.start);
    loader.game.id = room->name;
    loader.game.title = room->title;
    return finish(&loader, before);
}

/* A file of the game that is fit to be read, or NULL. */
static Document *open_file(Loader *loader, Folder *folder, const char *name) {
    g_autoptr(Document) document = folder_load(folder, name, loader->reader.problems);
    if (!document) {
        return NULL;
    }
    loader->reader.file = document->name;
    return check_format(&loader->reader, &document->root) ? g_steal_pointer(&document) : NULL;
}

/* Declares a room for each file, and returns their Documents, with NULL for those that cannot be read. */
static GPtrArray *open_rooms(Loader *loader, Folder *folder, const GPtrArray *files, const Document *own) {
    int64_t budget = PLACED_VALUES_MAX;
    GPtrArray *documents = g_ptr_array_new_with_free_func(free_document);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = file_stem(files->pdata[i]);
        char *folded = name_folded(name);
        const char *other = g_hash_table_lookup(taken, folded);
        g_hash_table_insert(taken, folded, files->pdata[i]);
        if (other) {
            g_autofree char *path = folder_path(folder, files->pdata[i]);
            problem(loader->reader.problems, path, 0,
                    "the room's name is repeated in %s; names must differ by more than letter case", other);
        }
        Document *document = open_file(loader, folder, files->pdata[i]);
        if (document && own) {
            place_prefabs(&loader->reader, &own->root, document, &budget);
        }
        declare_room(loader, name, document ? &document->root : NULL);
        g_ptr_array_add(documents, document);
    }
    return documents;
}

static Game *load_folder(Folder *folder, const char *game_file, const Extensions *extensions, Problems *problems) {
    unsigned before = problems->count;
    g_auto(Loader) loader = loader_new(extensions, problems);
    g_autoptr(Document) own = open_file(&loader, folder, game_file);
    g_autoptr(GPtrArray) files = folder_list(folder, "rooms", problems);
    if (!files) {
        return NULL;
    }
    if (files->len == 0 || files->len > ROOMS_MAX) {
        g_autofree char *path = folder_path(folder, NULL);
        problem(problems, path, 0, "it has %u files like rooms/NAME.yaml; a game takes 1 to %d", files->len, ROOMS_MAX);
        return NULL;
    }
    g_autoptr(GPtrArray) rooms = open_rooms(&loader, folder, files, own);
    if (!own || !open_data_files(&loader, folder, &own->root) || !open_scripts(&loader, folder, NULL)) {
        return NULL;
    }
    open_yarns(&loader, folder);
    enter_file(&loader, own, game_file);
    check_prefabs(&loader.reader, &own->root);
    read_game_file(&loader, &own->root);
    read_script_parts(&loader);
    for (guint i = 0; i < rooms->len; i++) {
        const Document *room = rooms->pdata[i];
        if (room) {
            enter_file(&loader, room, files->pdata[i]);
            check_room_of_game(&loader, &room->root);
            read_room(&loader, &room->root, (int32_t)i);
        }
    }
    /* A file that cannot be read may be the one that sets a flag. */
    if (!g_ptr_array_find(rooms, NULL, NULL)) {
        check_variables(&loader);
    }
    return finish(&loader, before);
}

/* For a room that did not load alone: if it lies in a game, that is the likely cause. */
static void advise_folder(const char *path, Problems *problems) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *rooms = g_path_get_dirname(whole);
    g_autofree char *folder = g_path_get_dirname(rooms);
    if (g_str_has_suffix(rooms, G_DIR_SEPARATOR_S "rooms") && game_file_in(folder)) {
        problem(problems, path, 0, "this room is part of a game; pass the game's folder instead: %s", folder);
    }
}

Game *game_load_folder(Folder *folder, const Extensions *extensions, Problems *problems) {
    if (!folder_holds(folder, "", PATH_FOLDER, problems)) {
        return NULL;
    }
    const char *game_file = folder_game_file(folder);
    if (!game_file) {
        g_autofree char *path = folder_path(folder, NULL);
        problem(problems, path, 0, "the folder has no game.yaml; pass a game's folder, or a room's file");
        return NULL;
    }
    return load_folder(folder, game_file, extensions, problems);
}

Game *game_load_room(Folder *folder, const char *name, const Extensions *extensions, Problems *problems) {
    g_autoptr(Document) document = folder_load(folder, name, problems);
    return document ? load_lone_room(document, folder, NULL, extensions, problems) : NULL;
}

Game *game_load(const char *path, Problems *problems) {
    return game_load_extended(path, NULL, problems);
}

Game *game_load_extended(const char *path, const Extensions *extensions, Problems *problems) {
    if (is_folder_or_archive(path)) {
        g_autoptr(Folder) whole = folder_open(path);
        return game_load_folder(whole, extensions, problems);
    }
    g_autofree char *outer = g_path_get_dirname(path);
    g_autoptr(Folder) folder = folder_open(outer);
    g_autofree char *base = g_path_get_basename(path);
    bool heads_folder = g_strcmp0(base, folder_game_file(folder)) == 0;
    g_autoptr(Document) document = heads_folder ? folder_load(folder, base, problems) : document_load(path, problems);
    if (!document) {
        return NULL;
    }
    if (heads_folder && !node_get(&document->root, "spawn")) {
        return load_folder(folder, base, extensions, problems);
    }
    Game *game = load_lone_room(document, folder, NULL, extensions, problems);
    if (!game) {
        advise_folder(path, problems);
    }
    return game;
}

Game *game_load_text(const char *name, const char *text, size_t size, Problems *problems) {
    g_autoptr(Document) document = document_parse(name, text, size, problems);
    return document ? load_lone_room(document, NULL, NULL, NULL, problems) : NULL;
}

Game *game_load_yarn(const char *room, const char *yarn, size_t size, Problems *problems) {
    Game types = {0};
    game_extend(&types, NULL);
    g_autoptr(Document) document = document_parse("room.yaml", room, strlen(room), problems);
    Yarn *script = document ? yarn_parse("room.yarn", NULL, yarn, size, &types, problems) : NULL;
    return script ? load_lone_room(document, NULL, script, NULL, problems) : NULL;
}

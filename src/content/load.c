/* What a Game has besides its rooms, and putting it all into one block. */
#include "content/load.h"

#include "content/loader.h"

#include <string.h>

static const Field MEMBER_FIELDS[] = {
    {PROP(Member, name, TEXT), .required = true, .doc = "What files call it."},
    {PROP(Member, title, LINE), .doc = "Its name, as players see it."},
    {PROP(Member, look, TEXT), .doc = "The name of a look; by default its own name."},
    {PROP(Member, abilities, SET), .choices = ABILITY_NAMES, .doc = "What it can do as the leader."},
};
const Record MEMBER_RECORD = {RECORD(Member, MEMBER_FIELDS)};

/* What a lone room has in place of a game's own file. */
static const char LONE_GAME[] = "members:\n"
                                "- {name: bee, title: Bee, abilities: [help, toss, halt, fly]}\n"
                                "- {name: beetle, title: Beetle, abilities: [help, slash, dash, horn_dash, dig]}\n"
                                "- {name: moth, title: Moth, abilities: [help, freeze, icicle, shield]}\n"
                                "help_speaker: beetle\n";

static const Field GAME_FIELDS[] = {
    {PROP(Game, members, OTHER), .list = true, .record = &MEMBER_RECORD, .doc = "Everyone who can be in the party."},
    {PROP(Game, help_speaker, MEMBER), .doc = "The member who says the help text."},
    {PROP(Game, no_help, STEPS), .initial = "Nothing much to say about this place.",
     .doc = "What the help input says in a room without help."},
};
static const Record GAME_RECORD = {RECORD(Game, GAME_FIELDS)};

/* The keys of a game that a lone room may also have. */
static const Field START_FIELDS[] = {
    {PROP(Game, party, MEMBER), .list = true, .initial = "[bee, beetle, moth]",
     .doc = "The members at the start, leader first."},
    {PROP(Game, abilities, SET), .choices = ABILITY_NAMES, .doc = "Those unlocked at the start; by default all."},
    {NESTED(Game, tuning, TUNING_RECORD), .doc = "Numbers that replace the defaults."},
};
static const Record START_RECORD = {RECORD(Game, START_FIELDS)};

static Loader loader_new(Problems *problems) {
    Loader loader = {
        .reader = reader_new("", problems),
        .rooms = table_new("room", sizeof(Room)),
        .members = table_new("member", sizeof(Member)),
        .items = table_new("item", sizeof(Item)),
        .variables = table_new("flag", sizeof(Variable)),
        .events = table_new("event", sizeof(int32_t)),
        .objects = table_new("object", sizeof(ObjectDef)),
        .lines = g_array_new(false, true, sizeof(Line)),
        .steps = g_array_new(false, true, sizeof(Step)),
        .uses = variable_uses_new(),
        .after = NONE,
    };
    loader.reader.read_linked = read_linked;
    /* The Game's own struct comes first, and is filled in last. */
    memset(g_byte_array_set_size(loader.reader.block, sizeof(Game))->data, 0, sizeof(Game));
    variable_declare(&loader, "berries");
    return loader;
}

static void loader_clear(Loader *loader) {
    reader_clear(&loader->reader);
    Table *tables[] = {&loader->rooms,     &loader->members, &loader->items,
                       &loader->variables, &loader->events,  &loader->objects};
    for (size_t i = 0; i < COUNT(tables); i++) {
        table_clear(tables[i]);
    }
    g_array_unref(loader->lines);
    g_array_unref(loader->steps);
    g_array_unref(loader->uses);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loader, loader_clear)

/* Messages use the path as it was given. The Game keeps only `name`, so that its bytes do not depend on where it is. */
static void enter_file(Loader *loader, const Document *document, const char *name) {
    loader->reader.file = document->name;
    loader->file = reader_add_text(&loader->reader, name);
}

static void read_members(Loader *loader, const Node *node) {
    Node list = node_as_list(node);
    for (uint32_t i = 0; i < list.count; i++) {
        Member member = {0};
        read_record(&loader->reader, &list.items[i], "a member", &MEMBER_RECORD, &member);
        member.look = member.look ? member.look : member.name;
        int32_t index = table_declare(&loader->members, &loader->reader, node_given(&list.items[i], "name"));
        *TABLE_ROW(&loader->members, Member, index) = member;
    }
}

static void check_party(Loader *loader, const Node *node) {
    Reader *reader = &loader->reader;
    Span party = loader->game.party;
    if (party.count == 0 || party.count > PARTY_MAX) {
        reader_problem(reader, node,
                       party.count ? "'party' has more than %d members" : "'party' is empty; it takes 1 to %d members",
                       PARTY_MAX);
        return;
    }
    const int32_t *members = reader_at(reader, party.offset);
    for (uint32_t i = 0; i < party.count; i++) {
        for (uint32_t before = 0; before < i; before++) {
            if (members[i] != NONE && members[i] == members[before]) {
                reader_problem(reader, node, "'%s' is repeated in 'party'",
                               (const char *)loader->members.names->pdata[members[i]]);
                break;
            }
        }
    }
}

static void read_start(Loader *loader, const Node *map) {
    read_fields(&loader->reader, map, "a game", &START_RECORD, &loader->game);
    check_party(loader, node_get(map, "party"));
    const Node *abilities = node_get(map, "abilities");
    /* Nothing after the colon is an empty list, and null is the default. */
    if (!abilities || (node_is_null(abilities) && *abilities->text)) {
        loader->game.abilities = ABILITY_BIT(ABILITY_COUNT) - 1;
    }
}

/* NULL if there have been problems since `before`. */
static Game *finish(Loader *loader, unsigned before) {
    Reader *reader = &loader->reader;
    Game *game = &loader->game;
    check_variables(loader);
    game->rooms = reader_add_array(reader, loader->rooms.rows);
    game->members = reader_add_array(reader, loader->members.rows);
    game->items = reader_add_array(reader, loader->items.rows);
    game->variables = reader_add_array(reader, loader->variables.rows);
    game->lines = reader_add_array(reader, loader->lines);
    game->steps = reader_add_array(reader, loader->steps);
    if (reader->problems->count != before) {
        return NULL;
    }
    /* A little slack, so that ground at exactly the limit can be stood on. */
    game->floor_cosine = yaw_direction(game->tuning.slope_limit).z - 1e-4F;
    game->size = reader->block->len;
    Game *whole = g_realloc(g_byte_array_steal(reader->block, NULL), game->size);
    *whole = *game;
    lay_out_world(whole);
    return whole;
}

static Game *load_lone_room(const Document *document, Problems *problems) {
    unsigned before = problems->count;
    g_autoptr(Document) defaults = document_parse("the default game", LONE_GAME, strlen(LONE_GAME), problems);
    g_auto(Loader) loader = loader_new(problems);
    enter_file(&loader, defaults, defaults->name);
    read_members(&loader, node_get(&defaults->root, "members"));
    read_record(&loader.reader, &defaults->root, "a game", &GAME_RECORD, &loader.game);

    g_autofree char *base = g_filename_display_basename(document->name);
    enter_file(&loader, document, base);
    const Node *root = &document->root;
    if (!check_format(&loader.reader, root)) {
        return NULL;
    }
    char *extension = strrchr(base, '.');
    if (extension && extension > base) {
        *extension = '\0';
    }
    loader.game.start = table_add(&loader.rooms, base);
    check_keys(&loader.reader, root, "a room", (const Record *[]){&ROOM_RECORD, &START_RECORD, NULL});
    read_start(&loader, root);
    read_room(&loader, root, loader.game.start);
    const Room *room = TABLE_ROW(&loader.rooms, Room, loader.game.start);
    loader.game.id = room->name;
    loader.game.title = room->title;
    return finish(&loader, before);
}

Game *game_load(const char *path, Problems *problems) {
    g_autoptr(Document) document = document_load(path, problems);
    return document ? load_lone_room(document, problems) : NULL;
}

Game *game_load_text(const char *name, const char *text, size_t size, Problems *problems) {
    g_autoptr(Document) document = document_parse(name, text, size, problems);
    return document ? load_lone_room(document, problems) : NULL;
}

World *world_new(const Game *game, uint32_t seed) {
    return world_init(game, g_malloc0(game->layout.size), seed);
}

World *world_copy(const Game *game, const World *world) {
    return g_memdup2(world, game->layout.size);
}

Events *events_new(const Game *game) {
    return events_init(game, g_malloc(events_size(game)));
}

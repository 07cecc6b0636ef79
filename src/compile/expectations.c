#include "compile/expectations.h"

#include "compile/loader.h"
#include "compile/records.h"
#include "stored/recordings/start.h"

#include <string.h>

/* An entry of `expect`. */
typedef struct Written {
    Expectation claims;
    Vec3 at;
    uint32_t abilities, without;
    Bool has_at, has_abilities;
} Written;

static const Field FIELDS[] = {
    {KEY("name", Written, claims.name, TEXT), .doc = "What the report calls it."},
    {.name = "entrance", .type = FIELD_OTHER, .doc = "The object to start at. By default, the spawn."},
    {PROP(Written, at, VEC3), GIVEN(Written, has_at), .doc = "A position to start at instead."},
    {.name = "party", .type = FIELD_OTHER, .doc = "The members, the leader first."},
    {PROP(Written, abilities, SET), GIVEN(Written, has_abilities), ABILITY_CHOICES,
     .doc = "The only abilities that are unlocked at the start."},
    {PROP(Written, without, SET), ABILITY_CHOICES, .doc = "Abilities that are barred, even once unlocked."},
    {.name = "set", .type = FIELD_OTHER, .doc = "Flags and counters to start with."},
    {.name = "give", .type = FIELD_OTHER, .doc = "Items to start with."},
    {KEY("to", Written, claims.to, TEXT), .doc = "The target: an object, an item or a flag. By default, a goal."},
    {KEY("can_finish", Written, claims.can_finish, BOOL), .initial = "true",
     .doc = "Whether there is a way to the target."},
    {KEY("no_soft_lock", Written, claims.no_soft_lock, BOOL), .doc = "Whatever the player does, a way is left."},
    {KEY("needs", Written, claims.needs, SET), ABILITY_CHOICES,
     .doc = "There is no way with any one of these abilities barred."},
    {KEY("seconds", Written, claims.seconds, FLOAT), .min = 0.001F, .max = 100000, .unit = "seconds",
     .doc = "The budget of each search."},
    {KEY("skip", Written, claims.skip, TEXT), .doc = "Why the solver cannot test it. It is listed as not checked."},
};

static const char *check_entry(const void *value) {
    const Written *entry = value;
    if (!entry->claims.can_finish && (entry->claims.no_soft_lock || entry->claims.needs)) {
        return "'no_soft_lock' and 'needs' cannot go with 'can_finish: false'";
    }
    return entry->claims.needs & entry->without ? "an ability cannot be in both 'needs' and 'without'" : NULL;
}

const Record EXPECTATION_RECORD = {RECORD(Written, FIELDS), .check = check_entry};

/* A name or a list of them, or for `set` and `give` a mapping of names to numbers. */
static void read_start_names(Reader *reader, const Node *map, StartKey key, Start *start) {
    const Node *node = node_given(map, START_KEYS[key]);
    if (!node) {
        return;
    }
    bool numbered = node->kind == NODE_MAP && (key == START_SET || key == START_GIVE);
    Node list = numbered ? *node : node_as_list(node);
    if (node->kind == NODE_LIST && (key == START_ENTRANCE || (key == START_PARTY && !list.count))) {
        reader_expected(reader, node, START_KEYS[key], key == START_PARTY ? "at least one name" : "a name");
        return;
    }
    for (uint32_t i = 0; i < list.count; i++) {
        const Node *name = numbered ? node_key(node, i) : &list.items[i];
        const char *text = read_scalar(reader, name, START_KEYS[key], "a name");
        if (!text) {
            continue;
        }
        int32_t number = 1;
        if (numbered) {
            const Field field = {.name = text, .type = FIELD_INT, .min = key == START_SET ? -2e9F : 0, .max = 2e9F};
            bool truth = false;
            if (key == START_SET && node_bool(node_value(node, i), &truth)) {
                number = truth;
            } else {
                read_value(reader, &field, node_value(node, i), &number);
            }
        }
        start_add_name(start, (StartName){key, (char *)text, number, (char *)reader->file, name->line, NULL});
    }
}

static const Node *first_goal(const Node *room) {
    Node objects = node_as_list(node_get(room, "objects"));
    for (uint32_t i = 0; i < objects.count; i++) {
        const Node *type = node_get(&objects.items[i], "type");
        if (type && type->kind == NODE_SCALAR && strcmp(type->text, "goal") == 0) {
            return &objects.items[i];
        }
    }
    return NULL;
}

/* `map` is NULL for all the defaults. */
static Expectation read_expectation(Loader *loader, const Node *map, uint32_t line, int32_t room) {
    Reader *reader = &loader->reader;
    Written entry = {.claims = {.file = loader->file, .line = line}};
    read_record(reader, map, "an expectation", &EXPECTATION_RECORD, &entry);
    Inputs *inputs = inputs_new(0);
    inputs->start = (Start){
        .room = loader->game.lone ? NULL : g_strdup(loader->rooms.names->pdata[room]),
        .file = g_strdup(reader->file),
        .line = line,
        .has_at = entry.has_at,
        .at = entry.at,
        .has_abilities = entry.has_abilities,
        .abilities = entry.abilities,
        .without = entry.without,
    };
    const StartKey keys[] = {START_ENTRANCE, START_PARTY, START_SET, START_GIVE};
    for (size_t i = 0; i < COUNT(keys); i++) {
        read_start_names(reader, map, keys[i], &inputs->start);
    }
    if (entry.has_at && node_given(map, "entrance")) {
        reader_problem(reader, map, "give 'entrance' or 'at', not both");
    }
    start_name_abilities(&inputs->start, &loader->game);
    g_autoptr(GString) header = g_string_new("");
    start_format(header, &inputs->start);
    entry.claims.start = reader_add_text(reader, header->str);
    g_ptr_array_add(loader->starts, inputs);
    return entry.claims;
}

Span read_expectations(Loader *loader, const Node *map, int32_t room) {
    Node list = node_as_list(node_get(map, "expect"));
    const Node *goal = first_goal(map);
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Expectation));
    for (uint32_t i = 0; i < list.count; i++) {
        Expectation expectation = read_expectation(loader, &list.items[i], list.items[i].line, room);
        g_array_append_val(all, expectation);
    }
    if (goal && !list.count) {
        Expectation expectation = read_expectation(loader, NULL, goal->line, room);
        g_array_append_val(all, expectation);
    }
    return reader_add_array(&loader->reader, all);
}

bool link_expectations(Loader *loader, Game *game) {
    Problems *problems = loader->reader.problems;
    unsigned before = problems->count;
    guint next = 0;
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        Span span = game_room(game, room)->expectations;
        for (uint32_t i = 0; i < span.count; i++) {
            Expectation *expectation = (Expectation *)&GAME_ARRAY(game, Expectation, span)[i];
            const Inputs *inputs = loader->starts->pdata[next++];
            if (inputs->start.names) {
                start_check(game, inputs, problems);
            }
            const char *to = expectation->to ? game_text(game, expectation->to) : NULL;
            target_find(game, room, to, &expectation->target, inputs->start.file, expectation->line, problems);
        }
    }
    return problems->count == before;
}

Inputs *expectation_start(const Game *game, const Expectation *expectation) {
    g_auto(Problems) problems = {0};
    const char *header = game_text(game, expectation->start);
    Inputs *inputs = inputs_parse("expect", header, strlen(header), &problems);
    g_assert(inputs);
    return inputs;
}

#include "compile/creatures/behaviours.h"

#include "sim/creatures/creature.h"

static const char *behaviour_name(const Game *game, int32_t index) {
    const ObjectType *type = object_type(game, index);
    return !type ? NULL : type->behave ? type->name : "";
}

static bool has_behaviours(const Game *game) {
    const char *name = "";
    for (int32_t i = 0; name && !*name; i++) {
        name = behaviour_name(game, i);
    }
    return name;
}

/* It is named after its key, as in "guard/noticed", so that saves know it whatever else its owner gains. */
static int32_t add_part(Loader *loader, int32_t owner, const char *key, int32_t type, uint32_t props) {
    Table *objects = &loader->scope.objects;
    g_autoptr(GString) name = g_string_new(objects->names->pdata[owner]);
    do {
        g_string_append_printf(name, "/%s", key);
    } while (table_find(objects, name->str) != NONE);
    int32_t index = table_add(objects, name->str);
    ObjectDef *def = TABLE_ROW(objects, ObjectDef, owner);
    def->parts = (Span){def->parts.count ? def->parts.offset : (uint32_t)index, def->parts.count + 1};
    *TABLE_ROW(objects, ObjectDef, index) = (ObjectDef){.type = type,
                                                        .name = reader_add_text(&loader->reader, name->str),
                                                        .at = def->at,
                                                        .size = def->size,
                                                        .persistent = def->persistent,
                                                        .on_active = NONE,
                                                        .help = NONE,
                                                        .owner = owner,
                                                        .props = props};
    return index;
}

/* Returns its part, or 0. */
static int32_t add_behaviour(Loader *loader, int32_t owner, const Node *map, const char *key) {
    static const Field FIELDS[] = {{PROP(ObjectDef, type, OTHER)}};
    static const Record COMMON = {RECORD(ObjectDef, FIELDS)};
    const Node *node = node_given(map, key);
    if (!node) {
        return 0;
    }
    if (!has_behaviours(&loader->game)) {
        reader_problem(&loader->reader, node,
                       "the game's scripts add no behaviours; put a line such as require \"kit.roam\" in one");
        return 0;
    }
    Node pair[] = {{.line = node->line, .text = "type"}, *node};
    Node named = {.kind = NODE_MAP, .line = node->line, .count = 1, .items = pair};
    node = node->kind == NODE_SCALAR ? &named : node;
    int32_t index = read_type(loader, node, "a behaviour", behaviour_name);
    if (index == NONE) {
        return 0;
    }
    const ObjectType *type = object_type(&loader->game, index);
    check_keys(&loader->reader, node, type->name, (const Record *[]){&COMMON, &type->props, NULL});
    return add_part(loader, owner, key, index, add_fields(loader, node, type->name, &type->props));
}

void add_behaviours(Loader *loader, int32_t owner, const Node *map) {
    ObjectDef def = *TABLE_ROW(&loader->scope.objects, ObjectDef, owner);
    const ObjectType *type = def.type == NONE ? NULL : object_type(&loader->game, def.type);
    if (type != &NPC && type != &ENEMY) {
        return;
    }
    Creature creature = *(const Creature *)reader_at(&loader->reader, def.props);
    creature.behaviour = add_behaviour(loader, owner, map, "behaviour");
    creature.noticed = add_behaviour(loader, owner, map, "noticed");
    if (creature.behaviour || creature.noticed || creature.cone > 0 || creature.on_notice != NONE || creature.swims) {
        int32_t mind = 0;
        while (object_type(&loader->game, mind) != &MIND) {
            mind++;
        }
        creature.mind = add_part(loader, owner, "mind", mind, def.props);
        *(Creature *)reader_at(&loader->reader, def.props) = creature;
    }
}

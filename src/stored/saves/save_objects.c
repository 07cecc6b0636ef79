#include "stored/saves/save_objects.h"

#include "sim/bodies.h"
#include "sim/objects/appearance.h"

#include <string.h>

/* There is no telling which properties a game's own type works its state out from. */
static bool is_own_type(const ObjectDef *def) {
    return (uint32_t)def->type >= BUILT_IN_OBJECT_COUNT;
}

static void append_appearance(GString *out, Scope scope, const Appearance *appearance) {
    g_string_append(out, ", appearance: ");
    append_state(out, scope, &APPEARANCE_RECORD, appearance, false);
    g_string_append(out, ", look: ");
    append_quoted(out, game_text(scope.game, appearance->look));
    g_string_append(out, ", clip: ");
    append_quoted(out, game_text(scope.game, appearance->clip));
}

static Text read_art_name(const Sim *sim, const Node *node) {
    return node && node->kind == NODE_SCALAR && *node->text ? script_text(sim->game, sim->room, node->text) : 0;
}

void append_object_state(GString *out, Scope scope, const World *world, const ObjectDef *def) {
    const ObjectType *type = def_type(scope.game, def);
    g_autoptr(GString) props = g_string_new(NULL);
    append_state(props, scope, &type->props, GAME_AT(scope.game, char, def->props), is_own_type(def));
    g_string_append(out, "\n    is: ");
    append_state(out, scope, &OBJECT_RECORD, object_read(world, def), false);
    /* Every reader of format 1 passes over a key that it does not know here. */
    if (strcmp(props->str, "{}") != 0) {
        g_string_append_printf(g_string_truncate(out, out->len - 1), ", properties: %s}", props->str);
    }
    if (appearance_is_changed(appearance_read(world, def))) {
        append_appearance(g_string_truncate(out, out->len - 1), scope, appearance_read(world, def));
        g_string_append_c(out, '}');
    }
    g_string_append(out, "\n    state: ");
    append_state(out, scope, &type->state, object_read_state(world, def), true);
}

static Sim sim_in(Scope scope, World *world) {
    static const TfInput IDLE = {0};
    Sim sim = sim_begin(scope.game, world, &IDLE, NULL);
    sim.room = game_room(scope.game, scope.room);
    return sim;
}

bool read_object_state(SaveReader *save, const Node *entry, World *world, int32_t index) {
    Sim sim = sim_in(save->scope, world);
    Obj obj = object_get(&sim, index);
    const Record *props = &obj.type->props;
    const Node *is = node_get(entry, "is");
    g_autofree void *was = g_memdup2(obj.props, props->size);
    unsigned before = save->reader.problems->count;
    save->name_lost = false;
    obj.is->body = body_at(obj.is->body.pos);
    obj.is->trapped = false; /* a coil that is still there takes hold again */
    object_init_state(obj.type, obj.state);
    read_state(save, is, &OBJECT_RECORD, obj.is, false);
    Appearance *appearance = appearance_of(world, obj.def);
    if (appearance) {
        *appearance = USUAL_APPEARANCE;
        read_state(save, node_get(is, "appearance"), &APPEARANCE_RECORD, appearance, false);
        appearance->look = read_art_name(&sim, node_get(is, "look"));
        appearance->clip = read_art_name(&sim, node_get(is, "clip"));
    }
    if (!is_own_type(obj.def)) {
        read_state(save, node_get(entry, "state"), &obj.type->state, obj.state, true);
        read_state(save, node_get(is, "properties"), props, was, false);
    } else if (!read_edited_state(save, node_get(entry, "state"), &obj.type->state, obj.state) ||
               !read_edited_state(save, node_get(is, "properties"), props, was)) {
        return false;
    }
    if (!(obj.type->traits & TRAIT_MOVES)) {
        obj.is->body.pos = obj.def->at;
    }
    if (save->name_lost || save->reader.problems->count != before) {
        return false;
    }
    return obj.type->resume ? obj.type->resume(&sim, obj, was) : !was || memcmp(was, obj.props, props->size) == 0;
}

World *world_bare(const Game *game) {
    return world_prepare(game, g_malloc(game->layout.size), 0, game->start);
}

bool object_is_buried(Scope scope, World *bare, const ObjectDef *def, const Object *is) {
    const ObjectType *type = def_type(scope.game, def);
    if (!(type->traits & TRAIT_LOOSE) || is->gone || vzero(vsub(is->body.pos, def->at))) {
        return false;
    }
    /* Its feet may be in a slope, and its sides against a wall. */
    bare->room = scope.room;
    Sim sim = sim_in(scope, bare);
    return solid_within(&sim, box_form(vscale(def->size, 0.5F)), vraise(is->body.pos, def->size.y / 4), NONE);
}

void object_forget(const Game *game, World *world, const ObjectDef *def) {
    memset(WORLD_AT(world, Object, def->state), 0, object_size(game, def));
}

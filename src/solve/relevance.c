/* Builds a graph in which an edge says that one thing matters if another does, and spreads "matters" along it. */
#include "solve/relevance.h"

#include "solve/regions.h"

/* The first node always matters. After it come one for each counter, two for each step and two for each object. */
enum { ALWAYS, FIRST_COUNTER };

struct Relevance {
    int32_t first_step;
    int32_t *first_object; /* for each room */
    bool *matters;         /* for each node */
    int32_t nodes;
    Scale *scales;
};

/* An expression, which counts if its owner matters. */
typedef struct Reading {
    int32_t owner;
    Expression expression;
    bool as_value; /* and not only as true or false */
} Reading;

/* What the fields that are being read belong to. */
typedef struct Holder {
    int32_t node;
    int32_t room;
    int32_t step;   /* or NONE */
    bool scripted;  /* a script or the program's own code has the values */
    bool in_motion; /* its steps may start in the middle of a move */
    bool in_battle; /* each record in it stands alone, since the search does not play battles out */
} Holder;

typedef struct Analysis {
    const Game *game;
    Relevance *relevance;
    int32_t nodes;
    int32_t levels; /* the node that says whether each new level matters */
    GArray *edges, *readings, *transfers;
    GArray *motion; /* Edge: the first step can start in the middle of a move if the second, or ALWAYS, can */
    GArray *rooms;  /* int32_t: those that count, in the order in which they were found */
    bool *has_room;
    bool follows_rooms;
    Holder holder; /* of the transfers that are being taken */
} Analysis;

static int32_t counter_node(int32_t counter) {
    return FIRST_COUNTER + counter;
}

static int32_t step_node(const Relevance *relevance, int32_t step) {
    return step == NONE ? NONE : relevance->first_step + 2 * step;
}

/* It matters if the step does, or any after it. */
static int32_t rest_node(const Relevance *relevance, int32_t step) {
    return step == NONE ? NONE : step_node(relevance, step) + 1;
}

/* For its state. The next node is for whether it is present. */
static int32_t object_node(const Relevance *relevance, int32_t room, int32_t object) {
    return room == NONE || object < 0 ? NONE : relevance->first_object[room] + 2 * object;
}

static void link_nodes(GArray *edges, int32_t node, int32_t cause) {
    if (node != NONE && cause != NONE) {
        g_array_append_vals(edges, &(Edge){node, cause}, 1);
    }
}

static void matters_if(Analysis *analysis, int32_t node, int32_t cause) {
    link_nodes(analysis->edges, node, cause);
}

static void add_room(Analysis *analysis, int32_t room) {
    if (room != NONE && !analysis->has_room[room]) {
        analysis->has_room[room] = true;
        g_array_append_val(analysis->rooms, room);
    }
}

static void read_expression(Analysis *analysis, Holder holder, Expression expression, bool as_value) {
    for (uint32_t i = 0; i < expression.count; i++) {
        Op op = GAME_ARRAY(analysis->game, Op, expression)[i];
        int32_t counter = counter_read_by(analysis->game, op);
        if (counter != NONE) {
            matters_if(analysis, counter_node(counter), holder.node);
        } else if (op.code == OP_OBJECT) {
            matters_if(analysis, object_node(analysis->relevance, holder.room, op.operand), holder.node);
        }
    }
    if (expression.count) {
        g_array_append_vals(analysis->readings, &(Reading){holder.node, expression, as_value}, 1);
    }
}

/* A step's own list leads back into the steps after it, which do not depend on it unless the list goes elsewhere. */
static void read_list(Analysis *analysis, Holder holder, int32_t first, bool rejoins) {
    const Relevance *relevance = analysis->relevance;
    if (first == NONE) {
        return;
    }
    link_nodes(analysis->motion, step_node(relevance, first),
               holder.in_motion ? ALWAYS : step_node(relevance, holder.step));
    int32_t join = rejoins && holder.step != NONE ? game_step(analysis->game, holder.step)->next : NONE;
    int32_t step = first;
    for (uint32_t left = analysis->game->steps.count; join != NONE && step != join && step != NONE && left; left--) {
        matters_if(analysis, holder.node, step_node(relevance, step));
        step = game_step(analysis->game, step)->next;
    }
    if (step != join) {
        matters_if(analysis, holder.node, rest_node(relevance, first));
        matters_if(analysis, holder.node, rest_node(relevance, join));
    }
}

static void read_opaque(Analysis *analysis, int32_t counter) {
    matters_if(analysis, counter_node(counter), ALWAYS);
    analysis->relevance->scales[counter].opaque = true;
}

static void read_value(Analysis *analysis, Holder holder, const Field *field, const void *value) {
    const Game *game = analysis->game;
    int32_t index = field_is_index(field) ? *(const int32_t *)value : NONE;
    if (field->type == FIELD_EXPRESSION) {
        read_expression(analysis, holder, *(const Expression *)value, holder.scripted && field->max != 1);
    } else if (field->type == FIELD_AMOUNT && field->of_step) {
        read_expression(analysis, holder, ((const Amount *)value)->expression, true);
    } else if (field->type == FIELD_TEXT && field->literal) {
        Text text = *(const Text *)value;
        char sign = *game_text(game, text);
        if (sign == WORKED_OUT_NUMBER || sign == WORKED_OUT_TRUTH) {
            read_expression(analysis, holder, *GAME_AT(game, Expression, text - sizeof(Expression)), true);
        }
    } else if (field->type == FIELD_STEPS || field->type == FIELD_THREAD || field->type == FIELD_EVENT) {
        read_list(analysis, holder, index, field->type == FIELD_STEPS);
    } else if (field->type == FIELD_OBJECT || field->type == FIELD_ACTOR) {
        matters_if(analysis, object_node(analysis->relevance, holder.room, index), holder.node);
    } else if (field->type == FIELD_ROOM && (holder.step != NONE || analysis->follows_rooms)) {
        add_room(analysis, index);
    } else if (field->type == FIELD_VARIABLE && holder.scripted && index != NONE && game_extensions(game)) {
        read_opaque(analysis, index);
    }
}

static void read_record(Analysis *analysis, Holder holder, const Record *record, const void *values) {
    holder.node = holder.in_battle ? analysis->nodes++ : holder.node;
    EACH_FIELD (field, record) {
        const char *value = (const char *)values + field->offset;
        bool listed = field->list && field->type != FIELD_OTHER;
        uint32_t count = listed ? ((const Span *)(const void *)value)->count : 1;
        value = listed ? GAME_ARRAY(analysis->game, char, *(const Span *)(const void *)value) : value;
        for (uint32_t i = 0; i < count; i++, value += field_value_size(field)) {
            if (field->type == FIELD_RECORD || field->type == FIELD_INLINE) {
                Holder inner = holder;
                inner.in_motion |= holder.step == NONE;
                read_record(analysis, inner, field->record, value);
            } else {
                read_value(analysis, holder, field, value);
            }
        }
    }
}

static void take_transfer(void *context, Transfer given) {
    Analysis *analysis = context;
    Transfer transfer = simplest_transfer(analysis->game, given);
    Holder holder = analysis->holder;
    int32_t counter = counter_node(transfer.counter);
    if (transfer.kind != TRANSFER_LIMIT) {
        matters_if(analysis, holder.node, counter);
    }
    if (transfer.kind == TRANSFER_PRICE || transfer.kind == TRANSFER_LIMIT) {
        matters_if(analysis, counter, holder.node);
    }
    holder.node = counter;
    read_expression(analysis, holder, transfer.amount.expression, true);
    g_array_append_val(analysis->transfers, transfer);
}

static TransferSink sink_for(Analysis *analysis, Holder holder) {
    analysis->holder = holder;
    return (TransferSink){take_transfer, analysis};
}

static void read_step(Analysis *analysis, int32_t index) {
    const Relevance *relevance = analysis->relevance;
    const Step *step = game_step(analysis->game, index);
    Holder holder = {.node = step_node(relevance, index), .room = step->room, .step = index};
    StepRole role = probe_step_transfers(analysis->game, step, sink_for(analysis, holder));
    holder.scripted = role == STEP_ROLE_UNKNOWN;
    read_record(analysis, holder, &step_type(analysis->game, step->type)->args,
                GAME_AT(analysis->game, char, step->args));
    if (role != STEP_ROLE_NONE) {
        matters_if(analysis, holder.node, role == STEP_ROLE_SKIPS ? rest_node(relevance, step->next) : ALWAYS);
    }
    matters_if(analysis, rest_node(relevance, index), holder.node);
    matters_if(analysis, rest_node(relevance, index), rest_node(relevance, step->next));
    link_nodes(analysis->motion, step_node(relevance, step->next), holder.node);
}

static void read_object(Analysis *analysis, int32_t room, int32_t index) {
    const Game *game = analysis->game;
    const ObjectDef *def = room_object(game, game_room(game, room), index);
    const ObjectType *type = def_type(game, def);
    Purpose purpose = probe_purpose(game, def);
    int32_t state = object_node(analysis->relevance, room, index);
    Holder holder = {.node = state, .room = room, .step = NONE, .in_motion = true};
    bool passive = purpose == PURPOSE_ITEM || purpose == PURPOSE_BERRIES || purpose == PURPOSE_REPEATER ||
                   purpose == PURPOSE_SIGNAL;
    matters_if(analysis, state, !passive || was_read(game, READS_ANYTHING) ? ALWAYS : NONE);
    matters_if(analysis, state + 1, state);
    probe_object_transfers(game, def, sink_for(analysis, holder));
    read_list(analysis, holder, def->on_active, false);
    holder.node = state + 1;
    read_expression(analysis, holder, def->when, false);
    holder.node = purpose == PURPOSE_REPEATER ? state + 1 : state;
    holder.scripted = (uint32_t)def->type >= BUILT_IN_OBJECT_COUNT;
    holder.in_motion = holder.scripted || !type->interact;
    read_record(analysis, holder, &type->props, GAME_AT(game, char, def->props));
}

/* A door is followed only out of a room that is searched, but a warp may lead on to another without a move in between.
 */
static void read_rooms(Analysis *analysis, const Rules *rules, bool whole_game) {
    const Game *game = analysis->game;
    g_autofree int32_t *last_of = g_new(int32_t, game->rooms.count + game->steps.count);
    int32_t *earlier = last_of + game->rooms.count;
    for (uint32_t room = 0; room < game->rooms.count; room++) {
        last_of[room] = NONE;
        add_room(analysis, whole_game ? (int32_t)room : NONE);
    }
    for (int32_t i = 0; i < (int32_t)game->steps.count; i++) {
        int32_t room = game_step(game, i)->room;
        if (room == NONE) {
            read_step(analysis, i);
        } else {
            earlier[i] = last_of[room];
            last_of[room] = i;
        }
    }
    for (guint i = 0; i < analysis->rooms->len; i++) {
        int32_t room = *AT(analysis->rooms, int32_t, i);
        analysis->follows_rooms = is_followed(rules, room);
        for (int32_t object = 0; object < (int32_t)game_room(game, room)->objects.count; object++) {
            read_object(analysis, room, object);
        }
        for (int32_t step = last_of[room]; step != NONE; step = earlier[step]) {
            read_step(analysis, step);
        }
    }
    /* Nothing is known of the other rooms. */
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not see that g_autofree frees. */
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        for (int32_t i = 0; !analysis->has_room[room] && i < (int32_t)game_room(game, room)->objects.count; i++) {
            matters_if(analysis, object_node(analysis->relevance, room, i), ALWAYS);
        }
    }
}

static void read_party(Analysis *analysis) {
    const Game *game = analysis->game;
    Holder holder = {.node = NONE, .room = NONE, .step = NONE};
    int32_t health = counter_node(counter_of_health(game));
    int32_t experience = counter_node(counter_of_experience(game));
    probe_game_transfers(game, sink_for(analysis, holder));
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        const ItemTraits *traits = &game_item(game, i)->traits;
        holder.node = counter_node(counter_of_item(game, i));
        if (traits->usable) {
            read_list(analysis, holder, traits->use.steps, false);
            read_expression(analysis, holder, traits->use.when, false);
            scale_add_mark(&analysis->relevance->scales[counter_of_item(game, i)], 1);
        }
        if (traits->usable && amount_given(traits->use.cost)) {
            matters_if(analysis, health, rest_node(analysis->relevance, traits->use.steps));
        }
        matters_if(analysis, holder.node, traits->usable || traits->wearable ? health : NONE);
    }
    holder.node = analysis->levels = analysis->nodes++;
    for (uint32_t i = 0; i < game->level_options.count; i++) {
        read_record(analysis, holder, &LEVEL_OPTION_RECORD, &GAME_ARRAY(game, LevelOption, game->level_options)[i]);
    }
    matters_if(analysis, holder.node, health);
    matters_if(analysis, experience, holder.node);
    holder.in_battle = true;
    for (int32_t i = 0; i < (int32_t)game->enemies.count; i++) {
        read_record(analysis, holder, &ENEMY_DEF_RECORD, game_enemy(game, i));
    }
    for (int32_t i = 0; i < (int32_t)game->members.count; i++) {
        read_record(analysis, holder, &MEMBER_COMBAT_RECORD, &game_member(game, i)->combat);
    }
}

static void read_scripts(Analysis *analysis) {
    const Game *game = analysis->game;
    bool native = game_extensions(game) != NULL; /* what the program's own types read cannot be watched */
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        const Field *field = variable_field(game, i);
        bool named = i == VARIABLE_BERRIES || GAME_ARRAY(game, Variable, game->variables)[i].read;
        if ((was_read(game, reads_of_variable(i)) && !(field && field->mark == MARK_INCIDENTAL)) || (native && named) ||
            (i && i == game->scripts.gained)) {
            read_opaque(analysis, i);
        }
    }
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        if (was_read(game, reads_of_item(game, i)) || (native && game_item(game, i)->read)) {
            read_opaque(analysis, counter_of_item(game, i));
        }
    }
    if (was_read(game, READS_HEALTH)) {
        read_opaque(analysis, counter_of_health(game));
    }
    for (uint32_t i = 0; i < game->scripts.lists.count; i++) {
        read_list(analysis, (Holder){.node = NONE, .step = NONE, .in_motion = true},
                  GAME_ARRAY(game, int32_t, game->scripts.lists)[i], false);
    }
}

static void read_target(Analysis *analysis, Target target, int32_t home) {
    if (target.kind == TARGET_OBJECT) {
        matters_if(analysis, object_node(analysis->relevance, home, target.index), ALWAYS);
    } else if (target.kind == TARGET_ITEM || target.kind == TARGET_FLAG) {
        int32_t counter = target.kind == TARGET_ITEM ? counter_of_item(analysis->game, target.index) : target.index;
        matters_if(analysis, counter_node(counter), ALWAYS);
        scale_add_mark(&analysis->relevance->scales[counter], 0);
        scale_add_mark(&analysis->relevance->scales[counter], 1);
    }
}

static void read_unseen(Analysis *analysis, const Sights *sights) {
    for (int32_t i = 0; i < (int32_t)analysis->game->items.count; i++) {
        if (!sights->items[i]) {
            read_target(analysis, (Target){TARGET_ITEM, i}, NONE);
        }
    }
    for (int32_t i = 0; i < (int32_t)analysis->game->steps.count; i++) {
        if (sights->wanted_lines[i] != NONE && !sights->lines[sights->wanted_lines[i]]) {
            matters_if(analysis, step_node(analysis->relevance, i), ALWAYS);
        }
    }
}

static bool *spread(GArray *edges, int32_t nodes) {
    bool *marked = g_new0(bool, (gsize)MAX(nodes, ALWAYS + 1));
    marked[ALWAYS] = true;
    spread_backwards(edges, marked, (uint32_t)nodes);
    return marked;
}

/* Even a line of talk bars a way, if it can take the controls in the middle of a flight or a dash. */
static void note_interruptions(Analysis *analysis) {
    g_autofree bool *in_motion = spread(analysis->motion, analysis->nodes);
    for (int32_t i = 0; i < (int32_t)analysis->game->steps.count; i++) {
        int32_t node = step_node(analysis->relevance, i);
        bool stops = in_motion[node] && step_type(analysis->game, game_step(analysis->game, i)->type)->takes_control;
        matters_if(analysis, node, stops ? ALWAYS : NONE);
    }
}

static void fill_scales(const Analysis *analysis, const World *start) {
    const Game *game = analysis->game;
    const Relevance *relevance = analysis->relevance;
    g_autoptr(GArray) transfers = ARRAY_OF(Transfer);
    for (guint i = 0; i < analysis->transfers->len; i++) {
        Transfer transfer = *AT(analysis->transfers, Transfer, i);
        if (relevance->matters[counter_node(transfer.counter)]) {
            scales_note_transfer(game, relevance->scales, transfer);
            g_array_append_val(transfers, transfer);
        }
    }
    for (guint i = 0; i < analysis->readings->len; i++) {
        Reading reading = *AT(analysis->readings, Reading, i);
        if (relevance->matters[reading.owner]) {
            (reading.as_value ? scales_note_value : scales_note_condition)(game, relevance->scales, reading.expression);
        }
    }
    for (int32_t level = 2; relevance->matters[analysis->levels] && level <= game->tuning.max_level; level++) {
        scale_add_mark(&relevance->scales[counter_of_experience(game)], probe_experience_for(game, level));
    }
    scales_finish(game, relevance->scales, transfers, start);
}

Relevance *relevance_new(const Rules *rules, bool whole_game, const World *start) {
    const Game *game = rules->game;
    Relevance *relevance = g_new(Relevance, 1);
    *relevance = (Relevance){.first_step = counter_node(counter_of_health(game)) + 1,
                             .first_object = g_new(int32_t, game->rooms.count),
                             .scales = scales_new(game)};
    Analysis analysis = {.game = game,
                         .relevance = relevance,
                         .nodes = step_node(relevance, (int32_t)game->steps.count),
                         .edges = ARRAY_OF(Edge),
                         .readings = ARRAY_OF(Reading),
                         .transfers = ARRAY_OF(Transfer),
                         .motion = ARRAY_OF(Edge),
                         .rooms = ARRAY_OF(int32_t),
                         .has_room = g_new0(bool, game->rooms.count)};
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        relevance->first_object[room] = analysis.nodes;
        analysis.nodes += 2 * (int32_t)game_room(game, room)->objects.count;
    }
    add_room(&analysis, rules->home);
    add_room(&analysis, start->room);
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        add_room(&analysis, is_followed(rules, room) ? room : NONE);
    }
    read_rooms(&analysis, rules, whole_game);
    read_party(&analysis);
    read_scripts(&analysis);
    read_target(&analysis, rules->target, rules->home);
    if (rules->sights) {
        read_unseen(&analysis, rules->sights);
    }
    note_interruptions(&analysis);
    relevance->matters = spread(analysis.edges, analysis.nodes);
    relevance->nodes = analysis.nodes;
    fill_scales(&analysis, start);
    GArray *arrays[] = {analysis.edges, analysis.readings, analysis.transfers, analysis.motion, analysis.rooms};
    for (size_t i = 0; i < COUNT(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    g_free(analysis.has_room);
    return relevance;
}

void relevance_free(Relevance *relevance) {
    scales_free(relevance->scales);
    g_free(relevance->first_object);
    g_free(relevance->matters);
    g_free(relevance);
}

uint64_t relevance_hash(const Relevance *relevance) {
    uint64_t hash = 0;
    for (int32_t node = 0; node < relevance->nodes; node++) {
        hash = mix(hash, relevance->matters[node]);
    }
    for (const Scale *scale = relevance->scales; scale->marks; scale++) {
        hash = mix(mix(mix(hash, (uint64_t)scale->least), (uint64_t)scale->most), (uint64_t)scale->period);
    }
    return hash;
}

bool counter_matters(const Rules *rules, int32_t counter) {
    return rules->relevance->matters[counter_node(counter)];
}

const Scale *counter_scale(const Rules *rules, int32_t counter) {
    return &rules->relevance->scales[counter];
}

bool steps_matter(const Rules *rules, int32_t first) {
    return first != NONE && rules->relevance->matters[rest_node(rules->relevance, first)];
}

Bearing object_bearing(const Rules *rules, int32_t room, int32_t object) {
    const bool *matters = &rules->relevance->matters[object_node(rules->relevance, room, object)];
    return matters[0] ? BEARING_STATE : matters[1] ? BEARING_PRESENCE : BEARING_NONE;
}

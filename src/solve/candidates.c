/* Chooses the moves that are worth trying from a node. */
#include "solve/steering/air_strikes.h"
#include "solve/worker.h"

enum {
    AIMS_ASIDE = 6, /* on each side of an object's middle */
    SHORT_DASH = 2,
    LONG_DASH = 24,
};

#define FAR_REACH 4.0F /* beyond which a game's own ability is aimed like a thrown one */
#define CLOSE_BY 1.5F
#define AWAY_REACH 4.0F /* how far from its entrance a party in another room looks for the way back */

void find_strikable(Worker *worker, const World *world, bool ever) {
    const Game *game = worker->shared->rules.game;
    g_array_set_size(worker->strikable, 0);
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        const ObjectType *type = def_type(game, def);
        bool changes = ever && AT(worker->line.changes, LastChanges, i)->state > 0;
        bool scripted = def->owner == NONE && object_is_scripted(game, def);
        if ((type->strike || scripted) && (object_read(world, def)->present || changes) &&
            !hasher_ignores(worker->shared->hasher, world, def)) {
            Area area = area_of(changes && type->traits & TRAIT_MOVES ? worker->line.changing : object_box(world, def));
            g_array_append_vals(worker->strikable,
                                &(Strikable){area, type->strike ? object_tags(game, def) : 0, scripted}, 1);
        }
    }
}

static PlayerMove ability_move(MoveKind kind, int32_t ability, int direction, int amount) {
    return (PlayerMove){
        .kind = (uint8_t)kind, .direction = (uint8_t)direction, .amount = (uint8_t)amount, .ability = (int8_t)ability};
}

static PlayerMove plain_move(MoveKind kind, int direction, int amount) {
    return ability_move(kind, NONE, direction, amount);
}

static MoveResult try_plain(Worker *worker, int32_t from, MoveKind kind, int direction, int amount) {
    return try_move(worker, from, plain_move(kind, direction, amount));
}

static bool has_direction(uint32_t directions, int direction) {
    return directions >> (unsigned)direction & 1U;
}

static bool is_fine(const Worker *worker) {
    return worker->shared->rules.resolution < 1;
}

static bool tries_all(const Worker *worker) {
    return worker->shared->rules.all_moves;
}

static bool is_own(const Worker *worker, int32_t ability) {
    return worker->shared->rules.abilities->own & ABILITY_BIT(ability);
}

bool can_use(const Worker *worker, const World *world, int32_t ability) {
    return !worker->away && switches_for(&worker->shared->rules, world, ability) != NONE && !probe_is_holding(world);
}

/* The step between directions: 8 are tried at the first resolution, and all 16 at the finer. */
static int direction_step(const Worker *worker) {
    return is_fine(worker) ? 1 : 2;
}

/* Tries longer and longer moves while each arrives where it aims. Returns the first length that does not. */
static int try_lengths(Worker *worker, int32_t from, PlayerMove move, int stride, int most) {
    int length = stride;
    for (; length <= MIN(most, UINT8_MAX); length += stride) {
        move.amount = (uint8_t)length;
        if (!try_move(worker, from, move).arrived) {
            break;
        }
    }
    return length;
}

static void try_flights(Worker *worker, int32_t from, int32_t ability, int direction, bool edge) {
    Reach reach = worker->shared->rules.abilities->reach[ability];
    float distance = reach.ticks ? (float)reach.ticks * reach.speed * TICK_SECONDS : INFINITY;
    int range = (int)minf(distance, UINT8_MAX) + 4;
    try_lengths(worker, from, ability_move(MOVE_FLY, ability, direction, 0), direction_step(worker), range);
    if (is_fine(worker)) {
        try_lengths(worker, from, ability_move(MOVE_GLIDE, ability, direction, 0), 2, range);
    }
    for (int length = range - 2; edge && is_fine(worker) && length <= MIN(range + 2, UINT8_MAX); length += 2) {
        try_move(worker, from, ability_move(MOVE_SOAR, ability, direction, length));
    }
}

/* A loose object can be in very many places, and straight flights round each take most of a search. At the first
 * resolution they are left to steering, which flies only to new ground, unless something hangs in the air. */
static bool is_only_by_loose_object(const Worker *worker, const World *world, Vec3 pos) {
    const Game *game = worker->shared->rules.game;
    float ground = INFINITY;
    float highest = -INFINITY;
    for (int32_t i = 0; !is_fine(worker) && i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        Box box = object_box(world, def);
        if (!object_read(world, def)->present) {
            continue;
        }
        if (!(def_type(game, def)->traits & TRAIT_LOOSE)) {
            highest = maxf(highest, box.min.y);
        } else if (object_read(world, def)->solid && box_overlaps(box, box_grow((Box){pos, pos}, CLOSE_BY))) {
            ground = minf(ground, box.min.y);
        }
    }
    return ground < INFINITY && highest < ground + game->tuning.member_height;
}

/* Where walking does not simply work, there is a wall, an edge or a hazard to get past. */
static void try_crossing(Worker *worker, const World *world, int32_t from, int direction, bool edge) {
    int short_of = try_lengths(worker, from, plain_move(MOVE_JUMP, direction, 0), 1, UINT8_MAX);
    if (edge) {
        try_plain(worker, from, MOVE_LEAP, direction, 0);
    }
    for (int length = 2; edge && is_fine(worker) && length <= MIN(short_of, UINT8_MAX); length++) {
        try_plain(worker, from, MOVE_LEAP, direction, length);
    }
    /* Steering looks for ground that stays put. These are for the rest. */
    const AbilityList *air_jumps = &worker->shared->rules.abilities->air_jumps;
    for (int32_t i = 0; worker->line.activity != ACTIVITY_STATIC && i < air_jumps->count; i++) {
        if (can_use(worker, world, air_jumps->items[i])) {
            try_lengths(worker, from, ability_move(MOVE_JUMP, air_jumps->items[i], direction, 0), 1, UINT8_MAX);
        }
    }
}

static void try_flying(Worker *worker, const World *world, int32_t from, int direction, bool edge) {
    const AbilityList *flights = &worker->shared->rules.abilities->flights;
    for (int32_t i = 0; i < flights->count; i++) {
        if (can_use(worker, world, flights->items[i]) &&
            !is_only_by_loose_object(worker, world, spot_pos(AT(worker->nodes, FloodNode, from)->spot))) {
            try_flights(worker, from, flights->items[i], direction, edge);
        }
    }
}

/* Tries the move with each ability of the list that the party can use. */
static void try_with_each(Worker *worker, const World *world, int32_t from, const AbilityList *list, PlayerMove move) {
    for (int32_t i = 0; i < list->count; i++) {
        if (can_use(worker, world, list->items[i])) {
            move.ability = (int8_t)list->items[i];
            try_move(worker, from, move);
        }
    }
}

/* Tries long walks in all directions. Single squares are slower, as each is rounded up to a slice and follows an axis.
 */
static void try_runs(Worker *worker, int32_t from) {
    const Rules *rules = &worker->shared->rules;
    float spare = (float)rules->slice_ticks - rules->resolution / (rules->game->tuning.walk_speed * TICK_SECONDS);
    int squares = (int)clampf(ceilf((float)rules->slice_ticks / maxf(spare, 0.01F)), 4, 24);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (direction % 4 == 0 || try_plain(worker, from, MOVE_WALK, direction, 3).arrived) {
            try_plain(worker, from, MOVE_WALK, direction, squares - 1);
        }
    }
}

static bool may_react(const Worker *worker, const Strikable *thing, int32_t ability) {
    return thing->tags & worker->shared->rules.abilities->tags[ability] || (thing->scripted && is_own(worker, ability));
}

/* The party may have to be elsewhere by the time that what a tap left behind has done its work. */
static void try_strike(Worker *worker, int32_t from, PlayerMove move) {
    MoveResult result = try_move(worker, from, move);
    if (!result.left_behind || !result.effect || !tries_all(worker) || worker->line.activity == ACTIVITY_TIMED) {
        return;
    }
    uint64_t key = mix(2, result.effect);
    if (map_get(&worker->tried, key) == NONE) {
        Pilot pilot = play_effect(worker, AT(worker->effects, Transition, worker->effects->len - 1));
        map_add(&worker->tried, key, !pilot.reached && !pilot.lost && worker->after.activity == ACTIVITY_TIMED);
    }
    if (map_get(&worker->tried, key)) {
        move.amount = TAP_AND_GO;
        try_move(worker, from, move);
    }
}

/* The move that aims along `way`, from the nearest of the directions. */
static PlayerMove aimed(PlayerMove move, Vec3 way) {
    move.direction = 0;
    for (int direction = 1; direction < DIRECTIONS; direction++) {
        bool nearer = vdot(way, direction_of(direction)) > vdot(way, direction_of(move.direction));
        move.direction = nearer ? (uint8_t)direction : move.direction;
    }
    move.bend = (int8_t)roundf(BENDS * vdot(way, vright(direction_of(move.direction))) /
                               vdot(way, direction_of(move.direction)));
    return move;
}

/* The line to an object that is clear and nearest to its middle. Zero if there is none within the move's reach. */
static Vec3 clear_shot(Worker *worker, FloodNode node, Area area, Reach reach) {
    Vec3 pos = spot_pos(node.spot);
    Vec3 to = vec3((area.min_x + area.max_x) / 2 - pos.x, 0, (area.min_z + area.max_z) / 2 - pos.z);
    float size = maxf(area.max_x - area.min_x, area.max_z - area.min_z) / 2 + reach.radius;
    if (vlength(to) > reach.length + size || vlength(to) < size) {
        return vec3(0, 0, 0);
    }
    const World *world = timeline_world(&worker->line, node.slice);
    for (int i = 0; i <= 2 * AIMS_ASIDE; i++) {
        int aside = i % 2 ? (i + 1) / 2 : -i / 2;
        Vec3 way = vmad(to, vright(vunit(to, to)), size * (float)aside / AIMS_ASIDE);
        if (probe_throw_is_clear(worker->shared->rules.game, world, pos, vscale(way, 1 - size / vlength(to)))) {
            return way;
        }
    }
    /* What is in the way may be about to move. */
    return worker->line.activity == ACTIVITY_STATIC ? vec3(0, 0, 0) : to;
}

/* Aims at each object, at whatever angle gets to it. */
static void try_aiming(Worker *worker, int32_t from, PlayerMove move) {
    Reach reach = worker->shared->rules.abilities->reach[move.ability];
    for (guint i = 0; i < worker->strikable->len; i++) {
        Strikable thing = *AT(worker->strikable, Strikable, i);
        Vec3 way = may_react(worker, &thing, move.ability)
                       ? clear_shot(worker, *AT(worker->nodes, FloodNode, from), thing.area, reach)
                       : vec3(0, 0, 0);
        if (!vzero(way)) {
            try_strike(worker, from, aimed(move, way));
        }
    }
}

/* Whether something that feels such a strike may be within this reach, in about this direction. */
static bool may_strike(const Worker *worker, int32_t ability, Vec3 pos, Vec3 way, float reach, float width) {
    Vec3 tip = vmad(pos, way, reach);
    Area area = area_of(box_grow((Box){vmin(pos, tip), vmax(pos, tip)}, width));
    for (guint i = 0; i < worker->strikable->len; i++) {
        const Strikable *thing = AT(worker->strikable, Strikable, i);
        if (may_react(worker, thing, ability) && areas_meet(area, thing->area)) {
            return true;
        }
    }
    return false;
}

/* An ability that strikes is tried only towards things that react to it. Any other is tried in every direction. One of
 * the game's own may also move the leader, so it is tried in the `awkward` directions too. */
static void try_directions(Worker *worker, int32_t from, PlayerMove move, uint32_t awkward) {
    const AbilityType *type = ability_type(worker->shared->rules.game, move.ability);
    uint32_t tags = worker->shared->rules.abilities->tags[move.ability];
    Reach reach = worker->shared->rules.abilities->reach[move.ability];
    Vec3 pos = spot_pos(AT(worker->nodes, FloodNode, from)->spot);
    float width = reach.radius + 0.1F;
    bool own = is_own(worker, move.ability);
    bool near = !tags || may_strike(worker, move.ability, pos, vec3(0, 0, 0), 0, reach.length + width);
    awkward = own ? awkward : 0;
    for (int direction = 0; (near || awkward) && direction < DIRECTIONS; direction += direction_step(worker)) {
        move.direction = (uint8_t)direction;
        if (!tags || has_direction(awkward, direction) ||
            (near && may_strike(worker, move.ability, pos, direction_of(direction), reach.length, width))) {
            try_strike(worker, from, move);
        }
        if (has_direction(awkward, direction) && move.kind == MOVE_TAP && !ability_stands(type)) {
            try_move(worker, from, ability_move(MOVE_TAP, move.ability, direction, TAP_AND_WALK));
        }
    }
    if (near && tries_all(worker) && (type->thrown || (own && reach.length > FAR_REACH))) {
        try_aiming(worker, from, move);
    }
}

/* A dash is at full speed at once, so a run-up gains nothing but time. */
static void try_dashes(Worker *worker, int32_t from, int32_t ability, uint32_t awkward, bool hurried) {
    for (int direction = 0; direction < DIRECTIONS; direction += 2) {
        if ((hurried || has_direction(awkward, direction)) &&
            try_move(worker, from, ability_move(MOVE_DASH, ability, direction, SHORT_DASH)).arrived) {
            try_move(worker, from, ability_move(MOVE_DASH, ability, direction, LONG_DASH));
        }
    }
}

static void try_abilities(Worker *worker, const World *world, int32_t from, uint32_t awkward, bool hurried) {
    const AbilityTable *table = worker->shared->rules.abilities;
    for (int32_t i = 0; i < table->taps.count; i++) {
        if (can_use(worker, world, table->taps.items[i])) {
            try_directions(worker, from, ability_move(MOVE_TAP, table->taps.items[i], NO_DIRECTION, 0), awkward);
        }
    }
    for (int32_t i = 0; i < table->aimed_holds.count; i++) {
        int32_t ability = table->aimed_holds.items[i];
        if (can_use(worker, world, ability)) {
            try_directions(worker, from, ability_move(MOVE_AIMED_HOLD, ability, NO_DIRECTION, 0), awkward);
            if (tries_all(worker)) {
                try_directions(worker, from, ability_move(MOVE_AIMED_HOLD, ability, NO_DIRECTION, 1), awkward);
            }
        }
    }
    for (int32_t i = 0; i < table->dashes.count; i++) {
        if (can_use(worker, world, table->dashes.items[i])) {
            try_dashes(worker, from, table->dashes.items[i], awkward, hurried);
        }
    }
    try_with_each(worker, world, from, &table->holds, plain_move(MOVE_HOLD, NO_DIRECTION, 0));
    if (worker->shared->rules.game->reads_leader) {
        try_plain(worker, from, MOVE_SWITCH, NO_DIRECTION, 0);
    }
}

/* Whether all moves were tried from this spot at an earlier slice, with the same objects within reach of an ability,
 * and none close by about to change. Skipping them assumes that no move needs something far off to change while it is
 * under way. */
static bool was_tried_sooner(Worker *worker, FloodNode node) {
    Timeline *line = &worker->line;
    Box at = {spot_pos(node.spot), spot_pos(node.spot)};
    float far = worker->shared->rules.abilities->longest_strike + CLOSE_BY;
    uint64_t key = mix(mix(mix(0, node.spot), timeline_context(line, area_of(box_grow(at, far)), node.slice, 0)),
                       timeline_context(line, area_of(box_grow(at, CLOSE_BY)), node.slice, 1));
    return !map_raise(&worker->tried, key, UINT32_MAX - node.slice);
}

/* Runs and dashes over open ground only save time. If the party has stood here sooner with everything as it is now, it
 * could have made them then, and waited. */
static bool is_worth_hurrying(Worker *worker, FloodNode node) {
    Timeline *line = &worker->line;
    if (line->activity != ACTIVITY_TIMED || worker->unhurried) {
        return false;
    }
    uint64_t key = mix(mix(1, node.spot), timeline_context(line, area_of(line->changing), node.slice, 0));
    return map_raise(&worker->tried, key, UINT32_MAX - node.slice);
}

/* Whether an object hangs above, which makes jumps and flights worth trying on open ground too. */
static bool has_overhead(const Worker *worker, const World *world, Vec3 pos) {
    const Game *game = worker->shared->rules.game;
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        Box box = object_box(world, object_def(game, world, i));
        if (box.min.y > pos.y + game->tuning.member_height &&
            areas_meet(area_of(box), area_of(box_grow((Box){pos, pos}, 1)))) {
            return true;
        }
    }
    return false;
}

static void try_everything(Worker *worker, int32_t from) {
    FloodNode node = *AT(worker->nodes, FloodNode, from);
    const World *world = timeline_world(&worker->line, node.slice);
    uint32_t awkward = 0; /* a bit for each direction within 45 degrees of one that cannot simply be walked */
    uint32_t edges = 0;   /* the same, but only where the cause is an edge or a hazard and not a wall */
    uint32_t drops = 0;   /* a bit for each direction that leads straight off an edge */
    uint32_t low = 0;     /* the same, for any cause but a wall that is too tall to get onto, and stays so */
    uint32_t lower = 0;   /* the same, by jumping alone */
    Area beside = area_of(box_grow((Box){spot_pos(node.spot), spot_pos(node.spot)}, CLOSE_BY));
    bool steady = !areas_meet(beside, area_of(worker->line.changing)) && !worker->shared->rules.abilities->own;
    for (int direction = 0; direction < DIRECTIONS; direction += DIRECTIONS / 4) {
        MoveResult walk = try_plain(worker, from, MOVE_WALK, direction, 0);
        drops |= walk.plain || walk.blocked ? 0 : 1U << (unsigned)direction;
        for (int off = -2; off <= 2 && !walk.plain; off++) {
            uint32_t bit = 1U << (unsigned)((direction + off + DIRECTIONS) % DIRECTIONS);
            awkward |= bit;
            edges |= walk.blocked ? 0 : bit;
            low |= walk.walled && steady ? 0 : bit;
            lower |= walk.high && steady ? 0 : bit;
        }
    }
    bool hurried = is_worth_hurrying(worker, node);
    if (is_fine(worker) && hurried) {
        try_runs(worker, from);
    }
    if (!spot_on_grid(node.spot, worker->shared->rules.resolution)) {
        try_plain(worker, from, MOVE_WALK, NO_DIRECTION, 0);
    }
    if (worker->line.activity != ACTIVITY_STATIC) {
        try_plain(worker, from, MOVE_WAIT, NO_DIRECTION, 0);
    }
    if (probe_is_holding(world) || leader_is(world, IS_SUBMARINE)) {
        try_plain(worker, from, MOVE_RELEASE, NO_DIRECTION, 0);
    }
    /* In a state that repeats, the same chance comes again, so moves are tried only at every second slice. */
    if (probe_only_walks(world) || (worker->line.activity > ACTIVITY_TIMED && node.slice % 2)) {
        return;
    }
    if (worker->skip_retries && worker->line.activity == ACTIVITY_TIMED) {
        if (was_tried_sooner(worker, node)) {
            assume(&worker->shared->rules, ASSUME_FIRST_CHANCE);
            return;
        }
        find_strikable(worker, world, false);
    }
    MoveResult jump = try_plain(worker, from, MOVE_JUMP, NO_DIRECTION, 0);
    try_choices(worker, from);
    bool talks = jump.scripted && !jump.arrived;
    if (leader_is(world, IS_SUBMARINE)) {
        return;
    }
    bool overhead = tries_all(worker) && has_overhead(worker, world, spot_pos(node.spot));
    if (overhead) {
        try_with_each(worker, world, from, &worker->shared->rules.abilities->flights,
                      plain_move(MOVE_FLY, NO_DIRECTION, 0));
    }
    for (int direction = 0; direction < DIRECTIONS && !talks; direction += direction_step(worker)) {
        if (overhead || has_direction(edges ? awkward : lower, direction)) {
            try_crossing(worker, world, from, direction, has_direction(edges, direction));
        }
        if (overhead || has_direction(edges ? awkward : low, direction)) {
            try_flying(worker, world, from, direction, has_direction(edges, direction));
        }
    }
    if (!probe_is_holding(world)) {
        try_abilities(worker, world, from, awkward, hurried);
    }
    if (tries_all(worker) && !talks) {
        try_air_strikes(worker, world, from, drops);
    }
}

bool is_too_far_away(const Worker *worker, Spot spot) {
    const World *world = worker->line.worlds->pdata[0];
    return worker->away && vdistance(spot_pos(spot), world->player.body.pos) >= AWAY_REACH;
}

void look_from(Worker *worker, int32_t from) {
    static const TfKey MENU_KEYS[] = {TF_JUMP, TF_DOWN, TF_UP, TF_ABILITY, TF_LEFT, TF_RIGHT};
    const Timeline *line = &worker->line;
    const World *world = line->worlds->pdata[0];
    FloodNode node = *AT(worker->nodes, FloodNode, from);
    if (world_mode(world) != MODE_FIELD) {
        /* Only a map has places that up and down do not reach. */
        size_t keys = COUNT(MENU_KEYS) - (screen_open(world) == SCREEN_MAP ? 0 : 2);
        for (size_t i = 0; i < keys && !world->ended && !is_hung(line->rules->game, world); i++) {
            try_plain(worker, from, MOVE_PRESS, NO_DIRECTION, (int)MENU_KEYS[i]);
        }
    } else if (line->activity == ACTIVITY_TIMED && node.slice >= line->end) {
        PlayerMove wait = plain_move(MOVE_WAIT, NO_DIRECTION, 0);
        MoveResult result = attempt(worker, node, wait);
        if (!result.effect && !result.lost) {
            result.effect = EFFECT_WAITED;
        }
        Transition waited = {from, NONE, wait, result};
        if (result.effect) {
            g_array_append_val(worker->effects, waited);
        }
    } else if (!is_too_far_away(worker, node.spot)) {
        try_everything(worker, from);
    }
}

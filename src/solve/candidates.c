/* Chooses the moves that are worth trying from a node. */
#include "solve/worker.h"

enum {
    LONGEST_DETOUR = 6, /* units ahead, of a jump or a flight round a wall */
    SHORT_DASH = 2,
    LONG_DASH = 24,
};

#define CLOSE_BY 1.5F
#define AWAY_REACH 4.0F /* how far from its entrance a party in another room looks for the way back */

void find_strikable(Worker *worker, const World *world, bool ever) {
    const Game *game = worker->shared->rules.game;
    g_array_set_size(worker->strikable, 0);
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        const ObjectType *type = def_type(game, def);
        bool changes = ever && AT(worker->line.changes, LastChanges, i)->state > 0;
        if (type->strike && (object_read(world, def)->present || changes) &&
            !hasher_ignores(worker->shared->hasher, world, def)) {
            Area area = area_of(changes && type->traits & TRAIT_MOVES ? worker->line.changing : object_box(world, def));
            g_array_append_vals(worker->strikable, &(Strikable){area, type_feels(type)}, 1);
        }
    }
}

static MoveResult try_move(Worker *worker, int32_t from, MoveKind kind, int direction, int amount) {
    return try_bent(worker, from, kind, direction, amount, 0);
}

static bool has_direction(uint32_t directions, int direction) {
    return directions >> (unsigned)direction & 1U;
}

static bool is_fine(const Worker *worker) {
    return worker->shared->rules.resolution < 1;
}

static bool can_use(const Worker *worker, const World *world, Ability ability) {
    return !worker->away && switches_for(worker->shared->rules.game, world, (int32_t)ability) != NONE;
}

/* The step between directions: 8 are tried at the first resolution, and all 16 at the finer. */
static int direction_step(const Worker *worker) {
    return is_fine(worker) ? 1 : 2;
}

/* Tries longer and longer moves while each arrives where it aims. Returns the first length that does not. */
static int try_lengths(Worker *worker, int32_t from, MoveKind kind, int direction, int stride, int most) {
    int length = stride;
    while (length <= MIN(most, UINT8_MAX) && try_move(worker, from, kind, direction, length).arrived) {
        length += stride;
    }
    return length;
}

/* Where walking does not simply work, there is a wall, an edge or a hazard to get past. */
static void try_crossing(Worker *worker, const World *world, int32_t from, int direction, bool edge) {
    const Tuning *tuning = &worker->shared->rules.game->tuning;
    int short_of = try_lengths(worker, from, MOVE_JUMP, direction, 1, UINT8_MAX);
    if (edge) {
        try_move(worker, from, MOVE_LEAP, direction, 0);
    }
    for (int length = 2; edge && is_fine(worker) && length <= MIN(short_of, UINT8_MAX); length++) {
        try_move(worker, from, MOVE_LEAP, direction, length);
    }
    if (!is_holding(world) && can_use(worker, world, ABILITY_FLY)) {
        int range =
            (int)minf((float)tuning->fly_ticks * tuning->walk_speed * tuning->fly_pace * TICK_SECONDS, UINT8_MAX) + 4;
        try_lengths(worker, from, MOVE_FLY, direction, direction_step(worker), range);
        if (is_fine(worker)) {
            try_lengths(worker, from, MOVE_GLIDE, direction, 2, range);
        }
        for (int length = range - 2; edge && is_fine(worker) && length <= MIN(range + 2, UINT8_MAX); length += 2) {
            try_move(worker, from, MOVE_SOAR, direction, length);
        }
    }
}

/* From a ledge, the way past a wall may be through the air beside it. */
static void try_detours(Worker *worker, const World *world, int32_t from, int direction) {
    bool flies = !is_holding(world) && can_use(worker, world, ABILITY_FLY);
    for (int side = -1; side <= 1; side += 2) {
        for (int length = 2; length <= LONGEST_DETOUR; length++) {
            try_bent(worker, from, MOVE_JUMP, direction, length, side);
            if (flies) {
                try_bent(worker, from, MOVE_FLY, direction, length, side);
            }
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
        if (direction % 4 == 0 || try_move(worker, from, MOVE_WALK, direction, 3).arrived) {
            try_move(worker, from, MOVE_WALK, direction, squares - 1);
        }
    }
}

/* Aims straight at each object that lies between two of the directions. */
static void try_aiming(Worker *worker, int32_t from, Ability ability, float reach) {
    Vec3 pos = spot_pos(AT(worker->nodes, FloodNode, from)->spot);
    for (guint i = 0; i < worker->strikable->len; i++) {
        Area area = AT(worker->strikable, Strikable, i)->area;
        if (!(AT(worker->strikable, Strikable, i)->tags & TAG_BOOMERANG)) {
            continue;
        }
        Vec3 to = vec3((area.min_x + area.max_x) / 2 - pos.x, 0, (area.min_z + area.max_z) / 2 - pos.z);
        for (int direction = 0; direction < DIRECTIONS && vlength(to) < reach; direction++) {
            float ahead = vdot(to, direction_of(direction));
            float aside = vdot(to, vright(direction_of(direction)));
            if (fabsf(aside) < 0.2F * ahead && fabsf(aside) > 0.4F) {
                try_bent(worker, from, MOVE_TAP, direction, (int)ability, (int)(BENDS * aside / ahead));
            }
        }
    }
}

/* Whether something that feels such a strike may be within this reach, in about this direction. */
static bool may_strike(const Worker *worker, uint32_t tags, Vec3 pos, Vec3 way, float reach, float width) {
    Vec3 tip = vmad(pos, way, reach);
    Area area = area_of(box_grow((Box){vmin(pos, tip), vmax(pos, tip)}, width));
    for (guint i = 0; i < worker->strikable->len; i++) {
        const Strikable *thing = AT(worker->strikable, Strikable, i);
        if (thing->tags & tags && areas_meet(area, thing->area)) {
            return true;
        }
    }
    return false;
}

static void try_taps(Worker *worker, const World *world, int32_t from) {
    const Tuning *tuning = &worker->shared->rules.game->tuning;
    const struct {
        Ability ability;
        uint32_t tags;
        float reach, width;
    } taps[] = {
        {ABILITY_SLASH, TAG_HORN, tuning->horn_length, tuning->horn_width / 2},
        {ABILITY_TOSS, TAG_BOOMERANG, tuning->toss_range, 3 * tuning->boomerang_radius},
        {ABILITY_HALT, TAG_BOOMERANG | TAG_HALT, tuning->toss_range, tuning->halt_reach},
        {ABILITY_FREEZE, TAG_FREEZE, tuning->freeze_ahead + 1, 0.5F},
        {ABILITY_ICICLE, TAG_FREEZE | TAG_ICICLE, tuning->freeze_ahead, 0.5F},
    };
    Vec3 pos = spot_pos(AT(worker->nodes, FloodNode, from)->spot);
    for (size_t i = 0; i < COUNT(taps); i++) {
        float width = taps[i].width + 0.1F;
        if (!can_use(worker, world, taps[i].ability) ||
            !may_strike(worker, taps[i].tags, pos, pos, 0, taps[i].reach + width)) {
            continue;
        }
        for (int direction = 0; direction < DIRECTIONS; direction += direction_step(worker)) {
            if (may_strike(worker, taps[i].tags, pos, direction_of(direction), taps[i].reach, width)) {
                try_move(worker, from, MOVE_TAP, direction, (int)taps[i].ability);
            }
        }
        if (is_fine(worker) && taps[i].ability == ABILITY_TOSS) {
            try_aiming(worker, from, ABILITY_TOSS, taps[i].reach + 2 * width);
        }
    }
}

static void try_abilities(Worker *worker, const World *world, int32_t from, uint32_t awkward, bool hurried) {
    try_taps(worker, world, from);
    /* A dash is at full speed at once, so a run-up gains nothing but time. */
    for (int direction = 0; can_use(worker, world, ABILITY_DASH) && direction < DIRECTIONS; direction += 2) {
        if ((hurried || has_direction(awkward, direction)) &&
            try_move(worker, from, MOVE_DASH, direction, SHORT_DASH).arrived) {
            try_move(worker, from, MOVE_DASH, direction, LONG_DASH);
        }
    }
    static const Ability HOLDS[] = {ABILITY_DIG, ABILITY_SHIELD};
    for (size_t i = 0; i < COUNT(HOLDS); i++) {
        if (can_use(worker, world, HOLDS[i])) {
            try_move(worker, from, MOVE_HOLD, NO_DIRECTION, (int)HOLDS[i]);
        }
    }
    if (worker->shared->rules.game->reads_leader) {
        try_move(worker, from, MOVE_SWITCH, NO_DIRECTION, 0);
    }
}

/* Whether all moves were tried from this spot at an earlier slice, with the same objects within reach of an ability,
 * and none close by about to change. Skipping them assumes that no move needs something far off to change while it is
 * under way. */
static bool was_tried_sooner(Worker *worker, FloodNode node) {
    Timeline *line = &worker->line;
    Box at = {spot_pos(node.spot), spot_pos(node.spot)};
    float far = worker->shared->rules.game->tuning.toss_range + CLOSE_BY;
    uint64_t key = mix(mix(mix(0, node.spot), timeline_context(line, area_of(box_grow(at, far)), node.slice, 0)),
                       timeline_context(line, area_of(box_grow(at, CLOSE_BY)), node.slice, 1));
    return !map_raise(&worker->tried, key, UINT32_MAX - node.slice);
}

/* Runs and dashes over open ground only save time. If the party has stood here sooner with everything as it is now, it
 * could have made them then, and waited. */
static bool is_worth_hurrying(Worker *worker, FloodNode node) {
    Timeline *line = &worker->line;
    if (line->activity != ACTIVITY_TIMED) {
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
    for (int direction = 0; direction < DIRECTIONS; direction += DIRECTIONS / 4) {
        MoveResult walk = try_move(worker, from, MOVE_WALK, direction, 0);
        for (int off = -2; off <= 2 && !walk.plain; off++) {
            uint32_t bit = 1U << (unsigned)((direction + off + DIRECTIONS) % DIRECTIONS);
            awkward |= bit;
            edges |= walk.blocked ? 0 : bit;
        }
    }
    bool hurried = is_worth_hurrying(worker, node);
    if (is_fine(worker) && hurried) {
        try_runs(worker, from);
    }
    if (!spot_on_grid(node.spot, worker->shared->rules.resolution)) {
        try_move(worker, from, MOVE_WALK, NO_DIRECTION, 0);
    }
    if (worker->line.activity != ACTIVITY_STATIC) {
        try_move(worker, from, MOVE_WAIT, NO_DIRECTION, 0);
    }
    if (is_holding(world) || leader_is(world, IS_SUBMARINE)) {
        try_move(worker, from, MOVE_RELEASE, NO_DIRECTION, 0);
    }
    /* In a state that repeats, the same chance comes again, so moves are tried only at every second slice. */
    if (leader_is(world, IS_DIGGING | IS_SHIELDED) || (worker->line.activity > ACTIVITY_TIMED && node.slice % 2)) {
        return;
    }
    if (worker->skip_retries && worker->line.activity == ACTIVITY_TIMED) {
        if (was_tried_sooner(worker, node)) {
            return;
        }
        find_strikable(worker, world, false);
    }
    bool talks = try_move(worker, from, MOVE_JUMP, NO_DIRECTION, 0).scripted;
    if (leader_is(world, IS_SUBMARINE)) {
        return;
    }
    bool overhead = is_fine(worker) && has_overhead(worker, world, spot_pos(node.spot));
    if (overhead && !is_holding(world) && can_use(worker, world, ABILITY_FLY)) {
        try_move(worker, from, MOVE_FLY, NO_DIRECTION, 0);
    }
    for (int direction = 0; direction < DIRECTIONS && !talks; direction += direction_step(worker)) {
        if (overhead || has_direction(awkward, direction)) {
            try_crossing(worker, world, from, direction, has_direction(edges, direction));
        }
        if (is_fine(worker) && edges && direction % 4 == 0 && has_direction(awkward & ~edges, direction)) {
            try_detours(worker, world, from, direction);
        }
    }
    if (!is_holding(world)) {
        try_abilities(worker, world, from, awkward, hurried);
    }
}

void look_from(Worker *worker, int32_t from) {
    static const TfKey MENU_KEYS[] = {TF_JUMP, TF_DOWN, TF_UP, TF_ABILITY};
    const Timeline *line = &worker->line;
    const World *world = line->worlds->pdata[0];
    FloodNode node = *AT(worker->nodes, FloodNode, from);
    if (world_mode(world) != MODE_FIELD) {
        for (size_t i = 0; i < COUNT(MENU_KEYS) && !world->ended && !is_hung(line->rules->game, world); i++) {
            try_move(worker, from, MOVE_PRESS, NO_DIRECTION, (int)MENU_KEYS[i]);
        }
    } else if (line->activity == ACTIVITY_TIMED && node.slice >= line->end) {
        MoveResult result = attempt(worker, node, (PlayerMove){.kind = MOVE_WAIT, .direction = NO_DIRECTION});
        if (!result.effect && !result.lost) {
            result.effect = EFFECT_WAITED;
        }
        Transition waited = {from, NONE, {.kind = MOVE_WAIT, .direction = NO_DIRECTION}, result};
        if (result.effect) {
            g_array_append_val(worker->effects, waited);
        }
    } else if (!worker->away || vdistance(spot_pos(node.spot), world->player.body.pos) < AWAY_REACH) {
        try_everything(worker, from);
    }
}

/* Which moves are worth trying from where. */
#include "solve/explore.h"

enum {
    LONGEST_DETOUR = 6, /* units ahead, of a jump or a flight round a wall */
    SHORT_DASH = 2,
    LONG_DASH = 24,
};

#define CLOSE_BY 1.5F
#define AWAY_REACH 4.0F /* from where it came in, for a party that looks for the way back */

void find_strikable(Explorer *explorer, const World *world, bool ever) {
    const Game *game = explorer->shared->rules.game;
    g_array_set_size(explorer->strikable, 0);
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        const ObjectType *type = def_type(game, def);
        bool changes = ever && AT(explorer->line.changes, Changes, i)->steady > 0;
        if (type->strike && (object_read(world, def)->present || changes) &&
            !marks_idle(explorer->shared->marks, world, def)) {
            Area area = area_of(changes && type->traits & TRAIT_MOVES ? explorer->line.stir : object_box(world, def));
            g_array_append_vals(explorer->strikable, &(Strikable){area, type_feels(type)}, 1);
        }
    }
}

static Upshot try_deed(Explorer *explorer, int32_t from, DeedKind kind, int direction, int amount) {
    return try_bent(explorer, from, kind, direction, amount, 0);
}

static bool is_fine(const Explorer *explorer) {
    return explorer->shared->rules.resolution < 1;
}

static bool can_use(const Explorer *explorer, const World *world, Ability ability) {
    return !explorer->away && switches_for(explorer->shared->rules.game, world, (int32_t)ability) != NONE;
}

/* Eight directions at the first resolution, and all at the finer. */
static int turn(const Explorer *explorer) {
    return is_fine(explorer) ? 1 : 2;
}

/* Farther and farther, for as long as it gets as far as it aims. Returns the first length that it does not get to. */
static int try_lengths(Explorer *explorer, int32_t from, DeedKind kind, int direction, int stride, int most) {
    int length = stride;
    while (length <= MIN(most, UINT8_MAX) && try_deed(explorer, from, kind, direction, length).arrived) {
        length += stride;
    }
    return length;
}

/* Where walking does not simply work, there is a wall, an edge or a hazard to get past. */
static void try_crossing(Explorer *explorer, const World *world, int32_t from, int direction, bool edge) {
    const Tuning *tuning = &explorer->shared->rules.game->tuning;
    int short_of = try_lengths(explorer, from, DEED_JUMP, direction, 1, UINT8_MAX);
    if (edge) {
        try_deed(explorer, from, DEED_LEAP, direction, 0);
    }
    for (int length = 2; edge && is_fine(explorer) && length <= MIN(short_of, UINT8_MAX); length++) {
        try_deed(explorer, from, DEED_LEAP, direction, length);
    }
    if (!is_holding(world) && can_use(explorer, world, ABILITY_FLY)) {
        int range =
            (int)minf((float)tuning->fly_ticks * tuning->walk_speed * tuning->fly_pace * TICK_SECONDS, UINT8_MAX) + 4;
        try_lengths(explorer, from, DEED_FLY, direction, turn(explorer), range);
        if (is_fine(explorer)) {
            try_lengths(explorer, from, DEED_GLIDE, direction, 2, range);
        }
        for (int length = range - 2; edge && is_fine(explorer) && length <= MIN(range + 2, UINT8_MAX); length += 2) {
            try_deed(explorer, from, DEED_SOAR, direction, length);
        }
    }
}

/* From a ledge, the way past a wall may be through the air beside it. */
static void try_detours(Explorer *explorer, const World *world, int32_t from, int direction) {
    bool flies = !is_holding(world) && can_use(explorer, world, ABILITY_FLY);
    for (int side = -1; side <= 1; side += 2) {
        for (int length = 2; length <= LONGEST_DETOUR; length++) {
            try_bent(explorer, from, DEED_JUMP, direction, length, side);
            if (flies) {
                try_bent(explorer, from, DEED_FLY, direction, length, side);
            }
        }
    }
}

/* Short steps lose time to the beat, and go only four ways. */
static void try_runs(Explorer *explorer, int32_t from) {
    const Rules *rules = &explorer->shared->rules;
    float spare = (float)rules->beat - rules->resolution / (rules->game->tuning.walk_speed * TICK_SECONDS);
    int squares = (int)clampf(ceilf((float)rules->beat / maxf(spare, 0.01F)), 4, 24);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (direction % 4 == 0 || try_deed(explorer, from, DEED_WALK, direction, 3).arrived) {
            try_deed(explorer, from, DEED_WALK, direction, squares - 1);
        }
    }
}

/* Straight at each thing that lies between this direction and the next ones. */
static void try_aiming(Explorer *explorer, int32_t from, Ability ability, float reach) {
    Vec3 pos = spot_pos(AT(explorer->stands, Stand, from)->spot);
    for (guint i = 0; i < explorer->strikable->len; i++) {
        Area area = AT(explorer->strikable, Strikable, i)->area;
        if (!(AT(explorer->strikable, Strikable, i)->tags & TAG_BOOMERANG)) {
            continue;
        }
        Vec3 to = vec3((area.min_x + area.max_x) / 2 - pos.x, 0, (area.min_z + area.max_z) / 2 - pos.z);
        for (int direction = 0; direction < DIRECTIONS && vlength(to) < reach; direction++) {
            float ahead = vdot(to, direction_of(direction));
            float aside = vdot(to, vright(direction_of(direction)));
            if (fabsf(aside) < 0.2F * ahead && fabsf(aside) > 0.4F) {
                try_bent(explorer, from, DEED_TAP, direction, (int)ability, (int)(BENDS * aside / ahead));
            }
        }
    }
}

/* Whether something that feels such a strike may be within this reach, in about this direction. */
static bool may_strike(const Explorer *explorer, uint32_t tags, Vec3 pos, Vec3 way, float reach, float width) {
    Vec3 tip = vmad(pos, way, reach);
    Area area = area_of(box_grow((Box){vmin(pos, tip), vmax(pos, tip)}, width));
    for (guint i = 0; i < explorer->strikable->len; i++) {
        const Strikable *thing = AT(explorer->strikable, Strikable, i);
        if (thing->tags & tags && areas_meet(area, thing->area)) {
            return true;
        }
    }
    return false;
}

static void try_taps(Explorer *explorer, const World *world, int32_t from) {
    const Tuning *tuning = &explorer->shared->rules.game->tuning;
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
    Vec3 pos = spot_pos(AT(explorer->stands, Stand, from)->spot);
    for (size_t i = 0; i < COUNT(taps); i++) {
        float width = taps[i].width + 0.1F;
        if (!can_use(explorer, world, taps[i].ability) ||
            !may_strike(explorer, taps[i].tags, pos, pos, 0, taps[i].reach + width)) {
            continue;
        }
        for (int direction = 0; direction < DIRECTIONS; direction += turn(explorer)) {
            if (may_strike(explorer, taps[i].tags, pos, direction_of(direction), taps[i].reach, width)) {
                try_deed(explorer, from, DEED_TAP, direction, (int)taps[i].ability);
            }
        }
        if (is_fine(explorer) && taps[i].ability == ABILITY_TOSS) {
            try_aiming(explorer, from, ABILITY_TOSS, taps[i].reach + 2 * width);
        }
    }
}

static void try_abilities(Explorer *explorer, const World *world, int32_t from, uint32_t awkward, bool hurried) {
    try_taps(explorer, world, from);
    /* A dash is at full speed at once, so a run-up gains nothing but time. */
    for (int direction = 0; can_use(explorer, world, ABILITY_DASH) && direction < DIRECTIONS; direction += 2) {
        if ((hurried || awkward >> (unsigned)direction & 1U) &&
            try_deed(explorer, from, DEED_DASH, direction, SHORT_DASH).arrived) {
            try_deed(explorer, from, DEED_DASH, direction, LONG_DASH);
        }
    }
    static const Ability HOLDS[] = {ABILITY_DIG, ABILITY_SHIELD};
    for (size_t i = 0; i < COUNT(HOLDS); i++) {
        if (can_use(explorer, world, HOLDS[i])) {
            try_deed(explorer, from, DEED_HOLD, NO_DIRECTION, (int)HOLDS[i]);
        }
    }
    if (explorer->shared->rules.game->reads_leader) {
        try_deed(explorer, from, DEED_SWITCH, NO_DIRECTION, 0);
    }
}

/* Whether everything has been tried from this spot sooner, with the same objects within a toss, and none close by about
 * to change. Leaving it at that assumes that no move needs something far off to change while it is under way. */
static bool was_tried_sooner(Explorer *explorer, Stand stand) {
    Timeline *line = &explorer->line;
    Box at = {spot_pos(stand.spot), spot_pos(stand.spot)};
    float far = explorer->shared->rules.game->tuning.toss_range + CLOSE_BY;
    uint64_t key = mix(mix(mix(0, stand.spot), timeline_context(line, area_of(box_grow(at, far)), stand.beat, 0)),
                       timeline_context(line, area_of(box_grow(at, CLOSE_BY)), stand.beat, 1));
    return !map_raise(&explorer->tried, key, UINT32_MAX - stand.beat);
}

/* Runs and dashes over open ground only save time. If the party has stood here sooner with everything as it is now, it
 * could have made them then, and waited. */
static bool is_worth_hurrying(Explorer *explorer, Stand stand) {
    Timeline *line = &explorer->line;
    if (line->tempo != TEMPO_TIMED) {
        return false;
    }
    uint64_t key = mix(mix(1, stand.spot), timeline_context(line, area_of(line->stir), stand.beat, 0));
    return map_raise(&explorer->tried, key, UINT32_MAX - stand.beat);
}

/* Open ground is no reason to stay on it, if something hangs above. */
static bool has_overhead(const Explorer *explorer, const World *world, Vec3 pos) {
    const Game *game = explorer->shared->rules.game;
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        Box box = object_box(world, object_def(game, world, i));
        if (box.min.y > pos.y + game->tuning.member_height &&
            areas_meet(area_of(box), area_of(box_grow((Box){pos, pos}, 1)))) {
            return true;
        }
    }
    return false;
}

static void try_everything(Explorer *explorer, int32_t from) {
    Stand stand = *AT(explorer->stands, Stand, from);
    const World *world = timeline_world(&explorer->line, stand.beat);
    uint32_t awkward = 0; /* a bit for each direction within 45 degrees of one that cannot simply be walked */
    uint32_t edges = 0;   /* likewise, where that is not for a wall */
    for (int direction = 0; direction < DIRECTIONS; direction += DIRECTIONS / 4) {
        Upshot walk = try_deed(explorer, from, DEED_WALK, direction, 0);
        for (int off = -2; off <= 2 && !walk.plain; off++) {
            uint32_t bit = 1U << (unsigned)((direction + off + DIRECTIONS) % DIRECTIONS);
            awkward |= bit;
            edges |= walk.blocked ? 0 : bit;
        }
    }
    bool hurried = is_worth_hurrying(explorer, stand);
    if (is_fine(explorer) && hurried) {
        try_runs(explorer, from);
    }
    if (!spot_on_grid(stand.spot, explorer->shared->rules.resolution)) {
        try_deed(explorer, from, DEED_WALK, NO_DIRECTION, 0);
    }
    if (explorer->line.tempo != TEMPO_CALM) {
        try_deed(explorer, from, DEED_WAIT, NO_DIRECTION, 0);
    }
    if (is_holding(world) || leader_is(world, IS_SUBMARINE)) {
        try_deed(explorer, from, DEED_RELEASE, NO_DIRECTION, 0);
    }
    /* What goes round will come round again, so every other moment will do. */
    if (leader_is(world, IS_DIGGING | IS_SHIELDED) || (explorer->line.tempo > TEMPO_TIMED && stand.beat % 2)) {
        return;
    }
    if (explorer->sparing && explorer->line.tempo == TEMPO_TIMED) {
        if (was_tried_sooner(explorer, stand)) {
            return;
        }
        find_strikable(explorer, world, false);
    }
    bool talks = try_deed(explorer, from, DEED_JUMP, NO_DIRECTION, 0).scripted;
    if (leader_is(world, IS_SUBMARINE)) {
        return;
    }
    bool overhead = is_fine(explorer) && has_overhead(explorer, world, spot_pos(stand.spot));
    if (overhead && !is_holding(world) && can_use(explorer, world, ABILITY_FLY)) {
        try_deed(explorer, from, DEED_FLY, NO_DIRECTION, 0);
    }
    for (int direction = 0; direction < DIRECTIONS && !talks; direction += turn(explorer)) {
        if (overhead || awkward >> (unsigned)direction & 1U) {
            try_crossing(explorer, world, from, direction, edges >> (unsigned)direction & 1U);
        }
        if (is_fine(explorer) && edges && direction % 4 == 0 && (awkward & ~edges) >> (unsigned)direction & 1U) {
            try_detours(explorer, world, from, direction);
        }
    }
    if (!is_holding(world)) {
        try_abilities(explorer, world, from, awkward, hurried);
    }
}

void look_from(Explorer *explorer, int32_t from) {
    static const TfKey MENU_KEYS[] = {TF_JUMP, TF_DOWN, TF_UP, TF_ABILITY};
    const Timeline *line = &explorer->line;
    const World *world = line->worlds->pdata[0];
    Stand stand = *AT(explorer->stands, Stand, from);
    if (world_mode(world) != MODE_FIELD) {
        for (size_t i = 0; i < COUNT(MENU_KEYS) && !world->ended && !is_hung(line->rules->game, world); i++) {
            try_deed(explorer, from, DEED_PRESS, NO_DIRECTION, (int)MENU_KEYS[i]);
        }
    } else if (line->tempo == TEMPO_TIMED && stand.beat >= line->end) {
        Upshot upshot = attempt(explorer, stand, (Deed){.kind = DEED_WAIT, .direction = NO_DIRECTION});
        upshot.effect = upshot.effect || upshot.lost ? upshot.effect : EFFECT_WAITED;
        Try waited = {from, NONE, {.kind = DEED_WAIT, .direction = NO_DIRECTION}, upshot};
        g_array_append_vals(explorer->effects, &waited, upshot.effect != 0);
    } else if (!explorer->away || vdistance(spot_pos(stand.spot), world->player.body.pos) < AWAY_REACH) {
        try_everything(explorer, from);
    }
}

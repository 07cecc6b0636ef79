/* The flood: every stand that moves lead to. */
#include "solve/explore.h"

enum { ROUNDS_PLANNED = 4 }; /* of an endless state, that a route may wait through */

Doubt out_of_time(const Shared *shared) {
    if (shared->options->stop && *shared->options->stop) {
        return DOUBT_STOPPED;
    }
    return g_get_monotonic_time() > shared->deadline ? DOUBT_TIME : DOUBT_NONE;
}

Explorer *explorer_new(const Shared *shared) {
    const Game *game = shared->rules.game;
    Explorer *explorer = g_new(Explorer, 1);
    *explorer = (Explorer){.shared = shared,
                           .line = timeline_new(&shared->rules, shared->marks),
                           .after = timeline_new(&shared->rules, shared->marks),
                           .world = g_malloc(game->layout.size),
                           .events = events_new(game),
                           .own = memo_new(),
                           .lessons = ARRAY_OF(Lesson),
                           .stands = ARRAY_OF(Stand),
                           .steps = ARRAY_OF(Try),
                           .effects = ARRAY_OF(Try),
                           .strikable = ARRAY_OF(Strikable),
                           .changes = ARRAY_OF(Change)};
    return explorer;
}

void explorer_free(Explorer *explorer) {
    timeline_clear(&explorer->line);
    timeline_clear(&explorer->after);
    g_free(explorer->world);
    g_free(explorer->events);
    memo_clear(&explorer->own);
    map_clear(&explorer->stand_index);
    map_clear(&explorer->tried);
    GArray *arrays[] = {explorer->lessons, explorer->stands,    explorer->steps,
                        explorer->effects, explorer->strikable, explorer->changes};
    for (size_t i = 0; i < COUNT(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    g_free(explorer);
}

void explorer_start(Explorer *explorer, const World *world) {
    const Shared *shared = explorer->shared;
    const Game *game = shared->rules.game;
    timeline_start(&explorer->line, world);
    memo_empty(&explorer->own);
    explorer->rescue = (Upshot){0};
    g_array_set_size(explorer->lessons, 0);
    explorer->away = world->room != shared->rules.home && !shared->options->whole_game;

    bool lively = explorer->line.tempo != TEMPO_CALM;
    uint64_t stance = (uint64_t)world->player.state << 2U | (uint64_t)is_holding(world) << 1U | lively;
    stance = mix(mix((uint64_t)world->room, stance), game->reads_leader ? (uint64_t)world->party.order[0] + 1 : 0);
    for (int32_t ability = NONE; ability < ABILITY_COUNT; ability++) {
        int32_t switches = MAX(switches_for(game, world, ability), 0);
        /* What one member can do makes no difference to another, or to a walk or a jump. */
        bool uses = ability != NONE || is_holding(world) || world->player.state != STATE_FREE;
        explorer->movers[ability + 1] =
            mix(mix(stance, uses ? member_abilities(game, world, world->party.order[switches]) : 0),
                lively || game->reads_leader ? (uint64_t)switches : 0);
    }
    find_strikable(explorer, world, true);
}

static int32_t add_stand(Explorer *explorer, Stand stand) {
    uint32_t index = map_add(&explorer->stand_index, mix(mix(0, stand.spot), stand.beat), explorer->stands->len);
    if (index == explorer->stands->len) {
        g_array_append_val(explorer->stands, stand);
    }
    return (int32_t)index;
}

/* The beat at which a stand is filed, or NONE if it is too late to be worth looking from. */
static int64_t filed_beat(const Explorer *explorer, uint32_t beat, int32_t ground) {
    const Timeline *line = &explorer->line;
    if (line->tempo == TEMPO_ENDLESS) {
        bool skips = beat >= line->end && !explorer->planning && !timeline_goes_round(line, ground);
        return skips ? 0 : beat < line->end * (explorer->planning ? ROUNDS_PLANNED : 2) ? (int64_t)beat : NONE;
    }
    return line->tempo == TEMPO_CYCLIC ? beat % line->end : line->stops ? MIN(beat, line->end) : beat;
}

Upshot try_bent(Explorer *explorer, int32_t from, DeedKind kind, int direction, int amount, int bend) {
    Stand stand = *AT(explorer->stands, Stand, from);
    Try tried = {from, NONE, {(uint8_t)kind, (uint8_t)direction, (uint8_t)amount, (int8_t)bend}, {0}};
    tried.upshot = attempt(explorer, stand, tried.deed);
    if (tried.upshot.effect || tried.upshot.reached) {
        g_array_append_val(explorer->effects, tried);
        explorer->won |= tried.upshot.reached;
    } else if (!tried.upshot.lost && (tried.upshot.to != stand.spot || kind == DEED_WAIT)) {
        int64_t beat = filed_beat(explorer, stand.beat + tried.upshot.beats, tried.upshot.ground);
        if (beat != NONE) {
            tried.to = add_stand(explorer, (Stand){tried.upshot.to, (uint32_t)beat, stand.source});
            g_array_append_val(explorer->steps, tried);
        }
    }
    return tried.upshot;
}

/* Each thread has one flood. Their arrays may have as much again to grow into. */
static bool is_too_large(const Explorer *explorer) {
    const SolveOptions *options = explorer->shared->options;
    size_t arrays = explorer->stands->len * sizeof(Stand) +
                    (explorer->steps->len + explorer->effects->len) * sizeof(Try) +
                    explorer->lessons->len * sizeof(Lesson) + memo_bytes(&explorer->own);
    return options->bytes &&
           2 * arrays > options->bytes / (options->threads ? options->threads : g_get_num_processors());
}

bool explorer_flood(Explorer *explorer, const Spot *from, uint32_t count) {
    map_empty(&explorer->stand_index);
    map_empty(&explorer->tried);
    g_array_set_size(explorer->stands, 0);
    g_array_set_size(explorer->steps, 0);
    g_array_set_size(explorer->effects, 0);
    for (uint32_t i = 0; i < count; i++) {
        add_stand(explorer, (Stand){from[i], 0, explorer->stands->len});
    }
    explorer->sources = explorer->stands->len;
    explorer->won = false;
    for (guint i = 0; i < explorer->stands->len && !(explorer->won && explorer->hasty); i++) {
        if (i % 32 == 0 && (out_of_time(explorer->shared) || is_too_large(explorer))) {
            return false;
        }
        look_from(explorer, (int32_t)i);
    }
    return true;
}

uint32_t moment_of(const Explorer *explorer, const Try *effect) {
    bool counts = explorer->line.tempo == TEMPO_TIMED && effect->upshot.effect != EFFECT_WAITED;
    return counts ? AT(explorer->stands, Stand, effect->from)->beat + effect->upshot.beats : 0;
}

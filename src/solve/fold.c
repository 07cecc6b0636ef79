#include "solve/fold.h"

#include "sim/bodies.h"

#include <string.h>

/* Of the moments at which a timed state allows the same change, this many of the earliest are followed up. */
enum { MOMENTS = 2 };

uint32_t *world_pack(const Game *game, const World *base, const World *world) {
    const uint32_t *before = WORLD_READ(base, uint32_t, 0);
    const uint32_t *words = WORLD_READ(world, uint32_t, 0);
    uint32_t size = game->layout.size / (uint32_t)sizeof *words;
    uint32_t count = 0;
    for (uint32_t i = 0; i < size; i++) {
        count += words[i] != before[i];
    }
    uint32_t *packed = g_new(uint32_t, 1 + 2 * (size_t)count);
    uint32_t *next = packed;
    *next++ = count;
    for (uint32_t i = 0; i < size; i++) {
        if (words[i] != before[i]) {
            *next++ = i;
            *next++ = words[i];
        }
    }
    return packed;
}

void world_unpack(const Game *game, const World *base, const uint32_t *packed, World *world) {
    memcpy(world, base, game->layout.size);
    for (size_t i = 0; i < packed[0]; i++) {
        WORLD_AT(world, uint32_t, 0)[packed[1 + 2 * i]] = packed[2 + 2 * i];
    }
}

void spread_backwards(GArray *edges, bool *marked, uint32_t vertices) {
    size_t stride = g_array_get_element_size(edges) / sizeof(int32_t);
    const int32_t *ends = (const int32_t *)(void *)edges->data;
    int32_t *last_in = g_new(int32_t, 2 * (size_t)vertices + edges->len + 1);
    int32_t *queue = last_in + vertices;
    int32_t *earlier_in = queue + vertices;
    uint32_t end = 0;
    for (uint32_t i = 0; i < vertices; i++) {
        last_in[i] = NONE;
        if (marked[i]) {
            queue[end++] = (int32_t)i;
        }
    }
    for (guint i = 0; i < edges->len; i++) {
        int32_t to = ends[i * stride + 1];
        earlier_in[i] = last_in[to];
        last_in[to] = (int32_t)i;
    }
    for (uint32_t next = 0; next < end; next++) {
        for (int32_t edge = last_in[queue[next]]; edge != NONE; edge = earlier_in[edge]) {
            int32_t from = ends[(size_t)edge * stride];
            if (!marked[from]) {
                marked[from] = true;
                queue[end++] = from;
            }
        }
    }
    g_free(last_in);
}

/* For each stand, whether it is part of the first one's place: it has a way back, or is only passed through in time. */
static bool *find_place(const Explorer *explorer) {
    bool *inside = g_new0(bool, explorer->stands->len + 1);
    /* After a flood that ended early the ways back are not known, but a way to the target is as good. */
    for (guint i = 0; explorer->won && explorer->hasty && i < explorer->effects->len; i++) {
        const Try *tried = AT(explorer->effects, Try, i);
        inside[tried->from] |= tried->upshot.reached;
    }
    memset(inside, true, explorer->sources);
    spread_backwards(explorer->steps, inside, explorer->stands->len);
    for (guint i = 0; i < explorer->stands->len; i++) {
        inside[i] |= AT(explorer->stands, Stand, i)->beat > 0;
    }
    return inside;
}

static uint32_t source_of(const Explorer *explorer, const Try *tried) {
    return AT(explorer->stands, Stand, tried->from)->source;
}

typedef struct Sorted {
    uint32_t rank; /* the same for those that change the same */
    uint32_t moment, source, index;
} Sorted;

static int compare_effects(const void *first, const void *second) {
    const uint32_t *a = first;
    const uint32_t *b = second;
    size_t at = 0;
    while (at + 1 < sizeof(Sorted) / sizeof *a && a[at] == b[at]) {
        at++;
    }
    return (a[at] > b[at]) - (a[at] < b[at]);
}

/* The place's effects, with those that change the same side by side. */
static GArray *sorted_effects(const Explorer *explorer, const bool *inside) {
    GArray *sorted = g_array_sized_new(false, false, sizeof(Sorted), explorer->effects->len);
    Map ranks = {0};
    for (guint i = 0; i < explorer->effects->len; i++) {
        const Try *tried = AT(explorer->effects, Try, i);
        if (inside[tried->from] && !tried->upshot.reached) {
            Sorted effect = {map_add(&ranks, mix(0, tried->upshot.effect), i), moment_of(explorer, tried),
                             source_of(explorer, tried), i};
            g_array_append_val(sorted, effect);
        }
    }
    map_clear(&ranks);
    g_array_sort(sorted, compare_effects);
    return sorted;
}

static void add_spot(Job *job, Span *spots, Spot spot) {
    spots->offset = spots->count++ ? spots->offset : job->spots->len;
    g_array_append_val(job->spots, spot);
}

/* A cube may have come to rest there, or a gate closed. */
static bool is_free(const Game *game, World *world, Spot spot) {
    Sim sim = sim_begin(game, world, &(TfInput){0}, NULL);
    Form form = member_form(game);
    form.size = vscale(form.size, 0.7F);
    return leader_is(world, IS_DIGGING) || !solid_within(&sim, form, vraise(spot_pos(spot), form.size.y * 0.2F), NONE);
}

/* One flood's places. */
typedef struct Folding {
    Explorer *explorer;
    const World *base;
    const Map *known;
    Job *job;
    uint32_t first; /* Fold */
    Map seen;
} Folding;

static void add_exit(Folding *folding, Exit exit) {
    g_array_append_vals(folding->job->exits, &exit, exit.spots.count > 0);
    AT(folding->job->folds, Fold, exit.fold)->leaves |= exit.spots.count > 0;
}

/* Plays the first of some moves that change the same. The others differ only in where they leave the leader. */
static void follow_up(Folding *folding, const Sorted *alike, size_t count) {
    Explorer *explorer = folding->explorer;
    const Rules *rules = &explorer->shared->rules;
    const Try *first = AT(explorer->effects, Try, alike->index);
    Pilot pilot = play_effect(explorer, first);
    AT(folding->job->folds, Fold, folding->first + alike->source)->wins |= pilot.reached;
    if (pilot.reached || pilot.lost || (explorer->away && pilot.world->room != rules->home)) {
        return;
    }
    Exit exit = {.fold = folding->first + alike->source,
                 .key = explorer->after.key,
                 .room = pilot.world->room,
                 .timed = explorer->after.tempo == TEMPO_TIMED,
                 .clock = explorer->after.clock};
    if (explorer->line.floes && explorer->after.floes != explorer->line.floes && !exit.timed &&
        pilot.world->visits == timeline_world(&explorer->line, 0)->visits) {
        exit.floe = mix(mix(0, explorer->after.bare), explorer->after.floes - explorer->line.floes) | 1U;
    }
    exit.world = map_get(folding->known, exit.key) == NONE ? world_pack(rules->game, folding->base, pilot.world) : NULL;
    Spot spot = pilot_spot(&pilot);
    add_spot(folding->job, &exit.spots, spot);
    map_empty(&folding->seen);
    map_add(&folding->seen, mix(mix(0, spot), exit.fold), 0);
    bool stayed = spot == first->upshot.to && world_mode(pilot.world) == MODE_FIELD;
    for (size_t i = 1; i < count && stayed; i++) {
        if (folding->first + alike[i].source != exit.fold) {
            add_exit(folding, exit);
            exit.fold = folding->first + alike[i].source;
            exit.world = NULL;
            exit.spots = (Span){0};
        }
        const Upshot *upshot = &AT(explorer->effects, Try, alike[i].index)->upshot;
        bool riding = upshot->effect != EFFECT_WAITED && timeline_goes_round(&explorer->line, upshot->ground);
        if (!riding && map_add(&folding->seen, mix(mix(0, upshot->to), exit.fold), (uint32_t)i) == i &&
            is_free(rules->game, pilot.world, upshot->to)) {
            add_spot(folding->job, &exit.spots, upshot->to);
        }
    }
    add_exit(folding, exit);
}

/* Returns whether any of them wins. */
static bool add_folds(Folding *folding, const bool *inside) {
    const Explorer *explorer = folding->explorer;
    Job *job = folding->job;
    for (uint32_t source = 0; source < explorer->sources; source++) {
        Fold fold = {.shares = source > 0};
        add_spot(job, &fold.spots, AT(explorer->stands, Stand, source)->spot);
        for (guint i = 1; explorer->sources == 1 && i < explorer->stands->len; i++) {
            if (inside[i] && AT(explorer->stands, Stand, i)->beat == 0) {
                add_spot(job, &fold.spots, AT(explorer->stands, Stand, i)->spot);
            }
        }
        g_array_append_val(job->folds, fold);
    }
    bool wins = false;
    for (guint i = 0; explorer->won && i < explorer->effects->len; i++) {
        const Try *tried = AT(explorer->effects, Try, i);
        if (inside[tried->from] && tried->upshot.reached) {
            wins = AT(job->folds, Fold, folding->first + source_of(explorer, tried))->wins = true;
        }
    }
    return wins;
}

static void fold_flood(Folding *folding) {
    Explorer *explorer = folding->explorer;
    folding->first = folding->job->folds->len;
    g_autofree bool *inside = find_place(explorer);
    if (add_folds(folding, inside) && explorer->hasty) {
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not see that g_autofree frees. */
        return;
    }
    /* A drop with no way back up leads to another place of the same state. */
    Exit drops = {.fold = folding->first, .key = explorer->line.key, .room = timeline_world(&explorer->line, 0)->room};
    for (guint i = 0; i < explorer->steps->len; i++) {
        const Try *step = AT(explorer->steps, Try, i);
        if (inside[step->from] && !inside[step->to]) {
            add_spot(folding->job, &drops.spots, step->upshot.to);
        }
    }
    add_exit(folding, drops);

    g_autoptr(GArray) sorted = sorted_effects(explorer, inside);
    for (guint first = 0, end = 0, moments = 0; first < sorted->len; first = end) {
        const Sorted *effect = AT(sorted, Sorted, first);
        while (end < sorted->len && AT(sorted, Sorted, end)->rank == effect->rank &&
               AT(sorted, Sorted, end)->moment == effect->moment) {
            end++;
        }
        moments = first > 0 && effect[-1].rank == effect->rank ? moments + 1 : 0;
        if (moments < MOMENTS) {
            follow_up(folding, effect, end - first);
        }
    }
}

void job_run(Explorer *explorer, const World *base, const Map *known, Job *job) {
    explorer->tally = explorer->line.tally = explorer->after.tally = (Tally){0};
    world_unpack(explorer->shared->rules.game, base, job->world, explorer->world);
    explorer_start(explorer, explorer->world);
    explorer->hasty = job->hasty;
    explorer->sparing = job->sparing;
    Folding folding = {.explorer = explorer, .base = base, .known = known, .job = job};
    Map covered = {0};
    /* Against the clock no spot has a way back to another, so flooding from each alone would gain nothing. */
    uint32_t together = explorer->line.tempo == TEMPO_TIMED ? job->entries->len : 1;
    job->done = true;
    for (guint i = 0; i < job->entries->len && job->done; i += together) {
        const Spot *entry = AT(job->entries, Spot, i);
        if (map_get(&covered, mix(0, *entry)) != NONE) {
            continue;
        }
        job->done = explorer_flood(explorer, entry, together);
        if (job->done) {
            fold_flood(&folding);
            Span spots = AT(job->folds, Fold, folding.first)->spots;
            for (uint32_t spot = 0; spot < spots.count && i + together < job->entries->len; spot++) {
                map_add(&covered, mix(0, *AT(job->spots, Spot, spots.offset + spot)), 0);
            }
        }
    }
    map_clear(&covered);
    map_clear(&folding.seen);
    g_array_append_vals(job->lessons, explorer->lessons->data, explorer->lessons->len);
    job->tally = tally_sum(explorer->tally, tally_sum(explorer->line.tally, explorer->after.tally));
}

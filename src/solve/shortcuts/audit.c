#include "solve/shortcuts/audit.h"

#include "solve/pilot_parts.h"

enum { STEERING_TICKS = 600 };

static void unpack(const Search *search, const State *state, World *world) {
    world_unpack(search->shared.rules.game, search->base, state->world, world);
}

typedef struct ZoneSpot {
    RoomSpot at;
    int32_t zone;
} ZoneSpot;

/* The points of the grid that the party has stood on in a zone. */
static GArray *zone_spots(const Search *search, World *world) {
    const Rules *rules = &search->shared.rules;
    GArray *spots = ARRAY_OF(ZoneSpot);
    g_autofree bool *seen = g_new0(bool, rules->game->rooms.count);
    for (guint i = 0; i < search->states->len; i++) {
        const State *state = search_state(search, (int32_t)i);
        if (seen[state->room]) {
            continue;
        }
        seen[state->room] = true;
        unpack(search, state, world);
        for (guint j = 0; j < search->spots->len; j++) {
            ZoneSpot spot = {*AT(search->spots, RoomSpot, j), NONE};
            if (spot.at.room == state->room && spot_on_grid(spot.at.spot, rules->resolution)) {
                spot.zone = probe_respawn_zone(rules->game, world, spot_pos(spot.at.spot));
            }
            if (spot.zone != NONE) {
                g_array_append_val(spots, spot);
            }
        }
    }
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not see that g_autofree frees. */
    return spots;
}

/* The regions of a timed state have only the spots that the party arrives on, so they show nothing. */
static bool stands_in(const Search *search, const Region *region, const GArray *spots, const ZoneSpot *zone) {
    const State *state = search_state(search, region->state);
    for (guint i = 0; i < spots->len && !state->timed && state->room == zone->at.room; i++) {
        const ZoneSpot *spot = AT(spots, ZoneSpot, i);
        if (spot->at.room == state->room && spot->zone == zone->zone && region_has(search, region, spot->at.spot)) {
            return true;
        }
    }
    return false;
}

/* Whether a region lacks a spot of the zone that the last region before it in the zone had. */
static bool lost_part(const Search *search, const Region *region, const GArray *spots, const ZoneSpot *zone,
                      World *world) {
    const Region *before = region;
    do {
        before = before->parent == NONE ? NULL : search_region(search, before->parent);
        /* A door puts the respawn point at the entrance. */
        before = before && search_state(search, before->state)->room == zone->at.room ? before : NULL;
    } while (before && !stands_in(search, before, spots, zone));
    unpack(search, search_state(search, region->state), world);
    for (guint i = 0; before && world_mode(world) == MODE_FIELD && i < spots->len; i++) {
        const ZoneSpot *spot = AT(spots, ZoneSpot, i);
        if (spot->at.room == zone->at.room && spot->zone == zone->zone && region_has(search, before, spot->at.spot) &&
            !region_has(search, region, spot->at.spot) &&
            probe_leader_fits(search->shared.rules.game, world, spot_pos(spot->at.spot))) {
            return true;
        }
    }
    return false;
}

bool audit_zone_was_cut(const Search *search) {
    g_autofree World *world = world_copy(search->shared.rules.game, search->base);
    g_autoptr(GArray) spots = zone_spots(search, world);
    Map zones = {0};
    bool cut = false;
    for (guint i = 0; i < spots->len && !cut; i++) {
        const ZoneSpot *zone = AT(spots, ZoneSpot, i);
        bool first = map_add(&zones, mix(mix(0, (uint64_t)zone->at.room), (uint64_t)zone->zone), i) == i;
        for (guint j = 0; first && j < search->regions->len && !cut; j++) {
            const Region *region = search_region(search, (int32_t)j);
            cut = stands_in(search, region, spots, zone) && lost_part(search, region, spots, zone, world);
        }
    }
    map_clear(&zones);
    return cut;
}

bool audit_has_way_down(const Pilot *lost) {
    bool down = false;
    for (int direction = 0; direction < DIRECTIONS && !down; direction += 2) {
        g_autofree World *world = world_copy(lost->rules->game, lost->world);
        Pilot trial = pilot_new(lost->rules, world, lost->events);
        while (trial.ticks < STEERING_TICKS && !down) {
            pilot_tick(&trial, 0, stick_along(world, direction_of(direction)));
            down = trial.interrupted || (world->player.body.grounded && !trial.carried);
        }
    }
    return down;
}

bool audit_floes_may_block(const Search *search) {
    const Game *game = search->shared.rules.game;
    g_autofree World *world = world_copy(game, search->base);
    for (guint i = 0; i < search->states->len; i++) {
        unpack(search, search_state(search, (int32_t)i), world);
        bool floe = false;
        bool blocked = leader_is(world, IS_SUBMARINE);
        for (int32_t index = 0; index < (int32_t)world_room(game, world)->objects.count; index++) {
            const ObjectDef *def = object_def(game, world, index);
            bool present = object_read(world, def)->present;
            floe |= present && probe_purpose(game, def) == PURPOSE_FLOE;
            blocked |= present && def->owner == NONE &&
                       (def_type(game, def)->traits & (TRAIT_LOOSE | TRAIT_ROAMS)) == TRAIT_LOOSE;
        }
        if (floe && blocked) {
            return true;
        }
    }
    return false;
}

bool audit(const Search *search) {
    const Rules *rules = &search->shared.rules;
    if (search->representatives->len && *rules->assumed >> ASSUME_FLOES & 1U && audit_floes_may_block(search)) {
        assume(rules, ASSUME_FLOES_CLEAR);
    }
    return rules->ignore_respawn || rules->exact_respawn || !audit_zone_was_cut(search);
}

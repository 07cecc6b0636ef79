/* Reads who is in a saved party, and what they have gained and wear. */
#include "stored/saves/loading.h"

#include <string.h>

static const Field GAINED_FIELDS[] = {
    {.name = "member", .type = FIELD_OTHER},
    {.name = "raised", .type = FIELD_RECORD, .size = sizeof(Gains), .record = &GAINS_RECORD, .required = true},
};
static const Record GAINED = {RECORD(Gains, GAINED_FIELDS)};

/* Unlike the built-in ones, an edit can take these away. */
static void read_own_abilities(Loading *loading) {
    Node list = list_at(loading, "own_abilities");
    for (uint32_t i = 0; i < list.count; i++) {
        const char *name = read_scalar(loading->reader, &list.items[i], "own_abilities", "a list of names");
        int32_t ability = name ? ability_named(loading->game, name) : NONE;
        if (ability != NONE) {
            loading->world->party.abilities |= ABILITY_BIT(ability);
        } else if (name) {
            note(loading, "The ability '%s' is no longer in the game.", name);
        }
    }
}

/* Members as a save lists them: the line, the bench, and then the guests. */
typedef struct Roll {
    int32_t members[MEMBERS_MAX];
    int32_t count;
    uint32_t listed;
} Roll;

/* Adds at most `most`, and returns how many. */
static int32_t read_members(Loading *loading, const char *key, Roll *roll, int32_t most) {
    Node list = list_at(loading, key);
    int32_t first = roll->count;
    for (uint32_t i = 0; i < list.count; i++) {
        const char *name = read_scalar(loading->reader, &list.items[i], key, "a list of names");
        int32_t member = name ? save_find(loading->save, FIELD_MEMBER, name) : NONE;
        if (member == NONE) {
            note(loading, "'%s' is no longer in the game, and has left the party.", name ? name : "");
        } else if (roll->listed & member_bit(member) || roll->count - first == most) {
            reader_problem(loading->reader, &list.items[i], "a party has at most %d members, each of them once",
                           PARTY_MAX);
        } else {
            roll->listed |= member_bit(member);
            roll->members[roll->count++] = member;
        }
    }
    return roll->count - first;
}

/* The game's rules for the line may have been edited: it may be shorter, or a member on the bench may be fixed. */
static void line_up(Loading *loading, const Roll *roll, int32_t in_line, int32_t joined) {
    const Game *game = loading->game;
    Party *party = &loading->world->party;
    int32_t line[MEMBERS_MAX];
    int32_t count = 0;
    uint32_t bench = 0;
    for (int32_t i = 0; i < joined; i++) {
        if (i < MAX(in_line, 1) || game_member(game, roll->members[i])->fixed) {
            line[count++] = roll->members[i];
        } else {
            bench |= member_bit(roll->members[i]);
        }
    }
    if (!party_fill(game, party, line, count)) {
        party->count = MAX(in_line, 1);
        party->bench = 0;
        for (int32_t i = 0; i < joined; i++) {
            if (i < party->count) {
                party->order[i] = roll->members[i];
            } else {
                party->bench |= member_bit(roll->members[i]);
            }
        }
    } else if (party->bench) {
        note(loading, "The line has no room for everyone who was in it, so some are on the bench.", "");
    }
    party->bench |= bench;
}

void read_saved_party(Loading *loading) {
    read_own_abilities(loading);
    Party *party = &loading->world->party;
    Node list = list_at(loading, "party");
    if (list.count == 0) {
        reader_problem(loading->reader, &list, "the party is empty");
    }
    Roll roll = {0};
    int32_t in_line = read_members(loading, "party", &roll, PARTY_MAX);
    int32_t joined = in_line + read_members(loading, "bench", &roll, MEMBERS_MAX);
    if (joined == 0) {
        note(loading, "Nobody is left of the party, so it is that of a new game.", "");
        return;
    }
    line_up(loading, &roll, in_line, joined);
    party->guests = read_members(loading, "guests", &roll, PARTY_MAX - party->count);
    for (int32_t i = 0; party->count + i < PARTY_MAX; i++) {
        party->order[party->count + i] = i < party->guests ? roll.members[joined + i] : NONE;
    }
    memcpy(party->shown, party->order, sizeof party->shown);
}

/* Returns whether one more copy is now worn. */
static bool wear_saved(Sim *sim, int32_t item, int32_t member) {
    return !wear_obstacle(sim->game, sim->world, item, member) && !item_wear(sim, item, member, true);
}

static void read_gains(Loading *loading) {
    const Game *game = loading->game;
    Sim sim = sim_begin(game, loading->world, &(TfInput){0}, NULL);
    Node list = list_at(loading, "gains");
    for (const Node *entry = list.items; entry && entry < list.items + list.count; entry++) {
        Gains gains = {0};
        if (!read_record(loading->reader, entry, "one of 'gains'", &GAINED, &gains)) {
            continue;
        }
        const char *name = node_get(entry, "member") ? name_at(loading, entry, "member") : NULL;
        int32_t member = name ? save_find(loading->save, FIELD_MEMBER, name) : WHOLE_PARTY;
        if (!game->layout.gains) {
            note(loading, "The game no longer raises stats, so what was raised is lost.", "");
            return;
        }
        if (name && member == NONE) {
            note(loading, "What was raised for '%s' is lost, as that member is no longer in the game.", name);
        } else {
            raise_stats(&sim, member, &gains);
        }
    }
}

static void read_worn(Loading *loading) {
    Sim sim = sim_begin(loading->game, loading->world, &(TfInput){0}, NULL);
    Node list = list_at(loading, "worn");
    for (const Node *pair = list.items; pair && pair < list.items + list.count; pair++) {
        if (pair->kind != NODE_LIST || pair->count != 2 || pair->items[0].kind != NODE_SCALAR ||
            pair->items[1].kind != NODE_SCALAR) {
            reader_expected(loading->reader, pair, "worn", "a list of [item, member]");
            continue;
        }
        int32_t item = save_find(loading->save, FIELD_ITEM, pair->items[0].text);
        int32_t member = save_find(loading->save, FIELD_MEMBER, pair->items[1].text);
        bool shared = item != NONE && game_item(loading->game, item)->traits.equip.party;
        if (item != NONE && (shared || member != NONE) && !wear_saved(&sim, item, member)) {
            note(loading, "The item '%s' can no longer be worn, and has been taken off.", pair->items[0].text);
        }
    }
}

void read_gains_and_worn(Loading *loading) {
    read_gains(loading);
    read_worn(loading);
}

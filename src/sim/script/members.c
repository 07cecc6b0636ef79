/* Who is in the party, in its line or on its bench, and the steps that change that. */
#include "sim/script/steps.h"

#include <string.h>

typedef struct Membership {
    int32_t member;
    Bool guest, bench;
    int32_t from;
} Membership;

uint32_t party_members(const Party *party) {
    uint32_t bits = 0;
    for (int32_t place = 0; place < party->count; place++) {
        bits |= member_bit(party->order[place]);
    }
    return bits;
}

int32_t party_nth(const Party *party, int32_t index) {
    if (index < party->count) {
        return party->order[index];
    }
    uint32_t bits = party->bench;
    for (int32_t place = party->count; place < index && bits; place++) {
        bits &= bits - 1;
    }
    return bits ? __builtin_ctz(bits) : NONE;
}

bool party_fill(const Game *game, Party *party, const int32_t *members, int32_t count) {
    int32_t room = game->tuning.line_size ? game->tuning.line_size : PARTY_MAX;
    for (int32_t i = 0; i < count; i++) {
        room -= game_member(game, members[i])->fixed;
    }
    if (room < 0 || (!game->tuning.line_size && count > PARTY_MAX)) {
        return false;
    }
    party->count = party->guests = 0;
    party->bench = 0;
    for (int32_t i = 0; i < count; i++) {
        if (game_member(game, members[i])->fixed || room-- > 0) {
            party->order[party->count++] = members[i];
        } else {
            party->bench |= member_bit(members[i]);
        }
    }
    for (int32_t place = party->count; place < PARTY_MAX; place++) {
        party->order[place] = NONE;
    }
    return true;
}

bool line_has_room(const Game *game, const Party *party) {
    return party->count < game->tuning.line_size && party->count + party->guests < PARTY_MAX;
}

const char *swap_obstacle(const Game *game, const Party *party, int32_t out, int32_t in) {
    if (!(party_members(party) & member_bit(out)) || !(party->bench & member_bit(in))) {
        return "no_swap";
    }
    return game_member(game, out)->fixed ? "fixed" : NULL;
}

void party_exchange(World *world, int32_t out, int32_t in) {
    Party *party = &world->party;
    party->order[party_place_of(party, out)] = in;
    party->bench ^= member_bit(out) | member_bit(in);
    memcpy(party->shown, party->order, sizeof party->shown);
    world->logic_changed = true;
}

static bool is_last_member(const Party *party, int32_t place) {
    return place == 0 && party->count == 1;
}

/* When the leader goes, the next member leads from the same spot. */
static void take_out(World *world, int32_t place) {
    Party *party = &world->party;
    int32_t last = party_followers(party);
    int32_t follower = place ? place - 1 : 0;
    memmove(party->order + place, party->order + place + 1, (size_t)(last - place) * sizeof *party->order);
    memmove(world->followers + follower, world->followers + follower + 1,
            (size_t)(last - 1 - follower) * sizeof(Follower));
    party->order[last] = NONE;
    world->followers[last - 1] = (Follower){0};
    *(place < party->count ? &party->count : &party->guests) -= 1;
}

static int32_t changed(Sim *sim, int32_t member) {
    World *world = sim->world;
    if (!(party_joined(&world->party) & member_bit(member))) {
        member_undress(sim, member);
    }
    if (in_battle(world)) {
        battle_follow_party(sim, member);
    }
    memcpy(world->party.shown, world->party.order, sizeof world->party.shown);
    world->logic_changed = true;
    return STEP_DONE;
}

/* Puts a member behind the others, or a guest behind everyone, and returns its place. */
static int32_t put_in(Sim *sim, int32_t member, bool guest) {
    World *world = sim->world;
    Party *party = &world->party;
    int32_t size = party->count + party->guests;
    int32_t place = guest ? size : party->count;
    memmove(party->order + place + 1, party->order + place, (size_t)(size - place) * sizeof *party->order);
    memmove(world->followers + place, world->followers + place - 1, (size_t)(size - place) * sizeof(Follower));
    world->followers[place - 1] = (Follower){0};
    party->order[place] = member;
    party->bench &= ~member_bit(member);
    *(guest ? &party->guests : &party->count) += 1;
    followers_regroup(sim, place - 1);
    return place;
}

void party_swap(Sim *sim, int32_t out, int32_t in) {
    if (out == NONE) {
        put_in(sim, in, false);
        changed(sim, in);
    } else if (in_battle(sim->world)) {
        battle_swap(sim, actor_fighter(&sim->world->battle, ACTOR_MEMBER - out), in);
    } else {
        party_exchange(sim->world, out, in);
    }
}

static const Field JOIN_ARGS[] = {
    {KEY("join", Membership, member, MEMBER), .required = true,
     .doc = "Adds a member to the party, or turns a guest into a member or back. If the line has the game's "
            "`line_size`, the member goes to the bench. Otherwise a full party is an error."},
    {PROP(Membership, bench, BOOL), .doc = "It goes to the bench, from the line too."},
    {PROP(Membership, guest, BOOL), .doc = "A guest only follows. It never leads, fights or wears anything."},
    {PROP(Membership, from, ACTOR), .doc = "It walks over from where this actor is, such as the `npc` that it was."},
};

static int32_t run_bench(Sim *sim, const Thread *thread, int32_t member) {
    Party *party = &sim->world->party;
    int32_t place = party_place_of(party, member);
    if (is_last_member(party, place) || game_member(sim->game, member)->fixed) {
        return step_fault(sim, thread, "neither a 'fixed' member nor the last of the line can go to the bench");
    }
    if (place != NONE) {
        take_out(sim->world, place);
    }
    party->bench |= member_bit(member);
    return changed(sim, member);
}

/* The line's last member who is not fixed, or NONE. */
static int32_t last_to_swap(const Game *game, const Party *party) {
    int32_t place = party->count - 1;
    while (place >= 0 && game_member(game, party->order[place])->fixed) {
        place--;
    }
    return place == NONE ? NONE : party->order[place];
}

/* A fixed member takes the place of another. */
static int32_t join_full_line(Sim *sim, const Thread *thread, int32_t member) {
    Party *party = &sim->world->party;
    if (!game_member(sim->game, member)->fixed) {
        return run_bench(sim, thread, member);
    }
    int32_t out = last_to_swap(sim->game, party);
    if (out == NONE) {
        return step_fault(sim, thread, "a 'fixed' member cannot join, because the line is full of them");
    }
    if (party_place_of(party, member) != NONE) {
        take_out(sim->world, party_place_of(party, member));
    }
    party->bench |= member_bit(member);
    party_swap(sim, out, member);
    return STEP_DONE;
}

static int32_t run_join(Sim *sim, Thread *thread, const void *args) {
    const Membership *join = args;
    World *world = sim->world;
    Party *party = &world->party;
    int32_t place = party_place_of(party, join->member);
    if (join->bench) {
        return run_bench(sim, thread, join->member);
    }
    if (place != NONE && (place >= party->count) == join->guest) {
        return STEP_DONE;
    }
    if (is_last_member(party, place)) {
        return step_fault(sim, thread, "the party's last member cannot become a guest");
    }
    if (!join->guest && sim->tuning->line_size && party->count >= sim->tuning->line_size) {
        return join_full_line(sim, thread, join->member);
    }
    if (place == NONE && party->count + party->guests == PARTY_MAX) {
        return step_fault(sim, thread, "nobody can join, because the party is full");
    }
    Vec3 from;
    bool placed =
        actor_position(sim->game, world, join->from == NONE ? ACTOR_MEMBER - join->member : join->from, &from);
    if (place != NONE) {
        take_out(world, place);
    }
    place = put_in(sim, join->member, join->guest);
    if (placed) {
        world->followers[place - 1].body = body_at(from);
    }
    return changed(sim, join->member);
}

static const char *check_join(const void *args) {
    const Membership *join = args;
    return join->bench && join->guest ? "a 'guest' cannot be on the 'bench'" : NULL;
}

const StepType JOIN_STEP = {
    .args = {RECORD(Membership, JOIN_ARGS), .check = check_join}, .takes_control = true, .run = run_join};

static const Field LEAVE_ARGS[] = {
    {KEY("leave", Membership, member, MEMBER), .required = true,
     .doc = "Takes a member or a guest out of the party, which keeps what it wore. The last member stays, and "
            "that is an error."}};

static int32_t run_leave(Sim *sim, Thread *thread, const void *args) {
    World *world = sim->world;
    int32_t member = ((const Membership *)args)->member;
    int32_t place = party_place_of(&world->party, member);
    if (is_last_member(&world->party, place)) {
        return step_fault(sim, thread, "the party's last member cannot leave");
    }
    if (place != NONE) {
        take_out(world, place);
    }
    world->party.bench &= ~member_bit(member);
    return changed(sim, member);
}

const StepType LEAVE_STEP = {.args = {RECORD(Membership, LEAVE_ARGS)}, .takes_control = true, .run = run_leave};

typedef struct Swap {
    int32_t in, out;
} Swap;

static const Field SWAP_ARGS[] = {
    {KEY("swap", Swap, in, MEMBER), .required = true,
     .doc = "Brings a member from the bench into the line, in another's place. If it is there already, nothing "
            "happens, and if it has not joined, that is an error."},
    {KEY("for", Swap, out, MEMBER), .doc = "Who goes to the bench; by default the last who is not `fixed`."},
};

static int32_t run_swap(Sim *sim, Thread *thread, const void *args) {
    const Swap *swap = args;
    const Party *party = &sim->world->party;
    int32_t out = swap->out == NONE ? last_to_swap(sim->game, party) : swap->out;
    if (party_members(party) & member_bit(swap->in)) {
        return STEP_DONE;
    }
    if (out == NONE || swap_obstacle(sim->game, party, out, swap->in)) {
        return step_fault(sim, thread, "'swap' needs a member on the bench, and one in the line who is not 'fixed'");
    }
    party_swap(sim, out, swap->in);
    return STEP_DONE;
}

const StepType SWAP_STEP = {.args = {RECORD(Swap, SWAP_ARGS)}, .takes_control = true, .yields = true, .run = run_swap};

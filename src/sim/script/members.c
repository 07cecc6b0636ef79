/* Steps that change who is in the party. */
#include "sim/script/steps.h"

#include <string.h>

typedef struct Membership {
    int32_t member;
    Bool guest;
    int32_t from;
} Membership;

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
    if (!(party_members(&world->party) >> (uint32_t)member & 1U)) {
        member_undress(sim, member);
    }
    if (in_battle(world)) {
        battle_follow_party(sim, member);
    }
    memcpy(world->party.shown, world->party.order, sizeof world->party.shown);
    world->logic_changed = true;
    return STEP_DONE;
}

static const Field JOIN_ARGS[] = {
    {KEY("join", Membership, member, MEMBER), .required = true,
     .doc = "Adds a member to the party, or turns a guest into a member or back. A full party is an error."},
    {PROP(Membership, guest, BOOL), .doc = "A guest only follows. It never leads, fights or wears anything."},
    {PROP(Membership, from, ACTOR), .doc = "It walks over from where this actor is, such as the `npc` that it was."},
};

static int32_t run_join(Sim *sim, Thread *thread, const void *args) {
    const Membership *join = args;
    World *world = sim->world;
    Party *party = &world->party;
    int32_t place = party_place_of(party, join->member);
    if (place != NONE && (place >= party->count) == join->guest) {
        return STEP_DONE;
    }
    if (is_last_member(party, place)) {
        return step_fault(sim, thread, "the party's last member cannot become a guest");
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
    int32_t size = party->count + party->guests;
    place = join->guest ? size : party->count;
    memmove(party->order + place + 1, party->order + place, (size_t)(size - place) * sizeof *party->order);
    memmove(world->followers + place, world->followers + place - 1, (size_t)(size - place) * sizeof(Follower));
    world->followers[place - 1] = (Follower){0};
    party->order[place] = join->member;
    *(join->guest ? &party->guests : &party->count) += 1;
    followers_regroup(sim, place - 1);
    if (placed) {
        world->followers[place - 1].body = body_at(from);
    }
    return changed(sim, join->member);
}

const StepType JOIN_STEP = {.args = {RECORD(Membership, JOIN_ARGS)}, .takes_control = true, .run = run_join};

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
    return changed(sim, member);
}

const StepType LEAVE_STEP = {.args = {RECORD(Membership, LEAVE_ARGS)}, .takes_control = true, .run = run_leave};

#include "sim/abilities/use.h"

#include "sim/bodies.h"
#include "sim/player/states.h"

#include <string.h>

static OwnAbilities *own_of(Sim *sim) {
    return WORLD_AT(sim->world, OwnAbilities, sim->game->layout.use);
}

void use_begin(Sim *sim) {
    OwnAbilities *own = own_of(sim);
    int32_t ability = ability_index(sim->game, ability_in_use(sim->game, sim->world));
    int32_t place = ability_user(sim->game, sim->world, ability);
    own->use =
        (AbilityUse){.place = place == NONE ? 0 : place, .speed = 1, .gravity = 1, .fall_speed = sim->move.fall_speed};
    if (!sim->world->player.body.grounded) {
        own->used_in_air |= ABILITY_BIT(ability);
        own->air_uses[ability] += own->air_uses[ability] < INT32_MAX;
    }
}

void use_wipe(Sim *sim) {
    own_of(sim)->use = (AbilityUse){0};
    memset(use_state(sim->game, sim->world), 0, sim->game->layout.use_state_size);
}

void use_steer(Sim *sim) {
    AbilityUse *use = use_of(sim);
    Move *move = &sim->move;
    move->walk = use->driven ? vscale(vflat(use->velocity), TICK_SECONDS) : vscale(move->walk, use->speed);
    move->hover = use->hovers;
    move->climb = use->velocity.y * TICK_SECONDS;
    move->gravity *= use->gravity;
    move->fall_speed = use->fall_speed;
    use->driven = use->hovers = false;
    use->velocity = vec3(0, 0, 0);
}

void use_finish(Sim *sim) {
    Player *player = &sim->world->player;
    /* Or a hold that has run out would begin again at once. */
    player->ability_claimed |= leader_is(sim->world, IS_HOLD) && held(sim, TF_ABILITY);
    player_enter(sim, STATE_FREE);
    player->action_cooldown = sim->tuning->action_cooldown;
}

/* A wider capsule stands a little higher on a slope, so it is tried there too. */
static bool take_form(Sim *sim, Form form) {
    Body *body = &sim->world->player.body;
    Vec3 now = leader_form(sim->game, sim->world).size;
    bool grows = form.size.x > now.x || form.size.y > now.y;
    float slop = 2 * slop_at(body->pos);
    Form inner = {vsub(form.size, vec3(2 * slop, 2 * slop, 2 * slop)), form.round};
    if (grows && solid_within(sim, inner, vraise(body->pos, slop), NONE)) {
        float lift = 0.25F * (form.size.x - now.x);
        if (lift <= 0 || solid_within(sim, inner, vraise(body->pos, slop + lift), NONE)) {
            return false;
        }
    }
    body->restless = true;
    for (int32_t i = 0; i < party_followers(&sim->world->party); i++) {
        sim->world->followers[i].body.restless = true;
    }
    return true;
}

bool use_resize(Sim *sim, float radius, float height) {
    radius = use_number(radius, 0.1F, 4);
    height = use_number(height, 2 * radius, 16);
    if (!use_of(sim) || !take_form(sim, capsule_form(radius, height))) {
        return false;
    }
    own_of(sim)->radius = radius;
    own_of(sim)->height = height;
    sim->world->player.kinds |= IS_RESIZED | IS_KEEPING_SIZE;
    return true;
}

void use_forget_size(Sim *sim) {
    if (leader_is(sim->world, IS_RESIZED)) {
        own_of(sim)->radius = own_of(sim)->height = 0;
        sim->world->player.kinds &= ~(uint32_t)(IS_RESIZED | IS_KEEPING_SIZE);
    }
}

void use_count_down(Sim *sim) {
    OwnAbilities *own = own_of(sim);
    if (own->used_in_air && sim->world->player.body.grounded) {
        own->used_in_air = 0;
        memset(own->air_uses, 0, sizeof own->air_uses);
    }
    if (use_of(sim)) {
        own->use.blocked = sim->moved.blocked;
    }
    if (leader_is(sim->world, IS_RESIZED) && !leader_is(sim->world, IS_KEEPING_SIZE) &&
        take_form(sim, member_form(sim->game))) {
        use_forget_size(sim);
        followers_regroup(sim, 0);
    }
}

void use_set_kind(Sim *sim, uint32_t kind, bool on) {
    Player *player = &sim->world->player;
    if (use_of(sim)) {
        player->kinds = on ? player->kinds | kind : player->kinds & ~kind;
    }
}

static float speed_of(float value) {
    return use_number(value, -USE_SPEED_MAX, USE_SPEED_MAX);
}

void use_drive(Sim *sim, Vec3 velocity, bool hovers) {
    AbilityUse *use = use_of(sim);
    if (use) {
        use->driven = true;
        use->hovers = hovers;
        use->velocity = vec3(speed_of(velocity.x), hovers ? speed_of(velocity.y) : 0, speed_of(velocity.z));
    }
}

void use_launch(Sim *sim, float speed) {
    if (use_of(sim)) {
        body_launch(&sim->world->player.body, speed_of(speed));
        /* It has left the ground on purpose, so there is no ledge to jump from late. */
        sim->world->player.jump_cooldown = sim->tuning->jump_cooldown;
    }
}

void use_face(Sim *sim, Vec3 direction) {
    Player *player = &sim->world->player;
    if (use_of(sim)) {
        player->heading = vunit(vec3(speed_of(direction.x), 0, speed_of(direction.z)), player->heading);
        pose_face(sim->world, &player->pose, player->heading);
    }
}

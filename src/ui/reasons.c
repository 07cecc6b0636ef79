#include "ui/reasons.h"

#include "base/base.h"

#include <string.h>

static const struct {
    const char *why, *text;
} REASONS[] = {
    /* In the field. */
    {"action", "An ability is still under way."},
    {"dashing", "The leader is dashing."},
    {"sinking", "The party is still burrowing in."},
    {"digging", "The party is underground."},
    {"flying", "The party is flying."},
    {"shield", "The shield is up."},
    {"submarine", "The party is in the submarine."},
    {"boomerang", "The boomerang has not come back."},
    {"locked", "That ability is not unlocked."},
    {"airborne", "The leader is in the air."},
    {"no_footing", "There is no ground to jump from."},
    {"descending", "The leader is on the way down."},
    {"switching", "The leader is still changing."},
    {"action_cooldown", "Too soon after the last ability."},
    {"jump_cooldown", "Too soon after a jump."},
    {"pause_cooldown", "Too soon to pause again."},
    {"interact_cooldown", "Too soon to talk again."},
    {"ability_spent", "The ability button is still held from its last use."},
    {"ability_claimed", "That press was used for something else; let go first."},
    {"no_pause", "Not allowed at this moment."},
    {"paused", "The game is paused."},
    {"event", "An event has control."},
    {"help_first", "Help was pressed in the same tick, and goes first."},
    {"switch_first", "Switch was pressed in the same tick, and goes first."},
    {"air_uses", "Not again before landing."},
    {"resized", "Not at this size."},
    {"no_dig", "This ground cannot be dug."},
    {"keep_dig", "There is no room to come up here."},
    {"alone", "Flying needs someone to carry."},
    /* In menus. */
    {"too_dear", "Not enough berries."},
    {"sold_out", "That is sold out."},
    {"no_room", "There is no room for that."},
    {"disabled", "That cannot be picked now."},
    {"no_rows", "There is nothing to pick."},
    {"no_cancel", "This cannot be closed."},
    {"busy", "Not in the middle of this."},
    {"no_use", "It has no use here."},
    {"battle_only", "That is only for battles."},
    {"not_now", "It can't be used now."},
    {"no_points", "Not enough points."},
    {"no_health", "Not enough health."},
    {"no_items", "No items to use."},
    {"full_health", "There is nothing to heal."},
    {"full_points", "The party has all its points."},
    {"not_wearable", "That cannot be worn."},
    {"none_spare", "There is none to spare. Take one off first."},
    {"no_slot", "No room to wear more. Take something off first."},
    {"no_badge_points", "Not enough badge points. Take something off first."},
    {"enough_worn", "No more of these can be worn at once."},
    {"not_worn", "There is none to take off."},
    {"fixed", "That member has to stay in the line."},
    {"no_swap", "There is no one to swap with."},
    /* In battles and commands. */
    {"no_target", "No one is in reach."},
    {"no_partner", "A partner cannot join in now."},
    {"forbidden", "A status prevents that."},
    {"no_skills", "No skills learned yet."},
    {"passed", "Already passed this turn."},
    {"cannot_flee", "There is no way out of this one!"},
    {"no_one_else", "No one else can act."},
    {"acted", "Rotate before anyone acts."},
    {"locked_out", "An early press has locked it for a moment."},
};

const char *reason_text(const char *why) {
    for (size_t i = 0; i < COUNT(REASONS); i++) {
        if (strcmp(REASONS[i].why, why) == 0) {
            return REASONS[i].text;
        }
    }
    return why;
}

const char *reason_in_game(const Game *game, const char *why) {
    bool own = game->money.too_dear != NONE && strcmp(why, "too_dear") == 0;
    return own ? game_line(game, game->money.too_dear) : reason_text(why);
}

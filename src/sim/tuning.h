/* Every number that a game may override, with its unit, default and range. */
#ifndef SIM_TUNING_H
#define SIM_TUNING_H

#include "base/field.h"

/* NUMBER(name, default, least, most, unit, meaning), TICKS(name, default, least, meaning), and
 * WHOLE(name, default, least, most, meaning). */
#define TUNING(NUMBER, TICKS, WHOLE) \
    NUMBER(gravity, 40, 1, 400, "units/s^2", "The pull on every body.") \
    NUMBER(fall_speed, 20, 1, 200, "units/s", "The fastest fall.") \
    NUMBER(slope_limit, 45, 5, 75, "degrees", "The steepest ground that a body stands on.") \
    NUMBER(step_height, 0.3, 0, 1, "units", "The highest step that a grounded body walks over.") \
    NUMBER(member_radius, 0.5, 0.1, 4, "units", "The radius of a party member's capsule.") \
    NUMBER(member_height, 2, 0.2, 16, "units", "Its height.") \
    NUMBER(walk_speed, 6.5, 0.1, 100, "units/s", "Walking, on the ground and in the air.") \
    NUMBER(low_analog_tilt, 0.4, 0, 1, "", "With the analog setting low, a smaller tilt walks slowly.") \
    NUMBER(low_analog_pace, 0.6, 0, 1, "", "That slow walk, as a part of the full one.") \
    NUMBER(jump_speed, 10, 0, 100, "units/s", "The upward speed that a jump leaves at.") \
    TICKS(jump_cooldown, 10, 0, "After a jump, no coyote jump and no help.") \
    TICKS(coyote_ticks, 3, 0, "A jump works while fewer ticks than this have ended in the air.") \
    TICKS(switch_ticks, 15, 0, "From a switch of leader until it shows.") \
    TICKS(hold_ticks, 20, 2, "The ability input is a hold from this tick on, and a tap if released sooner.") \
    TICKS(action_cooldown, 17, 0, "After an action, abilities and help wait this long.") \
    TICKS(horn_cooldown, 5, 0, "The same after a slash or a dash.") \
    TICKS(pause_cooldown, 10, 0, "No pausing for this long after an action is cancelled.") \
    TICKS(room_pause_cooldown, 120, 0, "No pausing for this long after arriving in a room.") \
    TICKS(fade_ticks, 15, 1, "The fade out of a room, and likewise the fade into the next.") \
    TICKS(interact_cooldown, 15, 0, "No talking for this long after an event ends.") \
    TICKS(safe_ticks, 90, 0, "Enemies leave the leader alone for this long after a touch, an event or a door.") \
    TICKS(skip_ticks, 16, 1, "How long a line stays while the ability input is held to skip.") \
    TICKS(hud_ticks, 300, 1, "How long the HUD stays.") \
    TICKS(idle_ticks, 250, 1, "Left alone for longer than this, the HUD appears.") \
    NUMBER(follow_gap, 1.4, 0.1, 20, "units", "How far each follower keeps behind the one before.") \
    NUMBER(follow_leash, 5, 1, 100, "units", "A follower farther than this from the one before is put back.") \
    NUMBER(help_leash, 5, 0, 100, "units", "Help brings up a follower that is farther than this from the one before.") \
    TICKS(slash_windup, 15, 1, "From the start of a slash until the horn is out.") \
    TICKS(slash_ticks, 9, 1, "How long the horn stays out.") \
    NUMBER(horn_length, 2.25, 0.1, 20, "units", "The horn's reach from the leader's axis.") \
    NUMBER(horn_width, 1, 0.1, 20, "units", "Its width.") \
    NUMBER(horn_height, 1.5, 0.1, 20, "units", "Its height.") \
    NUMBER(reach_height, 1, 0, 20, "units", "How far above the feet an ability's middle is.") \
    TICKS(toss_windup, 12, 1, "From the start of a toss until the boomerang leaves.") \
    TICKS(toss_recovery, 15, 1, "From then until the leader can move.") \
    NUMBER(toss_range, 7.5, 0.5, 100, "units", "How far the boomerang flies.") \
    NUMBER(toss_rate, 0.075, 0.01, 1, "", "The part of the way out that it covers each tick.") \
    NUMBER(return_rate, 0.3, 0.01, 1, "", "The part of the way back.") \
    NUMBER(boomerang_radius, 0.25, 0.05, 5, "units", "Its size against solids. It strikes twice as far.") \
    NUMBER(halt_reach, 1.75, 0.1, 20, "units", "How near a crank the halted boomerang turns it.") \
    TICKS(fly_ticks, 240, 1, "The longest flight.") \
    TICKS(fly_after_jump, 6, 0, "A flight can begin for this long after a jump.") \
    NUMBER(fly_height, 1, 0, 100, "units", "A flight rises towards this far above where it began.") \
    NUMBER(fly_rate, 0.05, 0.001, 1, "", "The part of that rise that it covers each tick.") \
    NUMBER(fly_pace, 0.5, 0.01, 10, "", "Flying, as a part of walking.") \
    NUMBER(hop_speed, 5, 0, 100, "units/s", "The hop before a dash.") \
    NUMBER(dash_speed, 12.5, 0.1, 200, "units/s", "A dash.") \
    NUMBER(dash_steering, 0.025, 0, 1, "", "The part of a turn that a dash makes each tick.") \
    NUMBER(dash_reach, 1.5, 0.1, 20, "units", "The horn's reach during a dash.") \
    TICKS(burrow_ticks, 55, 1, "How long sinking into the ground takes.") \
    TICKS(uproot_ticks, 6, 0, "Coming up from a dig uncovers the dig spots that the leader touches for this long.") \
    NUMBER(dig_pace, 0.6666667, 0.01, 10, "", "Digging, as a part of walking.") \
    NUMBER(shield_pace, 0.6666667, 0.01, 10, "", "The shield, as a part of walking.") \
    NUMBER(freeze_ahead, 2, 0, 20, "units", "How far ahead a freeze and an icicle are.") \
    TICKS(freeze_ticks, 15, 1, "How long a freeze's volume lasts.") \
    TICKS(freeze_recovery, 6, 1, "How long the leader stands for a freeze while the icicle is locked.") \
    TICKS(icicle_window, 25, 1, "Likewise once it is unlocked: the time for the second press.") \
    TICKS(icicle_windup, 20, 1, "How long an icicle grows.") \
    TICKS(icicle_recovery, 12, 1, "From its drop until the leader can move.") \
    NUMBER(icicle_height, 4, 1, 20, "units", "How far above the feet it grows.") \
    TICKS(icicle_ticks, 60, 1, "The longest that it falls.") \
    NUMBER(submarine_speed, 2.7777778, 0.1, 100, "units/s", "The submarine.") \
    NUMBER(submarine_drag, 0.025, 0.001, 1, "", "The part of its speed that it loses each tick as it glides.") \
    TICKS(leap_ticks, 54, 1, "How long each member is in the air for a jump_to.") \
    TICKS(block_ticks, 19, 1, "A press blocks hits in this many ticks, its own included.") \
    TICKS(super_block_ticks, 4, 0, "In the first of them it is a super block.") \
    TICKS(super_block_linger, 3, 0, "After a super block, further hits within this long are super blocked too.") \
    TICKS(block_lockout, 37, 1, "After a press, the next counts this much later.") \
    WHOLE(block_defence, 1, 0, 9999, "The damage that a block takes off.") \
    WHOLE(super_block_defence, 2, 0, 9999, "Likewise a super block.") \
    WHOLE(poison_cap, 9999, 1, 9999, "The most health that poison takes in a turn.") \
    WHOLE(front_attack, 1, 0, 9999, "Added to the attack of the member in front of others.") \
    WHOLE(points, 10, 0, 9999, "The points that the party shares for skills, at level 1.") \
    WHOLE(points_per_level, 2, 0, 9999, "What each level adds to them.") \
    WHOLE(level_xp, 30, 1, 100000, "The experience from level 1 to level 2.") \
    WHOLE(level_xp_step, 10, 0, 100000, "How much more each later level takes.") \
    WHOLE(max_level, 30, 1, 999, "The last level.") \
    WHOLE(badge_points, 5, 0, 9999, "The points that the party shares for wearing items with a cost, at level 1.") \
    WHOLE(badge_points_per_level, 0, 0, 9999, "What each level adds to them.") \
    WHOLE(line_size, 0, 0, 8, "How many members walk and fight, while the rest wait on the bench; 0 for no limit.") \
    WHOLE(swap_turns, 1, 0, 1, "The turns that a swap with the bench spends in a battle.") \
    WHOLE(equip_slots, 2, 0, 99, "How many items a member can wear.") \
    NUMBER(hint_distance, 2.5, 0, 20, "units", "The \"!\" and a push rock's arrow show nearer than this.") \
    NUMBER(rock_near_distance, 4, 0, 100, "units", "A push rock nearer than this is near the party.") \
    TICKS(thud_delay, 5, 0, "A rock that lands no later than this after its launch makes no thud.") \
    TICKS(arc_ticks, 150, 1, "The longest that a full_arc rock keeps its horizontal speed.") \
    TICKS(melt_ticks, 300, 1, "How long a cube lasts off ice.") \
    TICKS(melt_shake_ticks, 100, 0, "It shakes for the last of them.") \
    NUMBER(probe_radius, 1.5, 0.1, 20, "units", "The sphere that a sliding cube feels ahead with.") \
    NUMBER(probe_ahead, 2, 0, 20, "units", "How far ahead that sphere is.") \
    NUMBER(probe_height, 1, 0, 20, "units", "How far above the cube's base it is.")

#define TUNING_NUMBER(name, ...) float name;
#define TUNING_WHOLE(name, ...) int32_t name;
typedef struct Tuning {
    TUNING(TUNING_NUMBER, TUNING_WHOLE, TUNING_WHOLE)
} Tuning;

extern const Record TUNING_RECORD;

#endif

/* Turns a chain of regions into inputs. The search places the leader and skips ahead, but a route plays every tick. */
#ifndef SOLVE_ROUTE_H
#define SOLVE_ROUTE_H

#include "solve/search.h"

Route route_new(const Inputs *start);
void route_clear(Route *route);
void route_append(Route *route, const Inputs *inputs);

/* Adds a later part, with its words. */
void route_extend(Route *route, const Route *leg);

/* A search takes the respawn point to have caught up with the leader, so a way into a soft lock waits for that. */
void route_wait_for_respawn(const Rules *rules, World *world, Route *route);

/* Plays on in the real `game`, from the search's first region to this one, and with `wins`, on to the target. If that
 * does not work out, it returns false, and `world` and `route` are of no use. */
bool route_play(Search *search, const Game *game, World *world, int32_t region, bool wins, Route *route);

/* words.c: what a move changed, such as "cube0 pushed left against the wall". Free with g_free. */
char *move_in_words(const Game *game, const World *before, const World *after, PlayerMove move);

/* One leg of that: to a region next to the World's own, or with NULL to the target. */
bool route_play_to_region(Search *search, const Rules *real, World *world, const Region *next, Route *route,
                          bool *reached);

/* Puts what the player chose, and what the `inputs` force, before such words. It takes them over, and they may be NULL.
 */
char *with_choices(const Game *game, char *words, PlayerMove move, const Inputs *inputs);

#endif

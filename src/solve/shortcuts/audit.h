/* Looks for signs that one of the search's shortcuts hid something. */
#ifndef SOLVE_SHORTCUTS_AUDIT_H
#define SOLVE_SHORTCUTS_AUDIT_H

#include "solve/search.h"

/* The respawn points in one zone count as one. That holds while the party can still go between them, so this returns
 * whether a move has cut it off from a part of a zone, such as by shutting a gate that stands in it. */
bool audit_zone_was_cut(const Search *search);

/* Whether a floe could be more than footing for the party: in the way of a submarine, or under a rock. */
bool audit_floes_may_block(const Search *search);

/* An answer of "no" is only as good as the shortcuts of the search that gave it. This notes the assumptions that it
 * rests on, and returns false if it must be made again with `exact_respawn`. */
bool audit(const Search *search);

/* A move after which the leader never came to rest is dropped. Returns whether steering would have brought it down. */
bool audit_has_way_down(const Pilot *lost);

#endif

/* Tags: all that abilities and objects know of each other. */
#ifndef SIM_OBJECTS_TAGS_H
#define SIM_OBJECTS_TAGS_H

/* What an ability's volume is to the things that it meets. */
enum {
    TAG_HORN = 1U << 0U,      /* a slash or a dash */
    TAG_HORN_DASH = 1U << 1U, /* always with TAG_HORN */
    TAG_BOOMERANG = 1U << 2U,
    TAG_HALT = 1U << 3U, /* all that is within reach of the boomerang while it is held in place */
    TAG_FREEZE = 1U << 4U,
    TAG_ICICLE = 1U << 5U, /* always with TAG_FREEZE */
    TAG_UPROOT = 1U << 6U, /* the party coming up from a dig */
};

#endif

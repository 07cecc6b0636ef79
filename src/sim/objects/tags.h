/* Tags are all that abilities and objects know of each other. An ability strikes with some, and an object's type lists
 * those that it answers to. A set of them is a word with a bit for each. */
#ifndef SIM_OBJECTS_TAGS_H
#define SIM_OBJECTS_TAGS_H

/* TAG(constant, name). The library's TF_HORN and so on have these values, so a new one goes last. */
#define TAGS(TAG) \
    TAG(HORN, "horn")           /* a slash or a dash */ \
    TAG(HORN_DASH, "horn_dash") /* always with horn */ \
    TAG(BOOMERANG, "boomerang") \
    TAG(HALT, "halt") /* all that is within reach of the boomerang while it is held in place */ \
    TAG(FREEZE, "freeze") \
    TAG(ICICLE, "icicle") /* always with freeze */ \
    TAG(UPROOT, "uproot") /* the party coming up from a dig */

#define TAG_INDEX(constant, name) TAG_INDEX_##constant,
enum { TAGS(TAG_INDEX) TAG_COUNT };

#define TAG_CONSTANT(constant, name) TAG_##constant = 1U << (unsigned)TAG_INDEX_##constant,
enum { TAGS(TAG_CONSTANT) ALL_TAGS = (1U << (unsigned)TAG_COUNT) - 1 };

/* In the order of their bits, and ending with NULL, as a FIELD_SET takes them. */
extern const char *const TAG_NAMES[];

#endif

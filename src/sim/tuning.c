#include "sim/tuning.h"

#define NUMBER(member, value, least, most, in, meaning) \
    {PROP(Tuning, member, FLOAT), \
     .initial = #value, \
     .min = (float)(least), \
     .max = (most), \
     .unit = (in), \
     .doc = (meaning)},
#define TICKS(member, value, least, meaning) \
    {PROP(Tuning, member, INT), .initial = #value, .min = (least), .max = 36000, .unit = "ticks", .doc = (meaning)},
#define WHOLE(member, value, least, most, meaning) \
    {PROP(Tuning, member, INT), .initial = #value, .min = (least), .max = (most), .doc = (meaning)},

static const Field FIELDS[] = {TUNING(NUMBER, TICKS, WHOLE)};

static const char *check(const void *value) {
    const Tuning *tuning = value;
    if (tuning->member_height < 2 * tuning->member_radius) {
        return "member_height must be at least twice member_radius";
    }
    return tuning->follow_leash <= tuning->follow_gap ? "follow_leash must be more than follow_gap" : NULL;
}

const Record TUNING_RECORD = {RECORD(Tuning, FIELDS), .check = check};

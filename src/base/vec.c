#include "base/vec.h"

#include <stdint.h>

/* Taylor series, good to a float's last bit or so within an eighth of a turn. The C library's differ by platform. */
Vec3 yaw_direction(float degrees) {
    if (degrees == 0) { /* the usual camera; x keeps the sign of the zero, as it would below */
        return vec3(degrees, 0, 1);
    }
    float quarters = floorf(degrees / 90.0F + 0.5F);
    float x = (degrees - quarters * 90.0F) * 0.017453292F;
    float xx = x * x;
    Vec3 direction = vec3(x, 0, 1);
    if (x != 0) { /* most cameras look along an axis */
        direction.x = x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72))));
        direction.z = 1 - xx / 2 * (1 - xx / 12 * (1 - xx / 30 * (1 - xx / 56)));
    }
    for (uint32_t turns = (uint32_t)(int32_t)quarters & 3U; turns > 0; turns--) {
        direction = vright(direction);
    }
    return direction;
}

#include "platform/touch.h"

/* SDL cannot tell whether a desktop has a keyboard, so its controls wait for a finger. */
bool touch_is_all_there_is(void) {
    return false;
}

#include "platform/touch.h"

/* In ports/web/library_touch.js. */
int page_is_touch_only(void);

bool touch_is_all_there_is(void) {
    return page_is_touch_only();
}

#include "platform/loop.h"

void platform_run(PlatformLoop loop) {
    while (loop.frame(loop.user)) {
    }
    loop.finish(loop.user);
}

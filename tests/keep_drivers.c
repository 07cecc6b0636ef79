/* Graphics drivers keep memory in globals. Unloading them would make the sanitizer report all of it as leaked. */
#include <dlfcn.h>

#ifdef __SANITIZE_ADDRESS__
int dlclose(void *handle) {
    (void)handle;
    return 0;
}
#endif

/* The C functions behind the entries of api.h. */
#ifndef LUA_BINDINGS_H
#define LUA_BINDINGS_H

#include "lua/machine.h"

/* Makes the table `trefoil`, and gives handles their fields. */
void bind_api(Machine *machine);

#endif

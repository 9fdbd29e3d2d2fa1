#pragma once

#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* A class's name without its package and its outer classes. */
const char *fl_class_name_get_simple (const char *name);

/* Whether @given can mean the method of @scope. Parameters may be left out, or their types given
 * without their packages. */
gboolean fl_scope_has_method (const FlScope *scope, const char *given);

G_END_DECLS

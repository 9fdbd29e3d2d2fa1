#pragma once

#include "history/fl-classes.h"

G_BEGIN_DECLS

/* The full names of the tests that the tip of @classes creates, switches on, or changes beyond
 * layout and comments, as against its first parent, which must be loaded. */
GStrv fl_list_touched_tests (FlClasses *classes);

G_END_DECLS

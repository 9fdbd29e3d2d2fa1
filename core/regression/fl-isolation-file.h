#pragma once

#include "regression/fl-isolation.h"

G_BEGIN_DECLS

/* An isolation as JSON, with all that is needed to show it. */
GBytes *fl_isolation_encode (const FlIsolation *self);

/* Its name is that of the file, without ".json". */
FlIsolation *fl_isolation_load (const char *path, GError **error);

G_END_DECLS

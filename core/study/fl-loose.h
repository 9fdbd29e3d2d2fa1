#pragma once

#include <gio/gio.h>

#include "study/fl-study.h"

G_BEGIN_DECLS

/* Makes a study at @path of one bug, whose vD4J is the spectrum at @spectrum, so that a spectrum on
 * its own can be shown. Its source is taken from @sources or, if that is NULL, from the nearest
 * folder around the spectrum that has any. */
gboolean fl_loose_wrap (const char *path,
                        const char *spectrum,
                        const char *sources,
                        GCancellable *cancellable,
                        GError **error);

G_END_DECLS

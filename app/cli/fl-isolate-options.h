#pragma once

#include "experiments/fl-isolator.h"
#include "fl-invocation.h"

G_BEGIN_DECLS

/* What “isolate” and “regressions” share. */
extern const GOptionEntry fl_isolate_options[];

/* The plan's origin is --repo, or NULL. Its settings are set in *@settings too, for the caller to
 * free. From now on an interrupt cancels the work. */
gboolean fl_isolate_options_parse (const FlInvocation *invocation,
                                   FlIsolateOptions *options,
                                   FlSettings **settings,
                                   GError **error);

/* Warns of each that is not exact, with the reason. */
void fl_isolations_tell (const FlInvocation *invocation, GPtrArray *isolations);

G_END_DECLS

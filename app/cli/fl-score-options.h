#pragma once

#include "fl-invocation.h"
#include "mutation/fl-score-samples.h"

G_BEGIN_DECLS

/* How SBFL scores are shown. */
extern const GOptionEntry fl_score_options[];

gboolean fl_score_options_parse (FlScoreView *view, GError **error);

/* The same for the three of them that a figure takes too; the first two may be NULL. */
gboolean fl_score_view_parse (const char *by,
                              const char *unit,
                              gboolean killed_only,
                              FlScoreView *view,
                              GError **error);

gboolean fl_scorings_print (const FlInvocation *invocation,
                            GPtrArray *scorings,
                            const FlScoreView *view,
                            GError **error);

G_END_DECLS

#pragma once

#include "mutation/fl-scoring.h"

G_BEGIN_DECLS

/* The stored form, which docs/study-format.md describes. Its name is that of the file. */

GBytes *fl_scoring_encode (const FlScoring *self);
FlScoring *fl_scoring_load (const char *path, GError **error);

G_END_DECLS

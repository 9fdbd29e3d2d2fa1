#pragma once

#include "base/fl-progress.h"
#include "spectrum/fl-spectrum.h"

G_BEGIN_DECLS

/* What another tool scored, and how high. What its row does not say is "" or 0. */
typedef struct
{
  const char *file;
  const char *class_name;
  const char *method; /* with or without its parameters */
  guint line;
  double score;
} FlScore;

/* A ranking that came from elsewhere. Once it is shared it does not change. */
typedef struct _FlScores FlScores;

FlScores *fl_scores_new (void);
FlScores *fl_scores_ref (FlScores *self);
void fl_scores_unref (FlScores *self);

void fl_scores_add (FlScores *self, const FlScore *score);
guint fl_scores_get_count (FlScores *self);
const FlScore *fl_scores_get (FlScores *self, guint index);

/* A score for each column of @spectrum, or NAN: the highest of the rows for its line, or else for
 * its method, its class or its file. Sets *@n_strays (optional) to the rows that are for no column.
 */
double *fl_scores_map (FlScores *self, FlSpectrum *spectrum, guint *n_strays);

/* The first of those rows, as a ranking would name it; or NULL. */
char *fl_scores_dup_first_stray (FlScores *self, FlSpectrum *spectrum);

/* Says that those rows are left out, if there are any. @owner leads the message. */
void fl_scores_warn_of_strays (FlScores *self,
                               guint n_strays,
                               const char *owner,
                               const FlProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScores, fl_scores_unref)

G_END_DECLS

#pragma once

#include "history/fl-snapshot.h"
#include "spectrum/fl-faults.h"
#include "study/fl-settings.h"

G_BEGIN_DECLS

/* A fix, as the two trees that it lies between. */
typedef struct
{
  FlSnapshot *before;
  FlSnapshot *after;
  FlSettings *settings; /* for the layouts */
} FlFix;

/* The lines of source that the fix changes or deletes, carried to the tree @version, of which
 * @spectrum (nullable) was measured. Where the fix only inserts, the candidates are the executable
 * lines on either side in the same method. Without a spectrum, any line with a word counts as
 * executable. Changes of comments are none, nor are those of indentation where it means nothing.
 *
 * If the spectrum has only methods, a changed line stands for the innermost around it, and an
 * insertion for the one that it is made in. */
FlFaults *fl_fault_lines_find (const FlFix *fix,
                               FlSnapshot *version,
                               FlSpectrum *spectrum,
                               GError **error);

/* The same for a spectrum of the commit @faulty itself. Both commits are given by their ids. */
FlFaults *fl_fault_lines_find_between (FlRepository *repository,
                                       const char *faulty,
                                       const char *fix,
                                       FlSpectrum *spectrum,
                                       GError **error);

G_END_DECLS

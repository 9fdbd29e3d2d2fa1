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
 * lines on either side in the same method. Without a spectrum, any line with a word
 * counts as executable. Changes of indentation and of comments are none. */
FlFaults *fl_fault_lines_find (const FlFix *fix,
                               FlSnapshot *version,
                               FlSpectrum *spectrum,
                               GError **error);

G_END_DECLS

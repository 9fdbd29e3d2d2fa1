/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-spectrum.h"

/* The tests that have several rows under one name, as when two suites hold them. The leader of such
 * a test is its first row that failed, or else its first row that ran. Its other rows are repeats.
 */
typedef struct
{
  guint *leaders;     /* for each row, the one that stands for its test */
  guint *united_rows; /* for each leader with repeats, its row in @united; else FL_NO_ROW */
  FlMatrix *united;   /* what any run of each such test executed */
  guint n_mixed;      /* tests that passed in one run and failed in another */
} FlRepeats;

#define FL_NO_ROW G_MAXUINT

gboolean fl_spectrum_has_repeats (FlSpectrum *spectrum);

/* Returns NULL if no test has several rows. */
FlRepeats *fl_repeats_find (FlSpectrum *spectrum);
void fl_repeats_free (FlRepeats *self);

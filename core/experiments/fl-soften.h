/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-softening.h"
#include "harness/fl-harness.h"

typedef struct
{
  FlSofteningPlace place; /* its bug is not used */
  GPtrArray *bugs;
  guint timeout; /* in seconds, for one test */
  guint jobs;
  gboolean force; /* also run the bugs whose result is current */
} FlSoftenRequest;

/* Measures each bug whose result is missing or out of date, first as it is and then with the
 * treatment, and stores both. It goes on past a bug that fails, and then fails itself. */
gboolean fl_soften (const FlSoftenRequest *request,
                    const FlProgress *progress,
                    GCancellable *cancellable,
                    GError **error);

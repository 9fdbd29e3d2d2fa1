/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "study/fl-study.h"

/* Changes to the labels of the study at @path, which must exist. */

typedef struct
{
  const char *bug;
  const char *test; /* may be NULL if the bug has only one */
  const char *rater;
  FlCategory category; /* FL_CATEGORY_NONE takes the label away */
} FlLabelChange;

FlStudy *fl_label_test (const char *path,
                        const FlLabelChange *change,
                        GCancellable *cancellable,
                        GError **error);

typedef struct
{
  const char *file;
  const char *rater; /* for rows that name none; may be NULL */
} FlLabelSheet;

/* Stores either all the labels of a CSV file or none, and sets *@n_labels. Rows about bugs that the
 * study lacks are left out with a warning. */
gboolean fl_label_from_sheet (const char *path,
                              const FlLabelSheet *sheet,
                              guint *n_labels,
                              const FlProgress *progress,
                              GCancellable *cancellable,
                              GError **error);

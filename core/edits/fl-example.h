/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"

/* Writes the built-in example into the study at @path: a made-up project with its repository, its
 * bugs, their timelines, and spectra that were really measured. It needs no JDK. */
gboolean fl_example_write (const char *path,
                           const FlProgress *progress,
                           GCancellable *cancellable,
                           GError **error);

/* A sentence that says what it is. */
const char *fl_example_describe (void);

/* A project's description as people read it: the example's is translated, and any other is not. */
const char *fl_example_translate (const char *text);

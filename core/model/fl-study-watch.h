/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Notices when another program changes a study. It looks from time to time, since a file monitor
 * hears nothing of what the nodes of a cluster write. */
typedef struct _FlStudyWatch FlStudyWatch;

/* Calls @changed with @owner whenever the study at @path no longer has the last stamp that was
 * seen. @stamp is from fl_study_dup_stamp(), from before the study was read. */
FlStudyWatch *fl_study_watch_new (const char *path,
                                  const char *stamp,
                                  GSourceOnceFunc changed,
                                  gpointer owner);
void fl_study_watch_free (FlStudyWatch *self);

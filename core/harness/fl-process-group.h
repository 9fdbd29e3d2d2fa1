/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-host.h"

/* Runs commands one after another, and appends their output to one log. Whatever a command leaves
 * running, such as a server for the tests, lasts until the group is freed or Faultline is
 * killed. */
typedef struct _FlProcessGroup FlProcessGroup;

FlProcessGroup *fl_process_group_new (const char *log_path);
void fl_process_group_free (FlProcessGroup *self);

/* Returns the exit status as a shell would give it, or -1 on error. Cancelling kills all the
 * group's processes. So does passing the time limit, whose error is G_IO_ERROR_TIMED_OUT. */
int fl_process_group_run (FlProcessGroup *self,
                          const FlProcess *process,
                          GCancellable *cancellable,
                          GError **error);

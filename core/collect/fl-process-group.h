#pragma once

#include "collect/fl-host.h"

G_BEGIN_DECLS

/* Commands that run one after another and print to one log. What a command leaves running, such as
 * a server for the tests, lasts until the group is freed, or Faultline itself is killed. */
typedef struct _FlProcessGroup FlProcessGroup;

FlProcessGroup *fl_process_group_new (const char *log_path);
void fl_process_group_free (FlProcessGroup *self);

/* Returns the status as a shell would give it, or -1 on error. All the group's processes are ended
 * if it is cancelled, and if its time is up, which is G_IO_ERROR_TIMED_OUT. */
int fl_process_group_run (FlProcessGroup *self,
                          const FlProcess *process,
                          GCancellable *cancellable,
                          GError **error);

G_END_DECLS

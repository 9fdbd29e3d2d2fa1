#pragma once

#include "collect/fl-collect.h"

G_BEGIN_DECLS

/* Work for other machines. @work holds FlTarget. */

/* A shell command for each, one a line. */
char *fl_job_list_write (GArray *work, gboolean force);

/* The same as a script for sbatch that runs them as a job array. */
char *fl_job_list_write_slurm (GArray *work, gboolean force);

G_END_DECLS

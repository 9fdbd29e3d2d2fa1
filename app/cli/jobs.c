#include <glib/gi18n.h>

#include "collect/fl-job-list.h"
#include "fl-invocation.h"
#include "fl-terminal.h"

static gboolean slurm;
static gboolean force;

static const GOptionEntry options[] = {
  { "slurm", 0, 0, G_OPTION_ARG_NONE, &slurm, N_ ("Print a job array script for sbatch") },
  { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Also list what is current or was attached") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = fl_invocation_open_study (invocation, &bugs, error);
  g_autoptr (GArray) work = NULL;
  g_autofree char *text = NULL;

  if (study == NULL)
    return FALSE;

  work = fl_collect_list_work (&(FlCollectRequest){ study, bugs, invocation->versions,
                                                    invocation->run_options, force,
                                                    invocation->kept_options },
                               invocation->progress, error);
  text = (slurm ? fl_job_list_write_slurm : fl_job_list_write) (work, force);

  return fl_terminal_print (text, *error == NULL ? error : NULL) && *error == NULL;
}

const FlCommand fl_command_jobs = {
  .name = "jobs",
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Print what is left to collect, for GNU parallel or Slurm"),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_RUN_OPTIONS,
  .options = options,
  .run = run,
};

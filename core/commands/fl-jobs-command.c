/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "collect/fl-collect.h"
#include "dispatch/fl-command.h"

typedef struct
{
  gboolean slurm;
  gboolean force;
  const char *output;
} Options;

static const FlOption options[] = {
  { "slurm", 0, FL_FLAG (Options, slurm), N_ ("Print a job array script for sbatch") },
  { "force", 0, FL_FLAG (Options, force), N_ ("Also list what is current or was attached") },
  { "output", 0, FL_TEXT (Options, output), .flags = FL_OPTION_WINDOW_ONLY },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlCollectRequest request = { .study = invocation->study,
                               .bugs = invocation->bugs,
                               .versions = invocation->versions,
                               .options = invocation->run_options,
                               .force = own->force,
                               .kept = invocation->kept_options };
  g_autoptr (GArray) work = fl_collect_list_work (&request, invocation->progress, error);
  g_autoptr (GBytes) contents = NULL;

  invocation->text = fl_job_list_write (work, own->slurm);
  if (*error != NULL || own->output == NULL)
    return *error == NULL;

  contents = g_bytes_new (invocation->text, strlen (invocation->text));

  return fl_file_write (own->output, contents, error);
}

const FlCommand fl_jobs_command = {
  .name = "jobs",
  .section = FL_SECTION_COLLECT,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Print what is left to collect, for GNU parallel or Slurm"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_RUN_OPTIONS,
  .needs = FL_NEEDS_STUDY,
  .run = run,
};

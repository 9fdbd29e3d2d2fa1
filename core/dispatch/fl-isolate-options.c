/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-isolate-options.h"

#include <glib/gi18n.h>

#include "study/fl-experiment.h"
#include "study/fl-study-file.h"

const FlOption fl_isolate_options[] = {
  { "repo", 0, FL_TEXT (FlSharedIsolateOptions, search.plan.origin),
    N_ ("The git repository, which is only read"), N_ ("DIR") },
  { "build", 0, FL_TEXT (FlSharedIsolateOptions, search.plan.build),
    N_ ("A command that fails if a subset does not compile"), N_ ("CMD") },
  { "test", 0, FL_TEXT (FlSharedIsolateOptions, search.plan.test),
    N_ ("A command that exits 0 to pass, or 125 if it cannot tell; by default, as for “run”"),
    N_ ("CMD") },
  { "results", 0, FL_TEXT (FlSharedIsolateOptions, search.plan.results),
    N_ ("Where that leaves JUnit XML or Mocha JSON, so that each test is judged"), N_ ("PATH") },
  { "set", 0, FL_SETTINGS (FlSharedIsolateOptions, search.plan.settings),
    N_ ("A setting, as for the command “settings”"), N_ ("NAME=VALUE") },
  { "test-files", 0, FL_PATTERNS (FlSharedIsolateOptions, search.tests),
    N_ ("The files of the tests, if their names do not tell"), N_ ("PATTERN") },
  { "granularity", 0, FL_CHOICE (FlSharedIsolateOptions, search.granularity, fl_granularity_names),
    N_ ("What one change is: a file (the default) or a hunk"), "file|hunk" },
  { "budget", 0, FL_COUNT (FlSharedIsolateOptions, search.budget),
    N_ ("How many subsets to try before delta debugging takes over; 1024 by default"), "N" },
  { "timeout", 0, FL_COUNT (FlSharedIsolateOptions, search.plan.timeout),
    N_ ("How long a command may take, 3600 by default; without --test, one test, 60 by default"),
    N_ ("SECONDS") },
  { "repeat", 0, FL_COUNT (FlSharedIsolateOptions, search.plan.repeat),
    N_ ("Run the tests N times, and report the outcomes that are flaky"), "N" },
  /* Every search starts afresh, which is what this option asks for. */
  { "force", 0, FL_FLAG (FlSharedIsolateOptions, force), .flags = FL_OPTION_HIDDEN },
  { NULL },
};

const FlIsolateOptions *
fl_invocation_prepare_isolation (FlInvocation *self, GError **error)
{
  FlIsolateOptions *search = &((FlSharedIsolateOptions *) self->options)->search;
  const char *path = self->arguments[0];
  g_autoptr (FlStudy) study = path != NULL ? fl_study_open_or_new (path, error) : NULL;

  if (path != NULL
      && (study == NULL
          || (search->plan.origin != NULL
              && !fl_study_check_writable (path, FL_EXPERIMENT_REGRESSIONS, error))))
    return NULL;

  search->jobs = self->jobs;
  search->progress = self->progress;
  search->cancellable = self->cancellable;

  return search;
}

gboolean
fl_invocation_return_isolations (FlInvocation *self,
                                 GPtrArray *isolations,
                                 FlTable *(*tabulate) (GPtrArray *isolations),
                                 GError **error)
{
  for (guint i = 0; i < isolations->len; i++)
    {
      const FlIsolation *isolation = isolations->pdata[i];
      g_autofree char *text = fl_isolation_describe_search (isolation);

      if (!fl_findings_are_exact (&isolation->findings))
        fl_progress_warn (self->progress, _ ("%s: %s"), isolation->name, text);
    }

  return fl_invocation_return_table (self, tabulate (isolations), error);
}

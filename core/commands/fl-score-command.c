/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-mutation-store.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-sbfl-score-options.h"
#include "experiments/fl-mutate.h"
#include "mutation/fl-mutant-ranking.h"
#include "study/fl-experiment.h"
#include "study/fl-study-file.h"

typedef struct
{
  FlSbflScoreOptions shared;
  FlMutationRequest request;
  const char *source;
  const char *name;
} Options;

static const FlOption options[] = {
  { "source", 0, FL_TEXT (Options, source), N_ ("The folder of Java source to mutate"),
    N_ ("DIR") },
  { "tests", 0, FL_CONST_LIST (Options, request.suites),
    N_ ("The folder of a suite of tests; for bugs, {bug} stands for each one’s name"),
    N_ ("[NAME=]DIR") },
  { "class", 0, FL_CONST_LIST (Options, request.options.classes),
    N_ ("Mutate only the classes that match, such as Parser or 'org.x.*'"), N_ ("PATTERN") },
  { "class-path", 0, FL_CONST_LIST (Options, request.class_path),
    N_ ("Further jars and folders, such as EvoSuite’s runtime"), N_ ("PATH") },
  { "set", 0, FL_SETTINGS (Options, request.settings),
    N_ ("A setting, as for the command “settings”"), N_ ("NAME=VALUE") },
  { "name", 0, FL_TEXT (Options, name), N_ ("What to call the subject, in a study"), N_ ("NAME") },
  { "timeout", 0, FL_COUNT (Options, request.options.timeout),
    N_ ("How long one test may take; 60 by default"), N_ ("SECONDS") },
  { "mutant", 0, FL_COUNT (Options, request.options.mutant),
    N_ ("Run only this mutant, and print each line’s score, rank and rScore"), "N" },
  { "keep", 0, FL_TEXT (Options, request.options.keep),
    N_ ("Write each mutant’s source and spectra into a folder"), N_ ("DIR") },
  { "plain", 0, FL_FLAG (Options, request.options.plain),
    N_ ("Take no short cut: run every test on every mutant, in a new JVM") },
  { "force", 0, FL_FLAG (Options, request.force), N_ ("Also redo what is current") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "per-mutant significance by unit killed name", .with = "mutant" },
  { "force", .with = "mutant source keep" },
  { "significance by unit", .with = "per-mutant" },
  { NULL },
};

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  const FlMutationOptions *mutation = &own->request.options;
  g_auto (GStrv) present = mutation->keep != NULL ? fl_folder_list_names (mutation->keep) : NULL;

  if (own->source == NULL && invocation->arguments[0] == NULL)
    return fl_fail_usage (error, _ ("%s is missing."), "--source");
  if (own->source != NULL ? fl_invocation_has_selection (invocation) : own->name != NULL)
    return fl_fail_usage (error, _ ("give either --source, or a study and its bugs."));
  if (own->source != NULL && own->request.suites == NULL)
    return fl_fail_usage (error, _ ("%s is missing."), "--tests");
  if (present != NULL && present[0] != NULL)
    return fl_fail_usage (error, _ ("%s: %s"), mutation->keep,
                          _ ("this folder is not empty. Name a new one."));
  if (own->name != NULL && !fl_mutation_run_check_name (own->name, error))
    return fl_blame_option ("--name", error);

  return own->source != NULL || mutation->mutant == 0
         || fl_invocation_require_bug (invocation, error);
}

static gboolean
mutate_tree (FlInvocation *invocation, GPtrArray *runs, GError **error)
{
  Options *own = invocation->options;
  const char *path = invocation->arguments[0];
  gboolean is_stored = path != NULL && own->request.options.mutant == 0;
  g_autoptr (FlStudy) study = path != NULL ? fl_study_open_or_new (path, error) : NULL;
  FlMutationRun *result;

  if ((path != NULL && study == NULL)
      || (is_stored && !fl_study_check_writable (path, FL_EXPERIMENT_SCORES, error)))
    return FALSE;

  result = fl_mutate_tree (&own->request, own->source, own->name, error);
  if (result == NULL)
    return FALSE;

  g_ptr_array_add (runs, result);

  return !is_stored || fl_mutation_runs_save (path, result, invocation->cancellable, error);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  FlMutationOptions *mutation = &own->request.options;
  g_autoptr (FlTable) lines = mutation->mutant != 0 ? fl_mutant_start_table () : NULL;
  g_autoptr (GPtrArray) runs = fl_mutation_runs_new ();
  gboolean is_done;

  mutation->jobs = invocation->jobs;
  mutation->lines = lines;
  mutation->progress = invocation->progress;
  mutation->cancellable = invocation->cancellable;

  if (own->source != NULL)
    is_done = mutate_tree (invocation, runs, error);
  else
    is_done = fl_invocation_open_study (invocation, error)
              && fl_mutate_bugs (&own->request, invocation->study, invocation->bugs, runs, error);
  if (runs->len == 0 || g_cancellable_is_cancelled (invocation->cancellable))
    return is_done;

  return lines != NULL ? fl_invocation_return_table (invocation, g_steal_pointer (&lines), error)
                       : fl_invocation_return_sbfl_scores (invocation, runs, error);
}

const FlCommand fl_score_command = {
  .name = "score",
  .section = FL_SECTION_SUITES,
  .arguments = N_ ("[STUDY]"),
  .summary = N_ ("Measure with mutants how well suites of tests let faults be found"),
  .options = options,
  .shared_options = fl_sbfl_score_options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ .request.options.timeout = FL_DEFAULT_TEST_TIMEOUT },
  .takes = FL_TAKES_SELECTION | FL_TAKES_JOBS | FL_TAKES_FORMAT,
  .rules = rules,
  .is_cancellable = TRUE,
  .check = check,
  .run = run,
};

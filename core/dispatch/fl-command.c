/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-command.h"

#include <glib/gi18n.h>

static const struct
{
  FlTakes takes;
  FlOption option;
} common_options[] = {
  { FL_TAKES_BUG,
    { "bug", 'b', FL_LIST (FlInvocation, selection.bugs), N_ ("A bug, such as Cli-8"),
      N_ ("BUG") } },
  { FL_TAKES_PROJECT,
    { "project", 'p', FL_LIST (FlInvocation, selection.projects), N_ ("A project, such as Cli"),
      N_ ("PROJECT") } },
  { FL_TAKES_VERSION,
    { "version", 0, FL_CHOICE_SET (FlInvocation, versions, fl_version_names),
      N_ ("fixed, vd4j, vbuggy or vblind"), N_ ("VERSION") } },
  { FL_TAKES_TESTS,
    { "test", 't', FL_CONST_LIST (FlInvocation, tests),
      N_ ("A triggering test, to tell unrelated failures by"), N_ ("TEST") } },
  { FL_TAKES_FORMULA,
    { "formula", 0, FL_LIST (FlInvocation, technique_names),
      N_ ("A formula or another technique from “formulas”, an expression, or all"),
      N_ ("FORMULA") } },
  { FL_TAKES_FORMULA,
    { "ties", 0, FL_CHOICE (FlInvocation, criteria.ties, fl_tie_rule_names),
      N_ ("best, average (the default), worst or expected"), N_ ("RULE") } },
  { FL_TAKES_LEVEL,
    { "level", 0, FL_CHOICE (FlInvocation, criteria.counting.level, fl_level_names),
      N_ ("line (the default), method, class or file"), N_ ("LEVEL") } },
  { FL_TAKES_CRITERIA,
    { "aggregate", 0, FL_CHOICE (FlInvocation, criteria.counting.aggregate, fl_aggregate_names),
      N_ ("What scores a method, class or file: coverage (the default) or best-line"),
      N_ ("HOW") } },
  { FL_TAKES_COUNTING | FL_TAKES_VERSION,
    { "unrelated", 0, FL_CHOICE (FlInvocation, criteria.counting.unrelated, fl_unrelated_names),
      N_ ("drop (the default) or keep the failures that are unrelated to the bug"), N_ ("WHAT") } },
  { FL_TAKES_COUNTING,
    { "convention", 0, FL_CHOICE (FlInvocation, criteria.counting.convention, fl_convention_names),
      N_ ("Whose numbers to give: standard (the default), gzoltar or bugsjs"), N_ ("NAME") } },
  { FL_TAKES_COUNTING,
    { "include", 0, FL_PATTERNS (FlInvocation, criteria.counting.include),
      N_ ("Rank only the files that match, such as src or '*.c'"), N_ ("PATTERN") } },
  { FL_TAKES_COUNTING,
    { "exclude", 0, FL_PATTERNS (FlInvocation, criteria.counting.exclude),
      N_ ("Leave out the files that match, such as test or '*Test.java'"), N_ ("PATTERN") } },
  { FL_TAKES_RESULTS,
    { "results", 0, FL_CONST_LIST (FlInvocation, read_options.results),
      N_ ("JUnit XML or Mocha JSON, or their folder, for coverage without outcomes"),
      N_ ("PATH") } },
  { FL_TAKES_RESULTS,
    { "root", 0, FL_TEXT (FlInvocation, read_options.root),
      N_ ("Where the coverage was measured, to name files from; * is any text"), N_ ("DIR") } },
  { FL_TAKES_GROUP,
    { "group", 0, FL_CHOICE (FlInvocation, group, fl_group_names),
      N_ ("all, pattern-1 to pattern-4, only-3, only-4 or clean"), N_ ("GROUP"), FL_OPTION_ONCE } },
  { FL_TAKES_GROUP,
    { "rule", 0, FL_CHOICE (FlInvocation, rule, fl_rule_names),
      N_ ("The rule that gives the patterns: paper (the default) or strict"), N_ ("RULE") } },
  { FL_TAKES_RUN_OPTIONS,
    { "timeout", 0, FL_COUNT (FlInvocation, run_options.timeout),
      N_ ("How long one test may take; 60 by default"), N_ ("SECONDS") } },
  { FL_TAKES_RUN_OPTIONS,
    { "repeat", 0, FL_COUNT (FlInvocation, run_options.repeat),
      N_ ("Run the tests N times, and mark those that are flaky"), "N" } },
  { FL_TAKES_RUN_OPTIONS,
    { "no-raw-coverage", 0, FL_FLAG (FlInvocation, refuses_raw_coverage),
      N_ ("Use Faultline’s own probes, even for a version that had --raw-coverage") } },
  { FL_TAKES_RUN_OPTIONS,
    { "raw-coverage", 0, FL_FLAG (FlInvocation, run_options.raw),
      N_ ("Take the tool’s own coverage, without set-up or, in Java, a line that throws") } },
  { FL_TAKES_RUN_OPTIONS,
    { "keep-run-options", 0, FL_FLAG (FlInvocation, keeps_run_options),
      .flags = FL_OPTION_WINDOW_ONLY } },
  { FL_TAKES_JOBS,
    { "jobs", 'j', FL_COUNT (FlInvocation, jobs),
      N_ ("How many to work on at once; by default, one for each processor"), "N" } },
  { FL_TAKES_FORMAT,
    { "format", 'f', FL_CHOICE (FlInvocation, format, fl_table_format_names),
      N_ ("table (the default), csv, json, latex or markdown"), N_ ("FORMAT") } },
};

char *
fl_command_dup_arguments (const FlCommand *self, gboolean translated)
{
  GString *text = g_string_new (translated ? _ (self->arguments) : self->arguments);
  g_auto (GStrv) choices = self->list_choices != NULL ? self->list_choices (0) : NULL;
  g_autofree char *alternatives = choices != NULL ? g_strjoinv ("|", choices) : NULL;

  if (alternatives != NULL)
    g_string_replace (text, "%s", alternatives, 1);

  return g_string_free (text, FALSE);
}

static void
append_options (GPtrArray *list, const FlOption *options)
{
  for (; options != NULL && options->name != NULL; options++)
    g_ptr_array_add (list, (gpointer) options);
}

GPtrArray *
fl_command_list_options (const FlCommand *self)
{
  GPtrArray *list = g_ptr_array_new ();

  append_options (list, self->options);
  append_options (list, self->shared_options);
  for (gsize i = 0; i < G_N_ELEMENTS (common_options); i++)
    if ((self->takes & common_options[i].takes) == common_options[i].takes)
      g_ptr_array_add (list, (gpointer) &common_options[i].option);

  return list;
}

gpointer
fl_option_get_values (const FlOption *option, FlInvocation *invocation)
{
  for (gsize i = 0; i < G_N_ELEMENTS (common_options); i++)
    if (option == &common_options[i].option)
      return invocation;

  return invocation->options;
}

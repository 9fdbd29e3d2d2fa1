/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-view-command.h"

#include "exhibits/fl-exhibit-kind.h"

static void
add_patterns (FlCommandLine *command, const char *option, const char *list)
{
  g_auto (GStrv) patterns = NULL;

  if (list != NULL && g_shell_parse_argv (list, NULL, &patterns, NULL))
    fl_command_line_add_all (command, option, patterns);
}

static void
add_choice (FlCommandLine *command, const char *option, guint choice, guint usual)
{
  if (choice != usual)
    fl_command_line_add_choice (command, option, choice);
}

static FlComparison *
dup_comparison (FlSession *session)
{
  FlComparison *comparison;

  g_object_get (session, "comparison", &comparison, NULL);

  return comparison;
}

/* Gives the chosen formula, and unless @is_alone the main ones after it. The default is left
 * out, unless the command @has_other_default. */
static void
add_formulas (FlSession *session,
              FlCommandLine *command,
              gboolean is_alone,
              gboolean has_other_default)
{
  g_autoptr (FlComparison) comparison = dup_comparison (session);
  g_autoptr (GPtrArray) chosen =
      comparison != NULL
          ? g_ptr_array_ref (comparison->options.criteria.techniques)
          : fl_view_options_dup_options (fl_session_get_view_options (session)).criteria.techniques;
  g_autoptr (GPtrArray) usual = fl_technique_list_main ();

  if (!has_other_default
      && g_str_equal (fl_technique_get_name (chosen->pdata[0]),
                      fl_technique_get_name (usual->pdata[0])))
    return;

  for (guint i = 0; i < (is_alone ? 1 : chosen->len); i++)
    fl_command_line_add (command, "formula", fl_technique_get_name (chosen->pdata[i]));
}

static void
add_choices (const FlChoices *choices, FlCommandLine *command)
{
  const FlCounting *counting = &choices->counting;

  if (counting->is_unrelated_given || counting->unrelated != FL_UNRELATED_DROP)
    fl_command_line_add_choice (command, "unrelated", counting->unrelated);
  add_choice (command, "ties", choices->ties, FL_TIES_AVERAGE);
  add_choice (command, "level", counting->level,
              counting->convention == FL_CONVENTION_BUGSJS ? FL_LEVEL_METHOD : FL_LEVEL_LINE);
  add_choice (command, "aggregate", counting->aggregate, FL_AGGREGATE_COVERAGE);
  add_choice (command, "convention", counting->convention, FL_CONVENTION_STANDARD);
  add_choice (command, "rule", choices->rule, FL_RULE_PAPER);
  add_choice (command, "require", choices->requirement, FL_REQUIRE_FAILING);
  add_patterns (command, "include", counting->include);
  add_patterns (command, "exclude", counting->exclude);
}

static void
add_pair (FlCommandLine *command, const FlVersion pair[2])
{
  fl_command_line_add_choice (command, "version", pair[0]);
  fl_command_line_add_choice (command, "version", pair[1]);
}

/* The window compares only those of the chosen versions that some bug has. */
static void
add_compared_versions (FlSession *session, const FlChoices *choices, FlCommandLine *command)
{
  g_autoptr (FlComparison) comparison = dup_comparison (session);

  if (comparison != NULL && comparison->n_versions == 1)
    fl_command_line_add_choice (command, "version", comparison->versions[0]);
  else
    add_pair (command, choices->pair);
}

static void
add_versions (FlSession *session, FlExhibitSource source, FlCommandLine *command)
{
  const FlChoices *choices = fl_view_options_get_choices (fl_session_get_view_options (session));

  if (source == FL_SOURCE_COMPARISON || source == FL_SOURCE_TECHNIQUES
      || source == FL_SOURCE_SPECTRA)
    add_compared_versions (session, choices, command);
  else if (source == FL_SOURCE_BUG_VERSION_PAIR)
    add_pair (command, choices->bug_pair);
  else if (source == FL_SOURCE_BUGSJS)
    fl_command_line_add_choice (command, "version", MIN (choices->pair[0], choices->pair[1]));
  else if (source == FL_SOURCE_SOFT_RESULTS)
    add_choice (command, "version", choices->pair[0], FL_VERSION_VD4J);
}

FlCommandLine *
fl_session_make_export (FlSession *session, const char *exhibit)
{
  const FlExhibitKind *kind = fl_exhibit_find (exhibit, NULL);
  FlViewOptions *view_options = fl_session_get_view_options (session);
  const FlChoices *choices = fl_view_options_get_choices (view_options);
  FlCommandLine *command = fl_command_line_new ("export",
                                                fl_session_get_loaded_study (session)->path);
  g_autoptr (GPtrArray) options = fl_command_list_options (fl_command_line_get_command (command));

  fl_command_line_insert_argument (command, -1, exhibit);
  if (fl_exhibit_source_is_one_bug (kind->source))
    fl_command_line_add (command, "bug", fl_bug_item_get_name (fl_session_get_bug (session)));
  add_versions (session, kind->source, command);
  add_formulas (session, command,
                kind->has_one_technique || !fl_exhibit_source_is_comparison (kind->source),
                kind->source == FL_SOURCE_TECHNIQUES);
  add_choices (choices, command);

  for (guint i = 0; i < options->len; i++)
    if (!fl_exhibit_takes_option (kind, ((FlOption *) options->pdata[i])->name))
      fl_command_line_remove (command, ((FlOption *) options->pdata[i])->name);

  return command;
}

void
fl_session_add_report_options (FlSession *session, FlCommandLine *command, gboolean with_versions)
{
  FlViewOptions *view_options = fl_session_get_view_options (session);

  add_formulas (session, command, FALSE, FALSE);
  add_choices (fl_view_options_get_choices (view_options), command);
  if (with_versions)
    add_compared_versions (session, fl_view_options_get_choices (view_options), command);
}

void
fl_command_line_add_omitted_tests (FlCommandLine *command, const FlAssessment *assessment)
{
  FlSpectrum *spectrum;

  if (assessment == NULL || assessment->ranking == NULL)
    return;

  spectrum = assessment->measurement->spectrum;
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_counting_omits (fl_elements_get_counting (fl_ranking_get_elements (assessment->ranking)),
                           i))
      {
        g_autofree char *name = g_strjoin ("=", fl_version_names[assessment->version],
                                           fl_spectrum_get_test (spectrum, i)->name, NULL);

        fl_command_line_add (command, "without-test", name);
      }
}

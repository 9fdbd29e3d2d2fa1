/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "base/fl-names.h"
#include "base/fl-number.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-export-options.h"
#include "dispatch/fl-sbfl-score-options.h"

typedef struct
{
  FlExportOptions shared;
  FlExhibitRequest request;
  const char *output;
  gboolean keeps;
  guint cutoff;
  GStrv colors;
  const FlExhibitKind *kind;
} Options;

static gboolean
parse_lines (const char *text, gpointer data, GError **error)
{
  FlExhibitRequest *request = data;
  g_auto (GStrv) ends = g_strsplit (text, "-", -1);

  return (g_strv_length (ends) == 2 && fl_number_parse_line (ends[0], &request->line)
          && fl_number_parse_line (ends[1], &request->last_line)
          && request->line <= request->last_line)
         || fl_fail_usage (error, _ ("give the first line and the last, as in 120-140."));
}

static const FlOption options[] = {
  { "output", 'o', FL_TEXT (Options, output),
    N_ ("The file to write, ending in .pdf, .svg or .png; or in .tex, .md, .csv or .json"),
    N_ ("FILE") },
  { "keep", 0, FL_FLAG (Options, keeps),
    N_ ("Keep it in the study under the file’s name, so that “figures” can make it again") },
  { "title-text", 0, FL_TEXT (Options, shared.setup.restyling.title),
    N_ ("A title in your own words"), N_ ("TEXT") },
  { "label", 0, FL_CONST_LIST (Options, shared.setup.restyling.labels),
    N_ ("Other words for some that the figure has, as in vD4J=Benchmark"), N_ ("OLD=NEW") },
  { "colour", 0, FL_LIST (Options, colors),
    N_ ("Replace blue, orange, green, pink, yellow, light-blue or heat, as in blue=#336699"),
    N_ ("OLD=NEW") },
  { "color", 0, FL_LIST (Options, colors), .flags = FL_OPTION_HIDDEN },
  { "hide", 0, FL_CHOICE_SET (Options, shared.setup.restyling.hidden, fl_part_names),
    N_ ("Leave out a part of the figure, such as legend, grid or scores"), N_ ("PART") },
  { "test", 't', FL_CONST_LIST (Options, request.tests),
    N_ ("A triggering test to show on a timeline; by default, all"), N_ ("TEST") },
  { "without-test", 0, FL_CONST_LIST (Options, request.omitted_tests),
    N_ ("A test that the ranking of a bug’s lines does not count; VERSION=TEST for one version"),
    N_ ("TEST") },
  { "file", 0, FL_TEXT (Options, request.file),
    N_ ("The source file to show; by default, the fault’s"), N_ ("FILE") },
  { "line", 0, FL_COUNT (Options, request.line),
    N_ ("A line of the method that a heatmap shows, or the line that a contrast explains"), "N" },
  { "lines", 0, FL_PARSED (Options, request, FlExhibitRequest, parse_lines, NULL),
    N_ ("The lines that a heatmap shows, in place of a method"), N_ ("FIRST-LAST") },
  { "other-line", 0, FL_COUNT (Options, request.other_line),
    N_ ("The line to contrast with; by default, the fault"), "N" },
  { "other-file", 0, FL_TEXT (Options, request.other_file),
    N_ ("The file of that line, if it is another"), N_ ("FILE") },
  { "at", 0, FL_COUNT (Options, cutoff),
    N_ ("The places within which a fault counts as found; 5 by default"), "N" },
  { "regression", 0, FL_TEXT (Options, request.regression),
    N_ ("Which regression to draw, by its name or the start of that"), N_ ("NAME") },
  { "pair", 0, FL_COUNT (Options, request.pair),
    N_ ("Which of its pairs of sets to draw; by default, the first"), "N" },
  { "subject", 0, FL_CONST_LIST (Options, request.subjects),
    N_ ("A subject that was scored, by its name"), N_ ("NAME") },
  { "suite", 0, FL_TEXT (Options, request.suite),
    N_ ("Whose rScores to draw over the source; by default, the first suite’s"), N_ ("NAME") },
  { "by", 0,
    FL_PARSED (Options,
               request.view.by,
               guint,
               fl_option_parse_grouping,
               fl_sbfl_score_grouping_names),
    N_ ("Group mutants by operator, depth, class or subject"), N_ ("WHAT"), FL_OPTION_ONCE },
  { "unit", 0,
    FL_PARSED (Options, request.view.unit, guint, fl_option_parse_unit, fl_sbfl_score_unit_names),
    N_ ("What counts once in a mean or a test: mutant (the default), class or subject"),
    N_ ("WHAT") },
  { "killed", 0, FL_FLAG (Options, request.view.killed_only),
    N_ ("Count only the mutants that every suite kills") },
  { "reverse", 0, FL_FLAG (Options, request.reverse),
    N_ ("Draw what “soften --reverse” has found") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "line", .with = "lines" },
  { "title title-text", .with = "no-title" },
  { "colour color", .with = "grey gray" },
  { "color", .with = "colour" },
  { NULL },
};

static char *
describe (void)
{
  g_autofree char *figures = fl_exhibit_list_names (fl_figures);
  g_autofree char *tables = fl_exhibit_list_names (fl_tables);

  return g_strdup_printf (_ ("FIGURE: %s\n\nTABLE: %s\n"), figures, tables);
}

static GStrv
list_choices (guint index)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const FlExhibitKind *const *kind = fl_figures; *kind != NULL; kind++)
    g_strv_builder_add (names, (*kind)->name);
  for (const FlExhibitKind *const *kind = fl_tables; *kind != NULL; kind++)
    g_strv_builder_add (names, (*kind)->name);

  return index == 1 ? g_strv_builder_end (names) : NULL;
}

static gboolean
check_given (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autofree const char **names = g_new0 (const char *, invocation->given->len + 1);
  const char *output = NULL;

  for (guint i = 0; i < invocation->given->len; i++)
    {
      const FlGivenOption *given = &g_array_index (invocation->given, FlGivenOption, i);

      names[i] = given->option->name;
      if (g_str_equal (names[i], "output"))
        output = given->value;
    }

  own->kind = fl_exhibit_find (invocation->arguments[1], error);
  if (own->kind == NULL)
    return FALSE;
  if (output == NULL)
    return fl_fail_usage (error, _ ("name the file to write with -o."));

  return fl_exhibit_check_options (own->kind, names, output, error);
}

static gboolean
parse_restyling (Options *own, GError **error)
{
  FlRestyling *restyling = &own->shared.setup.restyling;

  for (GStrv color = own->colors; color != NULL && *color != NULL; color++)
    if (!fl_restyling_parse_color (restyling, *color, error))
      return fl_blame_option ("--colour", error);

  for (const char *const *label = restyling->labels; label != NULL && *label != NULL; label++)
    if (fl_label_measure_old (*label) == 0)
      return fl_fail_usage (
          error, _ ("--label: “%s” does not have the form OLD=NEW, with no space before the sign."),
          *label);

  return TRUE;
}

/* Two versions stand side by side in the order in which they were named. */
static gboolean
is_reversed (const FlInvocation *invocation)
{
  for (guint i = 0; i < invocation->given->len; i++)
    {
      const FlGivenOption *given = &g_array_index (invocation->given, FlGivenOption, i);

      if (g_str_equal (given->option->name, "version"))
        return fl_names_find (fl_version_names, given->value) != (int) invocation->version;
    }

  return FALSE;
}

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;

  fl_invocation_fill_request (invocation, &own->request);
  own->request.is_reversed = is_reversed (invocation);

  return parse_restyling (own, error) && fl_invocation_check_page_setup (invocation, error)
         && fl_exhibit_check_request (own->kind, &own->request, error);
}

static gboolean
keep (FlInvocation *invocation, GError **error)
{
  static const char *const incidental[] = { "output", "keep", "jobs", NULL };
  Options *own = invocation->options;
  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < invocation->given->len; i++)
    {
      const FlGivenOption *given = &g_array_index (invocation->given, FlGivenOption, i);

      if (!g_strv_contains (incidental, given->option->name))
        g_ptr_array_add (
            words,
            g_strjoin ("=", given->option->name,
                       given->option->target.type != FL_OPTION_FLAG ? given->value : NULL, NULL));
    }

  return fl_invocation_open_study (invocation, error)
         && fl_kept_figure_save (&(FlKeptFigure){ (char *) fl_path_get_name (own->output),
                                                  (char *) own->kind->name, (GStrv) words->pdata },
                                 invocation->study, invocation->journal, error);
}

static gboolean
deliver (FlInvocation *invocation, const FlExhibit *exhibit, GError **error)
{
  Options *own = invocation->options;
  const FlPageSetup *setup = &own->shared.setup;
  FlExportFormat format;

  if (invocation->draft != NULL && !invocation->draft->is_final)
    return fl_export_get_format (own->output, TRUE, &format, error)
           && fl_draft_render (invocation->draft, format, setup, error);

  return fl_exhibit_check_restyling (exhibit, setup, error)
         && fl_exhibit_export (exhibit, setup, own->output, invocation->progress, error)
         && (!own->keeps || keep (invocation, error));
}

/* A table can come with an error, if it had to leave bugs out. It is written all the same. */
static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_auto (FlExhibit) made = { 0 };
  FlExhibit *exhibit = invocation->draft != NULL ? &invocation->draft->exhibit : &made;
  g_autoptr (GError) failure = NULL;

  if (exhibit->caption.name == NULL)
    {
      if (!fl_invocation_open_study (invocation, error))
        return FALSE;

      fl_invocation_fill_request (invocation, &own->request);
      own->request.options.criteria.cutoff = own->cutoff;
      *exhibit = fl_exhibit_make (own->kind, &own->request, &failure);
    }

  if ((exhibit->figure != NULL || exhibit->table != NULL) && !deliver (invocation, exhibit, error))
    return FALSE;
  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  return *error == NULL;
}

const FlCommand fl_export_command = {
  .name = "export",
  .section = FL_SECTION_PAPER,
  .arguments = N_ ("STUDY FIGURE|TABLE"),
  .summary = N_ ("Write a figure, such as timeline or patterns, or a table, such as table-5"),
  .describe = describe,
  .list_choices = list_choices,
  .options = options,
  .shared_options = fl_export_options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ FL_EXPORT_OPTIONS_DEFAULT },
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_CRITERIA | FL_TAKES_GROUP
           | FL_TAKES_JOBS,
  .rules = rules,
  .check_given = check_given,
  .check = check,
  .run = run,
};

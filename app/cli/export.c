#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-number.h"
#include "figures/fl-catalog.h"
#include "figures/fl-set-cases-figure.h"
#include "figures/fl-sets-figure.h"
#include "fl-page-options.h"
#include "report/fl-export.h"
#include "report/fl-results.h"
#include "study/fl-isolations.h"

static char *output;
static char *file;
static char *line;
static char *lines;
static char *regression;
static char *pair;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, ending in .pdf, .svg or .png; or in .tex, .md, .csv or .json"),
    N_ ("FILE") },
  { "file", 0, 0, G_OPTION_ARG_FILENAME, &file,
    N_ ("The source file of a heatmap; by default, the fault’s"), N_ ("FILE") },
  { "line", 0, 0, G_OPTION_ARG_FILENAME, &line, N_ ("A line of the method that a heatmap shows"),
    "N" },
  { "lines", 0, 0, G_OPTION_ARG_FILENAME, &lines,
    N_ ("The lines that a heatmap shows, in place of a method"), N_ ("FIRST-LAST") },
  { "regression", 0, 0, G_OPTION_ARG_FILENAME, &regression,
    N_ ("Which regression to draw, by its name or the start of that"), N_ ("NAME") },
  { "pair", 0, 0, G_OPTION_ARG_FILENAME, &pair,
    N_ ("Which of its pairs of sets to draw; by default, the first"), "N" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
choose_versions (const FlInvocation *invocation, FlFigureRequest *request, GError **error)
{
  guint count = 0;

  if (invocation->versions == 0 || request->kind == FL_FIGURE_TIMELINE)
    return TRUE;
  if (request->kind != FL_FIGURE_COMPARE)
    return fl_invocation_get_version (invocation, &request->versions[0], error);

  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    if (invocation->versions & 1U << version && count++ < 2)
      request->versions[count - 1] = version;

  return count == 2
         || fl_fail_usage (
             error, _ ("to compare other versions than vd4j and vbuggy, give --version twice."));
}

static gboolean
parse_lines (FlFigureRequest *request, GError **error)
{
  g_auto (GStrv) ends = NULL;

  if (lines == NULL)
    return fl_parse_count ("--line", line, &request->line, error);
  if (request->kind != FL_FIGURE_HEATMAP || line != NULL)
    return fl_fail_usage (error, _ ("--lines goes with “heatmap”, and not with --line."));

  ends = g_strsplit (lines, "-", -1);

  return (g_strv_length (ends) == 2 && fl_number_parse_line (ends[0], &request->line)
          && fl_number_parse_line (ends[1], &request->last_line)
          && request->line <= request->last_line)
         || fl_fail_usage (error, _ ("--lines: give the first line and the last, as in 120-140."));
}

/* To ignore these would give other numbers than were asked for. */
static gboolean
refuse_study_options (const FlInvocation *invocation, FlRequirement requirement, GError **error)
{
  const FlCounting *counting = &invocation->criteria.counting;
  FlLevel implied = counting->convention == FL_CONVENTION_BUGSJS ? FL_LEVEL_METHOD : FL_LEVEL_LINE;

  return ((counting->level == FL_LEVEL_LINE || counting->level == implied)
          && requirement == FL_REQUIRE_FAILING && !invocation->has_group
          && invocation->rule == FL_RULE_PAPER)
         || fl_fail_usage (
             error, _ ("--group, --rule, --require and --level are for figures of many bugs."));
}

static gboolean
export_bug_figure (const FlInvocation *invocation,
                   FlFigureKind kind,
                   FlSurveyRequest *survey,
                   const FlPageSetup *setup,
                   GError **error)
{
  FlFigureRequest request = { kind, .ties = invocation->criteria.ties,
                              .versions = { FL_VERSION_VD4J, FL_VERSION_VBUGGY }, .file = file,
                              .counting = invocation->criteria.counting };
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = NULL;
  g_autoptr (FlFigure) figure = NULL;

  request.formula = fl_invocation_get_formula (invocation, error);
  if (request.formula == NULL || !parse_lines (&request, error)
      || fl_invocation_get_bug (invocation, error) == NULL
      || !refuse_study_options (invocation, survey->options.requirement, error)
      || !choose_versions (invocation, &request, error))
    return FALSE;

  request.study = study = fl_invocation_open_study (invocation, &bugs, error);
  if (study == NULL)
    return FALSE;

  request.bug = bugs->pdata[0];
  figure = fl_catalog_make_figure (&request, error);

  return figure != NULL
         && fl_exhibit_export (
             &(FlExhibit){ { fl_figure_kind_names[kind], fl_figure_kind_get_title (kind) },
                           figure },
             setup, output, invocation->progress, error);
}

static FlSurvey *
survey_study (const FlInvocation *invocation,
              FlSurveyRequest *request,
              gboolean with_comparison,
              GError **error)
{
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study =
      lines == NULL
              || fl_fail_usage (error, _ ("--lines goes with “heatmap”, and not with --line."))
          ? fl_invocation_open_study (invocation, &bugs, error)
          : NULL;

  request->study = study;
  request->bugs = bugs;

  return study != NULL ? fl_survey_new (request, with_comparison, error) : NULL;
}

static gboolean
export_chart (const FlInvocation *invocation,
              FlFigureKind kind,
              FlSurveyRequest *request,
              const FlPageSetup *setup,
              GError **error)
{
  g_autoptr (FlSurvey) survey =
      kind != FL_FIGURE_RANK_CHANGE || fl_invocation_get_formula (invocation, error) != NULL
          ? survey_study (invocation, request, fl_figure_kind_is_of_comparison (kind), error)
          : NULL;
  g_autoptr (FlChart) chart = NULL;

  if (survey == NULL)
    return FALSE;

  chart = fl_catalog_make_chart (kind, survey->timelines, survey->comparison, survey->rule,
                                 survey->group);
  if (fl_chart_get_obstacle (chart) != NULL)
    return fl_fail (error, FL_ERROR_NOT_FOUND, "%s", fl_chart_get_obstacle (chart));

  return fl_exhibit_export (
      &(FlExhibit){ { fl_figure_kind_names[kind], fl_figure_kind_get_title (kind) },
                    FL_FIGURE (chart) },
      setup, output, invocation->progress, error);
}

static gboolean
export_table (const FlInvocation *invocation,
              const FlResult *result,
              FlSurveyRequest *request,
              GError **error)
{
  g_autoptr (FlSurvey) survey = survey_study (invocation, request,
                                              fl_result_needs_comparison (result), error);
  g_autoptr (FlTable) table = survey != NULL ? fl_result_tabulate (result, survey, error) : NULL;

  return table != NULL
         && fl_exhibit_export (&(FlExhibit){ { result->name, _ (result->title) }, NULL, table },
                               NULL, output, invocation->progress, error);
}

static FlFigure *
draw_regression (const FlInvocation *invocation,
                 FlStudy *study,
                 GPtrArray *isolations,
                 GError **error)
{
  FlFormula *formula = fl_invocation_get_formula (invocation, error);
  FlIsolation *isolation = formula != NULL ? fl_isolations_find (isolations, regression, error)
                                           : NULL;
  g_autoptr (FlAssessment) assessment = NULL;
  guint number = 1;

  if (isolation == NULL || !fl_parse_count ("--pair", pair, &number, error))
    return NULL;
  if (number > fl_isolation_get_n_pairs (isolation))
    {
      fl_set_error_at (error, isolation->name, 0, _ ("its last pair is number %u."),
                       fl_isolation_get_n_pairs (isolation));
      return NULL;
    }

  assessment = fl_isolation_assess (isolation, study, formula, invocation->criteria.ties,
                                    &invocation->criteria.counting, error);

  return *error == NULL ? fl_sets_figure_new (isolation, number - 1, assessment) : NULL;
}

static gboolean
export_regressions (const FlInvocation *invocation, const FlPageSetup *setup, GError **error)
{
  gboolean is_one = g_str_equal (invocation->arguments[1], FL_SETS_FIGURE_NAME);
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = fl_invocation_open_study (invocation, &bugs, error);
  g_autoptr (GPtrArray) isolations = study != NULL
                                         ? fl_isolations_load (study, &invocation->selection, error)
                                         : NULL;
  g_autoptr (FlFigure) figure = NULL;
  FlCaption caption = { invocation->arguments[1],
                        is_one ? fl_sets_figure_get_title () : fl_set_cases_figure_get_title () };

  if (isolations == NULL || *error != NULL)
    return FALSE;
  if (isolations->len == 0)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("there is no regression to draw. “isolate” adds one."));

  figure = is_one ? draw_regression (invocation, study, isolations, error)
                  : fl_set_cases_figure_new (isolations);

  return figure != NULL
         && fl_exhibit_export (&(FlExhibit){ caption, figure }, setup, output, invocation->progress,
                               error);
}

static char *
list_figures (void)
{
  g_autofree char *figures = g_strjoinv (", ", (GStrv) fl_figure_kind_names);

  return g_strjoin (", ", figures, FL_SETS_FIGURE_NAME, FL_SET_CASES_FIGURE_NAME, NULL);
}

static char *
list_tables (void)
{
  GString *tables = g_string_new (NULL);

  for (const FlResult *result = fl_result_list (); result->name != NULL; result++)
    g_string_append_printf (tables, "%s%s", tables->len > 0 ? ", " : "", result->name);

  return g_string_free (tables, FALSE);
}

static char *
describe (void)
{
  g_autofree char *figures = list_figures ();
  g_autofree char *tables = list_tables ();

  return g_strdup_printf (_ ("FIGURE: %s\n\nTABLE: %s\n"), figures, tables);
}

static gboolean
refuse_name (const char *name, GError **error)
{
  g_autofree char *figures = list_figures ();
  g_autofree char *tables = list_tables ();

  return fl_fail_usage (
      error, _ ("“%s” is neither a figure nor a table. The figures are %s. The tables are %s."),
      name, figures, tables);
}

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  int kind = fl_names_find (fl_figure_kind_names, invocation->arguments[1]);
  const FlResult *result = fl_result_find (invocation->arguments[1]);
  gboolean is_of_regressions = g_str_equal (invocation->arguments[1], FL_SETS_FIGURE_NAME)
                               || g_str_equal (invocation->arguments[1], FL_SET_CASES_FIGURE_NAME);
  FlSurveyRequest request;
  FlExportFormat format;
  FlPageSetup setup;

  if (kind < 0 && result == NULL && !is_of_regressions)
    return refuse_name (invocation->arguments[1], error);
  if (output == NULL)
    return fl_fail_usage (error, _ ("name the file to write with -o."));
  if (!fl_export_get_format (output, kind >= 0 || is_of_regressions, &format, error))
    return fl_blame_option ("-o", error);
  if (!fl_page_options_parse (&setup, error)
      || !fl_page_options_plan_survey (invocation, &request, error))
    return FALSE;

  if (is_of_regressions)
    return export_regressions (invocation, &setup, error);
  if (result != NULL)
    return export_table (invocation, result, &request, error);

  return (fl_figure_kind_is_of_bug (kind) ? export_bug_figure : export_chart) (
      invocation, kind, &request, &setup, error);
}

const FlCommand fl_command_export = {
  .name = "export",
  .arguments = N_ ("STUDY FIGURE|TABLE"),
  .summary = N_ ("Write a figure, such as timeline or patterns, or a table, such as table-5"),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_FORMULA | FL_TAKES_LEVEL
           | FL_TAKES_COUNTING | FL_TAKES_GROUP | FL_TAKES_JOBS,
  .options = options,
  .shared_options = fl_page_options,
  .describe = describe,
  .run = run,
};

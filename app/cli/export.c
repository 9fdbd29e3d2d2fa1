#include <glib/gi18n.h>

#include "base/fl-number.h"
#include "figures/fl-catalog.h"
#include "figures/fl-export.h"
#include "fl-invocation.h"

static char *output;
static char *file;
static char *line;
static char *lines;
static char *requirement;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, ending in .pdf or .png"), N_ ("FILE") },
  { "file", 0, 0, G_OPTION_ARG_FILENAME, &file,
    N_ ("The source file of a heatmap; by default, the fault’s"), N_ ("FILE") },
  { "line", 0, 0, G_OPTION_ARG_FILENAME, &line, N_ ("A line of the method that a heatmap shows"),
    "N" },
  { "lines", 0, 0, G_OPTION_ARG_FILENAME, &lines,
    N_ ("The lines that a heatmap shows, in place of a method"), N_ ("FIRST-LAST") },
  { "require", 0, 0, G_OPTION_ARG_FILENAME, &requirement,
    N_ ("failing (the default): a rank in each version; or evidence: detected in each"),
    N_ ("WHAT") },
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
refuse_study_options (const FlInvocation *invocation, GError **error)
{
  g_autofree char *counting = fl_counting_describe (&invocation->criteria.counting);

  return (*counting == '\0' && requirement == NULL && !invocation->has_group
          && invocation->rule == FL_RULE_PAPER)
         || fl_fail_usage (error, _ ("--group, --rule, --require, --level, --unrelated, "
                                     "--aggregate and --convention are for figures of many bugs."));
}

static gboolean
parse (const FlInvocation *invocation, FlFigureRequest *request, GError **error)
{
  FlExportFormat format;

  if (!fl_parse_choice ("FIGURE", invocation->arguments[1], fl_figure_kind_names, &request->kind,
                        error))
    return FALSE;
  if (output == NULL)
    return fl_fail_usage (error, _ ("name the file to write with -o."));
  if (!fl_export_get_format (output, &format, error))
    return fl_blame_option ("-o", error);

  if (!parse_lines (request, error)
      || !fl_parse_choice ("--require", requirement, fl_requirement_names, &request->requirement,
                           error))
    return FALSE;
  if (!fl_figure_kind_is_of_bug (request->kind) && request->kind != FL_FIGURE_RANK_CHANGE)
    return TRUE;

  request->formula = fl_invocation_get_formula (invocation, error);
  if (request->formula == NULL || request->kind == FL_FIGURE_RANK_CHANGE)
    return request->formula != NULL;

  return fl_invocation_get_bug (invocation, error) != NULL
         && refuse_study_options (invocation, error)
         && choose_versions (invocation, request, error);
}

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  FlFigureRequest request = { .ties = invocation->criteria.ties,
                              .versions = { FL_VERSION_VD4J, FL_VERSION_VBUGGY },
                              .file = file,
                              .group = invocation->group,
                              .rule = invocation->rule,
                              .formulas = invocation->criteria.formulas,
                              .counting = invocation->criteria.counting,
                              .compared = invocation->versions,
                              .jobs = invocation->jobs,
                              .progress = invocation->progress };
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = parse (invocation, &request, error)
                                  ? fl_invocation_open_study (invocation, &bugs, error)
                                  : NULL;
  g_autoptr (FlFigure) figure = NULL;

  if (study == NULL)
    return FALSE;

  request.study = study;
  request.bugs = bugs;
  request.bug = bugs->len > 0 ? bugs->pdata[0] : NULL;
  figure = fl_catalog_make_figure (&request, error);

  return figure != NULL && fl_export (figure, output, error);
}

const FlCommand fl_command_export = {
  .name = "export",
  .arguments = "STUDY "
               "timeline|heatmap|treemap|compare|timelines|patterns|knowledge|categories|rank-"
               "change|top-k|ranks",
  .summary = N_ ("Draw a figure of a bug or a study as PDF or PNG"),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION | FL_TAKES_FORMULA | FL_TAKES_LEVEL
           | FL_TAKES_COUNTING | FL_TAKES_GROUP | FL_TAKES_JOBS,
  .options = options,
  .run = run,
};

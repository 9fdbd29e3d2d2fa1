#include <glib/gi18n.h>

#include "figures/fl-catalog.h"
#include "figures/fl-export.h"
#include "fl-invocation.h"

static char *output;
static char *file;
static char *line;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("The file to write, ending in .pdf or .png"), N_ ("FILE") },
  { "file", 0, 0, G_OPTION_ARG_FILENAME, &file,
    N_ ("The source file of a heatmap; by default, the fault’s"), N_ ("FILE") },
  { "line", 0, 0, G_OPTION_ARG_FILENAME, &line, N_ ("A line of the method that a heatmap shows"),
    "N" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
choose_versions (const FlInvocation *invocation, FlFigureRequest *request, GError **error)
{
  guint count = 0;

  if (invocation->versions == 0 || request->kind == FL_FIGURE_TIMELINE)
    return TRUE;
  if (request->kind == FL_FIGURE_HEATMAP)
    return fl_invocation_get_version (invocation, &request->versions[0], error);

  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    if (invocation->versions & 1U << version && count++ < 2)
      request->versions[count - 1] = version;

  return count == 2
         || fl_fail_usage (
             error, _ ("to compare other versions than vd4j and vbuggy, give --version twice."));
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

  request->formula = fl_invocation_get_formula (invocation, error);

  return request->formula != NULL && fl_invocation_get_bug (invocation, error) != NULL
         && fl_parse_count ("--line", line, &request->line, error)
         && choose_versions (invocation, request, error);
}

static gboolean
run (const FlInvocation *invocation, GError **error)
{
  FlFigureRequest request = { .ties = invocation->criteria.ties,
                              .versions = { FL_VERSION_VD4J, FL_VERSION_VBUGGY },
                              .file = file };
  g_autoptr (GPtrArray) bugs = NULL;
  g_autoptr (FlStudy) study = parse (invocation, &request, error)
                                  ? fl_invocation_open_study (invocation, &bugs, error)
                                  : NULL;
  g_autoptr (FlFigure) figure = NULL;

  if (study == NULL)
    return FALSE;

  request.study = study;
  request.bug = bugs->pdata[0];
  figure = fl_catalog_make_figure (&request, error);

  return figure != NULL && fl_export (figure, output, error);
}

const FlCommand fl_command_export = {
  .name = "export",
  .arguments = "STUDY timeline|heatmap|compare",
  .summary = N_ ("Draw a figure of a bug as PDF or PNG"),
  .takes = FL_TAKES_BUG | FL_TAKES_VERSION | FL_TAKES_FORMULA,
  .options = options,
  .run = run,
};

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "exhibits/fl-exhibit-kind.h"

#include <glib/gi18n.h>

#define refuse(error, ...)                                                                         \
  (g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), FALSE)

gboolean
fl_exhibit_source_is_comparison (FlExhibitSource source)
{
  return source >= FL_SOURCE_COMPARISON && source <= FL_SOURCE_BUGSJS;
}

gboolean
fl_exhibit_source_is_one_bug (FlExhibitSource source)
{
  return source >= FL_SOURCE_BUG && source <= FL_SOURCE_BUG_VERSION_PAIR;
}

gboolean
fl_exhibit_source_is_experiment (FlExhibitSource source)
{
  return source >= FL_SOURCE_REGRESSIONS;
}

char *
fl_exhibit_list_names (const FlExhibitKind *const *registry)
{
  GString *names = g_string_new (NULL);

  for (; *registry != NULL; registry++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", (*registry)->name);

  return g_string_free (names, FALSE);
}

static const FlExhibitKind *
find_in (const FlExhibitKind *const *registry, const char *name)
{
  while (*registry != NULL && g_ascii_strcasecmp ((*registry)->name, name) != 0)
    registry++;

  return *registry;
}

const FlExhibitKind *
fl_exhibit_find (const char *name, GError **error)
{
  const FlExhibitKind *kind = find_in (fl_figures, name);
  g_autofree char *figures = fl_exhibit_list_names (fl_figures);
  g_autofree char *tables = fl_exhibit_list_names (fl_tables);

  if (kind == NULL)
    kind = find_in (fl_tables, name);
  if (kind == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("“%s” is neither a figure nor a table. The figures are %s. The tables are %s."),
                 name, figures, tables);

  return kind;
}

gboolean
fl_exhibit_option_is_for_pictures (const char *option)
{
  static const char *const names[] = { "preset", "width",     "height",     "font",     "font-size",
                                       "grey",   "gray",      "title",      "no-title", "no-notes",
                                       "dpi",    "code-font", "title-text", "label",    "colour",
                                       "color",  "hide",      NULL };

  return g_strv_contains (names, option);
}

gboolean
fl_exhibit_takes_option (const FlExhibitKind *kind, const char *option)
{
  static const struct
  {
    const char *name;
    FlExhibitOptions flag;
  } flags[] = {
    { "project", FL_EXHIBIT_PROJECT },
    { "group", FL_EXHIBIT_GROUP },
    { "rule", FL_EXHIBIT_RULE },
    { "version", FL_EXHIBIT_VERSION },
    { "formula", FL_EXHIBIT_FORMULA },
    { "ties", FL_EXHIBIT_TIES },
    { "convention", FL_EXHIBIT_COUNTING },
    { "unrelated", FL_EXHIBIT_COUNTING },
    { "include", FL_EXHIBIT_COUNTING },
    { "exclude", FL_EXHIBIT_COUNTING },
    { "level", FL_EXHIBIT_LEVEL },
    { "aggregate", FL_EXHIBIT_AGGREGATE },
    { "require", FL_EXHIBIT_REQUIRE },
    { "at", FL_EXHIBIT_AT },
    { "file", FL_EXHIBIT_FILE },
    { "line", FL_EXHIBIT_LINE },
    { "lines", FL_EXHIBIT_LINE_RANGE },
    { "other-file", FL_EXHIBIT_OTHER_LINE },
    { "other-line", FL_EXHIBIT_OTHER_LINE },
    { "regression", FL_EXHIBIT_REGRESSION },
    { "pair", FL_EXHIBIT_REGRESSION },
    { "subject", FL_EXHIBIT_SUBJECT },
    { "suite", FL_EXHIBIT_SUITE },
    { "by", FL_EXHIBIT_BY },
    { "unit", FL_EXHIBIT_UNIT },
    { "killed", FL_EXHIBIT_KILLED },
    { "reverse", FL_EXHIBIT_REVERSE },
    { "test", FL_EXHIBIT_TEST },
    { "without-test", FL_EXHIBIT_WITHOUT_TEST },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    if (g_str_equal (flags[i].name, option))
      return (kind->options & flags[i].flag) != 0;

  return kind->make_figure != NULL || !fl_exhibit_option_is_for_pictures (option);
}

gboolean
fl_exhibit_check_options (const FlExhibitKind *kind,
                          const char *const *given,
                          const char *path,
                          GError **error)
{
  g_autoptr (GError) failure = NULL;
  FlExportFormat format;

  if (!fl_export_get_format (path, kind->make_figure != NULL, &format, &failure))
    return refuse (error, "-o: %s", failure->message);

  for (const char *const *option = given; *option != NULL; option++)
    if (!fl_exhibit_takes_option (kind, *option)
        && !(g_str_equal (*option, "rule") && g_strv_contains (given, "group")))
      return refuse (error, _ ("--%s does not apply to “%s”. Leave it out."), *option, kind->name);

  for (const char *const *option = given; *option != NULL; option++)
    if ((fl_exhibit_option_is_for_pictures (*option) && !fl_export_format_is_picture (format))
        || (g_str_equal (*option, "dpi") && format != FL_EXPORT_PNG))
      return refuse (error, _ ("--%s does not apply to “%s”. Leave it out."), *option, path);

  return TRUE;
}

static gboolean
check_formulas (const FlExhibitKind *kind, GPtrArray *techniques, GError **error)
{
  for (guint i = 0; kind->source == FL_SOURCE_SOFT_RESULTS && i < techniques->len; i++)
    if (fl_technique_is_imported (techniques->pdata[i]))
      return refuse (
          error, _ ("%s is an imported ranking, which does not follow the tests. Name a formula."),
          fl_technique_get_name (techniques->pdata[i]));

  return techniques->len == 1
         || !(kind->has_one_technique || fl_exhibit_source_is_one_bug (kind->source))
         || refuse (error, _ ("this command takes one --formula."));
}

static gboolean
has_one_bug (const FlExhibitRequest *request)
{
  if (request->selection == NULL)
    return request->bugs->len == 1;

  return request->selection->bugs != NULL && g_strv_length (request->selection->bugs) == 1;
}

gboolean
fl_exhibit_check_request (const FlExhibitKind *kind,
                          const FlExhibitRequest *request,
                          GError **error)
{
  int n_versions = __builtin_popcount (request->options.versions);

  if (request->has_named_techniques
      && !check_formulas (kind, request->options.criteria.techniques, error))
    return FALSE;
  if (fl_exhibit_source_is_one_bug (kind->source) && !has_one_bug (request))
    return refuse (error, _ ("name one bug with --bug."));

  if (n_versions == 0
      || (fl_exhibit_source_is_comparison (kind->source) && kind->source != FL_SOURCE_BUGSJS)
      || !(kind->options & FL_EXHIBIT_VERSION))
    return TRUE;
  if (kind->source == FL_SOURCE_BUG_VERSION_PAIR)
    return n_versions == 2
           || refuse (error,
                      _ ("to compare other versions than vd4j and vbuggy, give --version twice."));

  return n_versions == 1
         || refuse (error, _ ("name one version with --version: fixed, vd4j, vbuggy or vblind."));
}

static void
clear_part (gpointer data)
{
  FlReportPart *part = data;

  g_free (part->folder);
  fl_exhibit_clear (&part->exhibit);
}

GArray *
fl_report_parts_new (void)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (FlReportPart));

  g_array_set_clear_func (parts, clear_part);

  return parts;
}

void
fl_report_parts_add (GArray *parts, const char *folder, FlExhibit exhibit)
{
  g_autoptr (FlFigure) figure = exhibit.figure;
  g_autoptr (FlTable) table = exhibit.table;

  if (figure != NULL ? fl_figure_check (figure, NULL) : fl_table_get_n_rows (table) > 0)
    g_array_append_vals (parts, &(FlReportPart){ g_strdup (folder), fl_exhibit_copy (&exhibit) },
                         1);
}

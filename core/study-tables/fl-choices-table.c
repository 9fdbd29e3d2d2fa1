/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "study-tables/fl-study-tables.h"

typedef enum
{
  APPLIES_YES,
  APPLIES_NO,
  APPLIES_UNKNOWN, /* the bug has not been mined since it was edited */
} Applies;

static const char *const applies_names[] = { "yes", "no", "unknown" };

static const FlVersion versions_with_lines[] = { FL_VERSION_VD4J, FL_VERSION_VBUGGY };

static Applies
judge_lines (const FlBug *bug, const FlTimeline *timeline, FlVersion version)
{
  const char *chosen_in = bug->chosen_faults[version].commit;
  const FlCommit *mined = version == FL_VERSION_VBUGGY ? timeline->vbuggy : timeline->fix;
  const char *commit = timeline->mined && mined != NULL ? mined->id : NULL;

  if (version == FL_VERSION_VBUGGY && bug->chosen_vbuggy != NULL)
    commit = bug->chosen_vbuggy;
  else if (version == FL_VERSION_VD4J && commit == NULL)
    return fl_bug_has_fix_id (bug, chosen_in) ? APPLIES_YES : APPLIES_NO;

  if (commit == NULL)
    return timeline->warnings & 1U << FL_WARNING_REPORT_AFTER_FIX ? APPLIES_NO : APPLIES_UNKNOWN;

  return fl_bug_get_chosen_faults (bug, version, commit) != NULL ? APPLIES_YES : APPLIES_NO;
}

/* @line is NULL for a choice of vBuggy. */
static void
add_row (FlTable *table,
         const FlBug *bug,
         FlVersion version,
         const FlFaultLine *line,
         Applies applies)
{
  fl_table_add_text (table, bug->name);
  fl_table_add_text (table, fl_version_names[version]);
  fl_table_add_text (table, line != NULL ? "faulty-line" : "commit");
  fl_table_add_text (table, line != NULL ? bug->chosen_faults[version].commit : bug->chosen_vbuggy);
  fl_table_add_text (table, line != NULL ? line->file : NULL);
  fl_table_add_nonzero (table, line != NULL ? line->line : 0);
  fl_table_add_text (table, applies_names[applies]);
}

/* A row for each commit that the researcher chose as vBuggy, and for each line that was chosen as
 * faulty. */
static FlTable *
make (const FlDataset *dataset, GError **error)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },     { "version", FL_COLUMN_TEXT },
    { "choice", FL_COLUMN_TEXT },  { "commit", FL_COLUMN_TEXT },
    { "file", FL_COLUMN_TEXT },    { "line", FL_COLUMN_INTEGER },
    { "applies", FL_COLUMN_TEXT }, { NULL },
  };
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (
      table,
      g_strdup (_ (
          "Chosen lines apply only while their version has the commit that they were chosen in.")));
  for (guint i = 0; i < dataset->bugs->len; i++)
    {
      const FlBug *bug = dataset->bugs->pdata[i];

      if (bug->chosen_vbuggy != NULL)
        add_row (table, bug, FL_VERSION_VBUGGY, NULL, APPLIES_YES);

      for (gsize v = 0; v < G_N_ELEMENTS (versions_with_lines); v++)
        {
          FlVersion version = versions_with_lines[v];
          FlFaults *lines = bug->chosen_faults[version].faults;

          for (guint j = 0; lines != NULL && j < lines->len; j++)
            add_row (table, bug, version, fl_faults_get (lines, j),
                     judge_lines (bug, dataset->timelines->pdata[i], version));
        }
    }

  return table;
}

static void
add_item (GString *list, const FlBug *bug, const char *detail)
{
  g_string_append_printf (list, "%s%s (%.10s)", list->len > 0 ? ", " : "", bug->name, detail);
}

static void
add_sentence (GString *text, const char *format, const GString *list)
{
  if (list->len > 0)
    g_string_append_printf (g_string_append (text, text->len > 0 ? " " : ""), format, list->str);
}

char *
fl_dataset_describe_choices (const FlDataset *dataset)
{
  g_autoptr (GString) commits = g_string_new (NULL);
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (GString) lapsed = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < dataset->bugs->len; i++)
    {
      const FlBug *bug = dataset->bugs->pdata[i];

      if (bug->chosen_vbuggy != NULL)
        add_item (commits, bug, bug->chosen_vbuggy);

      for (gsize v = 0; v < G_N_ELEMENTS (versions_with_lines); v++)
        {
          FlVersion version = versions_with_lines[v];

          if (bug->chosen_faults[version].faults != NULL)
            add_item (judge_lines (bug, dataset->timelines->pdata[i], version) == APPLIES_NO
                          ? lapsed
                          : lines,
                      bug, fl_version_get_title (version));
        }
    }

  add_sentence (text, _ ("The researcher chose the commit of vBuggy for %s."), commits);
  add_sentence (text, _ ("The researcher chose the faulty lines of %s."), lines);
  add_sentence (text,
                _ ("The lines that were chosen for %s no longer apply, because the version’s "
                   "commit has changed."),
                lapsed);

  return g_string_free (text, text->len == 0);
}

const FlExhibitKind fl_choices_table = {
  .name = "choices",
  .title = N_ ("The Researcher’s Choices"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_table = make,
};

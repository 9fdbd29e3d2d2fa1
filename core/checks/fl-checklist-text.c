/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "checks/fl-checklist.h"

#include <glib/gi18n.h>

#include "base/fl-number.h"

#define LINE_WIDTH 100

/* Further bugs are only named. */
#define MOST_DETAILS 10

/* A command for more bugs names their projects. */
#define MOST_BUGS_IN_COMMAND 5

/* Names and messages come from the study, and must not become a terminal's control sequences. */
static void
append_line (GString *out, const char *indent, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  g_string_append (out, indent);
  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (out,
                             g_unichar_iscntrl (g_utf8_get_char (p)) ? ' ' : g_utf8_get_char (p));
  g_string_append_c (out, '\n');
}

/* The first line starts with @indent, and the others with @next_indent. */
static void
append_wrapped (GString *out, const char *indent, const char *next_indent, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GString) line = g_string_new (NULL);

  for (GStrv word = words; *word != NULL; word++)
    {
      gsize width = strlen (indent) + g_utf8_strlen (line->str, -1) + 1 + g_utf8_strlen (*word, -1);

      if (line->len > 0 && width > LINE_WIDTH)
        {
          append_line (out, indent, line->str);
          g_string_truncate (line, 0);
          indent = next_indent;
        }
      g_string_append_printf (line, "%s%s", line->len > 0 ? " " : "", *word);
    }
  append_line (out, indent, line->str);
}

static gboolean
is_next_bug (const FlBug *bug, const FlBug *next)
{
  guint number, next_number;

  return bug->project == next->project && fl_number_parse_line (bug->id, &number)
         && fl_number_parse_line (next->id, &next_number) && next_number == number + 1;
}

/* "Cli-1..5, Cli-8, Csv-2". */
static void
append_bug_ranges (GString *text, GPtrArray *bugs)
{
  guint start = 0;

  for (guint end = 1; end <= bugs->len; end++)
    {
      const FlBug *first = bugs->pdata[start];
      const FlBug *last = bugs->pdata[end - 1];

      if (end < bugs->len && is_next_bug (last, bugs->pdata[end]))
        continue;

      g_string_append_printf (text, "%s%s", start > 0 ? ", " : "", first->name);
      if (last != first)
        g_string_append_printf (text, "..%s", last->id);
      start = end;
    }
}

/* Names the bugs of @problems on a line for each version, which ends with @detail (nullable). */
static void
append_bugs (GString *out, GPtrArray *problems, const char *detail)
{
  for (FlVersion version = 0; version <= FL_N_VERSIONS; version++)
    {
      g_autoptr (GPtrArray) bugs = g_ptr_array_new ();
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint i = 0; i < problems->len; i++)
        {
          const FlProblem *problem = problems->pdata[i];

          if (problem->version == version && !g_ptr_array_find (bugs, problem->bug, NULL))
            g_ptr_array_add (bugs, (gpointer) problem->bug);
        }
      if (bugs->len == 0)
        continue;

      append_bug_ranges (text, bugs);
      if (version != FL_N_VERSIONS)
        g_string_append_printf (text, " (%s)", fl_version_get_title (version));
      if (detail != NULL)
        g_string_append_printf (text, ": %s", detail);
      append_wrapped (out, "    ", "      ", text->str);
    }
}

/* Takes the problems that have the first one's detail out of @rest. */
static GPtrArray *
take_alike (GPtrArray *rest)
{
  const char *detail = ((FlProblem *) rest->pdata[0])->detail;
  GPtrArray *alike = g_ptr_array_new ();

  for (guint i = 0; i < rest->len;)
    if (g_strcmp0 (((FlProblem *) rest->pdata[i])->detail, detail) == 0)
      g_ptr_array_add (alike, g_ptr_array_steal_index (rest, i));
    else
      i++;

  return alike;
}

static void
append_cases (GString *out, GPtrArray *group)
{
  g_autoptr (GPtrArray) rest = g_ptr_array_copy (group, NULL, NULL);

  for (guint i = 0; i < MOST_DETAILS && rest->len > 0; i++)
    {
      g_autoptr (GPtrArray) alike = take_alike (rest);

      append_bugs (out, alike, ((FlProblem *) alike->pdata[0])->detail);
    }
  append_bugs (out, rest, _ ("For their details, give --bug or --format csv."));
}

static void
append_group (GString *out, const FlChecklist *checklist, GPtrArray *group)
{
  static const char *const severities[FL_N_SEVERITIES] = { N_ ("Error"), N_ ("Missing"),
                                                           N_ ("Warning") };
  const FlProblem *first = group->pdata[0];
  guint n_bugs = fl_problems_count_bugs (group);
  g_autofree char *heading = g_strdup_printf (
      /* Translators: “Error, 2 bugs: The spectrum cannot be read.” */
      ngettext ("%s, %u bug: %s", "%s, %u bugs: %s", n_bugs),
      _ (severities[fl_problem_get_info (first)->severity]), n_bugs,
      fl_problem_get_summary (first));
  g_autofree char *command = fl_problems_dup_command ((const FlProblem *const *) group->pdata,
                                                      group->len, checklist->study,
                                                      n_bugs > MOST_BUGS_IN_COMMAND);

  append_line (out, "", heading);
  append_cases (out, group);
  if (fl_problem_get_advice (first) != NULL)
    append_wrapped (out, "  ", "  ", fl_problem_get_advice (first));
  if (command != NULL)
    append_line (out, "  $ ", command);
  g_string_append_c (out, '\n');
}

char *
fl_checklist_dup_text (const FlChecklist *checklist)
{
  g_autoptr (GPtrArray) groups = fl_checklist_list_groups (checklist, NULL);
  g_autofree char *summary = fl_checklist_sum_up (checklist);
  GString *out = g_string_new (NULL);

  for (int severity = FL_N_SEVERITIES - 1; severity >= 0; severity--)
    for (guint i = 0; i < groups->len; i++)
      {
        GPtrArray *group = groups->pdata[i];

        if (fl_problem_get_info (group->pdata[0])->severity == (FlSeverity) severity)
          append_group (out, checklist, group);
      }
  append_line (out, "", summary);

  return g_string_free (out, FALSE);
}

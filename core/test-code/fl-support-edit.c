/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-support-edit.h"

#include "base/fl-encoding.h"
#include "base/fl-file.h"
#include "base/fl-text.h"
#include "git/fl-diff.h"
#include "test-code/fl-test-text.h"

#define CONTEXT_LINES 3
#define MOST_LINES 400
#define MOST_BYTES ((gsize) 1 << 22)

static gboolean
has_text (GStrv lines, guint number)
{
  return number > 0 && *lines[number - 1] != '\0';
}

static void
append_run (GString *list, guint first, guint last)
{
  g_string_append_printf (list, "%s%u", list->len > 0 ? "," : "", first);
  if (last > first)
    g_string_append_printf (list, "-%u", last);
}

char *
fl_list_changed_lines (FlSyntax syntax, guint first, const char *before, const char *text)
{
  g_autofree char *old_code = fl_strip_to_code (syntax, *text != '\0' ? before : "");
  g_autofree char *new_code = fl_strip_to_code (syntax, *text != '\0' ? text : before);
  g_auto (GStrv) old_lines = fl_text_split_lines (old_code);
  g_auto (GStrv) new_lines = fl_text_split_lines (new_code);
  g_autoptr (GArray) rows = fl_diff_align (old_code, new_code);
  GString *list = g_string_new (NULL);
  gboolean in_hunk = FALSE, removed = FALSE;
  guint start = 0, last = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const FlDiffRow *row = &g_array_index (rows, FlDiffRow, i);

      removed |= row->changed && !in_hunk && has_text (old_lines, row->old_line);
      if (!has_text (new_lines, row->new_line))
        continue;

      if (row->changed || removed)
        {
          if (start > 0 && !in_hunk)
            append_run (list, first + start - 1, first + last - 1);
          start = in_hunk ? start : row->new_line;
          last = row->new_line;
        }
      in_hunk = row->changed;
      removed = FALSE;
    }

  if (start > 0)
    append_run (list, first + start - 1, first + last - 1);
  else if (removed)
    append_run (list, first + MAX (g_strv_length (new_lines), 1) - 1, 0);

  return g_string_free (list, FALSE);
}

/* A table of data can have thousands of lines, and gain one in each of many commits. */
static void
keep_excerpts (FlSupportEdit *self, const char *before, const char *text)
{
  g_autofree char *diff = fl_diff_unify (before, text, CONTEXT_LINES);
  g_auto (GStrv) lines = fl_text_split_lines (diff);
  GString *old = g_string_new (NULL);
  GString *new = g_string_new (NULL);

  for (guint i = 0; i <= MOST_LINES && lines[i] != NULL; i++)
    {
      char sign = (char) (i < MOST_LINES ? *lines[i] : '\0');
      const char *line = sign == '+' || sign == '-' || sign == ' ' ? lines[i] + 1 : "⋯";

      if (sign != '+')
        g_string_append_printf (old, "%s\n", line);
      if (sign != '-')
        g_string_append_printf (new, "%s\n", line);
    }

  self->before = g_string_free (old, FALSE);
  self->text = g_string_free (new, FALSE);
}

FlSupportEdit *
fl_support_edit_new (const char *name,
                     const char *path,
                     guint line,
                     const char *before,
                     const char *text)
{
  FlSupportEdit *self = g_new0 (FlSupportEdit, 1);
  FlSyntax syntax = fl_traced_syntax_for_path (path);

  /* A whole script is the input of a test, to which its comments may matter. */
  if (line == 0 && fl_syntax_is_script (syntax))
    syntax = FL_SYNTAX_PLAIN;

  self->name = g_strdup (name);
  self->path = g_strdup (path);
  self->line = line;
  self->lines = fl_list_changed_lines (syntax, MAX (line, 1), before, text);
  keep_excerpts (self, before, text);

  return self;
}

static char *
decode (GBytes *contents)
{
  gsize size = contents != NULL ? g_bytes_get_size (contents) : 0;

  if (contents == NULL || size > MOST_BYTES
      || (size > 0 && memchr (g_bytes_get_data (contents, NULL), '\0', size) != NULL))
    return NULL;

  return size > 0 ? fl_text_decode_bytes (contents) : g_strdup ("");
}

FlSupportEdit *
fl_support_edit_new_for_file (const char *path, GBytes *before, GBytes *contents)
{
  g_autofree char *old = decode (before);
  g_autofree char *new = decode (contents);
  gboolean is_text = old != NULL && new != NULL;

  return fl_support_edit_new (fl_path_get_name (path), path, 0, is_text ? old : "",
                              is_text ? new : "");
}

void
fl_support_edit_free (FlSupportEdit *self)
{
  g_free (self->name);
  g_free (self->path);
  g_free (self->lines);
  g_free (self->before);
  g_free (self->text);
  g_free (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/fl-packed.h"
#include "programs.h"

#define JUNIT3 "import junit.framework.*; import junit.extensions.*; "
#define JUNIT4 "import org.junit.*; import static org.junit.Assert.*; "

/* Both write a class of the default package into the folder "project". */
static inline void
write_source (const char *name, const char *text)
{
  write_file (text_printf ("project/src/main/java/%s.java", name), text);
}

static inline void
write_test (const char *name, const char *text)
{
  write_file (text_printf ("project/src/test/java/%s.java", name), text);
}

static inline int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The lines that a test has executed, in order, such as " A:1 A:2". */
static inline const char *
list_lines (FlSpectrum *spectrum, guint test)
{
  const guint8 *row = fl_matrix_get_row (fl_spectrum_get_matrix (spectrum), test);
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (spectrum, i);
      const char *owner = fl_spectrum_get_scope (spectrum, probe->scope)->class_name;

      if (fl_bits_get (row, i))
        g_ptr_array_add (lines, (gpointer) text_printf (" %s:%u", owner, probe->line));
    }

  g_ptr_array_sort (lines, compare_texts);
  for (guint i = 0; i < lines->len; i++)
    if (i == 0 || !g_str_equal (lines->pdata[i], lines->pdata[i - 1]))
      g_string_append (text, lines->pdata[i]);

  return keep (g_string_free (text, FALSE));
}

/* Runs the project. Returns a line for each test, in order of name, such as "T#a pass A:1 A:2". */
static inline const char *
run_project (const char *options)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (GPtrArray) rows = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  cli_ok ("run project -o out.flspec %s", options);
  measurement = fl_packed_read ("out.flspec", NULL, NULL);
  for (guint i = 0; i < fl_spectrum_get_n_tests (measurement->spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (measurement->spectrum, i);

      g_ptr_array_add (rows, (gpointer) text_printf ("%s %s%s\n", test->name,
                                                     fl_outcome_names[test->outcome],
                                                     list_lines (measurement->spectrum, i)));
    }
  g_ptr_array_sort (rows, compare_texts);

  return keep (g_strjoinv ("", (GStrv) rows->pdata));
}

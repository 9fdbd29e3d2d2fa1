/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-test-search.h"

#include "base/fl-containers.h"
#include "base/fl-names.h"
#include "spectrum/fl-faults.h"
#include "spectrum/fl-test-name.h"

static gboolean
has_text (const char *name, const char *folded_text)
{
  g_autofree char *folded = fl_name_fold (name);

  return strstr (folded, folded_text) != NULL;
}

GArray *
fl_elements_search_tests (FlElements *elements,
                          const char *text,
                          gboolean only_failing,
                          const char *const *triggering_tests)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *wanted = fl_name_fold (text);
  guint n_triggering = 0;

  for (int failed = TRUE; failed >= only_failing; failed--)
    for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
      {
        const FlTest *test = fl_spectrum_get_test (spectrum, i);

        if (fl_test_has_failed (test) != failed || fl_elements_is_repeat (elements, i)
            || !has_text (test->name, wanted))
          continue;
        if (failed && fl_test_name_is_among (test->name, triggering_tests))
          g_array_insert_val (found, n_triggering++, i);
        else
          g_array_append_val (found, i);
      }

  return found;
}

static int
compare_coverage (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (((const FlFileCoverage *) b)->n_executed,
                     ((const FlFileCoverage *) a)->n_executed);
}

GArray *
fl_elements_list_covered_files (FlElements *lines, guint test)
{
  GArray *files = g_array_new (FALSE, FALSE, sizeof (FlFileCoverage));

  for (guint first = 0, end; first < fl_elements_get_count (lines); first = end)
    {
      FlFileCoverage coverage = { fl_elements_get (lines, first)->file };

      fl_elements_find_file (lines, coverage.file, &first, &end);
      coverage.n_lines = end - first;
      for (guint i = first; i < end; i++)
        if (fl_elements_is_executed (lines, i, test) && coverage.n_executed++ == 0)
          coverage.first_line = fl_elements_get (lines, i)->line;

      if (coverage.n_executed > 0)
        g_array_append_val (files, coverage);
    }
  g_array_sort (files, compare_coverage);

  return files;
}

/* Java writes "at a.b.C.m(C.java:12)", Python 'File "a/c.py", line 12', and most others
 * "a/c.js:12". */
GArray *
fl_spectrum_find_frames (FlSpectrum *spectrum, const char *trace)
{
  static GRegex *pattern;
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (FlFrame));
  g_autoptr (GMatchInfo) match = NULL;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (
        &pattern, g_regex_new ("(?<![\\w./-])(?:((?:\\w++\\.)*)[\\w$]++\\.[\\w$<>]++\\()?(([\\w./"
                               "-]+\\.\\w+)(?::|\", line )(\\d{1,9}))",
                               G_REGEX_RAW, 0, NULL));

  for (g_regex_match (pattern, trace, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);
      g_autofree char *path = g_strconcat (g_strdelimit (parts[1], ".", '/'), parts[3], NULL);
      const char *file = fl_faults_match_file (spectrum, path);
      int start, end;

      if (file != NULL && g_match_info_fetch_pos (match, 2, &start, &end))
        g_array_append_vals (
            frames, &(FlFrame){ start, end, file, g_ascii_strtoull (parts[4], NULL, 10) }, 1);
    }

  return frames;
}

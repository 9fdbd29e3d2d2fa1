/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-packed-index.h"

#include "base/fl-variant.h"
#include "spectrum/fl-elements.h"

static void
open_array (GVariantBuilder *index, const char *key, const char *type)
{
  g_variant_builder_open (index, G_VARIANT_TYPE ("{sv}"));
  g_variant_builder_add (index, "s", key);
  g_variant_builder_open (index, G_VARIANT_TYPE_VARIANT);
  g_variant_builder_open (index, G_VARIANT_TYPE (type));
}

static void
close_array (GVariantBuilder *index)
{
  for (guint i = 0; i < 3; i++)
    g_variant_builder_close (index);
}

static gboolean
write_pair (gpointer key, gpointer value, gpointer index)
{
  g_variant_builder_add (index, "{ss}", key, value);

  return FALSE;
}

static void
add_unless_empty (GVariantBuilder *index, const char *key, const char *type, GArray *rows)
{
  if (rows->len > 0)
    g_variant_builder_add (index, "{sv}", key,
                           g_variant_new_fixed_array (G_VARIANT_TYPE (type), rows->data, rows->len,
                                                      g_array_get_element_size (rows)));
}

/* Most spectra have none of these, and then the keys are left out. */
static void
write_optional (FlSpectrum *spectrum, GVariantBuilder *index)
{
  g_autoptr (GArray) failed_by_probes = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) extents = g_array_new (FALSE, FALSE, sizeof (guint32[3]));
  g_autoptr (GArray) loaded = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_spectrum_get_test (spectrum, i)->failed_by_probes)
      g_array_append_val (failed_by_probes, i);
  for (guint32 i = 0; i < fl_spectrum_get_n_scopes (spectrum); i++)
    {
      const FlScope *scope = fl_spectrum_get_scope (spectrum, i);

      if (scope->first_line > 0)
        g_array_append_vals (extents, (guint32[]){ i, scope->first_line, scope->last_line }, 1);
    }
  for (guint32 i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    if (fl_spectrum_is_loaded (spectrum, i))
      g_array_append_val (loaded, i);

  add_unless_empty (index, "failed-by-probes", "u", failed_by_probes);
  add_unless_empty (index, "extents", "(uuu)", extents);
  add_unless_empty (index, "loaded", "u", loaded);
}

static void
write_spectrum (FlSpectrum *spectrum, GVariantBuilder *index)
{
  guint n_probes = fl_spectrum_get_n_probes (spectrum);

  open_array (index, "files", "a(sssu)");
  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const FlFile *file = fl_spectrum_get_file (spectrum, i);

      g_variant_builder_add (index, "(sssu)", file->name, file->path,
                             file->hash != NULL ? file->hash : "", file->misfit);
    }
  close_array (index);

  open_array (index, "scopes", "a(uss)");
  for (guint i = 0; i < fl_spectrum_get_n_scopes (spectrum); i++)
    {
      const FlScope *scope = fl_spectrum_get_scope (spectrum, i);

      g_variant_builder_add (index, "(uss)", scope->file, scope->class_name, scope->method);
    }
  close_array (index);

  g_variant_builder_add (
      index, "{sv}", "columns",
      g_variant_new_fixed_array (G_VARIANT_TYPE ("(uu)"),
                                 n_probes > 0 ? fl_spectrum_get_probe (spectrum, 0) : NULL,
                                 n_probes, sizeof (FlProbe)));

  open_array (index, "tests", "a(ssxyy)");
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      g_variant_builder_add (index, "(ssxyy)", test->name, test->trace, test->nanoseconds,
                             test->outcome, test->relation);
    }
  close_array (index);

  open_array (index, "flaky", "au");
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_spectrum_get_test (spectrum, i)->flaky)
      g_variant_builder_add (index, "u", i);
  close_array (index);

  write_optional (spectrum, index);
}

static void
write_faults (FlFaults *faults, GVariantBuilder *index)
{
  gboolean has_methods = FALSE;
  gboolean has_matches = FALSE;

  open_array (index, "faults", "a(suyu)");
  for (guint i = 0; i < faults->len; i++)
    {
      const FlFaultLine *line = fl_faults_get (faults, i);

      g_variant_builder_add (index, "(suyu)", line->file, line->line, line->kind, line->fault);
      has_methods |= line->method != NULL;
      has_matches |= line->match != FL_MATCH_UNKNOWN;
    }
  close_array (index);

  if (has_matches)
    {
      open_array (index, "fault-matches", "ay");
      for (guint i = 0; i < faults->len; i++)
        g_variant_builder_add (index, "y", fl_faults_get (faults, i)->match);
      close_array (index);
    }

  if (!has_methods)
    return;

  open_array (index, "fault-methods", "a(ss)");
  for (guint i = 0; i < faults->len; i++)
    {
      const FlFaultLine *line = fl_faults_get (faults, i);

      g_variant_builder_add (index, "(ss)", line->method != NULL ? line->class_name : "",
                             line->method != NULL ? line->method : "");
    }
  close_array (index);
}

void
fl_packed_index_write (FlMeasurement *measurement, GVariantBuilder *index)
{
  open_array (index, "provenance", "a{ss}");
  g_tree_foreach (measurement->provenance, write_pair, index);
  close_array (index);

  if (measurement->faults != NULL)
    write_faults (measurement->faults, index);
  if (measurement->spectrum != NULL)
    write_spectrum (measurement->spectrum, index);
}

/* The iterator's strings point into @index. */
static GVariantIter *
iterate (GVariant *index, const char *key, const char *type)
{
  GVariantIter *iter = NULL;

  g_variant_lookup (index, key, type, &iter);

  return iter;
}

void
fl_packed_index_read_provenance (GVariant *index, FlMeasurement *measurement)
{
  g_autoptr (GVariantIter) pairs = iterate (index, "provenance", "a{ss}");
  const char *key;
  const char *value;

  while (pairs != NULL && g_variant_iter_next (pairs, "{&s&s}", &key, &value))
    fl_measurement_set (measurement, key, value);
}

static gboolean
read_faults (GVariant *index, FlMeasurement *measurement)
{
  g_autoptr (GVariantIter) lines = iterate (index, "faults", "a(suyu)");
  g_autoptr (GVariantIter) methods = iterate (index, "fault-methods", "a(ss)");
  g_autoptr (GVariantIter) matches = iterate (index, "fault-matches", "ay");
  FlFaultLine line;
  guint8 kind;

  if (lines == NULL)
    return TRUE;

  measurement->faults = fl_faults_new ();
  while (g_variant_iter_next (lines, "(&suyu)", &line.file, &line.line, &kind, &line.fault))
    {
      guint8 match = FL_MATCH_UNKNOWN;

      if (matches != NULL)
        g_variant_iter_next (matches, "y", &match);
      if (kind > FL_FAULT_OMISSION || match > FL_MATCH_EDITED || line.line > G_MAXINT)
        return FALSE;

      line.kind = kind;
      line.match = match;
      if (methods == NULL
          || !g_variant_iter_next (methods, "(&s&s)", &line.class_name, &line.method)
          || (*line.method == '\0' && line.line > 0))
        line.class_name = line.method = NULL;
      fl_faults_add_entry (measurement->faults, &line);
    }

  return TRUE;
}

static gboolean
read_files (GVariant *index, FlSpectrum *spectrum)
{
  g_autoptr (GVariantIter) files = iterate (index, "files", "a(sssu)");
  FlFile file;

  for (guint i = 0; files != NULL
                    && g_variant_iter_next (files, "(&s&s&su)", &file.name, &file.path, &file.hash,
                                            &file.misfit);
       i++)
    {
      if (fl_spectrum_add_file (spectrum, file.name) != i)
        return FALSE;
      fl_spectrum_set_source (spectrum, i, file.path, *file.hash != '\0' ? file.hash : NULL,
                              file.misfit);
    }

  return files != NULL;
}

static gboolean
read_scopes (GVariant *index, FlSpectrum *spectrum)
{
  g_autoptr (GVariant) scopes = g_variant_lookup_value (index, "scopes", G_VARIANT_TYPE ("a(uss)"));
  FlVariantRows rows;
  FlScope scope;

  if (scopes == NULL)
    return FALSE;

  fl_variant_rows_init (&rows, scopes);
  for (guint i = 0;
       fl_variant_rows_next (&rows, (gpointer[]){ &scope.file, &scope.class_name, &scope.method });
       i++)
    if (scope.file >= fl_spectrum_get_n_files (spectrum)
        || fl_spectrum_add_scope (spectrum, scope.file, scope.class_name, scope.method) != i)
      return FALSE;

  return !rows.damaged;
}

static gboolean
read_probes (GVariant *index, FlSpectrum *spectrum)
{
  g_autoptr (GVariant) columns = g_variant_lookup_value (index, "columns",
                                                         G_VARIANT_TYPE ("a(uu)"));
  gsize count = 0;
  const FlProbe *probes = columns != NULL
                              ? g_variant_get_fixed_array (columns, &count, sizeof (FlProbe))
                              : NULL;

  for (gsize i = 0; probes != NULL && i < count; i++)
    {
      if (probes[i].scope >= fl_spectrum_get_n_scopes (spectrum) || probes[i].line > G_MAXINT)
        return FALSE;
      fl_spectrum_add_probe (spectrum, probes[i].scope, probes[i].line);
    }

  return columns != NULL;
}

static gboolean
read_tests (GVariant *tests, FlSpectrum *spectrum)
{
  FlVariantRows rows;
  FlTest test = { 0 };
  guint8 outcome;
  guint8 relation;

  fl_variant_rows_init (&rows, tests);
  while (fl_variant_rows_next (
      &rows, (gpointer[]){ &test.name, &test.trace, &test.nanoseconds, &outcome, &relation }))
    {
      if (outcome > FL_OUTCOME_SKIP || relation > FL_RELATION_UNRELATED)
        return FALSE;
      test.outcome = outcome;
      test.relation = relation;
      fl_spectrum_add_test (spectrum, &test);
    }

  return !rows.damaged;
}

/* Sets the flag at @offset in each FlTest of the list @key. */
static gboolean
read_marks (GVariant *index, const char *key, FlSpectrum *spectrum, gsize offset)
{
  g_autoptr (GVariantIter) tests = iterate (index, key, "au");
  guint test;

  while (tests != NULL && g_variant_iter_next (tests, "u", &test))
    {
      if (test >= fl_spectrum_get_n_tests (spectrum))
        return FALSE;
      G_STRUCT_MEMBER (gboolean, fl_spectrum_edit_test (spectrum, test), offset) = TRUE;
    }

  return TRUE;
}

static gboolean
read_extents (GVariant *index, FlSpectrum *spectrum)
{
  g_autoptr (GVariantIter) extents = iterate (index, "extents", "a(uuu)");
  g_autoptr (GVariantIter) loaded = iterate (index, "loaded", "au");
  guint which, first_line, last_line;

  while (extents != NULL && g_variant_iter_next (extents, "(uuu)", &which, &first_line, &last_line))
    {
      if (which >= fl_spectrum_get_n_scopes (spectrum) || MAX (first_line, last_line) > G_MAXINT)
        return FALSE;
      fl_spectrum_set_extent (spectrum, which, first_line, last_line);
    }

  while (loaded != NULL && g_variant_iter_next (loaded, "u", &which))
    fl_spectrum_set_loaded (spectrum, which);

  return TRUE;
}

gboolean
fl_packed_index_read_outcomes (GVariant *index, FlMeasurement *measurement)
{
  g_autoptr (GVariant) tests = g_variant_lookup_value (index, "tests", G_VARIANT_TYPE ("a(ssxyy)"));

  fl_packed_index_read_provenance (index, measurement);
  if (tests == NULL)
    return TRUE;

  measurement->spectrum = fl_spectrum_new ();

  return read_tests (tests, measurement->spectrum)
         && read_marks (index, "flaky", measurement->spectrum, offsetof (FlTest, flaky))
         && read_marks (index, "failed-by-probes", measurement->spectrum,
                        offsetof (FlTest, failed_by_probes));
}

gboolean
fl_packed_index_read (GVariant *index, FlMeasurement *measurement)
{
  FlSpectrum *spectrum;

  if (!fl_packed_index_read_outcomes (index, measurement) || !read_faults (index, measurement))
    return FALSE;

  spectrum = measurement->spectrum;

  return spectrum == NULL
         || (read_files (index, spectrum) && read_scopes (index, spectrum)
             && read_probes (index, spectrum) && read_extents (index, spectrum));
}

GVariant *
fl_packed_tallies_make (FlSpectrum *spectrum)
{
  guint n_columns = fl_spectrum_get_n_probes (spectrum);
  g_autoptr (FlElements) lines = fl_elements_new (spectrum,
                                                  &(FlCounting){ .unrelated = FL_UNRELATED_KEEP });
  g_autofree FlTally *tallies = g_new0 (FlTally, n_columns);
  g_autofree FlTally **first = g_new0 (FlTally *, fl_elements_get_count (lines));

  for (guint column = 0; column < n_columns; column++)
    {
      guint line = fl_elements_get_owner (lines, column);

      if (line == FL_NO_ELEMENT)
        tallies[column].leader = FL_TALLY_NONE;
      else if (first[line] != NULL)
        tallies[column] = *first[line];
      else
        *(first[line] = &tallies[column]) = (FlTally){ column,
                                                       fl_elements_get (lines, line)->counts.ef,
                                                       fl_elements_get (lines, line)->counts.ep };
    }

  return g_variant_new_fixed_array (G_VARIANT_TYPE ("(uuu)"), tallies, n_columns, sizeof (FlTally));
}

GBytes *
fl_packed_tallies_check (GVariant *tallies, FlSpectrum *spectrum)
{
  gsize count;
  const FlTally *tally = g_variant_get_fixed_array (tallies, &count, sizeof (FlTally));
  guint n_failing = 0;
  guint n_passing = 0;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      n_failing += fl_test_has_failed (fl_spectrum_get_test (spectrum, i));
      n_passing += fl_spectrum_get_test (spectrum, i)->outcome == FL_OUTCOME_PASS;
    }

  for (gsize i = 0; i < count; i++)
    if ((tally[i].leader > i && tally[i].leader != FL_TALLY_NONE) || tally[i].n_failing > n_failing
        || tally[i].n_passing > n_passing)
      return NULL;

  return count == fl_spectrum_get_n_probes (spectrum)
             ? g_bytes_new (tally, count * sizeof (FlTally))
             : NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-elements.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

/* If more tests than this count otherwise than in the tallies, counting anew is quicker. */
#define MOST_CORRECTIONS 100

/* A column, with what it is sorted by. */
typedef struct
{
  const char *file;
  guint line;
  guint scope;
  guint column;
  guint element;
} Place;

/* Some of an element's columns: those that lie in one word of a row. */
typedef struct
{
  guint64 mask;
  guint word;
} Span;

struct _FlElements
{
  FlSpectrum *spectrum;
  FlCounting counting;
  FlElements *lines; /* NULL at line level */
  GHashTable *test_code;
  FlRepeats *repeats;
  guint *owners;
  guint n_failing;
  guint n_passing;
  GArray *places;
  GArray *elements;
  GArray *spans;
  guint *first_span; /* of each element, and then the number of spans */
  GArray *merged;    /* the elements that have several columns */
  guint8 *sole;      /* a row with the columns of the elements that have only one */
  guint8 *loaded;    /* a bit for each element that all tests are credited with; or NULL */
};

static int
compare_to_line (const Place *place, const char *file, guint line)
{
  int order = place->file == file ? 0 : strcmp (place->file, file);

  return order != 0 ? order : (place->line > line) - (place->line < line);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const Place *other = b;

  return compare_to_line (a, other->file, other->line);
}

static gboolean
is_ranked (FlElements *self, guint column, const FlScope *scope)
{
  switch (self->counting.level)
    {
    case FL_LEVEL_LINE:
      return !fl_spectrum_is_entry (self->spectrum, column)
             || !fl_spectrum_has_lines (self->spectrum);
    case FL_LEVEL_METHOD:
      return *scope->method != '\0' || !fl_spectrum_has_methods (self->spectrum);
    default:
      return TRUE;
    }
}

/* Columns of one file that follow each other. */
typedef struct
{
  const char *file;
  guint first;
  guint end;
} FileColumns;

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return strcmp (((const FileColumns *) a)->file, ((const FileColumns *) b)->file);
}

static GArray *
list_file_columns (FlElements *self)
{
  GArray *ranges = g_array_new (FALSE, FALSE, sizeof (FileColumns));

  for (guint first = 0, end; first < fl_spectrum_get_n_probes (self->spectrum); first = end)
    {
      guint file = fl_spectrum_get_column_scope (self->spectrum, first)->file;

      for (end = first; end < fl_spectrum_get_n_probes (self->spectrum)
                        && fl_spectrum_get_column_scope (self->spectrum, end)->file == file;)
        end++;
      g_array_append_vals (
          ranges, &(FileColumns){ fl_spectrum_get_path (self->spectrum, file), first, end }, 1);
    }
  g_array_sort (ranges, compare_files);

  return ranges;
}

/* Tools mostly list a file's lines together and in order, and then only the files need sorting. */
static void
sort_places (FlElements *self)
{
  g_autoptr (GArray) ranges = list_file_columns (self);
  guint n_columns = fl_spectrum_get_n_probes (self->spectrum);
  gboolean is_admitted = FALSE;
  gboolean is_sorted = TRUE;
  guint count = 0;
  Place *places;

  self->places = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (Place)), n_columns);
  places = (Place *) self->places->data;
  for (guint i = 0; i < ranges->len; i++)
    {
      const FileColumns *range = &g_array_index (ranges, FileColumns, i);

      if (i == 0 || range[-1].file != range->file)
        is_admitted = fl_counting_admits (&self->counting, range->file)
                      && !g_hash_table_contains (self->test_code, range->file);

      for (guint column = range->first; is_admitted && column < range->end; column++)
        {
          const FlProbe *probe = fl_spectrum_get_probe (self->spectrum, column);
          const FlScope *scope = fl_spectrum_get_scope (self->spectrum, probe->scope);

          if (!is_ranked (self, column, scope))
            continue;

          places[count] = (Place){ range->file, probe->line > 0 ? probe->line : scope->first_line,
                                   probe->scope, column };
          is_sorted &= count == 0 || compare_places (&places[count - 1], &places[count]) <= 0;
          count++;
        }
    }

  g_array_set_size (self->places, count);
  if (!is_sorted)
    g_array_sort (self->places, compare_places);
}

/* What the columns of one element share within a file, or NULL where that is their line. */
static gconstpointer
get_key (FlElements *self, const Place *place)
{
  const FlScope *scope = fl_spectrum_get_scope (self->spectrum, place->scope);

  switch (self->counting.level)
    {
    case FL_LEVEL_FILE:
      return self;
    case FL_LEVEL_CLASS:
      return g_intern_string (scope->class_name);
    case FL_LEVEL_METHOD:
      return scope;
    case FL_LEVEL_LINE:
    default:
      return fl_spectrum_get_probe (self->spectrum, place->column)->line > 0 ? NULL : scope;
    }
}

static void
assign_elements (FlElements *self)
{
  g_autoptr (GHashTable) in_file = g_hash_table_new (NULL, NULL);

  self->elements = g_array_sized_new (FALSE, FALSE, sizeof (FlElement),
                                      self->counting.level == FL_LEVEL_LINE ? self->places->len
                                                                            : 0);
  for (guint i = 0; i < self->places->len; i++)
    {
      Place *place = &g_array_index (self->places, Place, i);
      gconstpointer key = get_key (self, place);
      gpointer known;

      if (i > 0 && place[-1].file != place->file && !g_str_equal (place[-1].file, place->file))
        g_hash_table_remove_all (in_file);

      if (key == NULL && self->counting.convention != FL_CONVENTION_GZOLTAR && i > 0
          && compare_places (place - 1, place) == 0)
        place->element = place[-1].element;
      else if (key != NULL && g_hash_table_lookup_extended (in_file, key, NULL, &known))
        place->element = GPOINTER_TO_UINT (known);
      else
        {
          FlElement element = { place->file,
                                self->counting.level == FL_LEVEL_FILE ? 0 : place->line,
                                place->scope };

          place->element = self->elements->len;
          g_array_append_val (self->elements, element);
          if (key != NULL)
            g_hash_table_insert (in_file, (gpointer) key, GUINT_TO_POINTER (place->element));
        }
    }
}

static void
assign_owners (FlElements *self)
{
  self->owners = g_new0 (guint, fl_spectrum_get_n_probes (self->spectrum));
  for (guint i = 0; i < fl_spectrum_get_n_probes (self->spectrum); i++)
    self->owners[i] = FL_NO_ELEMENT;
  for (guint i = 0; i < self->places->len; i++)
    self->owners[g_array_index (self->places, Place, i).column] =
        g_array_index (self->places, Place, i).element;
}

/* Links the columns that count for each element into a list, in ascending order. Returns each
 * column's successor. */
static guint *
link_columns (FlElements *self, guint *first_column)
{
  guint n_columns = fl_spectrum_get_n_probes (self->spectrum);
  guint *next = g_new0 (guint, n_columns);

  for (guint i = 0; i < self->elements->len; i++)
    first_column[i] = n_columns;
  for (guint column = n_columns; column-- > 0;)
    if (self->owners[column] != FL_NO_ELEMENT)
      {
        next[column] = first_column[self->owners[column]];
        first_column[self->owners[column]] = column;
      }

  for (guint column = 0; self->counting.level == FL_LEVEL_METHOD && column < n_columns; column++)
    if (self->owners[column] != FL_NO_ELEMENT && fl_spectrum_is_entry (self->spectrum, column))
      {
        next[column] = n_columns;
        first_column[self->owners[column]] = column;
      }

  return next;
}

static void
gather_spans (FlElements *self, guint *first_column)
{
  guint n_columns = fl_spectrum_get_n_probes (self->spectrum);
  g_autofree guint *next = link_columns (self, first_column);

  self->sole = g_malloc0 ((n_columns / 64 + 1) * sizeof (guint64));
  self->spans = g_array_sized_new (FALSE, FALSE, sizeof (Span), self->elements->len);
  self->first_span = g_new (guint, self->elements->len + 1);
  self->merged = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint element = 0; element < self->elements->len; element++)
    {
      guint column = first_column[element];

      self->first_span[element] = self->spans->len;
      if (column < n_columns && next[column] < n_columns)
        g_array_append_val (self->merged, element);
      else
        fl_bits_set (self->sole, column);

      while (column < n_columns)
        {
          Span span = { 0, column / 64 };

          for (; column < n_columns && column / 64 == span.word; column = next[column])
            fl_bits_set ((guint8 *) &span.mask, column % 64);
          g_array_append_val (self->spans, span);
        }
    }
  self->first_span[self->elements->len] = self->spans->len;
}

static inline gboolean
row_has (FlElements *self, const guint8 *row, guint element)
{
  guint64 hits = 0;

  for (guint i = self->first_span[element]; i < self->first_span[element + 1]; i++)
    {
      const Span *span = &g_array_index (self->spans, Span, i);
      guint64 word;

      memcpy (&word, row + span->word * sizeof word, sizeof word);
      hits |= word & span->mask;
    }

  return hits != 0;
}

static guint
get_united_row (FlElements *self, guint test)
{
  return self->repeats != NULL ? self->repeats->united_rows[test] : FL_NO_ROW;
}

const guint8 *
fl_elements_get_row (FlElements *self, guint test)
{
  return get_united_row (self, test) != FL_NO_ROW
             ? fl_matrix_get_row (self->repeats->united, get_united_row (self, test))
             : fl_spectrum_get_row (self->spectrum, test);
}

/* Adds to each element's count the @rows that have its first column. */
static void
count_rows (FlElements *self,
            FlMatrix *matrix,
            GArray *rows,
            const guint *first_column,
            guint *counts)
{
  g_autofree guint *by_column = g_new (guint, fl_spectrum_get_n_probes (self->spectrum));

  fl_matrix_count_columns (matrix, (const guint *) rows->data, rows->len, by_column);
  for (guint i = 0; i < self->elements->len; i++)
    counts[i] += by_column[first_column[i]];
}

/* Returns, for each element, how many of @tests executed it. */
static guint *
count_tests (FlElements *self, GArray *tests, const guint *first_column)
{
  g_autoptr (GArray) single = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) united = g_array_new (FALSE, FALSE, sizeof (guint));
  guint *by_element = g_new0 (guint, self->elements->len);
  const guint *merged = (const guint *) self->merged->data;

  for (guint t = 0; t < tests->len; t++)
    {
      guint test = g_array_index (tests, guint, t);
      guint row = get_united_row (self, test);

      if (row != FL_NO_ROW)
        g_array_append_val (united, row);
      else
        g_array_append_val (single, test);
    }
  count_rows (self, fl_spectrum_get_matrix (self->spectrum), single, first_column, by_element);
  if (united->len > 0)
    count_rows (self, self->repeats->united, united, first_column, by_element);

  for (guint i = 0; i < self->merged->len; i++)
    by_element[merged[i]] = 0;
  for (guint t = 0; t < tests->len; t++)
    {
      const guint8 *row = fl_elements_get_row (self, g_array_index (tests, guint, t));

      for (guint i = 0; i < self->merged->len; i++)
        by_element[merged[i]] += row_has (self, row, merged[i]);
    }

  return by_element;
}

static FlRole
get_usual_role (const FlTest *test)
{
  if (test->outcome == FL_OUTCOME_SKIP)
    return FL_ROLE_NONE;

  return fl_test_has_failed (test) ? FL_ROLE_FAILING : FL_ROLE_PASSING;
}

static gboolean
has_run (FlElements *self, guint test)
{
  return fl_spectrum_get_test (self->spectrum, test)->outcome != FL_OUTCOME_SKIP;
}

static void
credit_loading (FlElements *self, const guint *first_column)
{
  guint n_idle = 0;

  for (guint t = 0; t < fl_spectrum_get_n_tests (self->spectrum); t++)
    n_idle += !has_run (self, t) && fl_elements_get_role (self, t) == FL_ROLE_PASSING;

  self->loaded = g_malloc0 (self->elements->len / 8 + 1);
  for (guint i = 0; i < self->places->len; i++)
    {
      const Place *place = &g_array_index (self->places, Place, i);
      guint first = first_column[place->element];

      /* Loading executes the line that defines a function, which is no call of it. */
      if (!fl_spectrum_is_loaded (self->spectrum, place->column)
          || (self->counting.level == FL_LEVEL_METHOD && place->column != first
              && fl_spectrum_is_entry (self->spectrum, first)))
        continue;

      fl_bits_set (self->loaded, place->element);
      g_array_index (self->elements, FlElement, place->element).counts =
          (FlCounts){ self->n_failing, self->n_passing - n_idle, 0, n_idle };
    }
}

static gboolean
has_other_role (FlElements *self, guint test)
{
  return fl_elements_get_role (self, test)
         != get_usual_role (fl_spectrum_get_test (self->spectrum, test));
}

/* Whether the spectrum's tallies are of nearly the same tests, and of the same sets of columns. */
static gboolean
fit_tallies (FlElements *self, const FlTally *tallies, const guint *first_column)
{
  guint n_corrections = 0;

  for (guint t = 0; t < fl_spectrum_get_n_tests (self->spectrum); t++)
    {
      const FlTest *test = fl_spectrum_get_test (self->spectrum, t);

      n_corrections += has_other_role (self, t);

      /* Whether the tallies count a flaky failure depends on the release that wrote them. */
      if (n_corrections > MOST_CORRECTIONS || (fl_test_has_failed (test) && test->flaky))
        return FALSE;
    }

  for (guint column = 0; column < fl_spectrum_get_n_probes (self->spectrum); column++)
    {
      guint owner = self->owners[column];
      guint leader = tallies[column].leader;

      if (owner != FL_NO_ELEMENT ? leader != first_column[owner]
                                 : leader != FL_TALLY_NONE && self->owners[leader] != FL_NO_ELEMENT)
        return FALSE;
    }

  return TRUE;
}

/* Moves @test in the counts @ef and @ep from the role that the tallies gave it to its own. */
static void
correct_tallies (FlElements *self, guint test, guint *ef, guint *ep)
{
  FlRole usual = get_usual_role (fl_spectrum_get_test (self->spectrum, test));
  FlRole own = fl_elements_get_role (self, test);
  const guint8 *row = fl_elements_get_row (self, test);

  for (guint i = 0; i < self->elements->len; i++)
    if (row_has (self, row, i))
      {
        ef[i] += (own == FL_ROLE_FAILING) - (usual == FL_ROLE_FAILING);
        ep[i] += (own == FL_ROLE_PASSING) - (usual == FL_ROLE_PASSING);
      }
}

static void
count (FlElements *self, const guint *first_column)
{
  g_autoptr (GArray) failing = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) passing = g_array_new (FALSE, FALSE, sizeof (guint));
  const FlTally *tallies = fl_spectrum_get_tallies (self->spectrum);
  g_autofree guint *ef = NULL;
  g_autofree guint *ep = NULL;

  for (guint t = 0; t < fl_spectrum_get_n_tests (self->spectrum); t++)
    if (fl_elements_get_role (self, t) != FL_ROLE_NONE)
      g_array_append_val (fl_elements_get_role (self, t) == FL_ROLE_FAILING ? failing : passing, t);

  self->n_failing = failing->len;
  self->n_passing = passing->len;
  if (tallies == NULL || !fit_tallies (self, tallies, first_column))
    {
      ef = count_tests (self, failing, first_column);
      ep = count_tests (self, passing, first_column);
    }
  else
    {
      ef = g_new0 (guint, self->elements->len);
      ep = g_new0 (guint, self->elements->len);
      for (guint i = 0; i < self->elements->len; i++)
        {
          ef[i] = tallies[first_column[i]].n_failing;
          ep[i] = tallies[first_column[i]].n_passing;
        }
      for (guint t = 0; t < fl_spectrum_get_n_tests (self->spectrum); t++)
        if (has_other_role (self, t))
          correct_tallies (self, t, ef, ep);
    }

  for (guint i = 0; i < self->elements->len; i++)
    g_array_index (self->elements, FlElement, i).counts =
        (FlCounts){ ef[i], ep[i], failing->len - ef[i], passing->len - ep[i] };
}

gboolean
fl_elements_check_level (FlSpectrum *spectrum, FlLevel level, GError **error)
{
  return level != FL_LEVEL_METHOD || fl_spectrum_has_methods (spectrum)
         || fl_spectrum_get_n_scopes (spectrum) == 0
         || fl_fail (error, FL_ERROR_UNSUPPORTED,
                     _ ("this spectrum names no methods, so they cannot be ranked. Rank its lines, "
                        "classes or files."));
}

FlElements *
fl_elements_new (FlSpectrum *spectrum, const FlCounting *counting)
{
  FlElements *self = g_atomic_rc_box_new0 (FlElements);
  g_autofree guint *first_column = NULL;

  self->spectrum = fl_spectrum_ref (spectrum);
  if (counting != NULL)
    self->counting = *counting;
  if (self->counting.omitted != NULL)
    g_bytes_ref (self->counting.omitted);

  self->test_code = fl_find_test_code (spectrum, &self->counting);
  if (self->counting.convention == FL_CONVENTION_STANDARD)
    self->repeats = fl_repeats_find (spectrum);

  sort_places (self);
  assign_elements (self);
  assign_owners (self);
  first_column = g_new0 (guint, self->elements->len);
  gather_spans (self, first_column);
  count (self, first_column);
  if (self->counting.convention == FL_CONVENTION_BUGSJS)
    credit_loading (self, first_column);

  if (self->counting.level != FL_LEVEL_LINE)
    self->lines = fl_elements_regroup (self, FL_LEVEL_LINE);

  return self;
}

FlElements *
fl_elements_regroup (FlElements *self, FlLevel level)
{
  FlCounting counting = self->counting;

  counting.level = level;

  return level == self->counting.level ? fl_elements_ref (self)
                                       : fl_elements_new (self->spectrum, &counting);
}

static void
elements_clear (gpointer data)
{
  FlElements *self = data;

  fl_spectrum_unref (self->spectrum);
  g_clear_pointer (&self->counting.omitted, g_bytes_unref);
  g_hash_table_unref (self->test_code);
  g_clear_pointer (&self->repeats, fl_repeats_free);
  g_array_unref (self->places);
  g_array_unref (self->elements);
  g_array_unref (self->spans);
  g_array_unref (self->merged);
  g_free (self->first_span);
  g_free (self->owners);
  g_free (self->sole);
  g_free (self->loaded);
  g_clear_pointer (&self->lines, fl_elements_unref);
}

FlElements *
fl_elements_ref (FlElements *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
fl_elements_unref (FlElements *self)
{
  g_atomic_rc_box_release_full (self, elements_clear);
}

FlSpectrum *
fl_elements_get_spectrum (FlElements *self)
{
  return self->spectrum;
}

FlLevel
fl_elements_get_level (FlElements *self)
{
  return self->counting.level;
}

const FlCounting *
fl_elements_get_counting (FlElements *self)
{
  return &self->counting;
}

FlElements *
fl_elements_get_lines (FlElements *self)
{
  return self->lines != NULL ? self->lines : self;
}

guint
fl_elements_get_owner (FlElements *self, guint column)
{
  return self->owners[column];
}

GHashTable *
fl_elements_get_test_code (FlElements *self)
{
  return self->test_code;
}

const FlRepeats *
fl_elements_get_repeats (FlElements *self)
{
  return self->repeats;
}

gboolean
fl_elements_is_repeat (FlElements *self, guint test)
{
  return self->repeats != NULL && self->repeats->leaders[test] != test;
}

FlRole
fl_elements_get_role (FlElements *self, guint test)
{
  const FlTest *row = fl_spectrum_get_test (self->spectrum, test);
  gboolean is_unrelated = fl_test_has_failed (row) && row->relation == FL_RELATION_UNRELATED;

  if (row->is_left_out || fl_test_is_flaky_failure (row) || fl_elements_is_repeat (self, test)
      || fl_counting_omits (&self->counting, test)
      || (is_unrelated && fl_counting_drops_unrelated (&self->counting)))
    return FL_ROLE_NONE;
  if (self->counting.convention == FL_CONVENTION_BUGSJS
      && (is_unrelated || row->outcome == FL_OUTCOME_TIMEOUT || row->outcome == FL_OUTCOME_SKIP))
    return FL_ROLE_PASSING;

  return get_usual_role (row);
}

guint
fl_elements_get_count (FlElements *self)
{
  return self->elements->len;
}

const FlElement *
fl_elements_get (FlElements *self, guint index)
{
  return &g_array_index (self->elements, FlElement, index);
}

guint
fl_elements_get_n_failing (FlElements *self)
{
  return self->n_failing;
}

guint
fl_elements_get_n_passing (FlElements *self)
{
  return self->n_passing;
}

char *
fl_elements_dup_name (FlElements *self, guint index)
{
  const FlElement *element = fl_elements_get (self, index);
  const FlScope *scope = fl_spectrum_get_scope (self->spectrum, element->scope);
  const char *class_name = self->counting.level <= FL_LEVEL_CLASS ? scope->class_name : "";
  const char *method = self->counting.level <= FL_LEVEL_METHOD ? scope->method : "";

  if (*class_name == '\0' && *method == '\0')
    return g_strdup (element->file);

  return g_strconcat (class_name, *class_name != '\0' && *method != '\0' ? "#" : "", method, NULL);
}

gboolean
fl_elements_is_executed (FlElements *self, guint index, guint test)
{
  return (self->loaded != NULL && fl_bits_get (self->loaded, index) && has_run (self, test))
         || row_has (self, fl_elements_get_row (self, test), index);
}

guint
fl_elements_count_executed (FlElements *self, guint test)
{
  const guint8 *row = fl_elements_get_row (self, test);
  guint total = 0;

  if (self->loaded != NULL)
    {
      for (guint i = 0; i < self->elements->len; i++)
        total += fl_elements_is_executed (self, i, test);
      return total;
    }

  for (gsize at = 0; at * 8 < fl_spectrum_get_n_probes (self->spectrum); at += sizeof (guint64))
    {
      guint64 word, mask;

      memcpy (&word, row + at, sizeof word);
      memcpy (&mask, self->sole + at, sizeof mask);
      total += __builtin_popcountll (word & mask);
    }
  for (guint i = 0; i < self->merged->len; i++)
    total += row_has (self, row, g_array_index (self->merged, guint, i));

  return total;
}

/* The index of the first place that is not before the line. */
static guint
find_place (FlElements *self, const char *file, guint line)
{
  guint low = 0;
  guint high = self->places->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (compare_to_line (&g_array_index (self->places, Place, middle), file, line) < 0)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static void
add_once (GArray *found, guint element)
{
  for (guint i = 0; i < found->len; i++)
    if (g_array_index (found, guint, i) == element)
      return;

  g_array_append_val (found, element);
}

GArray *
fl_elements_find_method (FlElements *self,
                         const char *file,
                         const char *class_name,
                         const char *method)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));
  guint end = find_place (self, file, G_MAXUINT);

  for (guint i = find_place (self, file, 0); i < end; i++)
    {
      const Place *place = &g_array_index (self->places, Place, i);
      const FlScope *scope = fl_spectrum_get_scope (self->spectrum, place->scope);

      if (g_str_equal (scope->method, method) && g_str_equal (scope->class_name, class_name))
        add_once (found, place->element);
    }

  return found;
}

GArray *
fl_elements_find_line (FlElements *self, const char *file, guint line)
{
  gboolean has_lines = fl_spectrum_has_lines (self->spectrum);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  const FlScope *method = NULL;

  for (guint i = find_place (self, file, line);
       i < self->places->len
       && compare_to_line (&g_array_index (self->places, Place, i), file, line) == 0;
       i++)
    add_once (found, g_array_index (self->places, Place, i).element);

  if (!has_lines || (found->len == 0 && self->counting.level == FL_LEVEL_METHOD))
    method = fl_spectrum_find_method (self->spectrum, file, line);

  return method != NULL ? fl_elements_find_method (self, file, method->class_name, method->method)
                        : g_steal_pointer (&found);
}

void
fl_elements_find_file (FlElements *self, const char *file, guint *first, guint *end)
{
  guint places[] = { find_place (self, file, 0), find_place (self, file, G_MAXUINT) };
  guint *bounds[] = { first, end };

  /* A file's first place always starts an element. */
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    *bounds[i] = places[i] < self->places->len
                     ? g_array_index (self->places, Place, places[i]).element
                     : self->elements->len;
}

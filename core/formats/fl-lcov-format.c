/* SPDX-License-Identifier: GPL-3.0-or-later */

/* LCOV's tracefiles. */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-line-stream.h"
#include "base/fl-text.h"
#include "formats/fl-input-format.h"

#define NO_FILE G_MAXUINT

typedef struct
{
  FlEntry *entry;
  const char *name;
  FlCoverage *coverage;
  FlLineStream *lines;
  guint run;      /* FL_RUN_NONE while no test is named */
  guint unnamed;  /* the run for that case, once it is needed */
  gboolean named; /* any test is */
  guint file;

  /* These are of one section. */
  GHashTable *functions; /* from a name to its items */
  GHashTable *places;    /* from the index of an FNL record to its FlFunction */
  GHashTable *variants;  /* from a first line to the item of the C++ function there */
} Reader;

/* Reads a number and the comma after it, if there is one. */
static gboolean
take_number (char **text, guint64 *value)
{
  char *p = *text;

  for (*value = 0; g_ascii_isdigit (*p); p++)
    *value = MIN (*value, G_MAXUINT64 / 100) * 10 + (*p - '0');
  if (p == *text || (*p != ',' && *p != '\0'))
    return FALSE;

  for (*text = p + (*p == ','); **text == ' ';)
    ++*text;

  return TRUE;
}

static gboolean
take_line (char **text, guint *line)
{
  guint64 value;

  if (!take_number (text, &value) || value > G_MAXINT)
    return FALSE;
  *line = value;

  return TRUE;
}

/* gcov can overflow into a negative count, which lcov takes for 0, and Perl writes 1e+20. */
static gboolean
take_count (char **text, guint64 *count)
{
  double value;
  char *end;

  if (take_number (text, count))
    return TRUE;

  value = g_ascii_strtod (*text, &end);
  if (end == *text || (*end != ',' && *end != '\0'))
    return FALSE;

  *count = value > 0;
  *text = end + (*end == ',');

  return TRUE;
}

static guint
get_run (Reader *self)
{
  if (self->run != FL_RUN_NONE)
    return self->run;
  if (self->unnamed == FL_RUN_NONE)
    self->unnamed = fl_coverage_add_run (self->coverage, self->name, self->entry->path);

  return self->unnamed;
}

static void
name_test (Reader *self, char *name)
{
  g_autofree char *origin = g_strdup_printf ("%s:%u", self->entry->path,
                                             fl_line_stream_get_number (self->lines));

  if (g_str_has_suffix (name, ",diff"))
    *strrchr (name, ',') = '\0';

  /* gcovr writes this whatever was run. */
  if (g_regex_match_simple ("^gcovr.report$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0))
    *name = '\0';

  self->named |= *name != '\0';
  self->run = *name != '\0' ? fl_coverage_add_run (self->coverage, name, origin) : FL_RUN_NONE;
}

static gboolean
read_line_count (Reader *self, char *text)
{
  guint64 count;
  guint line;

  if (!take_line (&text, &line) || !take_count (&text, &count))
    return FALSE;

  /* Some compilers put code that they made up on line 0. */
  if (line > 0)
    fl_coverage_count (self->coverage, get_run (self),
                       fl_coverage_add_line (self->coverage, self->file, line), count);

  return TRUE;
}

/* C++ makes several functions of a constructor or a template, which in the source are one. */
static gboolean
read_function (Reader *self, char *text)
{
  FlFunction function = { 0 };
  gpointer item;
  GQueue *namesakes;

  if (!take_line (&text, &function.first_line))
    return FALSE;
  if (strchr (text, ',') != NULL)
    take_line (&text, &function.last_line);

  function.name = text;
  if (!g_str_has_prefix (text, "_Z")
      || !g_hash_table_lookup_extended (self->variants, GUINT_TO_POINTER (function.first_line),
                                        NULL, &item))
    item = GUINT_TO_POINTER (fl_coverage_add_function (self->coverage, self->file, &function));
  if (g_str_has_prefix (text, "_Z"))
    g_hash_table_insert (self->variants, GUINT_TO_POINTER (function.first_line), item);

  namesakes = g_hash_table_lookup (self->functions, text);
  if (namesakes == NULL)
    g_hash_table_insert (self->functions, g_strdup (text), namesakes = g_queue_new ());

  /* Only a file that repeats a record can list more namesakes than there are items. */
  if (namesakes->length < fl_coverage_get_n_items (self->coverage))
    g_queue_push_tail (namesakes, item);

  return TRUE;
}

/* Namesakes have their counts in the order in which they were listed. */
static gboolean
read_function_count (Reader *self, char *text)
{
  GQueue *namesakes;
  guint64 count;

  if (!take_count (&text, &count))
    return FALSE;

  namesakes = g_hash_table_lookup (self->functions, text);
  if (namesakes != NULL)
    fl_coverage_count (self->coverage, get_run (self),
                       GPOINTER_TO_UINT (namesakes->length > 1 ? g_queue_pop_head (namesakes)
                                                               : g_queue_peek_head (namesakes)),
                       count);

  return TRUE;
}

typedef struct
{
  FlFunction function;
  guint item; /* G_MAXUINT until it has a name */
} Place;

static gboolean
read_place (Reader *self, char *text)
{
  Place place = { .item = G_MAXUINT };
  guint index;

  if (!take_line (&text, &index) || !take_line (&text, &place.function.first_line)
      || (*text != '\0' && !take_line (&text, &place.function.last_line)))
    return FALSE;

  g_hash_table_insert (self->places, GUINT_TO_POINTER (index), g_memdup2 (&place, sizeof place));

  return TRUE;
}

static gboolean
read_alias (Reader *self, char *text)
{
  Place *place;
  guint64 count;
  guint index;

  if (!take_line (&text, &index) || !take_count (&text, &count))
    return FALSE;

  place = g_hash_table_lookup (self->places, GUINT_TO_POINTER (index));
  if (place == NULL)
    return FALSE;

  place->function.name = text;
  if (place->item == G_MAXUINT)
    place->item = fl_coverage_add_function (self->coverage, self->file, &place->function);
  fl_coverage_count (self->coverage, get_run (self), place->item, count);

  return TRUE;
}

static void
end_section (Reader *self)
{
  self->file = NO_FILE;
  g_hash_table_remove_all (self->functions);
  g_hash_table_remove_all (self->places);
  g_hash_table_remove_all (self->variants);
}

/* What follows "@tag:", or NULL. */
static char *
skip_tag (char *line, const char *tag)
{
  gsize length = strlen (tag);

  if (g_ascii_strncasecmp (line, tag, length) != 0 || line[length] != ':')
    return NULL;

  return line + length + 1 + strspn (line + length + 1, " ");
}

static gboolean
read_record (Reader *self, char *line)
{
  static const struct
  {
    const char *tag;
    gboolean (*read) (Reader *self, char *text);
  } records[] = {
    { "DA", read_line_count }, { "FN", read_function }, { "FNDA", read_function_count },
    { "FNL", read_place },     { "FNA", read_alias },
  };
  char *text;

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++)
    if ((text = skip_tag (line, records[i].tag)) != NULL)
      return self->file != NO_FILE && records[i].read (self, text);

  if ((text = skip_tag (line, "TN")) != NULL)
    name_test (self, text);
  else if ((text = skip_tag (line, "SF")) != NULL || (text = skip_tag (line, "KF")) != NULL)
    {
      if (self->file != NO_FILE || *text == '\0')
        return FALSE;
      self->file = fl_coverage_add_file (self->coverage, text);
    }
  else if (g_ascii_strcasecmp (line, "end_of_record") == 0)
    end_section (self);
  else
    /* Branches, totals, and whatever a later lcov adds. */
    return *line == '\0' || *line == '#' || self->file == NO_FILE
           || line[strspn (line, G_CSET_A_2_Z G_CSET_a_2_z)] == ':';

  return TRUE;
}

static gboolean
read_records (Reader *self, GError **error)
{
  char *line;

  while (fl_line_stream_next (self->lines, &line, error))
    {
      g_autofree char *excerpt = NULL;

      if (line == NULL)
        return self->file == NO_FILE
               || fl_fail_at (error, self->entry->path, fl_line_stream_get_number (self->lines),
                              _ ("the file ends before “end_of_record”. Was it cut off?"));
      if (!fl_matrix_check_size (fl_coverage_get_n_runs (self->coverage),
                                 fl_coverage_get_n_items (self->coverage), error))
        {
          g_prefix_error (error, "%s:%u: ", self->entry->path,
                          fl_line_stream_get_number (self->lines));
          return FALSE;
        }
      if (read_record (self, line))
        continue;

      excerpt = fl_text_excerpt (line);
      return fl_fail_at (
          error, self->entry->path, fl_line_stream_get_number (self->lines),
          _ ("“%s” is not a record that LCOV can have here. A section is SF:path, "
             "records such as DA:line,count, and end_of_record. Is the file damaged?"),
          excerpt);
    }

  return FALSE;
}

static gboolean
read_report (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error)
{
  g_autoptr (FlLineStream) lines = fl_line_stream_new (entry, error);
  g_autoptr (GHashTable) functions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                            (GDestroyNotify) g_queue_free);
  g_autoptr (GHashTable) places = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) variants = g_hash_table_new (NULL, NULL);
  Reader self = { entry, name,    coverage,  lines,  FL_RUN_NONE, FL_RUN_NONE,
                  FALSE, NO_FILE, functions, places, variants };

  if (lines == NULL || !read_records (&self, error))
    return FALSE;

  /* Beside named tests, the rest is a baseline. */
  if (self.named && self.unnamed != FL_RUN_NONE
      && g_str_equal (fl_coverage_get_run_origin (coverage, self.unnamed), entry->path))
    fl_coverage_discard_run (coverage, self.unnamed);

  return TRUE;
}

const FlInputFormat fl_lcov_format = {
  .content = FL_CONTENT_COVERAGE,
  .pattern = "^[ \\t]*(SF|KF):\\S",
  .priority = 1,
  .read_coverage = read_report,
  .coverage_advice = N_ (
      "With lcov, capture each test under its name, and give the folder:\n"
      "  lcov --zerocounters -d .; ./run-test NAME; lcov --capture -d . --test-name NAME "
      "-o coverage/NAME.info\n"
      "If Python or JavaScript was measured, the manual’s recipes have the commands."),
};

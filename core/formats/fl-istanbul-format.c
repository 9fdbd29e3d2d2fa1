/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-istanbul.h"

#include <glib/gi18n.h>

#include "formats/fl-input-format.h"

struct _FlIstanbul
{
  FlCoverage *coverage;
  gboolean with_lines;
  GHashTable *statements; /* from a path to a table from an id to its item */
  GHashTable *functions;
};

/* A place is its line and then its column, in one number. */
typedef struct
{
  guint64 start;
  guint64 end;
} Range;

#define LINE_OF(place) ((guint) ((place) >> 32))
#define NO_ITEM G_MAXUINT

static GHashTable *
new_tables (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) g_hash_table_unref);
}

FlIstanbul *
fl_istanbul_new (FlCoverage *coverage, gboolean with_lines)
{
  return g_memdup2 (&(FlIstanbul){ coverage, with_lines, new_tables (), new_tables () },
                    sizeof (FlIstanbul));
}

void
fl_istanbul_free (FlIstanbul *self)
{
  g_hash_table_unref (self->statements);
  g_hash_table_unref (self->functions);
  g_free (self);
}

static guint64
read_place (FlJsonReader *json, JsonObject *range, const char *name)
{
  JsonObject *place = fl_json_get_object (json, range, name);
  gint64 line = fl_json_get_integer (json, place, "line");
  gint64 column = fl_json_get_integer (json, place, "column");

  return (guint64) CLAMP (line, 0, G_MAXINT) << 32 | CLAMP (column, 0, G_MAXINT);
}

static Range
read_range (FlJsonReader *json, JsonObject *range)
{
  return (Range){ read_place (json, range, "start"), read_place (json, range, "end") };
}

static GList *
list_ids (JsonObject *map)
{
  return map != NULL ? json_object_get_members (map) : NULL;
}

static GHashTable *
replace_table (GHashTable *tables, const char *path)
{
  GHashTable *table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_hash_table_insert (tables, g_strdup (path), table);

  return table;
}

/* Generated code has line 0. */
static gboolean
has_first_line (FlJsonReader *json, JsonObject *statement)
{
  JsonObject *start = fl_json_get_object (json, statement, "start");
  JsonNode *line = start != NULL ? json_object_get_member (start, "line") : NULL;

  return line != NULL && !JSON_NODE_HOLDS_NULL (line);
}

/* A line is where a statement starts: one that spans others says nothing of them. */
static GArray *
learn_statements (FlIstanbul *self,
                  FlJsonReader *json,
                  const char *path,
                  guint file,
                  JsonObject *map)
{
  g_autoptr (GList) ids = list_ids (map);
  GHashTable *items = ids != NULL ? replace_table (self->statements, path) : NULL;
  GArray *ranges = g_array_new (FALSE, FALSE, sizeof (Range));

  for (GList *l = ids; l != NULL; l = l->next)
    {
      JsonObject *statement = fl_json_get_object (json, map, l->data);
      Range range = read_range (json, statement);
      guint item = self->with_lines && LINE_OF (range.start) > 0
                       ? fl_coverage_add_line (self->coverage, file, LINE_OF (range.start))
                       : NO_ITEM;

      if (self->with_lines && !has_first_line (json, statement))
        fl_json_reader_reject (json, l->data, _ ("this statement has no first line."));
      g_array_append_val (ranges, range);
      g_hash_table_insert (items, g_strdup (l->data), GUINT_TO_POINTER (item));
    }

  return ranges;
}

static const Range *
find_statement_around (GArray *statements, guint64 place)
{
  const Range *found = NULL;

  for (guint i = 0; i < statements->len; i++)
    {
      const Range *range = &g_array_index (statements, Range, i);

      if (range->start <= place && place < range->end
          && (found == NULL || range->start > found->start))
        found = range;
    }

  return found;
}

/* Before version 1, Istanbul gives only a function's head. The function then ends with the
 * statement that it is part of, or before the next function of that statement. */
static guint
estimate_last_line (GArray *heads, const Range **around, guint index)
{
  guint64 start = g_array_index (heads, Range, index).start;
  guint last_line = around[index] != NULL ? LINE_OF (around[index]->end) : 0;

  for (guint i = 0; last_line > 0 && i < heads->len; i++)
    if (around[i] == around[index] && g_array_index (heads, Range, i).start > start)
      last_line = MIN (last_line,
                       MAX (LINE_OF (g_array_index (heads, Range, i).start), LINE_OF (start) + 1)
                           - 1);

  return last_line;
}

static void
learn_functions (FlIstanbul *self,
                 FlJsonReader *json,
                 const char *path,
                 guint file,
                 JsonObject *map,
                 GArray *statements)
{
  g_autoptr (GList) ids = list_ids (map);
  GHashTable *items = ids != NULL ? replace_table (self->functions, path) : NULL;
  g_autoptr (GArray) ranges = g_array_new (FALSE, FALSE, sizeof (Range));
  g_autofree const Range **around = g_new0 (const Range *, g_list_length (ids));
  guint index = 0;

  for (GList *l = ids; l != NULL; l = l->next)
    {
      JsonObject *entry = fl_json_get_object (json, map, l->data);
      Range range = read_range (json, fl_json_get_object (json, entry, "loc"));

      if (fl_json_get_object (json, entry, "decl") == NULL)
        around[ranges->len] = find_statement_around (statements, range.start);
      g_array_append_val (ranges, range);
    }

  for (GList *l = ids; l != NULL; l = l->next, index++)
    {
      JsonObject *entry = fl_json_get_object (json, map, l->data);
      JsonObject *declaration = fl_json_get_object (json, entry, "decl");
      Range range = g_array_index (ranges, Range, index);
      guint64 start = declaration != NULL ? read_place (json, declaration, "start") : range.start;
      FlFunction function = { NULL, fl_json_require_string (json, entry, "name"), LINE_OF (start),
                              declaration != NULL ? LINE_OF (range.end)
                                                  : estimate_last_line (ranges, around, index),
                              (guint32) start };
      guint item;

      if (function.first_line == 0)
        function.first_line = CLAMP (fl_json_get_integer (json, entry, "line"), 0, G_MAXINT);
      item = fl_coverage_add_function (self->coverage, file, &function);
      fl_coverage_count (self->coverage, FL_RUN_LOADING, item, 0);
      g_hash_table_insert (items, g_strdup (l->data), GUINT_TO_POINTER (item));
    }
}

static void
add_counts (FlIstanbul *self, FlJsonReader *json, GHashTable *items, JsonObject *counts, guint run)
{
  g_autoptr (GList) ids = list_ids (counts);

  for (GList *l = ids; l != NULL; l = l->next)
    {
      gint64 count = fl_json_get_integer (json, counts, l->data);
      gpointer item;

      if (items == NULL || !g_hash_table_lookup_extended (items, l->data, NULL, &item))
        fl_json_reader_reject (
            json, l->data, _ ("it counts a statement or a function that the file’s maps lack."));
      else if (GPOINTER_TO_UINT (item) != NO_ITEM)
        fl_coverage_count (self->coverage, run, GPOINTER_TO_UINT (item), MAX (count, 0));
    }
}

void
fl_istanbul_add (FlIstanbul *self, FlJsonReader *json, JsonObject *report, guint run)
{
  g_autoptr (GList) paths = list_ids (report);

  for (GList *l = paths; l != NULL; l = l->next)
    {
      JsonObject *outer = fl_json_get_object (json, report, l->data);
      JsonObject *inner = fl_json_get_object (json, outer, "data");
      JsonObject *own = inner != NULL ? inner : outer;
      guint file = fl_coverage_add_file (self->coverage, l->data);
      g_autoptr (GArray) statements = learn_statements (
          self, json, l->data, file, fl_json_get_object (json, own, "statementMap"));

      learn_functions (self, json, l->data, file, fl_json_get_object (json, own, "fnMap"),
                       statements);
      add_counts (self, json, g_hash_table_lookup (self->functions, l->data),
                  fl_json_get_object (json, own, "f"), run);
      if (self->with_lines)
        add_counts (self, json, g_hash_table_lookup (self->statements, l->data),
                    fl_json_get_object (json, own, "s"), run);
    }
}

static gboolean
read_report (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error)
{
  g_autofree char *text = fl_entry_load_text (entry, error);
  g_autoptr (FlJsonReader) json = text != NULL
                                      ? fl_json_reader_new_from_text (text, entry->path, error)
                                      : NULL;
  g_autoptr (FlIstanbul) self = fl_istanbul_new (coverage, TRUE);

  if (json == NULL)
    return FALSE;

  fl_istanbul_add (self, json, fl_json_get_root (json),
                   fl_coverage_add_run (coverage, name, entry->path));

  return fl_json_reader_finish (json, error);
}

const FlInputFormat fl_istanbul_format = {
  .content = FL_CONTENT_COVERAGE,
  .pattern = FL_JSON_START
  "([\\s\\S]*\"(statementMap|fnMap|branchMap|inputSourceMap)\"|"
  "[^{]*\\{(\\s*\"path\"\\s*:\\s*\"[^\"]*\"\\s*,)?\\s*\"[sbf]\")\\s*:\\s*\\{",
  .read_coverage = read_report,
  .coverage_advice = N_ (
      "“faultline run” measures a Mocha project test by test. With nyc itself, write a "
      "report for each test, named after it, and give their folder:\n"
      "  nyc --reporter=json --report-dir='coverage/TITLE' mocha --grep '^TITLE$'"),
  .outcomes_advice = N_ ("Give --results Mocha’s JSON report, or JUnit XML:\n"
                         "  mocha --reporter json > results.json"),
};

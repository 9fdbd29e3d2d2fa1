/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-runner-results.h"

#include "base/fl-encoding.h"
#include "base/fl-json.h"
#include "base/fl-text.h"
#include "coverage/fl-coverage.h"

typedef struct
{
  FlCoverage *coverage;
  GArray *counters; /* the coverage's guint item for each of the runner's counters */
  GArray *rows;
  GStringChunk *strings;
} Reader;

static void
add_counter (Reader *self, guint item)
{
  fl_coverage_count (self->coverage, FL_RUN_LOADING, item, 0);
  g_array_append_val (self->counters, item);
}

static guint
add_function (Reader *self, FlJsonReader *json, guint file, JsonObject *object)
{
  const char *class_name = fl_json_get_string (json, object, "class");
  const char *name = fl_json_get_string (json, object, "name");
  FlFunction function = { .class_name = class_name != NULL && *class_name != '\0' ? class_name
                                                                                  : NULL,
                          .name = name != NULL ? name : "",
                          .first_line = fl_json_get_integer (json, object, "line"),
                          .last_line = fl_json_get_integer (json, object, "lastLine"),
                          .column = fl_json_get_integer (json, object, "column") };

  return fl_coverage_add_function (self->coverage, file, &function);
}

/* Each statement has a counter, and then each of the "functions". One of the "scopes" has none, and
 * counts as executed if any of its statements is. */
static void
add_file (Reader *self, FlJsonReader *json, JsonObject *object)
{
  guint file = fl_coverage_add_file (self->coverage, fl_json_require_string (json, object, "path"));
  g_autoptr (GPtrArray) statements = fl_json_list_objects (json, object, "statements");
  g_autoptr (GPtrArray) functions = fl_json_list_objects (json, object, "functions");
  g_autoptr (GPtrArray) scopes = fl_json_list_objects (json, object, "scopes");

  for (guint i = 0; i < statements->len; i++)
    {
      guint line = fl_coverage_add_line (self->coverage, file,
                                         fl_json_get_integer (json, statements->pdata[i], "line"));
      guint64 scope = fl_json_get_integer (json, statements->pdata[i], "scope");

      add_counter (self, line);
      if (scope < scopes->len)
        fl_coverage_set_owner (self->coverage, line,
                               add_function (self, json, file, scopes->pdata[scope]));
    }

  for (guint i = 0; i < functions->len; i++)
    add_counter (self, add_function (self, json, file, functions->pdata[i]));
}

static gboolean
read_files (Reader *self, const char *work, GError **error)
{
  g_autofree char *path = g_build_filename (work, "files.json", NULL);
  g_autoptr (FlJsonReader) json = fl_json_reader_new (path, error);
  g_autoptr (GPtrArray) files = NULL;

  if (json == NULL)
    return FALSE;

  files = fl_json_list_objects (json, fl_json_get_root (json), "files");
  for (guint i = 0; i < files->len; i++)
    add_file (self, json, files->pdata[i]);

  return fl_json_reader_finish (json, error);
}

static void
add_hits (Reader *self, guint run, const char *hits)
{
  gsize size = 0;
  g_autofree guint8 *bits = g_base64_decode (hits != NULL ? hits : "", &size);

  for (guint byte = 0; byte < size; byte++)
    for (guint i = 8 * byte; bits[byte] != 0 && i < MIN (8 * byte + 8, self->counters->len); i++)
      if (fl_bits_get (bits, i))
        fl_coverage_count (self->coverage, run, g_array_index (self->counters, guint, i), 1);
}

static const char *
keep_string (Reader *self, const char *text)
{
  return g_string_chunk_insert (self->strings, text != NULL ? text : "");
}

static gboolean
add_test (Reader *self, const char *line, const char *path, GError **error)
{
  g_autoptr (FlJsonReader) json = fl_json_reader_new_from_text (line, path, error);
  JsonObject *result = json != NULL ? fl_json_get_root (json) : NULL;
  FlCoverageRow row = { 0 };

  if (json == NULL)
    return FALSE;

  row.test.name = keep_string (self, fl_json_get_string (json, result, "name"));
  row.test.trace = keep_string (self, fl_json_get_string (json, result, "trace"));
  row.test.outcome = fl_json_require_name (json, result, "outcome", fl_outcome_names);
  row.test.flaky = fl_json_get_boolean (json, result, "flaky");
  row.run = fl_coverage_add_run (self->coverage, row.test.name, path);
  add_hits (self, row.run, fl_json_get_string (json, result, "hits"));
  g_array_append_val (self->rows, row);

  return fl_json_reader_finish (json, error);
}

FlSpectrum *
fl_runner_read_results (const char *work, const char *loaded, GError **error)
{
  g_autoptr (FlCoverage) coverage = fl_coverage_new ();
  g_autoptr (GArray) counters = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (FlCoverageRow));
  g_autoptr (GStringChunk) strings = g_string_chunk_new (4096);
  Reader self = { coverage, counters, rows, strings };
  g_autofree char *path = g_build_filename (work, "results.jsonl", NULL);
  g_autofree char *text = read_files (&self, work, error) ? fl_text_load (path, error) : NULL;
  FlLines lines = { text };
  const char *line;

  if (text == NULL)
    return NULL;

  add_hits (&self, FL_RUN_LOADING, loaded);
  while ((line = fl_lines_next (&lines)) != NULL)
    if (!add_test (&self, line, path, error))
      return NULL;

  return fl_coverage_finish (coverage, rows, NULL, error);
}

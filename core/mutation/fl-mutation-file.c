/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mutation/fl-mutation-file.h"

#include <glib/gi18n.h>

#include "base/fl-json.h"

/* A member that is a number, and where its struct has it. Each list ends with a NULL name. */
typedef struct
{
  const char *name;
  glong offset;
} Count;

static const Count coverage_counts[] = {
  { "lines", G_STRUCT_OFFSET (FlCoverageTotals, n_lines) },
  { "executed", G_STRUCT_OFFSET (FlCoverageTotals, n_executed) },
  { "branches", G_STRUCT_OFFSET (FlCoverageTotals, n_branches) },
  { "taken", G_STRUCT_OFFSET (FlCoverageTotals, n_taken) },
  { NULL },
};

static const Count mutant_counts[] = {
  { "number", G_STRUCT_OFFSET (FlMutant, number) },
  { "file", G_STRUCT_OFFSET (FlMutant, file) },
  { "line", G_STRUCT_OFFSET (FlMutant, line) },
  { "column", G_STRUCT_OFFSET (FlMutant, column) },
  { "depth", G_STRUCT_OFFSET (FlMutant, depth) },
  { NULL },
};

static const Count result_counts[] = {
  { "ef", G_STRUCT_OFFSET (FlMutantResult, counts.ef) },
  { "ep", G_STRUCT_OFFSET (FlMutantResult, counts.ep) },
  { "nf", G_STRUCT_OFFSET (FlMutantResult, counts.nf) },
  { "np", G_STRUCT_OFFSET (FlMutantResult, counts.np) },
  { "timed-out", G_STRUCT_OFFSET (FlMutantResult, n_timed_out) },
  { "rank", G_STRUCT_OFFSET (FlMutantResult, rank) },
  { "lines", G_STRUCT_OFFSET (FlMutantResult, n_lines) },
  { NULL },
};

static JsonObject *
encode_counts (const Count *counts, gconstpointer owner)
{
  JsonObject *object = json_object_new ();

  for (; counts->name != NULL; counts++)
    fl_json_set_integer (object, counts->name, G_STRUCT_MEMBER (guint, owner, counts->offset));

  return object;
}

static JsonObject *
encode_suite (const FlMutationSuite *suite)
{
  JsonObject *object = json_object_new ();

  fl_json_set_string (object, "name", suite->name);
  fl_json_set_integer (object, "tests", suite->n_tests);
  fl_json_set_strings (object, "left-out", (const char *const *) suite->left_out);

  return object;
}

static JsonObject *
encode_file (const FlMutatedFile *file, guint n_suites)
{
  JsonObject *object = json_object_new ();
  JsonArray *coverage = json_array_new ();

  for (guint i = 0; i < n_suites; i++)
    json_array_add_object_element (coverage, encode_counts (coverage_counts, &file->coverage[i]));

  fl_json_set_string (object, "path", file->path);
  fl_json_set_string (object, "class", file->class_name);
  fl_json_set_string (object, "hash", file->hash);
  fl_json_take_array (object, "coverage", coverage);

  return object;
}

static JsonObject *
encode_mutant (const FlMutant *mutant, guint n_suites)
{
  JsonObject *object = encode_counts (mutant_counts, mutant);
  JsonArray *results = json_array_new ();

  for (guint i = 0; i < n_suites; i++)
    json_array_add_object_element (results, encode_counts (result_counts, &mutant->results[i]));

  fl_json_set_string (object, "operator", fl_operator_names[mutant->kind]);
  fl_json_set_string (object, "before", mutant->before);
  fl_json_set_string (object, "after", mutant->after);
  fl_json_take_array (object, "fates", results);

  return object;
}

GBytes *
fl_mutation_run_encode (const FlMutationRun *self)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *suites = json_array_new ();
  JsonArray *files = json_array_new ();
  JsonArray *mutants = json_array_new ();

  for (guint i = 0; i < self->suites->len; i++)
    json_array_add_object_element (suites, encode_suite (fl_mutation_run_get_suite (self, i)));
  for (guint i = 0; i < self->files->len; i++)
    json_array_add_object_element (
        files, encode_file (fl_mutation_run_get_file (self, i), self->suites->len));
  for (guint i = 0; i < self->mutants->len; i++)
    json_array_add_object_element (mutants,
                                   encode_mutant (self->mutants->pdata[i], self->suites->len));

  fl_json_set_string (object, "bug", self->bug);
  fl_json_set_string (object, "fingerprint", self->fingerprint);
  fl_json_take_array (object, "suites", suites);
  fl_json_take_array (object, "files", files);
  fl_json_take_array (object, "mutants", mutants);

  return fl_json_to_bytes (object);
}

static guint
read_count (FlJsonReader *reader, JsonObject *object, const char *name)
{
  gint64 number = fl_json_get_integer (reader, object, name);

  if (number >= 0 && number <= G_MAXINT)
    return number;

  fl_json_reader_reject (reader, name, _ ("no run can have given this"));
  return 0;
}

static void
read_counts (FlJsonReader *reader, JsonObject *object, const Count *counts, gpointer owner)
{
  for (; counts->name != NULL; counts++)
    G_STRUCT_MEMBER (guint, owner, counts->offset) = read_count (reader, object, counts->name);
}

/* Returns the objects of the array @name, or none if there is not exactly one for each suite. */
static GPtrArray *
list_by_suite (const FlMutationRun *self,
               FlJsonReader *reader,
               JsonObject *object,
               const char *name)
{
  GPtrArray *objects = fl_json_list_objects (reader, object, name);

  if (objects->len != self->suites->len)
    {
      fl_json_reader_reject (reader, name, _ ("it must have an entry for each suite"));
      g_ptr_array_set_size (objects, 0);
    }

  return objects;
}

static void
read_suite (FlMutationRun *self, FlJsonReader *reader, JsonObject *object)
{
  FlMutationSuite suite = { g_strdup (fl_json_require_string (reader, object, "name")),
                            read_count (reader, object, "tests"),
                            fl_json_dup_strings (reader, object, "left-out") };

  g_array_append_val (self->suites, suite);
}

/* A stored name can be a suite's whole path. */
static void
shorten_suite_names (FlMutationRun *self)
{
  g_auto (GStrv) stored = g_new0 (char *, self->suites->len + 1);

  for (guint i = 0; i < self->suites->len; i++)
    stored[i] = g_array_index (self->suites, FlMutationSuite, i).name;
  for (guint i = 0; i < self->suites->len; i++)
    g_array_index (self->suites, FlMutationSuite, i).name = fl_mutation_run_name_suite (
        stored[i], (const char *const *) stored);
}

static void
read_file (FlMutationRun *self, FlJsonReader *reader, JsonObject *object)
{
  g_autoptr (GPtrArray) coverage = list_by_suite (self, reader, object, "coverage");
  FlMutatedFile *file = fl_mutation_run_add_file (self,
                                                  fl_json_require_string (reader, object, "path"),
                                                  fl_json_require_string (reader, object, "class"));

  file->hash = g_strdup (fl_json_get_string (reader, object, "hash"));
  for (guint i = 0; i < coverage->len; i++)
    read_counts (reader, coverage->pdata[i], coverage_counts, &file->coverage[i]);
}

static void
read_mutant (FlMutationRun *self, FlJsonReader *reader, JsonObject *object)
{
  g_autoptr (GPtrArray) results = list_by_suite (self, reader, object, "fates");
  FlMutant *mutant = fl_mutant_new (results->len);

  g_ptr_array_add (self->mutants, mutant);
  read_counts (reader, object, mutant_counts, mutant);
  mutant->kind = fl_json_require_name (reader, object, "operator", fl_operator_names);
  mutant->before = g_strdup (fl_json_require_string (reader, object, "before"));
  mutant->after = g_strdup (fl_json_require_string (reader, object, "after"));
  if (mutant->file >= self->files->len)
    fl_json_reader_reject (reader, "file", _ ("no run can have given this"));

  for (guint i = 0; i < results->len; i++)
    {
      FlMutantResult *result = &mutant->results[i];

      read_counts (reader, results->pdata[i], result_counts, result);
      if (result->rank < 1 || result->rank > result->n_lines)
        fl_json_reader_reject (reader, "rank", _ ("no run can have given this"));
    }
}

static void
read_each (FlMutationRun *self,
           FlJsonReader *reader,
           const char *name,
           void (*read) (FlMutationRun *, FlJsonReader *, JsonObject *))
{
  g_autoptr (GPtrArray) objects = fl_json_list_objects (reader, fl_json_get_root (reader), name);

  for (guint i = 0; i < objects->len; i++)
    read (self, reader, objects->pdata[i]);
}

FlMutationRun *
fl_mutation_run_load (const char *path, GError **error)
{
  g_autoptr (FlJsonReader) reader = fl_json_reader_new (path, error);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (FlMutationRun) self = NULL;

  if (reader == NULL)
    return NULL;

  name[strlen (name) - strlen (".json")] = '\0';
  self = fl_mutation_run_new (name);
  self->bug = g_strdup (fl_json_get_string (reader, fl_json_get_root (reader), "bug"));
  self->fingerprint = g_strdup (
      fl_json_get_string (reader, fl_json_get_root (reader), "fingerprint"));
  read_each (self, reader, "suites", read_suite);
  shorten_suite_names (self);
  read_each (self, reader, "files", read_file);
  read_each (self, reader, "mutants", read_mutant);
  if (self->suites->len == 0 || self->files->len == 0)
    fl_json_reader_reject (reader, self->suites->len == 0 ? "suites" : "files",
                           _ ("no run can have given this"));

  return fl_json_reader_finish (reader, error) ? g_steal_pointer (&self) : NULL;
}

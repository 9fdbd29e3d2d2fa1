#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-json.h"
#include "base/fl-number.h"
#include "formats/fl-reports.h"

typedef struct
{
  FlEntry *entry;
  FlCoverage *coverage;
  FlJsonReader *json;
  guint file;
  gboolean has_tests;
} Reader;

/* The items of the lines that are listed under @member. */
static GArray *
list_lines (Reader *self, JsonObject *object, const char *member)
{
  g_autoptr (GArray) numbers = fl_json_list_integers (self->json, object, member);
  GArray *items = g_array_new (FALSE, FALSE, sizeof (guint));

  /* An empty module executes line 0. */
  for (guint i = 0; i < numbers->len; i++)
    if (g_array_index (numbers, gint64, i) > 0 && g_array_index (numbers, gint64, i) <= G_MAXINT)
      {
        guint item = fl_coverage_add_line (self->coverage, self->file,
                                           g_array_index (numbers, gint64, i));

        g_array_append_val (items, item);
      }

  return items;
}

/* pytest-cov ends a name with the phase, and a static context leads it. */
static guint
get_run (Reader *self, const char *context)
{
  static const char *const phases[] = { "|setup", "|run", "|teardown", NULL };
  const char *bar = strrchr (context, '|');
  g_autofree char *name = bar != NULL && g_strv_contains (phases, bar)
                              ? g_strndup (context, bar - context)
                              : g_strdup (context);

  self->has_tests |= *name != '\0';

  return *name != '\0' ? fl_coverage_add_run (self->coverage, name, self->entry->path)
                       : FL_RUN_LOADING;
}

static void
read_contexts (Reader *self, JsonObject *contexts)
{
  g_autoptr (GList) numbers = contexts != NULL ? json_object_get_members (contexts) : NULL;

  for (GList *l = numbers; l != NULL; l = l->next)
    {
      g_auto (GStrv) names = fl_json_dup_strings (self->json, contexts, l->data);
      guint line;

      if (!fl_number_parse_line (l->data, &line))
        {
          if (!g_str_equal (l->data, "0"))
            fl_json_reader_reject (self->json, l->data, _ ("it is not a line number."));
          continue;
        }

      for (GStrv name = names; *name != NULL; name++)
        fl_coverage_count (self->coverage, get_run (self, *name),
                           fl_coverage_add_line (self->coverage, self->file, line), 1);
    }
}

/* From version 7.6 on. A method's name is "Class.method", and "" has the lines of the module. */
static void
read_functions (Reader *self, JsonObject *functions, JsonObject *classes)
{
  static const char *const members[] = { "executed_lines", "missing_lines" };
  g_autoptr (GList) names = functions != NULL ? json_object_get_members (functions) : NULL;

  for (GList *l = names; l != NULL; l = l->next)
    {
      JsonObject *region = fl_json_get_object (self->json, functions, l->data);
      g_autofree char *class_name = g_strdup (l->data);
      gint64 start = *class_name != '\0' ? fl_json_get_integer (self->json, region, "start_line")
                                         : 0;
      FlFunction function = { NULL, l->data, CLAMP (start, 0, G_MAXINT) };
      guint owner;

      for (char *dot; function.class_name == NULL && (dot = strrchr (class_name, '.')) != NULL;)
        {
          *dot = '\0';
          if (fl_json_get_object (self->json, classes, class_name) != NULL)
            {
              function.class_name = class_name;
              function.name += dot + 1 - class_name;
            }
        }

      owner = fl_coverage_add_function (self->coverage, self->file, &function);
      for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
        {
          g_autoptr (GArray) lines = list_lines (self, region, members[i]);

          for (guint j = 0; j < lines->len; j++)
            fl_coverage_set_owner (self->coverage, g_array_index (lines, guint, j), owner);
        }
    }
}

static void
read_file (Reader *self, const char *path, JsonObject *file, GArray *executed)
{
  g_autoptr (GArray) hit = NULL;

  self->file = fl_coverage_add_file (self->coverage, path);
  hit = list_lines (self, file, "executed_lines");
  g_array_append_vals (executed, hit->data, hit->len);
  g_array_unref (list_lines (self, file, "missing_lines"));

  read_contexts (self, fl_json_get_object (self->json, file, "contexts"));
  read_functions (self, fl_json_get_object (self->json, file, "functions"),
                  fl_json_get_object (self->json, file, "classes"));
}

gboolean
fl_coverage_py_read (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error)
{
  g_autofree char *text = fl_entry_load_text (entry, error);
  g_autoptr (FlJsonReader) json = text != NULL
                                      ? fl_json_reader_new_from_text (text, entry->path, error)
                                      : NULL;
  g_autoptr (GArray) executed = g_array_new (FALSE, FALSE, sizeof (guint));
  Reader self = { entry, coverage, json };
  g_autoptr (GList) paths = NULL;
  JsonObject *files;

  if (json == NULL)
    return FALSE;

  files = fl_json_get_object (json, fl_json_get_root (json), "files");
  paths = files != NULL ? json_object_get_members (files) : NULL;
  for (GList *l = paths; l != NULL; l = l->next)
    read_file (&self, l->data, fl_json_get_object (json, files, l->data), executed);

  for (guint i = 0; !self.has_tests && i < executed->len; i++)
    fl_coverage_count (coverage, fl_coverage_add_run (coverage, name, entry->path),
                       g_array_index (executed, guint, i), 1);

  return fl_json_reader_finish (json, error);
}

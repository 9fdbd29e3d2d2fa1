/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-soft-usage.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-parallel.h"
#include "base/fl-progress.h"
#include "base/fl-sandbox.h"
#include "experiments/fl-soft-forms.h"

#define FOREIGN "(^|/)(node_modules|bower_components|site-packages)/|[.-]min\\.js$"
#define WITH_JASMINE                                                                               \
  "\"(jasmine(-core|-node)?|[\\w@/-]*(karma|gulp|contrib)-jasmine|@wdio/jasmine-framework)\""
#define WITH_OTHERS                                                                                \
  "\"(jest|vitest|mocha|chai|expect(\\.js)?|react-scripts|cypress|@playwright/test)\""

typedef struct
{
  FlSoftUse use;
  const char *file;
  const char *language;
} Place;

typedef struct
{
  char *folder;
  GPtrArray *paths;
  GArray *places;
} Project;

struct _FlSoftUsage
{
  GArray *projects;

  /* Only while it is being made. */
  FlBatch *batch;
  const FlProgress *progress;
  GCancellable *cancellable;
};

/* Jest and others also have an expect() that needs no import, but theirs is not soft. The nearest
 * package.json that names Jasmine or one of those decides. */
static FlSoftBasis
ask_manifests (const Project *project, const char *file)
{
  g_autofree char *inner = g_strdup (file);

  while (*inner != '\0')
    {
      g_autofree char *path = NULL;
      g_autofree char *text = NULL;

      inner[MAX (fl_path_get_name (inner) - inner - 1, 0)] = '\0';
      path = g_build_filename (project->folder, inner, "package.json", NULL);
      text = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? fl_text_load (path, NULL) : NULL;
      if (text != NULL && g_regex_match_simple (WITH_JASMINE, text, 0, 0))
        return FL_SOFT_BASIS_MANIFEST;
      if (text != NULL && g_regex_match_simple (WITH_OTHERS, text, 0, 0))
        return FL_SOFT_BASIS_NONE;
    }

  return FL_SOFT_BASIS_NAME;
}

static void
scan_file (const FlSoftUsage *self, Project *project, const char *file, GHashTable *defined)
{
  g_autofree char *path = g_build_filename (project->folder, file, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) uses = NULL;
  g_autofree char *text = NULL;
  FlSoftBasis manifest = FL_SOFT_BASIS_IMPORT;
  FlLanguageId language;
  Place place = { .file = file };

  if (!fl_soft_forms_read_language (file, &language, &place.language)
      || !g_file_test (path, G_FILE_TEST_IS_REGULAR) || g_file_test (path, G_FILE_TEST_IS_SYMLINK)
      || g_regex_match_simple (FOREIGN, file, G_REGEX_RAW, 0))
    return;

  text = fl_text_load (path, &error);
  if (text == NULL)
    {
      fl_progress_warn (self->progress, "%s", error->message);
      return;
    }

  uses = fl_soft_forms_find (text, language, defined);
  for (guint i = 0; i < uses->len; i++)
    {
      place.use = g_array_index (uses, FlSoftUse, i);
      if (place.use.basis == FL_SOFT_BASIS_NAME
          && g_str_equal (fl_soft_libraries[place.use.library].name, "Jasmine"))
        place.use.basis = manifest = manifest == FL_SOFT_BASIS_IMPORT
                                         ? ask_manifests (project, file)
                                         : manifest;
      if (place.use.basis != FL_SOFT_BASIS_NONE)
        g_array_append_val (project->places, place);
    }
}

static void
scan_project (guint item, guint worker, gpointer data)
{
  FlSoftUsage *self = data;
  Project *project = &g_array_index (self->projects, Project, item);
  g_autoptr (GHashTable) defined = g_hash_table_new (g_str_hash, g_str_equal);
  guint count = 0;

  project->paths = fl_folder_list (project->folder);
  for (guint i = 0; i < project->paths->len && !g_cancellable_is_cancelled (self->cancellable); i++)
    scan_file (self, project, project->paths->pdata[i], defined);

  /* A name that is not imported is the project's own, if the project defines it in any file. */
  for (guint i = 0; i < project->places->len; i++)
    {
      const Place *place = &g_array_index (project->places, Place, i);

      if (place->use.basis != FL_SOFT_BASIS_NAME
          || !g_hash_table_contains (defined, place->use.keyword))
        g_array_index (project->places, Place, count++) = *place;
    }
  g_array_set_size (project->places, count);
  fl_batch_item_done (self->batch, project->folder, NULL);
}

static void
clear_project (gpointer data)
{
  Project *project = data;

  g_free (project->folder);
  g_clear_pointer (&project->paths, g_ptr_array_unref);
  g_array_unref (project->places);
}

/* A project that is named twice is added once. */
static gboolean
add_project (FlSoftUsage *self, const char *folder, GHashTable *seen, GError **error)
{
  char *real = g_file_test (folder, G_FILE_TEST_IS_DIR) ? realpath (folder, NULL) : NULL;
  Project project = { NULL };

  if (real == NULL)
    return fl_sandbox_check_path (folder, error)
           && fl_fail_at (error, folder, 0, _ ("there is no such folder."));

  if (g_hash_table_add (seen, real))
    {
      project.folder = g_strdup (folder);
      project.places = g_array_new (FALSE, FALSE, sizeof (Place));
      g_array_append_val (self->projects, project);
    }

  return TRUE;
}

FlSoftUsage *
fl_soft_usage_new (const char *const *folders,
                   guint jobs,
                   const FlProgress *progress,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (FlSoftUsage) self = g_new0 (FlSoftUsage, 1);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (FlBatch) batch = NULL;

  self->projects = g_array_new (FALSE, FALSE, sizeof (Project));
  g_array_set_clear_func (self->projects, clear_project);
  for (; *folders != NULL; folders++)
    if (g_file_test (*folders, G_FILE_TEST_IS_REGULAR))
      fl_progress_warn (progress, _ ("%s is a file and no project’s folder, and is left out."),
                        *folders);
    else if (!add_project (self, *folders, seen, error))
      return NULL;

  if (self->projects->len == 0)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("name the folder of a project."));
      return NULL;
    }

  batch = fl_batch_new (_ ("Searching"), self->projects->len, progress);
  self->batch = batch;
  self->progress = progress;
  self->cancellable = cancellable;
  fl_parallel_for (self->projects->len, fl_parallel_count_workers (self->projects->len, jobs),
                   scan_project, self);

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

void
fl_soft_usage_free (FlSoftUsage *self)
{
  g_array_unref (self->projects);
  g_free (self);
}

FlTable *
fl_tabulate_soft_places (const FlSoftUsage *self)
{
  static const FlColumn columns[] = {
    { "project", FL_COLUMN_TEXT }, { "file", FL_COLUMN_TEXT },
    { "line", FL_COLUMN_INTEGER }, { "language", FL_COLUMN_TEXT },
    { "library", FL_COLUMN_TEXT }, { "keyword", FL_COLUMN_TEXT },
    { "basis", FL_COLUMN_TEXT },   { NULL },
  };
  FlTable *table = fl_table_new (columns);
  guint n_users = 0;

  for (guint i = 0; i < self->projects->len; i++)
    {
      const Project *project = &g_array_index (self->projects, Project, i);

      n_users += project->places->len > 0;
      for (guint j = 0; j < project->places->len; j++)
        {
          const Place *place = &g_array_index (project->places, Place, j);

          fl_table_take_text (table, g_filename_display_name (project->folder));
          fl_table_take_text (table, g_filename_display_name (place->file));
          fl_table_add_integer (table, place->use.line);
          fl_table_add_text (table, place->language);
          fl_table_add_text (table, fl_soft_libraries[place->use.library].name);
          fl_table_add_text (table, place->use.keyword);
          fl_table_add_text (table, fl_soft_basis_names[place->use.basis]);
        }
    }
  fl_table_take_note (table, g_strdup_printf (ngettext ("Soft assertions are in %u of %u project.",
                                                        "Soft assertions are in %u of %u projects.",
                                                        self->projects->len),
                                              n_users, self->projects->len));

  return table;
}

/* A NULL @library stands for any. */
static void
add_counts (FlTable *table, const FlSoftUsage *self, const FlSoftLibrary *library)
{
  guint n_users = 0, n_places = 0;

  for (guint i = 0; i < self->projects->len; i++)
    {
      GArray *places = g_array_index (self->projects, Project, i).places;
      guint count = 0;

      for (guint j = 0; j < places->len; j++)
        count += library == NULL
                 || library == &fl_soft_libraries[g_array_index (places, Place, j).use.library];
      n_users += count > 0;
      n_places += count;
    }

  fl_table_add_integer (table, n_users);
  fl_table_add_integer (table, self->projects->len);
  fl_table_add_real (table, 100.0 * n_users / self->projects->len);
  fl_table_add_integer (table, n_places);
}

FlTable *
fl_tabulate_soft_usage (const FlSoftUsage *self)
{
  static const FlColumn columns[] = {
    { "library", FL_COLUMN_TEXT },     { "language", FL_COLUMN_TEXT },
    { "keywords", FL_COLUMN_TEXT },    { "hits", FL_COLUMN_INTEGER },
    { "projects", FL_COLUMN_INTEGER }, { "percent", FL_COLUMN_PERCENT },
    { "places", FL_COLUMN_INTEGER },   { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (const FlSoftLibrary *library = fl_soft_libraries; library->name != NULL; library++)
    {
      fl_table_add_text (table, library->name);
      fl_table_add_text (table, library->language);
      fl_table_add_text (table, library->keywords);
      add_counts (table, self, library);
    }

  fl_table_add_break (table, FL_BREAK_TOTAL);
  fl_table_add_title (table, N_ ("Any"));
  fl_table_add_missing (table);
  fl_table_add_missing (table);
  add_counts (table, self, NULL);
  fl_table_take_note (table, g_strdup (_ ("A hit is a project that uses the library’s soft "
                                          "assertions. One project may use several.")));

  return table;
}

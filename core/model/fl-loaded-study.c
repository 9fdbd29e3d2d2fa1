/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-loaded-study.h"

#include "edits/fl-bug-edits.h"
#include "model/fl-properties.h"
#include "study/fl-experiment.h"
#include "study/fl-study-file.h"
#include "techniques/fl-technique.h"

G_DEFINE_FINAL_TYPE (FlLoadedStudy, fl_loaded_study, G_TYPE_OBJECT)

static void
fl_loaded_study_finalize (GObject *object)
{
  FlLoadedStudy *self = FL_LOADED_STUDY (object);

  g_free (self->path);
  g_free (self->name);
  g_free (self->results);
  g_free (self->project);
  g_strfreev (self->regressions);
  g_strfreev (self->scores);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->timelines);
  g_clear_pointer (&self->bugs, g_ptr_array_unref);
  g_clear_pointer (&self->techniques, g_ptr_array_unref);
  g_clear_pointer (&self->study, fl_study_unref);
  g_clear_pointer (&self->scratch, fl_workspace_free);

  G_OBJECT_CLASS (fl_loaded_study_parent_class)->finalize (object);
}

static void
fl_loaded_study_class_init (FlLoadedStudyClass *klass)
{
  const FlProperty properties[] = {
    { "name", G_TYPE_STRING, G_STRUCT_OFFSET (FlLoadedStudy, name), .is_read_only = TRUE },
    { "standalone", G_TYPE_BOOLEAN, G_STRUCT_OFFSET (FlLoadedStudy, is_standalone),
      .is_read_only = TRUE },
    { "project", G_TYPE_STRING, G_STRUCT_OFFSET (FlLoadedStudy, project), .is_read_only = TRUE },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->finalize = fl_loaded_study_finalize;
  fl_class_install_properties (klass, properties);
}

static void
fl_loaded_study_init (FlLoadedStudy *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->timelines = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_timeline_unref);
}

static FlStudy *
open_study (FlLoadedStudy *self,
            const FlCompanions *companions,
            GCancellable *cancellable,
            GError **error)
{
  const char *folder;

  if (fl_study_exists (self->path) || !g_file_test (self->path, G_FILE_TEST_EXISTS))
    return fl_study_open (self->path, error);

  self->is_standalone = TRUE;
  self->scratch = fl_workspace_new (error);
  folder = self->scratch != NULL ? fl_workspace_get_path (self->scratch, "study", NULL) : NULL;

  return folder != NULL
                 && fl_study_create_for_spectrum (folder, self->path, companions, cancellable,
                                                  error)
             ? fl_study_open (folder, error)
             : NULL;
}

static void
add_items (FlLoadedStudy *self, const FlLoadedStudy *earlier, GCancellable *cancellable)
{
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; earlier != NULL && i < earlier->items->len; i++)
    g_hash_table_insert (known, (gpointer) fl_bug_item_get_name (earlier->items->pdata[i]),
                         earlier->items->pdata[i]);

  for (guint i = 0; i < self->bugs->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const FlBug *bug = self->bugs->pdata[i];
      g_autofree char *stamp = fl_bug_dup_stamp (self->study, bug);
      FlBugItem *item = g_hash_table_lookup (known, bug->name);

      if (item != NULL && g_str_equal (stamp, fl_bug_item_get_stamp (item)))
        g_object_ref (item);
      else
        item = fl_bug_item_new (self->study, bug, g_steal_pointer (&stamp));

      g_ptr_array_add (self->items, item);
      if (fl_bug_item_get_timeline (item) != NULL)
        g_ptr_array_add (self->timelines, fl_timeline_ref (fl_bug_item_get_timeline (item)));
    }
}

FlLoadedStudy *
fl_loaded_study_new (const char *path,
                     const FlCompanions *companions,
                     const FlLoadedStudy *earlier,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (FlLoadedStudy) self = g_object_new (FL_TYPE_LOADED_STUDY, NULL);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  self->path = fl_study_dup_folder (absolute);
  self->project = companions->is_own_run ? g_strdup (companions->sources) : NULL;
  self->name = g_filename_display_basename (self->project != NULL ? self->project : self->path);
  self->results = g_strdup (companions->results);
  self->study = open_study (self, companions, cancellable, error);
  if (self->study == NULL)
    return NULL;

  self->bugs = fl_study_list_bugs (self->study);
  self->techniques = fl_technique_list (fl_study_get_folder (self->study));
  self->regressions = fl_experiment_list_stamps (self->study, FL_EXPERIMENT_REGRESSIONS);
  self->scores = fl_experiment_list_stamps (self->study, FL_EXPERIMENT_SCORES);
  add_items (self, earlier, cancellable);

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

gboolean
fl_loaded_study_equal (const FlLoadedStudy *a, const FlLoadedStudy *b)
{
  if (a == NULL || b == NULL || a->items->len != b->items->len)
    return FALSE;

  for (guint i = 0; i < a->items->len; i++)
    if (a->items->pdata[i] != b->items->pdata[i])
      return FALSE;

  return a->techniques->len == b->techniques->len
         && g_strv_equal ((const char *const *) a->regressions,
                          (const char *const *) b->regressions)
         && g_strv_equal ((const char *const *) a->scores, (const char *const *) b->scores);
}

FlBugItem *
fl_loaded_study_find (const FlLoadedStudy *self, const char *name)
{
  guint index;

  return name != NULL
                 && g_ptr_array_find (self->bugs, fl_study_find_bug (self->study, name), &index)
             ? self->items->pdata[index]
             : NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-study.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-names.h"

struct _FlStudy
{
  char *folder;
  GHashTable *projects; /* these two by dup_key() */
  GHashTable *bugs;
  GHashTable *shared_reports; /* made when it is first needed */
  JsonObject *json;
};

static void
free_project (gpointer data)
{
  FlProject *project = data;

  g_free (project->name);
  g_free (project->repository);
  g_free (project->description);
  g_tree_unref (project->settings);
  g_clear_pointer (&project->json, json_object_unref);
  g_free (project);
}

FlStudy *
fl_study_new (const char *folder)
{
  FlStudy *self = g_atomic_rc_box_new0 (FlStudy);

  self->folder = g_strdup (folder);
  self->projects = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_project);
  self->bugs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                      (GDestroyNotify) fl_bug_free);

  return self;
}

FlStudy *
fl_study_ref (FlStudy *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_study (gpointer data)
{
  FlStudy *self = data;

  g_hash_table_unref (self->bugs);
  g_hash_table_unref (self->projects);
  g_clear_pointer (&self->shared_reports, g_hash_table_unref);
  g_clear_pointer (&self->json, json_object_unref);
  g_free (self->folder);
}

void
fl_study_unref (FlStudy *self)
{
  g_atomic_rc_box_release_full (self, clear_study);
}

const char *
fl_study_get_folder (FlStudy *self)
{
  return self->folder;
}

JsonObject *
fl_study_get_json (FlStudy *self)
{
  return self->json;
}

void
fl_study_set_json (FlStudy *self, JsonObject *json)
{
  g_clear_pointer (&self->json, json_object_unref);
  self->json = json_object_ref (json);
}

/* A stored study can have one name twice, in two Unicode spellings that each have their own files.
 * The second is kept under this key, and so is found only by its own spelling. */
static char *
dup_twin_key (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_strconcat ("/", lower, NULL);
}

static char *
dup_key (GHashTable *table, const char *name)
{
  g_autofree char *twin_key = dup_twin_key (name);

  return g_hash_table_contains (table, twin_key) ? g_steal_pointer (&twin_key)
                                                 : fl_name_fold (name);
}

static void
insert (GHashTable *table, const char *name, gpointer value)
{
  g_autofree char *key = fl_name_fold (name);

  g_hash_table_insert (
      table, g_hash_table_contains (table, key) ? dup_twin_key (name) : g_steal_pointer (&key),
      value);
}

static gpointer
look_up (GHashTable *table, const char *name)
{
  g_autofree char *key = dup_key (table, name);

  return g_hash_table_lookup (table, key);
}

FlProject *
fl_study_find_project (FlStudy *self, const char *name)
{
  return look_up (self->projects, name);
}

FlBug *
fl_study_find_bug (FlStudy *self, const char *name)
{
  return look_up (self->bugs, name);
}

FlBug *
fl_study_require_bug (FlStudy *self, const char *name, GError **error)
{
  FlBug *bug = fl_study_find_bug (self, name);

  if (bug == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("%s: this study has no bug %s. The command “bugs” lists those that it has."),
                 self->folder, name);

  return bug;
}

FlProject *
fl_study_add_project (FlStudy *self, const char *name)
{
  FlProject *project = fl_study_find_project (self, name);

  if (project != NULL && g_ascii_strcasecmp (project->name, name) == 0)
    return NULL;

  project = g_new0 (FlProject, 1);
  project->name = g_strdup (name);
  project->settings = fl_settings_new ();
  insert (self->projects, name, project);

  return project;
}

FlBug *
fl_study_add_bug (FlStudy *self, const char *name, GError **error)
{
  FlBug *bug = fl_study_find_bug (self, name);
  g_autofree char *project = NULL;
  g_autofree char *id = NULL;

  if (bug != NULL && g_ascii_strcasecmp (bug->name, name) == 0)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("%s is listed twice."), name);
      return NULL;
    }
  if (!fl_bug_name_split (name, &project, &id, error))
    return NULL;

  bug = fl_bug_new (fl_study_ensure_project (self, project), id);
  insert (self->bugs, bug->name, bug);

  return bug;
}

FlProject *
fl_study_ensure_project (FlStudy *self, const char *name)
{
  FlProject *project = fl_study_find_project (self, name);

  return project != NULL ? project : fl_study_add_project (self, name);
}

FlBug *
fl_study_ensure_bug (FlStudy *self, const char *name, GError **error)
{
  FlBug *bug = fl_study_find_bug (self, name);

  return bug != NULL ? bug : fl_study_add_bug (self, name, error);
}

static GPtrArray *
list_values (GHashTable *table, GCompareFunc compare)
{
  GPtrArray *values = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer value;

  for (g_hash_table_iter_init (&iter, table); g_hash_table_iter_next (&iter, NULL, &value);)
    g_ptr_array_add (values, value);
  g_ptr_array_sort (values, compare);

  return values;
}

static int
compare_projects (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp ((*(FlProject *const *) a)->name, (*(FlProject *const *) b)->name);
}

static int
compare_bugs (gconstpointer a, gconstpointer b)
{
  return fl_bug_compare (*(FlBug *const *) a, *(FlBug *const *) b);
}

GPtrArray *
fl_study_list_projects (FlStudy *self)
{
  return list_values (self->projects, compare_projects);
}

GPtrArray *
fl_study_list_bugs (FlStudy *self)
{
  return list_values (self->bugs, compare_bugs);
}

static gboolean
require_project (FlStudy *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) projects = fl_study_list_projects (self);
  g_autoptr (GString) names = g_string_new (NULL);

  if (fl_study_find_project (self, name) != NULL)
    return TRUE;

  for (guint i = 0; i < projects->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            ((FlProject *) projects->pdata[i])->name);

  return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("%s: this study has no project %s. It has: %s."),
                  self->folder, name, names->str);
}

static gboolean
admits (GStrv names, const char *name)
{
  return names == NULL || fl_names_find ((const char *const *) names, name) >= 0;
}

gboolean
fl_selection_admits (const FlSelection *self, const char *bug)
{
  g_autofree char *project = g_strndup (bug,
                                        strrchr (bug, '-') != NULL ? strrchr (bug, '-') - bug : 0);

  return admits (self->bugs, bug) && admits (self->projects, project);
}

GPtrArray *
fl_study_select (FlStudy *self, const FlSelection *selection, GError **error)
{
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (self);
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  GPtrArray *selected;

  for (GStrv name = selection->bugs; name != NULL && *name != NULL; name++)
    {
      FlBug *bug = fl_study_require_bug (self, *name, error);

      if (bug == NULL)
        return NULL;
      g_hash_table_add (named, bug);
    }
  for (GStrv name = selection->projects; name != NULL && *name != NULL; name++)
    if (!require_project (self, *name, error))
      return NULL;

  selected = g_ptr_array_new ();
  for (guint i = 0; i < bugs->len; i++)
    {
      FlBug *bug = bugs->pdata[i];

      if ((selection->bugs == NULL || g_hash_table_contains (named, bug))
          && admits (selection->projects, bug->project->name))
        g_ptr_array_add (selected, bug);
    }

  return selected;
}

GPtrArray *
fl_study_find_bugs (FlStudy *self, GPtrArray *bugs)
{
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < bugs->len; i++)
    {
      FlBug *bug = fl_study_find_bug (self, ((FlBug *) bugs->pdata[i])->name);

      if (bug != NULL)
        g_ptr_array_add (found, bug);
    }

  return found;
}

void
fl_study_take_bug (FlStudy *self, FlStudy *from, FlBug *bug)
{
  g_autofree char *key = dup_key (from->bugs, bug->name);
  FlProject *added = fl_study_add_project (self, bug->project->name);
  FlProject *project = fl_study_find_project (self, bug->project->name);
  gpointer own_key;

  if (added != NULL)
    {
      project->repository = g_strdup (bug->project->repository);
      fl_settings_overlay (project->settings, bug->project->settings);
    }

  g_hash_table_steal_extended (from->bugs, key, &own_key, NULL);
  g_free (own_key);
  insert (self->bugs, bug->name, bug);
  bug->project = project;
}

/* One report has many addresses, as with a link to one of its comments. A query matters only where
 * the path does not end in the report's number. */
static char *
identify_report (const FlBug *bug)
{
  const char *url = fl_bug_get_facts (bug).report_url;
  const char *start;
  gsize length;

  if (url == NULL)
    return NULL;

  start = strstr (url, "://") != NULL ? strstr (url, "://") : url;
  length = strcspn (start, "?#");
  while (length > 0 && start[length - 1] == '/')
    length--;

  return g_ascii_strdown (
      start, (gssize) (length > 0 && !g_ascii_isdigit (start[length - 1]) && start[length] == '?'
                           ? strcspn (start, "#")
                           : length));
}

static GHashTable *
find_shared_reports (FlStudy *self)
{
  GHashTable *shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (self);

  for (guint i = 0; i < bugs->len; i++)
    {
      char *key = identify_report (bugs->pdata[i]);

      if (key != NULL)
        g_hash_table_insert (shared, key,
                             g_hash_table_contains (shared, key) ? bugs->pdata[i] : NULL);
    }

  return shared;
}

gboolean
fl_study_shares_report (FlStudy *self, const FlBug *bug)
{
  g_autofree char *key = identify_report (bug);

  if (g_once_init_enter (&self->shared_reports))
    g_once_init_leave (&self->shared_reports, find_shared_reports (self));

  return key != NULL && g_hash_table_lookup (self->shared_reports, key) != NULL;
}

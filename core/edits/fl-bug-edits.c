/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-bug-edits.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-names.h"
#include "base/fl-text.h"
#include "study/fl-study-file.h"

typedef struct
{
  const char *name;
  const char *note;
  char *trash;       /* the folder of the removed bug */
  char *stored_name; /* its name as the study has it */
  FlStudy *source;
} Edit;

static void
clear_edit (Edit *self)
{
  g_free (self->trash);
  g_free (self->stored_name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Edit, clear_edit)

static gboolean
edit_study (const char *path,
            FlStudyEditFunc func,
            Edit *edit,
            GCancellable *cancellable,
            GError **error)
{
  g_autoptr (FlStudy) study = fl_study_edit (path, func, edit, cancellable, error);

  return study != NULL;
}

static gboolean
set_note (FlStudy *study, gpointer data, GError **error)
{
  const Edit *edit = data;
  FlBug *bug = fl_study_require_bug (study, edit->name, error);

  if (bug != NULL)
    fl_set_string (&bug->note, *edit->note != '\0' ? edit->note : NULL);

  return bug != NULL;
}

gboolean
fl_bug_set_note (const char *path,
                 const char *name,
                 const char *note,
                 GCancellable *cancellable,
                 GError **error)
{
  return edit_study (path, set_note, &(Edit){ name, note }, cancellable, error);
}

/* The paths, within a study, of the files and folders that hold a bug's results. */
static GStrv
list_results (const char *folder, const char *name)
{
  g_autofree char *rankings = g_build_filename (folder, "rankings", NULL);
  g_auto (GStrv) techniques = fl_folder_list_names (rankings);
  GStrv paths = g_new0 (char *, g_strv_length (techniques) + 5);

  paths[0] = g_strconcat ("timelines/", name, ".json", NULL);
  paths[1] = g_build_filename ("spectra", name, NULL);
  paths[2] = g_strconcat ("stories/", name, ".report.json", NULL);
  paths[3] = g_strconcat ("stories/", name, ".commits.json", NULL);
  for (guint i = 0; techniques[i] != NULL; i++)
    paths[i + 4] = g_build_filename ("rankings", techniques[i], name, NULL);

  return paths;
}

static gboolean
move_results (const char *from, const char *to, const char *name, GError **error)
{
  g_auto (GStrv) paths = list_results (from, name);

  for (GStrv path = paths; *path != NULL; path++)
    {
      g_autofree char *source = g_build_filename (from, *path, NULL);
      g_autofree char *target = g_build_filename (to, *path, NULL);
      g_autofree char *parent = g_path_get_dirname (target);

      if (g_file_test (source, G_FILE_TEST_EXISTS)
          && (!fl_file_make_folder (parent, error)
              || (g_rename (source, target) != 0 && !fl_fail_errno (error, target))))
        return FALSE;
    }

  return TRUE;
}

/* The folder of a bug's removals, without the number. It is spelt as for any earlier removal. */
static char *
dup_trash_stem (const char *folder, const char *name)
{
  g_autofree char *removed = g_build_filename (folder, "removed", NULL);
  g_auto (GStrv) entries = fl_folder_list_names (removed);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (GStrv trash = entries; *trash != NULL; trash++)
    {
      g_autofree char *stem = g_str_has_suffix (*trash, ".1")
                                  ? g_strndup (*trash, strlen (*trash) - 2)
                                  : NULL;

      if (stem != NULL && fl_names_compare (stem, name) == 0)
        return g_build_filename (removed, stem, NULL);
    }

  return g_build_filename (removed, lower, NULL);
}

/* Removals of one name are numbered from 1. Returns the folder of the last, or with @next of the
 * next. */
static char *
find_trash (const char *folder, const char *name, gboolean next)
{
  g_autofree char *stem = dup_trash_stem (folder, name);

  for (guint number = 1;; number++)
    {
      g_autofree char *trash = g_strdup_printf ("%s.%u", stem, number);

      if (!fl_study_exists (trash))
        return g_strdup_printf ("%s.%u", stem, next ? number : number - 1);
    }
}

static gboolean
move_to_trash (FlStudy *trash, gpointer data, GError **error)
{
  Edit *edit = data;

  fl_study_take_bug (trash, edit->source, fl_study_find_bug (edit->source, edit->name));

  return TRUE;
}

/* The bug is stored in its new place before the study is without it. */
static gboolean
remove_bug (FlStudy *study, gpointer data, GError **error)
{
  Edit *edit = data;
  const FlBug *bug = fl_study_require_bug (study, edit->name, error);

  if (bug == NULL)
    return FALSE;

  edit->source = study;
  edit->stored_name = g_strdup (bug->name);
  edit->trash = find_trash (fl_study_get_folder (study), bug->name, TRUE);

  return edit_study (edit->trash, move_to_trash, edit, NULL, error);
}

gboolean
fl_bug_remove (const char *path, const char *name, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = fl_study_dup_folder (path);
  g_auto (Edit) edit = { name };

  return edit_study (path, remove_bug, &edit, cancellable, error)
         && move_results (folder, edit.trash, edit.stored_name, error);
}

static gboolean
restore_bug (FlStudy *study, gpointer data, GError **error)
{
  Edit *edit = data;
  g_autoptr (FlStudy) trash = NULL;
  FlBug *bug;

  if (fl_study_find_bug (study, edit->name) != NULL)
    return fl_fail (error, FL_ERROR_INVALID, _ ("the study has a bug %s now."), edit->name);

  edit->trash = find_trash (fl_study_get_folder (study), edit->name, FALSE);
  if (strchr (edit->name, '/') != NULL || !fl_study_exists (edit->trash))
    return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("no bug %s was removed."), edit->name);

  trash = fl_study_open (edit->trash, error);
  bug = trash != NULL ? fl_study_require_bug (trash, edit->name, error) : NULL;
  if (bug == NULL || !move_results (edit->trash, fl_study_get_folder (study), bug->name, error))
    return FALSE;

  fl_study_take_bug (study, trash, bug);

  return TRUE;
}

gboolean
fl_bug_restore (const char *path, const char *name, GCancellable *cancellable, GError **error)
{
  g_auto (Edit) edit = { name };

  if (!edit_study (path, restore_bug, &edit, cancellable, error))
    return FALSE;

  fl_folder_remove (edit.trash);
  *strrchr (edit.trash, '/') = '\0';
  g_rmdir (edit.trash);

  return TRUE;
}

/* Every writer renames a file into place, which changes the time of its folder too. */
char *
fl_bug_dup_stamp (FlStudy *study, const FlBug *bug)
{
  g_auto (GStrv) paths = list_results (fl_study_get_folder (study), bug->name);
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), bug->json);
  g_autofree char *json = json_to_string (node, FALSE);
  g_autofree char *settings = fl_settings_to_string (bug->project->settings);
  g_autoptr (GString) text = g_string_new (json);
  const char *zone = fl_bug_get_report_zone (bug);

  g_string_append_printf (text, "%s %s %s %s %d", fl_study_get_folder (study), settings,
                          zone != NULL ? zone : "",
                          bug->project->repository != NULL ? bug->project->repository : "",
                          fl_study_shares_report (study, bug));
  for (GStrv path = paths; *path != NULL; path++)
    {
      g_autofree char *whole = g_build_filename (fl_study_get_folder (study), *path, NULL);
      GStatBuf status;

      if (g_stat (whole, &status) == 0)
        g_string_append_printf (text, "%s %ld.%ld", *path, (long) status.st_mtim.tv_sec,
                                (long) status.st_mtim.tv_nsec);
    }

  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text->str, (gssize) text->len);
}

static gboolean
change_settings (FlStudy *study, gpointer data, GError **error)
{
  const FlSettingsChange *change = data;
  g_autoptr (GPtrArray) bugs = fl_study_select (study, &change->selection, error);

  for (guint i = 0; bugs != NULL && i < bugs->len; i++)
    {
      FlBug *bug = bugs->pdata[i];
      FlSettings *settings = change->selection.bugs != NULL ? bug->settings
                                                            : bug->project->settings;

      for (GStrv name = change->unset; name != NULL && *name != NULL; name++)
        g_tree_remove (settings, *name);
      fl_settings_overlay (settings, change->set);
    }

  return bugs != NULL;
}

FlStudy *
fl_configure (const char *path,
              const FlSettingsChange *change,
              GCancellable *cancellable,
              GError **error)
{
  return fl_study_edit (path, change_settings, (gpointer) change, cancellable, error);
}

static void
append_settings (GString *text, const char *owner, FlSettings *settings)
{
  g_autofree char *lines = fl_settings_to_string (settings);

  if (*lines != '\0')
    g_string_append_printf (text, _ ("Settings of %s:\n%s"), owner, lines);
}

char *
fl_bugs_describe_commands (GPtrArray *bugs)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (FlSettings) own = fl_bug_dup_benchmark_settings (bug);

      g_tree_remove (own, "sources");
      g_tree_remove (own, "tests");
      g_tree_remove (own, "java");
      if (i == 0 || bug->project != ((FlBug *) bugs->pdata[i - 1])->project)
        {
          g_string_append_printf (text, "%s: %s\n", bug->project->name,
                                  bug->project->repository != NULL ? bug->project->repository
                                                                   : _ ("no repository"));
          append_settings (text, bug->project->name, bug->project->settings);
        }
      fl_settings_overlay (own, bug->settings);
      append_settings (text, bug->name, own);
    }

  return g_strchomp (g_string_free (text, FALSE));
}

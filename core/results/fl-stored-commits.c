/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-stored-commits.h"

#include "base/fl-file.h"
#include "study/fl-study-json.h"

static char *
dup_path (FlStudy *study, const FlBug *bug)
{
  return g_strconcat (fl_study_get_folder (study), "/stories/", bug->name, ".commits.json", NULL);
}

static JsonObject *
find_commit (FlJsonReader *reader, const char *id)
{
  return reader != NULL && id != NULL ? fl_json_get_object (
             reader, fl_json_get_object (reader, fl_json_get_root (reader), "commits"), id)
                                      : NULL;
}

FlCommitDiff *
fl_stored_commits_load (FlStudy *study, const FlBug *bug, const char *id)
{
  g_autofree char *path = dup_path (study, bug);
  g_autoptr (FlJsonReader) reader = fl_study_json_open (path, NULL);
  JsonObject *object = find_commit (reader, id);
  g_autoptr (GPtrArray) files = NULL;
  FlCommitDiff *commit;

  if (object == NULL)
    return NULL;

  commit = fl_commit_diff_new (id, fl_json_get_string (reader, object, "message"));
  commit->n_more = fl_json_get_integer (reader, object, "more_files");
  files = fl_json_list_objects (reader, object, "files");
  for (guint i = 0; i < files->len; i++)
    fl_commit_diff_add (commit, fl_json_require_string (reader, files->pdata[i], "path"),
                        g_strdup (fl_json_get_string (reader, files->pdata[i], "diff")));

  return commit;
}

static JsonObject *
write_commit (const FlCommitDiff *commit)
{
  JsonObject *object = json_object_new ();
  JsonArray *files = json_array_new ();

  for (guint i = 0; i < commit->files->len; i++)
    {
      JsonObject *file = json_object_new ();

      fl_json_set_string (file, "path", g_array_index (commit->files, FlChangedFile, i).path);
      fl_json_set_string (file, "diff", g_array_index (commit->files, FlChangedFile, i).diff);
      json_array_add_object_element (files, file);
    }

  fl_json_set_string (object, "message", commit->message);
  fl_json_take_array (object, "files", files);
  fl_json_set_integer (object, "more_files", commit->n_more);

  return object;
}

gboolean
fl_stored_commits_update (FlStudy *study,
                          const FlBug *bug,
                          FlRepository *repository,
                          const char *const *ids,
                          GError **error)
{
  g_autofree char *path = dup_path (study, bug);
  g_autoptr (FlJsonReader) stored = fl_study_json_open (path, NULL);
  g_autoptr (JsonObject) commits = json_object_new ();
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (GBytes) contents = NULL;
  gboolean is_current = TRUE;

  for (const char *const *id = ids; *id != NULL; id++)
    is_current &= find_commit (stored, *id) != NULL;
  if (is_current)
    return TRUE;

  for (const char *const *id = ids; *id != NULL; id++)
    {
      g_autoptr (FlCommitDiff) commit = fl_commit_diff_read (repository, *id, error);

      if (commit == NULL)
        return FALSE;
      json_object_set_object_member (commits, *id, write_commit (commit));
    }

  fl_json_set_integer (root, "format", FL_STUDY_FORMAT);
  fl_json_take_object (root, "commits", g_steal_pointer (&commits));
  contents = fl_json_to_bytes (root);

  return fl_repository_check_fetches (repository, error)
         && fl_file_write_with_parents (path, contents, error);
}

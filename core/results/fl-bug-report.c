/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-bug-report.h"

#include "study/fl-study-json.h"

FlBugReport *
fl_bug_report_new (const char *title, const char *text, const char *fetched_from)
{
  FlBugReport *self = g_new0 (FlBugReport, 1);
  GString *lines = g_string_new (text);

  title = title != NULL ? title + strspn (title, " \t\r\n") : "";
  g_string_replace (lines, "\r\n", "\n", 0);
  self->title = g_strchomp (g_strndup (title, strcspn (title, "\r\n")));
  self->text = g_strstrip (g_string_free (lines, FALSE));
  self->fetched_from = g_strdup (fetched_from);

  return self;
}

void
fl_bug_report_free (FlBugReport *self)
{
  g_free (self->title);
  g_free (self->text);
  g_free (self->fetched_from);
  g_free (self);
}

static char *
dup_path (FlStudy *study, const FlBug *bug)
{
  return g_strconcat (fl_study_get_folder (study), "/stories/", bug->name, ".report.json", NULL);
}

gboolean
fl_bug_report_load (FlStudy *study, const FlBug *bug, FlBugReport **report, GError **error)
{
  g_autofree char *path = dup_path (study, bug);
  g_autoptr (FlJsonReader) reader = NULL;
  g_autoptr (FlBugReport) self = NULL;
  JsonObject *root;

  *report = NULL;
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  reader = fl_study_json_open (path, error);
  if (reader == NULL)
    return FALSE;

  root = fl_json_get_root (reader);
  self = fl_bug_report_new (fl_json_get_string (reader, root, "title"),
                            fl_json_get_string (reader, root, "text"),
                            fl_json_get_string (reader, root, "fetched_from"));
  if (!fl_json_reader_finish (reader, error))
    return FALSE;

  if (self->fetched_from == NULL
      || g_strcmp0 (self->fetched_from, fl_bug_get_facts (bug).report_url) == 0)
    *report = g_steal_pointer (&self);

  return TRUE;
}

gboolean
fl_bug_report_save (const FlBugReport *self,
                    FlStudy *study,
                    const FlBug *bug,
                    FlJournal *journal,
                    GError **error)
{
  g_autofree char *path = dup_path (study, bug);
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (GBytes) contents = NULL;

  fl_json_set_integer (root, "format", FL_STUDY_FORMAT);
  fl_json_set_string (root, "fetched_from", self->fetched_from);
  fl_json_set_string (root, "title", self->title);
  fl_json_set_string (root, "text", self->text);
  contents = fl_json_to_bytes (root);

  return fl_journal_write (journal, path, contents, error);
}

gboolean
fl_bug_report_remove (FlStudy *study, const FlBug *bug, GError **error)
{
  g_autofree char *path = dup_path (study, bug);

  return fl_journal_write (NULL, path, NULL, error);
}

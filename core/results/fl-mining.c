/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-mining.h"

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "config.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-study-json.h"

/* Miners before this one did not know when a commit had reached the main line. */
#define FIRST_MINER_WITH_ARRIVALS 5

FlMining *
fl_mining_new (const FlBug *bug)
{
  FlMining *self = g_new0 (FlMining, 1);
  FlFacts facts = fl_bug_get_facts (bug);

  self->miner = FL_MINER_VERSION;
  self->asked_fix = g_strdup (facts.fix);
  self->asked_reported = facts.reported;
  self->asked_vbuggy = g_strdup (bug->chosen_vbuggy);
  self->histories = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_history_unref);

  return self;
}

void
fl_mining_free (FlMining *self)
{
  g_free (self->asked_fix);
  g_free (self->asked_vbuggy);
  g_free (self->replacements);
  g_clear_pointer (&self->fix, fl_commit_free);
  g_clear_pointer (&self->vbuggy, fl_commit_free);
  g_ptr_array_unref (self->histories);
  g_free (self);
}

gboolean
fl_mining_has_current_vbuggy (const FlMining *self, const FlBug *bug)
{
  return self->asked_reported == fl_bug_get_facts (bug).reported
         && g_strcmp0 (self->asked_vbuggy, bug->chosen_vbuggy) == 0;
}

gboolean
fl_mining_is_current (const FlMining *self, const FlBug *bug)
{
  FlFacts facts = fl_bug_get_facts (bug);

  if (self->miner < FL_MINER_VERSION || g_strcmp0 (self->asked_fix, facts.fix) != 0
      || !fl_mining_has_current_vbuggy (self, bug) || self->histories->len != bug->triggers->len)
    return FALSE;

  /* A clone that was shallow may have been deepened since. */
  for (guint i = 0; i < bug->triggers->len; i++)
    {
      const FlHistory *history = self->histories->pdata[i];

      if (history->cut
          || !g_str_equal (history->test, ((FlTrigger *) bug->triggers->pdata[i])->name))
        return FALSE;
    }

  return TRUE;
}

/* A name that has gained its package is the same test, unless there was a choice of them. */
static FlHistory *
find_by_other_name (GPtrArray *candidates, const char *test)
{
  for (guint i = candidates != NULL ? candidates->len : 0; i-- > 0;)
    {
      FlHistory *history = candidates->pdata[i];

      if (history->remark == NULL && fl_test_names_match (history->test, test))
        return history;
    }

  return NULL;
}

GPtrArray *
fl_mining_match_tests (const FlMining *self, const FlBug *bug)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) by_key = fl_multimap_new ();
  GPtrArray *matches = g_ptr_array_sized_new (bug->triggers->len);

  for (guint i = 0; i < self->histories->len; i++)
    {
      FlHistory *history = self->histories->pdata[i];
      g_autofree char *key = fl_test_name_dup_key (history->test);

      fl_multimap_add (by_key, key, history);
      g_hash_table_insert (by_name, history->test, history);
    }

  for (guint i = 0; i < bug->triggers->len; i++)
    {
      const char *test = ((FlTrigger *) bug->triggers->pdata[i])->name;
      g_autofree char *key = fl_test_name_dup_key (test);
      FlHistory *same = g_hash_table_lookup (by_name, test);

      g_ptr_array_add (matches, same != NULL
                                    ? same
                                    : find_by_other_name (g_hash_table_lookup (by_key, key), test));
    }

  return matches;
}

static char *
get_path (FlStudy *study, const FlBug *bug)
{
  g_autofree char *name = g_strconcat (bug->name, ".json", NULL);

  return g_build_filename (fl_study_get_folder (study), "timelines", name, NULL);
}

gboolean
fl_mining_exists (FlStudy *study, const FlBug *bug)
{
  g_autofree char *path = get_path (study, bug);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static FlCommit *
read_commit (FlJsonReader *reader, JsonObject *object)
{
  FlCommit *commit = fl_commit_new (fl_json_require_string (reader, object, "commit"),
                                    fl_json_get_time (reader, object, "time"));

  fl_json_require_string (reader, object, "time");
  commit->arrived = fl_json_get_time (reader, object, "arrived");
  commit->author = g_strdup (fl_json_get_string (reader, object, "author"));
  commit->summary = g_strdup (fl_json_get_string (reader, object, "summary"));

  return commit;
}

static char *
dup_text (FlJsonReader *reader, JsonObject *object, const char *name)
{
  const char *text = fl_json_get_string (reader, object, name);

  return g_strdup (text != NULL ? text : "");
}

static void
read_support (FlJsonReader *reader, JsonObject *object, FlHistory *history)
{
  g_autoptr (GPtrArray) parts = fl_json_list_objects (reader, object, "parts");
  FlEvent *event = fl_history_add (history, FL_EVENT_SUPPORT_CHANGED, read_commit (reader, object));

  for (guint i = 0; i < parts->len; i++)
    {
      FlSupportEdit *part = g_new0 (FlSupportEdit, 1);

      part->name = g_strdup (fl_json_require_string (reader, parts->pdata[i], "name"));
      part->path = g_strdup (fl_json_require_string (reader, parts->pdata[i], "path"));
      part->line = fl_json_get_integer (reader, parts->pdata[i], "line");
      part->lines = dup_text (reader, parts->pdata[i], "lines");
      part->before = dup_text (reader, parts->pdata[i], "before");
      part->text = dup_text (reader, parts->pdata[i], "text");
      g_ptr_array_add (event->edits, part);
    }
}

static FlHistory *
read_history (FlJsonReader *reader, JsonObject *object)
{
  FlHistory *history = fl_history_new (fl_json_require_string (reader, object, "name"));
  g_autoptr (GPtrArray) events = fl_json_list_objects (reader, object, "events");
  g_autoptr (GPtrArray) support = fl_json_list_objects (reader, object, "support");
  const char *previous = "";

  history->cut = fl_json_get_boolean (reader, object, "cut");
  history->remark = g_strdup (fl_json_get_string (reader, object, "remark"));
  history->in_fix = g_strdup (fl_json_get_string (reader, object, "in_fix"));
  history->in_vbuggy = g_strdup (fl_json_get_string (reader, object, "in_vbuggy"));

  for (guint i = 0; i < events->len; i++)
    {
      JsonObject *entry = events->pdata[i];
      FlEvent *event = fl_history_add (
          history, fl_json_require_name (reader, entry, "event", fl_event_kind_names),
          read_commit (reader, entry));
      const char *before = fl_json_get_string (reader, entry, "before");
      const char *text = fl_json_get_string (reader, entry, "text");

      event->path = g_strdup (fl_json_require_string (reader, entry, "path"));
      event->line = fl_json_get_integer (reader, entry, "line");
      event->before = g_strdup (before != NULL ? before : previous);
      event->text = g_strdup (text != NULL ? text : event->before);
      previous = event->text;
    }

  history->support_since = fl_json_get_time (reader, object, "support_since");
  for (guint i = 0; i < support->len; i++)
    read_support (reader, support->pdata[i], history);

  return history;
}

static void
read_mining (FlJsonReader *reader, FlMining *self)
{
  JsonObject *root = fl_json_get_root (reader);
  JsonObject *made_from = fl_json_get_object (reader, root, "made_from");
  JsonObject *vbuggy = fl_json_get_object (reader, root, "vbuggy");
  g_autoptr (GPtrArray) tests = fl_json_list_objects (reader, root, "tests");

  g_free (self->asked_fix);
  g_free (self->asked_vbuggy);
  self->miner = fl_json_get_integer (reader, made_from, "miner");
  self->asked_fix = g_strdup (fl_json_require_string (reader, made_from, "fix"));
  self->asked_reported = fl_json_get_time (reader, made_from, "reported");
  self->asked_vbuggy = g_strdup (fl_json_get_string (reader, made_from, "vbuggy"));
  self->replacements = g_strdup (fl_json_get_string (reader, made_from, "replacements"));
  self->fix = read_commit (reader, fl_json_get_object (reader, root, "fix"));
  self->rematched = fl_json_get_boolean (reader, root, "rematched");
  self->vbuggy = vbuggy != NULL ? read_commit (reader, vbuggy) : NULL;

  if (fl_json_get_string (reader, root, "presence") != NULL)
    self->presence = fl_json_require_name (reader, root, "presence", fl_presence_names);

  for (guint i = 0; i < tests->len; i++)
    {
      FlHistory *history = read_history (reader, tests->pdata[i]);

      /* An older result cannot show that nothing arrived after the report. */
      if (self->miner < FIRST_MINER_WITH_ARRIVALS)
        history->support_since = FL_TIME_NONE;
      g_ptr_array_add (self->histories, history);
    }
}

gboolean
fl_mining_load (FlStudy *study, const FlBug *bug, FlMining **mining, GError **error)
{
  g_autofree char *path = get_path (study, bug);
  const char *fix = fl_bug_get_facts (bug).fix;
  g_autoptr (FlJsonReader) reader = NULL;
  g_autoptr (FlMining) self = NULL;

  *mining = NULL;
  if (!fl_mining_exists (study, bug))
    return TRUE;

  reader = fl_study_json_open (path, error);
  if (reader == NULL)
    return FALSE;

  self = fl_mining_new (bug);
  read_mining (reader, self);
  if (!fl_json_reader_finish (reader, error))
    return FALSE;

  if (fl_commit_ids_match (fix, self->asked_fix) || fl_commit_ids_match (fix, self->fix->id)
      || g_strcmp0 (fix, self->asked_fix) == 0)
    *mining = g_steal_pointer (&self);

  return TRUE;
}

static JsonObject *
write_commit (JsonObject *object, const FlCommit *commit)
{
  if (commit != NULL)
    {
      fl_json_set_string (object, "commit", commit->id);
      fl_json_set_time (object, "time", commit->time);
      fl_json_set_time (object, "arrived", commit->arrived);
      fl_json_set_string (object, "author", commit->author);
      fl_json_set_string (object, "summary", commit->summary);
    }

  return object;
}

static JsonArray *
write_support (const FlHistory *history)
{
  JsonArray *events = json_array_new ();

  for (guint i = 0; i < history->support->len; i++)
    {
      const FlEvent *event = history->support->pdata[i];
      JsonObject *entry = write_commit (json_object_new (), event->commit);
      JsonArray *parts = json_array_new ();

      for (guint j = 0; j < event->edits->len; j++)
        {
          const FlSupportEdit *part = event->edits->pdata[j];
          JsonObject *object = json_object_new ();

          fl_json_set_string (object, "name", part->name);
          fl_json_set_string (object, "path", part->path);
          fl_json_set_integer (object, "line", part->line);
          fl_json_set_string (object, "lines", part->lines);
          fl_json_set_string (object, "before", part->before);
          fl_json_set_string (object, "text", part->text);
          json_array_add_object_element (parts, object);
        }

      fl_json_take_array (entry, "parts", parts);
      json_array_add_object_element (events, entry);
    }

  return events;
}

static JsonObject *
write_history (const FlHistory *history)
{
  JsonObject *object = json_object_new ();
  JsonArray *events = json_array_new ();
  const char *previous = "";

  for (guint i = 0; i < history->events->len; i++)
    {
      const FlEvent *event = fl_history_get (history, i);
      JsonObject *entry = json_object_new ();

      fl_json_set_string (entry, "event", fl_event_kind_names[event->kind]);
      write_commit (entry, event->commit);
      fl_json_set_string (entry, "path", event->path);
      fl_json_set_integer (entry, "line", event->line);
      fl_json_set_string (entry, "before",
                          g_str_equal (event->before, previous) ? NULL : event->before);
      fl_json_set_string (entry, "text",
                          g_str_equal (event->text, event->before) ? NULL : event->text);
      json_array_add_object_element (events, entry);
      previous = event->text;
    }

  fl_json_set_string (object, "name", history->test);
  fl_json_set_boolean (object, "cut", history->cut);
  fl_json_set_string (object, "remark", history->remark);
  fl_json_set_string (object, "in_fix", history->in_fix);
  fl_json_set_string (object, "in_vbuggy", history->in_vbuggy);
  fl_json_take_array (object, "events", events);
  fl_json_set_time (object, "support_since", history->support_since);
  fl_json_take_array (object, "support", write_support (history));

  return object;
}

gboolean
fl_mining_save (FlStudy *study, const FlBug *bug, const FlMining *mining, GError **error)
{
  g_autofree char *path = get_path (study, bug);
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (GBytes) contents = NULL;
  JsonObject *made_from = json_object_new ();
  JsonArray *tests = json_array_new ();

  fl_json_set_string (made_from, "tool", PACKAGE_VERSION);
  fl_json_set_integer (made_from, "miner", mining->miner);
  fl_json_set_string (made_from, "fix", mining->asked_fix);
  fl_json_set_time (made_from, "reported", mining->asked_reported);
  fl_json_set_string (made_from, "vbuggy", mining->asked_vbuggy);
  fl_json_set_string (made_from, "replacements", mining->replacements);

  for (guint i = 0; i < mining->histories->len; i++)
    json_array_add_object_element (tests, write_history (mining->histories->pdata[i]));

  fl_json_set_integer (root, "format", FL_STUDY_FORMAT);
  fl_json_take_object (root, "made_from", made_from);
  fl_json_take_object (root, "fix", write_commit (json_object_new (), mining->fix));
  fl_json_set_boolean (root, "rematched", mining->rematched);
  fl_json_take_object (root, "vbuggy", write_commit (json_object_new (), mining->vbuggy));
  if (mining->presence != FL_PRESENCE_UNKNOWN)
    fl_json_set_string (root, "presence", fl_presence_names[mining->presence]);
  fl_json_take_array (root, "tests", tests);
  contents = fl_json_to_bytes (root);

  return fl_file_write_with_parents (path, contents, error);
}

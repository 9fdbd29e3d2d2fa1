/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-study-json.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-folder.h"
#include "base/fl-names.h"
#include "base/fl-text.h"
#include "study/fl-store.h"

FlJsonReader *
fl_study_json_open (const char *path, GError **error)
{
  g_autoptr (FlJsonReader) reader = fl_json_reader_new (path, error);
  gint64 format = reader != NULL ? fl_json_get_integer (reader, fl_json_get_root (reader), "format")
                                 : 0;

  if (format > FL_STUDY_FORMAT)
    g_set_error (error, FL_ERROR, FL_ERROR_UNSUPPORTED,
                 _ ("%s: this is format %d, and this version of Faultline reads up to format "
                    "%d. Open it with a newer one."),
                 path, (int) MIN (format, G_MAXINT), FL_STUDY_FORMAT);
  else if (format > 0)
    return g_steal_pointer (&reader);
  else if (reader != NULL)
    fl_set_error_at (error, path, 1,
                     _ ("this is not a file of Faultline’s: it has no format number."));

  return NULL;
}

/* Earlier versions stored a day as its midnight, to which "add" also put a Z. So a time that really
 * is midnight is stored without its seconds. */
static FlTimeForm
read_time_form (FlJsonReader *reader, JsonObject *object, const char *name, FlOrigin origin)
{
  const char *text = fl_json_get_string (reader, object, name);
  FlTimeForm form = FL_TIME_FORM_ZONED;

  if (text == NULL)
    return form;
  if (g_str_has_suffix (text, "T00:00:00")
      || (origin == FL_ORIGIN_USER && g_str_has_suffix (text, "T00:00:00Z")))
    return FL_TIME_FORM_DAY;

  fl_time_parse (text, &form, NULL);

  return form;
}

static void
read_claim (FlJsonReader *reader, JsonObject *object, FlBug *bug, FlOrigin origin)
{
  FlClaim *claim = fl_bug_ensure_claim (bug, origin);

  claim->fix = g_strdup (fl_json_get_string (reader, object, "fix"));
  claim->fix_time = fl_json_get_time (reader, object, "fix_time");
  claim->report_url = g_strdup (fl_json_get_string (reader, object, "report_url"));
  claim->reported = fl_json_get_time (reader, object, "reported");
  claim->resolved = fl_json_get_time (reader, object, "resolved");
  claim->reported_form = read_time_form (reader, object, "reported", origin);
  claim->resolved_form = read_time_form (reader, object, "resolved", origin);
  claim->estimated = fl_json_get_boolean (reader, object, "estimated");
}

/* A zone that this machine does not know must not pass for UTC. */
static void
read_settings (FlJsonReader *reader, JsonObject *object, FlSettings *settings)
{
  const char *name;
  g_autoptr (GTimeZone) zone = NULL;

  fl_settings_read (settings, reader, fl_json_get_object (reader, object, "settings"));
  name = fl_settings_get (settings, "report-zone");
  zone = name != NULL ? fl_time_zone_new (name) : NULL;
  if (name != NULL && zone == NULL)
    fl_json_reader_reject (
        reader, "report-zone",
        _ ("this time zone is not known here. Is the package tzdata installed?"));
}

static void
read_published (FlJsonReader *reader, JsonObject *object, FlTrigger *trigger)
{
  g_autoptr (GPtrArray) events = fl_json_list_objects (reader, object, "events");
  gint64 pattern = fl_json_get_integer (reader, object, "pattern");

  if (pattern < 0 || pattern >= FL_N_PATTERNS)
    fl_json_reader_reject (reader, "pattern", _ ("a pattern is 1, 2, 3 or 4."));
  else
    trigger->published_pattern = pattern;

  trigger->published = fl_history_new (trigger->name);
  for (guint i = 0; i < events->len; i++)
    {
      fl_json_require_string (reader, events->pdata[i], "time");
      fl_history_add (trigger->published, FL_EVENT_MODIFIED,
                      fl_commit_new (fl_json_get_string (reader, events->pdata[i], "commit"),
                                     fl_json_get_time (reader, events->pdata[i], "time")));
    }
  fl_history_sort (trigger->published);
}

static void
read_trigger (FlJsonReader *reader, JsonObject *object, FlBug *bug)
{
  FlTrigger *trigger = fl_bug_append_trigger (bug, fl_json_require_string (reader, object, "name"));
  g_auto (GStrv) origins = fl_json_dup_strings (reader, object, "origins");
  JsonObject *published = fl_json_get_object (reader, object, "published");

  trigger->json = json_object_ref (object);
  for (GStrv name = origins; *name != NULL; name++)
    {
      g_autoptr (GError) error = NULL;
      int origin = fl_names_parse (fl_origin_names, *name, &error);

      if (origin < 0)
        fl_json_reader_reject (reader, "origins", error->message);
      else
        trigger->origins |= 1U << origin;
    }

  if (trigger->origins == 0)
    trigger->origins = 1U << FL_ORIGIN_USER;
  if (published != NULL)
    read_published (reader, published, trigger);
}

static const char *
read_commit_id (FlJsonReader *reader, JsonObject *object, const char *name)
{
  const char *id = fl_json_get_string (reader, object, name);

  if (id != NULL && !fl_commit_id_is_valid (id))
    fl_json_reader_reject (reader, name, _ ("this is not a commit’s id."));

  return id;
}

static void
read_fault_line (FlJsonReader *reader, JsonObject *object, FlFaults *faults)
{
  const char *file = fl_json_require_string (reader, object, "file");
  gint64 line = fl_json_get_integer (reader, object, "line");
  gint64 fault = fl_json_get_integer (reader, object, "fault");
  FlFaultKind kind = fl_json_require_name (reader, object, "kind", fl_fault_kind_names);

  if (line < 1 || line > G_MAXINT)
    fl_json_reader_reject (reader, "line", _ ("this must be a whole number from 1 up."));
  else if (fault < 0 || fault > G_MAXINT)
    fl_json_reader_reject (reader, "fault", _ ("this must be a whole number from 1 up."));
  else
    fl_faults_add (faults, file, line, kind, fault);
}

static void
read_chosen_faults (FlJsonReader *reader, JsonObject *object, FlChosenFaults *chosen)
{
  g_autoptr (GPtrArray) lines = fl_json_list_objects (reader, object, "lines");
  g_autoptr (FlFaults) faults = fl_faults_new ();

  if (object == NULL)
    return;

  for (guint i = 0; i < lines->len; i++)
    read_fault_line (reader, lines->pdata[i], faults);
  fl_json_require_string (reader, object, "commit");
  fl_chosen_faults_set (chosen, read_commit_id (reader, object, "commit"), faults);
}

static void
read_choices (FlJsonReader *reader, JsonObject *object, FlBug *bug)
{
  JsonObject *faults = fl_json_get_object (reader, object, "chosen_faults");

  bug->chosen_vbuggy = g_strdup (read_commit_id (reader, object, "chosen_vbuggy"));
  read_chosen_faults (reader, fl_json_get_object (reader, faults, "vd4j"),
                      &bug->chosen_faults[FL_VERSION_VD4J]);
  read_chosen_faults (reader, fl_json_get_object (reader, faults, "vbuggy"),
                      &bug->chosen_faults[FL_VERSION_VBUGGY]);
}

static void
read_bug (FlJsonReader *reader, JsonObject *object, FlStudy *study, const char *project)
{
  const char *id = fl_json_require_string (reader, object, "id");
  g_autofree char *name = g_strconcat (project, "-", id, NULL);
  g_autoptr (GPtrArray) tests = fl_json_list_objects (reader, object, "tests");
  JsonObject *claims = fl_json_get_object (reader, object, "claims");
  g_autoptr (GError) error = NULL;
  FlBug *bug = NULL;

  if (strchr (id, '-') != NULL)
    g_set_error (&error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("a bug’s id cannot have a hyphen, as “%s” has."), id);
  else
    bug = fl_study_add_bug (study, name, &error);

  if (bug == NULL)
    {
      fl_json_reader_reject (reader, "id", error->message);
      return;
    }

  bug->json = json_object_ref (object);
  fl_settings_read (bug->benchmark, reader, fl_json_get_object (reader, object, "benchmark"));
  read_settings (reader, object, bug->settings);
  fl_labels_read (bug->labels, reader, object);
  read_choices (reader, object, bug);
  bug->note = g_strdup (fl_json_get_string (reader, object, "note"));
  bug->patch = g_strdup (fl_json_get_string (reader, object, "patch"));
  if (bug->patch != NULL && !fl_store_hash_is_valid (bug->patch))
    fl_json_reader_reject (reader, "patch", _ ("this is not a SHA-256 hash."));

  for (FlOrigin origin = 0; origin < FL_N_ORIGINS; origin++)
    {
      JsonObject *claim = fl_json_get_object (reader, claims, fl_origin_names[origin]);

      if (claim != NULL)
        read_claim (reader, claim, bug, origin);
    }

  for (guint i = 0; i < tests->len; i++)
    read_trigger (reader, tests->pdata[i], bug);
}

/* A repository within the study is stored by its path from there, so that they can move together.
 */
static char *
dup_stored_repository (FlStudy *study, const char *repository)
{
  g_autofree char *named = g_canonicalize_filename (fl_study_get_folder (study), NULL);
  g_autofree char *real = realpath (named, NULL);
  const char *folders[] = { named, real };

  for (gsize i = 0; repository != NULL && i < G_N_ELEMENTS (folders); i++)
    if (folders[i] != NULL && fl_path_is_within (repository, folders[i]))
      return g_strdup (repository + strlen (folders[i]) + 1);

  return g_strdup (repository);
}

static void
read_repository (FlJsonReader *reader, JsonObject *object, FlStudy *study, FlProject *project)
{
  const char *stored = fl_json_get_string (reader, object, "repository");
  g_autofree char *folder = g_canonicalize_filename (fl_study_get_folder (study), NULL);
  g_autofree char *path = stored != NULL ? g_canonicalize_filename (stored, folder) : NULL;

  fl_set_string (&project->repository, path);
}

static void
read_project (FlJsonReader *reader, JsonObject *object, FlStudy *study)
{
  FlProject *project = fl_study_add_project (study,
                                             fl_json_require_string (reader, object, "name"));
  g_autoptr (GPtrArray) bugs = fl_json_list_objects (reader, object, "bugs");

  if (project == NULL)
    {
      fl_json_reader_reject (reader, "name", _ ("a project is listed twice."));
      return;
    }

  project->json = json_object_ref (object);
  read_settings (reader, object, project->settings);
  fl_set_string (&project->description, fl_json_get_string (reader, object, "description"));
  read_repository (reader, object, study, project);
  for (guint i = 0; i < bugs->len; i++)
    read_bug (reader, bugs->pdata[i], study, project->name);
}

gboolean
fl_study_json_read (FlStudy *study, const char *path, GError **error)
{
  g_autoptr (FlJsonReader) reader = fl_study_json_open (path, error);
  g_autoptr (GPtrArray) projects = NULL;

  if (reader == NULL)
    return FALSE;

  fl_study_set_json (study, fl_json_get_root (reader));
  projects = fl_json_list_objects (reader, fl_json_get_root (reader), "projects");
  for (guint i = 0; i < projects->len; i++)
    read_project (reader, projects->pdata[i], study);

  return fl_json_reader_finish (reader, error);
}

static JsonObject *
get_stored (JsonObject *object, const char *name)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, name) : NULL;

  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

static void
set_report_time (JsonObject *object, const char *name, FlTime time, FlTimeForm form)
{
  const char *clock = time % FL_DAY == 0 ? "T%H:%M" : "T%H:%M:%S";
  /* %Y would leave out the zeros that a year before 1000 needs. */
  g_autofree char *format = g_strconcat ("%C%y-%m-%d", form != FL_TIME_FORM_DAY ? clock : "",
                                         form == FL_TIME_FORM_ZONED ? "Z" : "", NULL);
  g_autofree char *text = fl_time_format (time, format);

  fl_json_set_string (object, name, text);
}

static JsonObject *
write_claim (const FlClaim *claim, JsonObject *stored)
{
  JsonObject *object = json_object_new ();

  fl_json_set_string (object, "fix", claim->fix);
  fl_json_set_time (object, "fix_time", claim->fix_time);
  fl_json_set_string (object, "report_url", claim->report_url);
  set_report_time (object, "reported", claim->reported, claim->reported_form);
  set_report_time (object, "resolved", claim->resolved, claim->resolved_form);
  fl_json_set_boolean (object, "estimated", claim->estimated);
  fl_json_copy_unknown (
      object, stored,
      FL_STRV ("fix", "fix_time", "report_url", "reported", "resolved", "estimated"));

  return object;
}

static JsonObject *
write_published (const FlTrigger *trigger)
{
  JsonObject *object = json_object_new ();
  JsonArray *events = json_array_new ();

  for (guint i = 0; i < trigger->published->events->len; i++)
    {
      const FlCommit *commit = fl_history_get (trigger->published, i)->commit;
      JsonObject *event = json_object_new ();

      fl_json_set_time (event, "time", commit->time);
      fl_json_set_string (event, "commit", commit->id);
      json_array_add_object_element (events, event);
    }

  fl_json_set_integer (object, "pattern", trigger->published_pattern);
  fl_json_take_array (object, "events", events);

  return object;
}

static JsonObject *
write_trigger (const FlTrigger *trigger)
{
  JsonObject *object = json_object_new ();
  JsonArray *origins = json_array_new ();

  for (FlOrigin origin = 0; origin < FL_N_ORIGINS; origin++)
    if (trigger->origins & 1U << origin)
      json_array_add_string_element (origins, fl_origin_names[origin]);

  fl_json_set_string (object, "name", trigger->name);
  fl_json_take_array (object, "origins", origins);
  if (trigger->published != NULL)
    fl_json_take_object (object, "published", write_published (trigger));
  fl_json_copy_unknown (object, trigger->json, FL_STRV ("name", "origins", "published"));

  return object;
}

static JsonArray *
write_fault_lines (FlFaults *faults)
{
  JsonArray *lines = json_array_new ();

  for (guint i = 0; i < faults->len; i++)
    {
      const FlFaultLine *entry = fl_faults_get (faults, i);
      JsonObject *object = json_object_new ();

      fl_json_set_string (object, "file", entry->file);
      fl_json_set_integer (object, "line", entry->line);
      fl_json_set_string (object, "kind", fl_fault_kind_names[entry->kind]);
      fl_json_set_integer (object, "fault", entry->fault);
      json_array_add_object_element (lines, object);
    }

  return lines;
}

static JsonObject *
write_chosen_faults (const FlBug *bug)
{
  JsonObject *versions = json_object_new ();

  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    if (bug->chosen_faults[version].faults != NULL)
      {
        JsonObject *object = json_object_new ();

        fl_json_set_string (object, "commit", bug->chosen_faults[version].commit);
        fl_json_take_array (object, "lines",
                            write_fault_lines (bug->chosen_faults[version].faults));
        fl_json_take_object (versions, fl_version_names[version], object);
      }

  return versions;
}

static JsonObject *
write_bug (const FlBug *bug)
{
  JsonObject *stored_claims = get_stored (bug->json, "claims");
  JsonObject *object = json_object_new ();
  JsonObject *claims = json_object_new ();
  JsonArray *tests = json_array_new ();

  for (FlOrigin origin = 0; origin < FL_N_ORIGINS; origin++)
    if (bug->claims[origin] != NULL)
      json_object_set_object_member (
          claims, fl_origin_names[origin],
          write_claim (bug->claims[origin], get_stored (stored_claims, fl_origin_names[origin])));
  fl_json_copy_unknown (claims, stored_claims, fl_origin_names);

  for (guint i = 0; i < bug->triggers->len; i++)
    json_array_add_object_element (tests, write_trigger (bug->triggers->pdata[i]));

  fl_json_set_string (object, "id", bug->id);
  fl_json_take_object (object, "claims", claims);
  fl_json_set_string (object, "patch", bug->patch);
  fl_json_take_object (object, "benchmark", fl_settings_write (bug->benchmark));
  fl_json_take_object (object, "settings", fl_settings_write (bug->settings));
  fl_json_take_array (object, "tests", tests);
  fl_json_take_array (object, "labels", fl_labels_write (bug->labels));
  fl_json_set_string (object, "note", bug->note);
  fl_json_set_string (object, "chosen_vbuggy", bug->chosen_vbuggy);
  fl_json_take_object (object, "chosen_faults", write_chosen_faults (bug));
  fl_json_copy_unknown (object, bug->json,
                        FL_STRV ("id", "claims", "patch", "benchmark", "settings", "tests",
                                 "labels", "note", "chosen_vbuggy", "chosen_faults"));

  return object;
}

GBytes *
fl_study_json_write (FlStudy *study)
{
  g_autoptr (GPtrArray) projects = fl_study_list_projects (study);
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (study);
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *project_list = json_array_new ();

  for (guint p = 0, b = 0; p < projects->len; p++)
    {
      const FlProject *project = projects->pdata[p];
      g_autofree char *repository = dup_stored_repository (study, project->repository);
      JsonObject *object = json_object_new ();
      JsonArray *bug_list = json_array_new ();

      for (; b < bugs->len && ((FlBug *) bugs->pdata[b])->project == project; b++)
        json_array_add_object_element (bug_list, write_bug (bugs->pdata[b]));

      fl_json_set_string (object, "name", project->name);
      fl_json_set_string (object, "description", project->description);
      fl_json_set_string (object, "repository", repository);
      fl_json_take_object (object, "settings", fl_settings_write (project->settings));
      fl_json_take_array (object, "bugs", bug_list);
      fl_json_copy_unknown (object, project->json,
                            FL_STRV ("name", "description", "repository", "settings", "bugs"));
      json_array_add_object_element (project_list, object);
    }

  fl_json_set_integer (root, "format", FL_STUDY_FORMAT);
  fl_json_take_array (root, "projects", project_list);
  fl_json_copy_unknown (root, fl_study_get_json (study), FL_STRV ("format", "projects"));

  return fl_json_to_bytes (root);
}

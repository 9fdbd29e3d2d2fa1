/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-bug.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-text.h"
#include "spectrum/fl-test-name.h"

#define LONGEST_NAME 200

/* The origins of the tests that Faultline finds by itself, from the fix. */
#define FOUND_ORIGINS (1U << FL_ORIGIN_COLLECT | 1U << FL_ORIGIN_PROPOSAL)

const char *const fl_origin_names[] = { "user",
                                        "csv",
                                        "tracker",
                                        "defects4j",
                                        "replication",
                                        "bugsjs",
                                        FL_FURTHER_ORIGIN_NAMES "collect",
                                        "proposal",
                                        NULL };

gboolean
fl_bug_name_split (const char *name, char **project, char **id, GError **error)
{
  const char *hyphen = strrchr (name, '-');
  gboolean fit = g_utf8_validate (name, -1, NULL) && strlen (name) <= LONGEST_NAME
                 && name[0] != '.';

  for (const char *p = name; *p != '\0'; p++)
    fit = fit && *p != '/' && *p != '\\' && !g_ascii_iscntrl (*p);

  if (!fit || hyphen == NULL || hyphen == name || hyphen[1] == '\0')
    {
      g_autofree char *excerpt = fl_text_excerpt (name);

      return fl_fail (
          error, FL_ERROR_INVALID,
          _ ("“%s” is not a bug’s name. Write PROJECT-ID, such as Cli-8, with no slash."), excerpt);
    }

  *project = g_strndup (name, hyphen - name);
  *id = g_strdup (hyphen + 1);

  return TRUE;
}

static void
free_claim (FlClaim *claim)
{
  g_free (claim->fix);
  g_free (claim->report_url);
  g_free (claim);
}

static void
free_trigger (gpointer data)
{
  FlTrigger *trigger = data;

  g_free (trigger->name);
  g_clear_pointer (&trigger->published, fl_history_unref);
  g_clear_pointer (&trigger->json, json_object_unref);
  g_free (trigger);
}

void
fl_chosen_faults_set (FlChosenFaults *self, const char *commit, FlFaults *faults)
{
  fl_set_string (&self->commit, commit);
  g_clear_pointer (&self->faults, g_array_unref);
  self->faults = faults != NULL ? g_array_ref (faults) : NULL;
}

FlVersion
fl_chosen_faults_get_owner (FlVersion version)
{
  return version == FL_VERSION_VBLIND ? FL_VERSION_VD4J : version;
}

FlBug *
fl_bug_new (FlProject *project, const char *id)
{
  FlBug *self = g_new0 (FlBug, 1);

  self->project = project;
  self->name = g_strconcat (project->name, "-", id, NULL);
  self->id = self->name + strlen (project->name) + 1;
  self->triggers = g_ptr_array_new_with_free_func (free_trigger);
  self->labels = fl_labels_new ();
  self->benchmark = fl_settings_new ();
  self->settings = fl_settings_new ();

  return self;
}

void
fl_bug_free (FlBug *self)
{
  for (FlOrigin origin = 0; origin < FL_N_ORIGINS; origin++)
    fl_bug_remove_claim (self, origin);
  g_ptr_array_unref (self->triggers);
  g_clear_pointer (&self->trigger_index, g_hash_table_unref);
  g_ptr_array_unref (self->labels);
  g_clear_pointer (&self->json, json_object_unref);
  g_free (self->name);
  g_free (self->note);
  g_free (self->patch);
  g_free (self->chosen_vbuggy);
  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    fl_chosen_faults_set (&self->chosen_faults[version], NULL, NULL);
  g_tree_unref (self->benchmark);
  g_tree_unref (self->settings);
  g_free (self);
}

int
fl_bug_compare (const FlBug *a, const FlBug *b)
{
  int order = g_ascii_strcasecmp (a->project->name, b->project->name);

  return order != 0 ? order : strverscmp (a->id, b->id);
}

FlClaim *
fl_bug_ensure_claim (FlBug *self, FlOrigin origin)
{
  if (self->claims[origin] == NULL)
    {
      self->claims[origin] = g_new (FlClaim, 1);
      *self->claims[origin] =
          (FlClaim){ .fix_time = FL_TIME_NONE, .reported = FL_TIME_NONE, .resolved = FL_TIME_NONE };
    }

  return self->claims[origin];
}

void
fl_bug_remove_claim (FlBug *self, FlOrigin origin)
{
  g_clear_pointer (&self->claims[origin], free_claim);
}

const char *
fl_bug_get_report_zone (const FlBug *self)
{
  const char *own = fl_settings_get (self->settings, "report-zone");

  return own != NULL ? own : fl_settings_get (self->project->settings, "report-zone");
}

static void
believe_times (const FlBug *self, FlOrigin origin, FlFacts *facts)
{
  const FlClaim *claim = self->claims[origin];
  const char *zone = fl_bug_get_report_zone (self);

  if (claim->reported != FL_TIME_NONE)
    {
      facts->reported = fl_time_get_start (claim->reported, claim->reported_form, zone);
      facts->reported_by = origin;
    }

  if (claim->resolved != FL_TIME_NONE)
    {
      facts->resolved = fl_time_get_end (claim->resolved, claim->resolved_form, zone);
      facts->resolved_is_day = claim->resolved_form == FL_TIME_FORM_DAY;
      facts->resolved_by = origin;
      facts->estimated = claim->estimated;
    }
}

FlFacts
fl_bug_get_facts (const FlBug *self)
{
  FlFacts facts = { NULL,         NULL,         FL_TIME_NONE, FL_TIME_NONE,
                    FL_TIME_NONE, FL_N_ORIGINS, FL_N_ORIGINS, FL_N_ORIGINS };

  for (FlOrigin origin = FL_N_ORIGINS; origin-- > 0;)
    {
      const FlClaim *claim = self->claims[origin];

      if (claim == NULL || origin == FL_ORIGIN_TRACKER)
        continue;

      /* A benchmark's other id is for the same commit, but a user's may not be. */
      if (claim->fix_time != FL_TIME_NONE
          || (claim->fix != NULL && origin <= FL_ORIGIN_CSV
              && !fl_commit_ids_match (claim->fix, facts.fix)))
        facts.fix_time = claim->fix_time;
      facts.fix_by = claim->fix != NULL ? origin : facts.fix_by;
      facts.fix = claim->fix != NULL ? claim->fix : facts.fix;
      facts.report_url = claim->report_url != NULL ? claim->report_url : facts.report_url;
    }

  for (FlOrigin origin = FL_N_ORIGINS; origin-- > 0;)
    if (self->claims[origin] != NULL
        && (origin != FL_ORIGIN_TRACKER
            || g_strcmp0 (self->claims[origin]->report_url, facts.report_url) == 0))
      believe_times (self, origin, &facts);

  return facts;
}

gboolean
fl_bug_is_in_git (const FlBug *self)
{
  const char *fix = fl_bug_get_facts (self).fix;

  return fix == NULL || fl_commit_id_is_valid (fix) || fix[strspn (fix, G_CSET_DIGITS)] != '\0';
}

FlFaults *
fl_bug_get_chosen_faults (const FlBug *self, FlVersion version, const char *commit)
{
  const FlChosenFaults *chosen = &self->chosen_faults[fl_chosen_faults_get_owner (version)];

  return fl_commit_ids_match (chosen->commit, commit) ? chosen->faults : NULL;
}

gboolean
fl_bug_has_proposed_tests (const FlBug *self)
{
  return self->triggers->len > 0
         && ((FlTrigger *) self->triggers->pdata[0])->origins == 1U << FL_ORIGIN_PROPOSAL;
}

gboolean
fl_bug_has_confirmed_tests (const FlBug *bug)
{
  return bug->triggers->len > 0 && !fl_bug_has_proposed_tests (bug);
}

gboolean
fl_bug_has_named_tests (const FlBug *self)
{
  return self->triggers->len > 0
         && (((FlTrigger *) self->triggers->pdata[0])->origins & ~FOUND_ORIGINS) != 0;
}

GStrv
fl_bug_dup_fix_ids (const FlBug *self)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (FlOrigin origin = 0; origin < FL_N_ORIGINS; origin++)
    if (self->claims[origin] != NULL && self->claims[origin]->fix != NULL)
      {
        g_strv_builder_add (ids, self->claims[origin]->fix);
        if (origin <= FL_ORIGIN_CSV)
          break;
      }

  return g_strv_builder_end (ids);
}

gboolean
fl_bug_has_fix_id (const FlBug *self, const char *id)
{
  g_auto (GStrv) ids = fl_bug_dup_fix_ids (self);

  return fl_dates_is_fix (&(FlDates){ .fix_ids = ids }, &(FlCommit){ .id = (char *) id });
}

const char *
fl_bug_get_benchmark_source (const FlBug *self, const char *key)
{
  return fl_bug_get_facts (self).fix_by > FL_ORIGIN_CSV ? fl_settings_get (self->benchmark, key)
                                                        : NULL;
}

gboolean
fl_bug_is_from_defects4j (const FlBug *self)
{
  return self->claims[FL_ORIGIN_DEFECTS4J] != NULL || self->claims[FL_ORIGIN_REPLICATION] != NULL;
}

FlSettings *
fl_bug_dup_benchmark_settings (const FlBug *self)
{
  static const char *const from_benchmark[] = { "sources",       "tests",          "java",
                                                "mocha-options", "environment",    "test-files",
                                                "test-script",   "python-options", "framework" };
  FlSettings *settings = fl_settings_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (from_benchmark); i++)
    for (const char *const *value = fl_settings_get_all (self->benchmark, from_benchmark[i]);
         *value != NULL; value++)
      fl_settings_append (settings, from_benchmark[i], *value);

  return settings;
}

FlSettings *
fl_bug_dup_settings (const FlBug *self)
{
  FlSettings *settings = fl_bug_dup_benchmark_settings (self);

  fl_settings_overlay (settings, self->project->settings);
  fl_settings_overlay (settings, self->settings);

  /* Defects4J's tests pass only in its time zone. */
  if (fl_bug_is_from_defects4j (self)
      && g_environ_getenv ((GStrv) fl_settings_get_all (settings, "environment"), "TZ") == NULL)
    fl_settings_append (settings, "environment", "TZ=America/Los_Angeles");

  return settings;
}

/* The indexed triggers that @name may match, in the order of the bug's list. */
static GPtrArray *
get_namesakes (FlBug *self, const char *name)
{
  g_autofree char *key = fl_test_name_dup_key (name);
  GPtrArray *namesakes = g_hash_table_lookup (self->trigger_index, key);

  if (namesakes == NULL)
    {
      namesakes = g_ptr_array_new ();
      g_hash_table_insert (self->trigger_index, g_steal_pointer (&key), namesakes);
    }

  return namesakes;
}

static void
ensure_trigger_index (FlBug *self)
{
  if (self->trigger_index != NULL)
    return;

  self->trigger_index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                               (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < self->triggers->len; i++)
    {
      FlTrigger *trigger = self->triggers->pdata[i];

      g_ptr_array_add (get_namesakes (self, trigger->name), trigger);
    }
}

FlTrigger *
fl_bug_append_trigger (FlBug *self, const char *name)
{
  FlTrigger *trigger = g_new0 (FlTrigger, 1);

  trigger->name = g_strdup (name);
  g_ptr_array_add (self->triggers, trigger);
  if (self->trigger_index != NULL)
    g_ptr_array_add (get_namesakes (self, name), trigger);

  return trigger;
}

FlTrigger *
fl_bug_add_trigger (FlBug *self, FlOrigin origin, const char *name)
{
  FlTrigger *match = NULL;
  GPtrArray *namesakes;

  ensure_trigger_index (self);
  namesakes = get_namesakes (self, name);

  /* A benchmark that lists two tests means two, even if one name could stand for the other. */
  for (guint i = 0; i < namesakes->len; i++)
    {
      FlTrigger *trigger = namesakes->pdata[i];
      gboolean taken = origin > FL_ORIGIN_CSV && (trigger->origins & 1U << origin) != 0;

      if (fl_names_equal (trigger->name, name) && (!taken || origin != FL_ORIGIN_REPLICATION))
        {
          match = trigger;
          break;
        }
      if (match == NULL && !taken && fl_test_names_match (trigger->name, name))
        match = trigger;
    }

  if (match == NULL)
    match = fl_bug_append_trigger (self, name);
  else if (strlen (name) > strlen (match->name) && !fl_names_equal (name, match->name))
    fl_set_string (&match->name, name);
  match->origins |= 1U << origin;

  return match;
}

GStrv
fl_bug_dup_test_names (const FlBug *self)
{
  GStrv names = g_new0 (char *, self->triggers->len + 1);

  for (guint i = 0; i < self->triggers->len; i++)
    names[i] = g_strdup (((FlTrigger *) self->triggers->pdata[i])->name);

  return names;
}

static void
remove_unlisted_triggers (FlBug *self)
{
  gsize n_triggers;
  g_autofree FlTrigger **triggers = (FlTrigger **) g_ptr_array_steal (self->triggers, &n_triggers);

  g_clear_pointer (&self->trigger_index, g_hash_table_unref);
  for (gsize i = 0; i < n_triggers; i++)
    if (triggers[i]->origins != 0)
      g_ptr_array_add (self->triggers, triggers[i]);
    else
      free_trigger (triggers[i]);
}

void
fl_bug_set_found_tests (FlBug *self, FlOrigin origin, const char *const *names)
{
  g_return_if_fail (!fl_bug_has_named_tests (self));

  g_ptr_array_set_size (self->triggers, 0);
  g_clear_pointer (&self->trigger_index, g_hash_table_unref);
  for (; *names != NULL; names++)
    fl_bug_add_trigger (self, origin, *names);
}

static void
replace_triggers (FlBug *self, FlOrigin origin, const FlBug *other, gboolean fix_changed)
{
  FlOrigin as = fl_bug_has_proposed_tests (other) ? FL_ORIGIN_PROPOSAL : origin;
  gboolean keeps_own = (other->unmentioned & FL_DETAIL_TESTS) && !fl_bug_has_named_tests (other);
  guint withdrawn = keeps_own ? 0 : 1U << origin;
  guint remaining = 0;

  if (fix_changed || fl_bug_has_named_tests (other))
    withdrawn |= FOUND_ORIGINS;
  else if (as == FL_ORIGIN_PROPOSAL)
    withdrawn |= 1U << FL_ORIGIN_PROPOSAL;

  for (guint i = 0; i < self->triggers->len; i++)
    {
      FlTrigger *trigger = self->triggers->pdata[i];

      trigger->origins &= ~withdrawn;
      remaining |= trigger->origins;
      if (origin == FL_ORIGIN_REPLICATION)
        {
          g_clear_pointer (&trigger->published, fl_history_unref);
          trigger->published_pattern = FL_PATTERN_UNKNOWN;
        }
    }

  for (guint i = 0; i < other->triggers->len && (as != FL_ORIGIN_PROPOSAL || remaining == 0); i++)
    {
      const FlTrigger *theirs = other->triggers->pdata[i];
      FlTrigger *trigger = fl_bug_add_trigger (self, as, theirs->name);

      if (theirs->published != NULL)
        {
          trigger->published = fl_history_ref (theirs->published);
          trigger->published_pattern = theirs->published_pattern;
        }
    }

  remove_unlisted_triggers (self);
}

static void
update_claim (FlClaim *claim, const FlClaim *later, FlDetails unmentioned)
{
  /* Without a repository, a list gives only the start of an id, and no time. */
  if (later->fix != NULL
      && (later->fix_time != FL_TIME_NONE || claim->fix_time == FL_TIME_NONE
          || !fl_commit_ids_match (later->fix, claim->fix)))
    {
      fl_set_string (&claim->fix, later->fix);
      claim->fix_time = later->fix_time;
    }
  if (later->report_url != NULL || !(unmentioned & FL_DETAIL_REPORT_URL))
    fl_set_string (&claim->report_url, later->report_url);
  if (!(unmentioned & FL_DETAIL_REPORTED))
    {
      claim->reported = later->reported;
      claim->reported_form = later->reported_form;
    }
  if (!(unmentioned & FL_DETAIL_RESOLVED))
    {
      claim->resolved = later->resolved;
      claim->resolved_form = later->resolved_form;
      claim->estimated = later->estimated;
    }
}

void
fl_bug_replace_origin (FlBug *self, FlOrigin origin, const FlBug *other)
{
  g_autofree char *former_fix = g_strdup (fl_bug_get_facts (self).fix);

  if (other->claims[origin] != NULL)
    update_claim (fl_bug_ensure_claim (self, origin), other->claims[origin], other->unmentioned);

  /* Defects4J's files come as a whole, while each of BugsJS's but its list may be missing. */
  if (origin == FL_ORIGIN_DEFECTS4J)
    g_tree_remove_all (self->benchmark);
  if (other->patch != NULL)
    fl_set_string (&self->patch, other->patch);
  fl_settings_overlay (self->benchmark, other->benchmark);

  replace_triggers (self, origin, other,
                    former_fix != NULL
                        && !fl_commit_ids_match (former_fix, fl_bug_get_facts (self).fix));
}

/* 2018-09-25, when Java 11 succeeded Java 8 as the release with long-term support. */
#define JAVA_11_RELEASED 1537833600

const char *
fl_bug_get_java (const FlBug *bug, FlVersion version)
{
  const char *of_benchmark = fl_settings_get (bug->benchmark, "java");
  FlTime reported = fl_bug_get_facts (bug).reported;
  gboolean has_old_tests = (version == FL_VERSION_VBUGGY || version == FL_VERSION_VBLIND)
                           && reported != FL_TIME_NONE && reported < JAVA_11_RELEASED;

  return has_old_tests && of_benchmark != NULL && g_ascii_strtoull (of_benchmark, NULL, 10) > 8
             ? "8"
             : of_benchmark;
}

FlSettings *
fl_bug_dup_version_settings (const FlBug *bug, FlVersion version)
{
  FlSettings *settings = fl_bug_dup_settings (bug);
  const char *java = fl_bug_get_java (bug, version);

  if (java != NULL && fl_settings_get (bug->settings, "java") == NULL
      && fl_settings_get (bug->project->settings, "java") == NULL)
    {
      g_tree_remove (settings, "java");
      fl_settings_append (settings, "java", java);
    }

  return settings;
}

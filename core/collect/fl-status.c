#include "collect/fl-status.h"

#include <glib/gi18n.h>

#include "base/fl-sandbox.h"
#include "base/fl-text.h"
#include "collect/fl-framework.h"
#include "study/fl-bug-commits.h"
#include "study/fl-mining.h"
#include "study/fl-recipe.h"
#include "study/fl-reproduction.h"
#include "study/fl-settle.h"
#include "study/fl-softening.h"
#include "study/fl-spectra.h"
#include "study/fl-staleness.h"
#include "study/fl-techniques.h"
#include "study/fl-timeline.h"

const char *const fl_need_names[] = { "repository", "tests", "dates",   "history",
                                      "jdk",        "tools", "spectra", NULL };

typedef struct
{
  FlStudy *study;
  const FlProject *project;
  GPtrArray *bugs;
  GArray *lacks;
} Check;

typedef gboolean (*Test) (FlStudy *study, const FlBug *bug);

/* Some of a project's bugs. */
typedef struct
{
  guint count;
  const FlBug *first;
} Share;

static Share
count (const Check *self, Test test)
{
  Share share = { 0 };

  for (guint i = 0; i < self->bugs->len; i++)
    if (test (self->study, self->bugs->pdata[i]) && share.count++ == 0)
      share.first = self->bugs->pdata[i];

  return share;
}

/* A command that has --bug among its @options is about one bug, and any other about the project. */
static void
add (const Check *self,
     FlNeed need,
     Share lacking,
     const char *problem,
     const char *command,
     const char *options)
{
  GString *line;

  if (lacking.count == 0)
    return;

  line = g_string_new (NULL);
  if (command != NULL)
    {
      g_autofree char *program = fl_sandbox_is_active () ? fl_sandbox_dup_command ("faultline-cli")
                                                         : g_strdup ("faultline-cli");
      const char *folder = fl_study_get_folder (self->study);

      g_string_printf (line, "%s %s %s", program, command, *folder == '-' ? "./" : "");
      fl_text_append_shell_word (line, folder);
      if (strstr (options, "--bug") == NULL)
        fl_text_append_shell_word (g_string_append (line, " --project "), self->project->name);
      g_string_append (line, options);
    }

  g_array_append_vals (self->lacks,
                       &(FlLack){ self->project, need, lacking.count, self->bugs->len,
                                  lacking.first, command, fl_text_capitalize (problem),
                                  g_string_free (line, command == NULL) },
                       1);
}

static gboolean
is_outside_git (FlStudy *study, const FlBug *bug)
{
  return !fl_bug_is_in_git (bug);
}

static gboolean
can_be_asked_about (FlStudy *study, const FlBug *bug)
{
  return fl_bug_get_facts (bug).reported == FL_TIME_NONE
         && fl_bug_get_facts (bug).report_url != NULL;
}

static gboolean
lacks_report (FlStudy *study, const FlBug *bug)
{
  return fl_bug_get_facts (bug).reported == FL_TIME_NONE
         && fl_bug_get_facts (bug).report_url == NULL;
}

static gboolean
needs_mining (FlStudy *study, const FlBug *bug)
{
  g_autoptr (FlMining) mining = NULL;

  return fl_bug_is_in_git (bug)
         && (!fl_mining_load (study, bug, &mining, NULL) || mining == NULL
             || !fl_mining_is_current (mining, bug));
}

/* A bug that was reported after its fix, or before its history begins, has no vBuggy to lack. */
static gboolean
lacks_spectra (FlStudy *study, const FlBug *bug)
{
  g_autoptr (FlTimeline) timeline = NULL;

  if (!fl_spectra_has (study, bug, FL_VERSION_VD4J))
    return TRUE;
  if (fl_spectra_has (study, bug, FL_VERSION_VBUGGY))
    return FALSE;

  timeline = fl_timeline_load (study, bug, NULL);

  return timeline == NULL || timeline->vbuggy != NULL || timeline->dates.reported == FL_TIME_NONE
         || (!(timeline->warnings & 1U << FL_WARNING_REPORT_AFTER_FIX)
             && (!timeline->mined || needs_mining (study, bug)));
}

static gboolean
lacks_patch (FlStudy *study, const FlBug *bug)
{
  return !fl_recipe_check_patch (bug, FL_VERSION_VD4J, NULL);
}

/* Whether @test holds for the spectrum of any version, unless that is out of date. */
static gboolean
has_version (FlStudy *study, const FlBug *bug, gboolean (*test) (const FlStoredVersion *stored))
{
  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    {
      g_autoptr (FlMeasurement) measurement = fl_spectra_peek (study, bug, version, NULL);
      FlStoredVersion stored = { study, bug, version, measurement };

      if (measurement != NULL && test (&stored)
          && fl_staleness_judge (&stored) == FL_STALENESS_NONE)
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_failure (const FlStoredVersion *stored)
{
  return fl_measurement_get (stored->measurement, FL_PROVENANCE_FAILURE) != NULL;
}

static gboolean
failed_to_build (FlStudy *study, const FlBug *bug)
{
  return has_version (study, bug, is_failure);
}

static gboolean
is_from_old_finder (const FlStoredVersion *stored)
{
  return fl_staleness_has_old_faults (stored->measurement);
}

static gboolean
has_old_faults (FlStudy *study, const FlBug *bug)
{
  return has_version (study, bug, is_from_old_finder);
}

static gboolean
is_untried (const FlStoredVersion *stored)
{
  return !is_failure (stored)
         && (fl_staleness_has_other_fix (stored->measurement)
             || fl_staleness_has_other_triggers (stored));
}

static gboolean
has_untried_vbuggy (FlStudy *study, const FlBug *bug)
{
  return has_version (study, bug, is_untried);
}

/* Adds a lack of one version of one bug. @format takes the bug's name and the version's title, and
 * @more follows the option that names the bug. */
static void
add_for_version (const Check *self,
                 const FlStoredVersion *stored,
                 const char *format,
                 const char *command,
                 const char *more)
{
  g_autofree char *problem = g_strdup_printf (format, stored->bug->name,
                                              fl_version_get_title (stored->version));
  g_autoptr (GString) options = g_string_new (" --bug ");

  fl_text_append_shell_word (options, stored->bug->name);
  g_string_append (options, more);
  add (self, FL_NEED_SPECTRA, (Share){ 1, stored->bug }, problem, command, options->str);
}

static void
check_spectrum (const Check *self, const FlStoredVersion *stored)
{
  const char *commit = fl_measurement_get (stored->measurement, FL_PROVENANCE_COMMIT);
  gboolean is_collected = fl_measurement_is_collected (stored->measurement);
  FlStaleness staleness = fl_staleness_judge (stored);
  g_autofree char *renewal = g_strconcat (" --version ", fl_version_names[stored->version],
                                          is_collected ? NULL : " --force", NULL);
  g_autoptr (GString) choice = g_string_new (" --vbuggy ");

  if (staleness == FL_STALENESS_UNCHECKED)
    add_for_version (self, stored,
                     _ ("The spectrum of %s %s is out of date until it has been checked against "
                        "the edited bug."),
                     "mine", "");
  else if (staleness == FL_STALENESS_NO_VERSION)
    add_for_version (
        self, stored,
        _ ("The spectrum of %s %s is out of date: by its dates the bug now has no such version."),
        "add", " --reported TIME");
  else if (!is_collected && fl_staleness_is_other_vbuggy (stored))
    {
      fl_text_append_shell_word (choice, commit);
      add_for_version (self, stored,
                       _ ("The spectrum of %s %s is out of date: it was attached with another "
                          "commit. Choose that commit as vBuggy, or attach another spectrum."),
                       "add", choice->str);
    }
  else if (staleness == FL_STALENESS_OTHER_TREE)
    add_for_version (
        self, stored,
        is_collected ? _ ("The spectrum of %s %s is out of date: that version now has other files.")
                     : _ ("The spectrum of %s %s is out of date: that version now has other files. "
                          "Attach a new spectrum, or collect one in its place."),
        "collect", renewal);
}

static void
check_softenings (const Check *self, const FlBug *bug, FlVersion version)
{
  for (FlTreatment treatment = FL_TREATMENT_SOFTEN; treatment <= FL_TREATMENT_CUT; treatment++)
    {
      g_autoptr (FlMeasurement) measurement = fl_softening_peek (
          &(FlSofteningPlace){ self->study, bug, version, treatment });
      FlStoredVersion stored = { self->study, bug, version, measurement };
      FlStaleness staleness = measurement != NULL ? fl_staleness_judge (&stored)
                                                  : FL_STALENESS_NONE;
      g_autofree char *renewal = g_strconcat (" --version ", fl_version_names[version],
                                              treatment == FL_TREATMENT_CUT ? " --reverse" : NULL,
                                              NULL);
      const char *problem = _ ("The experiment on the assertions of %s %s is out of date.");

      if (staleness == FL_STALENESS_UNCHECKED)
        add_for_version (self, &stored, problem, "mine", "");
      else if (staleness == FL_STALENESS_NO_VERSION)
        add_for_version (self, &stored, problem, "add", " --reported TIME");
      else if (staleness == FL_STALENESS_OTHER_TREE)
        add_for_version (self, &stored, problem, "soften", renewal);
    }
}

static void
check_rankings (const Check *self, const FlBug *bug, FlVersion version)
{
  g_auto (GStrv) techniques = fl_techniques_list_out_of_date (self->study, bug, version);

  for (GStrv name = techniques; *name != NULL; name++)
    {
      g_autofree char *problem = g_strdup_printf (
          _ ("The ranking of %s %s by %s is out of date: it was made for other files than the "
             "spectrum."),
          bug->name, fl_version_get_title (version), *name);
      g_autoptr (GString) options = g_string_new (" --bug ");

      fl_text_append_shell_word (options, bug->name);
      g_string_append_printf (options, " --version %s --technique %s --from FILE",
                              fl_version_names[version], *name);
      add (self, FL_NEED_SPECTRA, (Share){ 1, bug }, problem, "import rankings", options->str);
    }
}

static void
check_reproduction (const Check *self, const FlBug *bug)
{
  g_autofree char *cause = fl_reproduction_dup_cause (self->study, bug);
  g_autoptr (GString) options = g_string_new (" --bug ");
  g_autofree char *problem = NULL;

  if (cause == NULL)
    return;

  problem = g_strdup_printf (_ ("%s is not reproduced, and is left out: %s. Check its fix, "
                                "triggering tests and settings."),
                             bug->name, cause);
  fl_text_append_shell_word (options, bug->name);
  add (self, FL_NEED_SPECTRA, (Share){ 1, bug }, problem, "settings", options->str);
}

/* Each result that is out of date is a lack of its own, so that all are named. */
static void
check_results (const Check *self, const FlBug *bug)
{
  check_reproduction (self, bug);
  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    {
      g_autoptr (FlMeasurement) measurement = fl_spectra_peek (self->study, bug, version, NULL);

      if (measurement != NULL)
        check_spectrum (self, &(FlStoredVersion){ self->study, bug, version, measurement });
      check_softenings (self, bug, version);
      check_rankings (self, bug, version);
    }
}

static void
check_repository (const Check *self, guint n_in_git)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlRepository) repository = self->project->repository != NULL
                                            ? fl_repository_open (self->project->repository, &error)
                                            : NULL;
  guint n_lost = 0;

  add (self, FL_NEED_REPOSITORY, count (self, is_outside_git),
       _ ("Kept in Subversion, so no timeline. Convert it to git, and name each fix."), "add",
       " --bug BUG --repo DIR --fix REV");

  if (repository == NULL)
    {
      add (self, FL_NEED_REPOSITORY, (Share){ n_in_git },
           error != NULL ? error->message : _ ("No clone is known."), "mine", " --repo DIR");
      return;
    }

  for (guint i = 0; i < self->bugs->len; i++)
    {
      g_autoptr (FlCommit) fix = fl_bug_find_fix (self->bugs->pdata[i], repository, NULL, NULL);

      n_lost += fix == NULL && fl_bug_is_in_git (self->bugs->pdata[i]);
    }
  add (self, FL_NEED_REPOSITORY, (Share){ n_lost },
       _ ("The clone lacks the fix. Fetch all its branches, or name another."), "mine",
       " --repo DIR");
}

static void
check_tests (const Check *self)
{
  Share to_find = { 0 }, to_settle = { 0 }, unnamed = { 0 }, left_out = { 0 }, unsettled = { 0 };
  const char *naming = " --bug BUG --test TEST";

  for (guint i = 0; i < self->bugs->len; i++)
    {
      const FlBug *bug = self->bugs->pdata[i];
      gboolean has_proposals = fl_bug_has_proposed_tests (bug);
      FlProspect prospect;
      Share *share;

      if (bug->triggers->len > 0 && !has_proposals)
        continue;

      prospect = fl_settle_get_prospect (self->study, bug);
      if (prospect == FL_PROSPECT_OPEN)
        share = has_proposals ? &to_settle : &to_find;
      else if (prospect == FL_PROSPECT_LEFT_OUT)
        share = &left_out;
      else
        share = has_proposals ? &unsettled : &unnamed;
      if (share->count++ == 0)
        share->first = bug;
    }

  add (self, FL_NEED_TESTS, to_find,
       _ ("No triggering test is known. Collecting vD4J finds them, or you can name them."),
       "collect", "");
  add (self, FL_NEED_TESTS, unnamed, _ ("No triggering test is named."), "add", naming);
  add (self, FL_NEED_TESTS, to_settle,
       _ ("The triggering tests are only proposed. Collecting vD4J settles them, or you can name "
          "them."),
       "collect", "");
  add (self, FL_NEED_TESTS, left_out,
       _ ("A proposed test cannot run, because its file does not compile on vD4J. So collecting "
          "cannot settle the triggering tests. Name them."),
       "add", naming);
  add (self, FL_NEED_TESTS, unsettled,
       _ ("The triggering tests are only proposed, and collecting cannot settle them. Name them."),
       "add", naming);
}

static void
check_tools (const Check *self, guint n_uncollected)
{
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (self->bugs->pdata[0]);
  g_autoptr (GError) error = NULL;
  const FlFramework *framework = n_uncollected > 0
                                     ? fl_framework_choose_for_bug (self->bugs->pdata[0])
                                     : NULL;

  if (framework != NULL && !framework->check (settings, &error))
    add (self, framework == &fl_junit_framework ? FL_NEED_JDK : FL_NEED_TOOLS,
         (Share){ n_uncollected }, error->message, NULL, NULL);

  if (error != NULL && !fl_sandbox_check_host (NULL))
    {
      FlLack *lack = &g_array_index (self->lacks, FlLack, self->lacks->len - 1);

      lack->verb = "flatpak";
      lack->command = g_strdup (fl_sandbox_get_host_grant ());
    }
}

static void
check_project (const Check *self)
{
  guint n_in_git = self->bugs->len - count (self, is_outside_git).count;
  Share uncollected = count (self, lacks_spectra);

  check_repository (self, n_in_git);
  check_tests (self);
  add (self, FL_NEED_DATES, count (self, can_be_asked_about),
       _ ("The tracker has not been asked, or gave no answer. Dates can also be imported, or given "
          "to each bug."),
       "dates", "");
  add (self, FL_NEED_DATES, count (self, lacks_report), _ ("There is no report to ask about."),
       "add", " --bug BUG --reported TIME");
  add (self, FL_NEED_HISTORY, count (self, needs_mining),
       _ ("Not mined, out of date, or cut by a shallow clone."), "mine", "");
  add (self, FL_NEED_HISTORY, count (self, has_old_faults),
       _ ("The faulty lines were found by an earlier version of Faultline. Mining finds them "
          "again, and runs no test."),
       "mine", "");

  check_tools (self, MIN (uncollected.count, n_in_git));
  add (self, FL_NEED_SPECTRA, count (self, lacks_patch),
       _ ("Defects4J’s patch is missing. A bug that is deprecated has it in version 2."),
       "import defects4j", " --from DIR");
  add (self, FL_NEED_SPECTRA, uncollected, _ ("Not measured in vD4J or vBuggy."),
       n_in_git > 0 ? "collect" : "attach",
       n_in_git > 0 ? "" : " --bug BUG --version vd4j SPECTRUM");
  add (self, FL_NEED_SPECTRA, count (self, failed_to_build),
       _ ("A version does not build. Its log is beside the spectra."), "settings", "");
  add (self, FL_NEED_SPECTRA, count (self, has_untried_vbuggy),
       _ ("The fix or the triggering tests have changed since they were tried on vBuggy."),
       "collect", " --version vbuggy");
  for (guint i = 0; i < self->bugs->len; i++)
    check_results (self, self->bugs->pdata[i]);
}

static void
clear_lack (gpointer data)
{
  g_free (((FlLack *) data)->problem);
  g_free (((FlLack *) data)->command);
}

GArray *
fl_status_list_lacks (FlStudy *study, GPtrArray *bugs)
{
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  GArray *lacks = g_array_new (FALSE, FALSE, sizeof (FlLack));

  g_array_set_clear_func (lacks, clear_lack);
  for (guint i = 0; i < bugs->len; i++)
    {
      const FlProject *project = ((FlBug *) bugs->pdata[i])->project;

      g_ptr_array_add (own, bugs->pdata[i]);
      if (i + 1 == bugs->len || ((FlBug *) bugs->pdata[i + 1])->project != project)
        {
          check_project (&(Check){ study, project, own, lacks });
          g_ptr_array_set_size (own, 0);
        }
    }

  return lacks;
}

FlTable *
fl_tabulate_status (GArray *lacks)
{
  static const FlColumn columns[] = {
    { "project", FL_COLUMN_TEXT },
    { "lacks", FL_COLUMN_TEXT },
    { "bugs", FL_COLUMN_INTEGER },
    { "of", FL_COLUMN_INTEGER },
    { "problem", FL_COLUMN_TEXT },
    { "command", FL_COLUMN_TEXT },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  if (lacks->len == 0)
    fl_table_take_note (table, g_strdup (_ ("Nothing is lacking.")));

  for (guint i = 0; i < lacks->len; i++)
    {
      const FlLack *lack = &g_array_index (lacks, FlLack, i);

      fl_table_add_text (table, lack->project->name);
      fl_table_add_text (table, fl_need_names[lack->need]);
      fl_table_add_integer (table, lack->n_lacking);
      fl_table_add_integer (table, lack->n_bugs);
      fl_table_add_text (table, lack->problem);
      fl_table_add_text (table, lack->command);
    }

  return table;
}

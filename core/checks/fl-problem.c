/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "checks/fl-problem.h"

#include <glib/gi18n.h>

#include "base/fl-sandbox.h"
#include "base/fl-text.h"

const char *const fl_need_names[] = { "repository", "tests", "dates",   "history",
                                      "jdk",        "tools", "spectra", NULL };
const char *const fl_severity_names[] = { "error", "missing", "warning", NULL };

static const FlProblemInfo kinds[FL_N_PROBLEM_KINDS] = {
  [FL_PROBLEM_NOT_IN_GIT] = {
    "not-in-git", FL_SEVERITY_MISSING, FL_NEED_REPOSITORY, N_ ("Kept in Subversion, so no timeline."), N_ ("Convert it to git, and name each fix."), "add", FL_CURE_FOR_ONE_BUG, "--repo DIR --fix REV",
  },
  [FL_PROBLEM_NO_REPOSITORY] = {
    "no-repository", FL_SEVERITY_MISSING, FL_NEED_REPOSITORY, N_ ("No clone is known."), NULL, "mine", FL_CURE_FOR_PROJECT, "--repo DIR",
  },
  [FL_PROBLEM_FIX_NOT_FOUND] = {
    "fix-not-found", FL_SEVERITY_MISSING, FL_NEED_REPOSITORY, N_ ("The clone lacks the fix."), N_ ("Fetch all its branches, or name another clone."), "mine", FL_CURE_FOR_PROJECT, "--repo DIR",
  },
  [FL_PROBLEM_TESTS_TO_FIND] = {
    "no-tests", FL_SEVERITY_MISSING, FL_NEED_TESTS, N_ ("No triggering test is known."), N_ ("Collecting vD4J finds them, or you can name them."), "collect", FL_CURE_FOR_BUGS,
  },
  [FL_PROBLEM_TESTS_TO_NAME] = {
    "no-tests", FL_SEVERITY_MISSING, FL_NEED_TESTS, N_ ("No triggering test is named."), NULL, "add", FL_CURE_FOR_ONE_BUG, "--test TEST",
  },
  [FL_PROBLEM_TESTS_TO_SETTLE] = {
    "tests-proposed", FL_SEVERITY_MISSING, FL_NEED_TESTS, N_ ("The triggering tests are only proposed."), N_ ("Collecting vD4J settles them, or you can name them."), "collect", FL_CURE_FOR_BUGS,
  },
  [FL_PROBLEM_PROPOSAL_LEFT_OUT] = {
    "tests-proposed", FL_SEVERITY_MISSING, FL_NEED_TESTS, N_ ("A proposed test cannot run, because its file does not compile on vD4J."), N_ ("Collecting cannot settle the triggering tests. Name them."), "add", FL_CURE_FOR_ONE_BUG, "--test TEST",
  },
  [FL_PROBLEM_PROPOSALS_UNSETTLED] = {
    "tests-proposed", FL_SEVERITY_MISSING, FL_NEED_TESTS, N_ ("The triggering tests are only proposed, and collecting cannot settle them."), N_ ("Name them."), "add", FL_CURE_FOR_ONE_BUG, "--test TEST",
  },
  [FL_PROBLEM_DATE_TO_FETCH] = {
    "no-date", FL_SEVERITY_MISSING, FL_NEED_DATES, N_ ("The report has no date."), N_ ("The tracker has not been asked, or gave no answer. Dates can also be imported, or given to each bug."), "dates", FL_CURE_FOR_BUGS,
  },
  [FL_PROBLEM_NO_REPORT] = {
    "no-date", FL_SEVERITY_MISSING, FL_NEED_DATES, N_ ("There is no report to ask about."), N_ ("Give the time at which the bug was reported."), "add", FL_CURE_FOR_ONE_BUG, "--reported TIME",
  },
  [FL_PROBLEM_NOT_MINED] = {
    "not-mined", FL_SEVERITY_MISSING, FL_NEED_HISTORY, N_ ("The history is not mined, out of date, or cut by a shallow clone."), NULL, "mine", FL_CURE_FOR_BUGS,
  },
  [FL_PROBLEM_OLD_FAULTS] = {
    "old-faults", FL_SEVERITY_ERROR, FL_NEED_HISTORY, N_ ("The faulty lines were found by an earlier version of Faultline."), N_ ("Mining finds them again, and runs no test."), "mine", FL_CURE_FOR_BUGS,
  },
  [FL_PROBLEM_NO_JDK] = {
    "no-tools", FL_SEVERITY_MISSING, FL_NEED_JDK, N_ ("The tools for Java are missing."),
  },
  [FL_PROBLEM_NO_TOOLS] = {
    "no-tools", FL_SEVERITY_MISSING, FL_NEED_TOOLS, N_ ("The tools that run the tests are missing."),
  },
  [FL_PROBLEM_NO_PATCH] = {
    "no-patch", FL_SEVERITY_MISSING, FL_NEED_SPECTRA, N_ ("Defects4J’s patch is missing."), N_ ("A bug that is deprecated has it in version 2."), "import defects4j", FL_CURE_FOR_PROJECT, "--from DIR",
  },
  [FL_PROBLEM_NOT_COLLECTED] = {
    "not-collected", FL_SEVERITY_MISSING, FL_NEED_SPECTRA, N_ ("vD4J or vBuggy has not been measured."), NULL, "collect", FL_CURE_FOR_BUGS,
  },
  [FL_PROBLEM_NOT_ATTACHED] = {
    "not-collected", FL_SEVERITY_MISSING, FL_NEED_SPECTRA, N_ ("vD4J or vBuggy has not been measured."), N_ ("Without a git repository, a spectrum can only be attached."), "attach", FL_CURE_FOR_ONE_BUG, "--version vd4j SPECTRUM",
  },
  [FL_PROBLEM_VD4J_BUILD_FAILED] = {
    "build-failed", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("vD4J does not build, so the bug is in no comparison."), N_ ("Read the study’s spectra/BUG/vd4j.log, change the settings, and collect again."), "settings", FL_CURE_FOR_PROJECT,
  },
  [FL_PROBLEM_BUILD_FAILED] = {
    "build-failed", FL_SEVERITY_MISSING, FL_NEED_SPECTRA, N_ ("A version does not build, so it has no rank."), N_ ("Read the study’s spectra/BUG/VERSION.log, change the settings, and collect again."), "settings", FL_CURE_FOR_PROJECT,
  },
  [FL_PROBLEM_NOT_REPRODUCED] = {
    "not-reproduced", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("The bug is not reproduced, and is left out."), N_ ("Read the study’s spectra/BUG/vd4j.log, and check the bug’s fix, triggering tests and settings."), "settings", FL_CURE_FOR_ONE_BUG,
  },
  [FL_PROBLEM_TRIGGERS_MISSED] = {
    "not-reproduced", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("Running the triggering tests did not reproduce the bug."), N_ ("Read the study’s spectra/BUG/reproduction.log, check the bug’s fix, triggering tests and settings, and run them again."), "check", FL_CURE_FOR_BUGS, "--reproduce",
  },
  [FL_PROBLEM_UNREADABLE] = {
    "unreadable", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("The spectrum cannot be read."), N_ ("Restore an earlier one, or collect it again."), "collect", FL_CURE_FOR_ONE_VERSION, "--force",
  },
  [FL_PROBLEM_UNCHECKED] = {
    "out-of-date", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("A result is out of date until it has been checked against the edited bug."), NULL, "mine", FL_CURE_FOR_ONE_BUG,
  },
  [FL_PROBLEM_NO_VERSION] = {
    "out-of-date", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("A result is out of date: by its dates the bug now has no such version."), NULL, "add", FL_CURE_FOR_ONE_BUG, "--reported TIME",
  },
  [FL_PROBLEM_OTHER_VBUGGY] = {
    "out-of-date", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("The spectrum is out of date: it was attached with another commit."), N_ ("Choose that commit as vBuggy, or attach another spectrum."), "add", FL_CURE_FOR_ONE_BUG, "--vbuggy REV",
  },
  [FL_PROBLEM_OTHER_TREE] = {
    "out-of-date", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("The spectrum is out of date: that version now has other files."), NULL, "collect", FL_CURE_FOR_ONE_VERSION,
  },
  [FL_PROBLEM_OTHER_TREE_ATTACHED] = {
    "out-of-date", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("The attached spectrum is out of date: that version now has other files."), N_ ("Attach a new spectrum, or collect one in its place."), "collect", FL_CURE_FOR_ONE_VERSION, "--force",
  },
  [FL_PROBLEM_OTHER_SETTINGS] = {
    "other-settings", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("The spectrum was collected with other settings, or by an earlier version of Faultline."), N_ ("It still gives its old numbers until you collect it again."), "collect", FL_CURE_FOR_VERSIONS,
  },
  [FL_PROBLEM_UNTRIED] = {
    "untried", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("The fix or the triggering tests have changed since they were tried on this version."), NULL, "collect", FL_CURE_FOR_VERSIONS,
  },
  [FL_PROBLEM_OLD_SOFTENING] = {
    "out-of-date", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("The experiment on assertions is out of date."), NULL, "soften", FL_CURE_FOR_ONE_VERSION,
  },
  [FL_PROBLEM_OLD_RANKING] = {
    "out-of-date", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("An imported ranking is out of date: it was made for other files than the spectrum."), NULL, "import rankings", FL_CURE_FOR_ONE_VERSION, "--technique NAME --from FILE",
  },
  [FL_PROBLEM_NO_FAILING_TEST] = {
    "no-failing-test", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("No test of the attached vD4J fails because of the bug."), N_ ("Attach the right spectrum, or collect one in its place."), "collect", FL_CURE_FOR_ONE_VERSION, "--force",
  },
  [FL_PROBLEM_VD4J_FAULT_NOT_REACHED] = {
    "fault-not-reached", FL_SEVERITY_ERROR, FL_NEED_SPECTRA, N_ ("No failing test executes the fault on vD4J, so its rank says nothing."), N_ ("Look at the faulty lines, and choose others if they are wrong."), "add", FL_CURE_FOR_ONE_BUG, "--fault FILE:LINE",
  },
  [FL_PROBLEM_NO_FAULT_LINES] = {
    "fault-not-measured", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("No faulty line is among the measured lines, so there is no rank."), N_ ("Choose the lines, or check the settings “include” and “exclude”."), "add", FL_CURE_FOR_ONE_VERSION, "--fault FILE:LINE",
  },
  [FL_PROBLEM_FAULT_NOT_REACHED] = {
    "fault-not-reached", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("Tests fail, but none of them executes the fault, so its rank says nothing."), N_ ("“compare --require evidence” leaves such bugs out."), "tests", FL_CURE_FOR_ONE_VERSION,
  },
  [FL_PROBLEM_FAULT_ABSENT] = {
    "fault-absent", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("The faulty code is not in vBuggy, so there is no rank."), N_ ("If the fault was there on the day of the report, choose its lines. Otherwise check the report’s date."), "add", FL_CURE_FOR_ONE_VERSION, "--fault FILE:LINE",
  },
  [FL_PROBLEM_TRIGGERS_PASS] = {
    "triggers-pass", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("The triggering tests pass on vBuggy, so the bug may not have been there yet."), N_ ("Check the report’s date, or choose another commit as vBuggy."), "add", FL_CURE_FOR_ONE_BUG, "--vbuggy REV",
  },
  [FL_PROBLEM_ONLY_IN_SUITE] = {
    "only-in-suite", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("The whole suite shows the bug, but its triggering tests did not when they ran alone."), N_ ("They may be flaky, or rely on other classes. Read the study’s spectra/BUG/reproduction.log."), "check", FL_CURE_FOR_BUGS, "--reproduce",
  },
  [FL_PROBLEM_REBUILD_FAILED] = {
    "rebuild-failed", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("The latest build failed, so the numbers are those of an earlier spectrum."), N_ ("Read the study’s spectra/BUG/VERSION.failed.log, change the settings, and collect again."), "collect", FL_CURE_FOR_ONE_VERSION, "--force",
  },
  [FL_PROBLEM_OTHER_COMMIT] = {
    "other-commit", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("The spectrum was attached with another commit than the version’s."), N_ ("Attach the right spectrum, or collect one in its place."), "collect", FL_CURE_FOR_ONE_VERSION, "--force",
  },
  [FL_PROBLEM_OTHER_JDK] = {
    "other-jdk", FL_SEVERITY_WARNING, FL_NEED_JDK, N_ ("The tests ran on another JDK than they are meant for."), N_ ("Collect again once that JDK is installed, and the settings “jdk” and “java” choose no other."), "collect", FL_CURE_FOR_VERSIONS,
  },
  [FL_PROBLEM_OTHER_BUILD] = {
    "other-build", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("Defects4J’s Ant files did not build the version, so its libraries and its tests may differ."), N_ ("The study’s spectra/BUG/VERSION.log says why. If Ant was missing, install it and collect again."), "collect", FL_CURE_FOR_VERSIONS,
  },
  [FL_PROBLEM_OTHER_LIBRARIES] = {
    "other-libraries", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("Installed libraries took the place of those that the build file names, so tests may behave otherwise."), N_ ("Let Maven or Gradle build the project, or name the right jars with the setting “class-path”. Then collect again with --force."), "settings", FL_CURE_FOR_PROJECT,
  },
  [FL_PROBLEM_NO_BUBBLEWRAP] = {
    "no-bubblewrap", FL_SEVERITY_WARNING, FL_NEED_TOOLS, N_ ("Tests cannot be shut in, because bubblewrap is missing."), N_ ("Install the package bubblewrap before you collect."),
  },
  [FL_PROBLEM_NO_SANDBOX] = {
    "no-sandbox", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("The tests were not shut in, so the network or your files may have decided their outcomes."), N_ ("Collect again where bubblewrap works."), "collect", FL_CURE_FOR_ONE_VERSION, "--force",
  },
  [FL_PROBLEM_UNKNOWN_FAILURES] = {
    "unknown-failures", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("Failures count although it is not known whether the bug causes them."), N_ ("They were not run on the fix, or cannot be. Read their messages."), "tests", FL_CURE_FOR_ONE_VERSION,
  },
  [FL_PROBLEM_FLAKY_TESTS] = {
    "flaky-tests", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("Tests are flaky, so another run may give other ranks."), N_ ("The setting “exclude-tests” leaves them out."), "tests", FL_CURE_FOR_ONE_VERSION,
  },
  [FL_PROBLEM_UNFINISHED_TESTS] = {
    "unfinished-tests", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("Tests timed out or crashed, and some of their coverage is lost."), N_ ("Give them more time, or more memory with the setting “jvm-options”."), "collect", FL_CURE_FOR_ONE_VERSION, "--timeout SECONDS",
  },
  [FL_PROBLEM_FILES_LEFT_OUT] = {
    "files-left-out", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("Test files did not compile or load, and their tests are left out."), N_ ("The study’s spectra/BUG/VERSION.log names them all. Check the settings, or report them as left out."), "settings", FL_CURE_FOR_ONE_BUG,
  },
  [FL_PROBLEM_FILES_LOST] = {
    "files-lost", FL_SEVERITY_WARNING, FL_NEED_SPECTRA, N_ ("The tests ran without files whose contents the clone lacked."), N_ ("Clone the repository again, or run “git lfs fetch --all” if the files are in Git LFS. Then collect again."), "collect", FL_CURE_FOR_VERSIONS,
  },
  [FL_PROBLEM_DOUBTFUL_DATES] = {
    "doubtful-dates", FL_SEVERITY_WARNING, FL_NEED_DATES, N_ ("The report’s dates are doubtful, and the patterns and vBuggy rest on them."), N_ ("Read the report, and give other times if these are wrong."), "add", FL_CURE_FOR_ONE_BUG, "--reported TIME --resolved TIME",
  },
  [FL_PROBLEM_DOUBTFUL_FIX] = {
    "fix-rematched", FL_SEVERITY_WARNING, FL_NEED_HISTORY, N_ ("The fix was found by its time, because the repository has no commit with its id."), N_ ("Check that it is the right commit."), "timeline", FL_CURE_FOR_ONE_BUG,
  },
  [FL_PROBLEM_DOUBTFUL_TEST] = {
    "doubtful-test", FL_SEVERITY_WARNING, FL_NEED_TESTS, N_ ("The history of a triggering test is doubtful, and the patterns rest on it."), N_ ("Name the test with its package, and by the class that declares it."), "add", FL_CURE_FOR_ONE_BUG, "--test TEST",
  },
};

static void
free_problem (gpointer data)
{
  FlProblem *self = data;

  g_free (self->detail);
  g_free (self->summary);
  g_free (self->options);
  g_free (self);
}

GPtrArray *
fl_problems_new (void)
{
  return g_ptr_array_new_with_free_func (free_problem);
}

FlProblem *
fl_problems_add (GPtrArray *problems,
                 FlProblemKind kind,
                 const FlBug *bug,
                 FlVersion version,
                 char *detail)
{
  FlProblem *self = g_new0 (FlProblem, 1);

  self->kind = kind;
  self->bug = bug;
  self->version = version;
  self->detail = detail;
  g_ptr_array_add (problems, self);

  return self;
}

gboolean
fl_problems_have (GPtrArray *problems, FlProblemKind kind)
{
  for (guint i = 0; i < problems->len; i++)
    if (((FlProblem *) problems->pdata[i])->kind == kind)
      return TRUE;

  return FALSE;
}

guint
fl_problems_count_bugs (GPtrArray *problems)
{
  guint count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += i == 0
             || ((FlProblem *) problems->pdata[i])->bug
                    != ((FlProblem *) problems->pdata[i - 1])->bug;

  return count;
}

const FlProblemInfo *
fl_problem_get_info (const FlProblem *self)
{
  return &kinds[self->kind];
}

const char *
fl_problem_get_summary (const FlProblem *self)
{
  return self->summary != NULL ? self->summary : _ (kinds[self->kind].summary);
}

const char *
fl_problem_get_advice (const FlProblem *self)
{
  return kinds[self->kind].advice != NULL ? _ (kinds[self->kind].advice) : NULL;
}

char *
fl_problem_dup_subject (const FlProblem *self)
{
  return g_strjoin (" ", self->bug->name,
                    self->version != FL_N_VERSIONS ? fl_version_get_title (self->version) : NULL,
                    NULL);
}

gboolean
fl_problem_needs_permission (const FlProblem *self)
{
  return (self->kind == FL_PROBLEM_NO_JDK || self->kind == FL_PROBLEM_NO_TOOLS)
         && !fl_sandbox_check_host (NULL);
}

static void
add_once (GPtrArray *values, const char *value)
{
  if (!fl_strings_contain (values, value))
    g_ptr_array_add (values, (gpointer) value);
}

/* Appends @option once for each of @values. If there are several, a @placeholder (nullable) stands
 * for them. */
static void
append_option (GString *line, const char *option, const char *placeholder, GPtrArray *values)
{
  if (placeholder != NULL && values->len > 1)
    g_string_append_printf (line, " %s %s", option, placeholder);
  else
    for (guint i = 0; i < values->len; i++)
      {
        g_string_append_printf (line, " %s ", option);
        fl_text_append_shell_word (line, values->pdata[i]);
      }
}

char *
fl_problems_dup_command (const FlProblem *const *problems,
                         guint n_problems,
                         FlStudy *study,
                         gboolean by_project)
{
  const FlProblemInfo *info = fl_problem_get_info (problems[0]);
  gboolean takes_many = info->scope == FL_CURE_FOR_BUGS || info->scope == FL_CURE_FOR_VERSIONS;
  const char *folder = fl_study_get_folder (study);
  gboolean names_projects = info->scope == FL_CURE_FOR_PROJECT || (takes_many && by_project);
  gboolean names_versions = info->scope == FL_CURE_FOR_VERSIONS
                            || info->scope == FL_CURE_FOR_ONE_VERSION;
  const char *options = problems[0]->options != NULL ? problems[0]->options : info->options;
  g_autoptr (GPtrArray) subjects = g_ptr_array_new ();
  g_autoptr (GPtrArray) versions = g_ptr_array_new ();
  g_autofree char *program = NULL;
  GString *line;

  if (fl_problem_needs_permission (problems[0]))
    return g_strdup (fl_sandbox_get_host_grant ());
  if (info->verb == NULL)
    return NULL;

  program = fl_sandbox_is_active () ? fl_sandbox_dup_command ("faultline-cli")
                                    : g_strdup ("faultline-cli");
  line = g_string_new (NULL);
  g_string_printf (line, "%s %s %s", program, info->verb, *folder == '-' ? "./" : "");
  fl_text_append_shell_word (line, folder);

  for (guint i = 0; i < n_problems; i++)
    {
      add_once (subjects,
                names_projects ? problems[i]->bug->project->name : problems[i]->bug->name);
      if (names_versions)
        add_once (versions, fl_version_names[problems[i]->version]);
      if (g_strcmp0 (problems[i]->options, problems[0]->options) != 0)
        options = info->options;
    }

  if (names_projects)
    append_option (line, "--project", takes_many ? NULL : "PROJECT", subjects);
  else
    append_option (line, "--bug", takes_many ? NULL : "BUG", subjects);
  append_option (line, "--version", takes_many ? NULL : "VERSION", versions);
  if (options != NULL)
    g_string_append_printf (line, " %s", options);

  return g_string_free (line, FALSE);
}

#include "study/fl-bug-java.h"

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

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-warning.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *description;
} warning_texts[FL_N_WARNINGS] = {
  { "report-after-fix", N_ ("The report is dated after the fix.") },
  { "empty-window",
    N_ ("The report was resolved no later than it was made, so Chen et al.’s window is empty.") },
  { "fix-after-resolution", N_ ("The fix was written after the report was resolved.") },
  { "shared-report",
    N_ ("Other bugs link to the same report, so its dates may not be this bug’s.") },
  { "fix-rematched",
    N_ ("The fix was found by its time, because the repository has no commit with its id.") },
  { "test-not-found", N_ ("A triggering test is not in the fix commit.") },
  { "ambiguous-test", N_ ("Several classes have a triggering test of this name.") },
  { "history-cut", N_ ("The clone is shallow, so a test may be older than it seems.") },
  { "resolution-estimated",
    N_ ("The tracker does not date the resolution, so the last comment stands for it.") },
  { "tests-proposed",
    N_ ("The tests are those that the fix touches, and may not be the ones that fail.") },
  { "not-in-git",
    N_ ("The fix is a revision in Subversion, and only git histories can be mined.") },
};

char *
fl_warnings_to_string (guint warnings)
{
  GString *text = g_string_new (NULL);

  for (FlWarning warning = 0; warning < FL_N_WARNINGS; warning++)
    if (warnings & 1U << warning)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ";" : "", warning_texts[warning].name);

  return g_string_free (text, text->len == 0);
}

const char *
fl_warning_describe (FlWarning warning)
{
  return _ (warning_texts[warning].description);
}

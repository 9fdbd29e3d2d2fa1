/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "techniques/fl-report-input.h"

#include <glib/gi18n.h>

#include "techniques/fl-stack-trace.h"

gboolean
fl_report_input_load (const FlBugVersion *subject, FlBugReport **report, GError **error)
{
  *report = NULL;

  return subject->study == NULL || fl_bug_report_load (subject->study, subject->bug, report, error);
}

GArray *
fl_report_input_find_frames (const FlBugVersion *subject, GError **error)
{
  g_autoptr (FlBugReport) report = NULL;

  if (!fl_report_input_load (subject, &report, error))
    return NULL;

  return fl_stack_trace_find_frames (report != NULL ? report->text : "",
                                     subject->measurement->spectrum);
}

const char *
fl_report_input_describe_absence (void)
{
  return _ ("the text of the bug’s report is not known. “dates --texts” fetches it, and “import "
            "reports” reads published ones.");
}

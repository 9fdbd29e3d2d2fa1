/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-journal.h"
#include "study/fl-study.h"

/* What the report of a bug says, as plain text. */
typedef struct
{
  char *title; /* one line, which may be empty */
  char *text;
  char *fetched_from; /* the report's address if a tracker gave it; NULL if it was imported */
} FlBugReport;

/* Keeps the first line of @title that is not blank, and gives @text Unix line endings. */
FlBugReport *fl_bug_report_new (const char *title, const char *text, const char *fetched_from);
void fl_bug_report_free (FlBugReport *self);

/* Sets *@report to NULL if the study has none, or if it was fetched from another address than the
 * bug has now. */
gboolean fl_bug_report_load (FlStudy *study,
                             const FlBug *bug,
                             FlBugReport **report,
                             GError **error);
gboolean fl_bug_report_save (const FlBugReport *self,
                             FlStudy *study,
                             const FlBug *bug,
                             FlJournal *journal,
                             GError **error);
gboolean fl_bug_report_remove (FlStudy *study, const FlBug *bug, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBugReport, fl_bug_report_free)

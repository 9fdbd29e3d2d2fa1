/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fl-case.h"
#include "model/fl-job-queue.h"
#include "model/fl-loaded-study.h"

/* The state of one window. Pages and widgets bind to its properties:
 *
 *   view-options  the user's choices
 *   jobs          the queue of jobs; the study is read again whenever they change it
 *   loaded-study  the study, or NULL while none is open
 *   bugs          a GListModel of the study's FlBugItem
 *   bug           the selected FlBugItem, or NULL
 *   case          the FlCase of that bug; it is computed in a thread, and follows a moment later
 *   comparison    the FlComparison of all bugs, or NULL while it is computed. Its first formula is
 *                 the chosen one, and the main formulas follow.
 *
 * The signal "opened" ends each fl_session_open(). It has an error message, or NULL. */
#define FL_TYPE_SESSION (fl_session_get_type ())
G_DECLARE_FINAL_TYPE (FlSession, fl_session, FL, SESSION, GObject)

#define FL_TYPE_COMPARISON (fl_comparison_get_type ())
GType fl_comparison_get_type (void);

/* Reads a study or a spectrum in a thread, and selects @bug (nullable). @results (nullable) has the
 * tests' outcomes for coverage that lacks them. If the study cannot be read, the session stays as
 * it was. If it only lacks @bug, that is an error too, but the study is open. */
void fl_session_open (FlSession *self, const char *path, const char *results, const char *bug);

/* Opens the @spectrum that running the tests of the folder @project gave. If that file is open
 * already, it is read again, and "opened" is emitted only for an error. */
void fl_session_open_run (FlSession *self, const char *spectrum, const char *project);

/* The session also does this by itself when another program changes the study. */
void fl_session_reload (FlSession *self);
void fl_session_close (FlSession *self);

/* Returns the path that was just refused because it has coverage but no outcomes, or NULL. */
const char *fl_session_get_incomplete (FlSession *self);

/* Reads a standalone spectrum again, with the source in @folder. */
void fl_session_set_sources (FlSession *self, const char *folder);

FlViewOptions *fl_session_get_view_options (FlSession *self);
FlJobQueue *fl_session_get_jobs (FlSession *self);
FlLoadedStudy *fl_session_get_loaded_study (FlSession *self);
GListModel *fl_session_get_bugs (FlSession *self);
FlBugItem *fl_session_get_bug (FlSession *self);
void fl_session_set_bug (FlSession *self, FlBugItem *item);

/* Leaves a test of the selected bug out of its case, or takes it back. That lasts until another bug
 * is selected, and changes neither the study nor the comparison. */
void fl_session_toggle_test (FlSession *self, FlVersion version, guint test);
gboolean fl_session_omits_test (FlSession *self, FlVersion version, guint test);
void fl_session_restore_tests (FlSession *self);

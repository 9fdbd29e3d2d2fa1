/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fl-session.h"

/* A new window says "Opening…" until something is opened or the study is closed. */
#define FL_TYPE_WINDOW (fl_window_get_type ())
G_DECLARE_FINAL_TYPE (FlWindow, fl_window, FL, WINDOW, AdwApplicationWindow)

/* Opens a study or a spectrum, and shows @bug on the page called @view. Both may be NULL. For
 * the folder of a project, it asks whether to run the tests. */
void fl_window_open (FlWindow *self, const char *path, const char *bug, const char *view);

/* Whether @path is the folder of a project, and not a study or a spectrum. */
gboolean fl_window_would_run (const char *path);

/* Opens coverage that has no outcomes, with the tests' @results. */
void fl_window_open_coverage (FlWindow *self,
                              const char *path,
                              const char *results,
                              const char *view);
void fl_window_close_study (FlWindow *self);

/* Returns the window that @widget, or the dialog around @widget, belongs to. */
FlWindow *fl_window_find (gpointer widget);

FlSession *fl_window_get_session (FlWindow *self);

/* Returns the study's folder, or NULL if no study or only a standalone spectrum is open. */
const char *fl_window_get_folder (FlWindow *self);

/* These two are fl_bug_list_dup_listed() and fl_bug_list_set_names() for the sidebar. */
GStrv fl_window_dup_listed_bugs (FlWindow *self);
void fl_window_list_bugs (FlWindow *self, const char *title, GStrv names);

/* Takes over @command, and queues it as a job with @title. A toast tells if it fails or warns. */
FlJob *fl_window_run_command (FlWindow *self,
                              FlJobLane lane,
                              FlCommandLine *command,
                              const char *title);

/* The same for a short command that edits the open study. What it does can be undone. */
void fl_window_edit (FlWindow *self, FlCommandLine *command, const char *title);

/* Closes what is open, runs the tests of the project in @folder, and shows their spectrum. It takes
 * over @command, which is a "run" for that folder, or NULL for the defaults. */
void fl_window_run_project (FlWindow *self, const char *folder, FlCommandLine *command);

/* Takes over the command @undo, and offers it in a toast with the plain text @done. If @done is
 * NULL there is no toast, but the action win.undo still runs the command. */
void fl_window_offer_undo (FlWindow *self, const char *done, FlCommandLine *undo);

/* The same, for a job that undoes an edit. */
void fl_window_offer_undo_job (FlWindow *self, const char *done, FlJob *undo);

/* Shows @text, which is not markup. */
void fl_window_toast (FlWindow *self, const char *text);

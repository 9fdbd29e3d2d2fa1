/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fl-study-view.h"
#include "fl-window.h"

struct _FlWindow
{
  AdwApplicationWindow parent_instance;

  FlSession *session;
  AdwToastOverlay *toasts;
  FlStudyView *study_view; /* NULL while no study is open */
  char *view;              /* the name of the page to show once the study is open */
  FlStudyView *spare;      /* It is made while the study is being read. */
  guint spare_idle;
  gboolean is_drawn; /* The first frame is on the screen, and a study can be shown. */
  GPtrArray *undos;  /* (element-type FlJob), with the latest last */
  AdwToast *undo_toast;
  gboolean may_close;

  /* These are NULL unless the window shows, or is waiting for, a run of a project's tests. */
  FlJob *run_job;
  char *run_folder;
  FlWorkspace *run_workspace;
};

void fl_window_add_actions (FlWindow *self);
void fl_window_update_actions (FlWindow *self);
void fl_window_undo (FlWindow *self);
void fl_window_show_message (FlWindow *self, const char *heading, const char *details);
void fl_window_run_again (FlWindow *self);
void fl_window_forget_run (FlWindow *self);

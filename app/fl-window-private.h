#pragma once

#include "fl-bug-list.h"
#include "fl-source-page.h"
#include "fl-window.h"
#include "model/fl-job.h"

G_BEGIN_DECLS

struct _FlWindow
{
  AdwApplicationWindow parent_instance;

  FlSession *session;
  GCancellable *cancellable; /* cancelled when the window closes */
  FlJob *job;                /* the one that is changing the study, or NULL */
  GtkFileChooserNative *chooser;

  AdwToastOverlay *toasts;
  GtkStack *screens;
  AdwViewStack *views;
  FlBugList *bug_list;
  FlSourcePage *source_page;
  GtkLabel *bug_name;
  GtkLabel *finding;
  GtkLabel *description;
  GtkMenuButton *formula_button;
  GtkRevealer *job_bar;
  GtkProgressBar *job_progress;
  GMenu *formula_menu;
};

void fl_window_add_actions (FlWindow *self);
void fl_window_update_actions (FlWindow *self);

void fl_window_ask_to_collect (FlWindow *self);

/* @details is plain text. The first makes a dialog without buttons. */
AdwMessageDialog *fl_window_new_dialog (FlWindow *self, const char *heading, const char *details);
void fl_window_tell (FlWindow *self, const char *heading, const char *details);

G_END_DECLS

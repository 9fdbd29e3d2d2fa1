#pragma once

#include <adwaita.h>

#include "model/fl-session.h"

G_BEGIN_DECLS

#define FL_TYPE_WINDOW (fl_window_get_type ())
G_DECLARE_FINAL_TYPE (FlWindow, fl_window, FL, WINDOW, AdwApplicationWindow)

/* The values of the action win.view. */
extern const char *const fl_view_names[];

FlWindow *fl_window_new (GtkApplication *application);
FlSession *fl_window_get_session (FlWindow *self);

/* @bug may be NULL. */
void fl_window_open (FlWindow *self, const char *path, const char *bug);

/* Writes the figure of the view that is showing. */
void fl_window_export (FlWindow *self, const char *path);

/* Mines the selected bug's project, from @repository unless that is NULL. */
void fl_window_mine (FlWindow *self, const char *repository);

G_END_DECLS

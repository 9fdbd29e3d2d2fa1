#pragma once

#include <gtksourceview/gtksource.h>

G_BEGIN_DECLS

/* Two states of a piece of code in one, with removed and added lines marked by sign and colour. */
#define FL_TYPE_DIFF_VIEW (fl_diff_view_get_type ())
G_DECLARE_FINAL_TYPE (FlDiffView, fl_diff_view, FL, DIFF_VIEW, GtkSourceView)

/* Adds a diff below those that it shows, under @heading unless that is NULL. @path tells the
 * language. */
void fl_diff_view_append (FlDiffView *self,
                          const char *heading,
                          const char *before,
                          const char *after,
                          const char *path);

/* The same for what fl_diff_unify() has made. */
void fl_diff_view_append_unified (FlDiffView *self,
                                  const char *heading,
                                  const char *diff,
                                  const char *path);
void fl_diff_view_clear (FlDiffView *self);

G_END_DECLS

#pragma once

#include <gio/gio.h>

#include "model/fl-case.h"

G_BEGIN_DECLS

/* What one window is looking at. Every view follows its properties:
 *
 *   title     the study's name, or NULL while none is open
 *   bug       the selected FlBugItem, or NULL
 *   formula   a formula's name, and
 *   ties      a tie rule's
 *   case      the FlCase for those three, which follows them a moment later */
#define FL_TYPE_SESSION (fl_session_get_type ())
G_DECLARE_FINAL_TYPE (FlSession, fl_session, FL, SESSION, GObject)

FlSession *fl_session_new (void);

/* Reads the study at @path, and selects @bug; for NULL, the first bug that has a spectrum. After an
 * error in the study the session is as it was. A bug that it lacks is an error too, but leaves it
 * open. */
void fl_session_open_async (FlSession *self,
                            const char *path,
                            const char *bug,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data);
gboolean fl_session_open_finish (FlSession *self, GAsyncResult *result, GError **error);

/* NULL while none is open. */
FlStudy *fl_session_get_study (FlSession *self);

/* Of FlBugItem. */
GListModel *fl_session_get_bugs (FlSession *self);

FlBugItem *fl_session_get_bug (FlSession *self);
void fl_session_set_bug (FlSession *self, FlBugItem *item);

FlFormula *fl_session_get_formula (FlSession *self);
FlTieRule fl_session_get_ties (FlSession *self);
FlCase *fl_session_get_case (FlSession *self);

G_END_DECLS

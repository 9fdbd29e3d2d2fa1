#pragma once

#include <gio/gio.h>

#include "history/fl-repository.h"

G_BEGIN_DECLS

/* The FlCommit of at most @most commits: the one that @text names, and then the newest, on any
 * branch, whose message or author has all its words in any letter case. */
GPtrArray *fl_repository_search (FlRepository *self,
                                 const char *text,
                                 guint most,
                                 GCancellable *cancellable,
                                 GError **error);

/* Whether @ancestor is @revision or one of its ancestors. FALSE if there is no telling. */
gboolean fl_repository_has_ancestor (FlRepository *self,
                                     const char *revision,
                                     const char *ancestor);

G_END_DECLS

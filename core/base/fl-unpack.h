#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Whether @path is a tar or zip archive, compressed or not. */
gboolean fl_unpack_detect (const char *path);

/* Writes its ordinary files into @folder. One whose name would lead out of that is an error, and so
 * is an archive that expands past the limit. */
gboolean fl_unpack (const char *path,
                    const char *folder,
                    GCancellable *cancellable,
                    GError **error);

G_END_DECLS

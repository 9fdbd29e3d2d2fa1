#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Many files that go into a folder together or not at all. Their checksums are kept there in
 * SHA256SUMS, by which a later parcel knows what it may replace or remove. Threads may share one.
 */
typedef struct _FlParcel FlParcel;

FlParcel *fl_parcel_new (const char *folder, GError **error);

/* Discards whatever was not delivered. */
void fl_parcel_free (FlParcel *self);

/* @path is relative. The second takes over @text. */
gboolean fl_parcel_add (FlParcel *self, const char *path, GBytes *contents, GError **error);
gboolean fl_parcel_take_text (FlParcel *self, const char *path, char *text, GError **error);

/* Fails, and changes nothing, if it would replace a file that the user wrote or edited. */
gboolean fl_parcel_deliver (FlParcel *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlParcel, fl_parcel_free)

G_END_DECLS

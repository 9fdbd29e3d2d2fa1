#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Short work in a thread, of which only the latest counts. */
typedef struct
{
  void (*work) (gpointer data, GCancellable *cancellable, GError **error);
  void (*done) (gpointer owner, gpointer data, const GError *error); /* in the caller's context */
  GDestroyNotify clear;                                              /* in either thread */
  gsize size;                                                        /* of the data */
} FlErrand;

/* Cancels the one in *@slot and starts another, with a copy of @data. One that is cancelled is
 * never done, so @owner need only cancel it before it goes. */
void fl_errand_start (GCancellable **slot,
                      const FlErrand *errand,
                      gpointer owner,
                      gconstpointer data);
void fl_errand_cancel (GCancellable **slot);

G_END_DECLS

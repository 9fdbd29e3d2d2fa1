#include "base/fl-digest.h"

#include <glib/gi18n.h>

#define MOST_OF_A_KIND 3

struct _FlDigest
{
  FlProgress inner;
  const FlProgress *outer;
  GHashTable *counts;
  guint n_held;
};

static gboolean
admit (const char *format, gpointer data)
{
  FlDigest *self = data;
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, format));

  g_hash_table_insert (self->counts, (gpointer) format, GUINT_TO_POINTER (count + 1));
  self->n_held += count >= MOST_OF_A_KIND;

  return count < MOST_OF_A_KIND;
}

FlDigest *
fl_digest_new (const FlProgress *progress)
{
  FlDigest *self = g_new0 (FlDigest, 1);

  if (progress != NULL)
    self->inner = (FlProgress){ progress->step, progress->warn, progress->data, admit, self };
  self->outer = progress;
  self->counts = g_hash_table_new (NULL, NULL);

  return self;
}

void
fl_digest_free (FlDigest *self)
{
  if (self->n_held > 0)
    fl_progress_warn (
        self->outer,
        ngettext ("%u more warning like these is not shown. With --bug, a bug’s are.",
                  "%u more warnings like these are not shown. With --bug, a bug’s are.",
                  self->n_held),
        self->n_held);

  g_hash_table_unref (self->counts);
  g_free (self);
}

const FlProgress *
fl_digest_get_progress (FlDigest *self)
{
  return &self->inner;
}

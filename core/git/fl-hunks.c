/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-hunks.h"

#include "git/fl-git.h"

typedef struct
{
  GBytes *bytes;
  GArray *starts; /* the offset of each line, and of the end */
} Side;

struct _FlHunks
{
  Side before;
  Side after;
  GArray *hunks;
};

static const char *
get_text (GBytes *bytes)
{
  return g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "";
}

static Side
make_side (GBytes *bytes)
{
  Side side = { g_bytes_ref (bytes), g_array_new (FALSE, FALSE, sizeof (gsize)) };
  const char *text = get_text (bytes);
  gsize size = g_bytes_get_size (bytes);

  for (gsize i = 0; i <= size; i++)
    if (i == 0 || i == size || text[i - 1] == '\n')
      g_array_append_val (side.starts, i);

  return side;
}

static int
add_hunk (const git_diff_delta *delta, const git_diff_hunk *found, void *hunks)
{
  /* Where a hunk has no lines, git gives the line before it. */
  FlHunk hunk = { found->old_start - (found->old_lines > 0), found->old_lines,
                  found->new_start - (found->new_lines > 0), found->new_lines };

  g_array_append_val (hunks, hunk);

  return 0;
}

static gboolean
is_text (GBytes *bytes)
{
  return memchr (get_text (bytes), '\0', g_bytes_get_size (bytes)) == NULL;
}

FlHunks *
fl_hunks_new (GBytes *before, GBytes *after)
{
  g_autoptr (GArray) hunks = g_array_new (FALSE, FALSE, sizeof (FlHunk));
  git_diff_options options;
  FlHunks *self;

  fl_git_start ();
  git_diff_options_init (&options, GIT_DIFF_OPTIONS_VERSION);
  options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
  options.context_lines = 0;
  if (!is_text (before) || !is_text (after)
      || git_diff_buffers (get_text (before), g_bytes_get_size (before), NULL, get_text (after),
                           g_bytes_get_size (after), NULL, &options, NULL, NULL, add_hunk, NULL,
                           hunks)
             < 0)
    return NULL;

  self = g_new0 (FlHunks, 1);
  *self = (FlHunks){ make_side (before), make_side (after), g_steal_pointer (&hunks) };

  return self;
}

void
fl_hunks_free (FlHunks *self)
{
  g_bytes_unref (self->before.bytes);
  g_bytes_unref (self->after.bytes);
  g_array_unref (self->before.starts);
  g_array_unref (self->after.starts);
  g_array_unref (self->hunks);
  g_free (self);
}

guint
fl_hunks_get_count (FlHunks *self)
{
  return self->hunks->len;
}

const FlHunk *
fl_hunks_get (FlHunks *self, guint index)
{
  return &g_array_index (self->hunks, FlHunk, index);
}

static void
append_lines (GString *text, const Side *side, guint first, guint limit)
{
  gsize start = g_array_index (side->starts, gsize, first);

  g_string_append_len (text, get_text (side->bytes) + start,
                       (gssize) (g_array_index (side->starts, gsize, limit) - start));
}

GBytes *
fl_hunks_apply (FlHunks *self, const char *chosen)
{
  GString *text = g_string_new (NULL);
  guint done = 0;

  for (guint i = 0; i < self->hunks->len; i++)
    if (chosen[i] == '1')
      {
        const FlHunk *hunk = fl_hunks_get (self, i);

        append_lines (text, &self->before, done, hunk->old_start);
        append_lines (text, &self->after, hunk->new_start, hunk->new_start + hunk->n_new);
        done = hunk->old_start + hunk->n_old;
      }
  append_lines (text, &self->before, done, self->before.starts->len - 1);

  return g_string_free_to_bytes (text);
}

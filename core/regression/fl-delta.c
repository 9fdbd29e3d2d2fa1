/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "regression/fl-delta.h"

#include <glib/gi18n.h>

#include "base/fl-encoding.h"
#include "git/fl-diff.h"
#include "git/fl-hunks.h"
#include "git/fl-tree-diff.h"
#include "regression/fl-search.h"

const char *const fl_change_kind_names[] = {
  "edited", "added", "deleted", "renamed", "mode", NULL
};

FlChange *
fl_change_new (FlChangeKind kind, const char *path)
{
  FlChange *self = g_new0 (FlChange, 1);

  self->kind = kind;
  self->path = g_utf8_make_valid (path, -1);
  self->lines = g_array_new (FALSE, FALSE, sizeof (guint));

  return self;
}

void
fl_change_free (FlChange *self)
{
  g_free (self->path);
  g_free (self->old_path);
  g_free (self->diff);
  g_free (self->hash);
  g_array_unref (self->lines);
  g_free (self);
}

char *
fl_change_dup_name (const FlChange *self)
{
  return self->line > 0 ? g_strdup_printf ("%s:%u", self->path, self->line) : g_strdup (self->path);
}

char *
fl_change_describe (const FlChange *self)
{
  static const char *const words[] = {
    [FL_CHANGE_EDITED] = N_ ("edited"),
    [FL_CHANGE_ADDED] = N_ ("added"),
    [FL_CHANGE_DELETED] = N_ ("deleted"),
    [FL_CHANGE_MODE] = N_ ("has another file mode"),
  };

  return self->kind == FL_CHANGE_RENAMED ? g_strdup_printf (_ ("renamed from %s"), self->old_path)
                                         : g_strdup (_ (words[self->kind]));
}

char *
fl_changes_join (GPtrArray *changes, const char *subset)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    if (fl_subset_has (subset, i))
      {
        g_autofree char *name = fl_change_dup_name (changes->pdata[i]);

        if (text->len > 0)
          g_string_append_c (text, ';');
        for (const char *c = name; *c != '\0'; c++)
          g_string_append_printf (text, "%s%c", *c == ';' || *c == '\\' ? "\\" : "", *c);
      }

  return g_string_free (text, FALSE);
}

#define CONTEXT_LINES 3
#define MOST_DIFF_LINES 500

const char *const fl_granularity_names[] = { "file", "hunk", NULL };

/* The changes to one file: first any change to the file as a whole, and then one for each hunk. */
typedef struct
{
  const FlFileDiff *file;
  guint first; /* the index of its first change */
  gboolean has_whole;
  FlHunks *hunks; /* NULL if the change to the whole file includes its contents */
} Edit;

struct _FlDelta
{
  FlSnapshot *good;
  FlSnapshot *bad;
  GArray *files;
  GArray *edits;
  GPtrArray *changes;
};

static void
clear_edit (gpointer edit)
{
  g_clear_pointer (&((Edit *) edit)->hunks, fl_hunks_free);
}

static char *
unify (GBytes *before, GBytes *after)
{
  g_autofree char *old_text = fl_text_decode_bytes (before);
  g_autofree char *new_text = fl_text_decode_bytes (after);
  g_autofree char *diff = fl_diff_unify (old_text, new_text, CONTEXT_LINES);
  guint n_lines = 0;

  if (g_str_equal (old_text, new_text))
    return NULL;

  for (const char *end = diff; (end = strchr (end, '\n')) != NULL; end++)
    if (++n_lines == MOST_DIFF_LINES)
      return g_strdup_printf ("%.*s\n⋯\n", (int) (end - diff), diff);

  return g_steal_pointer (&diff);
}

static void
note_lines (FlChange *change, const FlHunk *hunk)
{
  guint first = hunk->n_new > 0 ? hunk->new_start + 1 : MAX (hunk->new_start, 1);

  for (guint line = first; line <= hunk->new_start + MAX (hunk->n_new, 1); line++)
    g_array_append_val (change->lines, line);
}

static FlChange *
add_change (FlDelta *self, FlChangeKind kind, const FlFileDiff *file, const char *hash)
{
  FlChange *change = fl_change_new (kind, file->new_path != NULL ? file->new_path : file->old_path);

  change->hash = g_strdup (hash);
  if (kind == FL_CHANGE_RENAMED)
    change->old_path = g_utf8_make_valid (file->old_path, -1);
  g_ptr_array_add (self->changes, change);

  return change;
}

static FlChangeKind
classify (FlDelta *self, const FlFileDiff *file)
{
  if (file->old_path == NULL)
    return FL_CHANGE_ADDED;
  if (file->new_path == NULL)
    return FL_CHANGE_DELETED;
  if (!g_str_equal (file->old_path, file->new_path))
    return FL_CHANGE_RENAMED;

  return fl_snapshot_get_kind (self->good, file->old_path)
                 == fl_snapshot_get_kind (self->bad, file->new_path)
             ? FL_CHANGE_EDITED
             : FL_CHANGE_MODE;
}

static GBytes *
read_side (FlSnapshot *tree, const char *path, GError **error)
{
  return path != NULL ? fl_snapshot_read (tree, path, error) : g_bytes_new_static ("", 0);
}

static gboolean
can_be_split (FlDelta *self, const FlFileDiff *file)
{
  return file->old_path != NULL && file->new_path != NULL
         && fl_snapshot_get_kind (self->good, file->old_path) != FL_FILE_LINK
         && fl_snapshot_get_kind (self->bad, file->new_path) != FL_FILE_LINK;
}

static void
add_hunks (FlDelta *self, const Edit *edit, GBytes *before, const char *hash)
{
  guint n_hunks = fl_hunks_get_count (edit->hunks);

  for (guint i = 0; i < n_hunks; i++)
    {
      FlChange *change = add_change (self, FL_CHANGE_EDITED, edit->file, hash);
      g_autofree char *only = fl_subset_new (n_hunks, FALSE);
      g_autoptr (GBytes) after = NULL;

      only[i] = '1';
      after = fl_hunks_apply (edit->hunks, only);
      change->line = fl_hunks_get (edit->hunks, i)->new_start + 1;
      change->diff = unify (before, after);
      note_lines (change, fl_hunks_get (edit->hunks, i));
    }
}

static gboolean
add_file (FlDelta *self, const FlFileDiff *file, FlGranularity granularity, GError **error)
{
  g_autoptr (GBytes) before = read_side (self->good, file->old_path, error);
  g_autoptr (GBytes) after = before != NULL ? read_side (self->bad, file->new_path, error) : NULL;
  g_autoptr (FlHunks) hunks = after != NULL ? fl_hunks_new (before, after) : NULL;
  g_autofree char *hash = after != NULL && file->new_path != NULL
                              ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, after)
                              : NULL;
  FlChangeKind kind = classify (self, file);
  Edit edit = { file, self->changes->len };

  if (after == NULL)
    return FALSE;

  if (granularity == FL_GRANULARITY_HUNK && can_be_split (self, file))
    edit.hunks = g_steal_pointer (&hunks);
  edit.has_whole = edit.hunks == NULL || kind != FL_CHANGE_EDITED;
  g_array_append_val (self->edits, edit);

  if (edit.has_whole)
    {
      FlChange *whole = add_change (self, kind, file, hash);

      whole->diff = hunks != NULL ? unify (before, after) : NULL;
      for (guint i = 0; hunks != NULL && file->new_path != NULL && i < fl_hunks_get_count (hunks);
           i++)
        note_lines (whole, fl_hunks_get (hunks, i));
    }
  if (edit.hunks != NULL)
    add_hunks (self, &edit, before, hash);

  return TRUE;
}

FlDelta *
fl_delta_new (FlSnapshot *good, FlSnapshot *bad, FlGranularity granularity, GError **error)
{
  g_autoptr (FlDelta) self = g_new0 (FlDelta, 1);

  self->good = good;
  self->bad = bad;
  self->files = fl_tree_diff (good, bad);
  self->edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  self->changes = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_change_free);
  g_array_set_clear_func (self->edits, clear_edit);

  for (guint i = 0; i < self->files->len; i++)
    if (!add_file (self, &g_array_index (self->files, FlFileDiff, i), granularity, error))
      return NULL;

  return g_steal_pointer (&self);
}

void
fl_delta_free (FlDelta *self)
{
  g_ptr_array_unref (self->changes);
  g_array_unref (self->edits);
  g_array_unref (self->files);
  g_free (self);
}

GPtrArray *
fl_delta_get_changes (FlDelta *self)
{
  return self->changes;
}

static void
apply_edit (FlDelta *self, const Edit *edit, const char *subset, FlSnapshot *tree)
{
  gboolean is_whole = edit->has_whole && fl_subset_has (subset, edit->first);
  const char *path = is_whole ? edit->file->new_path : edit->file->old_path;
  g_autoptr (GBytes) contents = NULL;

  if (is_whole && edit->file->old_path != NULL)
    fl_snapshot_put (tree, edit->file->old_path, NULL);
  if (is_whole && path != NULL)
    fl_snapshot_take (tree, self->bad, path);
  if (edit->hunks == NULL)
    return;

  contents = fl_hunks_apply (edit->hunks, subset + edit->first + edit->has_whole);
  fl_snapshot_rewrite (tree, path, contents);
}

static gboolean
lies_within_a_file (FlSnapshot *tree, const char *path)
{
  g_autofree char *folder = g_strdup (path);
  char *slash;

  while (path != NULL && fl_snapshot_has (tree, path) && (slash = strrchr (folder, '/')) != NULL)
    {
      *slash = '\0';
      if (fl_snapshot_has (tree, folder))
        return TRUE;
    }

  return FALSE;
}

FlSnapshot *
fl_delta_apply (FlDelta *self, const char *subset)
{
  g_autoptr (FlSnapshot) tree = fl_snapshot_copy (self->good);

  for (guint i = 0; i < self->edits->len; i++)
    apply_edit (self, &g_array_index (self->edits, Edit, i), subset, tree);

  for (guint i = 0; i < self->files->len; i++)
    if (lies_within_a_file (tree, g_array_index (self->files, FlFileDiff, i).old_path)
        || lies_within_a_file (tree, g_array_index (self->files, FlFileDiff, i).new_path))
      return NULL;

  return g_steal_pointer (&tree);
}

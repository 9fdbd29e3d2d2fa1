/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-patch.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"

/* A line with its line break, if it has one. */
typedef struct
{
  const char *start;
  gsize length;
  char sign; /* in a hunk: ' ', '-' or '+' */
} Line;

typedef struct
{
  guint place; /* in the patch */
  guint start; /* the number of the file's lines before it */
  guint n_old;
  GArray *lines;
} Hunk;

typedef struct
{
  guint place;
  char *old_path; /* NULL for a new file */
  char *new_path; /* NULL for one that is deleted */
  GArray *hunks;
} Change;

struct _FlPatch
{
  char *name;
  GBytes *text;
  GArray *changes;
};

static GArray *
split_lines (GBytes *bytes)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  for (gsize at = 0; at < size;)
    {
      const char *end = memchr (text + at, '\n', size - at);
      Line line = { text + at, end != NULL ? (gsize) (end + 1 - (text + at)) : size - at };

      g_array_append_val (lines, line);
      at += line.length;
    }

  return lines;
}

static gsize
length_without_break (const Line *line)
{
  gsize length = line->length;

  while (length > 0 && (line->start[length - 1] == '\n' || line->start[length - 1] == '\r'))
    length--;

  return length;
}

static gboolean
starts_with (GArray *lines, guint index, const char *prefix)
{
  const Line *line = index < lines->len ? &g_array_index (lines, Line, index) : NULL;

  return line != NULL && line->length >= strlen (prefix)
         && memcmp (line->start, prefix, strlen (prefix)) == 0;
}

/* Reads what follows "--- " or "+++ ". A tab sets off a time or a revision. */
static char *
read_path (const Line *line)
{
  g_autofree char *path = g_strndup (line->start + 4, MAX (length_without_break (line), 4) - 4);

  path[strcspn (path, "\t")] = '\0';
  if (path[0] == '"' && strlen (path) > 1 && g_str_has_suffix (path, "\"")
      && !g_str_has_suffix (path, "\\\""))
    {
      path[strlen (path) - 1] = '\0';
      return g_strcompress (path + 1);
    }

  return g_str_equal (path, "/dev/null") ? NULL : g_steal_pointer (&path);
}

/* Reads "START[,COUNT]" after @mark, and returns what follows, or NULL. */
static const char *
read_range (const char *p, const char *mark, guint *start, guint *count)
{
  char *end;

  if (p == NULL || !g_str_has_prefix (p, mark) || !g_ascii_isdigit (p[strlen (mark)]))
    return NULL;

  *start = MIN (g_ascii_strtoull (p + strlen (mark), &end, 10), G_MAXINT);
  *count = *end == ',' ? (guint) g_ascii_strtoull (end + 1, &end, 10) : 1;

  return end;
}

static gboolean
read_hunk (FlPatch *self, GArray *lines, guint *index, Hunk *hunk, GError **error)
{
  const Line *header = &g_array_index (lines, Line, *index);
  g_autofree char *ranges = g_strndup (header->start, header->length);
  guint new_start, n_old, n_new;

  hunk->place = ++*index;
  if (read_range (read_range (ranges, "@@ -", &hunk->start, &n_old), " +", &new_start, &n_new)
      == NULL)
    return fl_fail_at (error, self->name, hunk->place,
                       _ ("this hunk does not say which lines it changes."));
  hunk->n_old = n_old;
  hunk->start -= n_old > 0 && hunk->start > 0;

  for (; n_old > 0 || n_new > 0 || starts_with (lines, *index, "\\"); ++*index)
    {
      Line line;

      if (*index == lines->len)
        return fl_fail_at (error, self->name, *index,
                           _ ("the patch ends within a hunk. Was it cut off?"));

      line = g_array_index (lines, Line, *index);
      if (line.start[0] == '\\')
        {
          /* "\ No newline at end of file" is about the line before. */
          Line *last = hunk->lines->len > 0
                           ? &g_array_index (hunk->lines, Line, hunk->lines->len - 1)
                           : NULL;

          if (last != NULL && last->length > 0)
            last->length--;
          continue;
        }

      /* Editors strip the space from an empty line of context. */
      line.sign = ' ';
      if (length_without_break (&line) > 0)
        line = (Line){ line.start + 1, line.length - 1, line.start[0] };
      if (line.sign == '\0' || strchr (" -+", line.sign) == NULL
          || (line.sign != '+' && n_old-- == 0) || (line.sign != '-' && n_new-- == 0))
        return fl_fail_at (error, self->name, *index + 1,
                           _ ("this line does not fit the hunk that starts on line %u."),
                           hunk->place);
      g_array_append_val (hunk->lines, line);
    }

  return TRUE;
}

static void
clear_hunk (gpointer hunk)
{
  g_array_unref (((Hunk *) hunk)->lines);
}

static void
clear_change (gpointer data)
{
  Change *change = data;

  g_free (change->old_path);
  g_free (change->new_path);
  g_array_unref (change->hunks);
}

static gboolean
read_change (FlPatch *self, GArray *lines, guint *index, GError **error)
{
  Change change = {
    .place = *index + 1,
    .old_path = read_path (&g_array_index (lines, Line, *index)),
    .new_path = read_path (&g_array_index (lines, Line, *index + 1)),
    .hunks = g_array_new (FALSE, FALSE, sizeof (Hunk)),
  };

  g_array_set_clear_func (change.hunks, clear_hunk);
  g_array_append_val (self->changes, change);

  for (*index += 2; starts_with (lines, *index, "@@");)
    {
      Hunk hunk = { .lines = g_array_new (FALSE, FALSE, sizeof (Line)) };
      gboolean whole = read_hunk (self, lines, index, &hunk, error);

      g_array_append_val (change.hunks, hunk);
      if (!whole)
        return FALSE;
    }

  return (change.hunks->len > 0 && (change.old_path != NULL || change.new_path != NULL))
         || fl_fail_at (error, self->name, change.place,
                        _ ("no change follows these file names. Was the patch cut off?"));
}

FlPatch *
fl_patch_parse (GBytes *text, const char *name, GError **error)
{
  g_autoptr (FlPatch) self = g_new0 (FlPatch, 1);
  g_autoptr (GArray) lines = split_lines (text);

  self->name = g_strdup (name);
  self->text = g_bytes_ref (text);
  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->changes, clear_change);

  for (guint i = 0; i < lines->len;)
    {
      if (!starts_with (lines, i, "--- ") || !starts_with (lines, i + 1, "+++ "))
        i++;
      else if (!read_change (self, lines, &i, error))
        return NULL;
    }

  if (self->changes->len == 0)
    {
      fl_set_error_at (error, name, 1, _ ("this file is empty, or is not a unified diff."));
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
fl_patch_free (FlPatch *self)
{
  g_free (self->name);
  g_bytes_unref (self->text);
  g_array_unref (self->changes);
  g_free (self);
}

static gboolean
hunk_fits (const Hunk *hunk, GArray *file, guint at)
{
  for (guint i = 0; i < hunk->lines->len; i++)
    {
      const Line *line = &g_array_index (hunk->lines, Line, i);
      const Line *own;

      if (line->sign == '+')
        continue;
      own = &g_array_index (file, Line, at++);
      if (length_without_break (line) != length_without_break (own)
          || memcmp (line->start, own->start, length_without_break (line)) != 0)
        return FALSE;
    }

  return TRUE;
}

/* The place nearest to @expected, from line @first on, where the hunk fits; or -1. */
static gint64
place_hunk (const Hunk *hunk, GArray *file, gint64 first, gint64 expected)
{
  gint64 last = (gint64) file->len - hunk->n_old;

  expected = MAX (MIN (expected, last), first);
  for (gint64 shift = 0; expected + shift <= last || expected - shift >= first; shift++)
    {
      if (expected + shift <= last && hunk_fits (hunk, file, expected + shift))
        return expected + shift;
      if (expected - shift >= first && expected - shift <= last
          && hunk_fits (hunk, file, expected - shift))
        return expected - shift;
    }

  return -1;
}

static void
append_line (GString *text, const Line *line)
{
  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c (text, '\n');
  g_string_append_len (text, line->start, (gssize) line->length);
}

static GBytes *
apply_hunks (FlPatch *self, const Change *change, GBytes *contents, GError **error)
{
  g_autoptr (GArray) file = split_lines (contents);
  g_autoptr (GString) result = g_string_new (NULL);
  gint64 shift = 0;
  guint done = 0;

  for (guint h = 0; h < change->hunks->len; h++)
    {
      const Hunk *hunk = &g_array_index (change->hunks, Hunk, h);
      gint64 at = place_hunk (hunk, file, done, hunk->start + shift);

      if (at < 0)
        {
          fl_set_error_at (error, self->name, hunk->place,
                           _ ("this hunk does not match the file. Is the patch for this commit?"));
          return NULL;
        }

      for (shift = at - hunk->start; done < at; done++)
        append_line (result, &g_array_index (file, Line, done));
      for (guint i = 0; i < hunk->lines->len; i++)
        {
          const Line *line = &g_array_index (hunk->lines, Line, i);

          if (line->sign != '-')
            append_line (result, line->sign == '+' ? line : &g_array_index (file, Line, done));
          done += line->sign != '+';
        }
    }

  for (; done < file->len; done++)
    append_line (result, &g_array_index (file, Line, done));

  return g_string_free_to_bytes (g_steal_pointer (&result));
}

static gboolean
has_git_prefix (const char *path)
{
  return path == NULL || g_str_has_prefix (path, "a/") || g_str_has_prefix (path, "b/");
}

/* How many leading folders the patch's paths have that the snapshot's do not: patch's -p. */
static guint
count_extra_folders (const Change *change, FlSnapshot *snapshot)
{
  guint count = has_git_prefix (change->old_path) && has_git_prefix (change->new_path);

  for (const char *path = change->old_path; path != NULL;)
    {
      const char *rest = count > 0 && path == change->old_path ? path + 2 : path;

      if (fl_snapshot_has (snapshot, rest))
        break;
      path = strchr (rest, '/');
      path = path != NULL ? path + 1 : NULL;
      count++;
    }

  return count;
}

static const char *
strip_folders (const char *path, guint count)
{
  for (; path != NULL && count > 0 && strchr (path, '/') != NULL; count--)
    path = strchr (path, '/') + 1;

  return path;
}

/* A patch can be made within a subfolder, as Defects4J's are for a project that began in one.
 * Returns that folder, if just one has the file, or else "". */
static char *
find_subfolder (const Change *change, FlSnapshot *snapshot)
{
  const char *path = strip_folders (change->old_path, has_git_prefix (change->old_path)
                                                          && has_git_prefix (change->new_path));
  g_autoptr (GPtrArray) paths = fl_snapshot_list (snapshot);
  const char *found = NULL;

  for (guint i = 0; i < paths->len; i++)
    if (fl_path_has_tail (paths->pdata[i], path))
      {
        if (found != NULL)
          return g_strdup ("");
        found = paths->pdata[i];
      }

  return found != NULL ? g_strndup (found, strlen (found) - strlen (path)) : g_strdup ("");
}

static char *
place (const char *subfolder, const char *path, guint extra)
{
  return path != NULL ? g_strconcat (subfolder, strip_folders (path, extra), NULL) : NULL;
}

gboolean
fl_patch_apply (FlPatch *self, FlSnapshot *snapshot, GError **error)
{
  for (guint i = 0; i < self->changes->len; i++)
    {
      const Change *change = &g_array_index (self->changes, Change, i);
      guint extra = count_extra_folders (change, snapshot);
      g_autofree char *old_path = place ("", change->old_path, extra);
      g_autofree char *new_path = place ("", change->new_path, extra);
      g_autoptr (GBytes) before = NULL;
      g_autoptr (GBytes) after = NULL;

      if (old_path != NULL && !fl_snapshot_has (snapshot, old_path))
        {
          g_autofree char *subfolder = find_subfolder (change, snapshot);

          extra = has_git_prefix (change->old_path) && has_git_prefix (change->new_path);
          g_free (old_path);
          g_free (new_path);
          old_path = place (subfolder, change->old_path, extra);
          new_path = place (subfolder, change->new_path, extra);
        }

      if (old_path != NULL && !fl_snapshot_has (snapshot, old_path))
        return fl_fail_at (error, self->name, change->place, _ ("the commit has no file %s."),
                           change->old_path);

      before = old_path != NULL ? fl_snapshot_read (snapshot, old_path, error)
                                : g_bytes_new (NULL, 0);
      after = before != NULL ? apply_hunks (self, change, before, error) : NULL;
      if (after == NULL)
        return FALSE;

      if (old_path != NULL)
        fl_snapshot_put (snapshot, old_path, NULL);
      if (new_path != NULL)
        fl_snapshot_put (snapshot, new_path, after);
    }

  return TRUE;
}

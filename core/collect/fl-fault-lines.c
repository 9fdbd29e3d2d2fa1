#include "collect/fl-fault-lines.h"

#include "base/fl-file.h"
#include "base/fl-text.h"
#include "history/fl-diff.h"
#include "java/fl-java-code.h"
#include "java/fl-java-fit.h"
#include "study/fl-layout.h"

/* How many of a file's distinct lines another of a different name must have, to be it renamed. */
#define RENAMED_SHARE 0.6

/* A source file without its indentation and its comments. */
typedef struct
{
  const char *path;
  char *text;
  FlJavaFile *java;
  GByteArray *has_code;
} Source;

/* One changed file on its way to the version. */
typedef struct
{
  Source *before;
  Source *there;
  guint *carried; /* for each line before the fix, its line in the version, or 0 */
  GHashTable *executable;
  FlFaults *faults;
} Carriage;

static void
source_free (Source *self)
{
  g_byte_array_unref (self->has_code);
  fl_java_file_free (self->java);
  g_free (self->text);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Source, source_free)

/* A file that the tree lacks is empty. */
static Source *
source_load (FlSnapshot *snapshot, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = path != NULL && fl_snapshot_has (snapshot, path)
                                 ? fl_snapshot_read (snapshot, path, error)
                                 : g_bytes_new (NULL, 0);
  g_autofree char *text = bytes != NULL ? fl_text_decode_bytes (bytes) : NULL;
  Source *self;

  if (text == NULL)
    return NULL;

  self = g_new0 (Source, 1);
  self->path = path;
  self->text = fl_java_strip_to_code (text);
  self->java = fl_java_file_scan (self->text);
  self->has_code = fl_java_mark_code_lines (self->java);

  return self;
}

static gboolean
has_code (const Source *source, guint line)
{
  return line < source->has_code->len && source->has_code->data[line];
}

/* The lines that have code, and in @numbers, after a 0 for "none", where each of them is. */
static char *
compact (const Source *source, GArray *numbers)
{
  g_auto (GStrv) lines = fl_text_split_lines (source->text);
  GString *text = g_string_new (NULL);

  g_array_set_size (numbers, 1);
  for (guint line = 1; lines[line - 1] != NULL; line++)
    if (has_code (source, line))
      {
        g_string_append_c (g_string_append (text, lines[line - 1]), '\n');
        g_array_append_val (numbers, line);
      }

  return g_string_free (text, FALSE);
}

/* Empty lines are left out, since a diff would match them up at the expense of code. */
static GArray *
align_code (const Source *old, const Source *new)
{
  g_autoptr (GArray) old_numbers = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autoptr (GArray) new_numbers = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autofree char *old_text = compact (old, old_numbers);
  g_autofree char *new_text = compact (new, new_numbers);
  GArray *rows = fl_diff_align (old_text, new_text);

  for (guint i = 0; i < rows->len; i++)
    {
      FlDiffRow *row = &g_array_index (rows, FlDiffRow, i);

      row->old_line = g_array_index (old_numbers, guint, row->old_line);
      row->new_line = g_array_index (new_numbers, guint, row->new_line);
    }

  return rows;
}

static double
share_of_lines (const Source *source, const Source *other)
{
  g_auto (GStrv) own = fl_text_split_lines (source->text);
  g_auto (GStrv) theirs = fl_text_split_lines (other->text);
  g_autoptr (GHashTable) missing = g_hash_table_new (g_str_hash, g_str_equal);
  guint total;

  for (guint i = 0; own[i] != NULL; i++)
    if (has_code (source, i + 1))
      g_hash_table_add (missing, own[i]);
  total = g_hash_table_size (missing);
  for (GStrv line = theirs; *line != NULL; line++)
    g_hash_table_remove (missing, *line);

  return 1 - (double) g_hash_table_size (missing) / MAX (total, 1);
}

/* What @source, a file of @home, is in @other: the same path, or the best of the paths that @home
 * does not have. */
static Source *
load_counterpart (const Source *source, FlSnapshot *home, FlSnapshot *other, GError **error)
{
  g_autoptr (GPtrArray) paths = fl_snapshot_list (other);
  const char *best = source->path;
  double best_score = 0;

  for (guint i = 0; i < paths->len && !fl_snapshot_has (other, source->path); i++)
    {
      const char *path = paths->pdata[i];
      g_autoptr (Source) candidate = g_str_has_suffix (path, ".java")
                                             && !fl_snapshot_has (home, path)
                                         ? source_load (other, path, NULL)
                                         : NULL;
      double share = candidate != NULL ? share_of_lines (source, candidate) : 0;
      gboolean namesake = g_str_equal (fl_path_get_name (path), fl_path_get_name (source->path));

      if (share >= (namesake ? RENAMED_SHARE / 3 : RENAMED_SHARE) && share + namesake > best_score)
        {
          best = path;
          best_score = share + namesake;
        }
    }

  return source_load (other, best, error);
}

static const FlJavaMember *
find_member (const Source *source, guint first, guint last)
{
  const FlJavaMember *innermost = NULL;

  for (guint i = 0; i < source->java->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (source->java, i);

      if (member->first_line <= first && last <= member->last_line)
        innermost = member;
    }

  return innermost;
}

static gboolean
is_executable (const Carriage *self, guint line)
{
  return g_hash_table_contains (self->executable, GUINT_TO_POINTER (line));
}

/* Whether the nearest word on either side of @place, within @method, is in the version. A brace
 * that is there proves nothing. */
static gboolean
is_surrounded (const Carriage *self, guint place, const FlJavaMember *method)
{
  const FlJavaFile *java = self->before->java;
  guint end = method != NULL ? method->last_token + 1 : java->tokens->len - 1;
  guint above = 0;

  for (guint i = method != NULL ? method->first_token : 0; i < end; i++)
    {
      const FlJavaToken *token = fl_java_file_get_token (java, i);

      if (token->kind == FL_JAVA_WORD && token->line > place)
        return self->carried[above] > 0 || self->carried[token->line] > 0;
      if (token->kind == FL_JAVA_WORD)
        above = token->line;
    }

  return self->carried[above] > 0;
}

/* The fix inserts after the line @place. An insertion with no executable line around it, such as a
 * whole method, is noted at line 0: the fault is there, but it cannot be measured. */
static void
add_omission (Carriage *self, guint place)
{
  guint above = place;
  guint below = place + 1;
  guint fault = self->faults->len + 1;
  const FlJavaMember *method;

  while (above > 0 && !has_code (self->before, above))
    above--;
  while (below < self->before->has_code->len - 1 && !has_code (self->before, below))
    below++;
  below = MIN (below, self->before->has_code->len - 1);
  method = find_member (self->before, above, below);
  if (!is_surrounded (self, place, method))
    return;

  /* The braces next to the place may differ where the words beyond them do not. */
  while (method != NULL && self->carried[above] == 0 && self->carried[below] == 0)
    {
      above -= above > method->first_line;
      below += below < method->last_line;
    }
  above = self->carried[above];
  below = self->carried[below];
  if (method != NULL)
    method = find_member (self->there, above > 0 ? above : below, above > 0 ? above : below);

  if (method != NULL)
    {
      guint up = above > 0 ? above : below - 1;
      guint down = below > 0 ? below : above + 1;

      while (up >= method->first_line && !is_executable (self, up))
        up--;
      while (down <= method->last_line && !is_executable (self, down))
        down++;
      if (up >= method->first_line)
        fl_faults_add (self->faults, self->there->path, up, FL_FAULT_OMISSION, fault);
      if (down <= method->last_line)
        fl_faults_add (self->faults, self->there->path, down, FL_FAULT_OMISSION, fault);
    }

  if (self->faults->len < fault)
    fl_faults_add (self->faults, self->there->path, 0, FL_FAULT_OMISSION, 0);
}

static void
add_hunks (Carriage *self, const Source *after)
{
  g_autoptr (GArray) rows = align_code (self->before, after);
  const FlDiffRow *row = (const FlDiffRow *) rows->data;
  guint place = 0;

  for (guint i = 0; i < rows->len;)
    {
      gboolean removes = FALSE;
      gboolean inserts = FALSE;

      for (; i < rows->len && !row[i].changed; i++)
        place = row[i].old_line;
      for (; i < rows->len && row[i].changed; i++)
        {
          guint line = row[i].old_line;

          inserts |= has_code (after, row[i].new_line);
          removes |= has_code (self->before, line);
          if (has_code (self->before, line) && self->carried[line] > 0)
            fl_faults_add (self->faults, self->there->path, self->carried[line], FL_FAULT_CHANGED,
                           0);
        }

      if (inserts && !removes)
        add_omission (self, place);
    }
}

static GHashTable *
list_executable (FlSpectrum *spectrum, const Source *source)
{
  GHashTable *lines = g_hash_table_new (NULL, NULL);
  const char *path = source->path;

  for (guint i = 0; spectrum == NULL && i < source->java->tokens->len; i++)
    if (fl_java_file_get_token (source->java, i)->kind == FL_JAVA_WORD)
      g_hash_table_add (lines, GUINT_TO_POINTER (fl_java_file_get_token (source->java, i)->line));

  for (guint i = 0; spectrum != NULL && i < fl_spectrum_get_n_probes (spectrum); i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (spectrum, i);

      if (fl_path_has_tail (
              path,
              fl_spectrum_get_file (spectrum, fl_spectrum_get_scope (spectrum, probe->scope)->file)
                  ->name))
        g_hash_table_add (lines, GUINT_TO_POINTER (probe->line));
    }

  return lines;
}

static gboolean
add_file (const FlFix *fix,
          const char *path,
          FlSnapshot *version,
          FlSpectrum *spectrum,
          FlFaults *faults,
          GError **error)
{
  g_autoptr (Source) before = source_load (fix->before, path, error);
  g_autoptr (Source) after = before != NULL
                                 ? load_counterpart (before, fix->before, fix->after, error)
                                 : NULL;
  g_autoptr (Source) there = after != NULL ? load_counterpart (before, fix->before, version, error)
                                           : NULL;
  g_autoptr (GHashTable) executable = NULL;
  g_autoptr (GArray) rows = NULL;
  g_autofree guint *carried = NULL;

  if (there == NULL)
    return FALSE;

  rows = align_code (before, there);
  carried = g_new0 (guint, before->has_code->len + 1);
  for (guint i = 0; i < rows->len; i++)
    {
      const FlDiffRow *row = &g_array_index (rows, FlDiffRow, i);

      if (!row->changed)
        carried[row->old_line] = row->new_line;
    }

  executable = list_executable (spectrum, there);
  add_hunks (&(Carriage){ before, there, carried, executable, faults }, after);

  return TRUE;
}

/* A new import or method beside a fault that can be measured is part of that fault's repair. */
static void
drop_placeless (FlFaults *faults)
{
  for (guint i = faults->len; i-- > 0 && faults->len > 1;)
    if (fl_faults_get (faults, i)->line == 0)
      g_array_remove_index (faults, i);
}

FlFaults *
fl_fault_lines_find (const FlFix *fix, FlSnapshot *version, FlSpectrum *spectrum, GError **error)
{
  g_autoptr (GPtrArray) paths = fl_snapshot_list (fix->before);
  g_autoptr (FlLayout) layout = fl_layout_new (paths, fix->settings);
  g_autoptr (FlFaults) faults = fl_faults_new ();

  for (guint i = 0; i < paths->len; i++)
    if (fl_layout_is_source (layout, paths->pdata[i])
        && !fl_snapshot_shares (fix->before, fix->after, paths->pdata[i])
        && !add_file (fix, paths->pdata[i], version, spectrum, faults, error))
      return NULL;

  drop_placeless (faults);

  return g_steal_pointer (&faults);
}

#include "study/fl-fault-lines.h"

#include "base/fl-file.h"
#include "base/fl-text.h"
#include "code/fl-code-scope.h"
#include "history/fl-diff.h"
#include "study/fl-layout.h"

/* How many of a file's distinct lines another of a different name must have, to be it renamed. */
#define RENAMED_SHARE 0.6

typedef struct
{
  const char *path;
  FlCode *code;
} Source;

/* One changed file on its way to the version. */
typedef struct
{
  const FlCode *before;
  const FlCode *there;
  const char *path; /* in the version */
  guint *carried;   /* for each line before the fix, its line in the version, or 0 */
  GHashTable *executable;
  FlSpectrum *of_functions; /* the spectrum, if it has no lines */
  FlFaults *faults;
} Carriage;

static void
source_free (Source *self)
{
  fl_code_free (self->code);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Source, source_free)

/* A file that the tree lacks is empty. */
static Source *
source_load (FlSnapshot *snapshot, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = fl_snapshot_has (snapshot, path)
                                 ? fl_snapshot_read (snapshot, path, error)
                                 : g_bytes_new (NULL, 0);
  g_autofree char *text = bytes != NULL ? fl_text_decode_bytes (bytes) : NULL;

  return text != NULL ? g_memdup2 (&(Source){ path, fl_code_new (path, text) }, sizeof (Source))
                      : NULL;
}

/* The lines that have code, and in @numbers, after a 0 for "none", where each of them is. */
static char *
compact (const FlCode *code, GArray *numbers)
{
  GString *text = g_string_new (NULL);

  g_array_set_size (numbers, 1);
  for (guint line = 1; code->lines[line - 1] != NULL; line++)
    if (fl_code_has_line (code, line))
      {
        g_string_append_c (g_string_append (text, code->lines[line - 1]), '\n');
        g_array_append_val (numbers, line);
      }

  return g_string_free (text, FALSE);
}

/* Empty lines are left out, since a diff would match them up at the expense of code. */
static GArray *
align_code (const FlCode *old, const FlCode *new)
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
share_of_lines (const FlCode *code, const FlCode *other)
{
  g_autoptr (GHashTable) missing = g_hash_table_new (g_str_hash, g_str_equal);
  guint total;

  for (guint i = 0; code->lines[i] != NULL; i++)
    if (fl_code_has_line (code, i + 1))
      g_hash_table_add (missing, code->lines[i]);
  total = g_hash_table_size (missing);
  for (GStrv line = other->lines; *line != NULL; line++)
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
      g_autoptr (Source) candidate = fl_language_for_path (path)
                                                 == fl_language_for_path (source->path)
                                             && !fl_snapshot_has (home, path)
                                         ? source_load (other, path, NULL)
                                         : NULL;
      double share = candidate != NULL ? share_of_lines (source->code, candidate->code) : 0;
      gboolean namesake = g_str_equal (fl_path_get_name (path), fl_path_get_name (source->path));

      if (share >= (namesake ? RENAMED_SHARE / 3 : RENAMED_SHARE) && share + namesake > best_score)
        {
          best = path;
          best_score = share + namesake;
        }
    }

  return source_load (other, best, error);
}

/* Returns FALSE if the spectrum has lines, or lacks the function. */
static gboolean
add_function (Carriage *self, const FlCodeFunction *function, FlFaultKind kind)
{
  const FlScope *scope = self->of_functions != NULL && function != NULL ? fl_code_find_scope (
                             self->there, function, self->path, self->of_functions)
                                                                        : NULL;

  if (scope != NULL)
    fl_faults_add_entry (self->faults,
                         &(FlFaultLine){ (char *) self->path, scope->first_line, kind, 0,
                                         (char *) scope->class_name, (char *) scope->method });

  return scope != NULL;
}

static void
add_change (Carriage *self, guint line)
{
  if (!add_function (self, fl_code_find_owner (self->there, line), FL_FAULT_CHANGED))
    fl_faults_add (self->faults, self->path, line, FL_FAULT_CHANGED, 0);
}

/* In JavaScript and Python, a function's first line is run by the code around it. */
static gboolean
is_candidate (const Carriage *self, const FlCodeFunction *function, guint line)
{
  gboolean nests = self->there->syntax == FL_SYNTAX_JAVASCRIPT
                   || self->there->syntax == FL_SYNTAX_PYTHON;

  return g_hash_table_contains (self->executable, GUINT_TO_POINTER (line))
         && (!nests || fl_code_find_function (self->there, line - 1, line) == function);
}

/* Whether the nearest word on either side of @place, within @function, is in the version. A brace
 * that is there proves nothing. */
static gboolean
is_surrounded (const Carriage *self, guint place, const FlCodeFunction *function)
{
  guint end = function != NULL ? function->end_word : self->before->words->len;
  guint above = 0;

  for (guint i = function != NULL ? function->first_word : 0; i < end; i++)
    {
      guint line = g_array_index (self->before->words, guint, i);

      if (line > place)
        return self->carried[above] > 0 || self->carried[line] > 0;
      above = line;
    }

  return self->carried[above] > 0;
}

/* The function that gains code between two lines. In Python that depends on its @indent. */
static const FlCodeFunction *
find_host (const FlCode *code, guint above, guint below, guint indent)
{
  const FlCodeFunction *function;

  if (code->syntax != FL_SYNTAX_PYTHON)
    return fl_code_find_function (code, above, below);

  function = fl_code_find_function (code, above, above);
  while (function != NULL && function->last_line < below
         && fl_code_get_indent (code, function->first_line) >= indent)
    function = fl_code_find_outer (code, function, above);

  return function;
}

/* What @function, which has @line, is in the version. Others can start or end on that line. */
static const FlCodeFunction *
carry_function (const Carriage *self, const FlCodeFunction *function, guint line)
{
  const FlCodeFunction *here = fl_code_find_function (self->before, line, line);
  const FlCodeFunction *there = fl_code_find_function (self->there, self->carried[line],
                                                       self->carried[line]);

  while (self->before->syntax != FL_SYNTAX_JAVA && here != function && here != NULL
         && there != NULL)
    {
      here = fl_code_find_outer (self->before, here, line);
      there = fl_code_find_outer (self->there, there, self->carried[line]);
    }

  return there;
}

/* Either of the version's lines @above and @below the place can be 0. */
static gboolean
add_candidates (Carriage *self, const FlCodeFunction *function, guint above, guint below)
{
  guint fault = self->faults->len + 1;
  guint up = above > 0 ? above : below - 1;
  guint down = below > 0 ? below : above + 1;

  while (up >= MAX (function->first_line, 1) && !is_candidate (self, function, up))
    up--;
  while (down <= function->last_line && !is_candidate (self, function, down))
    down++;
  if (up >= MAX (function->first_line, 1))
    fl_faults_add (self->faults, self->path, up, FL_FAULT_OMISSION, fault);
  if (down <= function->last_line)
    fl_faults_add (self->faults, self->path, down, FL_FAULT_OMISSION, fault);

  return self->faults->len >= fault;
}

/* The fix inserts after the line @place. An insertion with no executable line around it, such as a
 * whole method, is noted at line 0: the fault is there, but it cannot be measured. */
static void
add_omission (Carriage *self, guint place, guint indent)
{
  guint last = self->before->has_code->len - 1;
  guint above = place;
  guint below = place + 1;
  const FlCodeFunction *function;

  while (above > 0 && !fl_code_has_line (self->before, above))
    above--;
  while (below < last && !fl_code_has_line (self->before, below))
    below++;
  below = MIN (below, last);
  function = find_host (self->before, above, below, indent);
  if (!is_surrounded (self, place, function))
    return;

  if (function != NULL)
    {
      below = below <= function->last_line ? below : 0;

      /* The braces next to the place may differ where the words beyond them do not. */
      while (self->carried[above] == 0 && self->carried[below] == 0)
        {
          above -= above > function->first_line;
          below += below > 0 && below < function->last_line;
        }
      function = carry_function (self, function, self->carried[above] > 0 ? above : below);
    }

  if (function == NULL
      || !(add_function (self, function, FL_FAULT_OMISSION)
           || add_candidates (self, function, self->carried[above], self->carried[below])))
    fl_faults_add (self->faults, self->path, 0, FL_FAULT_OMISSION, 0);
}

static void
add_hunks (Carriage *self, const FlCode *after)
{
  g_autoptr (GArray) rows = align_code (self->before, after);
  const FlDiffRow *row = (const FlDiffRow *) rows->data;
  guint place = 0;

  for (guint i = 0; i < rows->len;)
    {
      gboolean removes = FALSE;
      guint inserted = 0;

      for (; i < rows->len && !row[i].changed; i++)
        place = row[i].old_line;
      for (; i < rows->len && row[i].changed; i++)
        {
          inserted = inserted > 0 ? inserted : row[i].new_line;
          removes |= row[i].old_line > 0;
          if (self->carried[row[i].old_line] > 0)
            add_change (self, self->carried[row[i].old_line]);
        }

      if (inserted > 0 && !removes)
        add_omission (self, place, fl_code_get_indent (after, inserted));
    }
}

/* Java's coverage names a file by its package, which several modules can have. */
static gboolean
is_same_file (const char *path, const char *match, const FlFile *file)
{
  return fl_syntax_for_path (path) == FL_SYNTAX_JAVA ? fl_path_has_tail (path, file->name)
                                                     : g_strcmp0 (match, file->path) == 0;
}

static GHashTable *
list_executable (FlSpectrum *spectrum, const Source *source)
{
  GHashTable *lines = g_hash_table_new (NULL, NULL);
  const char *match = spectrum != NULL ? fl_faults_match_file (spectrum, source->path) : NULL;
  GArray *words = source->code->words;

  for (guint i = 0; spectrum == NULL && i < words->len; i++)
    g_hash_table_add (lines, GUINT_TO_POINTER (g_array_index (words, guint, i)));

  for (guint i = 0; spectrum != NULL && i < fl_spectrum_get_n_probes (spectrum); i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (spectrum, i);
      guint file = fl_spectrum_get_scope (spectrum, probe->scope)->file;

      if (is_same_file (source->path, match, fl_spectrum_get_file (spectrum, file)))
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
  gboolean has_lines = spectrum == NULL || fl_spectrum_has_lines (spectrum);

  if (there == NULL)
    return FALSE;

  rows = align_code (before->code, there->code);
  carried = g_new0 (guint, before->code->has_code->len + 1);
  for (guint i = 0; i < rows->len; i++)
    {
      const FlDiffRow *row = &g_array_index (rows, FlDiffRow, i);

      if (!row->changed)
        carried[row->old_line] = row->new_line;
    }

  executable = list_executable (spectrum, there);
  add_hunks (&(Carriage){ before->code, there->code, there->path, carried, executable,
                          has_lines ? NULL : spectrum, faults },
             after->code);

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

FlFaults *
fl_fault_lines_find_between (FlRepository *repository,
                             const char *faulty,
                             const char *fix,
                             FlSpectrum *spectrum,
                             GError **error)
{
  g_autoptr (FlSettings) settings = fl_settings_new ();
  g_autoptr (FlSnapshot) before = fl_snapshot_new (repository, faulty, error);
  g_autoptr (FlSnapshot) after = before != NULL ? fl_snapshot_new (repository, fix, error) : NULL;

  return after != NULL
             ? fl_fault_lines_find (&(FlFix){ before, after, settings }, before, spectrum, error)
             : NULL;
}

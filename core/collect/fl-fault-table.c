#include "collect/fl-fault-table.h"

#include <glib/gi18n.h>

#include "base/fl-batch.h"
#include "base/fl-digest.h"
#include "base/fl-error.h"
#include "base/fl-text.h"
#include "code/fl-code-scope.h"
#include "history/fl-known-repositories.h"
#include "java/fl-java-file.h"
#include "study/fl-bug-commits.h"
#include "study/fl-bug-faults.h"
#include "study/fl-spectra.h"
#include "study/fl-store.h"

typedef struct
{
  FlStudy *study;
  const FlBug *bug;
  FlVersion version;
  FlTable *table;
  FlMeasurement *measurement; /* either of these two may be NULL */
  FlSnapshot *tree;
} Listing;

/* Where a line is. With neither source nor a method in the spectrum, that is not known. */
typedef struct
{
  char *class_name;
  char *method;
  guint first_line;
  guint last_line;
  const char *place;
} Site;

static const FlFile *
find_file (const Listing *self, const FlFaultLine *fault)
{
  FlSpectrum *spectrum = self->measurement != NULL ? self->measurement->spectrum : NULL;

  return spectrum != NULL
             ? fl_spectrum_find_file (spectrum, fl_faults_match_file (spectrum, fault->file))
             : NULL;
}

static char *
read_source (const Listing *self, const FlFaultLine *fault)
{
  const FlFile *file = find_file (self, fault);
  g_autoptr (GBytes) contents = NULL;

  if (file != NULL && file->hash != NULL)
    contents = fl_store_get (fl_study_get_folder (self->study), FL_STORE_SOURCES, file->hash, NULL);
  else if (self->tree != NULL && fl_snapshot_has (self->tree, fault->file))
    contents = fl_snapshot_read (self->tree, fault->file, NULL);

  return contents != NULL && fl_syntax_for_path (fault->file) != FL_SYNTAX_PLAIN
             ? fl_text_decode_bytes (contents)
             : NULL;
}

/* A line of an anonymous class belongs to the member around that. */
static Site
find_in_java (const char *text, guint line)
{
  g_autoptr (FlJavaFile) java = fl_java_file_scan (text);
  const FlJavaMember *member = NULL;
  const FlJavaType *type = NULL;
  Site site = { .place = "outside" };

  for (guint i = 0; i < java->types->len; i++)
    if (!fl_java_file_get_type (java, i)->local
        && fl_java_file_get_type (java, i)->first_line <= line
        && line <= fl_java_file_get_type (java, i)->last_line)
      type = fl_java_file_get_type (java, i);

  for (guint i = 0; i < java->members->len; i++)
    {
      const FlJavaMember *candidate = fl_java_file_get_member (java, i);

      if (fl_java_file_get_type (java, candidate->type) == type && candidate->first_line <= line
          && line <= candidate->last_line)
        member = candidate;
    }

  if (type != NULL)
    {
      g_autofree char *nested = g_strdelimit (g_strdup (type->full_name), ".", '$');

      site.class_name = g_strconcat (java->package, *java->package != '\0' ? "." : "", nested,
                                     NULL);
    }

  if (member != NULL && (member->kind == FL_JAVA_METHOD || member->kind == FL_JAVA_CONSTRUCTOR))
    site = (Site){ site.class_name, g_strdup_printf ("%s(%s)", member->name, member->parameters),
                   member->first_line, member->last_line, "method" };

  return site;
}

/* A function goes by the name that it is ranked under, if the spectrum has it. */
static Site
find_in_code (const Listing *self, const FlFaultLine *fault, const char *text)
{
  g_autoptr (FlCode) code = fl_code_new (fault->file, text);
  const FlCodeFunction *function = fl_code_find_owner (code, fault->line);
  FlSpectrum *spectrum = self->measurement != NULL ? self->measurement->spectrum : NULL;
  const FlScope *scope = function != NULL && find_file (self, fault) != NULL
                             ? fl_code_find_scope (code, function, fault->file, spectrum)
                             : NULL;

  if (function == NULL)
    return (Site){ .place = "outside" };

  return (Site){ NULL, g_strdup (scope != NULL ? scope->method : function->name),
                 function->first_line, function->last_line, "method" };
}

static const FlScope *
find_scope (const Listing *self, const FlFaultLine *fault)
{
  const FlFile *file = find_file (self, fault);

  for (guint i = 0; file != NULL && fault->line > 0
                    && i < fl_spectrum_get_n_probes (self->measurement->spectrum);
       i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (self->measurement->spectrum, i);
      const FlScope *scope = fl_spectrum_get_scope (self->measurement->spectrum, probe->scope);

      if ((fault->method != NULL ? g_str_equal (scope->method, fault->method)
                                 : probe->line == fault->line)
          && g_str_equal (fl_spectrum_get_file (self->measurement->spectrum, scope->file)->path,
                          file->path))
        return scope;
    }

  return NULL;
}

static Site
find_site (const Listing *self, const FlFaultLine *fault, const FlScope *scope)
{
  g_autofree char *text = fault->line > 0 ? read_source (self, fault) : NULL;

  if (text != NULL)
    return fl_syntax_for_path (fault->file) == FL_SYNTAX_JAVA ? find_in_java (text, fault->line)
                                                              : find_in_code (self, fault, text);
  if (scope == NULL)
    return (Site){ .place = fault->line == 0 ? "outside" : NULL };
  if (*scope->method == '\0' || g_str_has_prefix (scope->method, "<clinit>"))
    return (Site){ g_strdup (scope->class_name),
                   .place = *scope->method != '\0' ? "outside" : NULL };

  return (Site){ g_strdup (scope->class_name), g_strdup (scope->method), .place = "method" };
}

/* Faults are numbered in order, and the candidates for one share its number. */
static void
add_rows (const Listing *self, FlFaults *faults)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  gboolean measured = self->measurement != NULL && self->measurement->spectrum != NULL;
  guint count = 0;

  for (guint i = 0; i < faults->len; i++)
    {
      const FlFaultLine *fault = fl_faults_get (faults, i);
      const FlScope *scope = find_scope (self, fault);
      Site site = find_site (self, fault, scope);

      if (fault->fault == 0 || !g_hash_table_contains (numbers, GUINT_TO_POINTER (fault->fault)))
        g_hash_table_insert (numbers, GUINT_TO_POINTER (fault->fault), GUINT_TO_POINTER (++count));

      fl_table_add_text (self->table, self->bug->name);
      fl_table_add_text (self->table, fl_version_names[self->version]);
      fl_table_add_text (self->table, fault->file);
      fl_table_add_nonzero (self->table, fault->line);
      fl_table_add_text (self->table, fl_fault_kind_names[fault->kind]);
      fl_table_add_integer (self->table, GPOINTER_TO_UINT (g_hash_table_lookup (
                                             numbers, GUINT_TO_POINTER (fault->fault))));
      fl_table_add_text (self->table, site.place);
      fl_table_take_text (self->table, site.class_name);
      fl_table_take_text (self->table, site.method);
      fl_table_add_nonzero (self->table, site.first_line);
      fl_table_add_nonzero (self->table, site.last_line);
      fl_table_add_text (self->table, !measured ? NULL : scope != NULL ? "yes" : "no");
    }
}

static gboolean
list_bug (Listing self, gboolean is_wary, const FlProgress *progress, GError **error)
{
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (FlFaults) faults = NULL;

  if (!fl_spectra_load (self.study, self.bug, self.version, &measurement, NULL, error))
    return FALSE;

  self.measurement = measurement;
  if (measurement != NULL && measurement->faults != NULL)
    faults = g_array_ref (measurement->faults);
  else if (!fl_bug_is_in_git (self.bug))
    g_set_error_literal (error, FL_ERROR, FL_ERROR_ABSENT,
                         _ ("its project is not in git, and it has no spectrum with fault lines."));
  else if (is_wary && self.bug->project->repository != NULL
           && !fl_known_repositories_has (self.bug->project->repository))
    g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                 _ ("the study names %s as a repository, which you have not used yet. The commands "
                    "“faults” and “mine” read it."),
                 self.bug->project->repository);
  else if ((repository = fl_project_open_repository (self.bug->project, error)) != NULL
           && (self.tree = fl_bug_load_tree (self.study, self.bug, self.version, repository, error))
                  != NULL)
    faults = fl_bug_find_faults (self.study, self.bug, self.version, repository, self.tree,
                                 measurement != NULL ? measurement->spectrum : NULL, error);

  if (faults != NULL && faults->len == 0)
    fl_progress_warn (progress, _ ("%s %s has no line that the fix changes."), self.bug->name,
                      fl_version_names[self.version]);
  if (faults != NULL)
    add_rows (&self, faults);
  g_clear_pointer (&self.tree, fl_snapshot_free);

  return faults != NULL;
}

FlTable *
fl_tabulate_faults (FlStudy *study,
                    GPtrArray *bugs,
                    FlVersion version,
                    gboolean is_wary,
                    const FlProgress *progress,
                    GError **error)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "file", FL_COLUMN_TEXT },
    { "line", FL_COLUMN_INTEGER },
    { "kind", FL_COLUMN_TEXT },
    { "fault", FL_COLUMN_INTEGER },
    { "place", FL_COLUMN_TEXT },
    { "class", FL_COLUMN_TEXT },
    { "method", FL_COLUMN_TEXT },
    { "method_first", FL_COLUMN_INTEGER },
    { "method_last", FL_COLUMN_INTEGER },
    { "measured", FL_COLUMN_TEXT },
    { NULL },
  };
  g_autoptr (FlBatch) batch = fl_batch_new (_ ("Finding faults"), bugs->len, progress);
  g_autoptr (FlDigest) digest = fl_digest_new (progress);
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (GError) failure = NULL;

      if (!list_bug ((Listing){ study, bug, version, table }, is_wary,
                     fl_digest_get_progress (digest), &failure)
          && g_error_matches (failure, FL_ERROR, FL_ERROR_ABSENT))
        {
          fl_progress_warn (fl_digest_get_progress (digest), _ ("%s is left out: %s"), bug->name,
                            failure->message);
          g_clear_error (&failure);
        }
      fl_batch_item_done (batch, bug->name, failure);
    }

  fl_batch_finish (batch, error);

  return table;
}

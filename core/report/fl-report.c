/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/fl-report.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-parallel.h"
#include "base/fl-progress.h"
#include "checks/fl-bug-problems.h"
#include "report/fl-contents.h"
#include "report/fl-methods.h"
#include "report/fl-output-folder.h"
#include "results/fl-spectra.h"
#include "tables/fl-latex.h"

typedef struct
{
  const FlReportRequest *request;
  FlDataset *dataset;
  FlOutputFolder *output_folder;
  FlContents *contents;
  FlWarningLimiter *digest; /* of the progress */
  guint example;            /* the bug whose figures are typeset */

  GMutex mutex; /* guards n_done and the progress */
  guint n_done;
} Writer;

static gboolean
add_file (Writer *self,
          const char *stem,
          const FlExhibit *exhibit,
          FlExportFormat format,
          GError **error)
{
  g_autofree char *path = g_strjoin (".", stem, fl_export_extensions[format], NULL);
  g_autoptr (GBytes) contents = fl_exhibit_render (exhibit, format, &self->request->setup, error);

  if (contents == NULL)
    g_prefix_error (error, "%s: ", path);

  return contents != NULL && fl_output_folder_add (self->output_folder, path, contents, error);
}

static gboolean
add_figure (Writer *self,
            const char *stem,
            const FlExhibit *exhibit,
            gboolean is_listed,
            GError **error)
{
  const FlPageSetup *setup = &self->request->setup;
  double height;

  for (FlPictureFormat format = 0; format < FL_N_PICTURE_FORMATS; format++)
    if (self->request->formats & 1U << format
        && !add_file (self, stem, exhibit, (FlExportFormat) format, error))
      return FALSE;

  fl_exhibit_warn_of_excess (exhibit, setup, stem, fl_warning_limiter_get_progress (self->digest));
  if (is_listed && fl_figure_fit_page (exhibit->figure, setup, &height, NULL))
    fl_contents_add_figure (self->contents, stem, &exhibit->caption,
                            self->request->formats & 1U << FL_PICTURE_PDF ? setup->width : 0,
                            height);

  return add_file (self, stem, exhibit, FL_EXPORT_CSV, error);
}

static gboolean
add_table_files (Writer *self, const char *stem, const FlExhibit *exhibit, GError **error)
{
  for (FlExportFormat format = FL_EXPORT_LATEX; format < FL_N_EXPORT_FORMATS; format++)
    if (!add_file (self, stem, exhibit, format, error))
      return FALSE;
  fl_contents_add_table (self->contents, stem, &exhibit->caption,
                         fl_table_get_n_rows (exhibit->table));

  return TRUE;
}

static gboolean
add_parts (Writer *self, const FlExhibitKind *kind, GError **error)
{
  g_autoptr (GArray) parts = fl_report_parts_new ();

  if (fl_dataset_check (self->dataset, kind->source, NULL))
    kind->list_report_parts (self->dataset, parts);

  for (guint i = 0; i < parts->len; i++)
    {
      const FlReportPart *part = &g_array_index (parts, FlReportPart, i);
      g_autofree char *stem = g_build_filename (part->folder, part->exhibit.caption.name, NULL);

      if (part->exhibit.figure != NULL ? !add_figure (self, stem, &part->exhibit,
                                                      g_str_equal (part->folder, "figures"), error)
                                       : !add_table_files (self, stem, &part->exhibit, error))
        return FALSE;
    }

  return TRUE;
}

/* Adds an exhibit of the whole study, or else the reason for its absence. Most studies have no
 * experiments, so those are left out without a word. */
static gboolean
add_exhibit (Writer *self, const FlExhibitKind *kind, GError **error)
{
  g_autofree char *stem = g_build_filename (kind->make_figure != NULL ? "figures" : "tables",
                                            kind->name, NULL);
  const char *reason = _ ("It is read from the repositories, which are not part of the study.");
  g_autoptr (GError) absence = NULL;
  g_auto (FlExhibit) exhibit = { 0 };

  if (kind->list_report_parts != NULL)
    return add_parts (self, kind, error);

  if (kind->source != FL_SOURCE_GIT)
    {
      exhibit = fl_exhibit_make_from (kind, self->dataset, &absence);
      reason = absence != NULL ? absence->message : _ ("It has no rows.");
    }

  if (exhibit.figure != NULL)
    return add_figure (self, stem, &exhibit, TRUE, error);
  if (exhibit.table != NULL && fl_table_get_n_rows (exhibit.table) > 0)
    return add_table_files (self, stem, &exhibit, error);
  if (!fl_exhibit_source_is_experiment (kind->source))
    fl_contents_add_absence (self->contents, _ (kind->title), reason);

  return TRUE;
}

static gboolean
add_study_exhibits (Writer *self, const FlExhibitKind *const *kinds, GError **error)
{
  for (; *kinds != NULL; kinds++)
    if (!(*kinds)->is_not_in_report && !fl_exhibit_source_is_one_bug ((*kinds)->source)
        && (g_cancellable_set_error_if_cancelled (self->request->dataset.cancellable, error)
            || !add_exhibit (self, *kinds, error)))
      return FALSE;

  return TRUE;
}

static gboolean
is_out_of_date (const FlComparedBug *bug, FlVersion version)
{
  return bug->evaluations[version]->metrics[0].evidence == FL_EVIDENCE_OUT_OF_DATE;
}

static gboolean
is_path_for_tex (const char *name)
{
  return name[strspn (name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_.")] == '\0';
}

/* An exhibit of a version shows lines, and so would not fit a report that ranks at another level.
 */
static gboolean
has_data_for (const FlDataset *dataset, guint index, FlExhibitSource source)
{
  const FlComparedBug *bug = &dataset->comparison->bugs[index];

  if (source == FL_SOURCE_BUG)
    return TRUE;
  if (source == FL_SOURCE_BUG_VERSION_PAIR
      && (dataset->comparison->n_versions == 1 || is_out_of_date (bug, dataset->versions[1])))
    return FALSE;

  return dataset->criteria->counting.level == FL_LEVEL_LINE
         && fl_spectra_has (dataset->study, bug->bug, dataset->versions[0])
         && !is_out_of_date (bug, dataset->versions[0]);
}

static gboolean
add_bug_exhibit (Writer *self, guint index, const FlExhibitKind *kind, GError **error)
{
  FlDataset dataset = *self->dataset;
  const FlBug *bug = dataset.bug = dataset.bugs->pdata[index];
  g_autofree char *stem = g_build_filename ("bugs", bug->name, kind->name, NULL);
  g_autofree char *title = g_strdup_printf (_ ("%s: %s"), bug->name, _ (kind->title));
  g_autofree char *copy = g_build_filename ("bugs", "example", kind->name, NULL);
  gboolean needs_copy = index == self->example && !is_path_for_tex (bug->name);
  g_auto (FlExhibit) made = fl_exhibit_make_from (kind, &dataset, NULL);
  FlExhibit exhibit = { { kind->name, title }, made.figure, made.table };

  if (made.table != NULL)
    return add_file (self, stem, &exhibit, FL_EXPORT_CSV, error);

  return made.figure == NULL
         || (add_figure (self, stem, &exhibit, index == self->example && !needs_copy, error)
             && (!needs_copy || add_figure (self, copy, &exhibit, TRUE, error)));
}

static gboolean
add_bug_exhibits (Writer *self, guint index, const FlExhibitKind *const *kinds, GError **error)
{
  for (; *kinds != NULL; kinds++)
    if (!(*kinds)->is_not_in_report && fl_exhibit_source_is_one_bug ((*kinds)->source)
        && has_data_for (self->dataset, index, (*kinds)->source)
        && !add_bug_exhibit (self, index, *kinds, error))
      return FALSE;

  return TRUE;
}

static gboolean
add_bug (guint index, guint worker, gpointer data, GError **error)
{
  Writer *self = data;

  if (g_cancellable_set_error_if_cancelled (self->request->dataset.cancellable, error)
      || !add_bug_exhibits (self, index, fl_figures, error)
      || !add_bug_exhibits (self, index, fl_tables, error))
    return FALSE;

  g_mutex_lock (&self->mutex);
  fl_progress_step (fl_warning_limiter_get_progress (self->digest), _ ("Drawing"), ++self->n_done,
                    self->dataset->bugs->len);
  g_mutex_unlock (&self->mutex);

  return TRUE;
}

/* The first bug that is compared, or else the first of all. */
static guint
choose_example (const FlDataset *dataset)
{
  FlVersion version;

  for (guint i = 0; i < dataset->bugs->len; i++)
    if (fl_comparison_get_obstacle (dataset->comparison, &dataset->comparison->bugs[i], 0, &version)
        == NULL)
      return i;

  return 0;
}

static gboolean
add_bugs (Writer *self, GError **error)
{
  guint count = self->dataset->bugs->len;
  gboolean is_done;

  self->example = choose_example (self->dataset);
  if (!self->request->per_bug)
    return add_bug_exhibits (self, self->example, fl_figures, error);

  g_mutex_init (&self->mutex);
  is_done = fl_parallel_try (count, fl_parallel_count_workers (count, self->request->dataset.jobs),
                             add_bug, self, error);
  g_mutex_clear (&self->mutex);

  return is_done;
}

static gboolean
add_pages (Writer *self, GStrv methods, GError **error)
{
  GString *text = g_string_new (NULL);

  for (GStrv paragraph = methods; *paragraph != NULL; paragraph++)
    {
      fl_latex_escape (text, *paragraph, TRUE);
      g_string_append (text, paragraph[1] != NULL ? "\n\n" : "\n");
    }

  return fl_output_folder_take_text (self->output_folder, "methods.tex",
                                     g_string_free (text, FALSE), error)
         && fl_output_folder_take_text (self->output_folder, "floats.tex",
                                        fl_contents_write_floats (self->contents), error)
         && fl_output_folder_take_text (self->output_folder, "report.tex",
                                        fl_contents_write_document (), error)
         && fl_output_folder_take_text (self->output_folder, "README.md",
                                        fl_contents_write_readme (self->contents), error);
}

typedef struct
{
  const FlDataset *dataset;
  int n_bugs; /* with an error; it is changed atomically */
} ErrorCount;

static void
count_error (guint index, guint worker, gpointer data)
{
  ErrorCount *count = data;
  g_autoptr (GPtrArray) problems = fl_problems_new ();
  gboolean has_error = FALSE;

  /* The study may be a stranger's, so a report never opens the repositories that it names. */
  fl_spectrum_problems_find (count->dataset->study, count->dataset->bugs->pdata[index], NULL,
                             problems);
  for (guint i = 0; i < problems->len; i++)
    has_error |= fl_problem_get_info (problems->pdata[i])->severity == FL_SEVERITY_ERROR;

  if (has_error)
    g_atomic_int_inc (&count->n_bugs);
}

static void
warn_of_errors (const FlDataset *dataset, const FlReportRequest *request)
{
  ErrorCount count = { dataset };
  guint n_bugs;

  fl_parallel_for (dataset->bugs->len,
                   fl_parallel_count_workers (dataset->bugs->len, request->dataset.jobs),
                   count_error, &count);
  n_bugs = count.n_bugs;

  if (n_bugs > 0)
    fl_progress_warn (request->dataset.progress,
                      ngettext ("the numbers of %u bug are wrong or lost. “check” says why.",
                                "the numbers of %u bugs are wrong or lost. “check” says why.",
                                n_bugs),
                      n_bugs);
}

gboolean
fl_report_write (const FlReportRequest *request, const char *folder, GError **error)
{
  g_autoptr (FlOutputFolder) output_folder = fl_output_folder_new (folder, error);
  g_autoptr (FlDataset) dataset = output_folder != NULL ? fl_dataset_new (
                                      &request->dataset, FL_SOURCE_COMPARISON, error)
                                                        : NULL;
  g_auto (GStrv) methods = dataset != NULL ? fl_dataset_describe_methods (dataset) : NULL;
  g_autoptr (FlContents) contents = fl_contents_new (methods, request->per_bug);
  g_autoptr (FlWarningLimiter) digest = fl_warning_limiter_new (request->dataset.progress);
  Writer writer = { request, dataset, output_folder, contents, digest };

  if (dataset == NULL)
    return FALSE;
  if (dataset->bugs->len == 0)
    return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("there is no bug to report on."));

  warn_of_errors (dataset, request);
  fl_dataset_load_experiments (dataset, fl_warning_limiter_get_progress (digest));

  return add_study_exhibits (&writer, fl_figures, error) && add_bugs (&writer, error)
         && add_study_exhibits (&writer, fl_tables, error) && add_pages (&writer, methods, error)
         && !g_cancellable_set_error_if_cancelled (request->dataset.cancellable, error)
         && fl_output_folder_commit (output_folder, error);
}

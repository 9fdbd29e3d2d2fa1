#include "model/fl-jobs.h"

#include "collect/fl-collect.h"
#include "figures/fl-export.h"
#include "study/fl-mine.h"
#include "study/fl-study-file.h"

static gboolean
mine (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  GStrv arguments = data;
  g_autoptr (FlStudy) study = arguments[2] != NULL ? fl_study_set_repository (
                                  arguments[0], arguments[1], arguments[2], cancellable, error)
                                                   : fl_study_open (arguments[0], error);
  g_autoptr (GPtrArray) bugs =
      study != NULL ? fl_study_select (
          study, &(FlSelection){ .projects = (char *[]){ arguments[1], NULL } }, error)
                    : NULL;

  return bugs != NULL && fl_mine (study, bugs, 0, progress, cancellable, error);
}

FlJob *
fl_job_new_mine (const char *study_folder, const char *project, const char *repository)
{
  return fl_job_new (
      mine, g_strdupv ((GStrv) (const char *[]){ study_folder, project, repository, NULL }),
      (GDestroyNotify) g_strfreev);
}

static gboolean
collect (gpointer request, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  return fl_collect (request, 0, progress, cancellable, error);
}

static void
free_collect_request (gpointer data)
{
  FlCollectRequest *request = data;

  g_ptr_array_unref (request->bugs);
  fl_study_unref (request->study);
  g_free (request);
}

FlJob *
fl_job_new_collect (FlStudy *study, const FlBug *bug)
{
  FlCollectRequest request = { fl_study_ref (study), g_ptr_array_new (),
                               .options = FL_RUN_OPTIONS_DEFAULT };

  g_ptr_array_add (request.bugs, (gpointer) bug);

  return fl_job_new (collect, g_memdup2 (&request, sizeof request), free_collect_request);
}

typedef struct
{
  FlFigureRequest request;
  char *file;
  char *path;
} Export;

static gboolean export(gpointer data,
                       const FlProgress *progress,
                       GCancellable *cancellable,
                       GError **error)
{
  Export *self = data;
  g_autoptr (FlFigure) figure = fl_catalog_make_figure (&self->request, error);

  return figure != NULL && fl_export (figure, self->path, error);
}

static void
free_export (gpointer data)
{
  Export *self = data;

  fl_study_unref (self->request.study);
  fl_formula_unref (self->request.formula);
  g_free (self->file);
  g_free (self->path);
  g_free (self);
}

FlJob *
fl_job_new_export (const FlFigureRequest *request, const char *path)
{
  Export *self = g_new0 (Export, 1);

  self->request = *request;
  self->request.file = self->file = g_strdup (request->file);
  self->path = g_strdup (path);
  fl_study_ref (request->study);
  fl_formula_ref (request->formula);

  return fl_job_new (export, self, free_export);
}

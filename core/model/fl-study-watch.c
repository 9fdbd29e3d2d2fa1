/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-study-watch.h"

#include "base/fl-text.h"
#include "model/fl-job.h"
#include "study/fl-study-file.h"

#define INTERVAL_SECONDS 2

struct _FlStudyWatch
{
  char *path;
  char *stamp;
  GSourceOnceFunc changed;
  gpointer owner;
  guint timeout;
  FlJob *job;
};

typedef struct
{
  char *path;
  char *stamp;
} Look;

static gboolean
look (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  ((Look *) data)->stamp = fl_study_dup_stamp (((Look *) data)->path);

  return TRUE;
}

static void
free_look (gpointer data)
{
  g_free (((Look *) data)->path);
  g_free (((Look *) data)->stamp);
  g_free (data);
}

static void
on_looked (gpointer owner, gpointer data, const GError *error)
{
  FlStudyWatch *self = owner;

  if (g_str_equal (self->stamp, ((Look *) data)->stamp))
    return;

  fl_set_string (&self->stamp, ((Look *) data)->stamp);
  self->changed (self->owner);
}

static gboolean
on_timeout (gpointer data)
{
  FlStudyWatch *self = data;

  if (self->job == NULL)
    fl_job_replace (&self->job,
                    fl_job_new (NULL, look,
                                g_memdup2 (&(Look){ g_strdup (self->path) }, sizeof (Look)),
                                free_look),
                    on_looked, self);

  return G_SOURCE_CONTINUE;
}

FlStudyWatch *
fl_study_watch_new (const char *path, const char *stamp, GSourceOnceFunc changed, gpointer owner)
{
  FlStudyWatch *self = g_new0 (FlStudyWatch, 1);

  *self = (FlStudyWatch){ g_strdup (path), g_strdup (stamp), changed, owner };
  self->timeout = g_timeout_add_seconds (INTERVAL_SECONDS, on_timeout, self);

  return self;
}

void
fl_study_watch_free (FlStudyWatch *self)
{
  g_source_remove (self->timeout);
  fl_job_discard (&self->job);
  g_free (self->path);
  g_free (self->stamp);
  g_free (self);
}

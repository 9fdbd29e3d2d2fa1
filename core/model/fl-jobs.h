#pragma once

#include "figures/fl-catalog.h"
#include "model/fl-job.h"

G_BEGIN_DECLS

/* Mines a project's bugs, after recording @repository (nullable) as its repository. */
FlJob *fl_job_new_mine (const char *study_folder, const char *project, const char *repository);

/* Collects what is missing or stale of a bug's vD4J and vBuggy. */
FlJob *fl_job_new_collect (FlStudy *study, const FlBug *bug);

/* Writes a figure. The job keeps what it needs of @request. */
FlJob *fl_job_new_export (const FlFigureRequest *request, const char *path);

G_END_DECLS

#pragma once

#include "study/fl-comparison.h"
#include "study/fl-timeline.h"

G_BEGIN_DECLS

/* What a study's tables are made from. */
typedef struct
{
  FlStudy *study;
  GPtrArray *bugs;
  GPtrArray *timelines;
  FlRule rule;
  FlComparison *comparison; /* NULL will do for a result that does not need it */
} FlSurvey;

/* A table that can be had of any study. */
typedef struct
{
  const char *name;
  const char *title; /* not yet translated */
  gboolean needs_comparison;
  FlTable *(*tabulate) (const FlSurvey *survey);
} FlResult;

/* The list ends with an entry that has no name. */
const FlResult *fl_result_list (void);

/* NULL if there is none of that name. */
const FlResult *fl_result_find (const char *name);

G_END_DECLS

#pragma once

#include "experiments/fl-scorer.h"
#include "study/fl-study.h"

G_BEGIN_DECLS

typedef struct
{
  FlScoreOptions options;
  const char *const *suites;     /* as fl_suite_folders_parse() takes them */
  const char *const *class_path; /* may be NULL */
  FlSettings *settings;          /* laid over a bug's */
  gboolean force;                /* also redo a bug's score that is current */
} FlScoreRequest;

/* Scores a copy of the folder @source, which needs neither git nor a study. Without a @name, the
 * subject is called after its project and the classes that were asked for. */
FlScoring *fl_score_tree (const FlScoreRequest *request,
                          const char *source,
                          const char *name,
                          GError **error);

/* Scores the fixed version of each of @bugs, stores the result and adds it to @scorings. Unless
 * classes are asked for, it mutates the files that the fix changes. It goes on past a bug that
 * fails, and then fails itself. */
gboolean fl_score_bugs (const FlScoreRequest *request,
                        FlStudy *study,
                        GPtrArray *bugs,
                        GPtrArray *scorings,
                        GError **error);

G_END_DECLS

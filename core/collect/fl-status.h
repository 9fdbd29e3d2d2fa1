#pragma once

#include "base/fl-table.h"
#include "study/fl-study.h"

G_BEGIN_DECLS

/* What a project needs, in the order in which to get it. */
typedef enum
{
  FL_NEED_REPOSITORY,
  FL_NEED_TESTS,
  FL_NEED_DATES,
  FL_NEED_HISTORY,
  FL_NEED_JDK,
  FL_NEED_TOOLS, /* of other languages */
  FL_NEED_SPECTRA,
  FL_N_NEEDS,
} FlNeed;

extern const char *const fl_need_names[];

typedef struct
{
  const FlProject *project;
  FlNeed need;
  guint n_lacking; /* of its bugs */
  guint n_bugs;
  const FlBug *first; /* of those that lack it, or NULL if that is not known */
  const char *verb;   /* the name of the command below, or NULL */
  char *problem;      /* a sentence */
  char *command;      /* for a shell, with capitals for what only the user knows; or NULL */
} FlLack;

/* The FlLack of each need that some of @bugs have not met, by project. It runs nothing of the
 * projects'. */
GArray *fl_status_list_lacks (FlStudy *study, GPtrArray *bugs);

FlTable *fl_tabulate_status (GArray *lacks);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "study/fl-study.h"
#include "study/fl-version.h"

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

typedef enum
{
  FL_SEVERITY_ERROR,   /* a number is wrong, or the tables have lost a bug that was measured */
  FL_SEVERITY_MISSING, /* a step has not been taken, or a version has no number */
  FL_SEVERITY_WARNING, /* the numbers follow the method, but rest on something doubtful */
  FL_N_SEVERITIES,
} FlSeverity;

extern const char *const fl_severity_names[];

/* The kinds of problem, in the order in which to deal with them. */
typedef enum
{
  FL_PROBLEM_NOT_IN_GIT,
  FL_PROBLEM_NO_REPOSITORY,
  FL_PROBLEM_FIX_NOT_FOUND,
  FL_PROBLEM_TESTS_TO_FIND,
  FL_PROBLEM_TESTS_TO_NAME,
  FL_PROBLEM_TESTS_TO_SETTLE,
  FL_PROBLEM_PROPOSAL_LEFT_OUT,
  FL_PROBLEM_PROPOSALS_UNSETTLED,
  FL_PROBLEM_DATE_TO_FETCH,
  FL_PROBLEM_NO_REPORT,
  FL_PROBLEM_NOT_MINED,
  FL_PROBLEM_OLD_FAULTS,
  FL_PROBLEM_NO_JDK,
  FL_PROBLEM_NO_TOOLS,
  FL_PROBLEM_NO_PATCH,
  FL_PROBLEM_NOT_COLLECTED,
  FL_PROBLEM_NOT_ATTACHED,
  FL_PROBLEM_VD4J_BUILD_FAILED,
  FL_PROBLEM_BUILD_FAILED,
  FL_PROBLEM_NOT_REPRODUCED,
  FL_PROBLEM_TRIGGERS_MISSED,
  FL_PROBLEM_UNREADABLE,
  FL_PROBLEM_UNCHECKED,
  FL_PROBLEM_NO_VERSION,
  FL_PROBLEM_OTHER_VBUGGY,
  FL_PROBLEM_OTHER_TREE,
  FL_PROBLEM_OTHER_TREE_ATTACHED,
  FL_PROBLEM_OTHER_SETTINGS,
  FL_PROBLEM_UNTRIED,
  FL_PROBLEM_OLD_SOFTENING,
  FL_PROBLEM_OLD_RANKING,
  FL_PROBLEM_NO_FAILING_TEST,
  FL_PROBLEM_VD4J_FAULT_NOT_REACHED,

  FL_PROBLEM_NO_FAULT_LINES,
  FL_PROBLEM_FAULT_NOT_REACHED,
  FL_PROBLEM_FAULT_ABSENT,
  FL_PROBLEM_TRIGGERS_PASS,
  FL_PROBLEM_ONLY_IN_SUITE,
  FL_PROBLEM_REBUILD_FAILED,
  FL_PROBLEM_OTHER_COMMIT,
  FL_PROBLEM_OTHER_JDK,
  FL_PROBLEM_OTHER_BUILD,
  FL_PROBLEM_OTHER_LIBRARIES,
  FL_PROBLEM_NO_BUBBLEWRAP,
  FL_PROBLEM_NO_SANDBOX,
  FL_PROBLEM_UNKNOWN_FAILURES,
  FL_PROBLEM_FLAKY_TESTS,
  FL_PROBLEM_UNFINISHED_TESTS,
  FL_PROBLEM_FILES_LEFT_OUT,
  FL_PROBLEM_FILES_LOST,
  FL_PROBLEM_DOUBTFUL_DATES,
  FL_PROBLEM_DOUBTFUL_FIX,
  FL_PROBLEM_DOUBTFUL_TEST,
  FL_N_PROBLEM_KINDS,
} FlProblemKind;

/* What the command that mends a problem is applied to. */
typedef enum
{
  FL_CURE_FOR_PROJECT,
  FL_CURE_FOR_BUGS,     /* any bugs or projects; it leaves alone those that need nothing */
  FL_CURE_FOR_VERSIONS, /* the same, with the versions */
  FL_CURE_FOR_ONE_BUG,
  FL_CURE_FOR_ONE_VERSION, /* of one bug */
} FlCureScope;

/* What all problems of one kind share. The sentences are not yet translated. */
typedef struct
{
  const char *name; /* for tables */
  FlSeverity severity;
  FlNeed need;
  const char *summary;
  const char *advice; /* or NULL */
  const char *verb;   /* the command of faultline-cli that mends or shows it, or NULL */
  FlCureScope scope;
  const char *options; /* with placeholders in capitals for what only the user knows; or NULL */
} FlProblemInfo;

/* Something that one bug lacks, or that makes one of its numbers doubtful. */
typedef struct
{
  FlProblemKind kind;
  const FlBug *bug;
  FlVersion version; /* FL_N_VERSIONS if it is about the whole bug */
  char *detail;      /* a sentence on this bug's case, or NULL */
  char *summary;     /* these two take the place of the kind's, unless they are NULL */
  char *options;
} FlProblem;

/* Returns an empty array (element-type FlProblem) that owns its problems. */
GPtrArray *fl_problems_new (void);

/* Takes over @detail, which may be NULL, and returns the problem that it has added. */
FlProblem *fl_problems_add (GPtrArray *problems,
                            FlProblemKind kind,
                            const FlBug *bug,
                            FlVersion version,
                            char *detail);

gboolean fl_problems_have (GPtrArray *problems, FlProblemKind kind);

/* Returns the number of bugs among @problems, in which each bug's problems must be adjacent. */
guint fl_problems_count_bugs (GPtrArray *problems);

const FlProblemInfo *fl_problem_get_info (const FlProblem *self);
const char *fl_problem_get_summary (const FlProblem *self);
const char *fl_problem_get_advice (const FlProblem *self);

/* Returns "Cli-8", or "Cli-8 vBuggy". */
char *fl_problem_dup_subject (const FlProblem *self);

/* Whether the problem is that the Flatpak lacks the permission to run programs on the host. */
gboolean fl_problem_needs_permission (const FlProblem *self);

/* Returns one shell command that mends all the @problems, which are of one kind, or NULL. Where
 * they need different values, it has a placeholder in capitals. With @by_project, a command that
 * takes many bugs names their projects instead. */
char *fl_problems_dup_command (const FlProblem *const *problems,
                               guint n_problems,
                               FlStudy *study,
                               gboolean by_project);

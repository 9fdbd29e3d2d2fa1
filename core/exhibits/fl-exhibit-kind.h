/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-comparison.h"
#include "exhibits/fl-export.h"
#include "mutation/fl-sbfl-score-samples.h"

/* An exhibit is a figure or a table that can be asked for by name. Each kind is described by an
 * FlExhibitKind in a file of its own, in core/figures or core/study-tables. */

/* What an exhibit is made from. This decides what fl_exhibit_make() loads and checks, and where the
 * exhibit goes in a report. */
typedef enum
{
  FL_SOURCE_STUDY,            /* nothing is loaded but the study */
  FL_SOURCE_HISTORIES,        /* the timelines of the bugs */
  FL_SOURCE_GIT,              /* the repositories too, which a report never opens */
  FL_SOURCE_COMPARISON,       /* the comparison too, even if nothing was collected */
  FL_SOURCE_TECHNIQUES,       /* the same, and by default of the imported techniques too */
  FL_SOURCE_SPECTRA,          /* the comparison, and some bug must have something to rank */
  FL_SOURCE_BUGSJS,           /* one version of the spectra, and some bug must be from BugsJS */
  FL_SOURCE_BUG,              /* one bug */
  FL_SOURCE_BUG_VERSION,      /* one version of one bug */
  FL_SOURCE_BUG_VERSION_PAIR, /* two versions of one bug */
  FL_SOURCE_REGRESSIONS,      /* the results of "isolate" */
  FL_SOURCE_MUTATION_RUNS,    /* the results of "score" */
  FL_SOURCE_SOFT_RESULTS,     /* the results of "soften" */
} FlExhibitSource;

gboolean fl_exhibit_source_is_comparison (FlExhibitSource source);
gboolean fl_exhibit_source_is_one_bug (FlExhibitSource source);
gboolean fl_exhibit_source_is_experiment (FlExhibitSource source);

/* The options of "export" that apply to only some exhibits. Each is named after its option. */
typedef enum
{
  FL_EXHIBIT_PROJECT = 1 << 0,
  FL_EXHIBIT_GROUP = 1 << 1,
  FL_EXHIBIT_RULE = 1 << 2, /* --rule also applies wherever --group is given */
  FL_EXHIBIT_VERSION = 1 << 3,
  FL_EXHIBIT_FORMULA = 1 << 4,
  FL_EXHIBIT_TIES = 1 << 5,
  FL_EXHIBIT_COUNTING = 1 << 6, /* --convention, --unrelated, --include and --exclude */
  FL_EXHIBIT_LEVEL = 1 << 7,
  FL_EXHIBIT_AGGREGATE = 1 << 8,
  FL_EXHIBIT_REQUIRE = 1 << 9,
  FL_EXHIBIT_FILE = 1 << 10,
  FL_EXHIBIT_LINE = 1 << 11,
  FL_EXHIBIT_REGRESSION = 1 << 12, /* --regression and --pair */
  FL_EXHIBIT_SUBJECT = 1 << 13,
  FL_EXHIBIT_SUITE = 1 << 14,
  FL_EXHIBIT_BY = 1 << 15,
  FL_EXHIBIT_UNIT = 1 << 16,
  FL_EXHIBIT_KILLED = 1 << 17,
  FL_EXHIBIT_REVERSE = 1 << 18,
  FL_EXHIBIT_TEST = 1 << 19,
  FL_EXHIBIT_LINE_RANGE = 1 << 20, /* --lines */
  FL_EXHIBIT_OTHER_LINE = 1 << 21, /* --other-file and --other-line */
  FL_EXHIBIT_WITHOUT_TEST = 1 << 22,
  FL_EXHIBIT_AT = 1 << 23,

  FL_EXHIBIT_LINES = FL_EXHIBIT_LINE | FL_EXHIBIT_LINE_RANGE,
  FL_EXHIBIT_MANY_BUGS = FL_EXHIBIT_PROJECT | FL_EXHIBIT_GROUP,
  FL_EXHIBIT_LINE_RANKS = FL_EXHIBIT_VERSION | FL_EXHIBIT_FORMULA | FL_EXHIBIT_TIES
                          | FL_EXHIBIT_COUNTING,
  FL_EXHIBIT_RANKS = FL_EXHIBIT_MANY_BUGS | FL_EXHIBIT_LINE_RANKS | FL_EXHIBIT_LEVEL
                     | FL_EXHIBIT_AGGREGATE,
  FL_EXHIBIT_COMPARISON = FL_EXHIBIT_RANKS | FL_EXHIBIT_RULE | FL_EXHIBIT_REQUIRE,
} FlExhibitOptions;

/* Which bugs to show, and how. A member that is zero has its default, but the study, the bugs and,
 * for an exhibit of ranks, the formulas must be given. */
typedef struct
{
  FlStudy *study;
  GPtrArray *bugs;              /* (element-type FlBug) */
  const FlSelection *selection; /* what the user named to get those bugs, or NULL */
  FlGroup group;
  FlComparisonOptions options;   /* with no versions, the usual ones are taken */
  gboolean has_named_techniques; /* if not, an exhibit of one formula takes the first */

  gboolean is_reversed;             /* of two versions, the later in FlVersion comes first */
  const char *const *tests;         /* the triggering tests to show; NULL for all */
  const char *const *omitted_tests; /* the tests that a bug's rankings do not count; may be NULL */

  const char *file; /* the source to show; by default, the lines around the fault */
  guint line;
  guint last_line;        /* unless it is 0, exactly the lines from @line to this one are shown */
  const char *other_file; /* the line to contrast with; by default, the fault */
  guint other_line;

  const char *regression; /* may be NULL if the study has only one */
  guint pair;             /* from 1 */

  const char *const *subjects; /* NULL for all */
  const char *suite;           /* NULL for the first */
  FlSbflScoreView view;

  gboolean reverse; /* show the results of "soften --reverse" */

  /* What the caller has loaded already for these bugs and options. Otherwise it is loaded anew. */
  GPtrArray *timelines; /* (element-type FlTimeline) */
  FlComparison *comparison;

  guint jobs;
  const FlProgress *progress;
  GCancellable *cancellable;
} FlExhibitRequest;

/* The loaded and checked data of a request. See fl-dataset.h. */
typedef struct _FlDataset FlDataset;

typedef struct
{
  const char *name;
  const char *title; /* not yet translated */
  FlExhibitSource source;
  FlExhibitOptions options;
  gboolean has_one_technique; /* naming several is an error */

  /* Exactly one of these two is set. Its error says what the study lacks for the exhibit. */
  FlFigure *(*make_figure) (const FlDataset *dataset, GError **error);
  FlTable *(*make_table) (const FlDataset *dataset, GError **error);

  /* A report has each exhibit once, or once for each bug. A figure can stay out of it, or add
   * other parts in its own place with fl_report_parts_add(). */
  gboolean is_not_in_report;
  void (*list_report_parts) (const FlDataset *dataset, GArray *parts);
} FlExhibitKind;

/* The registries. Each ends in NULL. */
extern const FlExhibitKind *const fl_figures[];
extern const FlExhibitKind *const fl_tables[];

/* Returns the figure or table of that name, or else NULL and a usage error that lists them all. */
const FlExhibitKind *fl_exhibit_find (const char *name, GError **error);

/* Returns the names in one of the registries, joined by commas. */
char *fl_exhibit_list_names (const FlExhibitKind *const *registry);

/* Whether the long @option of "export" applies to the exhibit, if no --group is given. */
gboolean fl_exhibit_takes_option (const FlExhibitKind *kind, const char *option);

/* Whether that option changes only how a figure looks, and not what it shows. */
gboolean fl_exhibit_option_is_for_pictures (const char *option);

/* Fails with a usage error unless @path names a format that the exhibit has, and each of the
 * @given long options of "export" applies both to the exhibit and to that format. */
gboolean fl_exhibit_check_options (const FlExhibitKind *kind,
                                   const char *const *given,
                                   const char *path,
                                   GError **error);

/* Fails with a usage error if the request names too many or too few bugs, versions or formulas.
 * fl_exhibit_make() checks this too; a command can call it before it opens the study. */
gboolean fl_exhibit_check_request (const FlExhibitKind *kind,
                                   const FlExhibitRequest *request,
                                   GError **error);

/* A figure or table in a folder of a report. */
typedef struct
{
  char *folder;
  FlExhibit exhibit;
} FlReportPart;

/* Returns an empty array of FlReportPart. */
GArray *fl_report_parts_new (void);

/* Takes over the figure or table of @exhibit, and adds it unless it has nothing to show. */
void fl_report_parts_add (GArray *parts, const char *folder, FlExhibit exhibit);

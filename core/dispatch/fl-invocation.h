/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-group.h"
#include "base/fl-journal.h"
#include "collect/fl-target.h"
#include "dispatch/fl-option.h"
#include "exhibits/fl-export.h"
#include "formats/fl-formats.h"
#include "tables/fl-table-writer.h"
#include "techniques/fl-evaluation.h"

/* How a running command reaches whoever started it. Any member may be NULL. */
typedef struct
{
  const FlProgress *progress;
  GCancellable *cancellable;
  void (*say) (const char *message); /* for remarks that are not warnings, such as counts */
  FlDraft *draft;                    /* for "export" */
  FlJournal *journal; /* remembers the reports, rankings and kept figures that are written */
} FlCaller;

typedef struct
{
  const FlOption *option;
  char *value; /* "" for a flag */
} FlGivenOption;

/* One run of a command: its parsed command line, the study that it has opened, and its result. */
typedef struct
{
  const FlProgress *progress;
  GCancellable *cancellable;
  void (*say) (const char *message);
  FlDraft *draft;
  FlJournal *journal;

  GStrv arguments;  /* the first is mostly the study or the spectrum */
  GArray *given;    /* (element-type FlGivenOption) */
  GPtrArray *texts; /* holds the lists that options' members point to */
  gpointer options; /* the struct with the command's own options */

  /* The common options, with their defaults where they were not given. */
  FlSelection selection;
  guint versions;           /* the bit 1 << version for each */
  FlVersion version;        /* the first of those, or vD4J if there is none */
  const char *const *tests; /* the triggering tests, or NULL */
  GStrv technique_names;
  FlCriteria criteria; /* with the four main formulas, unless others were named */
  FlReadOptions read_options;
  FlGroup group;
  FlRule rule;
  FlRunOptions run_options;
  gboolean refuses_raw_coverage;
  gboolean keeps_run_options; /* they apply only to versions that were not collected before */
  FlKeptOptions kept_options; /* the run options that a version keeps from its last collection */
  guint jobs;
  FlTableFormat format;

  /* Set by fl_invocation_open_study(). */
  FlStudy *study;
  GPtrArray *bugs; /* (element-type FlBug) the selected ones */

  /* The result is one of these, or neither. The invocation owns them. */
  FlTable *table;
  char *text;
} FlInvocation;

/* FlCommandLine calls these before parsing, after parsing, and after the command has run. */
void fl_invocation_init (FlInvocation *self,
                         const FlCaller *caller,
                         GStrv arguments,
                         GArray *given);
gboolean fl_invocation_finish_parsing (FlInvocation *self, GError **error);
void fl_invocation_clear (FlInvocation *self);

/* Whether the option with that long name was given. */
gboolean fl_invocation_has (const FlInvocation *self, const char *option);

/* Whether --bug or --project was given. */
gboolean fl_invocation_has_selection (const FlInvocation *self);

/* Whether the result is written as CSV or JSON, which have no place for notes. */
gboolean fl_invocation_writes_data (const FlInvocation *self);

/* Each is wrong usage unless exactly one was given. The formula may also be left to its default. */
gboolean fl_invocation_require_bug (const FlInvocation *self, GError **error);
gboolean fl_invocation_require_version (const FlInvocation *self, GError **error);
gboolean fl_invocation_require_formula (const FlInvocation *self, GError **error);

/* Wrong usage if a formula is an imported ranking, which no change to the tests can move. */
gboolean fl_invocation_refuse_imported_rankings (const FlInvocation *self, GError **error);

/* Reads the study that the first argument names, again if need be, and selects its bugs. */
gboolean fl_invocation_open_study (FlInvocation *self, GError **error);

/* Returns the project of the selected bugs, or NULL if they belong to none or to several. */
const FlProject *fl_invocation_get_project (const FlInvocation *self);

void fl_invocation_say (const FlInvocation *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Takes over @table (nullable) as the result. Returns whether *@error is unset, because work that
 * goes on past a bug that fails has both a result and an error. */
gboolean fl_invocation_return_table (FlInvocation *self, FlTable *table, GError **error);

/* For the functions that edit a study: frees the study that one returns, and says if there was one.
 */
gboolean fl_edit_succeeded (FlStudy *edited);

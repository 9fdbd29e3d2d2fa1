#pragma once

#include "model/fl-job.h"
#include "study/fl-settings.h"

G_BEGIN_DECLS

/* A command for a study, with its options as the command line names them. A job keeps it, so that
 * it can be run again on the study as that is then. */
typedef struct _FlOrder FlOrder;

/* With their options. Those on many bugs take "bug" or "project", and without them are for all. */
typedef enum
{
  FL_COMMAND_EXAMPLE,
  FL_COMMAND_ADD,    /* bug, repo, fix, report, reported, resolved, test, vbuggy, unset-vbuggy, and
                        unset-faults with version */
  FL_COMMAND_IMPORT, /* kind, from, project, repo */
  FL_COMMAND_ATTACH, /* from, bug, version, faults, commit */
  FL_COMMAND_RANKINGS,  /* from, technique, bug, version */
  FL_COMMAND_LABELS,    /* from, rater */
  FL_COMMAND_MINE,      /* repo, with its project as repo-of */
  FL_COMMAND_DATES,     /* token, all, refresh, forget */
  FL_COMMAND_COLLECT,   /* version, timeout, repeat, raw-coverage, force; output and slurm list it
                           instead */
  FL_COMMAND_CHECK_OUT, /* bug, version, output */
  FL_COMMAND_SETTINGS,  /* bug or project, repo and repo-of, set, unset */
  FL_COMMAND_LABEL,     /* bug, test, rater, category */
  FL_COMMAND_NOTE,      /* bug, note */
  FL_COMMAND_REMOVE,    /* bug, undo */
  FL_COMMAND_ISOLATE,   /* bug or repo, good, bad, scan, build, test, hold, granularity, timeout,
                           repeat, budget, force */
  FL_COMMAND_SCORE,     /* source and name, or bugs; tests, class, class-path, set, timeout */
  FL_COMMAND_SOFTEN,    /* version, reverse, timeout, force */
  FL_COMMAND_MARK_LINE, /* bug, version, file, line, faulty */
  FL_COMMAND_REPRODUCE, /* timeout, force */
  FL_COMMAND_RESTORE,   /* bug, version, number */
} FlOrderKind;

FlOrder *fl_order_new (FlOrderKind kind, const char *study);
void fl_order_free (FlOrder *self);

/* Each adds to what the option has. A value that is NULL or empty is not given. */
void fl_order_add (FlOrder *self, const char *option, const char *value);
void fl_order_add_all (FlOrder *self, const char *option, GStrv values);
void fl_order_set_flag (FlOrder *self, const char *option, gboolean on);

/* Takes over @self. */
FlJob *fl_order_to_job (FlOrder *self, const char *title);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlOrder, fl_order_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-journal.h"
#include "study/fl-study.h"

/* A figure or a table that a study keeps, so that it can be made again after the data changed. */
typedef struct
{
  char *name;    /* of the file that it is written to, without a folder */
  char *exhibit; /* such as "timeline" */
  GStrv options; /* those of "export", each as NAME=VALUE or, for a flag, as NAME */
} FlKeptFigure;

void fl_kept_figure_free (FlKeptFigure *self);

/* Returns (element-type FlKeptFigure) those of the study, in order of name. It goes on past one
 * that cannot be read, and so returns the others even when it sets @error. */
GPtrArray *fl_kept_figures_load (FlStudy *study, GError **error);

/* Replaces any that has the same name. */
gboolean fl_kept_figure_save (const FlKeptFigure *self,
                              FlStudy *study,
                              FlJournal *journal,
                              GError **error);

/* Sets the figure of that @name aside, or with @undo brings it back. */
gboolean fl_kept_figure_remove (FlStudy *study, const char *name, gboolean undo, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlKeptFigure, fl_kept_figure_free)

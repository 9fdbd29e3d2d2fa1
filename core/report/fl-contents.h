/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tables/fl-table-writer.h"

/* A report's README.md and LaTeX files, which list its figures and tables. */
typedef struct _FlContents FlContents;

/* @methods has paragraphs of plain text, and may be NULL. Unless the document @typesets_all, it
 * has only the figures and the short tables that fit into 20 pages. */
FlContents *fl_contents_new (GStrv methods, gboolean typesets_all);
void fl_contents_free (FlContents *self);

/* @stem is the path of the figure's files without their extensions. The size is in points, and the
 * width is 0 if there is no PDF. */
void fl_contents_add_figure (FlContents *self,
                             const char *stem,
                             const FlCaption *caption,
                             double width,
                             double height);
void fl_contents_add_table (FlContents *self,
                            const char *stem,
                            const FlCaption *caption,
                            guint n_rows);
void fl_contents_add_absence (FlContents *self, const char *title, const char *reason);

/* These return README.md, floats.tex, and report.tex, which inputs the floats. */
char *fl_contents_write_readme (FlContents *self);
char *fl_contents_write_floats (FlContents *self);
char *fl_contents_write_document (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlContents, fl_contents_free)

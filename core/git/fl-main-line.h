/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-repository-private.h"

/* An FlMainLine is the sequence of commits that were, one after the other, the state of the project
 * or of one of its release branches. Any other commit arrived with the first of those that has it
 * as an ancestor. docs/internals/history.md gives the rules. It belongs to its repository's thread.
 */
typedef struct _FlMainLine FlMainLine;

/* The main line that @fix, a loaded node, was made for. */
FlMainLine *fl_main_line_find (FlRepository *repository, FlCommitNode *fix, GError **error);
void fl_main_line_unref (FlMainLine *self);

/* The next two take that fix or one of its ancestors. A commit's landing is the commit of the
 * main line that brought it in, which is the commit itself if it is on the line. */
FlCommitNode *fl_main_line_get_landing (FlMainLine *self, FlCommitNode *commit);
FlTime fl_main_line_get_arrival (FlMainLine *self, FlCommitNode *commit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMainLine, fl_main_line_unref)

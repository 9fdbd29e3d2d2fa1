/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-test-text.h"

/* A commit's edit to one thing that a test depends on, such as a helper method or a data file. */
typedef struct
{
  char *name;
  char *path;
  guint line;   /* where it starts; if it was removed, where it did. 0 for a whole file */
  char *lines;  /* as fl_list_changed_lines() gives them */
  char *before; /* "" if it is new. Of a long text, only what lies around the change is kept */
  char *text;   /* "" if it was removed */
} FlSupportEdit;

FlSupportEdit *fl_support_edit_new (const char *name,
                                    const char *path,
                                    guint line,
                                    const char *before,
                                    const char *text);

/* Returns the edit to a whole file. Contents that could not be read are NULL. */
FlSupportEdit *fl_support_edit_new_for_file (const char *path, GBytes *before, GBytes *contents);

void fl_support_edit_free (FlSupportEdit *self);

/* Returns the numbers of the lines of @text that differ from @before, such as "12-14,20". @text
 * starts on the line @first. Removed lines are given as the line after them, or as themselves if
 * all were removed. Unless @syntax is FL_SYNTAX_PLAIN, comments and indentation make no
 * difference. */
char *fl_list_changed_lines (FlSyntax syntax, guint first, const char *before, const char *text);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "canvas/fl-theme.h"

/* A row of a long list, with two lines of plain text. A list view keeps 200 rows ready, and making
 * that many rows of labels takes longer than a frame. So this row draws its text itself, and only
 * while it is in view. */
#define FL_TYPE_LIST_ROW (fl_list_row_get_type ())
G_DECLARE_FINAL_TYPE (FlListRow, fl_list_row, FL, LIST_ROW, GtkWidget)

/* Any text may be NULL. */
typedef struct
{
  char *chip; /* in front of both lines, on chip_color */
  FlColor chip_color;
  char *title;
  char *subtitle;
  char *value; /* after the title, on value_color if that is set */
  FlColor value_color;
  char *detail;  /* after the subtitle */
  char *warning; /* the tooltip of a warning icon */
} FlRowContents;

GtkWidget *fl_list_row_new (void);

/* Takes over the texts. */
void fl_list_row_take (FlListRow *self, FlRowContents contents);

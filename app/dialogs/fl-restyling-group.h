/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "dispatch/fl-command-line.h"

/* The rows in which an author changes a figure's title, labels, colours and parts. The group emits
 * "changed" when one of them changes. */
#define FL_TYPE_RESTYLING_GROUP (fl_restyling_group_get_type ())
G_DECLARE_FINAL_TYPE (FlRestylingGroup,
                      fl_restyling_group,
                      FL,
                      RESTYLING_GROUP,
                      AdwPreferencesGroup)

/* Takes up the changes that the options of @command make. */
void fl_restyling_group_load (FlRestylingGroup *self, FlCommandLine *command);

/* Offers what the figure has now. A change to something else is remembered, but not given. */
void fl_restyling_group_show (FlRestylingGroup *self, const FlFigureInventory *inventory);

GtkEditable *fl_restyling_group_get_title (FlRestylingGroup *self);

/* Gives @command the changes, but for the title. */
void fl_restyling_group_add_options (FlRestylingGroup *self, FlCommandLine *command);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dialogs/fl-form.h"

/* The rows that choose what an exported figure or table shows: its bugs, tests, lines, formulas and
 * so on. The group emits "changed" when one of them changes. */
#define FL_TYPE_CONTENTS_GROUP (fl_contents_group_get_type ())
G_DECLARE_FINAL_TYPE (FlContentsGroup, fl_contents_group, FL, CONTENTS_GROUP, AdwPreferencesGroup)

/* Makes a row for each such option that applies to the exhibit of @command, an "export". */
void fl_contents_group_load (FlContentsGroup *self, FlForm *form, FlCommandLine *command);

/* Gives the options to @command, which @form has begun. */
gboolean fl_contents_group_add_options (FlContentsGroup *self,
                                        FlForm *form,
                                        FlCommandLine *command,
                                        GError **error);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "canvas/fl-page-setup.h"
#include "dialogs/fl-form.h"

/* The rows for the size and type of an exported figure. Their values are kept in the preferences.
 * The group emits "changed" when one of them changes. */
#define FL_TYPE_SETUP_GROUP (fl_setup_group_get_type ())
G_DECLARE_FINAL_TYPE (FlSetupGroup, fl_setup_group, FL, SETUP_GROUP, AdwPreferencesGroup)

/* Sets the rows to the options of @command. */
void fl_setup_group_load (FlSetupGroup *self, FlCommandLine *command);

GtkSwitch *fl_setup_group_get_title_switch (FlSetupGroup *self);
void fl_setup_group_show_resolution (FlSetupGroup *self, gboolean shown);

/* Gives the setup to @command, which @form has begun, but for what is the default. */
void fl_setup_group_add_options (FlSetupGroup *self,
                                 FlForm *form,
                                 FlCommandLine *command,
                                 gboolean has_png);

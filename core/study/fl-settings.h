/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-json.h"
#include "tables/fl-table.h"

/* How a project is built and tested, and the zone of its reports: a list of strings for each name.
 */
typedef GTree FlSettings;

FlSettings *fl_settings_new (void);

/* Never NULL. The strings belong to the settings. */
const char *const *fl_settings_get_all (FlSettings *self, const char *name);

/* The first value, or NULL. */
const char *fl_settings_get (FlSettings *self, const char *name);
gboolean fl_settings_is_on (FlSettings *self, const char *name);

void fl_settings_append (FlSettings *self, const char *name, const char *value);

/* Gives each name of @other the values that it has there. */
void fl_settings_overlay (FlSettings *self, FlSettings *other);

/* A line "NAME=VALUE" for each value that bears on building and testing. */
char *fl_settings_to_string (FlSettings *self);

void fl_settings_read (FlSettings *self, FlJsonReader *reader, JsonObject *object);
JsonObject *fl_settings_write (FlSettings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSettings, g_tree_unref)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-framework.h"
#include "tables/fl-table.h"

/* A setting that a user can give, with what a form needs to show it. */
typedef struct
{
  const char *name;
  const char *meaning; /* not yet translated */
  FlSettingKind kind;
  const FlFramework *framework; /* the first that declares it, or NULL if it is for every project */
  const char *const *choices;   /* NULL unless it takes only these */
  gboolean is_list;
} FlSettingInfo;

/* Returns the settings of every project and of each framework one by one, and NULL past the
 * last. */
const FlSettingInfo *fl_setting_get (guint index);

/* Fails unless a user can set @name. */
gboolean fl_settings_check_name (const char *name, GError **error);

/* Parses each of @assignments (nullable), which is "NAME=VALUE" as a user writes it. Several values
 * of one name make a list. */
FlSettings *fl_settings_parse (const char *const *assignments, GError **error);

/* These write and parse a setting's values on one line, as a form has them. A list is written as
 * words, quoted as for a shell. */
char *fl_settings_dup_line (FlSettings *self, const FlSettingInfo *info);
gboolean fl_settings_parse_line (FlSettings *self,
                                 const FlSettingInfo *info,
                                 const char *line,
                                 GError **error);

/* Returns a table of every setting, with its values in @self and its meaning. */
FlTable *fl_tabulate_settings (FlSettings *self);

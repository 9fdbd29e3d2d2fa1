/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "study/fl-settings.h"

/* An installed JDK. */
typedef struct
{
  char *home;
  char *version; /* such as 11.0.2 or 1.8.0_412; empty if the JDK does not say */
} FlJdk;

/* Returns the JDK that the setting "jdk" names; or else the installed one that is nearest to the
 * setting "java"; or else the one in JAVA_HOME or on the path. */
FlJdk *fl_jdk_find (FlSettings *settings, GError **error);
void fl_jdk_free (FlJdk *self);

/* Returns 11 for "11.0.2", 8 for "1.8.0_412", and 0 for NULL or other text. */
guint fl_jdk_parse_major (const char *version);

/* Returns the version of Java that @settings ask for, if a JDK of @version is another. Returns 0 if
 * the versions agree, or if the settings ask for none or name a JDK themselves. */
guint fl_jdk_find_unmet_version (FlSettings *settings, const char *version);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJdk, fl_jdk_free)

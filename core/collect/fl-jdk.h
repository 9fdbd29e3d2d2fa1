#pragma once

#include "study/fl-settings.h"

G_BEGIN_DECLS

/* An installed JDK. */
typedef struct
{
  char *home;
  char *version; /* such as 11.0.2 or 1.8.0_412; empty if the JDK does not say */
} FlJdk;

/* The JDK that the setting "jdk" names. Without that, it is the installed one nearest to the
 * version in the setting "java"; without either, the one in JAVA_HOME or on the path. */
FlJdk *fl_jdk_find (FlSettings *settings, GError **error);
void fl_jdk_free (FlJdk *self);

/* 11 for "11.0.2", 8 for "1.8.0_412", and 0 for NULL or for other text. */
guint fl_jdk_parse_major (const char *version);

/* The version of Java that @settings ask for and do not get from the JDK of @version. It is 0 if
 * they get it, ask for none, or name a JDK themselves. */
guint fl_jdk_find_unmet_version (FlSettings *settings, const char *version);

/* Says how to get that version of Java. */
char *fl_jdk_explain_lack (guint wanted, const char *version_used);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJdk, fl_jdk_free)

G_END_DECLS

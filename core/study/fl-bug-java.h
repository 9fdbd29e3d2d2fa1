#pragma once

#include "study/fl-bug.h"

G_BEGIN_DECLS

/* The version of Java that the tests of a benchmark's bug are meant for in @version, or NULL.
 *
 * Defects4J has patched the tests of its own versions for its own Java. The tests of the report's
 * day have no such patches, and need the Java of their time. */
const char *fl_bug_get_java (const FlBug *bug, FlVersion version);

/* The settings of @bug, with that as the setting "java" unless the user has given one. */
FlSettings *fl_bug_dup_version_settings (const FlBug *bug, FlVersion version);

G_END_DECLS

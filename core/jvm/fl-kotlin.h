/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-project.h"

gboolean fl_kotlin_is_installed (void);

/* Does for each "kotlin-file" of a @request to compile what the driver does for each "file", and
 * must come before it. It adds Kotlin's libraries to the build's. If kotlinc is not installed, it
 * does nothing. */
gboolean fl_kotlin_compile (FlBuild *build, FlMessage *request, GError **error);

/* A class names its source by its package and its file, as in "p/q/Tax.kt", but Kotlin's folders
 * need not follow its packages. Returns the file's path in the tree if it does not end in @name,
 * and otherwise a copy of @name. */
char *fl_kotlin_locate (const FlBuild *build, const char *name);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "study/fl-settings.h"

/* A JDK with JaCoCo and JUnit, and Faultline's runner compiled for them. */
typedef struct
{
  char *home;
  char *java;
  char *version;
  char *runner; /* the folder of the runner's classes */
  char *probes; /* the folder of those that go on the boot class path */
  int hold;     /* a descriptor that keeps both folders in the cache */

  /* The paths of jars. JaCoCo's are followed by tools.jar on Java 8. The last two arrays are empty
   * if their tool is not installed. */
  GPtrArray *jacoco;
  GPtrArray *junit4;
  GPtrArray *junit5;
  GPtrArray *testng; /* empty if it is not installed */
  GPtrArray *ant;
  GPtrArray *installed; /* all the files in the folders of tools */
} FlToolchain;

/* Follows the settings "jdk", "java" and "tools", and compiles the runner unless the cache has it.
 * An error names what is missing and the package that has it. */
FlToolchain *fl_toolchain_new (FlSettings *settings, GCancellable *cancellable, GError **error);
void fl_toolchain_free (FlToolchain *self);

/* Fails if a tool is missing. It runs none of them. */
gboolean fl_toolchain_check (FlSettings *settings, GError **error);

gboolean fl_toolchain_has_ant (FlSettings *settings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlToolchain, fl_toolchain_free)

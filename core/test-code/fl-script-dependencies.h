/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-data-files.h"
#include "test-code/fl-locator.h"
#include "test-code/fl-modules.h"

/* The definitions in the test tree that a script's test depends on. Names are followed without
 * knowing the types of values, so where several definitions could be meant, all of them count. */
typedef struct
{
  FlModules *modules;
  GArray *definitions; /* FlDefinition, the test itself first */
  FlDataClues clues;
  gboolean uses_snapshot;
  guint n_followed;
  GHashTable *seen;

  /* For Python. @hosts is the hierarchy of the class that runs the test, and is empty for a
   * function. @providers are the scopes in which fixtures are sought, the nearest first. */
  GArray *hosts;
  GArray *providers;
} FlScriptDependencies;

FlScriptDependencies *fl_script_dependencies_new (FlModules *modules, FlDefinition test);
void fl_script_dependencies_free (FlScriptDependencies *self);

/* Adds a definition. For a module, that is what runs when it is loaded. */
void fl_script_dependencies_add (FlScriptDependencies *self, FlDefinition definition);

/* Adds what runs in a suite, a block, a class or a module without being named: its statements, and
 * with @with_hooks its set-up and tear-down. */
void fl_script_dependencies_add_scope (FlScriptDependencies *self,
                                       FlDefinition scope,
                                       gboolean with_hooks);

/* Adds everything that the definitions so far use, directly or indirectly. */
void fl_script_dependencies_follow (FlScriptDependencies *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScriptDependencies, fl_script_dependencies_free)

/* The next two add what the test runner runs for a test without the test naming it. @host is the
 * file that runs the test, and @name is the host of its FlLocation, or NULL. */

/* The suites, loops and calls around it with their hooks, and the project's set-up files. */
void fl_js_runner_add (FlScriptDependencies *deps, FlSource *host, const char *name);

/* The set-up of its class, its module and its packages, and each conftest.py above it. */
void fl_python_runner_add (FlScriptDependencies *deps, FlSource *host, const char *name);

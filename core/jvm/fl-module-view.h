/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-project.h"
#include "spectrum/fl-spectrum.h"

/* A build as one of its modules sees it: with that module's tests, folder and class path. */
typedef struct
{
  FlBuild build;

  /*< private >*/
  FlJavaProject java;
  FlLayout layout;
  char *folder;
} FlModuleView;

/* Another version of the project may lack the module in @folder, and is then seen as a whole. The
 * view must not outlive @build. */
FlModuleView *fl_module_view_new (const FlBuild *build, const char *folder);
void fl_module_view_free (FlModuleView *self);

/* Two modules can have a file of one @name, such as "p/A.java". Returns the path in the tree of the
 * one that this module uses, or a copy of @name if it has none. */
char *fl_module_view_dup_source_path (const FlModuleView *self, const char *name);

/* Joins the spectra of several modules' tests into one that has each line once, and names its files
 * by their paths. Each of @spectra was measured on the source as the view at the same index of
 * @views sees it. A test whose name an earlier module has too gets its module in brackets. */
FlSpectrum *fl_module_views_join_spectra (GPtrArray *views, GPtrArray *spectra, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlModuleView, fl_module_view_free)

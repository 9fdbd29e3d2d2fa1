/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-page-setup.h"
#include "dispatch/fl-command-line.h"
#include "exhibits/fl-exhibit.h"
#include "results/fl-kept-figure.h"

/* The options that “export” and “report” share. */
typedef struct
{
  FlRequirement requirement;
  guint preset;
  FlPageSetup setup;
  gboolean has_title;
  gboolean has_no_title;
  gboolean has_no_notes;
} FlExportOptions;

#define FL_EXPORT_OPTIONS_DEFAULT                                                                  \
  {                                                                                                \
    .requirement = FL_REQUIRE_FAILING, .setup = FL_PAGE_SETUP_DEFAULT                              \
  }

extern const FlOption fl_export_options[];

/* Fills in the page setup from --preset where its own options were not given, and checks it. */
gboolean fl_invocation_check_page_setup (FlInvocation *self, GError **error);

/* Copies the common options into @request, and the study and its bugs if it is open. */
void fl_invocation_fill_request (const FlInvocation *self, FlExhibitRequest *request);

/* Returns the "export" that writes a kept figure of the study in @study_folder into @folder. */
FlCommandLine *fl_kept_figure_to_command (const FlKeptFigure *self,
                                          const char *study_folder,
                                          const char *folder,
                                          GError **error);

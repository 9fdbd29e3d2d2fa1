/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "exhibits/fl-exhibit.h"

typedef struct
{
  FlExhibitRequest dataset; /* which bugs, and how they are ranked */
  FlPageSetup setup;
  guint formats;    /* the bit 1 << format for each FlPictureFormat */
  gboolean per_bug; /* draw every bug and not only one example, and typeset the long tables */
} FlReportRequest;

#define FL_REPORT_FORMATS_DEFAULT (1U << FL_PICTURE_PDF | 1U << FL_PICTURE_SVG)

/* Writes every figure and table that the study has the data for into @folder, with a paragraph on
 * the methods. If that fails, an earlier report there stays whole. */
gboolean fl_report_write (const FlReportRequest *request, const char *folder, GError **error);

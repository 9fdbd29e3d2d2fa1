/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "code/fl-code.h"
#include "spectrum/fl-faults.h"

/* Finds the class and the method around each faulty line of one file. */
typedef struct _FlFaultSites FlFaultSites;

typedef struct
{
  const char *place; /* "method", "outside", or NULL if neither source nor spectrum says */
  char *class_name;  /* these two belong to the caller, and may be NULL */
  char *method;
  guint first_line; /* of the method, or 0 */
  guint last_line;
  gboolean is_measured;
} FlFaultSite;

/* @text and @spectrum may be NULL. @spectrum must outlive it. */
FlFaultSites *fl_fault_sites_new (const char *path, const char *text, FlSpectrum *spectrum);
void fl_fault_sites_free (FlFaultSites *self);

const FlCode *fl_fault_sites_get_code (FlFaultSites *self);

FlFaultSite fl_fault_sites_find (FlFaultSites *self, const FlFaultLine *fault);

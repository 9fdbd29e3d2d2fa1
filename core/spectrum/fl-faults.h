/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-elements.h"

/* These values are stored in packed spectra. */
typedef enum
{
  FL_FAULT_CHANGED,
  FL_FAULT_OMISSION,
} FlFaultKind;

extern const char *const fl_fault_kind_names[];

/* How a fault in one version compares with the fault that the fix mends. These values are stored in
 * packed spectra too. */
typedef enum
{
  FL_MATCH_UNKNOWN, /* the line was given, and not found from the fix */
  FL_MATCH_SAME,
  FL_MATCH_EDITED,
} FlFaultMatch;

/* "same" or "edited"; NULL for one that is not known. */
const char *fl_fault_match_get_name (FlFaultMatch match);

typedef struct
{
  char *file;
  guint line;
  FlFaultKind kind;
  guint fault; /* lines that share a number other than 0 are candidates for one fault */

  /* For a fault that is known only by its method, else NULL. The line is then the method's first,
   * or 0. */
  char *class_name;
  char *method;
  FlFaultMatch match;
} FlFaultLine;

/* Where a version's faults are, as an array of FlFaultLine. It is empty for a version that was
 * written before the faulty code. */
typedef GArray FlFaults;

FlFaults *fl_faults_new (void);

/* Adds a line. */
void fl_faults_add (FlFaults *self, const char *file, guint line, FlFaultKind kind, guint fault);

/* Adds a copy of @entry. */
void fl_faults_add_entry (FlFaults *self, const FlFaultLine *entry);

/* Removes each line that is listed earlier for the same fault. */
void fl_faults_remove_repeats (FlFaults *self);

static inline const FlFaultLine *
fl_faults_get (FlFaults *self, guint index)
{
  return &g_array_index (self, FlFaultLine, index);
}

/* The path of the spectrum's file that @file refers to, or NULL. Either path may lack leading
 * folders that the other has, provided that only one file matches. Letter case is ignored if no
 * file matches exactly. */
const char *fl_faults_match_file (FlSpectrum *spectrum, const char *file);

/* Returns a GArray of element indexes for each fault that has an element. The indexes are the
 * candidates of that fault. Above line level, faults with the same elements are merged. Lines that
 * are in no element are added to @unmeasured (nullable). */
GPtrArray *fl_faults_locate (FlFaults *self, FlElements *elements, FlFaults *unmeasured);

/* Returns the set of the indexes of all the candidates of all the faults. @self may be NULL. */
GHashTable *fl_faults_locate_all (FlFaults *self, FlElements *elements);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFaults, g_array_unref)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-names.h"
#include "base/fl-progress.h"
#include "study/fl-study.h"

/* An import under way. Nothing reaches the study until the importer has read all of its source. */
typedef struct
{
  const char *source;     /* the folder or file to read */
  GStrv projects;         /* the ones to read; NULL for all */
  const char *repository; /* of the one project that was asked for, or NULL */
  FlStudy *study;         /* as it is before the import */
  const FlProgress *progress;
  GCancellable *cancellable;
  FlOrigin origin; /* under which the importer adds claims and triggering tests */

  /* The importer fills in the rest. */
  FlStudy *bugs;
  GPtrArray *files;     /* (element-type GBytes): what the bugs name by hash, such as patches */
  GHashTable *archives; /* from one of the bugs to the path of its spectra, for store() */
} FlImport;

static inline gboolean
fl_import_wants (const FlImport *self, const char *project)
{
  return self->projects == NULL
         || fl_names_find ((const char *const *) self->projects, project) >= 0;
}

/* A reader of one benchmark or list of bugs. The importer NAME is the constant fl_NAME_importer in
 * the file fl-NAME-importer.c, and a line in meson.build. */
typedef struct
{
  const char *name; /* as in that line; it follows "import", and is its origin's name in a study */

  /* For the window's form. */
  const char *title;        /* marked with N_() */
  const char *source_title; /* marked with NC_() in the context "import from" */
  const char *description;  /* marked with N_() */
  gboolean reads_file;      /* and not a folder */
  gboolean is_default;      /* the form lists it first */

  gboolean (*read) (FlImport *import, GError **error);

  /* Optional. Stores more in @study, which has the bugs by then. */
  gboolean (*store) (FlImport *import, FlStudy *study, GError **error);
} FlImporter;

extern const FlImporter *const fl_importers[];

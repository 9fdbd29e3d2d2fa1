/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "base/fl-workspace.h"
#include "edits/fl-spectrum-study.h"
#include "model/fl-bug-item.h"

/* A study as it was read at one time, with an item for each bug. It never changes, so any thread
 * may read its fields. It has the properties "name", "standalone" and "project". */
#define FL_TYPE_LOADED_STUDY (fl_loaded_study_get_type ())
G_DECLARE_FINAL_TYPE (FlLoadedStudy, fl_loaded_study, FL, LOADED_STUDY, GObject)

struct _FlLoadedStudy
{
  GObject parent_instance;

  char *path;    /* the study or the spectrum that was opened */
  char *name;    /* the last part of the path, for display */
  char *results; /* the test results that were given with a spectrum, or NULL */
  FlStudy *study;
  GPtrArray *bugs;       /* (element-type FlBug) */
  GPtrArray *items;      /* (element-type FlBugItem), one for each bug */
  GPtrArray *timelines;  /* (element-type FlTimeline), of the items that have one */
  GPtrArray *techniques; /* (element-type FlTechnique), all that can be chosen by name */
  GStrv regressions;     /* These two are from fl_experiment_list_stamps(). */
  GStrv scores;

  /* A spectrum that is opened by itself is put into a temporary study of one bug. */
  gboolean is_standalone;
  FlWorkspace *scratch;
  char *project; /* the folder whose tests were run to get that spectrum, or NULL */
};

/* Reads the study at @path, or the spectrum there with its @companions. It reuses each item of
 * @earlier (nullable) whose bug has not changed. Call it in a thread. */
FlLoadedStudy *fl_loaded_study_new (const char *path,
                                    const FlCompanions *companions,
                                    const FlLoadedStudy *earlier,
                                    GCancellable *cancellable,
                                    GError **error);

/* Whether two loads found the same bugs, techniques and experiments. Either may be NULL, and then
 * they are not equal. */
gboolean fl_loaded_study_equal (const FlLoadedStudy *a, const FlLoadedStudy *b);

/* Returns NULL if there is no such bug, or if @name is NULL. */
FlBugItem *fl_loaded_study_find (const FlLoadedStudy *self, const char *name);

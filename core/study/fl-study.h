/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "study/fl-bug.h"

/* A study's projects and bugs, as they were when it was read. Once it is shared it does not
 * change, so any thread may use it; an edit gives a new one. */
typedef struct _FlStudy FlStudy;

/* Which bugs a command is about. A list that is NULL does not narrow them. */
typedef struct
{
  GStrv bugs;
  GStrv projects;
} FlSelection;

gboolean fl_selection_admits (const FlSelection *self, const char *bug);

/* An empty study. @folder is NULL for one that only carries an import. */
FlStudy *fl_study_new (const char *folder);
FlStudy *fl_study_ref (FlStudy *self);
void fl_study_unref (FlStudy *self);

const char *fl_study_get_folder (FlStudy *self);

/* The stored JSON, which is kept for the members that this release does not know. */
JsonObject *fl_study_get_json (FlStudy *self);
void fl_study_set_json (FlStudy *self, JsonObject *json);

/* Names match whatever their letter case and Unicode spelling, as they would on some file systems.
 */
FlProject *fl_study_find_project (FlStudy *self, const char *name);
FlBug *fl_study_find_bug (FlStudy *self, const char *name);

/* Finds a bug, or fails with an error that says how to list the bugs. */
FlBug *fl_study_require_bug (FlStudy *self, const char *name, GError **error);

/* Each finds the project or the bug, or else adds it. */
FlProject *fl_study_ensure_project (FlStudy *self, const char *name);
FlBug *fl_study_ensure_bug (FlStudy *self, const char *name, GError **error);

/* For reading a stored study. Each adds a name even if the study has it in another Unicode
 * spelling, and returns NULL if the study has it in the same spelling. */
FlProject *fl_study_add_project (FlStudy *self, const char *name);
FlBug *fl_study_add_bug (FlStudy *self, const char *name, GError **error);

/* Moves @bug from the study @from into @self, which must not have it. If its project is new to
 * @self, the repository and settings are copied. A project that loses its last bug stays. */
void fl_study_take_bug (FlStudy *self, FlStudy *from, FlBug *bug);

/* Each returns a new array in order of name. The items belong to the study. */
GPtrArray *fl_study_list_projects (FlStudy *self);
GPtrArray *fl_study_list_bugs (FlStudy *self);
GPtrArray *fl_study_select (FlStudy *self, const FlSelection *selection, GError **error);

/* A new array of this study's bugs that have the names of @bugs, which come from an earlier copy of
 * the study. */
GPtrArray *fl_study_find_bugs (FlStudy *self, GPtrArray *bugs);

/* Whether another bug links to the report of @bug. */
gboolean fl_study_shares_report (FlStudy *self, const FlBug *bug);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlStudy, fl_study_unref)
